"""The widgets of the table: it builds them, and shows those that a scene needs."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.ui.dice.dice_area import DiceArea
from juste_mot_qt.ui.dice.rack import Rack
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.felt import Page
from juste_mot_qt.ui.kit.shortcuts import Command, Commands
from juste_mot_qt.ui.look.theme import theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.card import SheetCard
from juste_mot_qt.ui.sheet.cells import Sum
from juste_mot_qt.ui.table.arrangement import Arrangement, Part
from juste_mot_qt.ui.table.confetti import Confetti
from juste_mot_qt.ui.table.dispute import Dispute
from juste_mot_qt.ui.table.form import Form
from juste_mot_qt.ui.table.guide import Guide
from juste_mot_qt.ui.table.header import Header, Headline, RackTools
from juste_mot_qt.ui.table.hourglass import Hourglass, TimeLeft
from juste_mot_qt.ui.table.note_area import NoteArea
from juste_mot_qt.ui.table.open_categories import OpenCategories
from juste_mot_qt.ui.table.podium.highlights import Highlights
from juste_mot_qt.ui.table.podium.stage import Podium, PodiumButtons
from juste_mot_qt.ui.table.prompts import prompt
from juste_mot_qt.ui.table.real_dice.throw_card import ThrowCard, may_be_a_wrong_tile
from juste_mot_qt.ui.table.results import Results
from juste_mot_qt.ui.table.reveal import Reveal
from juste_mot_qt.ui.table.scenes import Scene
from juste_mot_qt.ui.table.seats import Seats

_SMALL_DICE = (Scene.LINES, Scene.REVEAL, Scene.DISPUTE, Scene.RESULTS)


class TableParts(Page):
    """The table's widgets and their places. ``TablePage`` makes them follow the game.

    ``at_sheet`` says that the sheet, which some scenes keep out of the way, has the whole window.
    """

    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__()
        self.controller = controller
        self.scene: Scene | None = None
        self.at_sheet = False
        self._laid_out: object = None
        self._build(commands)
        theme.changed.connect(self._follow_theme)

    def _build(self, commands: Commands) -> None:
        """In the order of the Tab key, and from the bottom of the pile to its top."""
        controller, services = self.controller, self.controller.services
        self.dice = DiceArea(self)
        self.rack = Rack(services, self.dice, self)
        self.prompt = Headline(self)
        self.note_area = NoteArea(commands, self)
        self.note = self.note_area.note
        self.hourglass = Hourglass(services, self)
        self.time_left = TimeLeft(self)
        self.form = Form(controller, self)
        self.throw_card = ThrowCard(controller, self)
        self.dispute = Dispute(controller, self)
        self.podium = Podium(controller, self)
        self.highlights = Highlights(controller, self)
        self.seats = Seats(controller, self)
        self.primary = Button(kind=Kind.PRIMARY, size=19, parent=self)
        self.pause = Button(tr("Pause"), controller.pause, icon="pause", size=18, parent=self)
        self.best = commands.button(Command.BEST_WORDS)
        self.best.setParent(self)
        self.podium_buttons = PodiumButtons(controller, commands, self)
        self.results = Results(controller, self)
        self.tools = RackTools(self.rack, self)
        self.open_categories = OpenCategories(controller, self)
        self.back = Button(tr("Back to the game"), icon="left", parent=self)
        self.card = SheetCard(controller, self)
        self.guide = Guide(partial(services.change_settings, guide_seen=True), self)
        self.header = Header(controller, commands, self)
        self.reveal = Reveal(controller, self.rack.tile_box, self._cell_box, self)
        self.confetti = Confetti(services, self)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    @property
    def _guided(self) -> bool:
        controller = self.controller
        return not controller.services.settings.guide_seen and not controller.setup.pad

    def _follow_theme(self) -> None:
        self.at_sheet &= theme.sofa
        self._lay_out()

    def _turn_to_sheet(self, asked: bool) -> None:
        if asked != self.at_sheet:
            self.at_sheet = asked
            self._lay_out()

    def _cell_box(self, seat: int, row: Category | Sum) -> QRectF:
        """Where points land: in their cell or, while the sheet gives way, on the player's name."""
        if self.card.isHidden() and (button := self.seats.buttons.get(seat)):
            return QRectF(button.geometry().translated(self.seats.pos()))
        return self.card.cell_box(seat, row)

    def _absent_parts(self) -> set[Part]:
        """The parts that have a place in the scene, but no use at this moment."""
        controller = self.controller
        absent = {
            Part.PAUSE: not controller.time.may_pause,
            Part.PRIMARY: not prompt(controller).button,
            Part.TOOLS: controller.view.throw is None,
            Part.BEST: controller.setup.pad,
        }
        # The felt is kept clear for the dice to roll on.
        in_the_way = (Part.TOOLS, Part.OPEN, Part.GUIDE, Part.TIME, Part.PAUSE)
        rolling = in_the_way if (controller.step, self.scene) == (Step.ROLLING, Scene.LARGE) else ()
        return {*rolling, *(part for part, is_absent in absent.items() if is_absent)}

    def _lay_out(self) -> None:
        controller, scene = self.controller, self.scene
        if scene is None:
            return
        absent = self._absent_parts()
        names = [controller.game.players[seat].name for seat in controller.game.seats]
        state = (
            scene,
            self.size(),
            theme.unit,
            theme.floor,
            self._guided,
            absent,
            names,
            theme.sofa,
            self.at_sheet,
        )
        if state == self._laid_out:
            return
        self._laid_out = state
        plan = Arrangement(self.size(), names, self._guided, scene, self.at_sheet)
        places = {part: box for part, box in plan.places.items() if part not in absent}
        if form := places.get(Part.FORM):
            self.form.divide(
                *(box.translated(-form.topLeft()) for box in (plan.controls, plan.lines))
            )
        for part in Part:
            widget: QWidget = getattr(self, part.value)
            if part in places:
                widget.setGeometry(places[part].toRect())
            elif widget.hasFocus() or widget.isAncestorOf(self.window().focusWidget() or self):
                self.setFocus()
            widget.setVisible(part in places)
        self.header.offer_sheet(plan.sheet_on_request)
        self.primary.text_size = 28 if scene is Scene.FIRST_THROW else 19
        self.pause.bare = scene is Scene.FORM
        if self.rack.geometry() != plan.felt.toRect() or self.rack.area != plan.letters:
            self.rack.setGeometry(plan.felt.toRect())
            self.dice.setGeometry(plan.felt.toRect())
            self.rack.area = plan.letters
            self.dice.place(plan.letters, plan.number)
        if scene in _SMALL_DICE or (Part.DICE not in places and not self.at_sheet):
            self.rack.put_away()
        self.reveal.area = plan.counting
        self.reveal.setGeometry(self.rect())
        self.confetti.setGeometry(self.rect())
        self.reveal.advance()
        self.note_area.setGeometry(plan.note.toRect())
        self._show_prompt()

    def _show_prompt(self) -> None:
        line, note, button, tone, inviting = prompt(self.controller, self.form.choosing)
        self.prompt.say(line, aloud=True)
        if self.at_sheet:
            note, tone = line, "soft"
        no_room = self.controller.step is Step.PODIUM and self.prompt.isHidden()
        view = self.controller.view
        self.note_area.show_note(note, tone, may_be_a_wrong_tile(view), len(view.game.people))
        self.note_area.setVisible(not no_room or self.note_area.remark is not None)
        self.primary.set_caption(button)
        self.primary.set_kind(Kind.PRIMARY if inviting else Kind.PLAIN)
        if self.scene and not self.podium_buttons.isHidden():
            self.podium_buttons.show_for(self.scene, both=not self.prompt.isHidden())
        if not self.seats.isHidden():
            self.seats.refresh(digits_pick_seats=not self.form.takes_digits)
