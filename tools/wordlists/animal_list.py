"""Reads a language's plain-text list of animals, and rates each form by the animal's tier."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_info import WordInfo
from tools.wordlists.plain_lists import ListError, rows

# A corpus cannot tell the fish "sole" from a shoe's, so familiarity comes from these labels.
TIERS = {"child": 4.4, "adult": 3.2, "rare": 2.4, "obscure": 1.5}
_PLURAL_DISCOUNT = 0.1


class Animal(NamedTuple):
    """An animal of the list. ``forms`` is empty when the language's rules supply them.

    ``unusual`` are the forms that the list puts in brackets, such as "salmons".
    """

    lemma: str
    tier: str
    forms: tuple[str, ...]
    unusual: frozenset[str]

    def word_infos(self, forms: Iterable[str]) -> Iterator[WordInfo]:
        for spelling in forms:
            familiarity = TIERS[self.tier]
            if spelling in self.unusual:
                familiarity = min(familiarity, TIERS["rare"])
            if spelling != self.lemma:
                familiarity -= _PLURAL_DISCOUNT
            yield WordInfo(letters_of(spelling), spelling, self.lemma, round(familiarity, 1))


def read_animals(path: Path) -> list[Animal]:
    animals: dict[str, Animal] = {}
    for where, (lemma, *fields) in rows(path):
        if len(fields) not in (1, 2) or fields[0] not in TIERS:
            raise ListError(f"{where}: expected a lemma, a tab, and {'|'.join(TIERS)}")
        written = "".join(fields[1:]).split()
        forms = tuple(form.strip("()") for form in written)
        for spelling in (lemma, *forms):
            if not (spelling.isalpha() and spelling[1:].islower()):
                raise ListError(f"{where}: {spelling!r} is not a word in small letters")
        if forms and lemma not in forms:
            raise ListError(f"{where}: the forms of {lemma!r} must include it")
        if lemma in animals:
            raise ListError(f"{where}: {lemma!r} is listed twice")
        animals[lemma] = Animal(lemma, fields[0], forms, frozenset(forms).difference(written))
    return list(animals.values())
