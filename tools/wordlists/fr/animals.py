"""The animals: the lemmas of ``lists/animals.txt``, inflected from the dictionary's nouns."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_info import WordInfo
from tools.wordlists.fr.dictionary import LISTS, Form
from tools.wordlists.plain_lists import ListError

ANIMALS = LISTS / "animals.txt"

# A corpus cannot tell the fish "bar" from the café, so familiarity comes from these labels.
TIERS = {"child": 4.4, "adult": 3.2, "rare": 2.4, "obscure": 1.5}
_PLURAL_DISCOUNT = 0.1


class Animal(NamedTuple):
    """An animal of the plain-text list. ``forms`` is empty when the dictionary supplies them."""

    lemma: str
    tier: str
    forms: tuple[str, ...]


def read(path: Path = ANIMALS) -> list[Animal]:
    animals: dict[str, Animal] = {}
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if not (text := line.partition("#")[0].strip()):
            continue
        where = f"{path.name}, line {number}"
        lemma, *fields = (field.strip() for field in text.split("\t"))
        if len(fields) not in (1, 2) or fields[0] not in TIERS:
            raise ListError(f"{where}: expected a lemma, a tab, and {'|'.join(TIERS)}")
        forms = tuple("".join(fields[1:]).split())
        for spelling in (lemma, *forms):
            if not (spelling.isalpha() and spelling.islower()):
                raise ListError(f"{where}: {spelling!r} is not a word in small letters")
        if forms and lemma not in forms:
            raise ListError(f"{where}: the forms of {lemma!r} must include it")
        if lemma in animals:
            raise ListError(f"{where}: {lemma!r} is listed twice")
        animals[lemma] = Animal(lemma, fields[0], forms)
    return list(animals.values())


def word_infos(forms: Iterable[Form], path: Path = ANIMALS) -> list[WordInfo]:
    """Every form of every animal, in the order of their letters."""
    nouns: defaultdict[str, set[str]] = defaultdict(set)
    for form in forms:
        if "po:nom" in form.tags:
            nouns[form.spelling].add(form.lemma)
    animals = read(path)
    if lacking := [a.lemma for a in animals if not a.forms and a.lemma not in nouns]:
        raise ListError(
            f"{path.name}: the dictionary has no noun {', '.join(lacking)}: give the forms"
        )
    return sorted(
        WordInfo(letters_of(spelling), spelling, animal.lemma, _familiarity(animal, spelling))
        for animal in animals
        for spelling in animal.forms or _inflected(animal.lemma, nouns)
    )


def _inflected(lemma: str, nouns: Mapping[str, set[str]]) -> Iterator[str]:
    """The lemma and its plural, never the feminine: a "bergère" is no dog."""
    yield lemma
    plurals = [lemma + "s", lemma + "x"]
    plurals += [lemma.removesuffix(end) + "aux" for end in ("al", "ail") if lemma.endswith(end)]
    yield from (plural for plural in plurals if nouns[lemma].intersection(nouns.get(plural, ())))


def _familiarity(animal: Animal, spelling: str) -> float:
    discount = 0 if spelling == animal.lemma else _PLURAL_DISCOUNT
    return round(TIERS[animal.tier] - discount, 1)
