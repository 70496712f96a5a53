"""Records every text that a window shows, to find those too small to read or cut short."""

from collections.abc import Iterator
from contextlib import ExitStack
from typing import NamedTuple, Self
from unittest.mock import patch

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QStyle, QStyleOptionComboBox, QWidget

from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.look import drawing, list_text
from juste_mot_qt.ui.look.theme import FLOOR_SHARE, Weight, theme

# Capitals and the tails under them fit in a box that is a little lower than the type's size.
_LOWEST_BOX = 0.9


class ShownText(NamedTuple):
    """A text on screen, its size in pixels, and whether part of it is missing."""

    text: str
    pixels: int
    cut: bool


def _overflows(field: QComboBox) -> bool:
    option = QStyleOptionComboBox()
    field.initStyleOption(option)
    room = field.style().subControlRect(
        QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, field
    )
    return field.fontMetrics().horizontalAdvance(field.currentText()) > room.width()


class TextWatch(ExitStack):
    """A context in which the texts of a window are recorded, whether painted or in Qt's widgets."""

    def __init__(self, window: QWidget) -> None:
        super().__init__()
        self._window = window
        self._painted: set[ShownText] = set()

    def __enter__(self) -> Self:
        fit, wrap = drawing.fit, list_text.wrap

        def watched(
            text: str, width: int, height: int, sizes: range, weight: Weight, most: int
        ) -> drawing.Fitted:
            fitted = fit(text, width, height, sizes, weight, most)
            pixels = fitted.font.pixelSize()
            too_tall = theme.sofa and height < pixels * _LOWEST_BOX
            self._painted.add(ShownText(text, pixels, fitted.elided or too_tall))
            return fitted

        def watched_in_list(
            text: str, width: int, pixels: int, weight: Weight, most: int
        ) -> drawing.Fitted:
            fitted = wrap(text, width, pixels, weight, most)
            self._painted.add(ShownText(text, pixels, fitted.elided))
            return fitted

        self.enter_context(patch.object(drawing, "fit", watched))
        self.enter_context(patch.object(list_text, "wrap", watched_in_list))
        return self

    def texts(self) -> set[ShownText]:
        """What is shown now, and what was painted since the last call."""
        self._window.grab()
        painted, self._painted = self._painted, set()
        return painted | set(self._in_widgets())

    def faults(self) -> Iterator[str]:
        """The texts that are cut short and, with large text on, those under the floor."""
        floor = FLOOR_SHARE * self._window.height() if theme.sofa else 0
        for text, pixels, cut in sorted(self.texts()):
            if pixels < floor:
                yield f"{text!r} is {pixels} pixels high, under the floor of {floor:.1f}"
            if cut:
                yield f"{text!r} is cut short"

    def _in_widgets(self) -> Iterator[ShownText]:
        for widget in self._window.findChildren(QWidget):
            if not widget.isVisible():
                continue
            if isinstance(widget, Text):
                text, cut = widget.text(), widget.heightForWidth(widget.width()) > widget.height()
            elif isinstance(widget, QCheckBox):
                text, cut = widget.text(), widget.sizeHint().width() > widget.width()
            elif isinstance(widget, QLineEdit):
                text, cut = widget.text() or widget.placeholderText(), False
            elif isinstance(widget, QComboBox):
                text, cut = widget.currentText(), _overflows(widget)
            else:
                continue
            if text:
                yield ShownText(text, widget.font().pixelSize(), cut)
