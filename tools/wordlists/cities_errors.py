"""Measures the shipped towns on the labelled samples, or draws names to label.

python -m tools.wordlists.cities_errors en
python -m tools.wordlists.cities_errors en --draw SEED
"""

import argparse
import random
from collections import defaultdict
from pathlib import Path

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_language import word_language
from tools.wordlists import frequency
from tools.wordlists.cities_town import is_compound, is_spellable
from tools.wordlists.fr import cities_wiktionary

_DRAWN = 300


def draw(language: str, seed: int) -> list[str]:
    """Frequent place names of any kind, with no hint of what the lists say of them."""
    names = sorted(
        name
        for name in cities_wiktionary.place_names()
        if is_spellable(name) and not is_compound(name) and " " not in name
        if frequency.zipf(name, language) >= 2.8
    )
    return random.Random(seed).sample(names, _DRAWN)


def report(language: str) -> None:
    samples = Path(__file__).parent / language / "samples" / "cities.tsv"
    lexicon = word_language(language).lexicon
    verdicts = defaultdict(list)
    for line in samples.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            sample, label, name = line.split("\t")
            passes = lexicon.holds(letters_of(name), WordKind.CITY)
            verdicts[sample, label].append((name, passes == (label == "town")))
    for (sample, label), names in verdicts.items():
        wrong = [name for name, right in names if not right]
        print(f"{sample}, {label}: {len(wrong)} wrong of {len(names)}", *wrong, sep="\n  ")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the errors of the list of towns.")
    parser.add_argument("language", choices=WORD_LANGUAGES)
    parser.add_argument("--draw", type=int, metavar="SEED", help="print a new sample to label")
    options = parser.parse_args()
    if options.draw is None:
        report(options.language)
    else:
        print(*draw(options.language, options.draw), sep="\n")


if __name__ == "__main__":
    main()
