"""The short words that a child knows.

They are listed, because frequency cannot tell them: the press is full of common short words that
no child has met. It stands in only for a language that has no list.
"""

from functools import cache
from pathlib import Path

from juste_mot_qt.robots.prospects import Prospects
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import letters_of

LONGEST_FIRST_WORD = 6
_LISTS = Path(__file__).parent / "first_words"
_VERY_COMMON = 4.5


def child_words(found: Prospects, language: str) -> Prospects:
    kept = {}
    for category, words in found.items():
        listed = first_words(language)[category.kind]
        kept[category] = [
            (word, familiarity, worths)
            for word, familiarity, worths in words
            if len(word) <= LONGEST_FIRST_WORD
            and (word in listed if listed else familiarity >= _VERY_COMMON)
        ]
    return kept


@cache
def first_words(language: str) -> dict[WordKind, set[str]]:
    """The letters of the listed words of each kind."""
    words: dict[WordKind, set[str]] = {kind: set() for kind in WordKind}
    path = _LISTS / f"{language}.txt"
    for line in path.read_text(encoding="utf-8").splitlines() if path.is_file() else ():
        if line and not line.startswith("#"):
            kind, *spellings = line.split()
            words[WordKind(kind)].update(map(letters_of, spellings))
    words[WordKind.WORD] |= words[WordKind.ANIMAL]
    return words
