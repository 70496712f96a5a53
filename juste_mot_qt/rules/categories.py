"""The eight categories of the sheet and what each is worth."""

from dataclasses import dataclass
from enum import Enum

SHORTEST_WORD = 2
SHORTEST_LONG_WORD = 7


class WordKind(Enum):
    """The list that a word has to be in."""

    WORD = "word"
    ANIMAL = "animal"
    CITY = "city"


class Category(Enum):
    """One of the eight rows of the sheet in which a word is played."""

    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    ANIMAL = "animal"
    CITY = "city"
    LONG = "long"
    COLOUR = "colour"

    @property
    def kind(self) -> WordKind:
        return _KINDS.get(self, WordKind.WORD)

    @property
    def exact_length(self) -> int | None:
        return int(self.value) if self in UPPER else None

    @property
    def shortest(self) -> int:
        return self.exact_length or (SHORTEST_LONG_WORD if self is Category.LONG else SHORTEST_WORD)

    def allows_length(self, length: int) -> bool:
        return self.shortest <= length <= (self.exact_length or length)


UPPER = (Category.THREE, Category.FOUR, Category.FIVE, Category.SIX)
LOWER = (Category.ANIMAL, Category.CITY, Category.LONG, Category.COLOUR)
CATEGORIES = UPPER + LOWER
_KINDS = {Category.ANIMAL: WordKind.ANIMAL, Category.CITY: WordKind.CITY}


@dataclass(frozen=True, slots=True)
class Scoring:
    """Each category's multiplier, in sheet order, and the bonus of the upper section."""

    multipliers: tuple[int, ...] = (1, 1, 1, 1, 3, 3, 2, 3)
    upper_target: int = 50
    upper_bonus: int = 20

    def multiplier(self, category: Category) -> int:
        return self.multipliers[CATEGORIES.index(category)]
