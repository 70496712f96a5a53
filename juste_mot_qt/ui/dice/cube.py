"""Paints a rounded die in perspective: spheres at the corners, cylinders on the edges, six faces.

The camera looks straight down from a point to the right of the die and in front of it. So the
top face of a die at rest is a true square, while its sides show, foreshortened and faded.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import combinations, product
from math import atan2, cos, hypot, pi, sin
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPolygonF,
    QTransform,
)

from juste_mot_qt.rules.dice import FACES, TILES_PER_FACE, Die, Face, Throw
from juste_mot_qt.ui.dice.geometry import (
    CORE,
    ROUNDING,
    Axes,
    Pose,
    Vector,
    along,
    dot,
    mix,
    signed,
    unit,
)
from juste_mot_qt.ui.dice.lighting import CAMERA, SPHERE_PIXELS, blend, shade, shadow, sphere
from juste_mot_qt.ui.look.colours import Look
from juste_mot_qt.ui.look.drawing import inset
from juste_mot_qt.ui.look.theme import theme
from juste_mot_qt.ui.look.tiles import SIDE, Art, tile_art, value_mark, value_of

_SMOOTHING = QPainter.RenderHint.Antialiasing
_GAP = 4
_SLIVER_PIXELS = 2
_FACE_SIDE = 2 * SIDE + _GAP
_FACE_SQUARE = QPolygonF(QRectF(0, 0, _FACE_SIDE, _FACE_SIDE)).first(4)
_QUARTERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_SIGNS: list[Vector] = list(product((-1, 1), (-1, 1), (-1, 1)))
_ACROSS = ((1, 2), (0, 2), (0, 1))
# Each edge: the axis that it runs along, and the corners at its ends.
_EDGES = [
    (axis, one, other)
    for one, other in combinations(_SIGNS, 2)
    for axis, across in enumerate(_ACROSS)
    if all(one[each] == other[each] for each in across)
]


@dataclass(frozen=True, slots=True)
class Showing:
    """A die's faces, and which of them is on top."""

    die: Die
    top: int
    hidden: bool = False


def _tile_corner(place: int) -> QPointF:
    row, column = divmod(place, 2)
    return QPointF(column, row) * (SIDE + _GAP)


@lru_cache(maxsize=32)
def _face_art(look: Look, face: Face | None) -> Art:
    """The four tiles, with all that is of one colour in one path. No face is a hidden one."""
    paths: dict[tuple[int, int], QPainterPath] = {}
    for place, tile in enumerate(face or [None] * TILES_PER_FACE):
        art = tile_art(look, tile, None, False)
        for layer, (path, colour) in enumerate(art):
            merged = paths.setdefault((layer, colour.rgb()), QPainterPath())
            merged.setFillRule(Qt.FillRule.WindingFill)
            merged.addPath(path.translated(_tile_corner(place)))
    return tuple((paths[key], QColor(key[1])) for key in sorted(paths))


class Finish(IntEnum):
    """The quality in which a die is painted, that is, which outlines are smoothed.

    Smoothing is most of what a die costs to paint.
    """

    ROUGH = 0
    BOLD_ONLY = 1
    FINE = 2


class _Corner(NamedTuple):
    """The centre of a corner's sphere on screen, its radius, and how height shifts a point."""

    x: float
    y: float
    radius: float
    shift_x: float
    shift_y: float
    depth: float


class Cube:
    """One die in one pose."""

    def __init__(self, pose: Pose, finish: Finish = Finish.FINE) -> None:
        self.pose, self._finish = pose, finish
        self._smoothing: bool | None = None
        x, y, _ = pose.centre
        self._eye = mix((x, y, pose.edge), 1, CAMERA, pose.edge)
        self._corners = {signs: self._corner(signs) for signs in _SIGNS}

    def project(self, point: Vector) -> QPointF:
        x, y, z = self._eye
        scale = CAMERA[2] * self.pose.edge / (z - point[2])
        return QPointF(x + (point[0] - x) * scale, y + (point[1] - y) * scale)

    def _corner(self, signs: Vector) -> _Corner:
        edge, (eye_x, eye_y, eye_z) = self.pose.edge, self._eye
        point = mix(self.pose.centre, 1, along(self.pose.axes, signs), CORE * edge)
        distance, focus = eye_z - point[2], CAMERA[2] * edge
        shift_x, shift_y = (point[0] - eye_x) / distance, (point[1] - eye_y) / distance
        x, y = eye_x + shift_x * focus, eye_y + shift_y * focus
        return _Corner(
            x, y, ROUNDING * edge * focus / distance, shift_x, shift_y, dot(point, CAMERA)
        )

    @cached_property
    def _shadow_box(self) -> QRectF:
        x, y, z = self.pose.centre
        edge = self.pose.edge
        lift = z - edge / 2
        centre = self.project((x + 0.03 * edge + 0.3 * lift, y + 0.05 * edge + 0.4 * lift, 0))
        half = 0.73 * edge
        return QRectF(centre.x() - half, centre.y() - half, 2 * half, 2 * half)

    @cached_property
    def extent(self) -> QRectF:
        """The room that the die and its shadow take, which is in proportion to its edge."""
        xs, ys, radii, *_ = zip(*self._corners.values(), strict=True)
        body = QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs), max(ys)))
        return inset(body, -max(radii) * 1.15).united(self._shadow_box)

    @cached_property
    def bounds(self) -> QRect:
        return inset(self.extent, -2).toAlignedRect()

    @cached_property
    def _top(self) -> QTransform:
        return _onto(self._outline(self.pose.axes)) or QTransform()

    def tile_box(self, place: int) -> QRectF:
        """Where a tile of the top face is."""
        return self._top.mapRect(QRectF(_tile_corner(place), QSizeF(SIDE, SIDE)))

    def draw_shadow(self, painter: QPainter) -> None:
        opacity = painter.opacity()
        lift = self.pose.centre[2] / self.pose.edge - 0.5
        painter.setOpacity(opacity / (1 + 2.2 * lift))
        # At its own size and on a whole pixel, it is copied several times faster than if scaled.
        box, ratio = self._shadow_box, painter.device().devicePixelRatioF()
        corner = QPointF((box.topLeft() * ratio).toPoint()) / ratio
        painter.drawImage(corner, shadow(round(box.width() * ratio), ratio))
        painter.setOpacity(opacity)

    def draw(self, painter: QPainter, showing: Showing) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        self._smoothing = None
        self._smooth(painter, bold=True)
        self._draw_corners(painter)
        for edge in _EDGES:
            self._draw_edge(painter, *edge)
        for face in range(FACES):
            self._draw_face(painter, face, showing)
        painter.setRenderHint(_SMOOTHING)

    def draw_mark(self, painter: QPainter, throw: Throw, place: int, lit: bool = False) -> None:
        """Over a die at rest: what one of the throw's tiles is worth, and whether it is lit."""
        before, tile = painter.transform(), throw.letters[place]
        value, corner = value_of(throw, tile), _tile_corner(place % TILES_PER_FACE)
        painter.setTransform(QTransform.fromTranslate(corner.x(), corner.y()) * self._top * before)
        if lit:
            for path, colour in tile_art(theme.look, tile, value, True):
                painter.fillPath(path, colour)
        elif value is not None:
            painter.fillPath(value_mark(value), QColor(theme.look.pens[tile.colour].ink))
        painter.setTransform(before)

    def _smooth(self, painter: QPainter, bold: bool) -> None:
        """``bold`` is an outline against the felt, or a letter; the rest is tint on tint."""
        if (smoothing := self._finish + bold >= Finish.FINE) != self._smoothing:
            self._smoothing = smoothing
            painter.setRenderHint(_SMOOTHING, smoothing)

    def _draw_corners(self, painter: QPainter) -> None:
        brush = QBrush(sphere(theme.look))
        for x, y, radius, *_ in sorted(self._corners.values(), key=attrgetter("depth"))[1:]:
            radius *= 1.02
            scale = radius / (SPHERE_PIXELS / 2 - 1)
            half = scale * SPHERE_PIXELS / 2
            brush.setTransform(QTransform(scale, 0, 0, scale, x - half, y - half))
            painter.setBrush(brush)
            painter.drawEllipse(QPointF(x, y), radius, radius)

    def _draw_edge(self, painter: QPainter, length: int, one: Vector, other: Vector) -> None:
        """The quarter cylinder between two corners, as far as the camera sees it.

        A frame has dozens, so the vectors' sums are written out.
        """
        x, y, radius, shift_x, shift_y, _ = self._corners[one]
        end_x, end_y, end_radius, end_shift_x, end_shift_y, _ = self._corners[other]
        first, second = _ACROSS[length]
        ax, ay, az = signed(self.pose.axes[first], one[first])
        bx, by, bz = signed(self.pose.axes[second], one[second])
        facing = atan2(bz - shift_x * bx - shift_y * by, az - shift_x * ax - shift_y * ay)
        # It runs a little under each face, so that no seam shows between them.
        low, high = max(-0.2, facing - pi / 2), min(pi / 2 + 0.2, facing + pi / 2)
        if high - low < 0.22:
            return
        run = hypot(end_x - x, end_y - y) or 1
        across_x, across_y = (y - end_y) / run, (end_x - x) / run
        near, far, stops = [], [], []
        for step in range(4):
            angle = low + (high - low) * step / 3
            a, b = cos(angle), sin(angle)
            nx, ny, nz = ax * a + bx * b, ay * a + by * b, az * a + bz * b
            near_x, near_y = x + radius * (nx + nz * shift_x), y + radius * (ny + nz * shift_y)
            far_x = end_x + end_radius * (nx + nz * end_shift_x)
            far_y = end_y + end_radius * (ny + nz * end_shift_y)
            near.append(QPointF(near_x, near_y))
            far.append(QPointF(far_x, far_y))
            offset = ((near_x + far_x) * across_x + (near_y + far_y) * across_y) / 2
            stops.append((offset, shade(nx, ny, nz)))
        self._smooth(painter, bold=high - low < pi / 2 + 0.39)
        painter.setBrush(_shading(across_x, across_y, stops))
        painter.drawPolygon(QPolygonF(near + far[::-1]))

    def _outline(self, axes: Axes) -> QPolygonF:
        centre, reach = mix(self.pose.centre, 1, axes[2], self.pose.edge / 2), CORE * self.pose.edge
        corners = (mix(centre, 1, mix(axes[0], x, axes[1], y), reach) for x, y in _QUARTERS)
        return QPolygonF([self.project(corner) for corner in corners])

    def _draw_face(self, painter: QPainter, face: int, showing: Showing) -> None:
        axes = self.pose.face_axes(face, showing.top)
        centre = mix(self.pose.centre, 1, axes[2], self.pose.edge / 2)
        facing = dot(axes[2], unit(mix(self._eye, 1, centre, -1)))
        if facing < 0.005:
            return
        outline, body = self._outline(axes), shade(*axes[2])
        self._smooth(painter, bold=False)
        painter.setBrush(body)
        painter.drawPolygon(outline)
        onto = _onto(outline) if facing > 0.04 else None
        if onto is None:
            return
        strength = min(1.0, max(0.2, (facing - 0.1) * 1.3))
        before = painter.transform()
        painter.setTransform(onto, True)
        for path, colour in _face_art(theme.look, None if showing.hidden else showing.die[face]):
            self._smooth(painter, bold=strength > 0.3 and colour.lightness() < 160)
            painter.fillPath(path, blend(body, colour, strength) if strength < 1 else colour)
        painter.setTransform(before)


def _shading(x: float, y: float, stops: list[tuple[float, QColor]]) -> QLinearGradient | QColor:
    """Colours at these distances along a direction. A sliver gets only one, which costs less."""
    start, end = stops[0][0], stops[-1][0]
    if abs(end - start) < _SLIVER_PIXELS:
        return stops[1][1]
    gradient = QLinearGradient(x * start, y * start, x * end, y * end)
    for offset, colour in stops:
        # In steps, because Qt builds a table for each new set of stops, and keeps only some.
        step = round(16 * (offset - start) / (end - start))
        gradient.setColorAt(min(16, max(0, step)) / 16, colour)
    return gradient


def _onto(outline: QPolygonF) -> QTransform | None:
    """From a face's own square to its outline on screen."""
    transform = QTransform()
    return transform if QTransform.quadToQuad(_FACE_SQUARE, outline, transform) else None
