"""The inhabited places of GeoNames, which does not tell a town from a district."""

import json
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import NamedTuple

from juste_mot_qt.language import WORD_LANGUAGES
from juste_mot_qt.words.folding import fold
from tools.wordlists import frequency, sources

# The French territories that GeoNames counts as countries, and their official region codes.
OVERSEAS = {
    **{"GP": "01", "MQ": "02", "GF": "03", "RE": "04", "YT": "06", "PM": "975", "BL": "977"},
    **{"MF": "978", "TF": "984", "WF": "986", "PF": "987", "NC": "988"},
}
_KM_PER_DEGREE = 111.2
_LARGE_CITY = 100_000
_SHORTEST_TELLING_NAME = 5
_DISTRICT_NAME = re.compile(
    r"\b(?:District|Ward|Estate|Sector|Secteur|Quartier|Arrondissement|Barrio|Colonia|Kreis"
    r"|Subdivision|Township|County|Area|Zone|Cantonment|Downtown|Centre|Centro|[IVX]+$)\b"
)
_ADMINISTRATIVE_SUFFIX = re.compile(r" \(.*\)$|-(?:shi|si|machi|chō|cho)$")


class Locality(NamedTuple):
    """An inhabited place as GeoNames gives it, which may be a town or only a district."""

    number: int
    name: str
    other_names: tuple[str, ...]
    country: str
    region: str
    population: int
    latitude: float
    longitude: float


@cache
def localities() -> list[Locality]:
    """The largest first."""
    places = [
        Locality(
            place["geonameid"],
            place["name"],
            tuple(place["alternatenames"]),
            place["countrycode"],
            place["admin1code"],
            place["population"],
            place["latitude"],
            place["longitude"],
        )
        for place in json.loads(sources.read("geonames", "data/cities500.json")).values()
    ]
    return sorted(places, key=lambda place: (-place.population, place.number))


def plain_name(place: Locality) -> str:
    """Its name with plain apostrophes, and without an administrative suffix."""
    name = _ADMINISTRATIVE_SUFFIX.sub("", unicodedata.normalize("NFC", place.name))
    return re.sub("[‘’ʻʼ`]", "'", name)


def is_named_as_a_district(name: str) -> bool:
    return _DISTRICT_NAME.search(name) is not None


def may_be_famous(place: Locality) -> bool:
    """Whether the texts of a word language hold its name, which a short one may by chance."""
    names = {place.name.casefold(), fold(place.name).lower()}
    return (
        len(place.name) >= _SHORTEST_TELLING_NAME
        and place.population > 0
        and any(name in frequency.table(code) for code in WORD_LANGUAGES for name in names)
    )


class LargeCities:
    """The ground that large cities cover, taken as discs that grow with their population."""

    def __init__(self, places: Iterable[Locality]) -> None:
        self._near: defaultdict[tuple[int, int], list[Locality]] = defaultdict(list)
        for city in places:
            if city.population >= _LARGE_CITY:
                for north, east in product((-1, 0, 1), repeat=2):
                    square = round(city.latitude) + north, round(city.longitude) + east
                    self._near[square].append(city)

    def cover(self, place: Locality) -> bool:
        return any(
            city.country == place.country
            and city.population > 2 * place.population
            # 8 km for a million people, 23 km for nine million.
            and _km_between(city, place) < math.sqrt(city.population) / 130
            for city in self._near[round(place.latitude), round(place.longitude)]
        )


def _km_between(one: Locality, other: Locality) -> float:
    east = (one.longitude - other.longitude) * math.cos(math.radians(one.latitude))
    return _KM_PER_DEGREE * math.hypot(one.latitude - other.latitude, east)
