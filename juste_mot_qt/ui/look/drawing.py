"""Text that shrinks to fit its box, and the rounded shapes that screens are made of."""

import re
from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPaintDevice, QPainter, QPen, QRegion

from juste_mot_qt.ui.look.theme import Weight, faded, pixel_font, px, text_px, theme

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight
_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
LEADING = 1.12
_ALIGNMENTS = {LEFT: 0.0, CENTRE: 0.5, RIGHT: 1.0}
_NARROWEST = 0.78
_SMALLEST = 0.62
_SMALLEST_UNITS = 9.5
_LARGE_LINES = 5
_PIECES = re.compile(r"[^ -]*[ -]+|[^ -]+")


class Fitted(NamedTuple):
    """A text fitted to a box: the font, the lines and the narrowing that make it fit."""

    font: QFont
    lines: tuple[str, ...]
    narrowing: float
    elided: bool
    widths: tuple[float, ...]
    capitals: float

    def placed(
        self, box: QRectF, align: Qt.AlignmentFlag
    ) -> Iterator[tuple[float, float, float, str]]:
        """Each line's left, baseline, width and text, centred in the box on the capitals."""
        step = self.font.pixelSize() * LEADING
        baseline = box.center().y() + (self.capitals - step * (len(self.lines) - 1)) / 2
        for index, (line, width) in enumerate(zip(self.lines, self.widths, strict=True)):
            left = box.left() + (box.width() - width) * _ALIGNMENTS[align]
            yield left, baseline + index * step, width, line


def _fitted(font: QFont, lines: tuple[str, ...], narrowing: float, elided: bool) -> Fitted:
    metrics = QFontMetricsF(font)
    widths = tuple(metrics.horizontalAdvance(line) * narrowing for line in lines)
    return Fitted(font, lines, narrowing, elided, widths, metrics.capHeight())


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHints(_SMOOTH)
    return painter


def text_width(text: str, size: float, weight: Weight = Weight.REGULAR) -> float:
    return QFontMetricsF(pixel_font(text_px(size), weight)).horizontalAdvance(text)


def _wrapped(pieces: list[str], metrics: QFontMetricsF, width: float, most: int) -> tuple[str, ...]:
    lines = [""]
    for piece in pieces:
        too_long = metrics.horizontalAdvance((lines[-1] + piece).rstrip()) > width
        if too_long and lines[-1] and len(lines) < most:
            lines.append("")
        lines[-1] += piece
    return tuple(line.strip() for line in lines)


def _split(piece: str, metrics: QFontMetricsF, width: float) -> list[str]:
    """A word that is wider than a line, in even parts joined by hyphens."""
    word = piece.rstrip()
    parts = ceil(metrics.horizontalAdvance(word) / max(1.0, width))
    if parts < 2:
        return [piece]
    length = ceil(len(word) / parts)
    starts = range(0, len(word), length)
    return [piece[start : start + length] + "-" for start in starts[:-1]] + [piece[starts[-1] :]]


@lru_cache(maxsize=1024)
def fit(text: str, width: int, height: int, sizes: range, weight: Weight, most: int) -> Fitted:
    """The text on up to ``most`` lines: shrunk, then narrowed, then hyphenated, then cut short."""
    attempts = [(pixels, 1.0, False) for pixels in sizes]
    attempts += [(sizes[-1], _NARROWEST, False), (sizes[-1], _NARROWEST, True)]
    for pixels, narrowing, hyphenate in attempts:
        chosen = pixel_font(pixels, weight)
        metrics, room = QFontMetricsF(chosen), width / narrowing
        allowed = min(most, int(height / (pixels * LEADING)))
        pieces = _PIECES.findall(text)
        if hyphenate and allowed > 1:
            pieces = [part for piece in pieces for part in _split(piece, metrics, room)]
        lines = _wrapped(pieces, metrics, room, allowed)
        widest = max(map(metrics.horizontalAdvance, lines))
        if widest <= room:
            return _fitted(chosen, lines, min(1.0, width / (widest or 1)), False)
    lines = _wrapped(_PIECES.findall(text), metrics, width, allowed)
    cut = (metrics.elidedText(line, Qt.TextElideMode.ElideRight, width) for line in lines)
    return _fitted(chosen, tuple(cut), 1.0, True)


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    ink: str | QColor,
    weight: Weight = Weight.REGULAR,
    align: Qt.AlignmentFlag = CENTRE,
    lines: int = 1,
) -> float:
    """Plain text of ``size`` units or as near as fits, centred on its capitals; gives its width.

    It never goes under the floor. Where there is one, it takes the lines that the box has room for.
    """
    if not text:
        return 0
    largest = max(1, text_px(size))
    smallest = min(largest, max(text_px(_SMALLEST_UNITS), round(largest * _SMALLEST)))
    sizes = range(largest, smallest - 1, -1)
    most = max(lines, _LARGE_LINES) if theme.distant else lines
    fitted = fit(text, int(box.width()), int(box.height()), sizes, weight, most)
    painter.setFont(fitted.font)
    painter.setPen(QColor(ink))
    if fitted.narrowing < 1:
        painter.save()
        painter.scale(fitted.narrowing, 1)
    for left, baseline, _, line in fitted.placed(box, align):
        painter.drawText(round(left / fitted.narrowing), round(baseline), line)
    if fitted.narrowing < 1:
        painter.restore()
    return max(fitted.widths)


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
