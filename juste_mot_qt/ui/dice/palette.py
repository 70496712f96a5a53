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
from juste_mot_qt.ui.kit.labels import Label, Picture
from juste_mot_qt.ui.kit.layouts import Column, EvenGrid, Row, widget_of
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


class _ColourKey(_Key):
    """A button of the palette that gives a tile its colour."""

    def __init__(self, board: TileBoard, colour: Colour) -> None:
        super().__init__("", partial(board.paint_in, colour))
        self.setAccessibleName(colour_name(colour))
        name = Label(15, Weight.MEDIUM, text=colour_name(colour))
        self.setLayout(Row(_Sample(board, colour), (name, 1), gap=5, margin=6))

    @qt_override
    def sizeHint(self) -> QSize:
        return QSize(px(60), px(42))


class _Sample(Picture):
    """The tile under the cursor, as it would be in one colour."""

    def __init__(self, board: TileBoard, colour: Colour) -> None:
        super().__init__(wish=(30, 30))
        self._board, self._colour = board, colour
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        board.moved.connect(self.update)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        tile = Tile(self._board.symbol or HIDDEN, self._colour)
        draw_tile(painter, box, tile, lit=self._board.colour is self._colour)


class Palette(QWidget):
    """The on-screen keys that write letters, digits and colours on the board."""

    def __init__(self, board: TileBoard) -> None:
        super().__init__()
        self._board = board
        self.setAccessibleName(tr("Letters and colours"))
        self._pages = QStackedWidget()
        for symbols, columns in ((ascii_uppercase, 9), (digits, 5)):
            keys: list[QWidget] = [_Key(each, partial(board.write, each)) for each in symbols]
            self._pages.addWidget(widget_of(EvenGrid(keys, columns, 0)))
        colours: list[QWidget] = [_ColourKey(board, colour) for colour in Colour]
        self.setLayout(Column(self._pages, EvenGrid(colours, len(colours), 0), gap=0))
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
