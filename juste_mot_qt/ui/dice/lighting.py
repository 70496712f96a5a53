"""How the dice are seen and lit: the camera, the shade of a surface, and the shadow."""

from functools import cache, lru_cache
from itertools import product
from math import sqrt

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QPainter,
)

from juste_mot_qt.ui.dice.geometry import (
    Vector,
    along,
    cross,
    unit,
)
from juste_mot_qt.ui.look.colours import Look
from juste_mot_qt.ui.look.theme import faded, theme

# From the top of a die at rest to the camera, in edges.
CAMERA: Vector = (1.3, 2.1, 9.0)
_LIGHT = unit((-0.38, -0.5, 0.78))
_SHADE = QColor("#857a64")
SPHERE_PIXELS = 16
_SHADOW_PIXELS = 96


def blend(first: QColor, second: QColor, share: float) -> QColor:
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
        blend(_SHADE, body, ((light + 1) / (top + 1)) ** 0.72)
        if light < top
        else blend(body, QColor("white"), (light - top) / (1 - top))
        for light in lights
    ]


def shade(x: float, y: float, z: float) -> QColor:
    """The colour of a surface with this normal."""
    return _ramp(theme.look.ivory)[round((x * _LIGHT[0] + y * _LIGHT[1] + z * _LIGHT[2] + 1) * 64)]


@cache
def sphere(_look: Look) -> QImage:
    """A lit sphere as the camera sees it; every corner is a piece of this."""
    towards = unit(CAMERA)
    right = unit(cross((0, 1, 0), towards))
    axes = (right, cross(towards, right), towards)
    image = QImage(SPHERE_PIXELS, SPHERE_PIXELS, QImage.Format.Format_RGB32)
    radius = SPHERE_PIXELS / 2 - 1
    for column, row in product(range(SPHERE_PIXELS), repeat=2):
        x, y = (column - radius - 0.5) / radius, (row - radius - 0.5) / radius
        normal = unit(along(axes, (x, y, sqrt(max(0.0, 1 - x * x - y * y)))))
        image.setPixelColor(column, row, shade(*normal))
    return image


@lru_cache(maxsize=4)
def shadow(pixels: int, ratio: float) -> QImage:
    """The shadow at the size at which it is drawn."""
    image = _soft_square().scaledToWidth(max(1, pixels), Qt.TransformationMode.SmoothTransformation)
    image.setDevicePixelRatio(ratio)
    return image


@cache
def _soft_square() -> QImage:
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
