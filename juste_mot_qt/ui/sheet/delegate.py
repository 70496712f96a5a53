"""Paints the sheet's cells, and opens their editor."""

from PySide6.QtCore import QAbstractItemModel, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.plays import LONGEST_ENTRY
from juste_mot_qt.rules.sheet import MOST_POINTS, Entry, Mark
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.old_list import Index
from juste_mot_qt.ui.look.drawing import band, draw_plate, fill_round, inset, outline_round, strip
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.list_text import cut_to, draw_listed, list_size
from juste_mot_qt.ui.look.text import CENTRE, LEFT, draw_text
from juste_mot_qt.ui.look.theme import Weight, px, text_px, theme
from juste_mot_qt.ui.sheet.cells import ROWS, Cell, Sum
from juste_mot_qt.ui.sheet.table import SheetTable

# The width from which a word is set beside its points, and not under them.
_WIDE = 135
_BADGES = {Mark.ACCEPTED: "people", Mark.SET_BY_HAND: "pencil"}


def _centred(box: QRectF, width: float, height: float) -> QRectF:
    result = QRectF(
        0, 0, min(px(width), box.width() - px(6)), min(px(height), box.height() - px(4))
    )
    result.moveCenter(box.center())
    return result


def _word_size(cell: QRectF) -> float:
    """The one size of the sheet's words, which depends on the columns and not on the word."""
    width = cell.width() / theme.unit
    return min(20, width / 9) if theme.sofa else min(15, max(10.5, width / 5.4))


def _shows_words(cell: QRectF) -> bool:
    """Where words would be small print, the points have the cell to themselves."""
    pixels = text_px(_word_size(cell))
    return cell.width() >= pixels * 5 and cell.height() >= theme.floor * 2.4


def _is_wide(cell: QRectF) -> bool:
    return cell.width() > max(px(_WIDE), theme.floor * 9)


def _side_by_side(cell: QRectF) -> tuple[QRectF, QRectF]:
    """In a wide cell, the places of its figures and of its word."""
    box = inset(cell, max(px(1), cell.width() / 2 - px(115)), 0)
    return strip(box, 0, 0.38), strip(box, 0.38, 1)


class SheetDelegate(QStyledItemDelegate):
    """Paints the cells of the sheet, and makes the editor for a cell."""

    def __init__(self, model: SheetTable, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model

    @qt_override
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, cell, box = ROWS[index.row()], self._model.cell(index), QRectF(option.rect)
        if cell.blank:
            return
        look, source = theme.look, self._model.source(index)
        pad = bool(source and source[0].game.setup.pad)
        # Sums stand under the points that they add up.
        figures = _side_by_side(box)[0] if _is_wide(box) and not pad else box
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if row is Sum.TOTAL:
            ink = look.felt.accent if cell.marked else look.felt.ink
            size = min(30 if theme.sofa else 24, box.width() / theme.unit * 0.44)
            draw_text(painter, figures, str(cell.number), size, ink, Weight.BLACK)
        elif row is Sum.SUBTOTAL:
            size = 19 if theme.sofa else 16
            draw_text(painter, figures, str(cell.number), size, look.paper.ink, Weight.MEDIUM)
        elif row is Sum.BONUS:
            self._paint_bonus(painter, figures if cell.marked or cell.closed else box, cell)
        elif cell.entry:
            self._paint_entry(painter, box, cell.entry, pad)
        else:
            self._paint_open(painter, box if cell.pending else figures, cell)
        if option.state & QStyle.StateFlag.State_HasFocus:
            ring = look.felt.focus if row is Sum.TOTAL else look.paper.focus
            outline_round(painter, inset(box, px(1)), 8, ring, 2)
        elif option.state & QStyle.StateFlag.State_Selected:
            outline_round(painter, inset(box, px(1)), 8, look.field_edge)
        painter.restore()

    def _paint_open(self, painter: QPainter, box: QRectF, cell: Cell) -> None:
        paper = theme.look.paper
        if cell.pending:
            room, size = inset(box, px(1), 0), _word_size(box)
            word = cut_to(cell.pending, room.width(), size, Weight.BOLD)
            draw_listed(painter, room, word, size, paper.accent, Weight.BOLD, CENTRE)
            return
        if cell.closed:
            draw_text(painter, box, "–", 16, paper.soft)
            return
        slot = _centred(box, 36, 22)
        draw_plate(painter, slot, 6, paper.raised)
        if cell.active:
            outline_round(painter, slot, 6, paper.accent, 1.5)
        if cell.number:
            draw_text(painter, slot, f"×{cell.number}", 12, paper.accent, Weight.BOLD)

    def _paint_entry(self, painter: QPainter, box: QRectF, entry: Entry, pad: bool) -> None:
        paper = theme.look.paper
        size, align, wide = _word_size(box), CENTRE, _is_wide(box)
        alone = pad or not (wide or _shows_words(box))
        box = inset(box, 0 if wide else px(1), max(0, box.height() / 2 - px(21)))
        top, bottom = band(box, 0.02, 0.54), band(box, 0.52, 1)
        if alone:
            top, bottom = box, QRectF()
        elif wide:
            (top, bottom), align = _side_by_side(box), LEFT
        points = "?" if entry.mark is Mark.DISPUTED else str(entry.points)
        ink = paper.ink if entry.points else paper.soft
        figures = 26 if theme.sofa and (alone or wide) else 20
        fitting = (
            list_size([str(MOST_POINTS)], top.width(), figures, 10, Weight.BOLD) if pad else figures
        )
        width = draw_listed(painter, top, points, fitting, ink, Weight.BOLD, CENTRE)
        if pad:
            return
        badges = ((1, _BADGES.get(entry.mark)), (-1, "hint" if entry.hinted else None))
        for side, icon in badges:
            if icon:
                badge = _centred(top, 12, 12).translated(side * (width / 2 + px(7)), 0)
                draw_icon(painter, badge, icon, paper.accent)
        if bottom.isNull():
            return
        word = cut_to(entry.word or "—", bottom.width(), size)
        width = draw_listed(
            painter, bottom, word, size, ink if theme.sofa else paper.soft, align=align
        )
        if entry.mark in (Mark.STRUCK, Mark.REFUSED):
            left = bottom.left() if align is LEFT else bottom.center().x() - width / 2
            stroke = QRectF(left, bottom.center().y() + px(1), width, max(1, px(1)))
            painter.fillRect(stroke, paper.error)

    def _paint_bonus(self, painter: QPainter, box: QRectF, cell: Cell) -> None:
        look, paper = theme.look, theme.look.paper
        if cell.marked:
            badge = _centred(inset(box, 0, -px(2)), 48, 22)
            fill_round(painter, badge, 11, look.felt.primary)
            draw_text(painter, badge, f"+{cell.number}", 15, look.felt.on_primary, Weight.BLACK)
            return
        if cell.closed:
            draw_text(painter, box, "–", 16, paper.soft)
            return
        if box.width() > max(px(56), theme.floor * 4.6):
            text = tr("{points} to go").format(points=cell.number)
        else:
            text = f"{cell.target - (cell.number or 0)}/{cell.target}"
        roomy, box = box.width() > px(96), _centred(box, 76, 28)
        if theme.sofa:
            draw_text(painter, inset(box, -px(8), 0), text, 17 if roomy else 12, paper.soft)
            return
        draw_text(painter, inset(band(box, 0, 0.6), -px(2), 0), text, 12, paper.soft)
        track = _centred(band(box, 0.55, 1), 64, 5)
        fill_round(painter, track, 3, look.bar if look.outlined else paper.line)
        track.setWidth(track.width() * cell.progress)
        if cell.progress:
            fill_round(painter, track, 3, paper.primary)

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
