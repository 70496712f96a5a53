"""Puts the French definitions together."""

from collections.abc import Iterator

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.definitions import Definition
from juste_mot_qt.words.lexicon import Lexicon
from tools.definitions import glosses
from tools.definitions.choices import read_choices
from tools.definitions.fr.entries import Entries
from tools.wordlists.fr.dictionary import LISTS

SHA256 = "495b7fa0261ac9a39f2b71099318a13c9aa1a4beee9a99fc0016c25d92a658f9"


def definitions(lexicon: Lexicon) -> Iterator[Definition]:
    senses, own = glosses.fetch("glosses", SHA256), read_choices(LISTS / "definitions.txt")
    of_animals = read_choices(LISTS / "animal-senses.txt")
    entries = Entries(lexicon.listings(WordKind.WORD), senses, own, of_animals)
    yield from entries.of_words()
    yield from entries.of_animals(lexicon.listings(WordKind.ANIMAL))
