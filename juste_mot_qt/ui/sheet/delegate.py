"""Paints the sheet's cells, and opens their editor."""

from PySide6.QtCore import QAbstractItemModel, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from juste_mot_qt.language import tr
from juste_mot_qt.rules.plays import LONGEST_ENTRY
from juste_mot_qt.rules.sheet import Entry, Mark
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.item_list import DETAIL_ROLE, Index
from juste_mot_qt.ui.look.drawing import fill_round, inset, outline_round, strip
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.text import CENTRE, LEFT, draw_text
from juste_mot_qt.ui.look.theme import Weight, px, text_px, theme
from juste_mot_qt.ui.sheet.bands import draw_band
from juste_mot_qt.ui.sheet.cells import Cell, Sum
from juste_mot_qt.ui.sheet.table import SheetTable

_FIGURE, _WORD = 20, 13
# In sizes of a word's type: the width of a cell too narrow for it, and of one that has it beside.
_NARROW, _WIDE = 3.6, 9.5
_BADGES = {Mark.ACCEPTED: "people", Mark.SET_BY_HAND: "pencil"}


def _centred(box: QRectF, width: float, height: float) -> QRectF:
    result = QRectF(
        0, 0, min(px(width), box.width() - px(6)), min(px(height), box.height() - px(4))
    )
    result.moveCenter(box.center())
    return result


def _draw_points(painter: QPainter, box: QRectF, text: str, entry: Entry) -> None:
    paper = theme.look.paper
    ink = paper.ink if entry.points else paper.soft
    width = draw_text(painter, box, text, _FIGURE, ink, Weight.BOLD)
    for side, icon in ((1, _BADGES.get(entry.mark)), (-1, "hint" if entry.hinted else None)):
        if icon:
            badge = _centred(box, 12, 16).translated(side * (width / 2 + px(7)), 0)
            draw_icon(painter, badge, icon, paper.accent)


def _draw_bonus(painter: QPainter, box: QRectF, text: str, cell: Cell) -> None:
    look, paper = theme.look, theme.look.paper
    if cell.marked:
        badge = _centred(inset(box, 0, -px(2)), 48, 22)
        fill_round(painter, badge, 11, look.felt.primary)
        draw_text(painter, badge, text, 15, look.felt.on_primary, Weight.BLACK)
        return
    draw_text(painter, box.adjusted(1, -px(3), -1, -px(9)), text, 12, paper.soft)
    track = _centred(box.adjusted(0, box.height() - px(10), 0, 0), 64, 4)
    fill_round(painter, track, 2, look.bar if look.outlined else paper.line)
    track.setWidth(track.width() * cell.progress[0] / cell.progress[1])
    fill_round(painter, track, 2, paper.primary)


def _places(box: QRectF) -> tuple[QRectF, QRectF]:
    """Where a cell's figure goes and where its word does, which is nowhere in a small cell."""
    word, figure = text_px(_WORD), text_px(_FIGURE)
    if box.width() > word * _WIDE:
        box = inset(box, max(px(1), box.width() / 2 - px(115)), 0)
        return strip(box, 0.1, 0.46), strip(box, 0.46, 1)
    if box.width() < word * _NARROW or box.height() < word + figure * 0.8:
        return box, QRectF()
    box = inset(box, px(1), max(0, box.height() / 2 - (word + figure) * 0.6))
    foot = box.adjusted(0, box.height() - word * 1.15, 0, 0)
    return box.adjusted(0, 0, 0, word * 0.15 - foot.height()), foot


class SheetDelegate(QStyledItemDelegate):
    """Draws each cell's figure and word as the model gives them, and makes its editor."""

    def __init__(self, model: SheetTable, view: QTableView) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    @qt_override
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, cell, box = self._model.rows[index.row()], self._model.cell(index), QRectF(option.rect)
        look, text = theme.look, str(index.data())
        figure, word = (box, QRectF()) if self._model.setup.pad else _places(box)
        beside = word.top() == figure.top()
        # Sums stand under the points that they add up.
        middle = figure if beside else box
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_band(
            painter,
            self._view,
            self._model.rows,
            index.row(),
            option.rect,
            -self._view.viewport().x(),
        )
        if row is Sum.TOTAL:
            ink = look.felt.accent if cell.marked else look.felt.ink
            draw_text(painter, inset(middle, px(5), 0), text, 25, ink, Weight.BLACK)
        elif row is Sum.SUBTOTAL or cell.closed:
            draw_text(painter, middle, text, 16, look.paper.ink, Weight.MEDIUM)
        elif row is Sum.BONUS:
            _draw_bonus(painter, middle if cell.marked else box, text, cell)
        elif cell.entry:
            _draw_points(painter, figure, text, cell.entry)
            ink = look.paper.error if cell.struck else look.paper.ink
            shown, align = (
                index.data(DETAIL_ROLE) if word.isValid() else "",
                LEFT if beside else CENTRE,
            )
            draw_text(
                painter, word, shown, _WORD + 3 * beside, ink, align=align, struck=cell.struck
            )
        else:
            place = inset(box if cell.pending else middle, px(1), 0)
            if cell.detail and word.isValid():
                place = figure
                draw_text(painter, word, index.data(DETAIL_ROLE), _WORD - 2, look.paper.soft)
            if cell.active and not cell.pending:
                outline_round(painter, _centred(place, 38, 24), 6, look.paper.accent, 1.5)
            draw_text(painter, place, text, _WORD, look.paper.accent, Weight.BOLD)
        if option.state & QStyle.StateFlag.State_HasFocus:
            ring = look.felt.focus if row is Sum.TOTAL else look.paper.focus
            outline_round(painter, inset(box, px(1)), 8, ring, 2)
        elif option.state & QStyle.StateFlag.State_Selected:
            outline_round(painter, inset(box, px(1)), 8, look.field_edge)
        painter.restore()

    @qt_override
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent)
        editor.setProperty("role", "cell")
        editor.setMaxLength(LONGEST_ENTRY)
        editor.setAlignment(Qt.AlignmentFlag.AlignCenter)
        editor.setAccessibleName(tr("Word or points"))
        if self._model.masks(index):
            editor.setEchoMode(QLineEdit.EchoMode.Password)
        return editor

    @qt_override
    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        """Wide enough for a word, even in a narrow column."""
        room = editor.parentWidget() or editor
        box = option.rect.adjusted(0, px(4), 0, -px(4))
        width = min(max(box.width(), px(110)), room.width())
        left = min(max(0, box.center().x() - width // 2), room.width() - width)
        editor.setGeometry(left, box.top(), width, box.height())

    @qt_override
    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """The game may move on while somebody types, and must not wipe their letters."""
        if not (isinstance(editor, QLineEdit) and editor.isModified()):
            super().setEditorData(editor, index)

    @qt_override
    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        """Opening an editor and closing it again is not an edit."""
        if isinstance(editor, QLineEdit) and editor.text() != index.data(Qt.ItemDataRole.EditRole):
            text = editor.text()
            editor.setText(index.data(Qt.ItemDataRole.EditRole))
            model.setData(index, text)
