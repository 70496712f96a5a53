"""The games of the evening in play, and the order in which undo visits them."""

from dataclasses import dataclass

from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Move
from juste_mot_qt.storage.evenings import GameKey


@dataclass
class Column:
    """One game of the evening: a column of each player's sheet."""

    key: GameKey
    history: History


class Evening:
    """The last column is the game in play; the earlier ones can still be corrected."""

    def __init__(self, columns: list[Column]) -> None:
        self.columns = columns
        self._done: list[Column] = []
        self._undone: list[Column] = []

    @property
    def current(self) -> Column:
        return self.columns[-1]

    def play(self, move: Move, column: Column) -> None:
        column.history = column.history.play(move)
        if column.history.last_choice == len(column.history.moves) - 1:
            self._done.append(column)
            self._undone.clear()

    @property
    def to_undo(self) -> Column | None:
        column = self._done[-1] if self._done else self.current
        return None if column.history.last_choice is None else column

    @property
    def to_redo(self) -> Column | None:
        return self._undone[-1] if self._undone and self._undone[-1].history.futures else None

    def undo(self, column: Column) -> None:
        column.history = column.history.undo()
        del self._done[-1:]
        self._undone.append(column)

    def redo(self, column: Column) -> None:
        column.history = column.history.redo()
        self._done.append(self._undone.pop())
