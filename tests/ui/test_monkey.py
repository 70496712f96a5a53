"""A monkey at the real window. JUSTE_MOT_SOAK=50 lets fifty times as many in.

An exception in a slot or a Qt warning fails the test by itself.
"""

import os
import random
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QWidget,
)
from shiboken6 import isValid

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.rules.setup import Level, Occasion, Player
from juste_mot_qt.ui.kit.shortcuts import Command
from tests.rules.playing import GOOD

SOAK = int(os.environ.get("JUSTE_MOT_SOAK", "1"))
STEPS = 200
TABLES = (("Léa", "Tom"), ("Léa", Player("Bip", Level.CASUAL)), tuple("ABCDEFGH"), ("Léa",))
KEYS = (
    *["Return", "Space", "Escape", "Tab"] * 4,
    *("Shift+Tab", "Left", "Right", "Up", "Down", "Backspace", "Delete", "End", "PgDown"),
    *("F1", "F2", "F8", "F9", "Ctrl+Z", "Ctrl+Y", "Ctrl+F", "Ctrl+A"),
    *("1", "2", "4", "8", "Ctrl+Return"),
)
TEXTS = (*GOOD, "qta", "0", "17", "é", "<b>", "%1 {0}", "😀", "-", "x" * 45)


class Monkey:
    def __init__(self, family, chance):
        self.family, self.chance = family, chance

    def act(self):
        if popup := QApplication.activePopupWidget():
            QTest.keyClick(popup, Qt.Key.Key_Down)
            QTest.keyClick(popup, Qt.Key.Key_Return)
            popup.close()
            self.family.window.activateWindow()
            self.family.wait(0)
        actions = (self.press, self.click, self.poke, self.type, self.command, self.wait, self.play)
        self.chance.choices(actions, (10, 8, 2, 3, 2, 1, 4))[0]()
        self.family.wait(self.chance.choice((0, 0.5, 0.5)))
        self.family.wait_for_jobs()
        # With no window manager, a list that has closed does not hand the keyboard back.
        if not QApplication.activePopupWidget() and not self.family.window.isActiveWindow():
            self.family.window.activateWindow()
            self.family.wait(0)

    def press(self):
        self.family.press(self.chance.choice(KEYS), then=0)

    def type(self):
        self.family.type(self.chance.choice(TEXTS))

    def command(self):
        actions = self.family.window.commands.actions.values()
        keys = [action.shortcut().toString() for action in actions if action.shortcuts()]
        self.family.press(self.chance.choice(keys), then=0)

    def wait(self):
        self.family.clock.advance(self.chance.choice((2, 11)), step=self.chance.choice((1, 1, 9)))

    def click(self):
        kinds = (QAbstractButton, QLineEdit, QComboBox, QAbstractItemView)
        widgets = (self.family.panel or self.family.page).findChildren(QWidget)
        self.poke(
            self.chance.choice([w for w in widgets if isinstance(w, kinds) and w.isVisible()])
        )

    def poke(self, widget=None):
        window, chance = self.family.window, self.chance
        widget = widget or window
        point = QPoint(*(chance.randrange(max(1, side)) for side in widget.size().toTuple()))
        click = chance.choice([QTest.mouseClick] * 4 + [QTest.mouseDClick])
        if window.rect().contains(place := widget.mapTo(window, point)):
            click(window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)

    def play(self):
        """Left to itself, a monkey would never see the end of a game."""
        for _ in range(self.chance.choice((1, 2, 8))):
            self.go_on()

    def go_on(self):
        """There is no dead end: Escape leaves any panel, and the prompt says what to do."""
        family = self.family
        for _ in range(8):
            if family.panel or QApplication.activePopupWidget():
                self.escape()
        assert family.panel is None
        family.wait(3)
        family.wait_for_jobs()
        if family.window.controller is None:
            occasion = self.chance.choice((Occasion.FRESH, Occasion.DAILY, Occasion.PAD))
            players, services = (Player("Léa"), Player("Tom")), family.services
            if occasion is Occasion.DAILY:
                family.window.begin(services.new_games().daily(players, services.today))
            else:
                family.window.start(players, occasion)
            return
        if family.panel:
            return
        for _ in range(2):
            on_sheet = family.page.card.view.isAncestorOf(family.focus or family.window)
            if on_sheet or family.page.at_sheet:
                family.press("Escape")
        family.click(family.page.podium if family.page.prompt.isHidden() else family.page.prompt)
        before = self.state()
        # A press that falls just as a clock runs out is ignored, so it may take a second try.
        for attempt in range(4):
            self.follow_the_prompt(with_a_word=not attempt)
            if self.state() != before:
                return
        raise AssertionError(f"stuck at: {family.reads()}")

    def follow_the_prompt(self, with_a_word):
        family, form = self.family, self.family.page.form
        entry = family.controller.view.entry
        people = [seat for seat in family.game.waiting if seat in family.game.people]
        if entry is None and family.step.runs_hourglass:
            family.end_search()
        elif family.step is Step.DISPUTE:
            family.press("Right", "Return")
        elif entry is None and family.step is Step.DECLARE and people:
            family.press(str(family.game.seating.present.index(people[0]) + 1))
        elif entry is None:
            family.press("Return")
        else:
            category = entry.sheet.open_categories[0]
            if with_a_word:
                form.field.selectAll()
                family.type(GOOD[CATEGORIES.index(category)])
            elif not entry.no_word:
                family.click(form.no_word)
            family.click(form.chips[category])

    def escape(self):
        """A panel may first ask whether to give up what was being edited."""
        family, top = self.family, self.family.panel
        if popup := QApplication.activePopupWidget():
            popup.close()
        family.press("Escape")
        if family.panel is not None and family.panel is not top and top and not closed(top):
            family.click(family.panel.default)

    def state(self):
        """None on the start screen, where the next game begins once everybody has left."""
        controller = self.family.window.controller
        return controller and (self.family.game, self.family.step, controller.holder)


def closed(panel):
    return not isValid(panel) or panel.isHidden()


# With no screen, Qt says so when a drop-down list opens.
@pytest.mark.qt_log_ignore("This plugin does not support (raise|grabbing)", extend=True)
@pytest.mark.parametrize("answers", ["paper", "keyboard"])
@pytest.mark.parametrize("seed", range(2 * SOAK))
def test_a_monkey_breaks_nothing_and_is_never_stuck(family, monkeypatch, seed, answers):
    # It must not reach the system's file dialogs, printers or loudspeakers.
    monkeypatch.setattr(QFileDialog, "open", QFileDialog.deleteLater)
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    monkeypatch.setitem(sys.modules, "juste_mot_qt.ui.sound.speaker", None)
    chance = random.Random(seed)
    choices = {name: chance.random() < 0.4 for name in ("variant", "strict", "reduced_motion")}
    family.sit_at_loaded_dice(
        *TABLES[seed % len(TABLES)],
        answers=answers,
        hourglass_seconds=20,
        declare_seconds=10,
        **choices,
    )
    family.window.commands.unbind([Command.QUIT])
    monkey = Monkey(family, chance)
    for step in range(STEPS):
        family.window.setUpdatesEnabled(step % 5 == 0)
        monkey.act()
        if not QApplication.activePopupWidget():
            on_top = family.panel or family.page
            assert family.focus and on_top.isAncestorOf(family.focus), "no key would be heard"
    monkey.go_on()
