"""Tiles, dice and throws, and their notation: ``Av`` is a green A, ``4r`` makes red worth 4."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple, TypedDict

LETTER_DICE = 3
# The number die comes after the letter dice.
NUMBER_DIE = LETTER_DICE
FACES = 6
TILES_PER_FACE = 4
TILES = LETTER_DICE * TILES_PER_FACE


class Colour(Enum):
    """The colour of a tile. Its value is its letter in the notation."""

    RED = "r"
    BLUE = "b"
    GREEN = "v"
    BLACK = "n"

    # Tiles are hashed at every key press, and Enum's own hash is written in Python.
    __hash__ = object.__hash__


class Tile(NamedTuple):
    """A quarter of a face: a letter or a digit, in a colour."""

    symbol: str
    colour: Colour

    def __str__(self) -> str:
        return self.symbol + self.colour.value


Face = tuple[Tile, ...]
Die = tuple[Face, ...]


class NotationFault(Enum):
    """What is wrong with a badly written face or throw."""

    TILE_COUNT = "tile-count"
    LETTER_TILE = "letter-tile"
    NUMBER_TILE = "number-tile"
    REPEATED_COLOUR = "repeated-colour"


class NotationError(ValueError):
    """A face or a throw that is badly written; ``text`` quotes the part at fault."""

    def __init__(self, fault: NotationFault, text: str, expected: int = 0) -> None:
        super().__init__(f"{fault.value}: {text!r}")
        self.fault = fault
        self.text = text
        self.expected = expected


# Every saved game spells out the same few faces, and the record book can read thousands.
@lru_cache(maxsize=1024)
def _parse_tiles(text: str, count: int, symbols: str, fault: NotationFault) -> Face:
    parts = text.split()
    if len(parts) != count:
        raise NotationError(NotationFault.TILE_COUNT, text, count)
    for part in parts:
        well_formed = len(part) == 2 and part.isascii()
        if not (well_formed and part[0].upper() in symbols and part[1].lower() in "rbvn"):
            raise NotationError(fault, part)
    return tuple(Tile(part[0].upper(), Colour(part[1].lower())) for part in parts)


def parse_letters(text: str, count: int = TILES_PER_FACE) -> Face:
    return _parse_tiles(text, count, ascii_uppercase, NotationFault.LETTER_TILE)


def parse_numbers(text: str) -> Face:
    face = _parse_tiles(text, TILES_PER_FACE, "0123456789", NotationFault.NUMBER_TILE)
    if len({tile.colour for tile in face}) != len(Colour):
        raise NotationError(NotationFault.REPEATED_COLOUR, text)
    return face


def notation(tiles: Face) -> str:
    return " ".join(map(str, tiles))


@dataclass(frozen=True, slots=True)
class Throw:
    """Twelve letters and the number face, which is empty until the number die is thrown."""

    letters: Face
    numbers: Face = ()

    @classmethod
    def parse(cls, text: str) -> "Throw":
        parts = text.split()
        if len(parts) != TILES + TILES_PER_FACE:
            raise NotationError(NotationFault.TILE_COUNT, text, TILES + TILES_PER_FACE)
        return cls(
            parse_letters(" ".join(parts[:TILES]), TILES), parse_numbers(" ".join(parts[TILES:]))
        )

    def value(self, colour: Colour) -> int:
        """What a letter of this colour is worth: 0 while the number die is unthrown."""
        for symbol, its_colour in self.numbers:
            if its_colour is colour:
                return int(symbol)
        return 0

    def face(self, die: int) -> Face:
        """The face that a die shows."""
        return (self.letters + self.numbers)[die * TILES_PER_FACE : (die + 1) * TILES_PER_FACE]

    def __str__(self) -> str:
        return notation(self.letters + self.numbers)


@dataclass(frozen=True, slots=True)
class DiceSet:
    """A named set of three letter dice and one number die."""

    name: str
    letters: tuple[Die, ...]
    numbers: Die

    @classmethod
    def parse(
        cls, name: str, letters: Iterable[Iterable[str]], numbers: Iterable[str]
    ) -> "DiceSet":
        letter_dice = tuple(tuple(map(parse_letters, die)) for die in letters)
        return cls(name, letter_dice, tuple(map(parse_numbers, numbers)))

    @property
    def dice(self) -> tuple[Die, ...]:
        return (*self.letters, self.numbers)

    def throw(self, faces: tuple[int, ...]) -> Throw:
        """The throw that shows these faces (0 to 5), one for each of the four dice."""
        shown = [die[face] for die, face in zip(self.dice, faces, strict=True)]
        return Throw(sum(shown[:LETTER_DICE], ()), shown[NUMBER_DIE])


class Faces(TypedDict):
    """The faces of a set of dice, in the notation, ready to be written as JSON."""

    letters: list[list[str]]
    numbers: list[str]


def faces_of(dice: DiceSet) -> Faces:
    return {
        "letters": [[notation(face) for face in die] for die in dice.letters],
        "numbers": [notation(face) for face in dice.numbers],
    }
