"""The games of the evening in play, and the order in which undo visits them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Move, SearchEnded
from juste_mot_qt.storage.evenings import GameKey

# What a move changes outside the game: called with True when it is made, False when undone.
Aside = Callable[[bool], None]


@dataclass
class EveningGame:
    """One game of the evening: a column of each player's sheet."""

    key: GameKey
    history: History


class _Choice(NamedTuple):
    column: EveningGame
    aside: Aside | None = None
    ends_search: bool = False

    def follow(self, made: bool) -> None:
        if self.aside:
            self.aside(made)


class Evening:
    """The last column is the game in play; the earlier ones can still be corrected."""

    def __init__(self, columns: list[EveningGame]) -> None:
        self.columns = columns
        self._done: list[_Choice] = []
        self._undone: list[_Choice] = []

    @property
    def current(self) -> EveningGame:
        return self.columns[-1]

    def play(self, move: Move, column: EveningGame, aside: Aside | None = None) -> None:
        column.history = column.history.play(move)
        if column.history.last_choice == len(column.history.moves) - 1:
            self._done.append(_Choice(column, aside))
            self._done[-1].follow(True)
            self._undone.clear()

    def end_search(self) -> None:
        """The table does not wait for the sand. One key does that, so undo can take it back."""
        column = self.current
        column.history = replace(column.history.play(SearchEnded()), futures=())
        self._done.append(_Choice(column, ends_search=True))
        self._undone.clear()

    @property
    def to_undo(self) -> EveningGame | None:
        if self._done:
            return self._done[-1].column
        return None if self.current.history.last_choice is None else self.current

    @property
    def to_redo(self) -> EveningGame | None:
        column = self._undone[-1].column if self._undone else None
        return column if column and column.history.futures else None

    def undo(self, column: EveningGame) -> Move:
        """Returns the move taken back."""
        choice = self._done.pop() if self._done else _Choice(column)
        history, moves = column.history, column.history.moves
        if choice.ends_search:
            place = max(at for at, move in enumerate(moves) if isinstance(move, SearchEnded))
            reopened = History.replay(history.setup, moves[:place] + moves[place + 1 :])
            column.history = replace(reopened, futures=(*history.futures, moves))
        else:
            place = history.last_choice or 0
            column.history = history.undo()
        self._undone.append(choice)
        choice.follow(False)
        return moves[place]

    def redo(self, column: EveningGame) -> None:
        column.history = column.history.redo()
        self._done.append(self._undone.pop())
        self._done[-1].follow(True)
