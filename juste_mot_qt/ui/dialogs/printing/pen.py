"""Writes and rules in black and greys. Every length is in tenths of a millimetre."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from juste_mot_qt.ui.look.text import CENTRE, fit
from juste_mot_qt.ui.look.theme import Weight

BLACK = "#000000"
SOFT = "#444444"
_RULING = "#808080"
_SHADE = "#ececec"
_SMALLEST = 24


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: int,
    weight: Weight = Weight.REGULAR,
    align: Qt.AlignmentFlag = CENTRE,
    ink: str = BLACK,
    lines: int = 1,
) -> QRectF:
    """Plain text, as near to ``size`` as fits. Gives the width that it took, as a box."""
    sizes = range(size, _SMALLEST - 1, -1)
    fitted = fit(text, int(box.width()), int(box.height()), sizes, weight, lines)
    painter.setFont(fitted.font)
    painter.setPen(QColor(ink))
    taken = QRectF()
    for left, baseline, width, line in fitted.placed(box, align):
        painter.save()
        painter.translate(left, baseline)
        painter.scale(fitted.narrowing, 1)
        painter.drawText(QPointF(), line)
        painter.restore()
        taken |= QRectF(left, box.top(), width, box.height())
    return taken


def rule(painter: QPainter, start: QPointF, end: QPointF, heavy: bool = False) -> None:
    pen = QPen(QColor(BLACK if heavy else _RULING), 3.5 if heavy else 1.5)
    painter.setPen(pen)
    painter.drawLine(QLineF(start, end))


def shade(painter: QPainter, box: QRectF) -> None:
    painter.fillRect(box, QColor(_SHADE))


def frame(painter: QPainter, box: QRectF) -> None:
    painter.setPen(QPen(QColor(BLACK), 3.5, j=Qt.PenJoinStyle.MiterJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(box)


def cut(box: QRectF, top: float) -> tuple[QRectF, QRectF]:
    """The top of a box, and the rest of it."""
    return QRectF(box.left(), box.top(), box.width(), top), box.adjusted(0, top, 0, 0)
