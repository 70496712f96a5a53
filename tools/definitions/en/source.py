"""The glosses of the Open English WordNet, and the committed choice among them."""

import gzip
from pathlib import Path

from tools.definitions.glosses import Glosses, fetch
from tools.wordlists.en.inflection import Part

SENSES_FILE = "senses.txt.gz"
# In place of a number: the sense that the list of animals gives.
AS_AN_ANIMAL = 0
_SHA256 = "fc81ecef3d80ee18a83606fca3bc58ca0220ef8961721b74fba42889f41c418b"

# For each lemma, the number of its everyday sense in each part of speech, the commonest first.
SenseOrder = dict[str, dict[Part, int]]


def glosses() -> Glosses:
    return fetch("english-glosses", _SHA256)


def sense_order(folder: Path) -> SenseOrder:
    lines = gzip.decompress((folder / SENSES_FILE).read_bytes()).decode().splitlines()
    return {
        lemma: {Part(sense[0]): int(sense[1:]) for sense in senses}
        for lemma, *senses in map(str.split, lines)
    }
