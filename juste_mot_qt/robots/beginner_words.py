"""The words that a child knows, and a clue to the meaning of each.

They are listed, because frequency cannot tell them: the press is full of common short words that
no child has met. The clues are written for children, which the dictionary's definitions are not.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from juste_mot_qt.robots.prospects import Prospects
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.sections import WordListError

_ROBOT_LETTERS = 6


class FirstWord(NamedTuple):
    """A word of the list. One without a ``clue`` is for the beginner robot alone."""

    spelling: str
    clue: str = ""


def beginner_words(found: Prospects, language: str) -> Prospects:
    """What the beginner robot may play. It is kept gentle by never seeing a long word."""
    return _listed(found, language, lambda word: len(letters_of(word.spelling)) <= _ROBOT_LETTERS)


def child_words(found: Prospects, language: str) -> Prospects:
    """What a young player may be led to."""
    return _listed(found, language, lambda word: bool(word.clue))


def _listed(found: Prospects, language: str, wanted: Callable[[FirstWord], bool]) -> Prospects:
    kept = {}
    for category, words in found.items():
        listed = first_words(language)[category.kind]
        kept[category] = [each for each in words if each[0] in listed and wanted(listed[each[0]])]
    return kept


@cache
def first_words(language: str) -> dict[WordKind, dict[str, FirstWord]]:
    """The listed words of each kind, by their letters."""
    words: dict[WordKind, dict[str, FirstWord]] = {kind: {} for kind in WordKind}
    path = RESOURCES / "words" / language / "first-words.txt"
    section = words[WordKind.WORD]
    try:
        for line in path.read_text(encoding="utf-8").splitlines():
            spelling, _, clue = line.partition(": ")
            if line.startswith("["):
                section = words[WordKind(line.strip("[]"))]
            elif not line.startswith("#"):
                for each in [spelling] if clue else line.split():
                    section.setdefault(letters_of(each), FirstWord(each, clue))
    except (OSError, ValueError) as error:
        raise WordListError(path, error) from error
    if not all(words.values()):
        raise WordListError(path, "it is cut short")
    words[WordKind.WORD] = words[WordKind.ANIMAL] | words[WordKind.WORD]
    return words
