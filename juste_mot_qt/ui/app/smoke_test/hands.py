"""The smoke test's hands: they open a window, press its keys and click, on a clock of their own."""

import time

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from juste_mot_qt.rules.categories import Category
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.app.window import Window
from juste_mot_qt.ui.runtime.services import Flags, Services
from juste_mot_qt.ui.runtime.ticker import ManualTicker
from juste_mot_qt.ui.table.page import TablePage

_A_MOMENT = 0.5


class SmokeError(Exception):
    """A fault that the smoke test can name."""


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise SmokeError(otherwise)


class Hands:
    def __init__(self, folders: Folders, flags: Flags) -> None:
        self.folders = folders
        self._clock = ManualTicker()
        household = Household(folders)
        household.change_settings(muted=True)
        self.window = Window(Services(household, flags, self._clock))
        self.window.show()
        self.window.activateWindow()
        expect(QTest.qWaitForWindowExposed(self.window, 60_000), "the window did not appear")

    @property
    def table(self) -> TablePage:
        page = self.window.felt.page
        if not isinstance(page, TablePage):
            raise SmokeError("the table is not shown")
        return page

    def wait(self, seconds: float) -> None:
        """Let the game's time pass, with a picture half-way so that animations are painted."""
        for _ in range(2):
            self._clock.advance(seconds / 2)
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def settle(self) -> None:
        """Wait for the work in the background, then until a key counts as a new press."""
        while self.window.services.background.jobs:
            time.sleep(0.01)
            QApplication.processEvents()
        self.wait(_A_MOMENT)

    def press(self, key: Qt.Key) -> None:
        QTest.keyClick(self.window.windowHandle(), key)
        self.wait(_A_MOMENT)

    def press_go(self) -> None:
        self.press(Qt.Key.Key_Space)

    def click(self, widget: QWidget) -> None:
        """Through the window, so that the click lands on whatever is really on top."""
        expect(widget.isVisible(), f"the button “{widget.accessibleName()}” is hidden")
        place = widget.mapTo(self.window, widget.rect().center())
        QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
        self.wait(_A_MOMENT)

    def type(self, text: str) -> None:
        # QTest knows no accented key.
        for sign in text:
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                event = QKeyEvent(kind, ord(sign.upper()), Qt.KeyboardModifier.NoModifier, sign)
                QApplication.sendEvent(self.window.windowHandle(), event)

    def declare(self, seat: int, category: Category, word: str) -> None:
        table = self.table
        if table.controller.holder != seat:
            self.click(table.seats.buttons[seat])
        if word:
            self.type(word)
        else:
            self.click(table.form.no_word)
        self.click(table.form.chips[category])
        expect(seat not in table.controller.game.waiting, f"“{word}” was not taken")

    def leave(self) -> None:
        self.settle()
        self.window.close()
        self.window.deleteLater()
        self.wait(0)
