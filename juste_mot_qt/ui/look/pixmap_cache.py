"""Pictures that are costly to paint and seldom change: painted once, and copied after that."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from juste_mot_qt.ui.look.drawing import smooth_painter
from juste_mot_qt.ui.look.theme import theme

# The scales at which a copy is worth having: under them it is jagged, and over them blurred.
_LEAST_SCALE, _MOST_SCALE = 0.4, 0.95

Paint = Callable[[QPainter], None]


class PixmapCache:
    """A cache of the parts of one widget that are costly to paint."""

    def __init__(self, widget: QWidget) -> None:
        kept: dict[int, tuple[object, QPixmap]] = {}
        self._kept = kept
        # Megabytes, which would otherwise wait for Python's collector to find the dead widget.
        widget.destroyed.connect(lambda: kept.clear())

    def draw(
        self, painter: QPainter, slot: int, subject: object, area: QRectF, paint: Paint
    ) -> None:
        ratio = painter.device().devicePixelRatioF()
        # On a whole device pixel, or a fractional scale would blur the copy.
        corner = QPointF((area.topLeft() * ratio).toPoint()) / ratio
        painter.drawPixmap(corner, self.picture(ratio, slot, subject, area, paint))

    def picture(
        self, ratio: float, slot: int, subject: object, area: QRectF, paint: Paint
    ) -> QPixmap:
        """Each slot keeps one picture, until its subject, its size or the look changes.

        A subject must look the same in any area, but for its scale, so that a picture can be
        moved, or shrunk from the larger one.
        """
        key, size = (subject, ratio, theme.look), (area.size() * ratio).toSize()
        kept_key, kept = self._kept.get(slot, (None, QPixmap()))
        if (kept_key, kept.size()) != (key, size):
            pixmap = QPixmap(size)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with smooth_painter(pixmap) as still:
                if kept_key == key and _LEAST_SCALE < size.width() / kept.width() < _MOST_SCALE:
                    still.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                    still.drawPixmap(QRectF(QPointF(), area.size()), kept, QRectF(kept.rect()))
                else:
                    still.translate(-area.topLeft())
                    paint(still)
            self._kept[slot] = key, pixmap
        return self._kept[slot][1]
