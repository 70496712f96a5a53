"""The players at the edge of the table: their points, and how to take the keyboard."""

from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.views import PhoneStatus, SeatStatus
from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import plain_tip
from juste_mot_qt.ui.look.drawing import band, inset, strip
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.list_text import draw_cut, draw_listed, list_size
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.table.key_cap import draw_key_cap, key_cap_side
from juste_mot_qt.ui.table.seat_widgets import follow_seats
from juste_mot_qt.wording import points_text

_PER_ROW = 4
# In units: the height from which a seat has room for its status, and its most in a column.
_TALL, _TALLEST = 49, 92
# The size of a total in a column, where the sheet is out of sight.
_TOTAL = 26


class SeatButton(Button):
    """A player's name and status. ``key`` is the digit that takes the keyboard, if one does."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent=parent)
        self.status, self.key, self.declared = "", "", False
        self.shows_total = self.leads = self.in_column = False
        self.name_size = 14.0
        self.setCheckable(True)

    @qt_override
    def nextCheckState(self) -> None:
        """Only the table says who has the keyboard."""

    def show_status(self, name: str, status: str, key: str, declared: bool) -> None:
        if (name, status, key, declared) != (self.caption, self.status, self.key, self.declared):
            self.set_caption(name)
            self.setToolTip(plain_tip(name))
            self.status, self.key, self.declared = status, key, declared
            spoken = tr("key {digit}").format(digit=key) if key else ""
            self.setAccessibleName(", ".join(filter(None, (self.caption, status, spoken))))
            self.update()

    def draw_face(self, painter: QPainter, box: QRectF, ink: str) -> None:
        felt = theme.look.felt
        soft = ink if self.isChecked() else felt.accent if self.declared else felt.soft
        tall = self.height() >= px(_TALL)
        box = inset(box, px(8 if tall else 5), max(0, box.height() / 2 - px(32)))
        status = band(box, 0.52, 0.96) if tall else QRectF(box)
        if self.key:
            cap = QRectF(status.topLeft(), QSizeF(key_cap_side(), status.height()))
            draw_key_cap(painter, cap, self.key, ink)
            status.setLeft(cap.right() + px(5))
        elif self.declared:
            mark = QRectF(status.topLeft(), QSizeF(key_cap_side(), status.height()))
            draw_icon(painter, mark, "tick", soft)
            status.setLeft(mark.right() + px(5))
        name, size = band(box, 0.04, 0.54) if tall else status, self.name_size
        draw_cut(painter, name, self.caption, size, ink, Weight.BOLD)
        if tall and self.shows_total and self.in_column:
            total = felt.accent if self.leads else felt.soft
            draw_listed(painter, status, self.status, _TOTAL, total, Weight.BOLD)
        elif tall:
            draw_listed(painter, status, self.status, size * 0.85, soft, Weight.MEDIUM)


def _phone_status(state: SeatStatus, phone: PhoneStatus) -> str:
    if state.given:
        return tr("is done") if phone.ready else tr("has a word")
    if not phone.awake:
        return tr("phone asleep")
    return tr("picks a category") if phone.time_up else tr("thinking")


class Seats(QWidget):
    """The row of players. Choosing one asks for the keyboard."""

    picked = Signal(int)

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self.buttons: dict[int, SeatButton] = {}

    def _button(self, seat: int) -> SeatButton:
        button = SeatButton(self)
        button.clicked.connect(partial(self._clicked, seat))
        return button

    def _clicked(self, seat: int) -> None:
        self.picked.emit(seat)

    def refresh(self, digits_pick_seats: bool) -> None:
        view, holder = self._controller.view, self._controller.holder
        game = view.game
        follow_seats(self.buttons, game.seating.present, self._button)
        names = [game.players[seat].name for seat in self.buttons]
        changed = names != [button.caption for button in self.buttons.values()]
        most = max((view.seats[seat].sheet.total for seat in self.buttons), default=0)
        for digit, (seat, button) in enumerate(self.buttons.items(), 1):
            state = view.seats[seat]
            may_take = state.obstacle is None
            if seat == holder:
                status = tr("is typing")
            elif state.phone and view.step.takes_answers:
                status = _phone_status(state, state.phone)
            elif state.given:
                status = tr("has a word")
            elif may_take and state.draft:
                status = tr("word to finish")
            elif may_take:
                status = tr("enter my word")
            elif seat in game.waiting and view.step.takes_answers:
                status = tr("thinking")
            else:
                status = points_text(state.sheet.total)
            button.shows_total = status == points_text(state.sheet.total)
            if button.leads != (leads := 0 < state.sheet.total == most):
                button.leads = leads
                button.update()
            at_keys = not (state.phone and state.phone.awake)
            keyed = may_take and at_keys and digits_pick_seats and len(game.people) > 1
            button.show_status(
                game.players[seat].name,
                status,
                str(digit) * keyed,
                bool(state.given) and seat != holder,
            )
            button.setChecked(seat == holder and len(self.buttons) > 1)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if may_take else Qt.FocusPolicy.NoFocus)
            pointer = Qt.CursorShape.PointingHandCursor if may_take else Qt.CursorShape.ArrowCursor
            button.setCursor(pointer)
        if changed:
            self._arrange()

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        count, box = max(1, len(self.buttons)), QRectF(self.rect())
        if in_column := box.height() > box.width():
            rows = count
            box = inset(box, 0, max(0, box.height() - rows * px(_TALLEST)) / 2)
        else:
            roomy = self.height() > px(100) and count <= _PER_ROW
            rows = -(-count // (_PER_ROW - 2 * roomy))
        columns = -(-count // rows)
        tall = box.height() / rows >= px(_TALL)
        # A resize can come before the refresh, when the game has already lost one of these seats.
        names = (button.caption for button in self.buttons.values())
        largest = min(26, box.height() / rows / theme.unit * 0.36) if tall else 15
        room = box.width() / columns - px(22 if tall else 36)
        size = list_size(names, room, largest, 11, Weight.BOLD)
        for index, button in enumerate(self.buttons.values()):
            row, column = divmod(index, columns)
            place = band(box, row / rows, (row + 1) / rows)
            button.name_size, button.in_column = size, in_column
            button.setGeometry(strip(place, column / columns, (column + 1) / columns).toRect())
        self.update()
