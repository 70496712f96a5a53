"""Rows and columns whose gaps follow the window's scale."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLayout, QScrollArea, QWidget

from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.look.theme import px, theme

# A widget or a layout, alone or with its stretch; None is a spring.
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


class _Box(QBoxLayout):
    """A box layout whose gap and margin, given in units, follow the window's scale."""

    def __init__(
        self, direction: QBoxLayout.Direction, items: tuple[Item, ...], gap: float, margin: float
    ) -> None:
        super().__init__(direction)
        self._gap, self._margin = gap, margin
        self._rescale()
        theme.changed.connect(self._rescale)
        self.add(*items)

    def add(self, *items: Item) -> None:
        for item in items:
            part, stretch = item if isinstance(item, tuple) else (item, 0)
            if part is None:
                self.addStretch(1)
            elif isinstance(part, QWidget):
                self.addWidget(part, stretch)
            else:
                self.addLayout(part, stretch)

    def clear(self) -> None:
        for widget in list(_take_all(self)):
            widget.hide()
            widget.deleteLater()

    def _rescale(self) -> None:
        self.setSpacing(px(self._gap))
        self.setContentsMargins(*[px(self._margin)] * 4)


def _take_all(layout: QLayout) -> Iterator[QWidget]:
    while item := layout.takeAt(0):
        if widget := item.widget():
            yield widget
        elif inner := item.layout():
            yield from _take_all(inner)
            inner.deleteLater()


class Row(_Box):
    """A layout that places its items from left to right."""

    def __init__(self, *items: Item, gap: float = 6, margin: float = 0) -> None:
        super().__init__(QBoxLayout.Direction.LeftToRight, items, gap, margin)


class Column(_Box):
    """A layout that places its items from top to bottom."""

    def __init__(self, *items: Item, gap: float = 6, margin: float = 0) -> None:
        super().__init__(QBoxLayout.Direction.TopToBottom, items, gap, margin)


class EvenGrid(QGridLayout):
    """A layout that places widgets in reading order, in columns of equal width."""

    def __init__(self, widgets: list[QWidget], columns: int, gap: float = 2) -> None:
        super().__init__()
        self.setSpacing(px(gap))
        self.setContentsMargins(0, 0, 0, 0)
        for column in range(columns):
            self.setColumnStretch(column, 1)
        for index, widget in enumerate(widgets):
            self.addWidget(widget, *divmod(index, columns))


def widget_of(layout: QLayout, parent: QWidget | None = None) -> QWidget:
    widget = QWidget(parent)
    widget.setLayout(layout)
    return widget


def set_aside(parent: QWidget, *unused: QWidget) -> None:
    """Have Qt free these with their parent. Python's collector might do it inside a lock of Qt."""
    for widget in unused:
        widget.setParent(parent)
        widget.hide()


class _ScrollArea(QScrollArea):
    """An area that asks for the height of what it holds, and scrolls if it is given less.

    Tab stops at it only while there is something to scroll.
    """

    def __init__(self, inner: QWidget) -> None:
        super().__init__()
        self._inner = inner
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(inner)
        self.viewport().setAutoFillBackground(False)
        self.verticalScrollBar().rangeChanged.connect(self._offer_focus)
        self._offer_focus()

    @qt_override
    def hasHeightForWidth(self) -> bool:
        return True

    @qt_override
    def heightForWidth(self, width: int) -> int:
        frame = 2 * self.frameWidth()
        wrapped = max(self._inner.heightForWidth(width - frame), 0)
        return (wrapped or self._inner.sizeHint().height()) + frame

    @qt_override
    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)

    @qt_override
    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def _offer_focus(self) -> None:
        scrolls, policy = self.verticalScrollBar().maximum() > 0, Qt.FocusPolicy
        self.setFocusPolicy(policy.StrongFocus if scrolls else policy.NoFocus)


def scrolling(layout: QLayout, name: str) -> QScrollArea:
    """A layout that scrolls up and down when it has to; ``name`` is for screen readers."""
    inner = widget_of(layout)
    inner.setObjectName("scrolled")
    area = _ScrollArea(inner)
    area.setAccessibleName(name)
    return area
