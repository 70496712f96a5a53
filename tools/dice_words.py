"""The words that the dice search wants on every throw, and how far one throw falls short."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from pathlib import Path
from string import ascii_uppercase

from juste_mot_qt.rules.categories import Category, Classic, WordKind
from juste_mot_qt.words import fairness
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.throw_sets import Needs
from juste_mot_qt.words.word_language import WordLanguage

# The third rule asks for one familiar word; the search asks for several plain ones.
PLAIN_WORDS_A_THROW = {
    Classic.THREE: 3,
    Classic.FOUR: 3,
    Classic.FIVE: 3,
    Classic.SIX: 2,
    Classic.LONG: 2,
    Classic.COLOUR: 2,
}

# A stock of letters is one hexadecimal digit for each letter, so that faces add up to a throw.
_DIGIT = 4
_UNIT = {letter: 1 << _DIGIT * place for place, letter in enumerate(ascii_uppercase)}
_PARTS = ("ABCDEFG", "HIJKLMN", "OPQRS", "TUVWXYZ")
_REMEMBERED_THROWS = 1 << 19


@cache
def plain_words(language: WordLanguage) -> dict[Category, list[Needs]]:
    path = Path(__file__).with_name(f"dice_words_{language.code}.txt")
    lines = path.read_text(encoding="utf-8").splitlines()
    words = (word for line in lines if not line.startswith("#") for word in line.split())
    return fairness.by_category(map(letters_of, words))


def stock_of(letters: Iterable[str]) -> int:
    return sum(map(_UNIT.__getitem__, letters))


def throw_shortfall(language: WordLanguage) -> Callable[[int], int]:
    """A function from a throw's stock to the number of wanted words that it lacks.

    Words are bits. Each part of the alphabet remembers which words its letters suffice for.
    """
    groups = [
        (list(language.reference_words[kind].values()), fairness.REFERENCE_WORDS_A_THROW)
        for kind in (WordKind.ANIMAL, WordKind.CITY)
    ]
    plain = plain_words(language)
    groups += [(plain[c], PLAIN_WORDS_A_THROW[c]) for c in fairness.LENGTH_CATEGORIES]
    needing: dict[str, int] = {}
    quotas = []
    total = 0
    for words, wanted in groups:
        for bit, needs in enumerate(words, total):
            for run in needs:
                for length in range(1, len(run) + 1):
                    needing[run[:length]] = needing.get(run[:length], 0) | 1 << bit
        quotas.append((((1 << len(words)) - 1) << total, wanted))
        total += len(words)

    def sufficing(part: str) -> Callable[[int], int]:
        @cache
        def words_for(stock: int) -> int:
            spelled = (1 << total) - 1
            for letter in part:
                count = stock // _UNIT[letter] % (1 << _DIGIT)
                spelled &= ~needing.get(letter * (count + 1), 0)
            return spelled

        return words_for

    parts = [(stock_of(part) * ((1 << _DIGIT) - 1), sufficing(part)) for part in _PARTS]

    @lru_cache(_REMEMBERED_THROWS)
    def shortfall(stock: int) -> int:
        spelled = -1
        for digits, words_for in parts:
            spelled &= words_for(stock & digits)
        lacking = 0
        for group, wanted in quotas:
            if (found := (spelled & group).bit_count()) < wanted:
                lacking += wanted - found
        return lacking

    return shortfall
