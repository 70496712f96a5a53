"""The sheet's table view, with its headings and the printed bands behind the cells."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.setup import MOST_PLAYERS
from juste_mot_qt.ui.kit.buttons import GO_KEYS
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.look.drawing import band, draw_plate, inset
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.list_text import draw_listed, list_size, name_pieces, widest
from juste_mot_qt.ui.look.text import CENTRE, text_width
from juste_mot_qt.ui.look.theme import Weight, px, text_px, theme
from juste_mot_qt.ui.sheet.cells import ROWS, Sum
from juste_mot_qt.ui.sheet.delegate import SheetDelegate
from juste_mot_qt.ui.sheet.table import DETAIL_ROLE, PRESENCE_ROLE, SheetTable

# In units: the width of the rows' labels, from near, and that of the card's two margins.
_LABELS, _MARGINS = 100, 22
_NARROWEST_GAME = 54
# From afar the labels are so many floors wide, and so many of their own size.
_LABELS_IN_FLOORS = 8.2
# With large text a column keeps room for a word, and the sheet scrolls if it must.
_NARROWEST_IN_FLOORS = 5.2
_WIDE = 900
# A name is never set smaller than this, and widens the columns up to so many units.
_SMALLEST_NAME, _WIDEST_NAME = 10, 130
_ACROSS = Qt.Orientation.Horizontal
_UNCROWDED = 4
_SHARES = [
    {Sum.SUBTOTAL: 0.7, Sum.BONUS: 0.72}.get(row, 1) if isinstance(row, Sum) else 1 for row in ROWS
]


def readable_width(names: Sequence[str]) -> float:
    """The least width, in units, of a card on which these players' columns can be read."""
    size, column = (17, 71) if theme.sofa else (12, 58)
    labels = theme.floor * _LABELS_IN_FLOORS / theme.unit if theme.sofa else _LABELS
    # A heading has three lines, of which wrapping wastes a part.
    name = max(
        widest(name_pieces(names), size, Weight.BOLD), widest(names, size, Weight.BOLD) / 2.2
    )
    return _MARGINS + labels + len(names) * max(column, name + 8)


def _draw_helped(painter: QPainter, box: QRectF, size: float) -> None:
    """A heart and a word. What the helping hand gives is in the tip, and in the open cells."""
    ink, heart = theme.look.paper.accent, text_px(size)
    room, text = box.adjusted(heart, 0, 0, 0), tr("helping hand")
    if text_width(text, size, Weight.BOLD) > room.width():
        text = tr("help", "short for a helping hand")
    width = draw_listed(painter, room, text, size, ink, Weight.BOLD, CENTRE)
    left = room.center().x() - width / 2 - heart - px(1)
    draw_icon(painter, QRectF(left, box.top(), heart, box.height()), "heart", ink)


def _draw_legend(painter: QPainter, box: QRectF) -> None:
    paper, bulb = theme.look.paper, text_px(12)
    draw_icon(
        painter, QRectF(box.left() + px(6), box.top(), bulb, box.height()), "hint", paper.accent
    )
    draw_listed(painter, box.adjusted(px(9) + bulb, 0, 0, 0), tr("with a hint"), 12, paper.soft)


class _Headings(QHeaderView):
    """The painted headings of the sheet's rows or of its columns."""

    def __init__(self, orientation: Qt.Orientation, parent: QWidget) -> None:
        super().__init__(orientation, parent)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)
        self._view = parent

    @qt_override
    def sizeHint(self) -> QSize:
        across = self.orientation() is Qt.Orientation.Horizontal
        columns = self.count() if across else 0
        height = 58 if columns > MOST_PLAYERS else 54 if columns > _UNCROWDED else 38
        if theme.sofa:
            labels = px(148) if self._view.width() > px(_WIDE) else 0
            # Two lines for a name among many, and one for what is said under it.
            height = 63 if columns > 1 else 43
            if theme.sofa and columns > _UNCROWDED and self._tells_of_presence:
                height += 20
            return QSize(max(labels, round(theme.floor * _LABELS_IN_FLOORS)), px(height))
        return QSize(px(_LABELS), px(height))

    @qt_override
    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        if self.orientation() is Qt.Orientation.Horizontal:
            self._paint_column(painter, inset(QRectF(rect), px(1), 0), section)
        else:
            self._paint_row(painter, QRectF(rect).adjusted(px(8), 0, 0, 0), section)

    @property
    def _tells_of_presence(self) -> bool:
        return any(self._text(section, PRESENCE_ROLE) for section in range(self.count()))

    def _text(self, section: int, role: int = Qt.ItemDataRole.DisplayRole) -> str:
        return str(self.model().headerData(section, self.orientation(), role))

    def _paint_column(self, painter: QPainter, box: QRectF, section: int) -> None:
        paper, write = theme.look.paper, partial(draw_listed, painter, align=CENTRE)
        helped, presence = self._text(section, DETAIL_ROLE), self._text(section, PRESENCE_ROLE)
        names = name_pieces(map(self._text, range(self.count())))
        size = list_size(names, box.width(), 19 if theme.sofa else 16, _SMALLEST_NAME, Weight.BOLD)
        small = min(12, max(10, size - 1))
        wraps = text_width(presence, small, Weight.BOLD) > box.width()
        below = text_px(small) * 1.15 * (1 + wraps) if helped or presence else 0
        top, foot = box.adjusted(0, 0, 0, -below), box.adjusted(0, box.height() - below, 0, 0)
        write(top, self._text(section), size, paper.ink, Weight.BOLD, lines=4)
        if presence:
            write(foot, presence, small, paper.accent, Weight.BOLD, lines=2)
        elif helped:
            _draw_helped(painter, foot, small)

    def _paint_row(self, painter: QPainter, box: QRectF, section: int) -> None:
        look, paper, row = theme.look, theme.look.paper, ROWS[section]
        write = partial(draw_listed, painter)
        name, detail = self._text(section), self._text(section, DETAIL_ROLE)
        box = inset(box, 0, max(0, box.height() / 2 - px(18)))
        size = self.width() / theme.unit / _LABELS_IN_FLOORS
        if row is Sum.TOTAL:
            write(box, name, 22 if theme.sofa else 19, look.felt.ink, Weight.BOLD)
        elif isinstance(row, Sum):
            write(box, name, max(14, size - 1), paper.ink)
        elif theme.sofa:
            box.setLeft(box.left() + write(box, name, size, paper.ink, Weight.MEDIUM) + px(5))
            write(box, detail, size, paper.accent, Weight.BOLD)
        else:
            write(band(box, 0, 0.58) if detail else box, name, 15, paper.ink, Weight.MEDIUM)
            write(band(box, 0.54, 0.96), detail, 13, paper.accent, Weight.BOLD)


class SheetView(QTableView):
    """The score sheet on screen.

    Enter edits, Delete makes 0, and Space or a right click asks for the cell's card.
    """

    card_wanted = Signal(QModelIndex)

    def __init__(self, model: SheetTable) -> None:
        super().__init__()
        self.sheet = model
        self.setHorizontalHeader(_Headings(Qt.Orientation.Horizontal, self))
        self.setVerticalHeader(_Headings(Qt.Orientation.Vertical, self))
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
        model.modelReset.connect(self._share_out)
        model.dataChanged.connect(self._follow_legend)
        model.headerDataChanged.connect(self._share_out)
        theme.changed.connect(self._share_out)

    @property
    def editing(self) -> bool:
        return self.state() is QAbstractItemView.State.EditingState

    @property
    def _corner(self) -> QRect:
        """The room between the two headings, in the parent."""
        return QRect(self.pos(), self.pos() + self.viewport().pos())

    def _follow_legend(self) -> None:
        if card := self.parentWidget():
            card.update(self._corner)

    def draw_ruling(self, painter: QPainter) -> None:
        """The lines and bands that run under the headings and the cells, in the parent."""
        look = theme.look
        top = self.y() + self.viewport().y()
        if self.sheet.shows_hints:
            _draw_legend(painter, QRectF(self._corner))
        for index, row in enumerate(ROWS):
            box = QRectF(
                self.x(), top + self.rowViewportPosition(index), self.width(), self.rowHeight(index)
            )
            if row is Sum.TOTAL:
                draw_plate(painter, box, 10, look.bar)
            elif row is Sum.SUBTOTAL:
                box.setHeight(box.height() + self.rowHeight(index + 1))
                draw_plate(painter, box, 8, look.paper.raised)
            elif row is not Sum.BONUS and ROWS[index - 1] is not Sum.BONUS:
                box.setHeight(max(1, px(0.7)))
                painter.fillRect(inset(box, px(6), 0), look.paper.line)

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

    def _share_out(self) -> None:
        self.updateGeometries()
        room, columns = self.viewport().size(), self.sheet.columnCount()
        narrowest = 1 if self.sheet.player is None else px(_NARROWEST_GAME)
        narrowest = max(narrowest, round(theme.floor * _NARROWEST_IN_FLOORS) * theme.sofa)
        names = name_pieces(self.sheet.headerData(each, _ACROSS) for each in range(columns))
        name = widest(names, text_px(_SMALLEST_NAME), Weight.BOLD) + 2 * px(1) + 1
        narrowest = max(narrowest, min(px(_WIDEST_NAME), round(name)))
        # Whole columns only: one cut by the edge would show a total of 251 as 25.
        shown = min(columns, max(1, room.width() // narrowest))
        for column in range(columns):
            self.setColumnWidth(column, max(narrowest, room.width() // shown))
        # The categories' rows are all as tall, so that their cells are all set alike.
        heights = [int(room.height() * share / sum(_SHARES)) for share in _SHARES]
        heights[-1] += room.height() - sum(heights)
        for row, height in enumerate(heights):
            self.setRowHeight(row, height)
        self.updateGeometries()
        if card := self.parentWidget():
            card.update()
