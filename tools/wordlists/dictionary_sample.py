"""Measures the words on their labelled sample: ``python -m tools.wordlists.dictionary_sample``."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.lexicon import Lexicon
from juste_mot_qt.words.word_info import FAMILIAR
from juste_mot_qt.words.word_language import word_language
from tools.wordlists.arguments import add_languages
from tools.wordlists.plain_lists import rows


def sample(language: str) -> list[list[str]]:
    """The draw, the word and the label of each line."""
    path = Path(__file__).parent / language / "samples" / "dictionary.tsv"
    return [fields for _, fields in rows(path)]


def agrees(lexicon: Lexicon, word: str, label: str) -> bool:
    found = lexicon.homographs(letters_of(word), WordKind.WORD)
    if label in ("word", "no"):
        return bool(found) == (label == "word")
    familiar = any(each.spelling == word and each.familiarity >= FAMILIAR for each in found)
    return familiar == (label == "familiar")


def report(language: str) -> Iterator[str]:
    """For each draw and label, how many words the lexicon gets wrong, and which."""
    strata: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for draw, word, label in sample(language):
        strata[draw, label].append(word)
    lexicon = word_language(language).lexicon
    for (draw, label), words in sorted(strata.items()):
        wrong = [word for word in words if not agrees(lexicon, word, label)]
        yield f"{draw:9}{label:9}{len(wrong):3} wrong of {len(words):3}  {' '.join(wrong)}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add_languages(parser, WORD_LANGUAGES)
    for code in parser.parse_args().languages:
        print(f"[{code}]", *report(code), sep="\n")
