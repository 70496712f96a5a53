"""A rounded cube in space. x runs right and y down the screen; z rises from the table."""

from functools import cache
from math import cos, sin, sqrt
from typing import NamedTuple

Vector = tuple[float, float, float]
Axes = tuple[Vector, Vector, Vector]

UPRIGHT: Axes = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
# The radius of the edges and corners, for a cube of edge 1.
ROUNDING = 0.075
CORE = 0.5 - ROUNDING

# Each face's own right, down and outward directions on the die.
FACE_AXES: tuple[Axes, ...] = (
    UPRIGHT,
    ((1, 0, 0), (0, 0, -1), (0, 1, 0)),
    ((0, -1, 0), (0, 0, -1), (1, 0, 0)),
    ((0, 1, 0), (0, 0, -1), (-1, 0, 0)),
    ((-1, 0, 0), (0, 0, -1), (0, -1, 0)),
    ((1, 0, 0), (0, -1, 0), (0, 0, -1)),
)


def dot(first: Vector, second: Vector) -> float:
    return first[0] * second[0] + first[1] * second[1] + first[2] * second[2]


def cross(first: Vector, second: Vector) -> Vector:
    (a, b, c), (d, e, f) = first, second
    return b * f - c * e, c * d - a * f, a * e - b * d


def mix(first: Vector, weight: float, second: Vector, other_weight: float) -> Vector:
    (a, b, c), (d, e, f) = first, second
    return (
        a * weight + d * other_weight,
        b * weight + e * other_weight,
        c * weight + f * other_weight,
    )


def unit(vector: Vector) -> Vector:
    length = sqrt(dot(vector, vector))
    return vector[0] / length, vector[1] / length, vector[2] / length


def along(axes: Axes, amounts: Vector) -> Vector:
    ((a, b, c), (d, e, f), (g, h, i)), (x, y, z) = axes, amounts
    return a * x + d * y + g * z, b * x + e * y + h * z, c * x + f * y + i * z


def signed(vector: Vector, sign: float) -> Vector:
    return vector if sign > 0 else (-vector[0], -vector[1], -vector[2])


def turned(axes: Axes, about: int, angle: float) -> Axes:
    """The axes after a turn about x (0), y (1) or z (2)."""
    first, second = (about + 1) % 3, (about + 2) % 3
    cosine, sine = cos(angle), sin(angle)

    def turn(vector: Vector) -> Vector:
        parts = list(vector)
        parts[first] = vector[first] * cosine - vector[second] * sine
        parts[second] = vector[first] * sine + vector[second] * cosine
        return parts[0], parts[1], parts[2]

    return turn(axes[0]), turn(axes[1]), turn(axes[2])


def reach(axes: Axes, direction: Vector) -> float:
    """How far a rounded cube of edge 1 extends from its centre in a direction."""
    return CORE * sum(abs(dot(axis, direction)) for axis in axes) + ROUNDING


class Pose(NamedTuple):
    """A die's position, size and orientation.

    ``axes`` are the right, down and outward directions of the face that ends on top.
    """

    centre: Vector
    edge: float
    axes: Axes

    def face_axes(self, face: int, top: int) -> Axes:
        right, down, out = _seen_from(face, top)
        return along(self.axes, right), along(self.axes, down), along(self.axes, out)


@cache
def _seen_from(face: int, top: int) -> Axes:
    """A face's directions, in those of another."""
    own = FACE_AXES[top]
    right, down, out = (
        (dot(axis, own[0]), dot(axis, own[1]), dot(axis, own[2])) for axis in FACE_AXES[face]
    )
    return right, down, out
