"""The table as a whole: it shows the parts that each step needs."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.cues import Cue
from juste_mot_qt.play.refusals import Refusal
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.dice import LETTER_DICE, NUMBER_DIE
from juste_mot_qt.rules.setup import ROUNDS, Way
from juste_mot_qt.ui.dice.dice_area import DiceArea
from juste_mot_qt.ui.dice.rack import Rack
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.felt import Page
from juste_mot_qt.ui.kit.labels import announce
from juste_mot_qt.ui.kit.shortcuts import Command, Commands
from juste_mot_qt.ui.look.drawing import band, inset, strip
from juste_mot_qt.ui.look.theme import px, theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.card import SheetCard
from juste_mot_qt.ui.sheet.cells import ROWS, Sum, why_refused
from juste_mot_qt.ui.sheet.editable import Remark
from juste_mot_qt.ui.table.arrangement import Arrangement, Part, Scene
from juste_mot_qt.ui.table.confetti import Confetti
from juste_mot_qt.ui.table.form import Form
from juste_mot_qt.ui.table.guide import Guide, guide_text
from juste_mot_qt.ui.table.header import Header, Headline, Note, RackTools
from juste_mot_qt.ui.table.hourglass import Hourglass, TimeLeft
from juste_mot_qt.ui.table.open_categories import OpenCategories
from juste_mot_qt.ui.table.players_panel import PlayersPanel
from juste_mot_qt.ui.table.podium.highlights import Highlights
from juste_mot_qt.ui.table.podium.stage import Podium, PodiumButtons
from juste_mot_qt.ui.table.prompts import prompt
from juste_mot_qt.ui.table.real_dice.throw_card import ThrowCard, dice_to_enter, may_be_a_wrong_tile
from juste_mot_qt.ui.table.results import Dispute, Results
from juste_mot_qt.ui.table.reveal import Reveal
from juste_mot_qt.ui.table.seats import Seats

_SMALL_DICE = (Scene.LINES, Scene.REVEAL, Scene.DISPUTE, Scene.RESULTS)


class TablePage(Page):
    """The page on which a game is played.

    Its signals pass on what no control took, for ``Inputs`` to make sense of.
    """

    shown = Signal()
    key_pressed = Signal(object)
    clicked = Signal(object)

    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__()
        self.controller = controller
        self._commands = commands
        self.scene: Scene | None = None
        self._moment: object = None
        self._laid_out: object = None
        self._remark: Remark | None = None
        self._note_box = QRectF()
        self._at_final_sheet = False
        self._sheet_asked = False
        self._bonuses = self._bonuses_shown()
        self._build()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        controller.changed.connect(self.refresh)
        controller.typed.connect(self._show_draft)
        controller.ticked.connect(self._show_time)
        controller.refused.connect(self._explain)
        theme.changed.connect(self._follow_theme)

    def _build(self) -> None:
        """In the order of the Tab key, and from the bottom of the pile to its top."""
        controller, services = self.controller, self.controller.services
        self.dice = DiceArea(self)
        self.rack = Rack(services, self.dice, self)
        self.prompt = Headline(self)
        self.note = Note(self)
        self.overrule = Button(tr("Ask the table"), self._overrule, size=14, parent=self)
        self.correct_dice = self._commands.button(Command.CORRECT_DICE, size=14)
        self.correct_dice.setParent(self)
        self.hourglass = Hourglass(services, self)
        self.time_left = TimeLeft(self)
        self.form = Form(controller, self)
        self.throw_card = ThrowCard(controller, self)
        self.dispute = Dispute(controller, self)
        self.podium = Podium(controller, self)
        self.highlights = Highlights(controller, self)
        self.seats = Seats(controller, self)
        self.primary = Button("", self._go_on, Kind.PRIMARY, size=19, parent=self)
        self.pause = Button(tr("Pause"), controller.pause, icon="pause", size=18, parent=self)
        self.best = self._commands.button(Command.BEST_WORDS)
        self.best.setParent(self)
        self.podium_buttons = PodiumButtons(controller, self._commands, self._turn_podium, self)
        self.results = Results(controller, self)
        self.tools = RackTools(self.rack, self)
        self.open_categories = OpenCategories(controller, self)
        self.back = Button(tr("Back to the game"), self.take_focus, icon="left", parent=self)
        self.card = SheetCard(controller, self)
        self.guide = Guide(partial(services.change_settings, guide_seen=True), self)
        self.header = Header(controller, self._commands, self)
        self.reveal = Reveal(controller, self.rack.tile_box, self._cell_box, self)
        self.confetti = Confetti(services, self)
        self.card.model.refused.connect(self._show_remark)
        self.card.name_clicked.connect(self.open_players)
        self.seats.picked.connect(self.take_seat)
        self.form.lines.picked.connect(self.take_seat)
        self.form.focus_moved.connect(self._show_prompt)

    def take_seat(self, seat: int) -> None:
        if self.controller.step.takes_answers:
            self.controller.send(events.TakeKeyboard(seat))
            self.take_focus()

    def open_players(self, seat: int | None = None) -> None:
        # A click on a name must not leave the keys with the sheet once the dialog closes.
        self.take_focus()
        PlayersPanel(self.controller, seat).present_over(self)

    @property
    def at_sheet(self) -> bool:
        """Whether the sheet, which large text keeps out of the way, has the whole window."""
        return self._sheet_asked

    def go_to_sheet(self) -> None:
        view, controller = self.card.view, self.controller
        if self.scene is Scene.PODIUM:
            self._turn_podium()
        if self.at_sheet:
            self.take_focus()
            return
        if theme.large and not self.card.isVisible() and not controller.step.animated:
            self._turn_to_sheet(True)
        if self.card.isVisible():
            view.setFocus()
        if not view.currentIndex().isValid():
            seat = controller.game.seats[0] if controller.holder is None else controller.holder
            view.setCurrentIndex(self.card.model.index_of(seat, ROWS[0]))

    def remark(self, text: str) -> None:
        """Say in the note why a key did nothing."""
        self._show_remark(Remark(text))

    def refresh(self) -> None:
        controller, game = self.controller, self.controller.game
        self._at_final_sheet &= controller.step is Step.PODIUM
        scene = self.scene = self._current_scene()
        if game.revealed > 1 or (game.revealed and game.answering):
            self._close_guide()
        self.header.refresh()
        self.throw_card.refresh()
        self.guide.words.setText(guide_text(controller.view) if self._guided else "")
        match scene:
            case Scene.LARGE:
                self.open_categories.refresh()
            case Scene.RESULTS:
                self.results.refresh()
            case Scene.DISPUTE:
                self.dispute.refresh()
            case Scene.PODIUM:
                self.podium.refresh()
                self.podium_buttons.refresh(at_sheet=False)
            case Scene.FINAL_SHEET:
                self.highlights.refresh()
                self.podium_buttons.refresh(at_sheet=True)
        self._lay_out()
        self._show_time()
        self._show_draft()
        self._celebrate_bonuses()
        # The sand running out must not move the focus of whoever is choosing a category.
        step = None if scene is Scene.FORM else controller.step
        moment = (scene, step, controller.holder, len(game.throws), tuple(game.disputes))
        if moment != self._moment:
            self._moment = moment
            self._begin_step(scene)

    def take_focus(self) -> None:
        """No key ends the search or rules on a word by default, so those buttons do not get it."""
        self._turn_to_sheet(False)
        if self.controller.holder is not None:
            self.form.take_focus()
        elif self.throw_card.isVisibleTo(self):
            self.throw_card.setFocus()
        elif self.primary.isVisibleTo(self) and not self.controller.step.runs_hourglass:
            self.primary.setFocus()
        else:
            self.setFocus()

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        self.shown.emit()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_pressed.emit(event)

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

    def _follow_theme(self) -> None:
        self._sheet_asked &= theme.large
        self._lay_out()

    def _turn_to_sheet(self, asked: bool) -> None:
        if asked != self._sheet_asked:
            self._sheet_asked = asked
            self._lay_out()

    def _cell_box(self, seat: int, row: Category | Sum) -> QRectF:
        """Where points land: in their cell or, while the sheet gives way, on the player's name."""
        if self.card.isHidden() and (button := self.seats.buttons.get(seat)):
            return QRectF(button.geometry().translated(self.seats.pos()))
        return self.card.cell_box(seat, row)

    def _close_guide(self) -> None:
        if self._guided:
            self.controller.services.household.change_settings(guide_seen=True)

    def _go_on(self) -> None:
        if self.controller.step.runs_hourglass:
            self.controller.send(events.EndSearch())
        else:
            self.controller.advance()

    def _turn_podium(self) -> None:
        self._at_final_sheet = not self._at_final_sheet
        self.refresh()
        # A second Enter turns back, and must not deal the next game.
        self.podium_buttons.turn.setFocus()

    def _current_scene(self) -> Scene:
        game, step = self.controller.game, self.controller.step
        if step is Step.PODIUM:
            return Scene.FINAL_SHEET if self._at_final_sheet else Scene.PODIUM
        if game.setup.pad:
            return Scene.PAD
        if dice_to_enter(self.controller.view):
            return Scene.ENTER_NUMBERS if step is Step.NUMBERS else Scene.ENTER_THROW
        if self.controller.holder is not None:
            return Scene.LINES if step is Step.READ_OUT else Scene.FORM
        if game.searching and game.rules.way is Way.PAPER and step is not Step.PAUSED:
            return Scene.LARGE
        if step in (Step.THROW, Step.OVER) and game.throws:
            return Scene.RESULTS
        if step is Step.THROW:
            return Scene.FIRST_THROW
        return {
            Step.ROLLING: Scene.ROLLING,
            Step.DECLARE: Scene.NAMES,
            Step.REVEAL: Scene.REVEAL,
            Step.DISPUTE: Scene.DISPUTE,
        }.get(step, Scene.WAITING)

    def _absent_parts(self) -> set[Part]:
        """The parts that have a place in the scene, but no use at this moment."""
        controller = self.controller
        absent = {
            Part.PAUSE: not controller.table.may_pause,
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
        columns = len(controller.game.seats)
        state = (
            scene,
            self.size(),
            theme.unit,
            theme.floor,
            self._guided,
            absent,
            columns,
            self.at_sheet,
        )
        if state == self._laid_out:
            return
        self._laid_out = state
        plan = Arrangement(self.size(), columns, self._guided, scene, self.at_sheet)
        places = {part: box for part, box in plan.places.items() if part not in absent}
        for part in Part:
            widget: QWidget = getattr(self, part.value)
            if part in places:
                widget.setGeometry(places[part].toRect())
            elif widget.hasFocus() or widget.isAncestorOf(self.window().focusWidget() or self):
                self.setFocus()
            widget.setVisible(part in places)
        self.header.sheet.setVisible(theme.large and not {Part.CARD, Part.PODIUM} & set(places))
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
        self._note_box = plan.note
        self._show_prompt()

    def _begin_step(self, scene: Scene) -> None:
        step = self.controller.step
        if not self.card.view.editing:
            self.take_focus()
        if step.animated:
            self.card.show_this_game()
        elif step is Step.SEARCH:
            announce(self.dice, self.dice.accessibleName())
        elif scene is Scene.RESULTS:
            announce(self.results, self.results.spoken)
        elif scene is Scene.PODIUM and self.isVisible():
            self.podium.rise()
            self.confetti.burst(band(QRectF(self.podium.geometry()), 0, 0.5).center(), 230)

    def _show_draft(self) -> None:
        controller, view = self.controller, self.controller.view
        game, throw = view.game, view.throw
        self._remark = None
        self.form.refresh()
        rolling: tuple[int, ...] = ()
        if view.step is Step.ROLLING:
            letters = tuple(range(LETTER_DICE)) if game.searching else ()
            rolling = (*letters, NUMBER_DIE) if throw and throw.numbers else letters
        lit = self.reveal.places() or list(view.entry.lit if view.entry else ())
        throws_so_far = ROUNDS * len(controller.evening.games) + len(game.throws)
        self.dice.show_throw(game.setup.dice, throw, rolling, throws_so_far)
        self.dice.light(lit)
        self.rack.show_throw(throw, lit, throws_so_far)
        self._show_prompt()

    def _show_prompt(self) -> None:
        line, note, button, tone = prompt(self.controller, self.form.choosing)
        remark = self._remark
        self.prompt.say(line, aloud=True)
        if self.at_sheet:
            note, tone = line, "soft"
        self.note.say(remark.text if remark else note, "error" if remark else tone, aloud=True)
        no_room = self.scene is Scene.PODIUM or (self.scene is Scene.FINAL_SHEET and theme.large)
        self.note.setVisible(not no_room or bool(remark))
        self.primary.set_caption(button)
        if not self.seats.isHidden():
            self.seats.refresh(digits_pick_seats=not self.form.takes_digits)
        appeal = bool(remark and remark.appeal)
        doubt = not remark and may_be_a_wrong_tile(self.controller.view)
        for remedy, offered in ((self.overrule, appeal), (self.correct_dice, doubt)):
            remedy.setVisible(offered)
            remedy.setGeometry(inset(strip(self._note_box, 0.7, 1), 0, -px(1)).toRect())
        self.note.setGeometry(strip(self._note_box, 0, 0.69 if appeal or doubt else 1).toRect())

    def _show_time(self) -> None:
        table = self.controller.table
        clock = table.clock
        self.hourglass.show_clock(clock, clock is not None and table.sand_flowing)
        self.time_left.show_clock(clock)
        if table.animation and table.animation.acts:
            self.reveal.advance()
        elif table.animation:
            self.dice.roll_to(table.animation.elapsed)

    def _bonuses_shown(self) -> list[bool]:
        return [seat.sheet.bonus > 0 for seat in self.controller.view.seats]

    def _celebrate_bonuses(self) -> None:
        before, self._bonuses = self._bonuses, self._bonuses_shown()
        for seat, (had, earned) in enumerate(zip(before, self._bonuses, strict=False)):
            if earned and not had:
                label = f"+{self.controller.view.seats[seat].sheet.bonus}"
                self.confetti.burst(self._cell_box(seat, Sum.BONUS).center(), 110, label)
                self.controller.cued.emit(Cue.BONUS)

    def _explain(self, refusal: Refusal) -> None:
        self.remark(why_refused(refusal))

    def _show_remark(self, remark: Remark) -> None:
        if self.isEnabled():
            self._remark = remark
            self._show_prompt()

    def _overrule(self) -> None:
        if self._remark and self._remark.appeal:
            self._remark.appeal()
            self.take_focus()
