"""The animals: the lemmas of ``lists/animals.txt``, with their plurals."""

import re
from pathlib import Path

from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.words.word_info import WordInfo
from tools.wordlists import frequency
from tools.wordlists.animal_list import TIERS, Animal, read_animals

ANIMALS = Path(__file__).parent / "lists" / "animals.txt"


def word_infos(path: Path = ANIMALS) -> list[WordInfo]:
    """Every form of every animal that the tiles could spell, in the order of their letters."""
    return sorted(
        info
        for animal in map(_inflected, read_animals(path))
        for info in animal.word_infos(animal.forms)
        if len(info.letters) <= TILES
    )


def rerated(info: WordInfo) -> WordInfo:
    """A form of an obscure animal that wordfreq has never met is rated 0, and so never offered."""
    doubtful = info.familiarity <= TIERS["obscure"] and not frequency.zipf(info.spelling, "en")
    return info._replace(familiarity=0) if doubtful else info


def _inflected(animal: Animal) -> Animal:
    """The animal with its regular plural, unless the list gives its forms."""
    if animal.forms:
        return animal
    plural = _plural(animal.lemma)
    # The usual plural of "catfish" is "catfish".
    unusual = [plural] if animal.lemma.endswith("fish") else []
    return animal._replace(forms=(animal.lemma, plural), unusual=frozenset(unusual))


def _plural(lemma: str) -> str:
    if re.search(r"[^aeiou]y$", lemma):
        return f"{lemma[:-1]}ies"
    return lemma + ("es" if lemma.endswith(("s", "x", "z", "ch", "sh")) else "s")
