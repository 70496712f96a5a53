"""The players along the foot of the table: who has declared, and how to take the keyboard."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import plain_tip
from juste_mot_qt.ui.look.drawing import LEFT, RIGHT, band, draw_text, inset, strip
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.runtime.stage import Stage
from juste_mot_qt.wording import points_text

_PER_ROW = 4


class SeatButton(Button):
    """``badge`` is what is left of ``status`` when there are two rows of seats."""

    def __init__(self, name: str, parent: QWidget) -> None:
        super().__init__(name, parent=parent)
        self.status, self.badge, self.declared = "", "", False
        self.setCheckable(True)
        self.setToolTip(plain_tip(name))

    @qt_override
    def nextCheckState(self) -> None:
        """Only the controller says who has the keyboard."""

    def show_status(self, status: str, badge: str, declared: bool) -> None:
        if (status, badge, declared) != (self.status, self.badge, self.declared):
            self.status, self.badge, self.declared = status, badge, declared
            self.setAccessibleName(f"{self.caption}, {status}")
            self.update()

    def draw_face(self, painter: QPainter, box: QRectF, ink: str) -> None:
        felt = theme.look.felt
        soft = ink if self.isChecked() else felt.accent if self.declared else felt.soft
        tall = box.height() > px(40)
        box = inset(box, px(10 if tall else 6), 0)
        name = band(box, 0.08, 0.58) if tall else box.adjusted(0, 0, -px(20), 0)
        status = band(box, 0.55, 0.9) if tall else box.adjusted(box.width() - px(20), 0, 0, 0)
        draw_text(painter, name, self.caption, 18 if tall else 14, ink, Weight.BOLD, LEFT, 2)
        if self.declared:
            mark = QRectF(status.left() + px(5) * (not tall), status.top(), px(14), status.height())
            draw_icon(painter, mark, "tick", soft)
            status.setLeft(mark.right() + px(4))
        if tall:
            draw_text(painter, status, self.status, 14, soft, align=LEFT)
        elif not self.declared:
            draw_text(painter, status, self.badge, 12, soft, Weight.MEDIUM, RIGHT)


class Seats(QWidget):
    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self.buttons = [SeatButton(player.name, self) for player in controller.setup.players]
        for seat, button in enumerate(self.buttons):
            button.clicked.connect(partial(self._clicked, seat))

    def _clicked(self, seat: int) -> None:
        self._controller.hand_keyboard(seat)

    def refresh(self) -> None:
        controller = self._controller
        game = controller.game
        searching = controller.stage is Stage.SEARCH and not controller.paused
        for seat, button in enumerate(self.buttons):
            total, key = controller.sheet(seat).total, f"F{seat + 1}"
            may_take = searching and seat in game.waiting and seat in game.setup.people
            declared = game.pending(seat) is not None
            if declared:
                status, badge = tr("word entered"), ""
            elif seat == controller.holder:
                status, badge = tr("has the keyboard"), "…"
            elif may_take:
                status, badge = tr("{key} · enter my word").format(key=key), key
            elif seat in game.waiting and not controller.show:
                status, badge = tr("waiting") if seat in game.setup.people else tr("thinking"), ""
            else:
                status, badge = points_text(total), str(total)
            button.show_status(status, badge, declared)
            button.setChecked(seat == controller.holder and len(self.buttons) > 1)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if may_take else Qt.FocusPolicy.NoFocus)
            pointer = Qt.CursorShape.PointingHandCursor if may_take else Qt.CursorShape.ArrowCursor
            button.setCursor(pointer)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        rows = 1 + (len(self.buttons) > _PER_ROW)
        columns = -(-len(self.buttons) // rows)
        for seat, button in enumerate(self.buttons):
            row, column = divmod(seat, columns)
            place = band(QRectF(self.rect()), row / rows, (row + 1) / rows)
            button.setGeometry(strip(place, column / columns, (column + 1) / columns).toRect())
