"""The spellings of SCOWL, each with its size: 10 for the commonest, up to 95."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from tools.wordlists import sources

# The sizes at which small dictionaries, desk dictionaries and word games stop.
EVERYDAY = 50
DESK_DICTIONARY = 70
WORD_GAMES = 80

_FILE = re.compile(r"\w+-(?P<category>[a-z-]+)\.(?P<size>\d+)")


class Scowl(NamedTuple):
    """SCOWL's categories, in all its national spellings. Each gives a spelling's lowest size."""

    words: dict[str, int]
    names: dict[str, int]
    abbreviations: dict[str, int]
    contractions: dict[str, int]


@cache
def spellings() -> Scowl:
    found: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for name, content in sorted(sources.read_folder("scowl", "dict/scowl").items()):
        if file := _FILE.fullmatch(name):
            category = file["category"]
            sizes = found["names" if category in ("upper", "proper-names") else category]
            for spelling in content.decode().split():
                if not spelling.endswith("'s") or category == "contractions":
                    sizes[spelling] = min(int(file["size"]), sizes.get(spelling, 100))
    return Scowl(*(found[category] for category in Scowl._fields))
