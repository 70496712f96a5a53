"""A game as its log of moves, from which come undo, redo, saving and the records."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.moves import (
    Corrected,
    Declared,
    Helped,
    Hinted,
    IllegalMoveError,
    Joined,
    Move,
    NumbersThrown,
    Replaced,
    RulesChanged,
    SearchEnded,
    SeatingMove,
    Thrown,
    TilesEntered,
)
from juste_mot_qt.rules.setup import Player, SeatingError, Setup


@dataclass(frozen=True, slots=True)
class History:
    """A game with the moves that led to it.

    A *choice* is a move that undo can take back: a person's word, a correction, a change of
    seating, the tiles of real dice, or a search that the table ended early.
    ``futures`` are the logs that redo brings back, the nearest last.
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

    @property
    def players(self) -> list[Player]:
        """Everybody whom the log or its futures name: those with a column first, in its order."""
        game, moves = self.game, (move for log in (self.moves, *self.futures) for move in log)
        arrivals = (move.player for move in moves if isinstance(move, Joined | Replaced))
        named = (*(game.players[seat] for seat in game.seats), *self.setup.players, *arrivals)
        return list({player.id: player for player in named}.values())

    def with_players(self, changed: Callable[[Player], Player]) -> "History":
        """The same game, with each player as ``changed`` gives them."""

        def log(moves: tuple[Move, ...]) -> tuple[Move, ...]:
            return tuple(
                replace(move, player=changed(move.player))
                if isinstance(move, Joined | Replaced)
                else move
                for move in moves
            )

        setup = replace(self.setup, players=tuple(map(changed, self.setup.players)))
        seating = replace(self.game.seating, players=tuple(map(changed, self.game.players)))
        game = replace(self.game, setup=setup, seating=seating)
        return History(game, log(self.moves), tuple(map(log, self.futures)))

    def play(self, move: Move) -> "History":
        game = self.game.after(move)
        unprompted = isinstance(move, SearchEnded | Declared) and not self.is_choice(move)
        futures = self.futures if unprompted or isinstance(move, RulesChanged) else ()
        return History(game, (*self.moves, move), futures)

    def is_choice(self, move: Move) -> bool:
        match move:
            case Declared():
                return not self.game.players[move.seat].robot
            case SearchEnded():
                return move.early
        return isinstance(move, Corrected | SeatingMove | TilesEntered)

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
        reopens_round = isinstance(self.moves[place], Declared | SearchEnded)
        changes_tiles = isinstance(self.moves[place], TilesEntered)
        changes_points = isinstance(self.moves[place], Helped)
        history, cut = History.replay(self.setup, self.moves[:place]), False
        for move in self.moves[place + 1 :]:
            cut = cut or (reopens_round and isinstance(move, Thrown | NumbersThrown))
            cut = cut or (changes_tiles and isinstance(move, Declared))
            cut = cut or (changes_points and isinstance(move, NumbersThrown))
            # A hint cannot be unseen, and a change of rules depends on no word.
            if not cut or isinstance(move, Hinted | RulesChanged):
                try:
                    history = history.play(move)
                except (IllegalMoveError, SeatingError):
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
