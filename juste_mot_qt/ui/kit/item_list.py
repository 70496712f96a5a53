"""A list with columns, as a model and a view. Only the rows in sight cost time."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import accumulate, pairwise
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QMetaMethod,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QScroller,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from juste_mot_qt.ui.kit.buttons import GO_KEYS
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Label, plain_tip
from juste_mot_qt.ui.kit.layouts import Column
from juste_mot_qt.ui.kit.list_cells import ListCell, ListColumn, draw_cell
from juste_mot_qt.ui.look.drawing import draw_plate, inset, outline_round
from juste_mot_qt.ui.look.text import CENTRE, isolated, line_height
from juste_mot_qt.ui.look.theme import faded, px, surface_under, text_px, theme

_T = TypeVar("_T")
Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole
DETAIL_ROLE = _ROLE.UserRole
# A column of fixed width is measured for text of this size, and widens as that is raised.
_USUAL_TEXT = 16


class Use(Enum):
    """What a list is for."""

    READ = auto()
    # A click on a row, or on a cell, opens it.
    OPEN_ROW = auto()
    OPEN_CELL = auto()
    # A click chooses a row, and a double click opens it.
    CHOOSE = auto()
    CHOOSE_MANY = auto()


class _ItemModel(QAbstractTableModel, Generic[_T]):
    """The items of a list, a row each. A row's cells are made when first asked for."""

    def __init__(self, parent: QObject, cells_of: Callable[[_T], Sequence[ListCell]]) -> None:
        super().__init__(parent)
        self.items: Sequence[_T] = ()
        self.columns: Sequence[ListColumn] = ()
        self._cells_of = cells_of
        self._cells: dict[int, Sequence[ListCell]] = {}

    def hold(self, items: Sequence[_T], columns: Sequence[ListColumn]) -> None:
        self.beginResetModel()
        self.items, self.columns, self._cells = items, columns, {}
        self.endResetModel()

    def exchange(self, items: Sequence[_T]) -> None:
        """Put as many other items in the same rows."""
        before, self.items, self._cells = self._cells, items, {}
        for row, cells in before.items():
            for column, (old, new) in enumerate(zip(cells, self.cells(row), strict=True)):
                if old != new:
                    self.dataChanged.emit(self.index(row, column), self.index(row, column))

    def cells(self, row: int) -> Sequence[ListCell]:
        if row not in self._cells:
            self._cells[row] = self._cells_of(self.items[row])
        return self._cells[row]

    @qt_override
    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    @qt_override
    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    @qt_override
    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> str | None:
        cell = self.cells(index.row())[index.column()]
        if role == _ROLE.DisplayRole:
            return cell.text
        if role == DETAIL_ROLE:
            return cell.detail
        if role == _ROLE.AccessibleTextRole:
            return cell.in_words
        return plain_tip(cell.in_words) if role == _ROLE.ToolTipRole else None

    @qt_override
    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole
    ) -> Any:
        if orientation is not Qt.Orientation.Horizontal or section >= len(self.columns):
            return None
        column = self.columns[section]
        if role == _ROLE.TextAlignmentRole:
            return column.align | Qt.AlignmentFlag.AlignVCenter
        return isolated(column.title) if role == _ROLE.DisplayRole else None


class _CellDelegate(QStyledItemDelegate):
    """Draws what the model says of a cell, on its part of the row's plate."""

    def __init__(self, view: "ItemList[Any]") -> None:
        super().__init__(view)
        self._view = view

    @qt_override
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, row, column = self._view, index.row(), index.column()
        cell, surface, box = view.cells(row)[column], surface_under(view), QRectF(option.rect)
        whole = QRectF(0, box.top(), view.viewport().width(), box.height())
        by_cell = view.use is Use.OPEN_CELL
        plate = inset(box if by_cell else whole, px(2 * by_cell), px(1.5))
        current = view.currentIndex()
        focused = current == index if by_cell else current.row() == row
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(box)
        if fill := cell.plate or ("raised" if view.is_chosen(row) else ""):
            draw_plate(painter, plate, 9, getattr(surface, fill))
        elif row and (view.horizontalHeader().isVisible() or not by_cell):
            line = inset(whole, px(8), 0)
            line.setHeight(max(1, px(0.7)))
            painter.fillRect(line, faded(surface.line, 0.7))
        if focused and view.hasFocus():
            outline_round(painter, plate, 9, surface.focus, 2)
        elif cell.framed or view.is_chosen(row):
            outline_round(painter, plate, 9, surface.primary if cell.framed else surface.soft, 2)
        room = box.intersected(inset(plate, px(3), 0)).adjusted(px(4), 0, -px(4), 0)
        shown = cell._replace(text=index.data(), detail=index.data(DETAIL_ROLE))
        draw_cell(painter, room, shown, view.columns[column], surface)
        painter.restore()


class ItemList(QTableView, Generic[_T]):
    """A list of items, each of which ``cells_of`` turns into a row ``row_height`` units tall.

    With ``fitted``, the rows are lower if that lets all of them show. ``moved`` is sent when the
    current row changes, and ``opened`` when it is opened by a click, Enter or Space.
    """

    moved = Signal()
    opened = Signal()

    def __init__(
        self,
        name: str,
        columns: Sequence[ListColumn],
        cells_of: Callable[[_T], Sequence[ListCell]],
        row_height: float,
        use: Use = Use.READ,
        *,
        fitted: bool = False,
    ) -> None:
        super().__init__()
        self.use, self._row_height, self._fitted = use, row_height, fitted
        self._model = _ItemModel(self, cells_of)
        self.setModel(self._model)
        self.setItemDelegate(_CellDelegate(self))
        self.setAccessibleName(name)
        modes = QTableView.SelectionMode
        many = use is Use.CHOOSE_MANY
        self.setSelectionMode(modes.ExtendedSelection if many else modes.SingleSelection)
        if use is not Use.OPEN_CELL:
            self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setSectionsClickable(False)
            header.setMinimumSectionSize(1)
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
            header.hide()
        self.placeholder = Label(19, tone="soft", align=CENTRE, lines=6)
        self.viewport().setLayout(Column(self.placeholder, margin=30))
        self.show_items((), columns=columns)
        theme.changed.connect(self._share_out)
        self.selectionModel().currentChanged.connect(self.moved)
        self.moved.connect(self.viewport().update)
        if use in (Use.OPEN_ROW, Use.OPEN_CELL):
            self.clicked.connect(self.opened)
        elif use is not Use.READ:
            self.doubleClicked.connect(self.opened)

    @property
    def items(self) -> Sequence[_T]:
        return self._model.items

    @property
    def columns(self) -> Sequence[ListColumn]:
        return self._model.columns

    @property
    def current(self) -> _T | None:
        row = self.currentIndex().row()
        return self.items[row] if row >= 0 else None

    @property
    def selected(self) -> list[_T]:
        spans = self.selectionModel().selection().toList()
        return [item for span in spans for item in self.items[span.top() : span.bottom() + 1]]

    def cells(self, row: int) -> Sequence[ListCell]:
        return self._model.cells(row)

    def is_chosen(self, row: int) -> bool:
        if self.use is Use.CHOOSE_MANY:
            return self.selectionModel().isSelected(self._model.index(row, 0))
        return self.use is Use.CHOOSE and row == self.currentIndex().row()

    def show_items(
        self, items: Sequence[_T], empty_text: str = "", columns: Sequence[ListColumn] = ()
    ) -> None:
        """Replace the rows, and leave none chosen. ``empty_text`` shows if there are none."""
        self._model.hold(items, columns or self.columns)
        self.horizontalHeader().setVisible(any(each.title for each in self.columns) and bool(items))
        self.placeholder.say(empty_text)
        self.placeholder.setHidden(bool(items) or not empty_text)
        chooses = self.use in (Use.CHOOSE, Use.CHOOSE_MANY)
        policy = Qt.FocusPolicy.StrongFocus if chooses else Qt.FocusPolicy.TabFocus
        self.setFocusPolicy(policy if items else Qt.FocusPolicy.NoFocus)
        self._share_out()
        if not items:
            self.moved.emit()

    def follow_items(self, items: Sequence[_T], columns: Sequence[ListColumn] = ()) -> None:
        """As ``show_items``, but the focus stays on its cell if the list keeps its shape."""
        if len(items) == len(self.items) and (columns or self.columns) == self.columns:
            self._model.exchange(items)
        else:
            self.show_items(items, columns=columns)

    def go_to(self, row: int) -> None:
        """Choose this row, or the last one if there are fewer, and bring it into view."""
        # Until the new rows are laid out, the scroll bar has the range of the old ones.
        self.executeDelayedItemsLayout()
        index = self._model.index(min(row, len(self.items) - 1), 0)
        self.setCurrentIndex(index)
        if self.isVisible():
            self.scrollTo(index)

    def go_to_first(self, wanted: Callable[[_T], bool]) -> None:
        """Choose the first row that is wanted, or else the first of all."""
        self.go_to(next((row for row, item in enumerate(self.items) if wanted(item)), 0))

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if event.key() in (GO_KEYS[:2] if self.use is Use.CHOOSE_MANY else GO_KEYS):
            if not self.isSignalConnected(QMetaMethod.fromSignal(self.opened)):
                # Nothing opens here, so Enter is left to the default button.
                event.ignore()
            elif self.current is not None and not event.isAutoRepeat():
                self.opened.emit()
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End) and not held:
            self.go_to(0 if event.key() == Qt.Key.Key_Home else len(self.items))
        else:
            super().keyPressEvent(event)

    def _share_out(self) -> None:
        room, growth = self.viewport().size(), text_px(_USUAL_TEXT) / _USUAL_TEXT
        fixed = [round(column.width * growth) for column in self.columns]
        shares = [0 if column.width else column.share for column in self.columns]
        spare = (room.width() - sum(fixed)) / (sum(shares) or 1)
        widths = (width + spare * share for width, share in zip(fixed, shares, strict=True))
        for place, (left, right) in enumerate(pairwise(accumulate(widths, initial=0))):
            self.setColumnWidth(place, round(right) - round(left))
        height = round(self._row_height * growth)
        if self._fitted and self.items:
            height = max(
                line_height(_USUAL_TEXT - 2), min(height, room.height() // len(self.items))
            )
        self.verticalHeader().setDefaultSectionSize(height)
