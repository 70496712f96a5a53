"""The titles and values of a house dictionary file.

They are part of the format, not translations: a file is read the same in either language.
"""

import re
from enum import Enum
from functools import lru_cache
from typing import TypeVar

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import fold


class FileColumn(Enum):
    """A column that a house dictionary file may have."""

    SPELLING = "spelling"
    KIND = "kind"
    RULING = "ruling"
    REMARK = "remark"


_T = TypeVar("_T")

# For each language, the term that an export writes comes first.
TITLES = {
    FileColumn.SPELLING: {
        "fr": "mot, mots, nom, noms, terme, entrée, orthographe, graphie",
        "en": "word, words, name, names, term, entry, spelling",
    },
    FileColumn.KIND: {
        "fr": "liste, catégorie, type, genre, sorte, nature",
        "en": "list, category, kind",
    },
    FileColumn.RULING: {
        "fr": "décision, verdict, statut, état, avis, accepté, autorisé, valide",
        "en": "ruling, status, state, accepted, allowed, valid",
    },
    FileColumn.REMARK: {
        "fr": "commentaire, commentaires, remarque, remarques, définition, date, numéro, n°",
        "en": "comment, comments, note, notes, meaning, number, id, index, #",
    },
}
KINDS = {
    WordKind.WORD: {"fr": "mot, mots", "en": "word, words"},
    WordKind.ANIMAL: {"fr": "animal, animaux", "en": "animal, animals"},
    WordKind.CITY: {"fr": "ville, villes, commune, communes", "en": "city, cities, town, towns"},
}
RULINGS = {
    True: {
        "fr": "accepté, acceptée, accepter, admis, admise, autorisé, valide, oui, o, vrai",
        "en": "accepted, accept, allowed, valid, yes, y, true, ok, 1",
    },
    False: {
        "fr": "refusé, refusée, refuser, rayé, rayée, barré, rejeté, interdit, exclu, non, faux",
        "en": "struck, strike, refused, rejected, banned, no, n, false, 0",
    },
}
SEPARATORS = {"fr": ";", "en": ","}


@lru_cache(maxsize=256)
def _key(cell: str) -> str:
    return re.sub(r"\((E|S)\)", "", fold(cell)).strip(" :?*.")


def _meanings(terms: dict[_T, dict[str, str]]) -> dict[str, _T]:
    return {
        _key(term): meaning
        for meaning, languages in terms.items()
        for listed in languages.values()
        for term in listed.split(", ")
    }


_COLUMNS, _KINDS, _RULINGS = _meanings(TITLES), _meanings(KINDS), _meanings(RULINGS)


def column_of(cell: str) -> FileColumn | None:
    """What a title announces. Under “animal” or “villes” come spellings, all of that kind."""
    return FileColumn.SPELLING if kind_of(cell) else _COLUMNS.get(_key(cell))


def kind_of(cell: str) -> WordKind | None:
    return _KINDS.get(_key(cell))


def ruling_of(cell: str) -> bool | None:
    return _RULINGS.get(_key(cell))


def is_value(cell: str) -> bool:
    """Whether a cell names a list or a ruling, even with no title above it, as 0 and 1 do not."""
    return kind_of(cell) is not None or (ruling_of(cell) is not None and not cell.isdigit())


def written(terms: dict[str, str], language: str) -> str:
    return terms[language].partition(",")[0]
