"""The towns under their English names: the listed ones, then those of GeoNames."""

import re
from collections.abc import Iterator

from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.words.word_info import FAMILIAR
from tools.wordlists import cities_countries, frequency
from tools.wordlists.cities_geonames import (
    LargeCities,
    Locality,
    is_named_as_a_district,
    localities,
    may_be_famous,
    plain_name,
)
from tools.wordlists.cities_list import CityList
from tools.wordlists.cities_listed import WorldLists
from tools.wordlists.cities_town import Town, estimate, is_spellable, tiles
from tools.wordlists.en import cities_wordnet, scowl

BRITISH_ISLES = frozenset({"GB", "IE", "IM", "JE", "GG"})
HOME = BRITISH_ISLES | {"US", "CA", "AU", "NZ"}

SMALLEST_TOWN = 5_000
# A name that the dice cannot spell is kept only to be looked up.
SMALLEST_TOO_LONG_TO_PLAY = 50_000
# What it takes for a town to pass under the name of a region, an island or a river.
SOME_SIZE = 100_000
# And under the name of an everyday word, like Bar in Ukraine.
SMALLEST_UNDER_A_WORD = 25_000
# At home, under a word or a frequent name, like Friend in Nebraska or Paul in Idaho.
SMALLEST_UNDER_A_FREQUENT_NAME = 2_000

_SAINT = re.compile(r"\b(?:St\.?|Saint) ")


def city_list() -> CityList:
    lists = WorldLists("en")
    towns = map(_with_both_saints, [*lists.towns(), *_unlisted(lists)])
    return CityList(towns, "en", HOME, lists.translations())


def _with_both_saints(town: Town) -> Town:
    """St Ives is also Saint Ives, unless the town has those letters already, with a hyphen."""
    spellings: dict[str, str] = {}
    for saint in ("St ", "Saint "):
        for spelling in town.spellings:
            written = _SAINT.sub(saint, spelling)
            spellings.setdefault(tiles(written), written)
    return town._replace(spellings=tuple(spellings.values()))


def _unlisted(lists: WorldLists) -> Iterator[Town]:
    states = (*cities_countries.names("en").values(), *lists.regions.values())
    refused = lists.refused | lists.foreign_names() | set(map(tiles, states))
    areas = cities_wordnet.area_letters() - cities_wordnet.town_letters()
    cities = LargeCities(localities())
    for place in lists.unlisted():
        name = _SAINT.sub("St ", plain_name(place))
        letters = tiles(name)
        if not is_spellable(name):
            continue
        if letters in refused or is_named_as_a_district(name):
            continue
        attested = letters in cities_wordnet.town_letters()
        if place.population < _smallest(place, name, attested):
            continue
        if letters in areas and place.population < SOME_SIZE:
            continue
        # The places of France are its communes.
        if cities.cover(place) and not attested and place.country != "FR":
            continue
        handicap = 0.6 if place.country in BRITISH_ISLES else 1.2 if place.country in HOME else 2.2
        zipf = frequency.zipf(name, "en")
        familiarity = estimate(place.population, zipf, handicap=handicap, ceiling=2.4)
        yield lists.town(place, (name,), familiarity)


def _smallest(place: Locality, name: str, attested: bool) -> int:
    if attested or place.country in BRITISH_ISLES:
        return 0
    if len(tiles(name)) > TILES:
        return SMALLEST_TOWN if place.country in HOME else SMALLEST_TOO_LONG_TO_PLAY
    frequent = frequency.table("en").get(tiles(name).lower(), 0.0) >= FAMILIAR
    if place.country in HOME:
        return SMALLEST_UNDER_A_FREQUENT_NAME if frequent else 0
    if tiles(name).lower() in scowl.spellings().words:
        return SMALLEST_UNDER_A_WORD if frequent else SMALLEST_TOWN
    famous = may_be_famous(place) and name not in scowl.spellings().names
    return 0 if famous else SMALLEST_TOWN
