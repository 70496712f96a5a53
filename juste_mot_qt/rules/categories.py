"""A sheet as data: what each of its rows accepts, and what it is worth there."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from juste_mot_qt.rules.dice import TILES

SHORTEST_WORD = 2
SHORTEST_LONG_WORD = 7
LONGEST_TITLE = 24
_OWN = "own:"


class WordKind(Enum):
    """The list that a word has to be in."""

    WORD = "word"
    ANIMAL = "animal"
    CITY = "city"
    FOOD = "food"
    BODY = "body"
    JOB = "job"
    NAME = "name"
    COUNTRY = "country"

    # Categories are hashed at every key press, and Enum's own hash is written in Python.
    __hash__ = object.__hash__

    @property
    def is_place(self) -> bool:
        """Whether its names may have spaces, which are skipped and not scored."""
        return self in (WordKind.CITY, WordKind.COUNTRY)


MAIN_KINDS = (WordKind.WORD, WordKind.ANIMAL, WordKind.CITY)
THEME_KINDS = tuple(kind for kind in WordKind if kind not in MAIN_KINDS)


class Category(NamedTuple):
    """What a row of a sheet accepts. Logs and programs know it by its ``value``."""

    value: str
    kind: WordKind = WordKind.WORD
    shortest: int = SHORTEST_WORD
    longest: int = TILES
    one_colour: bool = False

    @property
    def exact_length(self) -> int | None:
        return self.shortest if self.shortest == self.longest else None

    @property
    def upper(self) -> bool:
        """Whether it counts towards the bonus, as every row that limits a word's length does."""
        return self.longest < TILES

    @property
    def title(self) -> str:
        """That of a family's own theme, for which there is no list. Blank for any other."""
        return self.value.removeprefix(_OWN) if self.value.startswith(_OWN) else ""

    def allows_length(self, length: int) -> bool:
        return self.shortest <= length <= self.longest


def _of_length(length: int) -> Category:
    return Category(str(length), shortest=length, longest=length)


def themed(kind: WordKind) -> Category:
    return Category(kind.value, kind)


def own_theme(title: str) -> Category:
    return Category(_OWN + title)


class Classic:
    """The rows of the published sheet."""

    THREE, FOUR, FIVE, SIX = map(_of_length, (3, 4, 5, 6))
    ANIMAL, CITY = themed(WordKind.ANIMAL), themed(WordKind.CITY)
    LONG = Category("long", shortest=SHORTEST_LONG_WORD)
    COLOUR = Category("colour", one_colour=True)


class Junior:
    """The rows that only a child's sheet has."""

    SHORT = Category("3-4", shortest=3, longest=4)
    ANY = Category("any")
    FOUR_UP = Category("4+", shortest=4)


UPPER = (Classic.THREE, Classic.FOUR, Classic.FIVE, Classic.SIX)
LOWER = (Classic.ANIMAL, Classic.CITY, Classic.LONG, Classic.COLOUR)
CATEGORIES = UPPER + LOWER
THEMES = tuple(map(themed, THEME_KINDS))
_BY_VALUE = {
    each.value: each for each in (*CATEGORIES, *THEMES, Junior.SHORT, Junior.ANY, Junior.FOUR_UP)
}


def category_named(value: str) -> Category:
    """Raises ValueError if there is none."""
    if value in _BY_VALUE:
        return _BY_VALUE[value]
    own = Category(value)
    if not (0 < len(own.title) <= LONGEST_TITLE and own.title.isprintable()):
        raise ValueError(f"no category is called {value!r}")
    return own


@dataclass(frozen=True, slots=True)
class Scoring:
    """A sheet's rows, each with its multiplier, and the bonus of its upper section.

    A game has as many rounds as the sheet has rows. By default it is the published one.
    """

    multipliers: tuple[int, ...] = (1, 1, 1, 1, 3, 3, 2, 3)
    upper_target: int = 50
    upper_bonus: int = 20
    categories: tuple[Category, ...] = CATEGORIES
    junior: bool = False

    @classmethod
    def plain(cls, *categories: Category) -> "Scoring":
        """These rows with no multiplier."""
        return cls((1,) * len(categories), categories=categories)

    @property
    def rows(self) -> dict[Category, int]:
        return dict(zip(self.categories, self.multipliers, strict=True))

    @property
    def kinds(self) -> tuple[WordKind, ...]:
        return tuple(dict.fromkeys(category.kind for category in self.categories))

    def multiplier(self, category: Category) -> int:
        return self.multipliers[self.categories.index(category)]

    def with_rows(self, rows: dict[Category, int]) -> "Scoring":
        return replace(self, categories=tuple(rows), multipliers=tuple(rows.values()))
