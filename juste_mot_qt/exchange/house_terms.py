"""The titles, headings and values that a word list may use.

They are part of the format, not translations: a file is read the same in either language.
"""

import re
from enum import Enum
from functools import lru_cache
from typing import NamedTuple, TypeVar

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import fold


class FileColumn(Enum):
    """What a title says that its column holds. A name may be a word's, or a person's."""

    SPELLING = "spelling"
    NAME = "name"
    KIND = "kind"
    RULING = "ruling"
    LANGUAGE = "language"
    REMARK = "remark"


class Meaning(NamedTuple):
    """What a heading or a cell says of some words: their list, their ruling, both or neither."""

    kind: WordKind | None = None
    accepted: bool | None = None

    def over(self, other: "Meaning") -> "Meaning":
        """This meaning, with its gaps filled from the other."""
        accepted = other.accepted if self.accepted is None else self.accepted
        return Meaning(self.kind or other.kind, accepted)


class Phrase(NamedTuple):
    """A text that names a list or a ruling.

    It is not ``sure`` if it says more than is understood, as “mots douteux” does.
    """

    meaning: Meaning
    sure: bool
    plural: bool


NOTHING = Meaning()
_T = TypeVar("_T")

# For each language, the term that an export writes comes first.
TITLES = {
    FileColumn.SPELLING: {
        "fr": "mot, mots, terme, termes, entrée, entrées, orthographe, graphie, vocabulaire",
        "en": "word, words, term, terms, entry, entries, spelling, vocabulary",
    },
    FileColumn.NAME: {"fr": "nom, noms", "en": "name, names"},
    FileColumn.KIND: {
        "fr": "liste, catégorie, type, genre, sorte, nature",
        "en": "list, category, kind",
    },
    FileColumn.RULING: {
        "fr": "décision, verdict, statut, état, avis, validité",
        "en": "ruling, status, state, validity",
    },
    FileColumn.LANGUAGE: {"fr": "langue, langues", "en": "language, languages"},
    FileColumn.REMARK: {
        "fr": "commentaire, commentaires, remarque, remarques, définition, définitions, sens, "
        "signification, exemple, date, numéro, n°, nº, qui, par, joueur, joueuse, joueurs, prénom, "
        "auteur, pays, région, département, code, population, habitants, points, longueur, "
        "lettres, raison, pourquoi",
        "en": "comment, comments, remark, remarks, note, notes, meaning, description, example, "
        "number, id, index, "
        "#, who, by, player, players, author, country, county, score, length, letters, reason, why",
    },
}
KINDS = {
    WordKind.WORD: {"fr": "mot, mots", "en": "word, words"},
    WordKind.ANIMAL: {"fr": "animal, animaux, bêtes, bestioles", "en": "animal, animals"},
    WordKind.CITY: {
        "fr": "ville, villes, commune, communes, village, villages, capitale, capitales",
        "en": "city, cities, town, towns, capital, capitals",
    },
}
# A French participle is also read in the feminine and the plural.
RULINGS = {
    True: {
        "fr": "accepté, accepter, admis, autorisé, autoriser, permis, valide, valable, ajouter",
        "en": "accepted, accept, allowed, allow, valid, approved, permitted, whitelist, add",
    },
    False: {
        "fr": "refusé, refuser, refus, rayé, rayer, barré, rejeté, rejeter, interdit, interdire, "
        "exclu, exclure, banni, bannir, invalide, supprimé, supprimer, retiré, retirer, enlever",
        "en": "struck, strike, refused, rejected, reject, banned, ban, forbidden, disallowed, "
        "excluded, exclude, invalid, blacklist, blocked, denied, remove, removed",
    },
}
ANSWERS = {
    True: {"fr": "oui, o, vrai", "en": "yes, y, true, ok, 1, ✓, ✔, ☑, ✅, +"},
    False: {"fr": "non, faux", "en": "no, n, false, ko, 0, ☐"},
}
# A word language is also known by its code.
LANGUAGE_NAMES = {
    "fr": {"fr": "français, française", "en": "french"},
    "en": {"fr": "anglais, anglaise", "en": "english"},
}
SEPARATORS = {"fr": ";", "en": ","}


def _keys(listed: str) -> frozenset[str]:
    return frozenset(fold(listed).split(", "))


_CROSSES = _keys("x, ×, ✗, ✘, ❌, ☒")
_NEGATIONS = _keys("pas, non, jamais, not, never")
_MISGIVINGS = _keys("éviter, proscrire, gros, oublier, trop, avoid, don, bad, rude, swear, no")
_FILLERS = _keys(
    "le, la, les, l, de, d, des, du, à, en, ne, nos, mes, notre, ma, liste, listes, nom, noms, "
    "famille, maison, nouveaux, nouvelles, autres, supplémentaires, jeu, est, il, sont, "
    "the, our, my, of, to, list, name, names, family, house, new, other, extra, game, is, are, out"
)
_OWNERS = _keys("de, d, des, du, par, of, by, from")
_PARTS_OF_SPEECH = _keys(
    "nom, nom commun, verbe, adjectif, adverbe, interjection, noun, verb, adjective, adverb"
)
_COLOURED_LISTS = {
    "LISTE NOIRE": "BLACKLIST",
    "BLACK LIST": "BLACKLIST",
    "LISTE BLANCHE": "WHITELIST",
    "WHITE LIST": "WHITELIST",
}
_LONGEST_TITLE = 80
# As in “accepté(e)” and “Accepté (oui/non)”.
_ASIDE = re.compile(r"\((E|S|ES|X)\)|\(?\b(OUI|O|YES|Y|VRAI|1) ?(/|OU|OR) ?(NON?|N|FAUX|0)\b\)?")


@lru_cache(maxsize=256)
def _key(cell: str) -> str:
    if len(cell) > _LONGEST_TITLE:
        return ""
    return _ASIDE.sub("", fold(cell)).replace("_", " ").strip(" :?*.")


def _meanings(terms: dict[_T, dict[str, str]]) -> dict[str, _T]:
    return {
        key: meaning
        for meaning, languages in terms.items()
        for listed in languages.values()
        for key in _keys(listed)
    }


_COLUMNS, _KINDS, _ANSWERS = _meanings(TITLES), _meanings(KINDS), _meanings(ANSWERS)
_RULINGS = _meanings(RULINGS) | {
    key + ending: accepted
    for accepted, languages in RULINGS.items()
    for key in _keys(languages["fr"])
    for ending in ("E", "S", "ES")
}
_LANGUAGES = _meanings(LANGUAGE_NAMES) | {fold(code): code for code in WORD_LANGUAGES}
_SINGLE_TERMS = frozenset({*_COLUMNS, *_KINDS, *_RULINGS, *_ANSWERS})


def _tokens(cell: str) -> list[str]:
    key = re.sub(r"^\S+'S ", "", _key(cell))
    return re.findall(r"[A-Z]+", _COLOURED_LISTS.get(key, key))


def is_term(word: str) -> bool:
    """Whether a single word is a title or a value. This is asked of every line, so it is quick."""
    return fold(word) in _SINGLE_TERMS


@lru_cache(maxsize=256)
def phrase_of(cell: str) -> Phrase | None:
    """What “Nos villes”, “pas accepté” or “Banned words” says, if the text says any such thing."""
    tokens = _tokens(cell)
    kinds = {_KINDS[token] for token in tokens if token in _KINDS}
    rulings = {_RULINGS[token] for token in tokens if token in _RULINGS}
    negated = not _NEGATIONS.isdisjoint(tokens)
    if negated and not rulings:
        rulings = {_ANSWERS[token] for token in tokens[1:] if token in _ANSWERS}
    if not kinds and not rulings:
        return None
    if len(kinds) > 1:
        kinds.discard(WordKind.WORD)
    # What follows “de” or “by” says whose the words are, which changes nothing.
    first = next((at for at, token in enumerate(tokens) if token in _KINDS or token in _RULINGS), 0)
    owner = next((at for at in range(first, len(tokens)) if tokens[at] in _OWNERS), len(tokens))
    understood = all(
        token in _FILLERS or token in _NEGATIONS or token in _SINGLE_TERMS
        for token in tokens[:owner]
    ) and not any(_COLUMNS.get(token) is FileColumn.REMARK for token in tokens[:owner])
    kind = next(iter(kinds)) if len(kinds) == 1 else None
    accepted = next(iter(rulings)) != negated if len(rulings) == 1 else None
    understood &= _MISGIVINGS.isdisjoint(tokens) and tokens[-1] not in ("NON", "NOT")
    sure = understood and len(kinds) < 2 and len(rulings) < 2 and (bool(rulings) or not negated)
    plural = any(
        token.endswith(("S", "X")) and token != "ADMIS" and (token in _KINDS or token in _RULINGS)
        for token in tokens
    )
    return Phrase(Meaning(kind, accepted), sure, plural)


def sounds_negative(text: str) -> bool:
    """Whether a heading may be over words to strike, as “On ne veut pas” is."""
    return not (_NEGATIONS | _MISGIVINGS).isdisjoint(_tokens(text))


def meaning_of(cell: str) -> Meaning | None:
    """What a text says for certain."""
    phrase = phrase_of(cell)
    return phrase.meaning if phrase and phrase.sure else None


def column_of(title: str) -> FileColumn | None:
    """What a title announces. Under “Animaux” or “Refusés” come spellings, or ticks."""
    if known := _COLUMNS.get(_key(title)):
        return known
    if meaning_of(title):
        return FileColumn.SPELLING
    named = [_COLUMNS[token] for token in _tokens(title) if token in _COLUMNS]
    return next((each for each in named if each is not FileColumn.SPELLING), None)


def answer_of(cell: str) -> bool | None:
    """Whether a cell says yes or no."""
    return _ANSWERS.get(cell if cell[:1].isdigit() else _key(cell))


def language_of(cell: str) -> str | None:
    """The code of the word language that a cell names."""
    return _LANGUAGES.get(_key(cell))


def is_cross(cell: str) -> bool:
    return _key(cell) in _CROSSES


def is_mark(cell: str) -> bool:
    """Whether a cell is a yes, a no or a cross, whose sense depends on its column's title."""
    return answer_of(cell) is not None or is_cross(cell)


def is_part_of_speech(cell: str) -> bool:
    return _key(cell) in _PARTS_OF_SPEECH


def value_of(cell: str) -> Meaning | None:
    """The list or the ruling that a cell gives with no title above it, as 0, 1 and x do not."""
    if (answer := answer_of(cell)) is not None:
        return None if cell.isdigit() else Meaning(accepted=answer)
    return meaning_of(cell)


def written(terms: dict[str, str], language: str) -> str:
    return terms[language].partition(",")[0]
