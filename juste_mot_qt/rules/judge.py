"""The one judge: whether a word may be played on a throw, and what it scores."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Protocol

from juste_mot_qt.rules.categories import THEME_KINDS, Category, Scoring, WordKind
from juste_mot_qt.rules.dice import Colour, Throw

JOINERS = frozenset("-'")


class Reason(Enum):
    """Why a word is refused, in the order in which the judge checks."""

    NOT_LETTERS = "not-letters"
    COMPOUND = "compound"
    NOT_ON_DICE = "not-on-dice"
    WRONG_LENGTH = "wrong-length"
    MIXED_COLOURS = "mixed-colours"
    UNKNOWN_WORD = "unknown-word"
    NOT_ANIMAL = "not-animal"
    NOT_CITY = "not-city"
    NOT_IN_THEME = "not-in-theme"
    # The word is sound, and only the table can say whether it fits the family's own theme.
    OWN_THEME = "own-theme"
    # Stored games have it under this value for an animal too.
    LUCKY = "lucky-town"

    @property
    def disputable(self) -> bool:
        """The table has the last word on vocabulary, and on nothing else."""
        return self not in _OF_FORM


_OF_FORM = (
    *(Reason.NOT_LETTERS, Reason.COMPOUND, Reason.NOT_ON_DICE),
    *(Reason.WRONG_LENGTH, Reason.MIXED_COLOURS),
)


class Exclusion(Enum):
    """Why something that looks like a word is not in a list."""

    PROPER_NOUN = "proper-noun"
    ABBREVIATION = "abbreviation"
    FRAGMENT = "fragment"
    COMPOUND = "compound"
    NO_ARTICLE = "no-article"
    FOREIGN_NAME = "foreign-name"
    STRUCK = "struck"


# The letters stand for a town of the list, which goes by another name.
MISNAMED_TOWN = (Exclusion.NO_ARTICLE, Exclusion.FOREIGN_NAME)


class Vocabulary(Protocol):
    """A word language, as the judge needs it."""

    @property
    def language_code(self) -> str:
        """Which language it is."""

    def fold(self, text: str) -> str:
        """The text in plain capitals, with plain spaces, hyphens and apostrophes."""

    def spelling(self, letters: str, kind: WordKind, typed: str = "") -> str | None:
        """How the list spells these letters, or None; ``typed`` chooses among homographs."""

    def exclusion(self, letters: str, kind: WordKind) -> Exclusion | None:
        """Why the list lacks these letters, when that is known."""

    def full_name(self, letters: str) -> str:
        """The name of the town that these letters spell without its article, or as abroad."""

    def is_lucky(self, letters: str, kind: WordKind) -> bool:
        """Whether a player who claims these letters as that kind has to say what or where it is."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """The judge's decision on a word in a category.

    ``points`` is 0 for a refused word; ``claim`` is what it scores if the table accepts it.
    ``exclusion`` and ``language`` are given for a word that the lists lack. ``culprit`` holds the
    signs at fault, or the name under which a misnamed town counts.
    """

    category: Category
    word: str
    letters: str
    reason: Reason | None = None
    claim: int = 0
    culprit: str = ""
    exclusion: Exclusion | None = None
    language: str = ""

    @property
    def ok(self) -> bool:
        return self.reason is None

    @property
    def points(self) -> int:
        return self.claim if self.ok else 0


class TilePool:
    """The tiles of a throw, or of one of its colours, ready to spell many words."""

    def __init__(self, throw: Throw, colour: Colour | None = None) -> None:
        self.values = [throw.value(tile.colour) for tile in throw.letters]
        self.places: dict[str, list[int]] = {}
        for place in sorted(range(len(self.values)), key=lambda place: -self.values[place]):
            tile = throw.letters[place]
            if colour in (None, tile.colour):
                self.places.setdefault(tile.symbol, []).append(place)

    def pick(self, letters: str) -> list[int] | None:
        """The places of the best tiles that spell the letters, or None if some are lacking."""
        picked: list[int] = []
        for letter in letters:
            for place in self.places.get(letter, ()):
                if place not in picked:
                    picked.append(place)
                    break
            else:
                return None
        return picked

    def worth(self, places: list[int]) -> int:
        return sum(map(self.values.__getitem__, places))


class Scorer:
    """Chooses the tiles of a word on one throw and counts them. It knows no vocabulary."""

    def __init__(self, throw: Throw, scoring: Scoring) -> None:
        self.scoring = scoring
        self.pool = TilePool(throw)
        self._throw = throw

    @cached_property
    def colour_pools(self) -> list[TilePool]:
        """The tiles of each colour, the most valuable first."""
        colours = sorted(Colour, key=self._throw.value, reverse=True)
        return [TilePool(self._throw, colour) for colour in colours]

    def tiles(self, letters: str, category: Category) -> list[int] | None:
        """Where the word's tiles are among the twelve, letter by letter."""
        if not category.one_colour:
            return self.pool.pick(letters)
        return next(filter(None, (pool.pick(letters) for pool in self.colour_pools)), None)

    def points(self, letters: str, category: Category) -> int | None:
        """What the letters score, or None if the tiles cannot spell them in this category."""
        places = self.tiles(letters, category)
        if places is None:
            return None
        return self.pool.worth(places) * self.scoring.multiplier(category)


def first_stray(letters: str) -> str:
    """The first sign of a folded text that is neither a letter nor a joiner, if there is one."""
    return next((sign for sign in letters if not ("A" <= sign <= "Z" or sign in JOINERS)), "")


def judge(
    text: str, category: Category, throw: Throw, vocabulary: Vocabulary, scoring: Scoring
) -> Verdict:
    """Judge what a player typed. Points are 0 until the number die has been thrown."""
    typed = " ".join(text.split())
    letters = vocabulary.fold(typed)
    if category.kind.is_place:
        letters = letters.replace(" ", "")

    def refuse(reason: Reason, culprit: str = "") -> Verdict:
        return Verdict(category, typed, letters, reason, culprit=culprit)

    if (stray := first_stray(letters)) or not letters:
        return refuse(Reason.NOT_LETTERS, stray)
    if joiners := [sign for sign in letters if sign in JOINERS]:
        return refuse(Reason.COMPOUND, joiners[0])
    if lacking := Counter(letters) - Counter(tile.symbol for tile in throw.letters):
        return refuse(Reason.NOT_ON_DICE, "".join(lacking))
    if not category.allows_length(len(letters)):
        return refuse(Reason.WRONG_LENGTH)
    points = Scorer(throw, scoring).points(letters, category)
    if points is None:
        return refuse(Reason.MIXED_COLOURS)
    spelling = vocabulary.spelling(letters, category.kind, typed)
    if spelling is None:
        return _not_listed(category, typed, letters, points, vocabulary)
    doubt = Reason.LUCKY if vocabulary.is_lucky(letters, category.kind) else None
    return Verdict(
        category, spelling, letters, Reason.OWN_THEME if category.title else doubt, points
    )


def _not_listed(
    category: Category, typed: str, letters: str, claim: int, vocabulary: Vocabulary
) -> Verdict:
    kind, reason = category.kind, Reason.UNKNOWN_WORD
    if kind is WordKind.CITY:
        reason = Reason.NOT_CITY
    elif kind in THEME_KINDS:
        reason = Reason.NOT_IN_THEME
    elif kind is WordKind.ANIMAL:
        if spelling := vocabulary.spelling(letters, WordKind.WORD, typed):
            typed, reason = spelling, Reason.NOT_ANIMAL
        else:
            kind = WordKind.WORD
    exclusion = vocabulary.exclusion(letters, kind)
    return Verdict(
        category,
        typed,
        letters,
        reason,
        claim,
        culprit=vocabulary.full_name(letters) if exclusion in MISNAMED_TOWN else "",
        exclusion=exclusion,
        language=vocabulary.language_code,
    )
