"""A game as its log of moves, from which come undo, redo, saving and the records."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import takewhile

from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.moves import (
    Corrected,
    Declared,
    IllegalMoveError,
    Move,
    NumbersThrown,
    SearchEnded,
    Thrown,
)
from juste_mot_qt.rules.setup import Setup


@dataclass(frozen=True, slots=True)
class History:
    """``futures`` are the logs that redo brings back, the nearest last."""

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
        unprompted = isinstance(move, SearchEnded | Declared) and not self._is_choice(move)
        futures = self.futures if unprompted else ()
        return History(self.game.after(move), (*self.moves, move), futures)

    @property
    def last_choice(self) -> int | None:
        """Where in the log the move is that undo would take back."""
        places = reversed(range(len(self.moves)))
        return next((place for place in places if self._is_choice(self.moves[place])), None)

    def undo(self) -> "History":
        """Take back a person's last word or edit, and only as much else as depends on it."""
        place = self.last_choice
        if place is None:
            return self
        later: Iterable[Move] = self.moves[place + 1 :]
        if isinstance(self.moves[place], Declared):
            later = takewhile(lambda move: not isinstance(move, Thrown | NumbersThrown), later)
        history = History.replay(self.setup, self.moves[:place])
        for move in later:
            try:
                history = history.play(move)
            except IllegalMoveError:
                break
        return replace(history, futures=(*self.futures, self.moves))

    def redo(self) -> "History":
        if not self.futures:
            return self
        return replace(History.replay(self.setup, self.futures[-1]), futures=self.futures[:-1])

    def _is_choice(self, move: Move) -> bool:
        if isinstance(move, Declared):
            return move.seat in self.setup.people
        return isinstance(move, Corrected)
