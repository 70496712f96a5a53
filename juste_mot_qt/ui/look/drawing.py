"""The rounded shapes that screens are made of."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPaintDevice, QPainter, QPen, QRegion

from juste_mot_qt.ui.look.theme import faded, px, theme

_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHints(_SMOOTH)
    return painter


def fill_round(painter: QPainter, box: QRectF, radius: float, fill: str | QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    corner = min(radius * theme.unit, box.height() / 2, box.width() / 2)
    painter.drawRoundedRect(box, corner, corner)


def outline_round(
    painter: QPainter, box: QRectF, radius: float, ink: str | QColor, width: float = 1
) -> None:
    """A border just inside the box."""
    pixels = max(1, px(width))
    painter.setPen(QPen(QColor(ink), pixels))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    corner = min(radius * theme.unit, box.height() / 2) - pixels / 2
    painter.drawRoundedRect(inset(box, pixels / 2), corner, corner)


def draw_plate(painter: QPainter, box: QRectF, radius: float, fill: str | QColor) -> None:
    """A tinted area, which the high-contrast look borders."""
    fill_round(painter, box, radius, fill)
    if theme.look.outlined:
        outline_round(painter, box, radius, theme.look.paper.line)


def draw_paper(painter: QPainter, widget: QRect, exposed: QRect) -> None:
    """A card and its shadow, which together fill a widget."""
    box = inset(QRectF(widget), px(4))
    inside = inset(box, px(5)).toRect()
    painter.fillRect(exposed & inside, QColor(theme.look.paper.ground))
    if inside.contains(exposed):
        return
    # Only the rim is blended: four coats over the whole card would take milliseconds.
    painter.save()
    painter.setClipRegion(QRegion(exposed) - inside)
    for spread in (3, 2, 1):
        shadow = inset(box, -px(spread)).translated(0, px(1))
        fill_round(painter, shadow, 14 + spread, faded("black", 0.08))
    draw_plate(painter, box, 14, theme.look.paper.ground)
    painter.restore()


def inset(box: QRectF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return box.adjusted(across, down, -across, -down)


def band(box: QRectF, start: float, end: float) -> QRectF:
    """The slice of the box between two fractions of its height."""
    return QRectF(
        box.left(), box.top() + box.height() * start, box.width(), box.height() * (end - start)
    )


def strip(box: QRectF, start: float, end: float) -> QRectF:
    """The slice of the box between two fractions of its width."""
    return QRectF(
        box.left() + box.width() * start, box.top(), box.width() * (end - start), box.height()
    )
