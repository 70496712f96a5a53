"""The towns under their English names: the listed ones, then those of GeoNames."""

import re
from collections.abc import Iterator
from functools import cache

from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.words.word_info import FAMILIAR
from tools.wordlists import cities_countries, frequency
from tools.wordlists.cities_geonames import (
    LargeCities,
    Locality,
    is_named_as_a_district,
    localities,
    plain_name,
)
from tools.wordlists.cities_list import CityList
from tools.wordlists.cities_listed import WorldLists
from tools.wordlists.cities_town import Town, estimate, is_spellable, tiles
from tools.wordlists.en import cities_wordnet, scowl
from tools.wordlists.en.dictionary import LISTS

BRITISH_ISLES = frozenset({"GB", "IE", "IM", "JE", "GG"})
HOME = BRITISH_ISLES | {"US", "CA", "AU", "NZ"}

SMALLEST_TOWN = 15_000
SMALLEST_EUROPEAN_TOWN = 5_000
# What it takes for a town to pass under the name of a country, a region or a river.
SOME_SIZE = 100_000
# And under the name of an everyday word, like Friend in Nebraska or Bar in Ukraine.
SMALLEST_UNDER_A_WORD_AT_HOME, SMALLEST_UNDER_A_WORD = 2_000, 25_000
# A smaller place passes if English texts name it this often.
_WRITTEN_ABOUT = 1.5

_WESTERN_EUROPE = re.compile("AT|BE|CH|DE|DK|ES|FI|FR|GR|IS|IT|LU|MT|NL|NO|PT|SE")
_SAINT = re.compile(r"\b(?:St\.?|Saint) ")


def city_list() -> CityList:
    lists = WorldLists(LISTS)
    return CityList(map(_with_both_saints, [*lists.towns(), *_unlisted(lists)]), "en", HOME)


def _with_both_saints(town: Town) -> Town:
    """St Ives is also Saint Ives, unless the town has those letters already, with a hyphen."""
    spellings: dict[str, str] = {}
    for saint in ("St ", "Saint "):
        for spelling in town.spellings:
            written = _SAINT.sub(saint, spelling)
            spellings.setdefault(tiles(written), written)
    return town._replace(spellings=tuple(spellings.values()))


def _unlisted(lists: WorldLists) -> Iterator[Town]:
    refused = lists.refused | lists.foreign_names()
    areas = cities_wordnet.area_letters() | {
        tiles(name) for name in (*cities_countries.names("en").values(), *lists.regions.values())
    }
    cities = LargeCities(localities())
    for place in lists.unlisted():
        name = _SAINT.sub("St ", plain_name(place))
        letters = tiles(name)
        if not is_spellable(name) or len(letters) > TILES:
            continue
        if letters in refused or is_named_as_a_district(name):
            continue
        attested = letters in cities_wordnet.town_letters()
        if place.population < _smallest(place, name, attested):
            continue
        if letters in areas and not attested and place.population < SOME_SIZE:
            continue
        if cities.cover(place) and not attested:
            continue
        handicap = 0.6 if place.country in BRITISH_ISLES else 1.2 if place.country in HOME else 2.2
        zipf = frequency.zipf(name, "en")
        familiarity = estimate(place.population, zipf, handicap=handicap, ceiling=2.4)
        yield lists.town(place, (name,), familiarity)


def _smallest(place: Locality, name: str, attested: bool) -> int:
    if place.country in BRITISH_ISLES:
        return 0
    if tiles(name) in _everyday_words() and not attested:
        return SMALLEST_UNDER_A_WORD_AT_HOME if place.country in HOME else SMALLEST_UNDER_A_WORD
    if place.country in HOME or attested or _is_written_about(place, name):
        return 0
    return SMALLEST_EUROPEAN_TOWN if _WESTERN_EUROPE.fullmatch(place.country) else SMALLEST_TOWN


def _is_written_about(place: Locality, name: str) -> bool:
    """Whether English texts use the name, and for want of another meaning mean this place."""
    return (
        frequency.table("en").get(name.casefold(), 0.0) >= _WRITTEN_ABOUT
        and len(place.other_names) >= 10
        and name.lower() not in scowl.spellings().words
    )


@cache
def _everyday_words() -> set[str]:
    return {
        tiles(word)
        for word, size in scowl.spellings().words.items()
        if size <= scowl.EVERYDAY and frequency.table("en").get(word, 0.0) >= FAMILIAR
    }
