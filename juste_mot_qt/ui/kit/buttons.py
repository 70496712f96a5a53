"""The game's button. Its text is never markup, and it shrinks to fit."""

from collections.abc import Callable
from enum import Enum

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import plain_tip
from juste_mot_qt.ui.look.drawing import (
    LEFT,
    draw_plate,
    draw_text,
    fill_round,
    inset,
    outline_round,
    smooth_painter,
    text_width,
)
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.theme import Weight, px, surface_under, theme

GO_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_RADIUS = 10


class Kind(Enum):
    """How much a button stands out."""

    PRIMARY = "primary"
    PLAIN = "plain"
    QUIET = "quiet"


class Button(QPushButton):
    """A push button with a caption, an icon or both.

    With ``bare``, only the icon is drawn and the text becomes its tip. Sizes are in units.
    """

    def __init__(
        self,
        text: str = "",
        action: Callable[[], object] | None = None,
        kind: Kind = Kind.PLAIN,
        icon: str = "",
        *,
        bare: bool = False,
        size: float = 16,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self.kind, self.icon_name, self.bare, self.text_size = kind, icon, bare, size
        self.caption = ""
        self.set_caption(text)
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        # The Mac's style would lay the button out by its own bezel, which is not drawn.
        self.setAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        across = QSizePolicy.Policy.Fixed if bare else QSizePolicy.Policy.Preferred
        self.setSizePolicy(across, QSizePolicy.Policy.Fixed)
        if action:
            self.clicked.connect(lambda: action())

    def set_caption(self, text: str, icon: str | None = None) -> None:
        if icon is not None and icon != self.icon_name:
            self.icon_name = icon
            self.update()
        if text != self.caption:
            self.caption = text
            self.setText(text.replace("&", "&&"))
            if self.bare:
                self.setToolTip(plain_tip(text))

    def set_kind(self, kind: Kind) -> None:
        if kind is not self.kind:
            self.kind = kind
            self.update()

    @qt_override
    def sizeHint(self) -> QSize:
        height = px(self.text_size * 1.5 + 18)
        if self.bare:
            return QSize(height, height)
        icon = px(self.text_size * 1.6) if self.icon_name else 0
        text = round(text_width(self.caption, self.text_size, Weight.BOLD))
        return QSize(text + icon + px(self.text_size * 2.2), height)

    @qt_override
    def minimumSizeHint(self) -> QSize:
        wish = self.sizeHint()
        share = 0.88 if theme.large else 0.72
        return wish if self.bare else QSize(round(wish.width() * share), wish.height())

    @qt_override
    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in GO_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        surface = surface_under(self)
        box = inset(QRectF(self.rect()), px(3))
        filled = self.kind is Kind.PRIMARY or self.isChecked()
        hover = self.underMouse() and self.isEnabled()
        with smooth_painter(self) as painter:
            if self.hasFocus():
                outline_round(painter, QRectF(self.rect()), _RADIUS + 3, surface.focus, 2)
            if not self.isEnabled():
                painter.setOpacity(0.45)
            if self.isDown():
                box.translate(0, theme.unit)
            if filled:
                fill = QColor(surface.primary).lighter(107 if hover else 100)
                fill_round(painter, box, _RADIUS, fill)
            elif hover or self.kind is Kind.PLAIN:
                draw_plate(painter, box, _RADIUS, surface.hover if hover else surface.raised)
            self.draw_face(painter, box, surface.on_primary if filled else surface.ink)

    def draw_face(self, painter: QPainter, box: QRectF, ink: str) -> None:
        side = px(self.text_size * 1.25)
        if self.bare:
            side = max(side, min(round(theme.floor * 1.4), round(box.height()) - px(2)))
            draw_icon(painter, inset(box, 0, (box.height() - side) / 2), self.icon_name, ink)
            return
        weight = Weight.BOLD if self.kind is Kind.PRIMARY else Weight.MEDIUM
        box = inset(box, px(2 if self.icon_name else 6), 0)
        if not self.icon_name:
            draw_text(painter, box, self.caption, self.text_size, ink, weight, lines=2)
            return
        lead = side * 1.3
        spare = box.width() - lead - text_width(self.caption, self.text_size, weight)
        box.setLeft(box.left() + max(0, spare / 2 - 1))
        draw_icon(painter, QRectF(box.left(), box.top(), side, box.height()), self.icon_name, ink)
        box.setLeft(box.left() + lead)
        draw_text(painter, box, self.caption, self.text_size, ink, weight, LEFT, lines=2)
