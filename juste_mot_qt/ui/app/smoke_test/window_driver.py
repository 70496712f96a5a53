"""Plays in a real window as a person would, on a clock of its own."""

import time

from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.game import Game
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.app.window import Window
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.runtime.services import Flags, Services
from juste_mot_qt.ui.runtime.ticker import ManualTicker
from juste_mot_qt.ui.table.page import TablePage

# Long enough for the next press not to be taken for a double one.
A_MOMENT = 0.5
_PATIENCE_SECONDS = 120


class DriverError(Exception):
    """The window is not as the one who drives it expects."""


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise DriverError(otherwise)


class WindowDriver:
    """An open window, and the keys, clicks and time that it is given."""

    def __init__(
        self, household: Household, flags: Flags, size: QSize | None = None, painting: bool = True
    ) -> None:
        self.clock = ManualTicker()
        self.services = Services(household, flags, self.clock)
        self.window = Window(self.services)
        # One run may open many windows, and must leave no Qt object to Python's collector.
        for each in (self.services, self.services.background, self.clock):
            each.setParent(self.window)
        self.window.setUpdatesEnabled(painting)
        if size:
            self.window.resize(size)
        self.window.show()
        self.window.activateWindow()
        shown = QTest.qWaitForWindowExposed(self.window, _PATIENCE_SECONDS * 1000)
        expect(shown, "the window did not appear")
        self.wait(A_MOMENT)

    @property
    def table(self) -> TablePage:
        page = self.window.felt.page
        if not isinstance(page, TablePage):
            raise DriverError("the table is not shown")
        return page

    @property
    def panel(self) -> Panel | None:
        return self.window.panels.top

    @property
    def controller(self) -> Controller:
        return self.table.controller

    @property
    def game(self) -> Game:
        return self.controller.game

    @property
    def step(self) -> Step:
        return self.controller.step

    def close(self) -> None:
        self.wait_for_jobs()
        self.window.close()
        self.window.deleteLater()
        self.wait(0)

    def wait(self, seconds: float) -> None:
        self.clock.advance(seconds)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait_for_jobs(self) -> None:
        """Let the robots, and whatever else works in the background, finish."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while self.services.background.jobs:
            expect(time.monotonic() < deadline, "a background job does not end")
            time.sleep(0.002)
            QApplication.processEvents()

    def press(self, *keys: str, then: float = A_MOMENT) -> None:
        """Keys by name, such as "Return" or "Ctrl+Z"."""
        for key in keys:
            QTest.keySequence(self.window.windowHandle(), QKeySequence(key))
            self.wait(then)

    def type(self, text: str) -> None:
        # QTest knows no accented key.
        for sign in text:
            key = ord(sign.upper()) if len(sign.upper()) == 1 else 0
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, sign)
                QApplication.sendEvent(self.window.windowHandle(), event)
        self.wait(0)

    def click(self, widget: QWidget, point: QPoint | None = None, then: float = A_MOMENT) -> None:
        """Through the window, so that the click lands on whatever is really on top."""
        expect(widget.isVisible(), f"“{widget.accessibleName() or widget}” is hidden")
        place = widget.mapTo(self.window, point or widget.rect().center())
        QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
        self.wait(then)

    def watch(self) -> None:
        """Let the dice land, the reveal end and the podium rise."""
        self.wait_for_jobs()
        while self.step.animated:
            self.wait(1)
            self.wait_for_jobs()
        self.wait(A_MOMENT + (self.step is Step.PODIUM))

    def end_search(self) -> None:
        """Stop the hourglass, if it is still running."""
        if self.step.runs_hourglass:
            self.press("Ctrl+Return")

    def declare(self, word: str, category: Category, seat: int | None = None) -> None:
        """Give a word, or "" for none, for this seat or else for the one that has the keyboard.

        On paper that first takes ending the search.
        """
        if self.controller.view.way.after_sand is Step.READ_OUT:
            self.end_search()
        if seat is not None and seat != self.controller.holder:
            self.press(f"F{self.game.seating.present.index(seat) + 1}")
        form, entry = self.table.form, self.controller.view.entry
        if word:
            self.type(word)
        elif not (entry and entry.no_word):
            self.click(form.no_word)
        self.click(form.chips[category])
