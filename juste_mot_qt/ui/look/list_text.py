"""Text for the rows of a list, which keeps its size and its shape: it wraps, or is cut short."""

from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout

from juste_mot_qt.ui.look.drawing import LEFT, Fitted
from juste_mot_qt.ui.look.theme import Weight, font, pixel_font, text_px

_LINE_PITCH = 1.25


def line_height(size: float) -> int:
    """The pixels that a line of that many units takes, with the air around it."""
    return round(text_px(size) * _LINE_PITCH)


def _lines(text: str, width: float, chosen: QFont) -> list[str]:
    """The text broken to a width; each line keeps the space that ends it."""
    layout = QTextLayout(text, chosen)
    starts: list[int] = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        starts.append(line.textStart())
    layout.endLayout()
    return [text[start:end] for start, end in pairwise([*starts, len(text)])]


def lines_needed(text: str, width: float, size: float) -> int:
    return len(_lines(text, int(width), font(size)))


@lru_cache(maxsize=1024)
def wrap(text: str, width: int, pixels: int, weight: Weight, most: int) -> Fitted:
    """The text on up to ``most`` lines, of which the last takes all that is left."""
    chosen = pixel_font(pixels, weight)
    metrics, lines = QFontMetricsF(chosen), _lines(text, width, chosen)
    last = min(most, len(lines)) - 1
    whole = tuple(each.strip() for each in (*lines[:last], "".join(lines[last:])))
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
