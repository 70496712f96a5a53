"""The headings of the sheet's rows and columns. Each draws what the model says of it."""

from itertools import accumulate, pairwise

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QTableView

from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.item_list import DETAIL_ROLE
from juste_mot_qt.ui.look.drawing import inset
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.text import LEFT, draw_text, line_height
from juste_mot_qt.ui.look.theme import Weight, px, text_px, theme
from juste_mot_qt.ui.sheet.bands import draw_band
from juste_mot_qt.ui.sheet.cells import Sum
from juste_mot_qt.ui.sheet.table import ASIDE_ROLE, EMBLEM_ROLE, SheetTable

_ROLE = Qt.ItemDataRole
# The size of a row's name, and the width of their column in lines of that text.
_NAME, _NAMES_WIDE = 15, 6.6
_EMBLEM, _NOTE, _ASIDE = 26, 10, 12
# So many characters of a name fit on a line.
_LONG = 14
_UNCROWDED = 5


class _Headings(QHeaderView):
    """The base of the two kinds of heading."""

    def __init__(self, orientation: Qt.Orientation, view: QTableView) -> None:
        super().__init__(orientation, view)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)
        self._view = view

    def _text(self, section: int, role: int = _ROLE.DisplayRole) -> str:
        return str(self.model().headerData(section, self.orientation(), role))


class ColumnHeadings(_Headings):
    """An emblem over each name, and under it a word on missed rounds or a helping hand."""

    def __init__(self, view: QTableView) -> None:
        super().__init__(Qt.Orientation.Horizontal, view)

    @qt_override
    def sizeHint(self) -> QSize:
        return QSize(0, sum(self._heights))

    @qt_override
    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        paper, top = theme.look.paper, rect.top()
        emblem, name, note = (
            QRectF(rect.left() + 1, top + start, rect.width() - 2, end - start)
            for start, end in pairwise(accumulate(self._heights, initial=0))
        )
        if icon := self._text(section, EMBLEM_ROLE):
            draw_icon(painter, emblem, icon, paper.ink)
        draw_text(painter, name, self._text(section), self._size, paper.ink, Weight.BOLD, lines=2)
        draw_text(
            painter,
            note,
            self._text(section, DETAIL_ROLE),
            _NOTE,
            paper.accent,
            Weight.BOLD,
            lines=2,
        )

    @property
    def _heights(self) -> tuple[int, int, int]:
        sections = range(self.count())
        emblems = any(self._text(each, EMBLEM_ROLE) for each in sections)
        notes = any(self._text(each, DETAIL_ROLE) for each in sections)
        return (
            px(_EMBLEM) * emblems,
            line_height(self._size) * (1 + self._crowded),
            line_height(_NOTE) * notes * (1 + (self.count() > _UNCROWDED)),
        )

    @property
    def _crowded(self) -> bool:
        """Whether names are set smaller, on two lines."""
        return self.count() > _UNCROWDED and not theme.sofa

    @property
    def _size(self) -> int:
        return 12 if self._crowded else 16


class RowHeadings(_Headings):
    """Each row's name, with its multiplier."""

    def __init__(self, view: QTableView, sheet: SheetTable) -> None:
        super().__init__(Qt.Orientation.Vertical, view)
        self._sheet = sheet

    @qt_override
    def sizeHint(self) -> QSize:
        """The sofa's rows are low, so all that is said of one stands on a line."""
        asides = (self._text(each, ASIDE_ROLE) for each in range(self.count()))
        more = 1.9 + 4 * any(asides) if theme.sofa else 0
        return QSize(round(text_px(_NAME) * (_NAMES_WIDE + more)), 0)

    @qt_override
    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_band(painter, self._view, self._sheet.rows, section, rect, 0)
        painter.setClipping(False)
        box, total = QRectF(rect).adjusted(px(7), 0, 0, 0), self._sheet.rows[section] is Sum.TOTAL
        name, detail = self._text(section), self._text(section, DETAIL_ROLE)
        paper = theme.look.paper
        if total:
            draw_text(painter, box, name, 19, theme.look.felt.ink, Weight.BOLD, LEFT)
            return
        weight = Weight.REGULAR if isinstance(self._sheet.rows[section], Sum) else Weight.MEDIUM
        aside = self._text(section, ASIDE_ROLE)
        if (detail or aside) and not theme.sofa:
            # A long title takes the room of a tall row.
            box = inset(box, 0, max(0, box.height() / 2 - px(26 if len(name) > _LONG else 17)))
            rest = box.adjusted(0, max(box.height() / 2, box.height() - px(17)), 0, 0)
            box.setBottom(rest.top() + px(1))
            draw_text(painter, box, name, _NAME, paper.ink, weight, LEFT, lines=2)
        else:
            taken = draw_text(painter, box, name, _NAME, paper.ink, weight, LEFT)
            rest = box.adjusted(taken + px(5), 0, 0, 0)
        taken = draw_text(painter, rest, detail, _NAME, paper.accent, Weight.BOLD, LEFT)
        rest.setLeft(rest.left() + (taken and taken + px(5)))
        draw_text(painter, rest, aside, _ASIDE, paper.soft, align=LEFT)
