"""Puts the English definitions together."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.definitions import ANY_FORM, Definition
from juste_mot_qt.words.lexicon import Lexicon
from juste_mot_qt.words.word_info import WordInfo
from tools.definitions.choices import Choices, read_choices
from tools.definitions.en import source
from tools.definitions.en.entries import Entries
from tools.wordlists.en.dictionary import LISTS
from tools.wordlists.writer import FOR_TOOLS


def definitions(lexicon: Lexicon) -> Iterator[Definition]:
    entries, animals = _entries(lexicon.listings(WordKind.WORD), LISTS.with_name(FOR_TOOLS))
    yield from entries.of_words(animals)
    yield from entries.of_animals(lexicon.listings(WordKind.ANIMAL), animals)


def unexplained(words: list[WordInfo], built: Path) -> set[WordInfo]:
    """The words that have no definition to show unasked, though they are not flagged."""
    entries, animals = _entries(words, built)
    shown = {(each.lemma, each.scope): not each.on_request for each in entries.of_words(animals)}
    return {
        word
        for word in words
        if not shown.get((word.lemma, word.spelling), shown.get((word.lemma, ANY_FORM)))
        and not entries.offensive.flags(word)
    }


def _entries(words: Iterable[WordInfo], built: Path) -> tuple[Entries, Choices]:
    """The entries, and the sentences of the animals. ``built`` holds the order of the senses."""
    own, animals = (read_choices(LISTS / name) for name in ("definitions.txt", "animal-senses.txt"))
    return Entries(words, source.glosses(), source.sense_order(built), own), animals
