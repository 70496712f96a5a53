"""A row of tiles that changes with the review's page."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.look.drawing import inset
from juste_mot_qt.ui.look.theme import px
from juste_mot_qt.ui.look.tiles import draw_tiles


class TileRow(Picture):
    """Some of a throw's tiles in a row, ``height`` units tall."""

    def __init__(self, height: float) -> None:
        super().__init__(wish=(0, height))
        self._shown: tuple[Throw, Sequence[int], Sequence[int]] | None = None

    def show_tiles(self, throw: Throw, places: Sequence[int], lit: Sequence[int] = ()) -> None:
        self._shown = throw, places, lit
        self.describe(" ".join(throw.letters[place].symbol for place in places))
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self._shown:
            draw_tiles(painter, inset(box, 0, px(3)), *self._shown)
