"""Drop-down lists, steppers, tabs and radio buttons."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QGroupBox,
    QRadioButton,
    QSpinBox,
    QStyledItemDelegate,
    QTabBar,
    QWidget,
)

from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.layouts import EvenGrid, Row
from juste_mot_qt.ui.look.text import isolated

_T = TypeVar("_T")


class DropDown(QComboBox, Generic[_T]):
    """A drop-down list of values, each with its caption; ``name`` is for screen readers."""

    def __init__(self, name: str, options: Iterable[tuple[_T, str]] = ()) -> None:
        super().__init__()
        self._values: list[_T] = []
        self.setAccessibleName(name)
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setMaxVisibleItems(12)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.offer(options)

    def offer(self, options: Iterable[tuple[_T, str]]) -> None:
        pairs = list(options)
        self.clear()
        self._values = [value for value, _ in pairs]
        self.addItems([isolated(caption) for _, caption in pairs])

    @property
    def value(self) -> _T:
        return self._values[self.currentIndex()]

    def choose(self, value: _T) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)

    @qt_override
    def showPopup(self) -> None:
        """The list is as wide as its longest caption, even where the field is not."""
        view = self.view()
        view.setMinimumWidth(
            view.sizeHintForColumn(0) + view.verticalScrollBar().sizeHint().width()
        )
        super().showPopup()


class Stepper(QSpinBox):
    """A number between a minus and a plus that a finger can hit."""

    def __init__(self, name: str, lowest: int, highest: int, step: int = 1) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(lowest, highest)
        self.setSingleStep(step)
        self.setAccelerated(True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.lineEdit().installEventFilter(self)

    @qt_override
    def focusInEvent(self, event: QFocusEvent) -> None:
        """However the focus comes, typing replaces the number."""
        super().focusInEvent(event)
        self.selectAll()

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click would otherwise leave the cursor beside the old digits."""
        if event.type() == QEvent.Type.MouseButtonRelease:
            self.selectAll()
        return super().eventFilter(watched, event)


class Tabs(QTabBar):
    """A row of tabs that share its width."""

    def __init__(self, captions: Sequence[str]) -> None:
        super().__init__()
        self.setDrawBase(False)
        self.setUsesScrollButtons(False)
        self.setElideMode(Qt.TextElideMode.ElideRight)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        for caption in captions:
            self.addTab(caption.replace("&", "&&"))


class RadioButtons(QGroupBox, Generic[_T]):
    """A few values side by side, of which one is chosen; ``name`` is for screen readers.

    ``picked`` is sent for a click or a key, and not for ``choose``.
    """

    picked = Signal()

    def __init__(self, name: str, options: Iterable[tuple[_T, str]], columns: int = 0) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons = {value: QRadioButton(caption) for value, caption in options}
        self._group = QButtonGroup(self)
        for button in self.buttons.values():
            self._group.addButton(button)
        self._group.buttonClicked.connect(self.picked)
        buttons: list[QWidget] = list(self.buttons.values())
        self.setLayout(EvenGrid(buttons, columns) if columns else Row(*buttons, None))
        buttons[0].setProperty("checked", True)

    @property
    def value(self) -> _T:
        return next(value for value, button in self.buttons.items() if button.isChecked())

    def choose(self, value: _T) -> None:
        self.buttons[value].setChecked(True)
