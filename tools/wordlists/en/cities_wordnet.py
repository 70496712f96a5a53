"""What WordNet says that a proper noun names, from the opening of its definition."""

import re
from functools import cache

from tools.wordlists.cities_town import tiles
from tools.wordlists.en import wordnet

_TOWN = {"city", "town", "capital", "port", "seaport", "village", "resort", "spa", "metropolis"}
_AREA = {
    *("country", "republic", "kingdom", "monarchy", "nation", "state", "province", "territory"),
    *("region", "area", "county", "district", "borough", "neighborhood", "continent", "island"),
    *("islands", "archipelago", "peninsula", "river", "tributary", "lake", "sea", "ocean"),
    *("desert", "mountain", "range", "peak", "volcano", "planet"),
}
# WordNet's files of locations and of natural objects.
_TOPICS = (15, 17)


def town_letters() -> frozenset[str]:
    return _letters()[True]


def area_letters() -> frozenset[str]:
    """The names of a country, region, river, island or district."""
    return _letters()[False]


@cache
def _letters() -> dict[bool, frozenset[str]]:
    found: dict[bool, set[str]] = {True: set(), False: set()}
    for word, senses in wordnet.senses().items():
        for sense in senses:
            if sense.topic in _TOPICS and sense.written != word:
                gloss = re.findall("[a-z]+", sense.gloss.replace("state capital", "capital"))
                nouns = (each for each in gloss if each in _TOWN or each in _AREA)
                if noun := next(nouns, None):
                    found[noun in _TOWN].add(tiles(word))
    return {is_town: frozenset(letters) for is_town, letters in found.items()}
