"""A printed score sheet: a row a category, and a column a player or a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import Category, Scoring
from juste_mot_qt.rules.sheet import Entry, Mark, Sheet
from juste_mot_qt.ui.dialogs.printing.pen import SOFT, cut, frame, rule, shade, write
from juste_mot_qt.ui.look.drawing import band, inset, strip
from juste_mot_qt.ui.look.text import LEFT, RIGHT
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.sheet.cells import ROWS, Sum, row_name

_T = TypeVar("_T")

GAMES_ON_A_SHEET = 6
TITLE_HEIGHT = 110
_LABELS = 0.19
_SIGNS = {Mark.SET_BY_HAND: "*", Mark.ACCEPTED: "†"}
_HINTED = "‡"


def legend() -> str:
    meanings = {
        _SIGNS[Mark.SET_BY_HAND]: tr("Points set by the table."),
        _SIGNS[Mark.ACCEPTED]: tr("Accepted by the table."),
        _HINTED: tr("Found with a hint."),
    }
    return "     ".join(f"{sign} {meaning}" for sign, meaning in meanings.items())


def _signs(entry: Entry) -> str:
    return _SIGNS.get(entry.mark, "") + _HINTED * entry.hinted


class PrintedColumn(NamedTuple):
    """A column's heading, a remark under it, and its sheet unless it is left blank."""

    heading: str
    remark: str = ""
    sheet: Sheet | None = None


@dataclass(frozen=True)
class PadSheet:
    """A printed sheet: a game with a column a player, or a player with a column a game.

    With no ``name``, it has lines on which to write one and the date.
    """

    scoring: Scoring
    columns: tuple[PrintedColumn, ...]
    name: str = ""
    detail: str = ""

    @property
    def title(self) -> str:
        return self.name or tr("Blank sheet")

    def draw(self, painter: QPainter, box: QRectF) -> None:
        title, rest = cut(box, TITLE_HEIGHT)
        grid, foot = cut(rest, rest.height() - 50)
        self._draw_title(painter, title)
        head, body = cut(grid, 126 if len(self.columns) > GAMES_ON_A_SHEET else 96)
        self._draw_head(painter, head)
        shares = [0.75 if row in (Sum.SUBTOTAL, Sum.BONUS) else 1 for row in ROWS]
        left, boxes = body, []
        for row, share in zip(ROWS, shares, strict=True):
            line, left = cut(left, body.height() * share / sum(shares))
            boxes.append(line)
            self._draw_row(painter, line, row)
        for row, line in zip(ROWS, boxes, strict=True):
            opens_a_section = row in (ROWS[0], Sum.SUBTOTAL, Category.ANIMAL, Sum.TOTAL)
            rule(painter, line.topLeft(), line.topRight(), opens_a_section)
        for column in range(len(self.columns)):
            part = self._part(grid, column)
            rule(painter, part.topLeft(), part.bottomLeft(), column == 0)
        frame(painter, grid)
        if any(_signs(entry) for sheet in self._sheets for entry in sheet.entries):
            write(painter, foot, legend(), 27, align=LEFT, ink=SOFT)

    @property
    def _sheets(self) -> list[Sheet]:
        return [column.sheet for column in self.columns if column.sheet]

    def _part(self, box: QRectF, column: int) -> QRectF:
        width = (1 - _LABELS) / len(self.columns)
        return strip(box, _LABELS + column * width, _LABELS + (column + 1) * width)

    def _draw_head(self, painter: QPainter, box: QRectF) -> None:
        size = 38 if len(self.columns) <= GAMES_ON_A_SHEET else 28
        for index, (heading, remark, _) in enumerate(self.columns):
            part = inset(self._part(box, index), 6, 2)
            top = band(part, 0, 0.56) if remark else part
            write(painter, top, heading, size, Weight.BOLD, lines=3)
            write(painter, band(part, 0.54, 1), remark, 24, lines=2)

    def _draw_title(self, painter: QPainter, box: QRectF) -> None:
        if self.name:
            write(painter, strip(box, 0, 0.66), self.name, 60, Weight.BOLD, LEFT)
            write(painter, strip(box, 0.68, 1), self.detail, 32, align=RIGHT, ink=SOFT)
            return
        for caption, part in ((tr("Name"), strip(box, 0, 0.6)), (tr("Date"), strip(box, 0.64, 1))):
            taken = write(painter, part, caption, 40, Weight.BOLD, LEFT)
            y = part.center().y() + 18
            rule(painter, QPointF(taken.right() + 20, y), QPointF(part.right(), y))

    def _shared(self, read: Callable[[Scoring], _T]) -> _T | None:
        """What the rules of all the sheet's games agree on, or None."""
        values = {read(sheet.scoring) for sheet in self._sheets} or {read(self.scoring)}
        return values.pop() if len(values) == 1 else None

    def _draw_row(self, painter: QPainter, box: QRectF, row: Category | Sum) -> None:
        if isinstance(row, Sum):
            shade(painter, box)
        name, factor = row_name(row, self.scoring), self._shared(lambda rules: _factor(rules, row))
        if row is Sum.BONUS and not self._shared(lambda rules: rules.upper_target):
            name = tr("Bonus")
        label = inset(strip(box, 0, _LABELS), 16, 0)
        size = 44 if row is Sum.TOTAL else 35
        write(painter, strip(label, 0, 0.76 if factor else 1), name, size, Weight.BOLD, LEFT)
        write(painter, strip(label, 0.77, 1), factor or "", 35, Weight.MEDIUM, RIGHT)
        for column, (_, _, sheet) in enumerate(self.columns):
            cell = inset(self._part(box, column), 8, 0)
            if sheet is None or not sheet.entries:
                continue
            if isinstance(row, Sum):
                sums = {Sum.SUBTOTAL: sheet.subtotal, Sum.BONUS: sheet.bonus}
                weight = Weight.BOLD if row is Sum.TOTAL else Weight.MEDIUM
                write(painter, cell, str(sums.get(row, sheet.total)), size + 4, weight)
                continue
            if factor is None:
                write(painter, band(cell, 0, 0.45), _factor(sheet.scoring, row), 25, align=LEFT)
            if entry := sheet.entry(row):
                _draw_entry(painter, cell, entry)


def _factor(scoring: Scoring, row: Category | Sum) -> str:
    if isinstance(row, Sum):
        return f"+{scoring.upper_bonus}" if row is Sum.BONUS else ""
    return f"×{scoring.multiplier(row)}" if scoring.multiplier(row) > 1 else ""


def _draw_entry(painter: QPainter, box: QRectF, entry: Entry) -> None:
    points = "?" if entry.mark is Mark.DISPUTED else str(entry.points)
    top = band(box, 0.06, 0.56) if entry.word else box
    taken = write(painter, top, points, 42, Weight.BOLD)
    write(painter, QRectF(taken.topRight(), top.bottomRight()), _signs(entry), 32, align=LEFT)
    word = write(painter, band(box, 0.54, 0.94), entry.word, 32)
    if entry.mark in (Mark.STRUCK, Mark.REFUSED):
        y = word.center().y() + 3
        rule(painter, QPointF(word.left() - 6, y), QPointF(word.right() + 6, y), heavy=True)
