"""Finds the text of a window that is too small to read, cut short or squeezed out of its place."""

import re
from collections.abc import Collection, Iterator
from unittest.mock import patch

from PySide6.QtCore import QRect
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QRadioButton,
    QStyle,
    QStyleOptionComboBox,
    QWidget,
)

from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.labels import Label, Text
from juste_mot_qt.ui.look import text
from juste_mot_qt.ui.look.theme import FLOOR_SHARE, Weight, theme
from tests.ui.painted import painted


def illegible(window: QWidget, may_be_cut: Collection[str] = ()) -> Iterator[str]:
    """Each fault in words. Only the sofa's layout has a floor.

    A long name has to give way in a narrow column, so the players’ names ``may_be_cut`` where they
    end a text. So may a summary whose every part is whole in a label beside it.
    """
    fit, cut = text.fit, set()

    def watched(whole: str, box: QRect, size: float, weight: Weight, lines: int = 1) -> text.Fitted:
        fitted = fit(whole, box, size, weight, lines)
        if fitted.text != text.isolated(whole):
            cut.add(whole)
        return fitted

    with patch.object(text, "fit", watched):
        texts = painted(window)
    floor = FLOOR_SHARE * window.height() * theme.sofa
    for each in sorted({(each.text, each.pixels) for each in texts if each.pixels < floor}):
        yield f"{each[0]!r} is {each[1]} pixels high, under the floor of {floor:.1f}"
    for widget in window.findChildren(QWidget):
        if widget.isVisible() and (whole := _cut_short(widget)):
            cut.add(whole)
    labels = (each for each in window.findChildren(QLabel) if each.isVisible())
    elsewhere = " ".join(each.text() for each in labels if not _cut_short(each))
    for whole in sorted(cut):
        repeated = all(part in elsewhere for part in re.split(r" · |\. ", whole))
        if not (repeated or whole.endswith(tuple(may_be_cut))):
            yield f"{whole!r} is cut short"


def _cut_short(widget: QWidget) -> str:
    if isinstance(widget, Label):
        low = widget.height() < widget.font().pixelSize()
        return widget.said * (low or widget.text() != text.isolated(widget.said))
    if isinstance(widget, Button):
        shown = widget.text().replace("&&", "&")
        return widget.caption * (not widget.bare and shown != text.isolated(widget.caption))
    if isinstance(widget, Text):
        return widget.text() * (widget.heightForWidth(widget.width()) > widget.height())
    if isinstance(widget, QCheckBox | QRadioButton):
        return widget.text() * (widget.sizeHint().width() > widget.width())
    if isinstance(widget, QComboBox):
        option = QStyleOptionComboBox()
        widget.initStyleOption(option)
        room = widget.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox,
            option,
            QStyle.SubControl.SC_ComboBoxEditField,
            widget,
        )
        shown = widget.currentText()
        return shown * (widget.fontMetrics().horizontalAdvance(shown) > room.width())
    return ""
