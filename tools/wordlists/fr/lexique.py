"""Counts from Lexique, a corpus of subtitles and books in which each word is tagged.

It is older and smaller than wordfreq, but it keeps names apart from common words and says which
lemma a spelling stood for.
"""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from tools.wordlists import sources

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


class Reading(NamedTuple):
    """One lemma that a spelling can stand for, and its uses in a thousand million words."""

    lemma: str
    verb: bool
    noun: bool
    uses: float


def untied(spelling: str) -> str:
    """The spelling as Lexique writes it, with no ligature."""
    return spelling.translate(_LIGATURES)


def readings(spelling: str) -> list[Reading]:
    return _table().get(untied(spelling), [])


@cache
def _table() -> dict[str, list[Reading]]:
    table = defaultdict(list)
    for line in sources.read("lexique", "Lexique383.txt").decode("latin-1").splitlines()[1:]:
        spelling, _, lemma, part, _, _, _, _, films, books, _ = line.split("\t", 10)
        # A spreadsheet has turned "vrai" and "faux" into capitals.
        spelling, lemma = spelling.lower(), lemma.lower()
        per_million = sum(float(count.replace(",", ".")) for count in (films, books)) / 2
        verb, noun = part in ("VER", "AUX"), part == "NOM"
        table[spelling].append(Reading(lemma, verb, noun, 1000 * per_million))
    return dict(table)
