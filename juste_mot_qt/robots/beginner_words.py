"""Narrows the words of a throw to those that a child knows."""

from collections.abc import Callable

from juste_mot_qt.robots.prospects import Prospects
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.first_words import FirstWord
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_language import WordLanguage

_ROBOT_LETTERS = 6


def beginner_words(found: Prospects, language: WordLanguage) -> Prospects:
    """What the beginner robot may play. It is kept gentle by never seeing a long word."""
    return _listed(found, language, lambda word: len(letters_of(word.spelling)) <= _ROBOT_LETTERS)


def child_words(found: Prospects, language: WordLanguage) -> Prospects:
    """What a young player may be led to."""
    return _listed(found, language, lambda word: bool(word.clue))


def without_last_resorts(found: Prospects, language: WordLanguage) -> Prospects:
    """Leaves out the cities that a child may never have heard of."""
    return _listed(found, language, lambda word: not word.last_resort)


def clue_to(letters: str, kind: WordKind, language: WordLanguage) -> str:
    """A child's riddle for a word; nothing for a word that is not a child's."""
    listed = language.first_words[kind].get(letters)
    return listed.clue if listed else ""


def meaning_for_a_child(letters: str, kind: WordKind, language: WordLanguage) -> str:
    """The riddle, unless it is a city's: that is often a pun, and does not say where it is."""
    return "" if kind is WordKind.CITY else clue_to(letters, kind, language)


def _listed(
    found: Prospects, language: WordLanguage, wanted: Callable[[FirstWord], bool]
) -> Prospects:
    kept = {}
    for category, words in found.items():
        listed = language.first_words[category.kind]
        kept[category] = [each for each in words if each[0] in listed and wanted(listed[each[0]])]
    return kept
