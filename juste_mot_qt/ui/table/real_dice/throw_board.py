"""The faces of one throw, to type or tap tile by tile."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import TILES, TILES_PER_FACE, Colour, Tile
from juste_mot_qt.ui.dice.flat_faces import draw_face, quarter_box
from juste_mot_qt.ui.dice.tile_board import TileBoard
from juste_mot_qt.ui.look.drawing import fill_round, inset
from juste_mot_qt.ui.look.text import draw_text, line_height
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.look.tiles import HIDDEN, HIDDEN_PEN
from juste_mot_qt.ui.table.digit_keys import digit_of
from juste_mot_qt.ui.table.real_dice.throw_draft import ThrowDraft, places_of
from juste_mot_qt.wording import colour_name, die_name

# The French initials, which are those of the notation, and G and K for green and black.
_COLOUR_LETTERS = {each.value.upper(): each for each in Colour} | {
    "G": Colour.GREEN,
    "K": Colour.BLACK,
}


_WIDEST = 180


def _label_height() -> int:
    return line_height(14) + px(4)


class ThrowBoard(TileBoard):
    """A throw's faces in a row. Right after a symbol, a colour's initial paints the tile."""

    def __init__(self, draft: ThrowDraft) -> None:
        super().__init__(draft.places, TILES, wish=(560, 110))
        self._draft = draft
        self.awaits_colour = False
        self.go_to(self.place)

    @property
    def symbol(self) -> str:
        return self._draft.symbols[self.place]

    @property
    def colour(self) -> Colour | None:
        return self._draft.colours[self.place]

    @property
    def next_place(self) -> int:
        """The cursor does not leave a letter that has no colour."""
        return super().next_place if self.colour else self.place

    def go_to(self, place: int, written: bool = False) -> None:
        lacks_colour = bool(self._draft.symbols[place]) and not self._draft.colours[place]
        self.awaits_colour = lacks_colour or (written and self.awaits_colour)
        super().go_to(place, written or lacks_colour)

    def paint_in(self, colour: Colour) -> None:
        if self.symbol or self.colour:
            self._draft.paint(self.place, colour)
            self.awaits_colour = False
            self.go_to(self.place, self._written)

    @property
    def _pitch(self) -> float:
        return min(self.width() / len(self._draft.dice), px(_WIDEST))

    def face_box(self, die: int) -> QRectF:
        dice, label = self._draft.dice, _label_height()
        pitch = self._pitch
        side = round(min(pitch, (self.height() - label) * 1.04) * 0.9)
        x = self.width() / 2 + pitch * (dice.index(die) - (len(dice) - 1) / 2)
        return QRectF(round(x - side / 2), (self.height() + label - side) // 2, side, side)

    def tile_box(self, place: int) -> QRectF:
        die, quarter = divmod(place, TILES_PER_FACE)
        return quarter_box(self.face_box(die), quarter)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draft, pitch = self._draft, self._pitch
        for die in draft.dice:
            square = self.face_box(die)
            label = QRectF(square.center().x() - pitch / 2, square.top(), pitch, -_label_height())
            draw_text(painter, label.normalized(), die_name(die), 14, theme.look.paper.soft)
            tiles = ((draft.symbols[each], draft.colours[each]) for each in places_of(die))
            face = tuple(colour and Tile(symbol or HIDDEN, colour) for symbol, colour in tiles)
            draw_face(painter, square, face)
        if self.symbol and not self.colour:
            tile = self.tile_box(self.place)
            fill_round(painter, inset(tile, tile.width() * 0.1), 4, HIDDEN_PEN.wash)
            size = tile.width() * 0.8 / theme.unit
            draw_text(painter, tile, self.symbol, size, HIDDEN_PEN.ink, Weight.BOLD)
        self._draw_cursor(painter)

    def _sign(self, text: str) -> str:
        """A French keyboard's digits need no Shift here."""
        digit = {"ç": 9, "à": 0}.get(text, digit_of(text)) if self.takes_digit else None
        return super()._sign(text) if digit is None else str(digit)

    def _typed(self, sign: str) -> None:
        if self.awaits_colour and sign in _COLOUR_LETTERS:
            self.paint_in(_COLOUR_LETTERS[sign])
        elif self.symbol and not self.colour and sign.isalpha():
            text = tr("{letter} needs its colour first: R red, B blue, G green or K black.")
            self.refused.emit(text.format(letter=self.symbol))
        else:
            self.write(sign)

    def _spot(self, place: int) -> tuple[int, int]:
        die, quarter = divmod(place, TILES_PER_FACE)
        return quarter // 2, die * 2 + quarter % 2

    def _spoken(self) -> str:
        die, quarter = divmod(self.place, TILES_PER_FACE)
        text = tr("tile {number}, {symbol} {colour}").format(
            number=quarter + 1,
            symbol=self.symbol or HIDDEN,
            colour=colour_name(self.colour) if self.colour else "",
        )
        return f"{die_name(die)}, {text}".strip()

    def _write_at(self, place: int, symbol: str) -> None:
        self._draft.symbols[place] = symbol
        self.awaits_colour = True
        self.go_to(place, written=True)

    def _take_back(self) -> None:
        place = self.place if self.symbol else max(self.place - 1, self.places[0])
        self._draft.erase(place)
        self.go_to(place)
