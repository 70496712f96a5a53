"""The 24 faces of a set of dice, laid flat, with a cursor that edits them tile by tile."""

from functools import lru_cache
from math import ceil
from string import ascii_uppercase, digits

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QPixmap

from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import FACES, TILES_PER_FACE, Colour, Face, Tile
from juste_mot_qt.ui.dialogs.dice_editor.draft import (
    DICE,
    PLACES,
    DiceDraft,
    on_number_die,
)
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Picture, announce
from juste_mot_qt.ui.look.colours import Look
from juste_mot_qt.ui.look.drawing import (
    LEFT,
    draw_text,
    fill_round,
    inset,
    outline_round,
    smooth_painter,
)
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.look.tiles import draw_tile
from juste_mot_qt.wording import about_face, colour_name, die_name
from juste_mot_qt.words.folding import fold

COLOURS = tuple(Colour)
_COLOUR_KEYS = (Qt.Key.Key_F1, Qt.Key.Key_F2, Qt.Key.Key_F3, Qt.Key.Key_F4)
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
_LABEL_WIDTH, _LABEL_HEIGHT = 62, 16


def _grid_spot(place: int) -> tuple[int, int]:
    """A tile's row and column on the board."""
    face, quarter = divmod(place, TILES_PER_FACE)
    return face // FACES * 2 + quarter // 2, face % FACES * 2 + quarter % 2


_PLACE_AT = {_grid_spot(place): place for place in range(PLACES)}


def _quarter_box(face: QRectF, quarter: int) -> QRectF:
    box = inset(face, face.width() * 0.05)
    half = box.width() / 2
    return QRectF(box.left() + half * (quarter % 2), box.top() + half * (quarter // 2), half, half)


@lru_cache(maxsize=2 * DICE * FACES)
def _face_picture(look: Look, face: Face, lit: int | None, side: float, ratio: float) -> QPixmap:
    """Kept, because a key changes one face and the board shows 24."""
    thickness = side / 40
    picture = QPixmap(ceil(side * ratio), ceil((side + thickness) * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    square, ivory = QRectF(0, 0, side, side), QColor(look.ivory)
    with smooth_painter(picture) as painter:
        fill_round(painter, square.translated(0, thickness), 9, ivory.darker(140))
        fill_round(painter, square, 9, ivory)
        outline_round(painter, square, 9, ivory.darker(125))
        for quarter, tile in enumerate(face):
            box = inset(_quarter_box(square, quarter), side / 80)
            draw_tile(painter, box, tile, lit=quarter == lit)
    return picture


class DiceBoard(Picture):
    """The editor's grid of faces, with a cursor on one tile.

    The cursor stays on a tile just written, for its colour; the next symbol moves it on.
    """

    edited = Signal()
    moved = Signal()
    refused = Signal(str)

    def __init__(self, draft: DiceDraft) -> None:
        super().__init__(wish=(560, 200))
        self.draft = draft
        self.place = 0
        self._written = False
        self._earlier: list[tuple[DiceDraft, int]] = []
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.go_to(0)

    @property
    def tile(self) -> Tile:
        return self.draft.tiles[self.place]

    @property
    def next_place(self) -> int:
        """Where the next letter or digit goes."""
        return min(self.place + self._written, PLACES - 1)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def lay_out(self, draft: DiceDraft) -> None:
        self.draft = draft
        self._earlier.clear()
        self.go_to(0)

    def go_to(self, place: int, written: bool = False) -> None:
        self.place, self._written = place, written
        face, quarter = divmod(place, TILES_PER_FACE)
        text = tr("tile {number}, {symbol} {colour}").format(
            number=quarter + 1, symbol=self.tile.symbol, colour=colour_name(self.tile.colour)
        )
        self.describe(about_face(*divmod(face, FACES), text))
        if self.hasFocus():
            announce(self, self.accessibleName())
        self.update()
        self.moved.emit()

    def write(self, symbol: str) -> None:
        place = self.next_place
        numeric = on_number_die(place)
        if len(symbol) == 1 and symbol in (digits if numeric else ascii_uppercase):
            self._change(place, Tile(symbol, self.draft.tiles[place].colour), written=True)
        elif numeric:
            self.refused.emit(tr("The number die takes a digit, from 0 to 9."))
        else:
            self.refused.emit(tr("A letter die takes a letter, from A to Z."))

    def paint_in(self, colour: Colour) -> None:
        self._change(self.place, Tile(self.tile.symbol, colour), self._written)

    def undo(self) -> None:
        if self._earlier:
            self.draft, place = self._earlier.pop()
            self.go_to(place)
            self.edited.emit()

    def face_box(self, face: int) -> QRectF:
        left, top = px(_LABEL_WIDTH), px(_LABEL_HEIGHT)
        across, down = (self.width() - left) / FACES, (self.height() - top) / DICE
        side = round(min(across, down) * 0.9)
        die, column = divmod(face, FACES)
        x, y = left + across * (column + 0.5), top + down * (die + 0.5)
        return QRectF(round(x - side / 2), round(y - side / 2), side, side)

    def tile_box(self, place: int) -> QRectF:
        face, quarter = divmod(place, TILES_PER_FACE)
        return _quarter_box(self.face_box(face), quarter)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place in range(PLACES):
            if self.tile_box(place).contains(event.position()):
                self.go_to(place)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = event.key(), event.text()
        if key in _ARROWS:
            (row, column), (down, across) = _grid_spot(self.place), _ARROWS[key]
            self.go_to(_PLACE_AT.get((row + down, column + across), self.place))
        elif key in _COLOUR_KEYS:
            self.paint_in(COLOURS[key - Qt.Key.Key_F1])
        elif key == Qt.Key.Key_Space:
            self.paint_in(COLOURS[(COLOURS.index(self.tile.colour) + 1) % len(COLOURS)])
        elif key == Qt.Key.Key_Backspace:
            self.undo()
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier or not text.isalnum():
            event.ignore()
        elif not event.isAutoRepeat():
            self.write(fold(text))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        look, paper, wrong = theme.look, theme.look.paper, self.draft.wrong_faces
        for side in range(FACES):
            square = self.face_box(side)
            label = QRectF(square.left(), 0, square.width(), px(_LABEL_HEIGHT))
            draw_text(painter, label, tr("Face {face}").format(face=side + 1), 13, paper.soft)
        for die in range(DICE):
            square = self.face_box(die * FACES)
            label = QRectF(0, square.top(), px(_LABEL_WIDTH), square.height())
            draw_text(painter, label, die_name(die), 14, paper.soft, Weight.MEDIUM, LEFT, 3)
        chosen, quarter = divmod(self.place, TILES_PER_FACE)
        for face in range(DICE * FACES):
            square, lit = self.face_box(face), quarter if face == chosen else None
            picture = _face_picture(
                look, self.draft.face(face), lit, square.width(), self.devicePixelRatioF()
            )
            painter.drawPixmap(square.topLeft(), picture)
            if face in wrong:
                outline_round(painter, inset(square, -px(4)), 13, paper.error, 3)
        self._draw_cursor(painter)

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

    def _change(self, place: int, tile: Tile, written: bool) -> None:
        changed = tile != self.draft.tiles[place]
        # A symbol and the colour that follows it are one step to undo.
        if not (self._written and place == self.place) and (changed or written):
            self._earlier.append((self.draft, place))
        self.draft = self.draft.with_tile(place, tile)
        self.go_to(place, written)
        self.edited.emit()
