"""The animals: the lemmas of ``lists/animals.txt``, inflected from the dictionary's nouns."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from juste_mot_qt.words.word_info import WordInfo
from tools.wordlists.animal_list import read_animals
from tools.wordlists.fr.dictionary import LISTS, Form
from tools.wordlists.plain_lists import ListError

ANIMALS = LISTS / "animals.txt"


def word_infos(forms: Iterable[Form], path: Path = ANIMALS) -> list[WordInfo]:
    """Every form of every animal, in the order of their letters."""
    nouns: defaultdict[str, set[str]] = defaultdict(set)
    for form in forms:
        if "po:nom" in form.tags:
            nouns[form.spelling].add(form.lemma)
    animals = read_animals(path)
    if lacking := [a.lemma for a in animals if not a.forms and a.lemma not in nouns]:
        raise ListError(
            f"{path.name}: the dictionary has no noun {', '.join(lacking)}: give the forms"
        )
    return sorted(
        info
        for animal in animals
        for info in animal.word_infos(animal.forms or _inflected(animal.lemma, nouns))
    )


def _inflected(lemma: str, nouns: Mapping[str, set[str]]) -> Iterator[str]:
    """The lemma and its plural, never the feminine: a "bergère" is no dog."""
    yield lemma
    plurals = [lemma + "s", lemma + "x"]
    plurals += [lemma.removesuffix(end) + "aux" for end in ("al", "ail") if lemma.endswith(end)]
    yield from (plural for plural in plurals if nouns[lemma].intersection(nouns.get(plural, ())))
