"""A player's collection: the animals, towns and themed words that they have played."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from juste_mot_qt.rules.categories import THEME_KINDS, WordKind
from juste_mot_qt.storage.summary import SheetSummary
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.throw_sets import Supply, needs_of
from juste_mot_qt.words.word_language import word_language

# For each kind, the words by their plain letters. A plural and its singular are one word.
Finds = dict[WordKind, dict[str, str]]


def collected(columns: Iterable[SheetSummary], language: str) -> Finds:
    played = {
        (category.kind, word): None
        for column in columns
        for category, word in zip(column.categories, column.words, strict=True)
        if word and category.kind is not WordKind.WORD
    }
    finds: Finds = defaultdict(dict)
    for kind, word in played:
        name = _name_of(word, kind, language)
        finds[kind][letters_of(name)] = name
    return finds


def is_new(word: str, kind: WordKind, finds: Finds, language: str) -> bool:
    known = finds.get(kind, {})
    return kind is not WordKind.WORD and letters_of(_name_of(word, kind, language)) not in known


def still_to_find(kind: WordKind, finds: Finds, language: str) -> int:
    return len(_everyday(kind, language) - finds.get(kind, {}).keys())


def _name_of(word: str, kind: WordKind, language: str) -> str:
    listed = word_language(language).lexicon.homographs(letters_of(word), kind)
    return listed[0].lemma if listed and kind is not WordKind.CITY else word


@cache
def _everyday(kind: WordKind, language: str) -> frozenset[str]:
    """The everyday words of a kind that some throw of the shipped dice spells."""
    words = word_language(language)
    theme = words.lexicon.theme(kind).section("everyday") if kind in THEME_KINDS else None
    listed = list(theme or words.reference_words[kind])
    needs = [needs_of(letters_of(word)) for word in listed]
    spelled = (Supply.of(dice).spelling(needs) for dice in words.dice.values())
    within_reach = (word for word, *throws in zip(listed, *spelled, strict=True) if any(throws))
    return frozenset(letters_of(_name_of(word, kind, language)) for word in within_reach)
