"""A QR code, drawn in whole pixels so that a camera reads it from across the room."""

import segno
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from juste_mot_qt.language import tr
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.look.drawing import fill_round

# The blank margin that the standard asks for, in modules.
_QUIET = 4


class QrCode(Picture):
    """Black on white in every look: many cameras cannot read it the other way round."""

    def __init__(self, side: float) -> None:
        super().__init__(wish=(side, side))
        self.describe(tr("QR code to join the game"))
        self._link, self._modules = "", QImage()

    def show_link(self, link: str) -> None:
        if link and link != self._link:
            matrix = segno.make(link, error="m", micro=False).matrix
            shades = bytes(0 if dark else 255 for row in matrix for dark in row)
            side = len(matrix)
            self._modules = QImage(shades, side, side, side, QImage.Format.Format_Grayscale8).copy()
            self._link = link
            self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        count = self._modules.width()
        if not count:
            return
        room = min(box.width(), box.height())
        module = int(room / (count + 2 * _QUIET))
        card = QRectF(0, 0, room, room)
        card.moveCenter(box.center())
        fill_round(painter, card, 10, "#ffffff")
        scaled = self._modules.scaledToWidth(
            module * count, Qt.TransformationMode.FastTransformation
        )
        painter.drawImage(card.center().toPoint() - scaled.rect().center(), scaled)
