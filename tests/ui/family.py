"""A family in front of the window: it presses keys, clicks, and lets time pass on a fake clock."""

from dataclasses import replace

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from juste_mot_qt.rules.categories import CATEGORIES, Category
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.app.window import Window
from juste_mot_qt.ui.runtime.services import Flags, Services
from juste_mot_qt.ui.runtime.stage import Stage
from juste_mot_qt.ui.runtime.ticker import ManualTicker
from juste_mot_qt.ui.sheet.cells import ROWS
from tests.rules.playing import LOADED

# With the starter dice, this seed first throws the tiles of tests/data/trials.tsv:
# Av Ln On Sv Eb Qv Ar Rb Ub Tb Cn Hn 4r 3b 2v 1n
TRIAL_SEED = 226
A_MOMENT = 0.5


class Family:
    def __init__(self, qtbot, folders):
        self.qtbot, self.folders = qtbot, folders
        self.window = None
        self.painting = True

    def launch(self, size=(1024, 600), flags=None, **settings):
        """Open the program, closing it first if it is open. Settings are stored beforehand."""
        self.quit()
        self.clock = ManualTicker()
        household = Household(self.folders)
        household.change_settings(**{"muted": True} | settings)
        self.services = Services(household, flags or Flags(seed=TRIAL_SEED), self.clock)
        self.window = Window(self.services)
        self.window.setUpdatesEnabled(self.painting)
        self.window.resize(*size)
        self.window.show()
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        self.wait(A_MOMENT)
        return self

    def sit(self, *players, size=(1024, 600), flags=None, **settings):
        """Open the program in English and begin a game with the starter dice."""
        defaults = {"language": "en", "dice": "starter", "guide_seen": True}
        self.launch(size, flags, **defaults | settings)
        self.window.start(
            tuple(Player(each) if isinstance(each, str) else each for each in players)
        )
        self.wait(A_MOMENT)
        return self

    def sit_at_loaded_dice(self, *players, **settings):
        """Begin a game whose every throw is the trial throw, with nothing to watch.

        Painting is most of a test's time, so it is left to the tests that ask for it.
        """
        Household(self.folders).keep_own_dice((replace(LOADED, name="loaded"),))
        self.painting = False
        return self.sit(*players, **{"dice": "loaded", "reduced_motion": True} | settings)

    def come_back(self):
        """Quit, start again and carry on with the saved game."""
        self.launch()
        self.click(self.page.resume)

    def quit(self):
        if self.window is not None:
            self.wait_for_robots()
            self.window.close()
            self.window.deleteLater()
            self.window = None
            self.wait(0)

    @property
    def page(self):
        return self.window.felt.page

    @property
    def panel(self):
        return self.window.panels.top

    @property
    def controller(self):
        return self.window.controller

    @property
    def game(self):
        return self.controller.game

    @property
    def stage(self):
        return self.controller.stage

    def wait(self, seconds):
        self.clock.advance(seconds)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait_for_robots(self):
        self.qtbot.waitUntil(lambda: not self.services.background.jobs, timeout=120_000)

    def press(self, *keys, then=A_MOMENT):
        """Keys by name, such as "Return" or "Ctrl+Z", to whatever has the focus."""
        for key in keys:
            pressed = QKeySequence(key)[0]
            QTest.keyClick(self.window.windowHandle(), pressed.key(), pressed.keyboardModifiers())
            self.wait(then)

    def type(self, text):
        for sign in text:
            target = QApplication.focusWidget() or self.window
            key = ord(sign.upper()) if sign.isascii() else 0
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, sign)
                QApplication.sendEvent(target, event)
        self.wait(0)

    def click(self, widget, point=None, then=A_MOMENT):
        """A click through the window, so that it lands on whatever is really on top."""
        if isinstance(widget, str):
            widget = self.button(widget)
        assert widget.isVisible()
        place = widget.mapTo(self.window, point or widget.rect().center())
        QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
        self.wait(then)

    def button(self, caption):
        found = [
            button
            for button in (self.panel or self.page).findChildren(QAbstractButton)
            if button.isVisible() and button.text().replace("&&", "&") == caption
        ]
        assert len(found) == 1, f"{len(found)} buttons say {caption!r}"
        return found[0]

    def reads(self):
        """All the text that the labels on top show or would have read out."""
        labels = (self.panel or self.page).findChildren(QLabel)
        return "\n".join(
            each.text() or each.accessibleName() for each in labels if each.isVisible()
        )

    def watch(self):
        """Let the dice land and the reveal end."""
        self.wait_for_robots()
        while self.controller.show:
            self.wait(1)
            self.wait_for_robots()
        self.wait(A_MOMENT)

    def throw(self):
        assert self.stage in (Stage.THROW, Stage.NUMBERS)
        self.press("Space")
        self.watch()

    def declare(self, word, category, seat=None):
        """Take the keyboard if a seat is given, type the word ("" for none), click its category."""
        if seat is not None:
            self.press(f"F{seat + 1}")
        if word:
            self.type(word)
        else:
            self.click(self.page.form.no_word)
        self.click(self.page.form.chips[Category(category)])

    def play(self, *columns):
        """Fill the next categories in sheet order, with a column of words for each seat."""
        for category, *words in zip(CATEGORIES[self.game.revealed :], *columns, strict=False):
            self.throw()
            for seat, word in enumerate(words):
                self.declare(word, category, seat)
            self.watch()

    @property
    def focus(self):
        return QApplication.focusWidget()

    def hold(self, key):
        """Press a key and leave it down, so that it repeats for two seconds."""
        code = QKeySequence(key)[0].key()
        for beat in range(8):
            kinds = (QEvent.Type.KeyRelease, QEvent.Type.KeyPress)
            for kind in kinds if beat else kinds[1:]:
                event = QKeyEvent(kind, code, Qt.KeyboardModifier.NoModifier, "", beat > 0)
                QApplication.sendEvent(self.focus or self.window, event)
            self.wait(0.25)

    def index(self, row, column):
        """A cell of the sheet; a row is a Sum, a Category or a category's name."""
        return self.page.card.model.index(
            ROWS.index(Category(row) if isinstance(row, str) else row), column
        )

    def cell(self, row, column):
        return self.index(row, column).data()

    def click_cell(self, row, column):
        view = self.page.card.view
        self.click(view.viewport(), view.visualRect(self.index(row, column)).center())

    def edit(self, row, column, text):
        self.click_cell(row, column)
        self.type(text)
        self.press("Return")
