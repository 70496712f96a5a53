"""Text for the rows of a list, which keeps its size and its shape: it wraps, or is cut short."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout

from juste_mot_qt.ui.look.text import LEFT, draw_text
from juste_mot_qt.ui.look.theme import Weight, font, pixel_font, text_px, theme

_LINE_PITCH = 1.25
_MEASURED = 100


@lru_cache(maxsize=512)
def _ems(text: str, weight: Weight) -> float:
    return QFontMetricsF(pixel_font(_MEASURED, weight)).horizontalAdvance(text) / _MEASURED


def widest(texts: Iterable[str], size: float, weight: Weight = Weight.REGULAR) -> float:
    """The width in units of the longest of these texts."""
    return size * max((_ems(text, weight) for text in texts), default=0)


def name_pieces(names: Iterable[str]) -> list[str]:
    """The parts of names that no line can break."""
    return [piece for name in names for piece in re.findall(r"[^ -]+-?", name)]


def list_size(
    texts: Iterable[str], width: float, size: float, least: float, weight: Weight = Weight.REGULAR
) -> float:
    """One size for a whole list: the largest from ``least`` to ``size`` at which every row fits."""
    ems = widest(texts, 1, weight)
    # A size is rounded to a whole pixel, perhaps upwards.
    return min(size, max(least, int((int((width - 1) / ems) + 0.49) / theme.unit))) if ems else size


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


LEADING = 1.25


def _lines_held(box: QRectF, size: float) -> int:
    return max(1, int(box.height() / (text_px(size) * LEADING)))


def draw_listed(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    ink: str | QColor,
    weight: Weight = Weight.REGULAR,
    align: Qt.AlignmentFlag = LEFT,
    lines: int = 1,
) -> float:
    """Plain text of exactly ``size`` units, centred on its capitals; gives its width.

    It takes up to ``lines`` lines, as far as the box holds them.
    """
    return draw_text(painter, box, text, size, ink, weight, align, lines)


def cut_to(text: str, width: float, size: float, weight: Weight = Weight.REGULAR) -> str:
    """A line that may be cut short, because a tip or a detail has the whole of it."""
    metrics = QFontMetricsF(font(size, weight))
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, width - 2)


def fits(text: str, box: QRectF, size: float) -> bool:
    return lines_needed(text, box.width(), size) <= _lines_held(box, size)


def cut_to_box(text: str, box: QRectF, size: float) -> str:
    """As ``cut_to``, for a text that wraps. It ends on a whole word."""
    shown = text
    while " " in text and not fits(shown, box, size):
        text = text.rpartition(" ")[0]
        shown = text.rstrip(" ,;:.") + "…"
    return shown


def draw_cut(
    painter: QPainter, box: QRectF, text: str, size: float, ink: str, weight: Weight
) -> None:
    draw_listed(painter, box, cut_to(text, box.width(), size, weight), size, ink, weight)
