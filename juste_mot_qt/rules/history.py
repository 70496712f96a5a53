"""A game as its log of moves, from which come undo, redo, saving and the records."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.moves import (
    Corrected,
    Declared,
    Hinted,
    IllegalMoveError,
    Move,
    NumbersThrown,
    RulesChanged,
    SearchEnded,
    Thrown,
)
from juste_mot_qt.rules.setup import Setup


@dataclass(frozen=True, slots=True)
class History:
    """A game with the moves that led to it.

    A *choice* is a move that undo can take back: a person's word, a correction, or a search that
    the table ended early. ``futures`` are the logs that redo brings back, the nearest last.
    """

    game: Game
    moves: tuple[Move, ...] = ()
    futures: tuple[tuple[Move, ...], ...] = ()

    @classmethod
    def replay(cls, setup: Setup, moves: Iterable[Move] = ()) -> "History":
        log = tuple(moves)
        game = Game.begin(setup)
        for move in log:
            game = game.after(move)
        return cls(game, log)

    @property
    def setup(self) -> Setup:
        return self.game.setup

    def play(self, move: Move) -> "History":
        unprompted = isinstance(move, SearchEnded | Declared) and not self.is_choice(move)
        futures = self.futures if unprompted else ()
        return History(self.game.after(move), (*self.moves, move), futures)

    def is_choice(self, move: Move) -> bool:
        match move:
            case Declared():
                return move.seat in self.setup.people
            case SearchEnded():
                return move.early
        return isinstance(move, Corrected)

    @property
    def last_choice(self) -> Move | None:
        """The move that undo would take back."""
        place = self._last_choice_place
        return None if place is None else self.moves[place]

    def undo(self) -> "History":
        """Take back the last choice, and only as much else as depends on it."""
        place = self._last_choice_place
        if place is None:
            return self
        reopens_round = not isinstance(self.moves[place], Corrected)
        history, cut = History.replay(self.setup, self.moves[:place]), False
        for move in self.moves[place + 1 :]:
            cut = cut or (reopens_round and isinstance(move, Thrown | NumbersThrown))
            # A hint cannot be unseen, and a change of rules depends on no word.
            if not cut or isinstance(move, Hinted | RulesChanged):
                try:
                    history = history.play(move)
                except IllegalMoveError:
                    cut = True
        return replace(history, futures=(*self.futures, self.moves))

    def redo(self) -> "History":
        if not self.futures:
            return self
        return replace(History.replay(self.setup, self.futures[-1]), futures=self.futures[:-1])

    @property
    def _last_choice_place(self) -> int | None:
        places = reversed(range(len(self.moves)))
        return next((place for place in places if self.is_choice(self.moves[place])), None)
