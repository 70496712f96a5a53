"""The table as a whole: it shows the parts that each stage needs."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import LETTER_DICE, NUMBER_DIE
from juste_mot_qt.rules.game import Phase
from juste_mot_qt.ui.dice.dice_area import DiceArea
from juste_mot_qt.ui.dice.rack import Rack
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.felt import Page
from juste_mot_qt.ui.kit.labels import Line, announce
from juste_mot_qt.ui.kit.shortcuts import Command, Commands
from juste_mot_qt.ui.look.drawing import band, inset, strip
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.runtime.cue import Cue
from juste_mot_qt.ui.runtime.stage import Stage
from juste_mot_qt.ui.runtime.word_entry import Desk
from juste_mot_qt.ui.sheet.card import SheetCard
from juste_mot_qt.ui.sheet.cells import ROWS, Sum
from juste_mot_qt.ui.sheet.model import Refusal
from juste_mot_qt.ui.table.arrangement import Arrangement, Part, Scene
from juste_mot_qt.ui.table.confetti import Confetti
from juste_mot_qt.ui.table.form import Form
from juste_mot_qt.ui.table.guide import Guide, guide_text
from juste_mot_qt.ui.table.header import Header, Note, RackTools
from juste_mot_qt.ui.table.hourglass import Hourglass, TimeLeft
from juste_mot_qt.ui.table.podium import Podium
from juste_mot_qt.ui.table.prompts import prompt
from juste_mot_qt.ui.table.results import Dispute, Results
from juste_mot_qt.ui.table.reveal import Reveal
from juste_mot_qt.ui.table.seats import Seats


class TablePage(Page):
    """Its signals pass on what no control took, for ``Inputs`` to make sense of."""

    key_pressed = Signal(object)
    key_released = Signal(object)
    clicked = Signal(object)

    def __init__(self, desk: Desk, commands: Commands) -> None:
        super().__init__()
        self.desk = desk
        self.controller = controller = desk.controller
        self._commands = commands
        self.scene: Scene | None = None
        self._step: object = None
        self._laid_out: object = None
        self._remark: Refusal | None = None
        self._note_box = QRectF()
        self._bonuses = self._bonuses_shown()
        self._build()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        controller.changed.connect(self.refresh)
        controller.framed.connect(self._frame)
        controller.thrown.connect(self.rack.put_away)
        controller.countdown.flowed.connect(self._show_sand)
        controller.services.settings_changed.connect(self.refresh)
        desk.changed.connect(self._show_draft)
        theme.changed.connect(self._lay_out)

    def _build(self) -> None:
        """In the order of the Tab key, and from the bottom of the pile to its top."""
        controller, services = self.controller, self.controller.services
        self.dice = DiceArea(self)
        self.rack = Rack(services, self.dice, self)
        self.prompt = Line(30, Weight.BOLD, parent=self)
        self.note = Note(self)
        self.overrule = Button(tr("Ask the table"), self._overrule, size=14, parent=self)
        self.hourglass = Hourglass(services, self)
        self.time_left = TimeLeft(self)
        self.form = Form(self.desk, self)
        self.dispute = Dispute(controller, self)
        self.podium = Podium(controller, self)
        self.primary = Button("", self.advance, Kind.PRIMARY, size=19, parent=self)
        self.pause = Button(tr("Pause"), controller.pause, icon="pause", size=18, parent=self)
        self.best = self._commands.button(Command.BEST_WORDS)
        self.review = self._commands.button(Command.REVIEW)
        for button in (self.best, self.review):
            button.setParent(self)
        self.results = Results(controller, self)
        self.tools = RackTools(self.rack, self)
        self.seats = Seats(controller, self)
        self.card = SheetCard(controller, self)
        self.guide = Guide(partial(services.change_settings, guide_seen=True), self)
        self.header = Header(controller, self._commands, self)
        self.reveal = Reveal(controller, self.rack.tile_box, self.card.cell_box, self)
        self.confetti = Confetti(services, self)
        self.card.model.refused.connect(self.remark_on)

    def advance(self) -> None:
        """Do what comes next, unless this press was meant for the step before."""
        if self.controller.settled:
            self.controller.advance()

    def go_to_sheet(self) -> None:
        view, controller = self.card.view, self.controller
        view.setFocus()
        if not view.currentIndex().isValid():
            view.setCurrentIndex(self.card.model.index_of(controller.holder or 0, ROWS[0]))

    def refresh(self) -> None:
        controller, game = self.controller, self.controller.game
        scene = self.scene = self._current_scene()
        if game.revealed > 1 or (game.revealed and controller.in_round):
            self._close_guide()
        self.header.refresh()
        self.seats.refresh()
        self.guide.words.setText(guide_text(controller) if self._guided else "")
        match scene:
            case Scene.RESULTS:
                self.results.refresh()
            case Scene.DISPUTE:
                self.dispute.refresh()
            case Scene.PODIUM:
                self.podium.refresh()
        self._lay_out()
        self._show_sand()
        self._show_draft()
        self._celebrate_bonuses()
        # The sand running out must not move the focus of whoever is choosing a category.
        stage = None if scene is Scene.FORM else controller.stage
        step = (scene, stage, self.desk.seat, len(game.throws), tuple(game.disputes))
        if step != self._step:
            self._step = step
            self._begin_step(scene)

    def take_focus(self) -> None:
        if self.scene is Scene.FORM:
            self.form.take_focus()
        elif self.scene is Scene.DISPUTE:
            self.dispute.accept.setFocus()
        else:
            (self.primary if self.primary.isVisibleTo(self) else self).setFocus()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_pressed.emit(event)

    @qt_override
    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self.key_released.emit(event)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit(event)

    @qt_override
    def focusInEvent(self, event: QFocusEvent) -> None:
        """The page shows no focus, so Qt's repaint of all of it would be wasted."""

    focusOutEvent = focusInEvent

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    @property
    def _guided(self) -> bool:
        controller = self.controller
        return not controller.services.settings.guide_seen and not controller.setup.pad

    def _close_guide(self) -> None:
        if self._guided:
            self.controller.services.household.change_settings(guide_seen=True)

    def _current_scene(self) -> Scene:
        controller, stage = self.controller, self.controller.stage
        if stage is Stage.PODIUM:
            return Scene.PODIUM
        if controller.setup.pad:
            return Scene.PAD
        if self.desk.seat is not None:
            return Scene.FORM
        if stage in (Stage.THROW, Stage.OVER) and controller.game.throws:
            return Scene.RESULTS
        return {
            Stage.ROLLING: Scene.ROLLING,
            Stage.REVEAL: Scene.REVEAL,
            Stage.DISPUTE: Scene.DISPUTE,
        }.get(stage, Scene.WAITING)

    def _lay_out(self) -> None:
        controller, scene = self.controller, self.scene
        if scene is None:
            return
        pausable = controller.may_pause
        ready = controller.paused or not controller.in_round or bool(controller.to_declare)
        hidden = controller.paused or not controller.game.throws
        state = (scene, self.size(), theme.unit, self._guided, pausable, ready, hidden)
        if state == self._laid_out:
            return
        self._laid_out = state
        plan = Arrangement(self.size(), len(controller.setup.players), self._guided)
        places = plan.places(scene)
        for part, absent in (
            (Part.PAUSE, not pausable),
            (Part.PRIMARY, not ready),
            (Part.TOOLS, hidden),
            (Part.REVIEW, controller.setup.pad),
            (Part.BEST, controller.setup.pad),
        ):
            if absent:
                places.pop(part, None)
        for part in Part:
            widget: QWidget = getattr(self, part.value)
            if part in places:
                widget.setGeometry(places[part].toRect())
            elif widget.hasFocus() or widget.isAncestorOf(self.window().focusWidget() or self):
                self.setFocus()
            widget.setVisible(part in places)
        self.pause.bare = scene is Scene.FORM
        if self.rack.geometry() != plan.felt.toRect() or self.rack.area != plan.letters:
            self.rack.setGeometry(plan.felt.toRect())
            self.dice.setGeometry(plan.felt.toRect())
            self.rack.area = plan.letters
            self.dice.place(plan.letters, plan.number)
        if Part.DICE not in places:
            self.rack.put_away()
        self.reveal.area = plan.beside_number
        self.reveal.setGeometry(self.rect())
        self.confetti.setGeometry(self.rect())
        self.reveal.advance()
        self._note_box = plan.note
        self._show_prompt()

    def _begin_step(self, scene: Scene) -> None:
        stage = self.controller.stage
        if not self.card.view.editing:
            self.take_focus()
        if stage in (Stage.ROLLING, Stage.REVEAL):
            self.card.show_this_game()
        elif stage is Stage.SEARCH and not self.controller.paused:
            announce(self.dice, self.dice.accessibleName())
        elif scene is Scene.RESULTS:
            announce(self.results, self.results.spoken)
        elif scene is Scene.PODIUM and self.isVisible():
            self.podium.rise()
            self.confetti.burst(band(QRectF(self.podium.geometry()), 0, 0.5).center(), 230)

    def _show_draft(self) -> None:
        controller, game = self.controller, self.controller.game
        self._remark = None
        self.form.refresh()
        throw = None if controller.paused else controller.throw
        rolling: tuple[int, ...] = ()
        if controller.stage is Stage.ROLLING:
            letters = tuple(range(LETTER_DICE)) if game.phase is Phase.SEARCH else ()
            rolling = (*letters, NUMBER_DIE) if throw and throw.numbers else letters
        lit = self.reveal.places() or self.desk.lit()
        self.dice.show_throw(game.setup.dice, throw, rolling, game.setup.seed + len(game.throws))
        self.dice.light(lit)
        self.rack.show_throw(throw, lit)
        self._show_prompt()

    def _show_prompt(self) -> None:
        line, note, button, tone = prompt(self.controller, self.desk)
        remark = self._remark
        self.prompt.say(line, aloud=True)
        self.note.say(remark.text if remark else note, "error" if remark else tone, aloud=True)
        self.primary.set_caption(button)
        appeal = bool(remark and remark.appeal)
        self.overrule.setVisible(appeal)
        self.overrule.setGeometry(inset(strip(self._note_box, 0.7, 1), 0, -px(1)).toRect())
        self.note.setGeometry(strip(self._note_box, 0, 0.69 if appeal else 1).toRect())

    def _show_sand(self) -> None:
        countdown = self.controller.countdown
        self.hourglass.show_glass(countdown.glass, countdown.running)
        self.time_left.show_glass(countdown.glass)

    def _frame(self) -> None:
        show = self.controller.show
        if show and show.acts:
            self.reveal.advance()
        elif show:
            self.dice.roll_to(show.elapsed)

    def _bonuses_shown(self) -> list[bool]:
        return [self.controller.sheet(seat).bonus > 0 for seat in self.controller.setup.seats]

    def _celebrate_bonuses(self) -> None:
        before, self._bonuses = self._bonuses, self._bonuses_shown()
        for seat, earned in enumerate(self._bonuses):
            if earned and not before[seat]:
                label = f"+{self.controller.sheet(seat).bonus}"
                self.confetti.burst(self.card.cell_box(seat, Sum.BONUS).center(), 110, label)
                self.controller.cued.emit(Cue.BONUS)

    def remark_on(self, refusal: Refusal) -> None:
        if self.isEnabled():
            self._remark = refusal
            self._show_prompt()

    def _overrule(self) -> None:
        if self._remark and self._remark.appeal:
            self._remark.appeal()
            self.take_focus()
