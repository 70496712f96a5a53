"""Paints a rounded die in perspective: spheres at the corners, cylinders on the edges, six faces.

The camera looks straight down from a point to the right of the die and in front of it. So the
top face of a die at rest is a true square, while its sides show, foreshortened and faded.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, product
from math import atan2, cos, hypot, pi, sin, sqrt

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPolygonF,
    QTransform,
)

from juste_mot_qt.rules.dice import FACES, Die, Face, Throw
from juste_mot_qt.ui.dice.geometry import CORE, ROUNDING, Pose, Vector, along, cross, dot, mix, unit
from juste_mot_qt.ui.look.colours import Look
from juste_mot_qt.ui.look.theme import faded, theme
from juste_mot_qt.ui.look.tiles import SIDE, Art, tile_art, value_of

# From the top of a die at rest to the camera, in edges.
_CAMERA: Vector = (1.35, 2.35, 9.0)
_LIGHT = unit((-0.38, -0.5, 0.78))
_SHADE = QColor("#857a64")
_GAP = 4
_FACE_SIDE = 2 * SIDE + _GAP
_FACE_SQUARE = QPolygonF(QRectF(0, 0, _FACE_SIDE, _FACE_SIDE)).first(4)
_QUARTERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_SPHERE_PIXELS = 24
_SHADOW_PIXELS = 96


@dataclass(frozen=True, slots=True)
class Showing:
    """What a die shows. ``values`` marks the top face's tiles; ``lit`` are places on it."""

    die: Die
    top: int
    hidden: bool = False
    values: Throw | None = None
    lit: tuple[int, ...] = ()


def _blend(first: QColor, second: QColor, share: float) -> QColor:
    return QColor(
        round(first.red() + (second.red() - first.red()) * share),
        round(first.green() + (second.green() - first.green()) * share),
        round(first.blue() + (second.blue() - first.blue()) * share),
    )


@cache
def _ramp(ivory: str) -> list[QColor]:
    """The body's colour, from facing away from the light to facing it."""
    body, top = QColor(ivory), _LIGHT[2]
    lights = (step / 64 - 1 for step in range(129))
    return [
        _blend(_SHADE, body, ((light + 1) / (top + 1)) ** 0.72)
        if light < top
        else _blend(body, QColor("white"), (light - top) / (1 - top))
        for light in lights
    ]


def _shade(normal: Vector) -> QColor:
    return _ramp(theme.look.ivory)[round((dot(normal, _LIGHT) + 1) * 64)]


@cache
def _sphere(_look: Look) -> QImage:
    """A lit sphere as the camera sees it; every corner is a piece of this."""
    towards = unit(_CAMERA)
    right = unit(cross((0, 1, 0), towards))
    axes = (right, cross(towards, right), towards)
    image = QImage(_SPHERE_PIXELS, _SPHERE_PIXELS, QImage.Format.Format_RGB32)
    radius = _SPHERE_PIXELS / 2 - 1
    for column, row in product(range(_SPHERE_PIXELS), repeat=2):
        x, y = (column - radius - 0.5) / radius, (row - radius - 0.5) / radius
        normal = unit(along(axes, (x, y, sqrt(max(0.0, 1 - x * x - y * y)))))
        image.setPixelColor(column, row, _shade(normal))
    return image


@cache
def _shadow() -> QImage:
    """A soft square, dark where the die touches, that fills two thirds of the image."""
    image = QImage(_SHADOW_PIXELS, _SHADOW_PIXELS, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for margin in range(1, 23):
            painter.setBrush(faded("#020a08", 0.004 + 0.00036 * margin**2))
            side, radius = _SHADOW_PIXELS - 2 * margin, 28 - margin
            painter.drawRoundedRect(QRectF(margin, margin, side, side), radius, radius)
    return image


@lru_cache(maxsize=128)
def _face_art(
    look: Look, face: Face, hidden: bool, values: Throw | None, lit: tuple[int, ...]
) -> Art:
    art = []
    for place, tile in enumerate(face):
        value = value_of(values, tile) if values and not hidden else None
        row, column = divmod(place, 2)
        for path, colour in tile_art(look, None if hidden else tile, value, place in lit):
            art.append((path.translated(column * (SIDE + _GAP), row * (SIDE + _GAP)), colour))
    return tuple(art)


class Cube:
    """One die in one pose."""

    def __init__(self, pose: Pose) -> None:
        self.pose = pose
        x, y, _ = pose.centre
        self._eye = mix((x, y, pose.edge), 1, _CAMERA, pose.edge)
        self._radius = ROUNDING * pose.edge

    def project(self, point: Vector) -> QPointF:
        x, y, _ = self._eye
        scale = self._scale(point)
        return QPointF(x + (point[0] - x) * scale, y + (point[1] - y) * scale)

    def _scale(self, point: Vector) -> float:
        return _CAMERA[2] * self.pose.edge / (self._eye[2] - point[2])

    def _core_point(self, direction: Vector) -> Vector:
        return mix(self.pose.centre, 1, direction, CORE * self.pose.edge)

    @property
    def _corners(self) -> list[Vector]:
        signs = product((-1, 1), repeat=3)
        return [self._core_point(along(self.pose.axes, (x, y, z))) for x, y, z in signs]

    @property
    def _shadow_box(self) -> QRectF:
        x, y, z = self.pose.centre
        edge = self.pose.edge
        lift = z - edge / 2
        centre = self.project((x + 0.03 * edge + 0.3 * lift, y + 0.05 * edge + 0.4 * lift, 0))
        half = 0.72 * edge + 0.08 * lift
        return QRectF(centre.x() - half, centre.y() - half, 2 * half, 2 * half)

    @property
    def bounds(self) -> QRectF:
        margin = self._radius * 1.5 + 2
        body = QPolygonF([self.project(corner) for corner in self._corners]).boundingRect()
        return body.adjusted(-margin, -margin, margin, margin).united(self._shadow_box)

    def tile_box(self, place: int) -> QRectF:
        """Where a tile of the top face is, for a die at rest."""
        row, column = divmod(place, 2)
        edge = self.pose.edge
        offset = ((column - 0.5) * CORE, (row - 0.5) * CORE, 0.5)
        centre = self.project(mix(self.pose.centre, 1, along(self.pose.axes, offset), edge))
        side = CORE * edge
        return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)

    def draw_shadow(self, painter: QPainter) -> None:
        opacity = painter.opacity()
        lift = self.pose.centre[2] / self.pose.edge - 0.5
        painter.setOpacity(opacity / (1 + 2.2 * lift))
        painter.drawImage(self._shadow_box, _shadow())
        painter.setOpacity(opacity)

    def draw(self, painter: QPainter, showing: Showing) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        self._draw_corners(painter)
        axes = self.pose.axes
        for first, second in combinations(range(3), 2):
            for one, other in _QUARTERS:
                self._draw_edge(
                    painter,
                    mix(axes[first], one, axes[first], 0),
                    mix(axes[second], other, axes[second], 0),
                    axes[3 - first - second],
                )
        for face in range(FACES):
            self._draw_face(painter, face, showing)

    def _draw_corners(self, painter: QPainter) -> None:
        brush = QBrush(_sphere(theme.look))
        for corner in sorted(self._corners, key=lambda corner: dot(corner, _CAMERA))[1:]:
            centre, radius = self.project(corner), self._radius * self._scale(corner) * 1.02
            scale = radius / (_SPHERE_PIXELS / 2 - 1)
            half = scale * _SPHERE_PIXELS / 2
            brush.setTransform(QTransform(scale, 0, 0, scale, centre.x() - half, centre.y() - half))
            painter.setBrush(brush)
            painter.drawEllipse(centre, radius, radius)

    def _draw_edge(self, painter: QPainter, first: Vector, second: Vector, length: Vector) -> None:
        """The quarter cylinder between two faces, as far as the camera sees it."""
        middle = self._core_point(mix(first, 1, second, 1))
        view = mix(self._eye, 1, middle, -1)
        facing = atan2(dot(view, second), dot(view, first))
        # It runs a little under each face, so that no seam shows between them.
        low, high = max(-0.2, facing - pi / 2), min(pi / 2 + 0.2, facing + pi / 2)
        if high - low < 0.22:
            return
        angles = [low + (high - low) * step / 4 for step in range(5)]
        normals = [mix(first, cos(angle), second, sin(angle)) for angle in angles]
        near, far = (
            [self.project(mix(end, 1, normal, self._radius)) for normal in normals]
            for end in (mix(middle, 1, length, sign * CORE * self.pose.edge) for sign in (1, -1))
        )
        run = far[2] - near[2]
        across = QPointF(-run.y(), run.x()) / (hypot(run.x(), run.y()) or 1)
        middles = [(one + other) / 2 for one, other in zip(near, far, strict=True)]
        offsets = [QPointF.dotProduct(point - middles[0], across) for point in middles]
        gradient = QLinearGradient(middles[0], middles[0] + across * (offsets[-1] or 1))
        for offset, normal in zip(offsets, normals, strict=True):
            gradient.setColorAt(min(1.0, max(0.0, offset / (offsets[-1] or 1))), _shade(normal))
        painter.setBrush(gradient)
        painter.drawPolygon(near + far[::-1])

    def _draw_face(self, painter: QPainter, face: int, showing: Showing) -> None:
        axes = self.pose.face_axes(face, showing.top)
        centre = mix(self.pose.centre, 1, axes[2], self.pose.edge / 2)
        facing = dot(axes[2], unit(mix(self._eye, 1, centre, -1)))
        if facing < 0.005:
            return
        reach = CORE * self.pose.edge
        corners = (mix(centre, 1, along(axes, (x, y, 0)), reach) for x, y in _QUARTERS)
        outline = QPolygonF([self.project(corner) for corner in corners])
        body = _shade(axes[2])
        painter.setBrush(body)
        painter.drawPolygon(outline)
        onto = QTransform()
        if facing < 0.04 or not QTransform.quadToQuad(_FACE_SQUARE, outline, onto):
            return
        on_top = face == showing.top
        art = _face_art(
            theme.look,
            showing.die[face],
            showing.hidden,
            showing.values if on_top else None,
            showing.lit if on_top else (),
        )
        strength = min(1.0, max(0.2, (facing - 0.1) * 1.3))
        before = painter.transform()
        painter.setTransform(onto, True)
        for path, colour in art:
            painter.fillPath(path, _blend(body, colour, strength) if strength < 1 else colour)
        painter.setTransform(before)
