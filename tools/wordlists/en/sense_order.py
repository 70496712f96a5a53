"""Chooses each lemma's everyday senses among those of the Open English WordNet.

Its extract gives neither parts of speech nor an order, so each gloss is matched with the sense of
WordNet 3.0 that it descends from. Only the numbers of the senses are kept.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from juste_mot_qt.words.folding import fold
from juste_mot_qt.words.word_info import FAMILIAR, WordInfo
from tools.definitions.en import source
from tools.wordlists import writer
from tools.wordlists.en import wordnet
from tools.wordlists.en.inflection import Part

# The share of their words that two wordings of one sense have in common, at least.
_ALIKE = 0.5
# The number of WordNet's file of animals.
_ANIMALS = 5
# Senses that come second to the thing itself: its wood, its fur, as much as it holds, a coin.
_BY_PRODUCT = re.compile(
    r"(?:[\w-]+,? ){0,6}(?:wood|fur|flesh) of |as much as |the quantity (?:contained|that)"
    r"|\d+ \w+ equal |street names? for "
)


def write(folder: Path, words: Iterable[WordInfo], animals: Iterable[WordInfo]) -> None:
    """A line is a lemma and a sense for each part of speech, the commonest first: "cat n2 v9"."""
    glosses, lines = source.glosses(), []
    beasts = {animal.lemma: animal for animal in animals if animal.spelling == animal.lemma}
    for lemma in sorted({word.lemma for word in words}):
        plain = fold(lemma).lower()
        chosen = dict(_chosen(plain, glosses.senses(plain)))
        if lemma in beasts and _is_mainly_an_animal(beasts[lemma]):
            # WordNet's corpus met "cow" and "ape" as verbs, but a player thinks of the animal.
            if beasts[lemma].familiarity >= FAMILIAR:
                chosen = {Part.NOUN: source.AS_AN_ANIMAL} | chosen
            chosen[Part.NOUN] = source.AS_AN_ANIMAL
        if numbers := [f"{part.value}{number}" for part, number in chosen.items()]:
            lines.append(f"{lemma} {' '.join(numbers)}\n")
    folder.mkdir(exist_ok=True)
    (folder / source.SENSES_FILE).write_bytes(writer.gzipped("".join(lines).encode()))


def _chosen(lemma: str, glosses: list[str]) -> Iterator[tuple[Part, int]]:
    known = wordnet.senses().get(lemma)
    if known is None:
        if glosses:
            yield _guessed_part(glosses[0]), 1
        return
    # A Viking has a capital, but is no individual.
    senses = wordnet.common_senses().get(lemma) or [
        sense for sense in known if sense.written.istitle() and not sense.individual
    ]
    uses: Counter[Part] = Counter()
    for sense in senses:
        uses[sense.part] += sense.uses
    for part, _ in uses.most_common():
        among = sorted((s for s in senses if s.part is part), key=_unlikeliness)
        if number := next(filter(None, (_number(s.gloss, glosses) for s in among)), None):
            yield part, number


def _unlikeliness(sense: wordnet.Sense) -> tuple[bool, bool]:
    """Senses that the corpus never met are in no order: "alder" opens on its timber."""
    return sense.coarse, not sense.uses and bool(_BY_PRODUCT.match(sense.gloss))


def _is_mainly_an_animal(animal: WordInfo) -> bool:
    """Senses that WordNet's corpus never met are in no order: "otter" opens on the fur."""
    nouns = [s for s in wordnet.common_senses().get(animal.lemma, []) if s.part is Part.NOUN]
    if not nouns or nouns[0].topic == _ANIMALS:
        return True
    return animal.familiarity >= FAMILIAR and not any(s.uses for s in nouns if s.topic != _ANIMALS)


def _number(gloss: str, glosses: list[str]) -> int | None:
    """Which of the glosses, from 1, is this one, perhaps reworded."""
    words = _words(gloss)
    scores = [len(words & other) / len(words | other) for other in map(_words, glosses)]
    return scores.index(max(scores)) + 1 if scores and max(scores) >= _ALIKE else None


def _words(gloss: str) -> set[str]:
    return set(re.findall(r"\w+", gloss.lower()))


def _guessed_part(gloss: str) -> Part:
    """For a word that is newer than WordNet 3.0."""
    return Part.VERB if gloss.startswith("to ") else Part.NOUN
