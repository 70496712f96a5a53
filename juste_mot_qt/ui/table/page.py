"""The table as a whole: it follows the game, and keeps the focus where the next key is due."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QShowEvent

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.clocks import Clock
from juste_mot_qt.play.cues import Cue
from juste_mot_qt.play.obstacles import Obstacle
from juste_mot_qt.play.refusals import Refusal
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.rules.dice import LETTER_DICE, NUMBER_DIE
from juste_mot_qt.ui.kit.buttons import Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import announce
from juste_mot_qt.ui.kit.shortcuts import Commands
from juste_mot_qt.ui.look.drawing import band
from juste_mot_qt.ui.look.theme import theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.cells import Sum, why_refused
from juste_mot_qt.ui.sheet.editable import Remark
from juste_mot_qt.ui.table.arrangement import (
    BOARD_SCENES,
    DeskArrangement,
    SofaArrangement,
    sheet_stands_beside,
)
from juste_mot_qt.ui.table.guide import guide_text
from juste_mot_qt.ui.table.news_texts import headline
from juste_mot_qt.ui.table.parts import TableParts
from juste_mot_qt.ui.table.players_panel import PlayersPanel
from juste_mot_qt.ui.table.prompts import prompt, waits_for_phones
from juste_mot_qt.ui.table.real_dice.throw_card import may_be_a_wrong_tile
from juste_mot_qt.ui.table.scenes import Scene, endings, scene_of
from juste_mot_qt.wording import short_name

_LEADING_TO_RESULTS = (Step.NUMBERS, Step.ROLLING, Step.REVEAL, Step.DISPUTE)


class TablePage(TableParts):
    """The page on which a game is played.

    Its signals pass on what no control took, for ``Inputs`` to make sense of. ``at_sheet`` says
    that the sheet has the whole window.
    """

    shown = Signal()
    key_pressed = Signal(object)
    clicked = Signal(object)

    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__(controller, commands)
        self._beside = sheet_stands_beside(controller)
        self._arrangement = (DeskArrangement if self._beside else SofaArrangement)(self)
        self.scene, self.at_sheet = Scene.LARGE, False
        self._moment: object = None
        self.turned = False
        self._bonuses = self._bonuses_shown()
        # The step that the page showed before the present one.
        self._before = self._step = controller.step
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        controller.changed.connect(self.refresh)
        controller.typed.connect(self._show_draft)
        controller.ticked.connect(self._show_time)
        controller.refused.connect(self._explain)
        controller.cued.connect(self._call_time)
        self.primary.clicked.connect(self._go_on)
        self.card.enlarge.clicked.connect(self._enlarge_sheet)
        self.podium_buttons.turn.clicked.connect(self._turn_over)
        self.note_area.overrule.clicked.connect(self._overrule)
        self.card.model.refused.connect(self.show_remark)
        self.card.name_clicked.connect(self.open_players)
        self.seats.picked.connect(self.take_seat)
        theme.changed.connect(self._show_prompt)
        self.form.focus_moved.connect(self._show_prompt)

    def take_seat(self, seat: int) -> None:
        controller = self.controller
        if controller.view.seats[seat].obstacle is Obstacle.ON_PHONE:
            text = tr("{name} answers on a phone. Move {name} to the keyboard?")
            text = text.format(name=short_name(controller.game.players[seat].name))
            self.show_remark(Remark(text, partial(self._take_over, seat), tr("Move"), "accent"))
        elif controller.step.takes_answers:
            controller.send(events.TakeKeyboard(seat))
            self.take_focus()

    def open_players(self, seat: int | None = None) -> None:
        # A click on a name must not leave the keys with the sheet once the dialog closes.
        self.take_focus()
        PlayersPanel(self.controller, seat).present_over(self)

    def go_to_sheet(self) -> None:
        view, controller = self.card.view, self.controller
        if self.at_sheet:
            self.take_focus()
            return
        if not self._beside and not controller.step.animated:
            self._turn_to_sheet(True)
        # Before the focus comes, or Qt takes the first cell and no screen reader is told.
        if not view.currentIndex().isValid():
            seat = controller.game.seats[0] if controller.holder is None else controller.holder
            view.setCurrentIndex(
                self.card.model.index_of(seat, controller.game.sheets[seat].scoring.categories[0])
            )
        if self.card.isVisible():
            view.setFocus()

    def read_letters(self) -> None:
        announce(self.dice, self.dice.accessibleName())

    def remark(self, text: str) -> None:
        """Say in the note why a key did nothing."""
        self.show_remark(Remark(text))

    def refresh(self) -> None:
        controller, game = self.controller, self.controller.game
        self._before, self._step = self._step, controller.step
        if controller.step is not Step.PODIUM:
            self.turned = False
        scene = self.scene = scene_of(controller.view, self.turned)
        if game.revealed > 1 or (game.revealed and game.answering):
            self._close_guide()
        self.header.refresh()
        self.throw_card.refresh()
        self.guide.words.say(guide_text(controller.view) if self._guided else "")
        match scene:
            case Scene.RESULTS:
                self.results.refresh()
            case Scene.LAID:
                self.laid.show_words(controller.view)
            case Scene.DISPUTE:
                self.dispute.refresh()
            case Scene.PODIUM:
                self.podium.refresh()
            case Scene.PAR:
                self.par.refresh()
            case Scene.HIGHLIGHTS:
                self.highlights.refresh()
        if not controller.step.takes_answers and controller.step is not Step.PAUSED:
            self.rack.put_away()
        self._show_draft()
        self._show_time()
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
        elif self.primary.isVisibleTo(self) and not self.controller.step.timed:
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

    @property
    def _guided(self) -> bool:
        return not self.controller.services.settings.guide_seen and not self.controller.setup.pad

    def _turn_to_sheet(self, asked: bool) -> None:
        if asked != self.at_sheet:
            self.at_sheet = asked
            self.rack.put_away()
            self._show_prompt()

    def _enlarge_sheet(self) -> None:
        self.go_to_sheet()
        self._turn_to_sheet(True)

    def _take_over(self, seat: int) -> None:
        self.controller.seat_wanted.emit(seat)
        self.controller.send(events.TakeKeyboard(seat))

    def _close_guide(self) -> None:
        if self._guided:
            self.controller.services.household.change_settings(guide_seen=True)

    def _go_on(self) -> None:
        if waits_for_phones(self.controller.view):
            self.controller.send(events.Hurry())
        elif self.controller.step.timed:
            self.controller.send(events.EndSearch())
        else:
            self.controller.advance()

    def _turn_over(self) -> None:
        self.turned = not self.turned
        self.refresh()
        # A second Enter turns back, and must not deal the next game.
        self.podium_buttons.turn.setFocus()

    def _begin_step(self, scene: Scene) -> None:
        step = self.controller.step
        self.headline.dismiss()
        if not self.card.view.editing:
            self.take_focus()
        if step.animated:
            self.card.show_this_game()
            if scene is Scene.COUNT and self.controller.game.rules.variant:
                # The number die has only just landed.
                self.read_letters()
        elif step is Step.SEARCH:
            self.read_letters()
        elif scene is Scene.RESULTS:
            announce(self.results, self.results.spoken)
            self._show_headline()
        elif scene is Scene.PODIUM and self.isVisible():
            self.podium.rise()
            self.confetti.burst(band(QRectF(self.podium.geometry()), 0, 0.5).center(), 230)

    def _show_headline(self) -> None:
        """Only for a round that has just been played, and not for one that is come back to."""
        view = self.controller.view
        played = self._before.takes_answers or self._before in _LEADING_TO_RESULTS
        if played and view.news and (found := headline(view.game, view.news)):
            self.headline.show_words(*found)

    def _call_time(self, cue: Cue) -> None:
        step = self.controller.step
        if cue is Cue.TIME_UP and self._before.runs_hourglass and step is not Step.REVEAL:
            pens = step in (Step.READ_OUT, Step.PAD)
            self.pens_down.show_words(
                tr("Pens down!") if pens else tr("The sand has run out!"), "hourglass"
            )

    def _show_draft(self) -> None:
        controller, view = self.controller, self.controller.view
        game, throw = view.game, view.throw
        self.note_area.remark = None
        self.pens_down.dismiss()
        self.form.refresh()
        rolling: tuple[int, ...] = ()
        if view.step is Step.ROLLING:
            letters = tuple(range(LETTER_DICE)) if game.searching else ()
            rolling = (*letters, NUMBER_DIE) if throw and throw.numbers else letters
        lit = self.reveal.places() or list(view.entry.lit if view.entry else ())
        throws_so_far = len(CATEGORIES) * len(controller.evening.games) + len(game.throws)
        self.dice.show_throw(game.setup.dice, throw, rolling, throws_so_far)
        self.dice.light(lit)
        self.rack.show_throw(throw, lit, throws_so_far)
        self._show_prompt()

    def _show_prompt(self) -> None:
        view, scene = self.controller.view, self.scene
        line, note, button, tone, inviting = prompt(self.controller, self.form.choosing)
        self.prompt.say(line, aloud=True)
        self.note_area.show_note(note, tone, may_be_a_wrong_tile(view), len(view.game.people))
        self.primary.set_caption(button)
        self.primary.set_kind(Kind.PRIMARY if inviting else Kind.PLAIN)
        self.podium_buttons.offer(endings(view)[not self.turned])
        self.header.offer_sheet(self._beside, self.at_sheet)
        self.card.enlarge.setHidden(self.at_sheet)
        board = not self._beside and scene in BOARD_SCENES
        self.seats.refresh(not self.form.takes_digits, board)
        remark = self.note_area.remark is not None
        self._arrangement.show(scene, self.at_sheet, self._guided, remark)

    def _show_time(self) -> None:
        clock, flowing, _, animation = self.controller.time
        # Until it is turned, the hourglass shows how long it will last.
        ready = Clock.full(self.controller.game.next_rules.hourglass_seconds)
        self.hourglass.show_clock(clock, flowing)
        self.time_left.show_clock(clock or ready)
        self.last_seconds.show_clock(clock if self.controller.step.timed else None)
        self.header.time_left.show_clock(clock)
        if animation and animation.acts:
            self.reveal.advance()
        elif animation:
            self.dice.roll_to(animation.elapsed)

    def _bonuses_shown(self) -> list[bool]:
        return [seat.sheet.bonus > 0 for seat in self.controller.view.seats]

    def _celebrate_bonuses(self) -> None:
        before, self._bonuses = self._bonuses, self._bonuses_shown()
        for seat, (had, earned) in enumerate(zip(before, self._bonuses, strict=False)):
            if earned and not had:
                label = f"+{self.controller.view.seats[seat].sheet.bonus}"
                self.confetti.burst(self.cell_box(seat, Sum.BONUS).center(), 110, label)
                self.controller.cued.emit(Cue.BONUS)

    def _explain(self, refusal: Refusal) -> None:
        self.remark(why_refused(refusal))

    def show_remark(self, remark: Remark) -> None:
        if self.isEnabled():
            self.note_area.remark = remark
            self.headline.dismiss()
            self._show_prompt()

    def _overrule(self) -> None:
        if (remark := self.note_area.remark) and remark.appeal:
            remark.appeal()
            self.take_focus()
