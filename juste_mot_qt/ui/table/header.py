"""The strips round the dice: the header, and the rack's tools."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.ways import way_of
from juste_mot_qt.ui.dice.rack import Rack
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Row
from juste_mot_qt.ui.kit.shortcuts import Command, Commands
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.table.hourglass import TimeLeft
from juste_mot_qt.ui.table.prompts import title


class Header(QWidget):
    """The strip at the top: the menu, the round, the players, the settings, undo and redo."""

    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__()
        self._controller = controller
        small = partial(commands.button, kind=Kind.QUIET, bare=True, size=14)
        self.menu = commands.button(Command.MENU, Kind.QUIET, size=14)
        self.title = Label(16, Weight.MEDIUM, "soft")
        self.time_left = TimeLeft(28)
        self.sheet = Button("", partial(commands.run, Command.SHEET), size=14)
        self.phones, self.players = small(Command.PHONES), small(Command.PLAYERS)
        self.settings, self.correct_dice = small(Command.SETTINGS), small(Command.CORRECT_DICE)
        self.undo, self.redo = small(Command.UNDO), small(Command.REDO)
        row = Row(self.menu, (self.title, 4), (self.time_left, 1), self.sheet, gap=2)
        row.add(self.phones, self.players, self.settings, self.correct_dice, self.undo, self.redo)
        self.setLayout(row)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.correct_dice.setVisible(controller.setup.real_dice)

    def offer_sheet(self, beside: bool, at_sheet: bool) -> None:
        back, forth = (tr("Back to the game"), "left"), (tr("Sheet"), "pencil")
        self.sheet.set_caption(*(back if at_sheet else forth))
        self.sheet.setVisible(at_sheet or not beside)
        self.time_left.setVisible(at_sheet)

    def refresh(self) -> None:
        controller, game = self._controller, self._controller.game
        self.title.say(title(controller))
        phones = any(way_of(rules).uses_phones for rules in (game.rules, game.next_rules))
        self.phones.setVisible(phones and not controller.setup.pad)
        self.undo.setEnabled(controller.evening.may_undo)
        self.redo.setEnabled(controller.evening.may_redo)


class RackTools(QWidget):
    """The buttons that spread, shuffle and sort the letters."""

    def __init__(self, rack: Rack) -> None:
        super().__init__()
        self._rack = rack
        self.spread = Button("", rack.toggle, Kind.QUIET, "rack", size=13)
        self.shuffle = Button(tr("Shuffle"), rack.shuffle, Kind.QUIET, "shuffle", size=13)
        self.sort = Button(tr("Sort by colour"), rack.sort, Kind.QUIET, "sort", size=13)
        for button in (self.spread, self.shuffle, self.sort):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(Row(None, self.spread, self.shuffle, self.sort, None, gap=2))
        rack.toggled.connect(self._relabel)
        self._relabel()

    def _relabel(self) -> None:
        if self._rack.spread:
            self.spread.set_caption(tr("Back to the dice"), "dice")
        else:
            self.spread.set_caption(tr("Spread in a row"), "rack")
