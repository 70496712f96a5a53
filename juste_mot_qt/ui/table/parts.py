"""The widgets of the table."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.ui.dice.dice_area import DiceArea
from juste_mot_qt.ui.dice.rack import Rack
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.felt import Page
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.shortcuts import Command, Commands
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.card import SheetCard
from juste_mot_qt.ui.sheet.cells import Sum
from juste_mot_qt.ui.table.banner import Banner, LastSeconds
from juste_mot_qt.ui.table.confetti import Confetti
from juste_mot_qt.ui.table.dispute import Dispute
from juste_mot_qt.ui.table.form import Form
from juste_mot_qt.ui.table.guide import Guide
from juste_mot_qt.ui.table.header import Header, RackTools
from juste_mot_qt.ui.table.hourglass import Hourglass, TimeLeft
from juste_mot_qt.ui.table.laid_words import LaidWords
from juste_mot_qt.ui.table.note_area import NoteArea
from juste_mot_qt.ui.table.podium.highlights import Highlights
from juste_mot_qt.ui.table.podium.par_list import ParList
from juste_mot_qt.ui.table.podium.stage import Podium, PodiumButtons
from juste_mot_qt.ui.table.real_dice.throw_card import ThrowCard
from juste_mot_qt.ui.table.results import Results
from juste_mot_qt.ui.table.reveal import Reveal
from juste_mot_qt.ui.table.seats import Seats
from juste_mot_qt.ui.table.sizes import sizes


class Slot(QWidget):
    """The room that a layout keeps for a picture that moves beyond it, such as the dice."""

    placed = Signal()

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @property
    def box(self) -> QRectF:
        """Where it is on the table's page."""
        return QRectF(self.mapTo(self._page, QPointF()), self.size())

    @qt_override
    def moveEvent(self, event: QMoveEvent) -> None:
        self.placed.emit()

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.placed.emit()


class TableParts(Page):
    """The table's widgets. An ``Arrangement`` lays them out, and ``TablePage`` fills them in."""

    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__()
        self.controller, services, size = controller, controller.services, sizes()
        self.dice = DiceArea(self)
        self.rack = Rack(services, self.dice, self)
        self.header = Header(controller, commands)
        self.prompt = Label(size.prompt, Weight.BOLD, lines=2)
        self.note_area = NoteArea(commands)
        self.note = self.note_area.note
        # The number die rests beside the letters, unless it is given a slot of its own.
        self.letters, self.number, self.counting = Slot(self), Slot(self), Slot(self)
        self.middle = Slot(self)
        self.laid = LaidWords(self.middle)
        self.laid.setParent(self)
        self.tools = RackTools(self.rack)
        self.hourglass = Hourglass(services)
        self.time_left = TimeLeft(size.figures)
        self.pause = Button(tr("Pause"), controller.pause, icon="pause", size=size.chip)
        self.form = Form(controller)
        self.throw_card = ThrowCard(controller)
        self.dispute = Dispute(controller)
        self.results = Results(controller)
        self.podium = Podium(controller)
        self.highlights = Highlights(controller)
        self.par = ParList(controller)
        self.seats = Seats(controller)
        self.podium_buttons = PodiumButtons(controller, commands)
        self.best = commands.button(Command.BEST_WORDS, size=20)
        self.primary = Button(kind=Kind.PRIMARY, size=22)
        self.card = SheetCard(controller)
        self.guide = Guide(partial(services.change_settings, guide_seen=True))
        self.reveal = Reveal(controller, self.rack.tile_box, self.cell_box, self)
        self.confetti = Confetti(services, self)
        self.last_seconds = LastSeconds(self)
        self.pens_down = Banner(services, size.figures * 1.6, "error", self)
        self.headline = Banner(services, size.prompt * 1.3, "accent", self)

    def cell_box(self, seat: int, row: Category | Sum) -> QRectF:
        """Where points land: in their cell or, without the sheet, on the player's name."""
        return self.seats.seat_box(seat) if self.card.isHidden() else self.card.cell_box(seat, row)
