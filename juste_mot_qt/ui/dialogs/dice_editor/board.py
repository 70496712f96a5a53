"""The 24 faces of a set of dice, laid flat, with a cursor that edits them tile by tile."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import FACES, NUMBER_DIE, TILES_PER_FACE, Colour, Tile
from juste_mot_qt.ui.dialogs.dice_editor.draft import DICE, PLACES, TILES_PER_DIE, DiceDraft
from juste_mot_qt.ui.dice.flat_faces import FaceGrid, draw_face, quarter_box
from juste_mot_qt.ui.dice.tile_board import TileBoard
from juste_mot_qt.ui.look.drawing import inset, outline_round
from juste_mot_qt.ui.look.theme import px, theme
from juste_mot_qt.wording import about_face, colour_name


class DiceBoard(TileBoard):
    """The editor's grid of faces, with a cursor on one tile."""

    def __init__(self, draft: DiceDraft) -> None:
        super().__init__(range(PLACES), NUMBER_DIE * TILES_PER_DIE, wish=(560, 200))
        self.draft = draft
        self._earlier: list[tuple[DiceDraft, int]] = []
        self.go_to(0)

    @property
    def symbol(self) -> str:
        return self.draft.tiles[self.place].symbol

    @property
    def colour(self) -> Colour:
        return self.draft.tiles[self.place].colour

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def lay_out(self, draft: DiceDraft) -> None:
        self.draft = draft
        self._earlier.clear()
        self.go_to(0)

    def paint_in(self, colour: Colour) -> None:
        self._change(self.place, Tile(self.symbol, colour), self._written)

    def undo(self) -> None:
        if self._earlier:
            self.draft, place = self._earlier.pop()
            self.go_to(place)
            self.edited.emit()

    def face_box(self, face: int) -> QRectF:
        return self._grid.face_box(*divmod(face, FACES))

    def tile_box(self, place: int) -> QRectF:
        face, quarter = divmod(place, TILES_PER_FACE)
        return quarter_box(self.face_box(face), quarter)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        wrong = self.draft.wrong_faces
        self._grid.draw_labels(painter)
        chosen, quarter = divmod(self.place, TILES_PER_FACE)
        for face in range(DICE * FACES):
            square = self.face_box(face)
            draw_face(painter, square, self.draft.face(face), quarter if face == chosen else None)
            if face in wrong:
                outline_round(painter, inset(square, -px(4)), 13, theme.look.paper.error, 3)
        self._draw_cursor(painter)

    @property
    def _grid(self) -> FaceGrid:
        return FaceGrid(self.size(), range(DICE))

    def _spot(self, place: int) -> tuple[int, int]:
        face, quarter = divmod(place, TILES_PER_FACE)
        return face // FACES * 2 + quarter // 2, face % FACES * 2 + quarter % 2

    def _spoken(self) -> str:
        face, quarter = divmod(self.place, TILES_PER_FACE)
        text = tr("tile {number}, {symbol} {colour}").format(
            number=quarter + 1, symbol=self.symbol, colour=colour_name(self.colour)
        )
        return about_face(*divmod(face, FACES), text)

    def _write_at(self, place: int, symbol: str) -> None:
        self._change(place, Tile(symbol, self.draft.tiles[place].colour), written=True)

    def _take_back(self) -> None:
        self.undo()

    def _change(self, place: int, tile: Tile, written: bool) -> None:
        changed = tile != self.draft.tiles[place]
        # A symbol and the colour that follows it are one step to undo.
        if not (self._written and place == self.place) and (changed or written):
            self._earlier.append((self.draft, place))
        self.draft = self.draft.with_tile(place, tile)
        self.go_to(place, written)
        self.edited.emit()
