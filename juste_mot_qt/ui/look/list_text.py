"""Text for the rows of a list, which keeps its size and its shape: it wraps, or is cut short."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QTextLayout

from juste_mot_qt.ui.look.drawing import LEFT, Fitted
from juste_mot_qt.ui.look.theme import Weight, font, pixel_font, text_px

_LINE_PITCH = 1.25


def line_height(size: float) -> int:
    """The pixels that a line of that many units takes, with the air around it."""
    return round(text_px(size) * _LINE_PITCH)


@lru_cache(maxsize=1024)
def wrap(text: str, width: int, pixels: int, weight: Weight, most: int) -> Fitted:
    """The text on up to ``most`` lines, of which the last takes all that is left."""
    chosen = pixel_font(pixels, weight)
    metrics, layout = QFontMetricsF(chosen), QTextLayout(text, chosen)
    starts: list[int] = []
    layout.beginLayout()
    while len(starts) < most and (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        starts.append(line.textStart())
    layout.endLayout()
    ends = [*starts[1:], None]
    whole = tuple(text[start:end].strip() for start, end in zip(starts, ends, strict=True))
    shown = tuple(metrics.elidedText(each, Qt.TextElideMode.ElideRight, width) for each in whole)
    widths = tuple(map(metrics.horizontalAdvance, shown))
    return Fitted(chosen, shown, 1.0, shown != whole, widths, metrics.capHeight())


def draw_listed(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    ink: str,
    weight: Weight = Weight.REGULAR,
    align: Qt.AlignmentFlag = LEFT,
    lines: int = 1,
) -> float:
    """Plain text of exactly ``size`` units, centred on its capitals; gives its width."""
    if not text:
        return 0
    fitted = wrap(text, int(box.width()), text_px(size), weight, lines)
    painter.setFont(fitted.font)
    painter.setPen(QColor(ink))
    for left, baseline, _, line in fitted.placed(box, align):
        painter.drawText(round(left), round(baseline), line)
    return max(fitted.widths)


def draw_cut(
    painter: QPainter, box: QRectF, text: str, size: float, ink: str, weight: Weight
) -> None:
    """A line that is meant to be cut short, because a tip or the detail has the whole of it."""
    metrics = QFontMetricsF(font(size, weight))
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width() - 2)
    draw_listed(painter, box, shown, size, ink, weight)
