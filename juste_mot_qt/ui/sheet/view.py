"""The sheet's table view."""

from PySide6.QtCore import QModelIndex, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from juste_mot_qt.language import tr
from juste_mot_qt.ui.kit.buttons import GO_KEYS
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Icon, Label
from juste_mot_qt.ui.kit.layouts import Row, widget_of
from juste_mot_qt.ui.look.theme import px, text_px, theme
from juste_mot_qt.ui.sheet.cells import Sum
from juste_mot_qt.ui.sheet.delegate import SheetDelegate
from juste_mot_qt.ui.sheet.headings import ColumnHeadings, RowHeadings
from juste_mot_qt.ui.sheet.table import SheetTable

# In sizes of a line of text: the narrowest column. The sheet scrolls sideways if it must.
_TEXT, _NARROWEST = 13, 3.3
_SHARES: dict[object, float] = {Sum.SUBTOTAL: 0.7, Sum.BONUS: 0.72}


class SheetView(QTableView):
    """The score sheet on screen.

    Enter edits, Delete makes 0, and Space or a right click asks for the cell's card.
    """

    card_wanted = Signal(QModelIndex)

    def __init__(self, model: SheetTable) -> None:
        super().__init__()
        self.sheet = model
        self.setHorizontalHeader(ColumnHeadings(self))
        self.setVerticalHeader(RowHeadings(self, model))
        self.setModel(model)
        self.setItemDelegate(SheetDelegate(model, self))
        self.setAccessibleName(tr("Score sheet"))
        self.setShowGrid(False)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        trigger = QAbstractItemView.EditTrigger
        self.setEditTriggers(trigger.DoubleClicked | trigger.AnyKeyPressed)
        legend = Label(12, tone="soft", lines=2, text=tr("with a hint"))
        self.legend = widget_of(Row(Icon("hint", 14, "accent"), (legend, 1), gap=3), self)
        model.modelReset.connect(self._share_out)
        model.dataChanged.connect(self._follow_legend)
        model.headerDataChanged.connect(self._share_out)
        theme.changed.connect(self._share_out)

    @property
    def editing(self) -> bool:
        return self.state() is QAbstractItemView.State.EditingState

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, key = self.currentIndex(), event.key()
        if key == Qt.Key.Key_Escape or self.editing:
            event.setAccepted(key != Qt.Key.Key_Escape)
        elif not index.isValid():
            super().keyPressEvent(event)
        elif key == Qt.Key.Key_Space and isinstance(self.sheet.row_at(index), Sum):
            # A sum has nothing to open, so the key does what it does anywhere else.
            event.ignore()
        elif key == Qt.Key.Key_Space:
            self.card_wanted.emit(index)
        elif key in GO_KEYS:
            if self.sheet.cell(index).editable and not event.isAutoRepeat():
                self.edit(index)
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            cell = self.sheet.cell(index)
            if cell.editable and (cell.entry or cell.pending):
                self.sheet.setData(index, "")
        else:
            super().keyPressEvent(event)
            event.accept()

    @qt_override
    def keyboardSearch(self, search: str) -> None:
        """Typing on a cell that cannot be edited asks the model, which says why not."""
        if self.currentIndex().isValid() and not self.sheet.cell(self.currentIndex()).editable:
            self.sheet.explain_locked(self.currentIndex())

    @qt_override
    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() is QContextMenuEvent.Reason.Mouse
        self.card_wanted.emit(self.indexAt(event.pos()) if by_mouse else self.currentIndex())

    def _follow_legend(self) -> None:
        self.legend.setVisible(self.sheet.shows_hints)

    def _share_out(self) -> None:
        self.updateGeometries()
        room, columns = self.viewport().size(), self.sheet.columnCount()
        # Whole columns only: one cut by the edge would show a total of 251 as 25.
        shown = min(columns, max(1, int(room.width() / (text_px(_TEXT) * _NARROWEST))))
        for column in range(columns):
            start, end = (room.width() * place // shown for place in (column, column + 1))
            self.setColumnWidth(column, end - start)
        # The categories' rows are all as tall, so that their cells are all set alike.
        shares = [_SHARES.get(row, 1) for row in self.sheet.rows]
        heights = [int(room.height() * share / sum(shares)) for share in shares]
        heights[-1] += room.height() - sum(heights)
        for row, height in enumerate(heights):
            self.setRowHeight(row, height)
        self.updateGeometries()
        self.legend.setGeometry(QRect(QPoint(px(6), 0), self.viewport().pos()))
        self._follow_legend()
