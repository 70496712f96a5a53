"""A throw of real dice, as far as it has been entered."""

from juste_mot_qt.rules.dice import (
    LETTER_DICE,
    NUMBER_DIE,
    TILES,
    TILES_PER_FACE,
    Colour,
    Face,
    Throw,
    Tile,
)

LETTERS = range(LETTER_DICE)
NUMBERS = range(NUMBER_DIE, NUMBER_DIE + 1)
WHOLE_THROW = range(NUMBER_DIE + 1)


def places_of(die: int) -> range:
    return range(die * TILES_PER_FACE, (die + 1) * TILES_PER_FACE)


class ThrowDraft:
    """The sixteen tiles of a throw, some of them blank. ``dice`` are the dice being asked for.

    The number face has each colour once from the start, and keeps them so.
    """

    def __init__(self, known: Throw, dice: range) -> None:
        self.dice = dice
        self.places = range(dice.start * TILES_PER_FACE, dice.stop * TILES_PER_FACE)
        self.symbols = [""] * (TILES + TILES_PER_FACE)
        self.colours: list[Colour | None] = [*[None] * TILES, *Colour]
        for die in WHOLE_THROW:
            self.set_face(die, known.face(die))

    @property
    def written(self) -> tuple[tuple[str, str], ...]:
        """Each tile's symbol and colour, as they are saved."""
        colours = (colour.value if colour else "" for colour in self.colours)
        return tuple(zip(self.symbols, colours, strict=True))

    def take_up(self, written: tuple[tuple[str, str], ...]) -> None:
        """Go on from what had been entered of the dice that are asked for."""
        for place in self.places if written else ():
            self.symbols[place], colour = written[place]
            if colour:
                self.paint(place, Colour(colour))

    def tile(self, place: int) -> Tile | None:
        symbol, colour = self.symbols[place], self.colours[place]
        return Tile(symbol, colour) if symbol and colour else None

    def face(self, die: int) -> Face:
        """The tiles that a die has so far."""
        return tuple(filter(None, map(self.tile, places_of(die))))

    def set_face(self, die: int, face: Face) -> None:
        for place, tile in zip(places_of(die), face, strict=False):
            self.symbols[place], self.colours[place] = tile

    def paint(self, place: int, colour: Colour) -> None:
        if place >= TILES:
            self.colours[self.colours.index(colour, TILES)] = self.colours[place]
        self.colours[place] = colour

    def erase(self, place: int) -> None:
        self.symbols[place] = ""
        if place < TILES:
            self.colours[place] = None

    @property
    def first_gap(self) -> int | None:
        return next((place for place in self.places if self.tile(place) is None), None)

    @property
    def throw(self) -> Throw:
        return Throw(sum(map(self.face, LETTERS), ()), self.face(NUMBER_DIE))
