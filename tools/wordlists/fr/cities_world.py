"""The towns outside France: the listed ones under their French names, then all the others."""

import re
from collections.abc import Iterator
from functools import cache

from juste_mot_qt.words.word_info import FAMILIAR
from tools.wordlists import cities_countries, frequency
from tools.wordlists.cities_geonames import (
    OVERSEAS,
    LargeCities,
    Locality,
    is_named_as_a_district,
    localities,
    may_be_famous,
    plain_name,
)
from tools.wordlists.cities_listed import WorldLists
from tools.wordlists.cities_town import Town, estimate, is_spellable, tiles
from tools.wordlists.fr import cities_france, cities_wiktionary, dictionary

SMALLEST_TOWN = 5_000
SMALLEST_FRENCH_SPEAKING_TOWN = 2_000
# What it takes for a town to pass under the name of a country, a region or a river.
SOME_SIZE = 100_000
# And under the name of an everyday word, like Cheval in Florida.
SMALLEST_UNDER_A_WORD = 25_000

_NEIGHBOURS = {"BE", "CH", "LU"}
_FRENCH_SPEAKING = re.compile(
    "BF|BI|BJ|CD|CF|CG|CI|CM|DJ|DZ|GA|GN|HT|KM|MA|MG|ML|MR|MU|NE|RW|SC|SN|TD|TG|TN"
)
_SAINT = re.compile(r"^(?:St\.?|Saint) ")


def towns() -> list[Town]:
    lists = _lists()
    found = lists.towns() + list(_unlisted())
    known = {(town.country, tiles(name)) for town in found for name in town.spellings}
    known |= {(place.country, tiles(place.name)) for _, place in lists.listed if place}
    return found + [
        town
        for town in cities_wiktionary.municipalities()
        if (town.country, letters := tiles(town.spellings[0])) not in known
        and letters not in _lists().refused
        and letters not in _area_letters()
    ]


def translations() -> dict[str, str]:
    return _lists().translations()


@cache
def _lists() -> WorldLists:
    return WorldLists("fr")


def _unlisted() -> Iterator[Town]:
    foreign = _lists().foreign_names()
    cities = LargeCities(localities())
    municipalities = {
        (town.country, tiles(town.spellings[0])) for town in cities_wiktionary.municipalities()
    }
    for place in _lists().unlisted():
        if place.country == "FR" or place.country in OVERSEAS:
            continue
        name = _french_form(plain_name(place))
        letters = tiles(name)
        attested = letters in cities_wiktionary.town_letters()
        famous = may_be_famous(place) and _has_no_other_meaning(name)
        if not (attested or famous or place.population >= _smallest(place)):
            continue
        if not is_spellable(name):
            continue
        if letters in _lists().refused or is_named_as_a_district(name):
            continue
        if (place.country, letters) not in municipalities and (
            letters in foreign
            or (_words().get(letters, 0) >= FAMILIAR and place.population < SMALLEST_UNDER_A_WORD)
        ):
            continue
        if letters in _area_letters() and place.population < _some_size(place, attested):
            continue
        if cities.cover(place) and not (attested and letters not in _area_letters()):
            continue
        handicap = 0.6 if _is_neighbour(place) else 1.4 if _speaks_french(place) else 2.2
        zipf = frequency.zipf(name)
        familiarity = estimate(place.population, zipf, handicap=handicap, ceiling=2.4)
        yield _lists().town(place, (name,), familiarity)


def _has_no_other_meaning(name: str) -> bool:
    return not cities_wiktionary.defines(name) and tiles(name) not in _words()


@cache
def _words() -> dict[str, float]:
    """The letters of the words that are met in texts, with the frequency of the commonest."""
    spellings = {form.spelling for form in dictionary.forms()} & frequency.table().keys()
    return {tiles(each): frequency.zipf(each) for each in sorted(spellings, key=frequency.zipf)}


def _french_form(name: str) -> str:
    """French writes a saint's town with hyphens, wherever it is."""
    return _SAINT.sub("Saint ", name).replace(" ", "-") if _SAINT.match(name) else name


def _is_neighbour(place: Locality) -> bool:
    return place.country in _NEIGHBOURS or _lists().region(place) == "Québec"


def _speaks_french(place: Locality) -> bool:
    return _FRENCH_SPEAKING.fullmatch(place.country) is not None


def _smallest(place: Locality) -> int:
    if _is_neighbour(place):
        return 0
    return SMALLEST_FRENCH_SPEAKING_TOWN if _speaks_french(place) else SMALLEST_TOWN


def _some_size(place: Locality, attested: bool) -> int:
    """A town that French speakers know of need not be so large."""
    if _is_neighbour(place) or _speaks_french(place):
        return SMALLEST_TOWN
    return SOME_SIZE // 4 if attested else SOME_SIZE


@cache
def _area_letters() -> set[str]:
    names = cities_france.area_names() | set(_lists().regions.values())
    for language in cities_countries.LANGUAGES:
        names |= set(cities_countries.names(language).values())
    return set(map(tiles, names)) | cities_wiktionary.area_letters()
