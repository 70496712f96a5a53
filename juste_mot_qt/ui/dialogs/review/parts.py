"""What the review's pages are made of: text of a fixed size, and a row of tiles."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QWidget

from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.ui.kit.labels import Picture, Text
from juste_mot_qt.ui.look.drawing import inset
from juste_mot_qt.ui.look.theme import Weight, font, px, text_px, theme
from juste_mot_qt.ui.look.tiles import draw_tiles

# In units: 3% of the window's height, which can be read from a sofa.
SMALLEST_TEXT = 18


def set_text_size(widget: QWidget, size: float, weight: Weight = Weight.REGULAR) -> None:
    widget.setStyleSheet(f"* {{ font-size: {text_px(size)}px; font-weight: {weight.value}; }}")


class Paragraph(Text):
    """Text that takes as many lines as it needs, and is never shrunk.

    It keeps room for ``lines`` of them, so that a shorter text does not move its neighbours.
    """

    def __init__(
        self,
        size: float,
        weight: Weight = Weight.REGULAR,
        tone: str = "",
        lines: int = 0,
    ) -> None:
        super().__init__(tone=tone)
        self._size, self._weight, self._lines = size, weight, lines
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._rescale()
        theme.changed.connect(self._rescale)

    def _rescale(self) -> None:
        set_text_size(self, self._size, self._weight)
        self.setMinimumHeight(self._lines * QFontMetrics(font(self._size)).lineSpacing())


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
