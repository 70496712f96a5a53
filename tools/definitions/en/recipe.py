"""Puts the English definitions together."""

from collections.abc import Iterator

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.definitions import Definition
from juste_mot_qt.words.lexicon import Lexicon
from tools.definitions.choices import read_choices
from tools.definitions.en import source
from tools.definitions.en.entries import Entries
from tools.wordlists.en.dictionary import LISTS
from tools.wordlists.writer import FOR_TOOLS


def definitions(lexicon: Lexicon) -> Iterator[Definition]:
    glosses, order = source.glosses(), source.sense_order(LISTS.with_name(FOR_TOOLS))
    own, animals = (read_choices(LISTS / name) for name in ("definitions.txt", "animal-senses.txt"))
    entries = Entries(lexicon.listings(WordKind.WORD), glosses, order, own)
    yield from entries.of_words(animals)
    yield from entries.of_animals(lexicon.listings(WordKind.ANIMAL), animals)
