"""The hourglass: it turns over, its sand streams and heaps, and it reddens near the end."""

from functools import cache
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import QSizePolicy

from juste_mot_qt.language import tr
from juste_mot_qt.play.clocks import LAST_SECONDS, Clock
from juste_mot_qt.ui.kit.labels import Label, Picture, announce
from juste_mot_qt.ui.look.motion import eased
from juste_mot_qt.ui.look.pixmap_cache import PixmapCache
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import Weight, faded, theme
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.runtime.ticker import Tween

# The drawing is 120 wide and 200 tall, with the neck at the origin.
_WIDTH, _HEIGHT = 120, 200
_BULB = 84
_FULL = 62
_TURN_SECONDS = 0.55
_SAND = ("#ffdd85", "#f6c350", "#d99a2b")
_LAST_SAND = ("#ffa98c", "#ff7a55", "#d9492b")
_WOOD = ("#d39a5c", "#a96e37", "#74461f")


@cache
def _bulbs(half_width: float) -> QPainterPath:
    neck = half_width - 36
    quarter = QPainterPath(QPointF(neck, 0))
    quarter.cubicTo(neck, -18, half_width, -24, half_width, -58)
    quarter.quadTo(half_width, -74, half_width - 5, -_BULB)
    path = QPainterPath(quarter)
    for across, down in ((-1, 1), (-1, -1), (1, -1)):
        mirrored = QTransform.fromScale(across, down).map(quarter)
        path.connectPath(mirrored.toReversed() if across != down else mirrored)
    path.closeSubpath()
    return path


def _gradient(start: QPointF, end: QPointF, colours: tuple[str, ...]) -> QLinearGradient:
    gradient = QLinearGradient(start, end)
    gradient.setStops([(index / 2, QColor(colour)) for index, colour in enumerate(colours)])
    return gradient


def _draw_frame(painter: QPainter) -> None:
    painter.setBrush(faded("white", 0.09))
    painter.setPen(QPen(faded("white", 1 if theme.look.outlined else 0.6), 1.8))
    painter.drawPath(_bulbs(41))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(faded("white", 0.5), 3, c=Qt.PenCapStyle.RoundCap))
    for side in (1, -1):
        glint = QPainterPath(QPointF(-31 * side, -72 * side))
        glint.quadTo(-36 * side, -52 * side, -26 * side, -36 * side)
        painter.drawPath(glint)
    painter.setPen(Qt.PenStyle.NoPen)
    for x in (-53, 47):
        painter.setBrush(_gradient(QPointF(x, 0), QPointF(x + 6, 0), _WOOD))
        painter.drawRect(QRectF(x, -_BULB, 6, 2 * _BULB))
    for y in (-98, _BULB - 1):
        painter.setBrush(_gradient(QPointF(0, y), QPointF(0, y + 15), _WOOD))
        painter.drawRoundedRect(QRectF(-59, y, 118, 15), 6, 6)


def _draw_sand(painter: QPainter, left: float, urgent: bool, flowing_for: float | None) -> None:
    """``left`` is the share still above. ``flowing_for`` is in seconds, and moves the grains."""
    colours = _LAST_SAND if urgent else _SAND
    heaps = QPainterPath()
    if left > 0:
        # The bulb narrows to its neck, so the level falls faster as it empties.
        level, dip = -_FULL * left**0.5, 9 * min(1, 12 * (1 - left), 4 * left)
        heaps.moveTo(-45, level)
        heaps.cubicTo(-14, level, -8, level + dip, 0, level + dip)
        heaps.cubicTo(8, level + dip, 14, level, 45, level)
        heaps.lineTo(45, 1)
        heaps.lineTo(-45, 1)
        heaps.closeSubpath()
    peak = _BULB - 50 * (1 - left) ** 0.62
    if left < 1:
        heaps.moveTo(-45, peak + 24)
        heaps.lineTo(-6, peak + 2)
        heaps.quadTo(0, peak - 1.5, 6, peak + 2)
        heaps.lineTo(45, peak + 24)
        heaps.lineTo(45, _BULB + 30)
        heaps.lineTo(-45, _BULB + 30)
        heaps.closeSubpath()
    painter.fillPath(
        heaps.intersected(_bulbs(39)), _gradient(QPointF(-40, 0), QPointF(40, 0), colours)
    )
    if flowing_for is None:
        return
    painter.fillRect(QRectF(-0.8, 0, 1.6, peak + 1), faded(colours[1], 0.75))
    for grain in range(12):
        fallen = (flowing_for * 1.5 + grain / 12) % 1
        x = sin(grain * 2.4) * (0.6 + 2.2 * fallen)
        painter.fillRect(QRectF(x - 0.8, peak * fallen**1.6, 1.6, 2.4), QColor(colours[0]))


class Hourglass(Picture):
    """The picture of a clock."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self._services = services
        self._clock: Clock | None = None
        self._running = False
        self._pictures = PixmapCache(self)
        self._turn = Tween(services.ticker, "hourglass", self)
        self._turn.moved.connect(self.update)
        self.describe(tr("Hourglass"))

    def show_clock(self, clock: Clock | None, running: bool) -> None:
        if running and not self._running and clock and clock.left == clock.length:
            self._turn.start(self._services.motion(_TURN_SECONDS))
        if (clock, running) != (self._clock, self._running):
            self._clock, self._running = clock, running
            # Only the sand moves, and the frame round it is as large again.
            sand = QRectF(-40, -_FULL - 2, 80, _FULL + _BULB + 2)
            centre, scale = QRectF(self.rect()).center(), self._scale
            self.update(
                QTransform(scale, 0, 0, scale, centre.x(), centre.y()).mapRect(sand).toAlignedRect()
            )

    @property
    def _scale(self) -> float:
        return min(self.width() / _WIDTH, self.height() / _HEIGHT)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        clock, turn = self._clock, self._turn.progress
        scale = self._scale
        left = clock.left / clock.length if clock and clock.length else float(clock is not None)
        painter.save()
        painter.translate(box.center())
        if turn < 1:
            # It shrinks as it turns, so that lying down it still fits its place.
            scale *= 1 - 0.46 * sin(pi * eased(turn)) ** 0.5
            painter.rotate(180 * (eased(turn) - 1))
        painter.scale(scale, scale)
        flowing = clock and self._running and turn == 1
        moment = 0.0 if self._services.settings.reduced_motion or not clock else -clock.left
        _draw_sand(painter, left, bool(clock and clock.urgent), moment if flowing else None)
        if turn < 1:
            _draw_frame(painter)
        painter.restore()
        if turn == 1:

            def paint(still: QPainter) -> None:
                still.translate(box.center())
                still.scale(scale, scale)
                _draw_frame(still)

            self._pictures.draw(painter, 0, box.size(), box, paint)


class TimeLeft(Label):
    """The time in figures. It is read out when the last seconds begin."""

    def __init__(self, size: float) -> None:
        super().__init__(size, Weight.BOLD, align=CENTRE)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def show_clock(self, clock: Clock | None) -> None:
        timed = clock is not None and clock.length > 0
        seconds = clock.seconds if clock else 0
        text = f"{seconds // 60}:{seconds % 60:02}" if timed else "∞" if clock else ""
        if text != self.said:
            self.say(text, "accent" if clock and clock.urgent else "ink")
            spoken = tr("%n second(s) left", "", seconds) if timed else tr("No time limit")
            self.setAccessibleDescription(spoken)
            if timed and seconds == LAST_SECONDS and self.isVisible():
                announce(self, spoken)
