"""The letters, digits and colours, to write tiles with a mouse or a finger."""

from functools import partial
from string import ascii_uppercase, digits

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import Colour, Tile
from juste_mot_qt.ui.dice.tile_board import TileBoard
from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.layouts import Column, Grid, widget_of
from juste_mot_qt.ui.look.drawing import inset
from juste_mot_qt.ui.look.text import LEFT, draw_text
from juste_mot_qt.ui.look.theme import Weight, px
from juste_mot_qt.ui.look.tiles import HIDDEN, draw_tile
from juste_mot_qt.wording import colour_name


class _Key(Button):
    """A button of the palette.

    It leaves the focus on the board, where the keyboard does the same.
    """

    @qt_override
    def sizeHint(self) -> QSize:
        return QSize(px(30), px(36))

    @qt_override
    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def draw_face(self, painter: QPainter, box: QRectF, ink: str) -> None:
        draw_text(painter, box, self.caption, 17, ink, Weight.MEDIUM)


class _ColourKey(_Key):
    """A button of the palette that gives a tile its colour."""

    def __init__(self, board: TileBoard, colour: Colour) -> None:
        super().__init__(colour_name(colour), partial(board.paint_in, colour))
        self._board, self._colour = board, colour
        board.moved.connect(self.update)

    @qt_override
    def sizeHint(self) -> QSize:
        return QSize(px(60), px(42))

    def draw_face(self, painter: QPainter, box: QRectF, ink: str) -> None:
        box, board = inset(box, px(3)), self._board
        square = QRectF(box.left(), box.top(), box.height(), box.height())
        tile = Tile(board.symbol or HIDDEN, self._colour)
        draw_tile(painter, square, tile, lit=board.colour is self._colour)
        box.setLeft(square.right() + px(5))
        draw_text(painter, box, self.caption, 15, ink, Weight.MEDIUM, LEFT)


class Palette(QWidget):
    """The on-screen keys that write letters, digits and colours on the board."""

    def __init__(self, board: TileBoard) -> None:
        super().__init__()
        self._board = board
        self.setAccessibleName(tr("Letters and colours"))
        self._pages = QStackedWidget()
        for symbols, columns in ((ascii_uppercase, 9), (digits, 5)):
            keys: list[QWidget] = [_Key(each, partial(board.write, each)) for each in symbols]
            self._pages.addWidget(widget_of(Grid(keys, columns, 0)))
        colours: list[QWidget] = [_ColourKey(board, colour) for colour in Colour]
        self.setLayout(Column(self._pages, Grid(colours, len(colours), 0), gap=0))
        for key in self.findChildren(_Key):
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
            key.clicked.connect(self._focus_board)
        board.moved.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self._pages.setCurrentIndex(self._board.takes_digit)

    def _focus_board(self) -> None:
        self._board.setFocus()
