"""Pictures that are costly to paint and seldom change: painted once, and copied after that."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from juste_mot_qt.ui.look.drawing import smooth_painter
from juste_mot_qt.ui.look.theme import theme


class Stills:
    """A cache of the parts of one widget that are costly to paint."""

    def __init__(self, widget: QWidget) -> None:
        kept: dict[int, tuple[object, QPixmap]] = {}
        self._kept = kept
        # Megabytes, which would otherwise wait for Python's collector to find the dead widget.
        widget.destroyed.connect(lambda: kept.clear())

    def draw(
        self,
        painter: QPainter,
        slot: int,
        subject: object,
        area: QRect,
        paint: Callable[[QPainter], None],
    ) -> None:
        """Each slot keeps one picture, until its subject, its area or the look changes."""
        ratio = painter.device().devicePixelRatioF()
        key = (subject, area, ratio, theme.look, theme.floor)
        # On a whole device pixel, or a fractional scale would blur the copy.
        corner = QPointF(int(area.x() * ratio), int(area.y() * ratio)) / ratio
        if self._kept.get(slot, (None,))[0] != key:
            pixmap = QPixmap(area.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with smooth_painter(pixmap) as still:
                still.translate(-corner)
                paint(still)
            self._kept[slot] = key, pixmap
        painter.drawPixmap(corner, self._kept[slot][1])
