"""Measures the shipped towns on the labelled samples, or draws names to label.

python -m tools.wordlists.fr.cities_errors
python -m tools.wordlists.fr.cities_errors --draw SEED
"""

import argparse
import random
from collections import defaultdict
from pathlib import Path

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_language import word_language
from tools.wordlists import frequency
from tools.wordlists.cities_town import is_compound, is_spellable
from tools.wordlists.fr import cities_wiktionary

SAMPLES = Path(__file__).parent / "samples" / "cities.tsv"
_DRAWN = 400


def draw(seed: int) -> list[str]:
    """Frequent place names of any kind, with no hint of what the lists say of them."""
    names = sorted(
        name
        for name in cities_wiktionary.place_names()
        if is_spellable(name) and not is_compound(name) and " " not in name
        if frequency.zipf(name) >= 2.8
    )
    return random.Random(seed).sample(names, _DRAWN)


def report() -> None:
    verdicts = defaultdict(list)
    for line in SAMPLES.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            sample, label, name = line.split("\t")
            passes = bool(word_language("fr").lexicon.homographs(letters_of(name), WordKind.CITY))
            verdicts[sample, label].append((name, passes == (label == "town")))
    for (sample, label), names in verdicts.items():
        wrong = [name for name, right in names if not right]
        print(f"{sample}, {label}: {len(wrong)} wrong of {len(names)}", *wrong, sep="\n  ")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the errors of the list of towns.")
    parser.add_argument("--draw", type=int, metavar="SEED", help="print a new sample to label")
    seed = parser.parse_args().draw
    if seed is None:
        report()
    else:
        print(*draw(seed), sep="\n")


if __name__ == "__main__":
    main()
