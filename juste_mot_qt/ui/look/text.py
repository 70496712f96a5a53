"""Fits a text to a box. Labels, buttons, lists and pictures all do it this one way."""

import re
from bisect import bisect
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from juste_mot_qt.ui.look.theme import Weight, pixel_font, text_px

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight
# A text shrinks to this share of its size, and never under so many units, before it is cut short.
_SMALLEST_SHARE, _SMALLEST_UNITS = 0.7, 10
# A first line needs a little less height than the pitch of the lines after it.
_FIRST_LINE = 1.1
_WRAPPED = Qt.TextFlag.TextWordWrap.value
_HEBREW_OR_ARABIC = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_RIGHT_TO_LEFT = re.compile(rf"{_HEBREW_OR_ARABIC}+(?:[ -]{_HEBREW_OR_ARABIC}+)*")


# The box of a widget that has not been given its place yet.
UNBOUNDED = QRect(0, 0, 1 << 20, 1 << 20)


class Fitted(NamedTuple):
    """A text as it fits a box, with the font that it takes there."""

    text: str
    font: QFont


@lru_cache(maxsize=2048)
def isolated(text: str) -> str:
    """The text, in which a name that reads from right to left cannot turn the line round."""
    # A text editor takes a line's direction from its first letter, even one that is isolated.
    return _RIGHT_TO_LEFT.sub("\u200e\u2067\\g<0>\u2069", text)


def text_width(text: str, size: float, weight: Weight = Weight.REGULAR) -> int:
    return QFontMetrics(pixel_font(text_px(size), weight)).horizontalAdvance(text)


def line_height(size: float) -> int:
    """The pixels that a line of that many units takes, with the air around it."""
    return QFontMetrics(pixel_font(text_px(size))).lineSpacing()


def fit(text: str, box: QRect, size: float, weight: Weight, lines: int = 1) -> Fitted:
    """The text on up to so many lines: wrapped, then shrunk as far as the floor, then cut short."""
    largest = text_px(size)
    smallest = min(largest, text_px(max(_SMALLEST_UNITS, size * _SMALLEST_SHARE)))
    sizes = range(largest, smallest - 1, -1)
    return _fit(isolated(text), box.width(), box.height(), sizes, weight, lines)


@lru_cache(maxsize=2048)
def _fit(text: str, width: int, height: int, sizes: range, weight: Weight, lines: int) -> Fitted:
    def fits(shown: str, pixels: int) -> bool:
        metrics = QFontMetrics(pixel_font(pixels, weight))
        taken = metrics.boundingRect(QRect(0, 0, width, 0), _WRAPPED, shown)
        count = round(taken.height() / metrics.lineSpacing())
        tall = (count - 1) * metrics.lineSpacing() + pixels * _FIRST_LINE
        return taken.width() <= width and (count <= 1 or (count <= lines and tall <= height))

    sizes = sizes[max(0, min(len(sizes) - 1, sizes[0] - int(height / _FIRST_LINE))) :]
    if pixels := next((each for each in sizes if fits(text, each)), 0):
        return Fitted(text, pixel_font(pixels, weight))
    kept = bisect(range(1, len(text)), False, key=lambda end: not fits(_cut(text, end), sizes[-1]))
    return Fitted(_cut(text, kept), pixel_font(sizes[-1], weight))


def _cut(text: str, end: int) -> str:
    return text[:end].rstrip(" ,;:.") + "…"


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    ink: str | QColor,
    weight: Weight = Weight.REGULAR,
    align: Qt.AlignmentFlag = CENTRE,
    lines: int = 1,
    struck: bool = False,
) -> float:
    """Plain text of ``size`` units, fitted to the box and half-way down it. Gives its width."""
    if not text:
        return 0
    whole = box.toRect()
    shown, font = fit(text, whole, size, weight, lines)
    if struck:
        font = QFont(font)
        font.setStrikeOut(True)
    painter.setFont(font)
    painter.setPen(QColor(ink))
    flags = (align | Qt.AlignmentFlag.AlignVCenter).value | Qt.TextFlag.TextDontClip.value
    return painter.drawText(whole, flags | _WRAPPED, shown).width()
