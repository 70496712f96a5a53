"""Drives the window for the tests, the screen tour, the benchmark and the soak."""

from PySide6.QtWidgets import QTableView

from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.table import Table
from juste_mot_qt.rules.categories import Category, category_named
from juste_mot_qt.rules.game import Game
from juste_mot_qt.ui.app.smoke_test.window_driver import WindowDriver, expect


class Driver(WindowDriver):
    """The smoke test's driver, which also knows what the screen keeps secret."""

    @property
    def secrets(self) -> Table:
        return self.controller._table

    @property
    def game(self) -> Game:
        return self.secrets.game

    def throw(self) -> None:
        expect(self.step in (Step.THROW, Step.NUMBERS), f"no throw is due at “{self.step.value}”")
        self.press("Space")
        self.watch()

    def declare(self, word: str, category: Category | str, seat: int | None = None) -> None:
        named = category_named(category) if isinstance(category, str) else category
        super().declare(word, named, seat)

    def click_cell_of(self, view: QTableView, row: int, column: int) -> None:
        self.click(view.viewport(), view.visualRect(view.model().index(row, column)).center())

    def click_seat(self, seat: int) -> None:
        index = self.table.seats.index_of(seat)
        self.click_cell_of(self.table.seats, index.row(), index.column())

    def click_result(self, row: int) -> None:
        self.click_cell_of(self.table.results, row, 0)

    def undo(self) -> None:
        """Press Ctrl+Z, and agree if the table asks."""
        self.press("Ctrl+Z")
        if self.table.note_area.overrule.hasFocus():
            self.press("Return")
