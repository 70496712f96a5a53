"""The columns and the cells of a list, and how a cell is drawn."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter

from juste_mot_qt.ui.look.colours import Surface
from juste_mot_qt.ui.look.drawing import inset
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.text import LEFT, RIGHT, draw_text, text_width
from juste_mot_qt.ui.look.theme import Weight, font, px, text_px

# A detail is set at this share of its text's size, or at so many units if that is more.
_DETAIL_SHARE, _SMALLEST_DETAIL = 0.62, 14


class ListColumn(NamedTuple):
    """How one column is set: ``width`` units wide or else with a ``share`` of what is left.

    A text may take so many ``lines``, and its detail ``detail_lines``, if the row holds them.
    """

    title: str = ""
    share: float = 1
    width: float = 0
    size: float = 16
    weight: Weight = Weight.REGULAR
    align: Qt.AlignmentFlag = LEFT
    lines: int = 1
    detail_lines: int = 1


class ListCell(NamedTuple):
    """A text, with a smaller ``detail`` under or beside it and an ``icon`` before it.

    ``tone`` and ``plate`` name colours of the surface that the list lies on. ``spoken`` is for a
    screen reader, where the text alone does not say enough. A ``note`` is a last line that
    stands out.
    """

    text: str = ""
    detail: str = ""
    icon: str = ""
    tone: str = "ink"
    struck: bool = False
    plate: str = ""
    framed: bool = False
    spoken: str = ""
    note: str = ""

    @property
    def in_words(self) -> str:
        return self.spoken or ", ".join(filter(None, (self.text, self.detail, self.note)))


def _lines_needed(text: str, size: float, width: float) -> int:
    metrics, room = QFontMetrics(font(size)), QRect(0, 0, int(width), 0)
    taken = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap.value, text)
    return round(taken.height() / metrics.lineSpacing())


def draw_cell(
    painter: QPainter, box: QRectF, cell: ListCell, column: ListColumn, surface: Surface
) -> None:
    lit = cell.plate == "primary"
    ink = surface.on_primary if lit else getattr(surface, cell.tone)
    soft = ink if lit else surface.soft
    if cell.icon:
        side = min(box.height() * 0.9, text_px(column.size) * 1.7, max(px(20), box.width() / 4))
        icon = QRectF(box.left(), box.top(), side, box.height())
        draw_icon(painter, icon if cell.text else box, cell.icon, ink)
        box = box.adjusted(side + px(6), 0, 0, 0)
    small = max(_SMALLEST_DETAIL, column.size * _DETAIL_SHARE)
    upper, lower = text_px(column.size) * 1.15, text_px(small) * 1.15
    note = lower if cell.note else 0
    held = min(column.detail_lines, int((box.height() - upper - note) / lower))
    detail_lines = min(held, _lines_needed(cell.detail, small, box.width())) if held > 1 else 1
    detail = lower * (1 + 1.1 * (detail_lines - 1)) if cell.detail else 0
    if cell.note:
        text = upper * min(column.lines, _lines_needed(cell.text, column.size, box.width()) or 1)
        box = inset(box, 0, max(0, box.height() - text * 1.1 - detail - note) / 2)
        foot = box.adjusted(0, box.height() - note, 0, 0)
        accent = ink if lit else surface.accent
        draw_text(painter, foot, cell.note, small, accent, Weight.MEDIUM, column.align)
        box.setBottom(foot.top())
    if cell.detail and box.height() >= upper * 0.8 + detail:
        box = inset(box, 0, max(0, box.height() - upper - detail) / 2)
        foot = box.adjusted(0, box.height() - detail, 0, 0)
        draw_text(painter, foot, cell.detail, small, soft, align=column.align, lines=detail_lines)
        box.setBottom(foot.top())
    elif cell.detail:
        taken = text_width(cell.text, column.size, column.weight) + px(8)
        beside = box.adjusted(min(taken, box.width() * 0.45), 0, 0, 0)
        box.setRight(
            box.right() - draw_text(painter, beside, cell.detail, small, soft, align=RIGHT) - px(6)
        )
    size, weight, align, lines = column[3:7]
    draw_text(painter, box, cell.text, size, ink, weight, align, lines, cell.struck)
