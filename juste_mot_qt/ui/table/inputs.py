"""What a key or a click means at the table."""

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.obstacles import Obstacle
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.rules.setup import MOST_PLAYERS
from juste_mot_qt.ui.kit.buttons import GO_KEYS
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.sheet.cells import why_refused
from juste_mot_qt.ui.table.digit_keys import digit_of
from juste_mot_qt.ui.table.page import TablePage
from juste_mot_qt.ui.table.press_guard import PressGuard
from juste_mot_qt.ui.table.prompts import end_search_keys
from juste_mot_qt.ui.table.word_field import ARROWS

_PEEK = Qt.Key.Key_F9
_HELD = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class Inputs(QObject):
    """The table's input layer.

    It sees each press before any widget does, to drop a double one and to catch the keys of seats
    and categories. It then gets whatever no control has taken for itself.
    """

    def __init__(self, page: TablePage) -> None:
        super().__init__(page)
        self._page, self._controller = page, page.controller
        self._guard = PressGuard(page.controller, self)
        page.shown.connect(self._watch_window)
        page.key_pressed.connect(self._key_pressed)
        page.clicked.connect(self._clicked)
        page.rack.tapped.connect(self._tap)
        page.results.opened.connect(self._open_result)
        page.card.view.clicked.connect(self._cell_clicked)

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A page is disabled under a dialog, and once it has been replaced.
        if not isinstance(event, QKeyEvent | QMouseEvent) or not self._page.isEnabled():
            return False
        if isinstance(event, QMouseEvent):
            return self._guard.drops(event)
        if event.key() == _PEEK:
            if not event.isAutoRepeat():
                self._controller.peek(event.type() == QEvent.Type.KeyPress)
            return True
        return event.type() == QEvent.Type.KeyPress and self._intercept(event)

    def _watch_window(self) -> None:
        self._page.window().windowHandle().installEventFilter(self)

    def _intercept(self, event: QKeyEvent) -> bool:
        if self._page.throw_card.isVisible():
            # Digits and function keys give faces and colours there, not seats.
            return self._guard.drops(event)
        form, place = self._page.form, event.key() - Qt.Key.Key_F1
        function_key, digit = 0 <= place < MOST_PLAYERS, self._digit(event)
        if self._guard.drops(event, picks=function_key or digit is not None):
            return True
        if digit is not None and form.takes_digits:
            form.choose_by_digit(digit)
        elif digit is not None or function_key:
            place, present = (
                place if digit is None else digit - 1,
                self._controller.game.seating.present,
            )
            if place < len(present):
                self._page.take_seat(present[place])
        return digit is not None or function_key

    def _digit(self, event: QKeyEvent) -> int | None:
        """The digit that a key stands for, where digits pick something."""
        page = self._page
        on_sheet = page.card.isAncestorOf(page.window().focusWidget() or page)
        if on_sheet or event.modifiers() & _HELD or not self._controller.step.takes_answers:
            return None
        view, text = self._controller.view, event.text()
        # A player who is called for presses their own key out of habit, even if that is É.
        if view.entry and not view.taken:
            own = view.game.seating.present.index(view.entry.seat) + 1
            if digit_of(text) == own:
                return own
        return digit_of(text, page.form.typing, page.form.in_word)

    def _key_pressed(self, event: QKeyEvent) -> None:
        controller, page, key = self._controller, self._page, event.key()
        if event.isAutoRepeat():
            return
        if key == Qt.Key.Key_Escape:
            self._escape()
        elif page.at_sheet:
            event.ignore()
        elif controller.step.animated and (event.text() or key in GO_KEYS):
            controller.advance()
        elif controller.holder is not None:
            page.form.take_key(event)
        elif page.throw_card.isVisible():
            page.throw_card.take_key(event)
        elif key in GO_KEYS and controller.step.runs_hourglass:
            text = tr("To stop the hourglass, click “{button}” or press {keys}.")
            page.remark(text.format(button=page.primary.caption, keys=end_search_keys()))
        elif key in GO_KEYS and page.primary.isVisible():
            controller.advance()
        elif event.text().isalpha() and len(typists := self._without_phones()) == 1:
            page.take_seat(typists[0])
            page.form.keyPressEvent(event)
        elif controller.step.takes_answers and (key in GO_KEYS or event.text().isalpha()):
            self._say_how_to_answer()
        elif controller.step is Step.DISPUTE and key in (*GO_KEYS, *ARROWS):
            # Enter has no answer ready here, or a few too many would rule for the whole table.
            if key in ARROWS:
                page.dispute.first.setFocus()
            else:
                page.remark(tr("Click an answer, or use the arrows and then Enter."))
        elif key in GO_KEYS:
            page.take_focus()

    def _clicked(self, event: QMouseEvent) -> None:
        left = event.button() is Qt.MouseButton.LeftButton
        self._tap(self._page.dice.tile_at(event.position()) if left else None)

    def _tap(self, place: int | None) -> None:
        """A click on a tile, or on the bare felt."""
        controller, step = self._controller, self._controller.step
        letter = place is not None and place < TILES
        if step.animated or (place is not None and step in (Step.THROW, Step.NUMBERS)):
            controller.advance()
        elif letter and controller.holder is not None and controller.view.throw is None:
            controller.send(events.TakeKeyboard(controller.holder))
        elif place is not None and letter and controller.holder is not None:
            controller.send(events.Tap(controller.holder, place))
        elif letter and step.takes_answers:
            self._say_how_to_answer()
        self._page.take_focus()

    def _escape(self) -> None:
        controller, entry = self._controller, self._controller.view.entry
        if self._page.card.view.hasFocus() or self._page.at_sheet:
            self._page.take_focus()
        elif self._page.turned:
            self._page.podium_buttons.turn.click()
        elif controller.step.animated:
            controller.advance()
        elif entry and entry.no_word and not entry.time_up and not entry.given:
            controller.send(events.NoWord(entry.seat, False))
        elif self._page.form.give_back.isVisible():
            self._page.form.give_back.click()
        elif controller.step is Step.READ_OUT:
            self._page.take_focus()
        else:
            controller.toggle_pause()

    def _cell_clicked(self, index: QModelIndex) -> None:
        """With a word waiting, a click in one's own column chooses the category."""
        row, entry = self._page.card.model.row_at(index), self._controller.view.entry
        waiting = entry and (entry.text.strip() or entry.no_word)
        if waiting and isinstance(row, Category) and self._page.card.model.cell(index).active:
            self._page.take_focus()
            self._page.form.choose(row)

    def _open_result(self) -> None:
        seat = self._page.results.items[self._page.results.currentIndex().row()].seat
        self._page.card.show_this_game()
        category = dict(self._controller.game.round_entries)[seat].category
        self._page.card.open_cell(self._page.card.model.index_of(seat, category))

    def _without_phones(self) -> list[int]:
        """Among phones, the seats that the keyboard may be meant for."""
        seats = self._controller.view.seats
        free = [seat for seat, each in enumerate(seats) if not each.obstacle]
        return free if any(each.phone for each in seats) else []

    def _say_how_to_answer(self) -> None:
        view = self._controller.view
        if any(seat.obstacle is Obstacle.SAND_RUNNING for seat in view.seats):
            self._page.remark(why_refused(Obstacle.SAND_RUNNING))
        elif any(seat.obstacle is None for seat in view.seats):
            self._page.remark(tr("First click your name or press your number, then type."))
