"""The look and the scale in force. Every size is in units: a pixel of a 1024×600 window."""

from enum import IntEnum
from functools import cache, lru_cache
from math import ceil

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QWidget

from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.ui.look.colours import CONTRAST, DARK, LIGHT, LOOKS, Look, Surface

FAMILY = "Source Sans Pro"
BASE = QSize(1024, 600)
PAPER = "paper"
FLOOR_SHARE = 0.03
# A window that is taller than this for its width has no room for lines in a still larger type.
_TALLEST = 3 / 4


class Weight(IntEnum):
    """The weight of a font."""

    REGULAR = 400
    MEDIUM = 600
    BOLD = 700
    BLACK = 900


class Theme(QObject):
    """The look, the scale and the layout in force. ``changed`` is sent when any changes.

    ``floor`` is the size in pixels under which no text goes. Only the sofa's layout has one.
    """

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.look = LIGHT
        self.unit = 1.0
        self.sofa = False
        self.floor = 0

    def use(self, look: Look, size: QSize, sofa: bool = False) -> None:
        fitting = min(size.width() / BASE.width(), size.height() / BASE.height())
        # In steps, so that dragging the window's edge does not restyle it at every pixel.
        unit = max(0.5, int(fitting * 20) / 20)
        floor = ceil(FLOOR_SHARE * min(size.height(), size.width() * _TALLEST)) if sofa else 0
        if (look, unit, floor) != (self.look, self.unit, self.floor):
            self.look, self.unit, self.sofa, self.floor = look, unit, sofa, floor
            self.changed.emit()


theme = Theme()


def px(units: float) -> int:
    return round(units * theme.unit)


def text_px(units: float) -> int:
    """The size in pixels of a text of that many units, raised to the floor."""
    return max(px(units), theme.floor)


@cache
def load_fonts() -> None:
    for path in sorted((RESOURCES / "generated" / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))


@lru_cache(maxsize=256)
def pixel_font(pixels: int, weight: Weight = Weight.REGULAR) -> QFont:
    chosen = QFont(FAMILY)
    chosen.setPixelSize(max(1, pixels))
    chosen.setWeight(QFont.Weight(weight))
    chosen.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    chosen.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return chosen


def font(units: float, weight: Weight = Weight.REGULAR) -> QFont:
    return pixel_font(text_px(units), weight)


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(min(1.0, max(0.0, opacity)))
    return result


def look_named(name: str) -> Look:
    """The look of that name or, for any other name, the one that suits the system."""
    if name in LOOKS:
        return LOOKS[name]
    hints = QGuiApplication.styleHints()
    if hints.accessibility().contrastPreference() is Qt.ContrastPreference.HighContrast:
        return CONTRAST
    return DARK if hints.colorScheme() is Qt.ColorScheme.Dark else LIGHT


def surface_under(widget: QWidget) -> Surface:
    """Paper for whatever lies in a widget with the ``paper`` property, and felt for the rest."""
    ancestor: QWidget | None = widget
    while ancestor is not None:
        if ancestor.property(PAPER):
            return theme.look.paper
        ancestor = ancestor.parentWidget()
    return theme.look.felt
