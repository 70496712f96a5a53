"""The titles and values that a word list may use. Only an exact one means anything.

They are part of the format, not translations: a file is read the same in either language. Case,
accents and decoration do not count.
"""

import re
from enum import Enum
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeVar

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.rules.categories import MAIN_KINDS, THEME_KINDS, WordKind
from juste_mot_qt.words.folding import fold

_T = TypeVar("_T")
WORD, ANIMAL, CITY = MAIN_KINDS


class Meaning(NamedTuple):
    """What a title or a cell says of some words: their list, their ruling, both or neither."""

    kind: WordKind | None = None
    accepted: bool | None = None

    def over(self, other: "Meaning") -> "Meaning":
        """This meaning, with its gaps filled from the other."""
        if self is UNSAID or other is UNSAID:
            return other if self is UNSAID else self
        accepted = other.accepted if self.accepted is None else self.accepted
        return Meaning(self.kind or other.kind, accepted)


class ColumnUse(Enum):
    """What a column is for."""

    WORDS = "words"
    # A mark beside the words to which its title applies.
    TICKS = "ticks"
    KIND = "kind"
    RULING = "ruling"
    LANGUAGE = "language"
    NOTHING = "nothing"


UNSAID = Meaning()
# Each says that it is a theme, since “food” or “pays” alone may well be a word of a list.
_THEMES = {
    "fr": {
        WordKind.FOOD: "thème aliment",
        WordKind.BODY: "thème corps",
        WordKind.JOB: "thème métier",
        WordKind.NAME: "thème prénom",
        WordKind.COUNTRY: "thème pays",
    },
    "en": {kind: f"{kind.value} theme" for kind in THEME_KINDS},
}
# By the language of the interface: an export's titles, and its words for lists and rulings.
EXPORTED = {
    "fr": (
        ("mot", "liste", "décision", "langue"),
        {WORD: "mot", ANIMAL: "animal", CITY: "ville"} | _THEMES["fr"],
        {True: "accepté", False: "refusé"},
    ),
    "en": (
        ("word", "list", "ruling", "language"),
        {WORD: "word", ANIMAL: "animal", CITY: "city"} | _THEMES["en"],
        {True: "accepted", False: "struck"},
    ),
}
_LONGEST_TITLE = 80
# As in “accepté(e)”, “Animaux (12)” and “Accepté (oui/non)”.
_ASIDE = re.compile(r"\((E|S|ES|X|\d+)\)|\(?\b(OUI|O|YES|Y) ?/ ?(NON?|N)\b\)?")


@lru_cache(maxsize=1024)
def key_of(text: str) -> str:
    if len(text) > _LONGEST_TITLE:
        return ""
    plain = re.sub(r"^\W*\d+[.)]|[-_]", " ", _ASIDE.sub("", fold(text)))
    return " ".join(plain.strip(' #*=[]:?.•"').split())


def _keys(listed: str) -> list[str]:
    return list(map(key_of, listed.split(", ")))


def _table(terms: dict[_T, str]) -> dict[str, _T]:
    return {key: meaning for meaning, listed in terms.items() for key in _keys(listed)}


def _agreeing(participles: str) -> str:
    return ", ".join(a + b for a, b in product(participles.split(", "), ("s", "es")))


_ONE_KIND = _table(
    {WORD: "mot, word", ANIMAL: "animal", CITY: "ville, commune, capitale, city, town, capital"}
    | {kind: ", ".join(each[kind] for each in _THEMES.values()) for kind in THEME_KINDS}
)
_KINDS = _table(
    {
        WORD: "mots, words",
        ANIMAL: "animaux, animals",
        CITY: "villes, communes, capitales, cities, towns, capitals",
    }
)
_ACCEPTED = "accepté, autorisé, validé, valable, ajouté"
_STRUCK = (
    "refusé, interdit, rayé, barré, rejeté, exclu, banni, invalide, supprimé, "
    "retiré, pas accepté, non accepté, non autorisé"
)
_ONE_RULING = _table({True: f"{_ACCEPTED}, valid", False: f"{_STRUCK}, invalid"})
_ONE_RULING |= {f"{key}E": accepted for key, accepted in _ONE_RULING.items()}
_RULINGS = _table(
    {
        True: f"{_agreeing(_ACCEPTED)}, admis, permis, à accepter, à autoriser, à ajouter, "
        "liste blanche, accepted, allowed, approved, permitted, to accept, to allow, to"
        " add, whitelist, white list",
        False: f"{_agreeing(_STRUCK)}, à refuser, à interdire, à rayer, à exclure, à supprimer,"
        " à retirer, liste noire, struck, refused, rejected, banned, forbidden, "
        "disallowed, excluded, removed, not allowed, not accepted, to strike, to ban, "
        "to remove, blacklist, black list",
    }
)
_OWNERS = ("", *_keys("les, nos, mes, liste des, liste de, the, our, my, list of"))
# Titles that may stand anywhere in a list.
_HEADINGS = {key: Meaning(accepted=accepted) for key, accepted in _RULINGS.items()} | {
    " ".join(filter(None, words)): Meaning(kind, accepted)
    for owner, (noun, kind) in product(_OWNERS, _KINDS.items())
    for ruling, accepted in [("", None), *_RULINGS.items(), *_ONE_RULING.items()]
    for words in ((owner, noun, ruling), (owner, ruling, noun))
}
# The others are everyday words too, and are titles only at the head of a list.
_TITLES = (
    {key: Meaning(kind) for key, kind in _ONE_KIND.items()}
    | {key: Meaning(accepted=accepted) for key, accepted in _ONE_RULING.items()}
    | dict.fromkeys(
        _keys(
            "terme, termes, entrée, entrées, vocabulaire, term, terms, entry, entries, vocabulary"
        ),
        UNSAID,
    )
    | _HEADINGS
)
# Often titles, but nobody can tell what they mean for the game.
_DOUBTFUL = frozenset(
    _keys(
        "oui, non, nom, noms, liste, divers, autres, ajouts, nouveaux, nouveautés, "
        "douteux, refus, insultes, injures, jurons, grossièretés, argot, verbes, "
        "oiseaux, poissons, insectes, bêtes, villages, éviter, yes, no, name, names, "
        "list, other, others, misc, additions, extras, new, doubtful, insults, "
        "swearwords, slang, verbs, birds, insects, avoid, bad, rude, total"
    )
)
_COLUMNS = _table(
    {
        ColumnUse.KIND: "liste, catégorie, type, sorte, list, category, kind",
        ColumnUse.RULING: "décision, verdict, statut, ruling, status",
        ColumnUse.LANGUAGE: "langue, language",
        ColumnUse.NOTHING: "n°, nº, numéro, date, qui, par, joueur, prénom, pays, région, "
        "département, "
        "code, population, habitants, points, score, longueur, définition, sens, "
        "number, id, who, by, player, country, county, length, meaning",
    }
)
_YES_OR_NO = _table(
    {
        True: "oui, o, vrai, yes, y, true, ok, 1, ✓, ✔, ☑, ✅, +, accepter, accept, allow",
        False: "non, n, faux, no, false, ko, 0, ☐, refuser, rayer, strike, ban, reject",
    }
)
_CROSSES = frozenset(_keys("x, ×, ✗, ✘, ❌, ☒"))
_LANGUAGES = _table({"fr": "français, française, french", "en": "anglais, anglaise, english"})
_LANGUAGES |= {fold(code): code for code in WORD_LANGUAGES}
_TITLE_WORDS = frozenset({*_KINDS, *_RULINGS, *_ONE_KIND, *_ONE_RULING, *_DOUBTFUL})
_ANY_TITLE = frozenset({*_TITLES, *_DOUBTFUL})


def title_of(text: str) -> Meaning | None:
    """What a title says of the words under it, if it is a known one."""
    return _TITLES.get(key_of(text))


def is_heading(text: str) -> bool:
    return key_of(text) in _HEADINGS


def is_plain_word(text: str) -> bool:
    """Whether it is one word that no title is. This is asked of every line, so it is quick."""
    return text.isalpha() and fold(text) not in _ANY_TITLE


def mentions_a_title(text: str) -> bool:
    """A reason to ask about a text, and never to read it in one way or another."""
    return not _TITLE_WORDS.isdisjoint(key_of(text).split())


def inline_title(text: str) -> Meaning | None:
    """What “Villes : Pau, Nice” says of the words on its own line."""
    title, _, words = text.partition(":")
    return (
        title_of(title) if words.strip() and is_heading(title) and not is_heading(words) else None
    )


def use_of(title: str) -> ColumnUse | None:
    """What a column is for, if its title is a known one."""
    return _COLUMNS.get(key_of(title)) or (None if title_of(title) is None else ColumnUse.WORDS)


def kind_of(cell: str) -> WordKind | None:
    return _ONE_KIND.get(key_of(cell)) or _KINDS.get(key_of(cell))


def yes_or_no(cell: str) -> bool | None:
    return _YES_OR_NO.get(key_of(cell))


def is_cross(cell: str) -> bool:
    return key_of(cell) in _CROSSES


def ruling_of(cell: str) -> bool | None:
    """Whether a cell accepts its word. A cross strikes it."""
    key = key_of(cell)
    return _ONE_RULING.get(key, _RULINGS.get(key, False if is_cross(cell) else yes_or_no(cell)))


def language_of(cell: str) -> str | None:
    """The code of the word language that a cell names."""
    return _LANGUAGES.get(key_of(cell))
