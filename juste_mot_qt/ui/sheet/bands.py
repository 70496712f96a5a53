"""The lines and the tinted bands that run under the sheet's headings and cells."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QTableView

from juste_mot_qt.rules.categories import Category
from juste_mot_qt.ui.look.drawing import draw_plate, inset
from juste_mot_qt.ui.look.theme import px, theme
from juste_mot_qt.ui.sheet.cells import Sum


def draw_band(
    painter: QPainter,
    view: QTableView,
    rows: Sequence[Category | Sum],
    row: int,
    part: QRect,
    left: int,
) -> None:
    """One heading's or cell's ``part`` of a row's band, which begins at ``left``."""
    look, kind = theme.look, rows[row]
    band = QRectF(left, part.top(), view.contentsRect().width(), part.height())
    painter.setClipRect(part)
    if kind is Sum.TOTAL:
        draw_plate(painter, band, 10, look.bar)
    elif isinstance(kind, Sum):
        # The subtotal and the bonus share one band.
        reach = band.height()
        above, below = (0, reach) if kind is Sum.SUBTOTAL else (-reach, 0)
        draw_plate(painter, band.adjusted(0, above, 0, below), 8, look.paper.raised)
    elif rows[row - 1] is not Sum.BONUS:
        band.setHeight(max(1, px(0.7)))
        painter.fillRect(inset(band, px(6), 0), look.paper.line)
