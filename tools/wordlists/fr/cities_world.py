"""The towns outside France: the listed ones under their French names, then all the others."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from juste_mot_qt.words.word_info import FAMILIAR
from tools.wordlists import cities_countries, frequency
from tools.wordlists.cities_geonames import OVERSEAS, LargeCities, Locality, localities
from tools.wordlists.cities_town import (
    ABSENT,
    Entry,
    Town,
    TownListError,
    entries,
    estimate,
    is_spellable,
    lines,
    tiles,
)
from tools.wordlists.fr import cities_france, cities_wiktionary, dictionary

SMALLEST_TOWN = 5_000
SMALLEST_FRENCH_SPEAKING_TOWN = 2_000
# What it takes for a town to pass under the name of a country, a region or a river.
SOME_SIZE = 100_000
# And under the name of an everyday word, like Cheval in Florida.
SMALLEST_UNDER_A_WORD = 25_000
_WELL_KNOWN = 2.6

_NEIGHBOURS = {"BE", "CH", "LU"}
_FRENCH_SPEAKING = re.compile(
    "BF|BI|BJ|CD|CF|CG|CI|CM|DJ|DZ|GA|GN|HT|KM|MA|MG|ML|MR|MU|NE|RW|SC|SN|TD|TG|TN"
)
_DISTRICT_NAME = re.compile(
    r"\b(?:District|Ward|Estate|Sector|Secteur|Quartier|Arrondissement|Barrio|Colonia|Kreis"
    r"|Subdivision|Township|County|Area|Zone|Cantonment|Downtown|Centre|Centro|[IVX]+$)\b"
)
_ADMINISTRATIVE_SUFFIX = re.compile(r" \(.*\)$|-(?:shi|si|machi|chō|cho)$")
_SAINT = re.compile(r"^(?:St\.?|Saint) ")


def towns() -> list[Town]:
    listed = list(_listed())
    found = [_town(entry, place) for entry, place in listed] + list(_unlisted(listed))
    known = {(town.country, tiles(name)) for town in found for name in town.spellings}
    known |= {(place.country, tiles(place.name)) for _, place in listed if place}
    return found + [
        town
        for town in cities_wiktionary.municipalities()
        if (town.country, letters := tiles(town.spellings[0])) not in known
        and letters not in _refused()
        and letters not in _area_letters()
    ]


def _listed() -> Iterator[tuple[Entry, Locality | None]]:
    by_country = defaultdict(list)
    for place in localities():
        by_country[place.country].append(place)
    by_name: dict[str, dict[str, Locality]] = {}
    unknown = []
    for entry in entries("cities-world.txt"):
        if entry.area not in by_name:
            by_name[entry.area] = _index(by_country[entry.area])
        index = by_name[entry.area]
        keys = [tiles(name) for name in ([entry.key] if entry.key else entry.spellings)]
        match = next((index[key] for key in keys if key in index), None)
        if match is None and entry.key != ABSENT:
            unknown.append(f"{entry.spellings[0]} ({entry.area})")
        yield entry, match
    if unknown:
        raise TownListError(f"cities-world.txt: not in GeoNames: {', '.join(unknown)}")


def _index(places: list[Locality]) -> dict[str, Locality]:
    """A name leads to the place that bears it, unless a far larger one is also called so."""
    index: dict[str, Locality] = {}
    for place in places:
        index.setdefault(tiles(place.name), place)
    for place in places:
        for letters in map(tiles, filter(_is_latin, place.other_names)):
            if letters not in index or _outweighs(place, index[letters]):
                index[letters] = place
    return index


def _outweighs(place: Locality, namesake: Locality) -> bool:
    return namesake.population < min(SOME_SIZE, place.population / 10)


def _is_latin(name: str) -> bool:
    return max(name, default="") < "\u0370"


def _town(entry: Entry, place: Locality | None) -> Town:
    region, population = (_region(place), place.population) if place else ("", 0)
    return Town(
        entry.spellings,
        region,
        entry.area,
        population,
        entry.familiarity,
        "geonames",
        entry.capital,
    )


def _unlisted(listed: list[tuple[Entry, Locality | None]]) -> Iterator[Town]:
    numbers = {place.number for _, place in listed if place}
    french = {tiles(name) for entry, _ in listed for name in entry.spellings}
    foreign = _foreign_names(listed) - french
    cities = LargeCities(localities())
    words = _everyday_words()
    municipalities = {
        (town.country, tiles(town.spellings[0])) for town in cities_wiktionary.municipalities()
    }
    for place in localities():
        if place.country == "FR" or place.country in OVERSEAS or place.number in numbers:
            continue
        name = _french_form(place.name)
        letters = tiles(name)
        attested = letters in cities_wiktionary.town_letters()
        if not (attested or place.population >= _smallest(place)) or not is_spellable(name):
            continue
        if letters in _refused() or _DISTRICT_NAME.search(name):
            continue
        if (place.country, letters) not in municipalities and (
            letters in foreign or (letters in words and place.population < SMALLEST_UNDER_A_WORD)
        ):
            continue
        if letters in _area_letters() and place.population < _some_size(place, attested):
            continue
        if cities.cover(place) and not (attested and letters not in _area_letters()):
            continue
        handicap = 0.6 if _is_neighbour(place) else 1.4 if _speaks_french(place) else 2.2
        familiarity = estimate(name, place.population, handicap=handicap, ceiling=2.4)
        yield Town(
            (name,), _region(place), place.country, place.population, familiarity, "geonames"
        )


def _foreign_names(listed: list[tuple[Entry, Locality | None]]) -> set[str]:
    """What GeoNames calls the well-known cities: no namesake lets those names in."""
    famous = [place for entry, place in listed if place and entry.familiarity >= _WELL_KNOWN]
    return {tiles(place.name) for place in famous}


def _everyday_words() -> set[str]:
    spellings = {form.spelling for form in dictionary.forms()} & frequency.table().keys()
    return {tiles(spelling) for spelling in spellings if frequency.zipf(spelling) >= FAMILIAR}


def _french_form(name: str) -> str:
    """French writes a saint's town with hyphens, wherever it is."""
    name = _ADMINISTRATIVE_SUFFIX.sub("", unicodedata.normalize("NFC", name))
    name = re.sub("[‘’ʻʼ`]", "'", name)
    return _SAINT.sub("Saint ", name).replace(" ", "-") if _SAINT.match(name) else name


def _is_neighbour(place: Locality) -> bool:
    return place.country in _NEIGHBOURS or _region(place) == "Québec"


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


def _region(place: Locality) -> str:
    return _regions().get((place.country, place.region), "")


@cache
def _regions() -> dict[tuple[str, str], str]:
    rows = (line.partition(" ") for line in lines("cities-regions.txt"))
    pairs = ((country, each.split("=")) for country, _, rest in rows for each in rest.split("; "))
    return {(country, code): name for country, (code, name) in pairs}


@cache
def _refused() -> set[str]:
    return {tiles(name) for line in lines("cities-refused.txt") for name in line.split("; ")}


@cache
def _area_letters() -> set[str]:
    names = cities_france.area_names() | set(_regions().values())
    for language in cities_countries.LANGUAGES:
        names |= set(cities_countries.names(language).values())
    return set(map(tiles, names)) | cities_wiktionary.area_letters()
