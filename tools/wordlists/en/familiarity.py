"""How familiar each form is as an English word of its lemma, on the Zipf scale.

wordfreq counts lower-cased strings, so "john" is credited with every John. The Leipzig corpus
counts only what was written in small letters.
"""

import gzip
import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from tools.wordlists import frequency, sources
from tools.wordlists.en import scowl
from tools.wordlists.en.dictionary import Form

# The Zipf value of a word met once in the Leipzig corpus.
_MET_ONCE = 1.7
# How far above its count there a spelling with a rival may stand.
_RIVALLED_MARGIN = 0.5
# What a spelling with a rival may still reach when that corpus has hardly met it.
_RIVALLED_CEILING = 2.0
# Spellings this short double as initials, symbols and text-message shorthand.
_INITIALS = 3


def rate(forms: Iterable[Form]) -> dict[tuple[str, str], float]:
    """A value for each (spelling, lemma). A spelling's likeliest lemma takes its whole value."""
    weights: dict[str, dict[str, float]] = defaultdict(dict)
    for spelling, lemma, weight in forms:
        weights[spelling][lemma] = weight
    rated = {}
    for spelling, among in weights.items():
        value, first = _value(spelling), max(among, key=among.__getitem__)
        for lemma, weight in among.items():
            gap = 0 if lemma == first else max(0.1, math.log10(among[first] / weight))
            rated[spelling, lemma] = round(max(0.0, value - gap), 2)
    return rated


def _value(spelling: str) -> float:
    zipf = frequency.zipf(spelling, "en")
    if spelling in _names() or len(spelling) <= _INITIALS:
        met = _MET_ONCE + math.log10(_small_letter_counts().get(spelling, 0.1))
        return min(zipf, max(met + _RIVALLED_MARGIN, _RIVALLED_CEILING))
    return zipf


@cache
def _names() -> set[str]:
    source = scowl.spellings()
    return {name.lower() for name in (*source.names, *source.abbreviations)}


@cache
def _small_letter_counts() -> dict[str, int]:
    text = gzip.decompress(sources.read("english-glosses", "data/frequencies.txt.gz")).decode()
    return {word: int(count) for word, count in map(str.split, text.splitlines())}
