"""The lists that correct a spelling's familiarity, or say which of its lemmas comes first."""

import math
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from tools.wordlists.plain_lists import ListError, rows

# In a list: the count of wordfreq is the word's own, whatever rival it has.
_AS_COUNTED = "counted"


class Correction(NamedTuple):
    """A correction to a spelling's familiarity, to the lemma that it first suggests, or both."""

    zipf: float | None
    lemma: str | None


def read_corrections(
    path: Path, lemmas: Mapping[str, Iterable[str]], counted: Callable[[str], float]
) -> dict[str, Correction]:
    """The lines of the list, checked against the lemmas that each spelling has."""
    found: dict[str, Correction] = {}
    for where, (spellings, *rest) in rows(path):
        value = "\t".join(rest)
        for spelling in spellings.split():
            if spelling not in lemmas:
                raise ListError(f"{where}: {spelling!r} is not a playable spelling")
            known = found.get(spelling, Correction(None, None))
            if value in lemmas[spelling]:
                found[spelling] = known._replace(lemma=value)
            elif value == _AS_COUNTED:
                found[spelling] = known._replace(zipf=counted(spelling))
            elif value.replace(".", "", 1).isdecimal() and float(value) <= 8:
                found[spelling] = known._replace(zipf=float(value))
            else:
                raise ListError(
                    f"{where}: expected a value from 0 to 8, {_AS_COUNTED}"
                    f" or a lemma of {spelling!r}"
                )
    return found


def ranked(weights: Mapping[str, float], first: str, value: float) -> dict[str, float]:
    """A spelling's value under each lemma: all of it for the first, less for the others."""
    rated = {}
    for lemma, weight in weights.items():
        # A tenth at least, so that the order survives when the lexicon rounds the values.
        gap = 0 if lemma == first else max(0.1, math.log10(weights[first] / weight))
        rated[lemma] = round(max(0.0, value - gap), 2)
    return rated
