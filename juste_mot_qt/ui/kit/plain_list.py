"""A list of any length whose rows are painted by a function. Only the rows in view cost time."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    Qt,
)
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from juste_mot_qt.ui.kit.buttons import GO_KEYS
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import plain_tip
from juste_mot_qt.ui.look.drawing import (
    draw_text,
    fill_round,
    inset,
    outline_round,
    smooth_painter,
)
from juste_mot_qt.ui.look.theme import px, theme

_T = TypeVar("_T")
Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole
_ROW_HEIGHT = 34

# Given an item and, for a selected row, the one ink that is legible on it.
Draw = Callable[[QPainter, QRectF, _T, str], None]


class ItemModel(QAbstractListModel, Generic[_T]):
    """Any items, each with a text for screen readers which, with ``tips``, is also its tip."""

    def __init__(self, parent: QObject, spoken: Callable[[_T], str], tips: bool = False) -> None:
        super().__init__(parent)
        self.items: Sequence[_T] = ()
        self._spoken, self._tips = spoken, tips

    def hold(self, items: Sequence[_T]) -> None:
        self.beginResetModel()
        self.items = items
        self.endResetModel()

    @qt_override
    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    @qt_override
    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> str | None:
        if index.isValid() and role in (_ROLE.DisplayRole, _ROLE.AccessibleTextRole):
            return self._spoken(self.items[index.row()])
        if index.isValid() and role == _ROLE.ToolTipRole and self._tips:
            return plain_tip(self._spoken(self.items[index.row()]))
        return None


class _Delegate(QStyledItemDelegate, Generic[_T]):
    def __init__(self, model: ItemModel[_T], draw: Draw[_T]) -> None:
        super().__init__(model)
        self._model, self._draw = model, draw

    @qt_override
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        paper, box = theme.look.paper, QRectF(option.rect)
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if selected:
            fill_round(painter, inset(box, px(3)), 6, paper.primary)
        elif index.row() % 2 == 0:
            fill_round(painter, inset(box, px(1)), 8, paper.raised)
        if option.state & QStyle.StateFlag.State_HasFocus:
            outline_round(painter, box, 9, paper.focus, 2)
        ink = paper.on_primary if selected else ""
        self._draw(painter, inset(box, px(14), 0), self._model.items[index.row()], ink)
        painter.restore()


class PlainList(QTableView, Generic[_T]):
    """A table of one column, because a ``QListView`` lays out every row at each change."""

    def __init__(self, name: str, spoken: Callable[[_T], str], draw: Draw[_T]) -> None:
        super().__init__()
        self.empty_text = ""
        self._model = ItemModel(self, spoken)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self._model, draw))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self._rescale()
        theme.changed.connect(self._rescale)

    @property
    def items(self) -> Sequence[_T]:
        return self._model.items

    @property
    def selected(self) -> list[_T]:
        spans = self.selectionModel().selection().toList()
        return [item for span in spans for item in self.items[span.top() : span.bottom() + 1]]

    def show_items(self, items: Sequence[_T], empty_text: str = "") -> None:
        self.empty_text = empty_text
        self._model.hold(items)
        self.setAccessibleDescription("" if items else empty_text)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if items else Qt.FocusPolicy.NoFocus)

    def go_to(self, row: int) -> None:
        index = self._model.index(min(row, len(self.items) - 1))
        self.setCurrentIndex(index)
        self.scrollTo(index)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in GO_KEYS[:2]:
            event.ignore()
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End) and not event.modifiers():
            self.go_to(0 if event.key() == Qt.Key.Key_Home else len(self.items))
        else:
            super().keyPressEvent(event)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.items:
            super().paintEvent(event)
            return
        box, paper = QRectF(self.viewport().rect()), theme.look.paper
        with smooth_painter(self.viewport()) as painter:
            outline_round(painter, inset(box, px(1)), 10, paper.line)
            draw_text(painter, inset(box, px(70), 0), self.empty_text, 19, paper.soft, lines=6)

    def _rescale(self) -> None:
        self.verticalHeader().setDefaultSectionSize(px(_ROW_HEIGHT))
