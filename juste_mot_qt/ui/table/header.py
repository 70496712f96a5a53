"""The strips round the dice: the header, the prompt and the rack's tools."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.setup import ROUNDS, Way
from juste_mot_qt.ui.dice.rack import Rack
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Label, Picture
from juste_mot_qt.ui.kit.layouts import Row
from juste_mot_qt.ui.kit.shortcuts import Command, Commands
from juste_mot_qt.ui.look.drawing import fill_round, inset, outline_round, strip
from juste_mot_qt.ui.look.text import LEFT, draw_text, text_width
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.table.prompts import title

_TITLE, _GAP = 16, 4


class _Pips(Picture):
    """Eight marks, filled as the rounds go by."""

    def __init__(self) -> None:
        super().__init__(wish=(104, 20))
        self.rounds = 0

    def draw(self, painter: QPainter, box: QRectF) -> None:
        felt = theme.look.felt
        for index in range(ROUNDS):
            pip = inset(strip(box, index / ROUNDS, (index + 1) / ROUNDS), px(2), 0)
            pip = inset(pip, 0, pip.height() / 2 - px(3.5))
            if index < self.rounds:
                fill_round(painter, pip, 4, felt.primary)
            else:
                outline_round(painter, pip, 4, felt.line)


class Header(QWidget):
    """The strip at the top: the menu, the round, the way to answer, undo and redo."""

    def __init__(self, controller: Controller, commands: Commands, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self._title = Label(_TITLE, Weight.MEDIUM, "soft")
        self._pips = _Pips()
        self._fitted: object = None
        self.menu = commands.button(Command.MENU, Kind.QUIET, size=14)
        self.sheet = Button(
            tr("Sheet"), partial(commands.run, Command.SHEET), icon="pencil", size=14
        )
        self.undo = commands.button(Command.UNDO, Kind.QUIET, bare=True, size=13)
        self.redo = commands.button(Command.REDO, Kind.QUIET, bare=True, size=13)
        self.players = commands.button(Command.PLAYERS, Kind.QUIET, bare=True, size=13)
        self.choices = commands.button(Command.CHOICES, Kind.QUIET, bare=True, size=13)
        self.phones = commands.button(Command.PHONES, Kind.QUIET, bare=True, size=13)
        self.correct_dice = commands.button(Command.CORRECT_DICE, Kind.QUIET, bare=True, size=13)
        self.setLayout(
            Row(
                self.menu,
                (self._title, 1),
                self._pips,
                self.sheet,
                self.phones,
                self.players,
                self.choices,
                self.correct_dice,
                self.undo,
                self.redo,
                gap=_GAP,
            )
        )
        self.choices.setHidden(controller.setup.pad)
        self.correct_dice.setVisible(controller.setup.real_dice)

    def offer_sheet(self, offered: bool) -> None:
        self.sheet.setVisible(offered)
        self._make_room()

    def refresh(self) -> None:
        controller = self._controller
        self._title.say(title(controller))
        rounds = len(controller.game.throws) or controller.game.revealed
        if rounds != self._pips.rounds:
            self._pips.rounds = rounds
            self._pips.update()
        self._pips.describe(self._title.text())
        ways = (controller.game.rules.way, controller.game.next_rules.way)
        self.phones.setVisible(Way.PHONES in ways and not controller.setup.pad)
        self.undo.setEnabled(controller.evening.may_undo)
        self.redo.setEnabled(controller.evening.may_redo)
        self._make_room()

    def _make_room(self) -> None:
        """The title is not to be cut: the pips give way to it, and then the menu's caption."""
        others = [
            each
            for each in self.findChildren(Button)
            if each is not self.menu and not each.isHidden()
        ]
        state = (self._title.text(), others, self.width(), theme.floor)
        if state == self._fitted:
            return
        self._fitted = state
        taken = sum(each.sizeHint().width() + px(_GAP) for each in others)
        spare = self.width() - taken - text_width(self._title.text(), _TITLE, Weight.MEDIUM)
        menu = text_width(self.menu.caption, self.menu.text_size, Weight.BOLD) + px(62)
        self._pips.setHidden(spare < menu + self._pips.sizeHint().width())
        self.menu.bare = spare < menu
        self.menu.updateGeometry()


class RackTools(QWidget):
    """The buttons that spread, shuffle and sort the letters."""

    def __init__(self, rack: Rack, parent: QWidget) -> None:
        super().__init__(parent)
        self._rack = rack
        self.spread = Button("", rack.toggle, Kind.QUIET, "rack", size=13)
        self.shuffle = Button(tr("Shuffle"), rack.shuffle, Kind.QUIET, "shuffle", size=13)
        self.sort = Button(tr("Sort by colour"), rack.sort, Kind.QUIET, "sort", size=13)
        for button in (self.spread, self.shuffle, self.sort):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.setLayout(Row(None, self.spread, self.shuffle, self.sort, None, gap=2))
        rack.toggled.connect(self._relabel)
        self._relabel()

    def _relabel(self) -> None:
        if self._rack.spread:
            self.spread.set_caption(tr("Back to the dice"), "dice")
        else:
            self.spread.set_caption(tr("Spread in a row"), "rack")


class Headline(Label):
    """The prompt: who does what next. It is as large as the room that a scene gives it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(30, parent=parent)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        usual = 34 if theme.sofa else 30
        size = 54 if box.height() > px(100) and box.width() > px(400) else usual
        draw_text(painter, box, self.text(), size, theme.look.felt.ink, Weight.BOLD, LEFT, 3)
