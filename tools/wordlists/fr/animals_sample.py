"""Measures the animals on their sample: ``python -m tools.wordlists.fr.animals_sample``."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.words.folding import letters_of
from tools.wordlists.fr import animals, dictionary

SAMPLE = Path(__file__).parent / "samples" / "animals.tsv"


class Labelled(NamedTuple):
    """A word of the sample, with the draw that it came from and its label."""

    draw: str
    word: str
    label: str


def sample() -> list[Labelled]:
    lines = SAMPLE.read_text(encoding="utf-8").splitlines()
    return [Labelled(*line.split("\t")) for line in lines if not line.startswith("#")]


def report(accepted: set[str]) -> Iterator[str]:
    """For each label and draw, how many words the letters in ``accepted`` get wrong, and which."""
    strata: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for draw, word, label in sample():
        strata[label, draw].append(word)
    for (label, draw), words in sorted(strata.items()):
        wrong = [word for word in words if (letters_of(word) in accepted) == (label == "no")]
        yield f"{label:6}{draw:8}{len(wrong):3} wrong of {len(words):3}  {' '.join(wrong)}"


if __name__ == "__main__":
    print(*report({found.letters for found in animals.word_infos(dictionary.forms())}), sep="\n")
