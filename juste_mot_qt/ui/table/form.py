"""Where a word is given: the field, the categories, and what to do after a refusal."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.obstacles import Obstacle
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.views import MASK, SeatView
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.ui.kit.buttons import GO_KEYS, Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Icon
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.options import Option, Options
from juste_mot_qt.ui.look.icons import emblem_of
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.table.category_chips import CategoryChips, Chip
from juste_mot_qt.ui.table.digit_keys import category_digits
from juste_mot_qt.ui.table.sizes import sizes
from juste_mot_qt.ui.table.word_field import ARROWS, WordField
from juste_mot_qt.wording import appeal_text, spelling_text
from juste_mot_qt.words.spelling_help import MOST_SUGGESTIONS


class Form(QWidget):
    """The controls of the seat that has the keyboard or, on paper, of the typist.

    The focus is in the field while the word is typed. It is on the form itself while a category
    has to be chosen and none is proposed, so that Enter then does nothing.
    """

    focus_moved = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._turn: object = None
        self._emblem = Icon("", 46)
        self.field = WordField()
        self.erase = Button(tr("Erase a letter"), self._erase, icon="erase", bare=True, size=18)
        self.peek = Button(tr("Hold to see the word (F9)"), icon="eye", bare=True, size=18)
        self.spellings = Options(MOST_SUGGESTIONS, sizes().chip)
        self.categories = CategoryChips()
        self.no_word = Button("", self._toggle_no_word, size=14)
        self.appeal = self._action("", events.Appeal, "people")
        self.hint = self._action(tr("Hint"), events.AskHint, "hint")
        self.more_time = self._action(tr("More time"), events.GrantTime, "hourglass")
        self.give_back = Button("", self._give_back, size=14)
        actions = (self.no_word, self.appeal, self.hint, self.more_time, self.give_back)
        writing = Row(self._emblem, (self.field, 1), self.erase, self.peek, gap=0)
        foot = Row(*((button, 1) for button in actions), gap=0)
        self.setLayout(Column(writing, self.spellings, (self.categories, 1), foot, gap=0))
        for button in (self.erase, self.peek):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for button in actions:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.field.textEdited.connect(self._write)
        self.categories.chosen.connect(self.choose)
        self.peek.pressed.connect(partial(controller.peek, True))
        self.peek.released.connect(partial(controller.peek, False))
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)

    @property
    def chips(self) -> Mapping[Category, Chip]:
        return self.categories.chips

    @property
    def choosing(self) -> bool:
        """Whether the word is finished, and its category is being picked."""
        return self.hasFocus() or self._focused_chip is not None

    @property
    def typing(self) -> bool:
        return self._entry is not None and not self.choosing

    @property
    def in_word(self) -> bool:
        entry = self._entry
        return bool(entry and entry.typed and entry.text.strip() and not entry.afresh)

    @property
    def takes_digits(self) -> bool:
        """Whether a digit picks a category. At a shared keyboard it always picks a seat."""
        if self._entry is None or self._shared:
            return False
        return self.choosing or self.in_word or len(self._controller.game.people) == 1

    def refresh(self) -> None:
        controller, entry = self._controller, self._entry
        if entry is None:
            self._turn = None
            self.field.setText("")
            return
        self._show_field(entry)
        self._show_actions(entry)
        self._emblem.show_icon(emblem_of(controller.game.players[entry.seat]))
        self._show_chips()
        turn = entry.seat, entry.no_word, entry.time_up, entry.refusal
        if turn != self._turn and self.isVisible() and self._has_focus:
            self.take_focus()
        self._turn = turn

    def take_focus(self) -> None:
        entry = self._entry
        finished = entry and (entry.time_up or (entry.no_word and not entry.given))
        (self if finished else self.field).setFocus()

    def take_key(self, event: QKeyEvent) -> None:
        """A key that was pressed with the focus elsewhere on the table."""
        if not self._has_focus:
            self.take_focus()
            self.keyPressEvent(event)

    def choose(self, category: Category) -> None:
        """To choose again a category that has just refused the word is to insist."""
        refusal = self._entry and self._entry.refusal
        insists = refusal and refusal.may_appeal and refusal.category == category
        self._send(events.Appeal if insists else partial(events.Choose, category=category))

    def choose_by_digit(self, digit: int) -> None:
        for category, its_digit in category_digits(list(self.chips)).items():
            if its_digit == digit and self.chips[category].isEnabled():
                self.choose(category)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        entry, key = self._entry, Qt.Key(event.key())
        letter = event.text().isalpha() or key == Qt.Key.Key_Backspace
        if entry and key in GO_KEYS:
            self._go(entry)
        elif entry and key in ARROWS:
            self._move(entry, key)
        elif entry and letter and entry.time_up:
            self._controller.refused.emit(Obstacle.TIME_UP)
        elif entry and letter:
            self.field.setFocus()
            self._show_field(entry)
            self.field.keyPressEvent(event)
        else:
            event.ignore()

    @property
    def _entry(self) -> SeatView | None:
        return self._controller.view.entry

    @property
    def _on_paper(self) -> bool:
        return self._controller.step is Step.READ_OUT

    @property
    def _shared(self) -> bool:
        return self._controller.view.way.shares_keyboard(self._controller.game)

    @property
    def _has_focus(self) -> bool:
        focus = self.window().focusWidget()
        return focus is not None and self.isAncestorOf(focus)

    @property
    def _focused_chip(self) -> Chip | None:
        focus = self.window().focusWidget()
        return focus if isinstance(focus, Chip) else None

    def _action(self, text: str, event: Callable[[int], events.SeatEvent], icon: str) -> Button:
        return Button(text, partial(self._send, event), icon=icon, size=14)

    def _send(self, event: Callable[[int], events.SeatEvent]) -> None:
        if entry := self._entry:
            self._controller.send(event(entry.seat))

    def _show_field(self, entry: SeatView) -> None:
        controller, field = self._controller, self.field
        hidden = controller.game.rules.hides_words
        modes = QLineEdit.EchoMode
        field.setEchoMode(modes.Password if hidden and not controller.peeking else modes.Normal)
        text = "" if entry.no_word else controller.draft_text
        if field.text() != text:
            field.setText(text)
        if entry.afresh:
            field.selectAll()
        field.setReadOnly(entry.time_up)
        prompt = tr("Type or click the letters") if self._on_paper else tr("Your word")
        field.setPlaceholderText(tr("No word") if entry.no_word else prompt)
        self.erase.setEnabled(not entry.time_up)
        self.peek.setVisible(hidden)

    def _show_actions(self, entry: SeatView) -> None:
        refused, rules = entry.refusal is not None, self._controller.game.rules
        caption = tr("Take 0") if refused else tr("No word")
        self.no_word.set_caption(tr("I have a word") if entry.no_word else caption)
        self.no_word.setVisible(bool(entry.text.strip()) or not entry.time_up)
        may_appeal = bool(entry.refusal and entry.refusal.may_appeal)
        self.appeal.set_caption(appeal_text(len(self._controller.game.people)))
        self.appeal.setVisible(may_appeal)
        self.appeal.set_kind(Kind.PLAIN if entry.near else Kind.PRIMARY)
        searching = entry.may_hint or self._controller.step is Step.SEARCH
        self.hint.setVisible(rules.hints and searching and not may_appeal)
        self.hint.setEnabled(entry.may_hint)
        self.more_time.setVisible(entry.time_up)
        self.spellings.offer([self._spelling(*each) for each in enumerate(entry.near)])
        self.give_back.set_caption(tr("Keep my word") if entry.given else tr("Not yet"))
        others = sum(seat.obstacle is None for seat in self._controller.view.seats) > 1
        shared = self._shared and (others or self._controller.step is Step.SEARCH)
        self.give_back.setVisible(entry.given is not None or (shared and not may_appeal))
        if self._on_paper:
            self.give_back.set_caption(tr("Leave as it was"))

    def _spelling(self, place: int, word: str) -> Option:
        caption = tr("Mend my spelling") if word == MASK else spelling_text(word)
        return Option(caption, partial(self._send, partial(events.TakeSpelling, place=place)))

    def _show_chips(self) -> None:
        if entry := self._entry:
            chip = self._focused_chip
            offered = chip.category if chip else None if entry.refusal else entry.offer.best
            ready = entry.no_word or bool(entry.text.strip())
            self.categories.show_entry(entry, offered, ready and self.takes_digits)

    def _follow_focus(self) -> None:
        if self.isVisible():
            self._show_chips()
            self.focus_moved.emit()

    def _go(self, entry: SeatView) -> None:
        """Enter: take what is proposed or, failing that, go on to the categories."""
        if entry.refusal and entry.refusal.may_appeal:
            self._send(events.Appeal)
        elif entry.offer.best and not entry.refusal:
            self.choose(entry.offer.best)
        elif entry.no_word or entry.text.strip():
            self.setFocus()
            if not (entry.refusal or self._controller.game.rules.hides_words):
                self._send(events.AskWhy)
        else:
            self._send(events.NoWord)

    def _move(self, entry: SeatView, key: Qt.Key) -> None:
        chip = self._focused_chip
        vertical = key in (Qt.Key.Key_Up, Qt.Key.Key_Down)
        if vertical and self._on_paper and chip is None:
            view, step = self._controller.view, -1 if key == Qt.Key.Key_Up else 1
            seats = [seat for seat in view.game.turn_order if view.seats[seat].obstacle is None]
            beside = seats[(seats.index(entry.seat) + step) % len(seats)]
            self._controller.send(events.TakeKeyboard(beside))
            return
        start = chip.category if chip else None if vertical else entry.offer.best
        if reached := self.categories.beside(start, key):
            reached.setFocus()
        elif key == Qt.Key.Key_Up:
            self.take_focus()
        else:
            (self.more_time if entry.time_up else self.no_word).setFocus()

    def _write(self, text: str) -> None:
        # Dots stand for hidden letters that are to be typed afresh.
        self._send(partial(events.Type, text=text.replace(MASK, "")))

    def _erase(self) -> None:
        entry = self._entry
        self._write("" if entry and entry.afresh else self._controller.draft_text[:-1])

    def _toggle_no_word(self) -> None:
        if entry := self._entry:
            self._controller.send(events.NoWord(entry.seat, not entry.no_word))

    def _give_back(self) -> None:
        if entry := self._entry:
            self._controller.send(
                events.KeepWord(entry.seat) if entry.given else events.LeaveKeyboard()
            )
