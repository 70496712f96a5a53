"""What the dice editor and the entry of a real throw share: writing tiles under a cursor."""

from string import ascii_uppercase, digits

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen

from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import Colour
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Picture, announce
from juste_mot_qt.ui.look.drawing import inset, outline_round
from juste_mot_qt.ui.look.theme import px, theme
from juste_mot_qt.words.folding import fold

COLOURS = tuple(Colour)
_COLOUR_KEYS = (Qt.Key.Key_F1, Qt.Key.Key_F2, Qt.Key.Key_F3, Qt.Key.Key_F4)
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class TileBoard(Picture):
    """Tiles with a cursor on one of them, which the keys and the palette write at.

    The cursor stays on a tile just written, for its colour; the next symbol moves it on.
    ``places`` are the tiles that it can visit, and those from ``first_digit`` on take digits.
    """

    edited = Signal()
    moved = Signal()
    refused = Signal(str)

    def __init__(self, places: range, first_digit: int, wish: tuple[float, float]) -> None:
        super().__init__(wish=wish)
        self.places, self._first_digit = places, first_digit
        self.place = places[0]
        self._written = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def symbol(self) -> str:
        """The letter or digit under the cursor."""
        raise NotImplementedError

    @property
    def colour(self) -> Colour | None:
        raise NotImplementedError

    @property
    def next_place(self) -> int:
        """Where the next letter or digit goes."""
        return min(self.place + self._written, self.places[-1])

    @property
    def takes_digit(self) -> bool:
        return self.next_place >= self._first_digit

    def tile_box(self, place: int) -> QRectF:
        raise NotImplementedError

    def paint_in(self, colour: Colour) -> None:
        raise NotImplementedError

    def go_to(self, place: int, written: bool = False) -> None:
        self.place, self._written = place, written
        self.describe(self._spoken())
        if self.hasFocus():
            announce(self, self.accessibleName())
        self.update()
        self.moved.emit()

    def write(self, symbol: str) -> None:
        if len(symbol) == 1 and symbol in (digits if self.takes_digit else ascii_uppercase):
            self._write_at(self.next_place, symbol)
        elif self.takes_digit:
            self.refused.emit(tr("The number die takes a digit, from 0 to 9."))
        else:
            self.refused.emit(tr("A letter die takes a letter, from A to Z."))

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place in self.places:
            if self.tile_box(place).contains(event.position()):
                self.go_to(place)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _ARROWS:
            (row, column), (down, across) = self._spot(self.place), _ARROWS[key]
            there = (
                each for each in self.places if self._spot(each) == (row + down, column + across)
            )
            self.go_to(next(there, self.place))
        elif key in _COLOUR_KEYS:
            self.paint_in(COLOURS[key - Qt.Key.Key_F1])
        elif key == Qt.Key.Key_Space:
            after = COLOURS.index(self.colour) + 1 if self.colour else 0
            self.paint_in(COLOURS[after % len(COLOURS)])
        elif key == Qt.Key.Key_Backspace:
            self._take_back()
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier or not (
            sign := self._sign(event.text())
        ):
            event.ignore()
        elif not event.isAutoRepeat():
            self._typed(sign)

    def _sign(self, text: str) -> str:
        """The letter or digit that a key stands for, if any."""
        return fold(text) if text.isalnum() else ""

    def _typed(self, sign: str) -> None:
        self.write(sign)

    def _spot(self, place: int) -> tuple[int, int]:
        """A tile's row and column on the board."""
        raise NotImplementedError

    def _spoken(self) -> str:
        raise NotImplementedError

    def _write_at(self, place: int, symbol: str) -> None:
        raise NotImplementedError

    def _take_back(self) -> None:
        raise NotImplementedError

    def _draw_cursor(self, painter: QPainter) -> None:
        if self.next_place != self.place:
            ink = QColor(theme.look.pens[Colour.BLACK].ink)
            painter.setPen(QPen(ink, px(1.5), Qt.PenStyle.DotLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(inset(self.tile_box(self.next_place), px(1)), px(5), px(5))
        if self.hasFocus():
            paper, square = theme.look.paper, self.tile_box(self.place)
            outline_round(painter, inset(square, -px(4)), 10, paper.focus, 3)
            outline_round(painter, inset(square, -px(1)), 7, paper.ground, 2)
