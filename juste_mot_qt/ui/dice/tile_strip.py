"""A throw's tiles in a row, small enough for a panel."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from juste_mot_qt.rules.dice import TILES, Throw
from juste_mot_qt.ui.dice.dice_area import spoken
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.look.tiles import draw_tiles, tile_row


class TileStrip(Picture):
    """All twelve tiles, or those at ``places``, in a strip ``height`` units tall."""

    tapped = Signal(int)

    def __init__(
        self, throw: Throw, lit: Sequence[int], height: float, places: Sequence[int] = range(TILES)
    ) -> None:
        super().__init__(wish=(height * len(places), height))
        self.throw, self._lit, self._places = throw, lit, places
        self.describe(spoken(Throw(tuple(throw.letters[place] for place in places), throw.numbers)))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_tiles(painter, box, self.throw, self._places, self._lit)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        boxes = tile_row(QRectF(self.rect()), len(self._places))
        for box, place in zip(boxes, self._places, strict=True):
            if box.contains(event.position()):
                self.tapped.emit(place)
