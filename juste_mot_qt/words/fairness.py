"""The five rules of fair dice, checked on all 216 letter throws."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import UPPER, Category, Classic, WordKind
from juste_mot_qt.rules.dice import FACES, TILES, Colour, DiceSet, Face
from juste_mot_qt.words.lexicon import Lexicon
from juste_mot_qt.words.throw_sets import THROWS, Needs, Supply, needs_of, short_of
from juste_mot_qt.words.word_language import WordLanguage

VOWELS = frozenset("AEIOUY")
FEWEST_VOWELS, MOST_VOWELS = 4, 6
REFERENCE_WORDS_A_THROW = 2
WELL_KNOWN = 3.5
SHORTEST_COLOUR_WORD = 3
MOST_THROWS_A_WORD = len(THROWS) // 2
TILES_A_COLOUR = 18
MOST_OF_A_COLOUR_ON_A_FACE = 2
LENGTH_CATEGORIES = (*UPPER, Classic.LONG)

_MOST_NAMED = 8


class Finding(NamedTuple):
    """Whether one rule of fair dice holds, and a sentence that says so."""

    holds: bool
    text: str


@dataclass(frozen=True)
class Fairness:
    """How a set of dice measures against the rules of fairness.

    The fields record what is amiss. Plain numbers count throws, out of 216.
    """

    too_few_vowels: int
    too_many_vowels: int
    short_of_animals: int
    short_of_cities: int
    without_familiar_word: Mapping[Category, int]
    """Only the categories that some throw leaves without one."""
    too_frequent: Mapping[str, int]
    """Animals and cities that more than half of the throws spell, the most frequent first."""
    missing_letters: str
    colour_tiles: Mapping[Colour, int]
    crowded_faces: tuple[tuple[int, int], ...]
    """The die and face, from 0, of each face with three or four tiles of one colour."""

    @property
    def holds(self) -> tuple[bool, ...]:
        """Whether each of the five rules holds."""
        return tuple(not faults for faults in self._faults())

    @property
    def fair(self) -> bool:
        return all(self.holds)

    def findings(self) -> list[Finding]:
        """One finding for each rule, in order: that it holds, or all that breaks it."""
        praise = (
            tr("Every throw has 4 to 6 vowels."),
            tr("Every throw spells at least two everyday animals and two well-known cities."),
            tr("Every throw spells a familiar word of each length, and one in one colour."),
            tr("No everyday animal or well-known city is on more than half of the throws."),
            tr("All 26 letters appear, and the colours are evenly spread."),
        )
        return [
            Finding(not faults, " ".join(faults) or text)
            for faults, text in zip(self._faults(), praise, strict=True)
        ]

    def _faults(self) -> tuple[list[str], ...]:
        return (
            self._vowel_faults(),
            self._reference_faults(),
            [_no_word(*lack) for lack in self.without_familiar_word.items()],
            self._frequency_faults(),
            self._tile_faults(),
        )

    def _vowel_faults(self) -> list[str]:
        faults = []
        if count := self.too_few_vowels:
            faults.append(tr("Fewer than 4 vowels on %n throw(s) out of 216.", "", count))
        if count := self.too_many_vowels:
            faults.append(tr("More than 6 vowels on %n throw(s) out of 216.", "", count))
        return faults

    def _reference_faults(self) -> list[str]:
        faults = []
        if count := self.short_of_animals:
            faults.append(tr("Fewer than two everyday animals on %n throw(s).", "", count))
        if count := self.short_of_cities:
            faults.append(tr("Fewer than two well-known cities on %n throw(s).", "", count))
        return faults

    def _frequency_faults(self) -> list[str]:
        if not self.too_frequent:
            return []
        words = _some([f"{word} ({count})" for word, count in self.too_frequent.items()])
        return [tr("On more than half of the 216 throws: {words}.").format(words=words)]

    def _tile_faults(self) -> list[str]:
        faults = []
        if self.missing_letters:
            text = tr("Letters that never appear: {letters}.")
            faults.append(text.format(letters=", ".join(self.missing_letters)))
        if set(self.colour_tiles.values()) != {TILES_A_COLOUR}:
            text = tr(
                "Each colour should have 18 tiles: red has {red}, blue {blue}, green {green} "
                "and black {black}."
            )
            tiles = {colour.name.lower(): count for colour, count in self.colour_tiles.items()}
            faults.append(text.format(**tiles))
        if self.crowded_faces:
            places = [
                tr("face {face} of die {die}").format(die=die + 1, face=face + 1)
                for die, face in self.crowded_faces
            ]
            text = tr("Three or more tiles of one colour on {faces}.")
            faults.append(text.format(faces=_some(places)))
        return faults


def _some(names: list[str]) -> str:
    return ", ".join(names[:_MOST_NAMED] + ["…"] * (len(names) > _MOST_NAMED))


def _no_word(category: Category, throws: int) -> str:
    if category == Classic.COLOUR:
        return tr("No familiar word in one colour on %n throw(s).", "", throws)
    if category == Classic.LONG:
        return tr("No familiar word of 7 letters or more on %n throw(s).", "", throws)
    text = tr("No familiar word of {length} letters on %n throw(s).", "", throws)
    return text.format(length=category.exact_length)


def by_category(words: Iterable[str]) -> dict[Category, list[Needs]]:
    """Folded words, under each of the categories of the third rule that they could fill."""
    kept = [word for word in dict.fromkeys(words) if SHORTEST_COLOUR_WORD <= len(word) <= TILES]
    sorted_words = {
        category: [needs_of(word) for word in kept if category.allows_length(len(word))]
        for category in LENGTH_CATEGORIES
    }
    sorted_words[Classic.COLOUR] = [needs for group in sorted_words.values() for needs in group]
    return sorted_words


@lru_cache(maxsize=2)
def _familiar_words(lexicon: Lexicon) -> dict[Category, list[Needs]]:
    every_word = lexicon.spellable(ascii_uppercase * TILES, WordKind.WORD)
    return by_category(
        letters
        for letters, familiarity, offensive in every_word
        if familiarity >= WELL_KNOWN and not offensive
    )


def in_one_colour(faces: list[Face], words: list[Needs]) -> list[int]:
    """For each word, the throws on which the tiles of a single colour spell it."""
    supplies = (
        Supply([[tile.symbol for tile in face if tile.colour is colour] for face in faces])
        for colour in Colour
    )
    red, blue, green, black = (supply.spelling(words) for supply in supplies)
    return [a | b | c | d for a, b, c, d in zip(red, blue, green, black, strict=True)]


def assess(dice: DiceSet, language: WordLanguage) -> Fairness:
    faces = [face for die in dice.letters for face in die]
    tiles = [tile for face in faces for tile in face]
    supply = Supply([[tile.symbol for tile in face] for face in faces])
    vowels = [
        sum(tile.symbol in VOWELS for tile in dice.throw((*shown, 0)).letters) for shown in THROWS
    ]
    animals, cities = (
        dict(zip(words, supply.spelling(words.values()), strict=True))
        for words in (language.reference_words[kind] for kind in (WordKind.ANIMAL, WordKind.CITY))
    )
    turning_up = Counter({word: on.bit_count() for word, on in (animals | cities).items()})
    familiar = _familiar_words(language.lexicon)
    spelled = {category: supply.spelling(familiar[category]) for category in LENGTH_CATEGORIES}
    spelled[Classic.COLOUR] = in_one_colour(faces, familiar[Classic.COLOUR])
    return Fairness(
        too_few_vowels=sum(count < FEWEST_VOWELS for count in vowels),
        too_many_vowels=sum(count > MOST_VOWELS for count in vowels),
        short_of_animals=_count_short(animals.values(), REFERENCE_WORDS_A_THROW),
        short_of_cities=_count_short(cities.values(), REFERENCE_WORDS_A_THROW),
        without_familiar_word={
            category: count
            for category, words in spelled.items()
            if (count := _count_short(words, 1))
        },
        too_frequent={
            word: count for word, count in turning_up.most_common() if count > MOST_THROWS_A_WORD
        },
        missing_letters="".join(sorted(set(ascii_uppercase) - {tile.symbol for tile in tiles})),
        colour_tiles={colour: sum(tile.colour is colour for tile in tiles) for colour in Colour},
        crowded_faces=tuple(
            divmod(place, FACES) for place, face in enumerate(faces) if is_crowded(face)
        ),
    )


def is_crowded(face: Face) -> bool:
    return max(Counter(tile.colour for tile in face).values()) > MOST_OF_A_COLOUR_ON_A_FACE


def _count_short(words: Iterable[int], wanted: int) -> int:
    return short_of(words, wanted)[-1].bit_count()
