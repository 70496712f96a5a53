"""A burst of the four shapes, for the upper bonus and for the winner."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.dice import Colour
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.look.colours import GOLD
from juste_mot_qt.ui.look.drawing import fill_round, inset
from juste_mot_qt.ui.look.motion import popped, scaled, share
from juste_mot_qt.ui.look.text import draw_text
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.look.tiles import shape
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.runtime.ticker import Tween

_SECONDS = 1.8
_PIECES = 48
_INKS = ("#ff6a4d", "#5aa0ff", "#3ed48a", GOLD)


class Confetti(Picture):
    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self._services = services
        self._origin, self._reach, self._label = QPointF(), 0.0, ""
        self._dirty = QRect()
        chance = Chance(_PIECES)
        self._pieces = [
            (pi * (0.95 + 1.1 * chance.fraction()), 0.3 + 0.7 * chance.fraction())
            for _ in range(_PIECES)
        ]
        self._tween = Tween(services.ticker, "confetti", self)
        self._tween.moved.connect(self._advance)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def burst(self, origin: QPointF, reach: float, label: str = "") -> None:
        """``reach`` is in units. The label, if any, pops up in the middle."""
        self._origin, self._reach, self._label = origin, reach, label
        self._tween.start(self._services.motion(_SECONDS))

    def _points(self) -> list[QPointF]:
        time, reach = self._tween.progress, px(self._reach)
        flown, fallen = 1 - (1 - time) ** 4, 0.9 * time**2
        return [
            self._origin
            + QPointF(cos(angle) * speed * flown, sin(angle) * speed * flown + fallen) * reach
            for angle, speed in self._pieces
        ]

    def _advance(self) -> None:
        reached = QPolygonF([self._origin, *self._points()]).boundingRect()
        dirty = inset(reached, -px(48)).toAlignedRect()
        self.update(dirty.united(self._dirty))
        self._dirty = dirty

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        if self._tween.progress < 1:
            super().paintEvent(event)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        time, colours = self._tween.progress, list(Colour)
        painter.setOpacity(1 - share(time, 0.7, 0.3))
        for index, point in enumerate(self._points()):
            kind = index % len(colours)
            place = QTransform.fromTranslate(point.x(), point.y()).rotate(index * 47 + time * 420)
            place.scale(px(6), px(6) * cos(index + time * 12))
            painter.fillPath(place.map(shape(colours[kind])), QColor(_INKS[kind]))
        if self._label:
            badge = QRectF(0, 0, px(76), px(44))
            badge.moveCenter(self._origin)
            badge = scaled(badge, max(0.5, popped(share(time, 0, 0.2))))
            fill_round(painter, badge, 22, theme.look.felt.primary)
            size = round(badge.height() / theme.unit * 0.66)
            draw_text(painter, badge, self._label, size, theme.look.felt.on_primary, Weight.BLACK)
