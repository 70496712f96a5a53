"""Measures the shipped animals on their sample: ``python -m tools.wordlists.animals_sample``."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_language import word_language
from tools.wordlists.arguments import add_languages
from tools.wordlists.plain_lists import rows


class Labelled(NamedTuple):
    """A word of the sample, with the draw that it came from and its label."""

    draw: str
    word: str
    label: str


def sample(language: str) -> list[Labelled]:
    path = Path(__file__).parent / language / "samples" / "animals.tsv"
    return [Labelled(*fields) for _, fields in rows(path)]


def report(language: str) -> Iterator[str]:
    """For each label and draw, how many words the shipped list gets wrong, and which."""
    accepted = {info.letters for info in word_language(language).lexicon.listings(WordKind.ANIMAL)}
    strata: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for draw, word, label in sample(language):
        strata[label, draw].append(word)
    for (label, draw), words in sorted(strata.items()):
        wrong = [word for word in words if (letters_of(word) in accepted) == (label == "no")]
        yield f"{label:6}{draw:8}{len(wrong):3} wrong of {len(words):3}  {' '.join(wrong)}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the animals on their labelled sample.")
    add_languages(parser, WORD_LANGUAGES)
    for language in parser.parse_args().languages:
        print(f"[{language}]", *report(language), sep="\n")


if __name__ == "__main__":
    main()
