"""A list whose rows paint themselves, however many there are."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QScroller, QStyledItemDelegate, QStyleOptionViewItem

from juste_mot_qt.ui.kit.buttons import GO_KEYS
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.plain_list import Index, ItemModel
from juste_mot_qt.ui.look.drawing import LEFT, draw_plate, draw_text, inset, outline_round
from juste_mot_qt.ui.look.theme import Weight, font, px, theme

_T = TypeVar("_T")


def draw_cut(
    painter: QPainter, box: QRectF, text: str, size: float, ink: str, weight: Weight
) -> None:
    """A line cut short rather than made tiny: the row's tip has the whole of it."""
    metrics = QFontMetricsF(font(size * 0.88, weight))
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width() - 1)
    draw_text(painter, box, shown, size, ink, weight, LEFT)


class _Delegate(QStyledItemDelegate):
    def __init__(self, listing: "Listing[Any]", height: float) -> None:
        super().__init__(listing)
        self._listing, self._height = listing, height

    @qt_override
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, px(self._height))

    @qt_override
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        listing, paper = self._listing, theme.look.paper
        box = inset(QRectF(option.rect), 0, px(1))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == listing.currentIndex().row():
            draw_plate(painter, box, 8, paper.raised)
            focused = listing.hasFocus()
            outline_round(painter, box, 8, paper.focus if focused else paper.soft, 1 + focused)
        elif index.row() and index.row() - 1 != listing.currentIndex().row():
            ruling = inset(QRectF(option.rect), px(8), 0)
            ruling.setHeight(max(1, px(0.7)))
            painter.fillRect(ruling, paper.line)
        listing.draw_row(painter, inset(box, px(10), px(4)), listing.items[index.row()])
        painter.restore()


class Listing(QListView, Generic[_T]):
    """``moved`` is sent when another row is chosen, and ``opened`` on Enter or a double click."""

    moved = Signal()
    opened = Signal()

    def __init__(
        self,
        name: str,
        height: float,
        draw_row: Callable[[QPainter, QRectF, _T], None],
        text_of: Callable[[_T], str],
    ) -> None:
        super().__init__()
        self.draw_row = draw_row
        self._model = ItemModel(self, text_of, tips=True)
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self, height))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.selectionModel().currentChanged.connect(self.moved)
        self.doubleClicked.connect(self.opened)
        theme.changed.connect(self.doItemsLayout)

    @property
    def items(self) -> Sequence[_T]:
        return self._model.items

    @property
    def current(self) -> _T | None:
        row = self.currentIndex().row()
        return self.items[row] if row >= 0 else None

    def offer(self, items: Sequence[_T], wanted: Callable[[_T], bool]) -> None:
        """Show these rows, and choose the first that is wanted, or else the first of all."""
        self._model.hold(items)
        if items:
            row = next((row for row, item in enumerate(items) if wanted(item)), 0)
            self.setCurrentIndex(self._model.index(row))
        else:
            self.moved.emit()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in GO_KEYS:
            super().keyPressEvent(event)
        elif self.current is not None and not event.isAutoRepeat():
            self.opened.emit()
