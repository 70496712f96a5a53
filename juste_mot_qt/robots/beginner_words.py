"""The short words that a child knows.

They are listed, because frequency cannot tell them: the press is full of common short words that
no child has met.
"""

from functools import cache

from juste_mot_qt.robots.prospects import Prospects
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.sections import WordListError


def child_words(found: Prospects, language: str) -> Prospects:
    kept = {}
    for category, words in found.items():
        listed = first_words(language)[category.kind]
        kept[category] = [
            (word, familiarity, worths) for word, familiarity, worths in words if word in listed
        ]
    return kept


@cache
def first_words(language: str) -> dict[WordKind, set[str]]:
    """The letters of the listed words of each kind."""
    words: dict[WordKind, set[str]] = {kind: set() for kind in WordKind}
    path = RESOURCES / "words" / language / "first-words.txt"
    try:
        for line in path.read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                kind, *spellings = line.split()
                words[WordKind(kind)].update(map(letters_of, spellings))
    except (OSError, ValueError) as error:
        raise WordListError(path, error) from error
    if not all(words.values()):
        raise WordListError(path, "it is cut short")
    words[WordKind.WORD] |= words[WordKind.ANIMAL]
    return words
