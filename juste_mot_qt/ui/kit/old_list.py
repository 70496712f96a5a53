"""A list of any length whose rows are painted by a function. Only the rows in view cost time."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QMetaMethod,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QScroller,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from juste_mot_qt.ui.kit.buttons import GO_KEYS
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import plain_tip
from juste_mot_qt.ui.look.drawing import draw_plate, inset, outline_round, smooth_painter
from juste_mot_qt.ui.look.text import draw_text, line_height
from juste_mot_qt.ui.look.theme import px, theme

_T = TypeVar("_T")
Index = QModelIndex | QPersistentModelIndex
DrawRow = Callable[[QPainter, QRectF, _T], None]
_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole


class _ItemModel(QAbstractListModel, Generic[_T]):
    """The items of a list, each with a text that serves screen readers and is its tip."""

    def __init__(self, parent: QObject, text_of: Callable[[_T], str]) -> None:
        super().__init__(parent)
        self.items: Sequence[_T] = ()
        self._text_of = text_of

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
            return self._text_of(self.items[index.row()])
        if index.isValid() and role == _ROLE.ToolTipRole:
            return plain_tip(self._text_of(self.items[index.row()]))
        return None


class _RowDelegate(QStyledItemDelegate, Generic[_T]):
    """Paints a row: a plate if it is chosen, or else a line above it, and then its item."""

    def __init__(self, view: "PaintedList[_T]", draw_row: DrawRow[_T]) -> None:
        super().__init__(view)
        self._view, self._draw_row = view, draw_row

    @qt_override
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, paper, row = self._view, theme.look.paper, index.row()
        box, chosen = inset(QRectF(option.rect), 0, px(1)), view.is_chosen(row)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chosen:
            draw_plate(painter, box, 8, paper.raised)
        elif row and not view.is_chosen(row - 1):
            line = inset(QRectF(option.rect), px(8), 0)
            line.setHeight(max(1, px(0.7)))
            painter.fillRect(line, paper.line)
        if option.state & QStyle.StateFlag.State_HasFocus:
            outline_round(painter, box, 8, paper.focus, 2)
        elif chosen:
            outline_round(painter, box, 8, paper.soft, 1)
        self._draw_row(painter, inset(box, px(10), px(4)), view.items[row])
        painter.restore()


class PaintedList(QTableView, Generic[_T]):
    """A list whose rows are ``row_height`` units tall and painted by ``draw_row``.

    ``moved`` is sent when the current row changes, and ``opened`` on Enter, Space or a double
    click. With ``multiple``, several rows can be selected, and Space selects instead. It is a
    table of one column, because a ``QListView`` lays out every row at each change.

    With large text, a row is at least tall enough for ``lines`` lines.
    """

    moved = Signal()
    opened = Signal()

    def __init__(
        self,
        name: str,
        row_height: float,
        draw_row: DrawRow[_T],
        text_of: Callable[[_T], str],
        *,
        multiple: bool = False,
        lines: int = 1,
    ) -> None:
        super().__init__()
        self._row_height, self._multiple, self._empty_text = row_height, multiple, ""
        self._lines = lines
        self._model = _ItemModel(self, text_of)
        self.setModel(self._model)
        self.setItemDelegate(_RowDelegate(self, draw_row))
        self.setAccessibleName(name)
        modes = QTableView.SelectionMode
        self.setSelectionMode(modes.ExtendedSelection if multiple else modes.SingleSelection)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self._rescale()
        theme.changed.connect(self._rescale)
        self.selectionModel().currentChanged.connect(self.moved)
        self.selectionModel().selectionChanged.connect(self._redraw)
        self.moved.connect(self._redraw)
        self.doubleClicked.connect(self.opened)

    @property
    def items(self) -> Sequence[_T]:
        return self._model.items

    @property
    def current(self) -> _T | None:
        row = self.currentIndex().row()
        return self.items[row] if row >= 0 else None

    @property
    def selected(self) -> list[_T]:
        spans = self.selectionModel().selection().toList()
        return [item for span in spans for item in self.items[span.top() : span.bottom() + 1]]

    def is_chosen(self, row: int) -> bool:
        """Whether a row is highlighted: the selected ones if ``multiple``, else the current."""
        if self._multiple:
            return self.selectionModel().isSelected(self._model.index(row))
        return row == self.currentIndex().row()

    def show_items(self, items: Sequence[_T], empty_text: str = "") -> None:
        """Replace the rows, and leave none chosen. ``empty_text`` shows if there are none."""
        self._empty_text = empty_text
        self._model.hold(items)
        self.setAccessibleDescription("" if items else empty_text)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if items else Qt.FocusPolicy.NoFocus)
        if not items:
            self.moved.emit()

    def go_to(self, row: int) -> None:
        """Choose this row, or the last one if there are fewer, and bring it into view."""
        # Until the new rows are laid out, the scroll bar has the range of the old ones.
        self.executeDelayedItemsLayout()
        index = self._model.index(min(row, len(self.items) - 1))
        self.setCurrentIndex(index)
        if self.isVisible():
            self.scrollTo(index)

    def go_to_first(self, wanted: Callable[[_T], bool]) -> None:
        """Choose the first row that is wanted, or else the first of all."""
        self.go_to(next((row for row, item in enumerate(self.items) if wanted(item)), 0))

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if event.key() in (GO_KEYS[:2] if self._multiple else GO_KEYS):
            if not self.isSignalConnected(QMetaMethod.fromSignal(self.opened)):
                # Nothing opens here, so Enter is left to the panel's default button.
                event.ignore()
            elif self.current is not None and not event.isAutoRepeat():
                self.opened.emit()
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End) and not held:
            self.go_to(0 if event.key() == Qt.Key.Key_Home else len(self.items))
        else:
            super().keyPressEvent(event)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.items or not self._empty_text:
            super().paintEvent(event)
            return
        box, paper = QRectF(self.viewport().rect()), theme.look.paper
        with smooth_painter(self.viewport()) as painter:
            outline_round(painter, inset(box, px(1)), 10, paper.line)
            draw_text(painter, inset(box, px(70), 0), self._empty_text, 19, paper.soft, lines=6)

    def _redraw(self) -> None:
        """Qt repaints only the rows that changed, but the line under them changes too."""
        self.viewport().update()

    def _rescale(self) -> None:
        needed = self._lines * line_height(0) + px(10)
        self.verticalHeader().setDefaultSectionSize(max(px(self._row_height), needed))
