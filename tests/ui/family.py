"""A family in front of the window: the window's driver, with what only tests need."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QLabel,
    QRadioButton,
    QTabBar,
)

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import CATEGORIES, category_named
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.app.smoke_test.window_driver import A_MOMENT
from juste_mot_qt.ui.runtime.services import Flags
from tests.languages import for_french
from tests.rules.playing import LOADED
from tests.ui.driver import Driver

# With the starter dice, this seed first throws the tiles of tests/data/trials.tsv:
# Av Ln On Sv Eb Qv Ar Rb Ub Tb Cn Hn 4r 3b 2v 1n
TRIAL_SEED = 226
# Soon enough after a press for the next to be a double one.
QUICKLY = 0.1


def as_typed(players):
    """The players without the ids and emblems that the game gives them."""
    return tuple(replace(each, id="", emblem="") for each in players)


class Family(Driver):
    """A driver that has no window until ``launch``, and can open one after another."""

    def __init__(self, qtbot, folders):
        self.qtbot, self.folders = qtbot, folders
        self.window = None
        self.painting = True

    def launch(self, size=(1024, 600), flags=None, players=(), known=(), **settings):
        """Open the program, closing it first if it is open. Settings are stored beforehand.

        ``players`` were last at the table, and the ``known`` sat there before them.
        """
        self.quit()
        household = Household(self.folders)
        household.change_settings(**{"muted": True} | settings)
        for seated in filter(None, (known, players)):
            household.players.seat(household.players.identified(seated))
        super().__init__(household, flags or Flags(seed=TRIAL_SEED), QSize(*size), self.painting)
        self.qtbot.waitUntil(self.window.isActiveWindow)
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
        Household(self.folders).keep_own_dice(for_french(replace(LOADED, name="loaded")))
        self.painting = False
        return self.sit(*players, **{"dice": "loaded", "reduced_motion": True} | settings)

    def search(self, *players, **settings):
        """Sit at loaded dice and throw them. Gives the form that words are typed in."""
        self.sit_at_loaded_dice(*players, **settings)
        self.throw()
        return self.page.form

    def come_back(self):
        """Quit, start again and carry on with the saved game."""
        self.launch()
        self.click(self.page.resume)

    def quit(self):
        if self.window is not None:
            self.close()
            self.window = None

    def kill(self):
        """End the program with no chance to save."""
        self.wait_for_jobs()
        self.window.deleteLater()
        self.wait(0)
        self.window = None

    @property
    def page(self):
        return self.window.felt.page

    @property
    def focus(self):
        return QApplication.focusWidget()

    @property
    def says(self):
        """The table's prompt, and the note under it."""
        return self.page.prompt.text(), self.page.note.text()

    def click(self, widget, point=None, then=A_MOMENT):
        """A button or a tab can also be given by its caption."""
        for tabs in (self.panel or self.page).findChildren(QTabBar):
            for tab in range(tabs.count()):
                if tabs.isVisible() and tabs.tabText(tab) == widget:
                    return super().click(tabs, tabs.tabRect(tab).center(), then)
        widget = self.button(widget) if isinstance(widget, str) else widget
        if isinstance(widget, QCheckBox | QRadioButton):
            point = QPoint(widget.height() // 2, widget.height() // 2)
        return super().click(widget, point, then)

    def tap(self, *places):
        """Click tiles, on the dice or on the rack."""
        page = self.page
        for place in places:
            target = page.rack if page.rack.spread else page.dice
            self.click(target, page.rack.tile_box(place).center().toPoint())

    def button(self, caption):
        found = [
            button
            for button in (self.panel or self.page).findChildren(QAbstractButton)
            if button.isVisible()
            and caption in (button.text().replace("&&", "&"), button.accessibleName())
        ]
        assert len(found) == 1, f"{len(found)} buttons say {caption!r}"
        return found[0]

    def reads(self):
        """All the text that the labels on top show or would have read out."""
        labels = (self.panel or self.page).findChildren(QLabel)
        return "\n".join(
            each.text() or each.accessibleName() for each in labels if each.isVisible()
        )

    def play(self, *columns):
        """Fill the next categories in sheet order, with a column of words for each seat."""
        for category, *words in zip(CATEGORIES[self.game.revealed :], *columns, strict=False):
            self.throw()
            for seat, word in enumerate(words):
                self.declare(word, category, seat)
            self.end_search()
            if self.step is Step.NUMBERS:
                self.throw()
            self.watch()

    def hold(self, key):
        """Press a key and leave it down, so that it repeats for two seconds."""
        code = QKeySequence(key)[0].key()
        for beat in range(8):
            kinds = (QEvent.Type.KeyRelease, QEvent.Type.KeyPress)
            for kind in kinds if beat else kinds[1:]:
                event = QKeyEvent(kind, code, Qt.KeyboardModifier.NoModifier, "", beat > 0)
                QApplication.sendEvent(self.window.windowHandle(), event)
            self.wait(0.25)

    def index(self, row, column):
        """A cell of the sheet; a row is a Sum, a Category or a category's name."""
        return self.page.card.model.index(
            self.page.card.model.rows.index(category_named(row) if isinstance(row, str) else row),
            column,
        )

    def cell(self, row, column):
        return self.index(row, column).data()

    def seat_says(self, seat):
        """What a screen reader says of a player at the edge of the table."""
        return self.page.seats.index_of(seat).data(Qt.ItemDataRole.AccessibleTextRole)

    def open_settings(self, tab=""):
        """With a tab, those behind the first page."""
        self.press("Ctrl+,")
        if tab:
            self.click("More settings")
            self.click(tab)
        return self.panel

    def choose(self, *captions):
        """Click these on the first page of the settings, and keep them."""
        self.open_settings()
        for caption in (*captions, "OK"):
            self.click(caption)

    def click_cell(self, row, column):
        view = self.page.card.view
        self.click(view.viewport(), view.visualRect(self.index(row, column)).center())

    def edit(self, row, column, text):
        self.click_cell(row, column)
        self.type(text)
        self.press("Return")
