"""A language's plain-text lists of the world's towns, matched with GeoNames."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from juste_mot_qt.language import WORD_LANGUAGES
from tools.wordlists import cities_countries
from tools.wordlists.cities_geonames import Locality, localities
from tools.wordlists.cities_town import ABSENT, Entry, Town, entries, is_spellable, lines, tiles
from tools.wordlists.plain_lists import ListError

_FOREIGN_FILE = "cities-foreign.txt"
_KNOWN_BY_ONE_NAME = 2.6
_KEEPS_ITS_NAME = 100_000
_SAINT = re.compile(r"\b(?:Ste?\.?|Sankt|Sainte?)[ -]")


class WorldLists:
    """The towns that a language lists, the names that it refuses and its names for regions."""

    def __init__(self, language: str) -> None:
        folder = _folder(language)
        self._countries = set(map(tiles, cities_countries.names(language).values()))
        self.listed = _listed(language)
        self._foreign = {
            tiles(name): town
            for town, _, names in (line.partition(": ") for line in lines(folder / _FOREIGN_FILE))
            for name in names.split("; ")
        }
        self.refused = self._foreign.keys() | {
            tiles(name)
            for line in lines(folder / "cities-refused.txt")
            for name in line.split("; ")
        }
        self.regions: dict[tuple[str, str], str] = {}
        for line in lines(folder / "cities-regions.txt"):
            country, _, regions = line.partition(" ")
            for code, name in (region.split("=") for region in regions.split("; ")):
                self.regions[country, code] = name

    def towns(self) -> list[Town]:
        """The listed towns, under their listed names."""
        return [
            Town(
                entry.spellings,
                self.region(place) if place else "",
                entry.area,
                place.population if place else 0,
                entry.familiarity,
                "geonames",
                entry.capital,
            )
            for entry, place in self.listed
        ]

    def unlisted(self) -> list[Locality]:
        numbers = {place.number for _, place in self.listed if place}
        return [place for place in localities() if place.number not in numbers]

    def town(self, place: Locality, spellings: tuple[str, ...], familiarity: float) -> Town:
        region = self.region(place)
        return Town(spellings, region, place.country, place.population, familiarity, "geonames")

    def foreign_names(self) -> set[str]:
        """What GeoNames calls the known cities, where the list calls them otherwise."""
        return {
            tiles(place.name)
            for entry, place in self.listed
            if place and entry.familiarity >= _KNOWN_BY_ONE_NAME
        } - {tiles(name) for entry, _ in self.listed for name in entry.spellings}

    def translations(self) -> dict[str, str]:
        """The listed name of each known town, by the letters of the names that it has abroad.

        They come from GeoNames, the other word languages and the list of foreign names.
        """
        abroad: dict[int, list[str]] = defaultdict(list)
        for code in WORD_LANGUAGES:
            for entry, place in _listed(code):
                if place:
                    abroad[place.number] += [place.name, *entry.spellings]
        return {
            tiles(name): entry.spellings[0]
            for entry, place in sorted(self.listed, key=lambda each: each[0].familiarity)
            if place and entry.familiarity >= _KNOWN_BY_ONE_NAME
            for name in abroad[place.number]
            # Whoever types Mexico in English means the country.
            if is_spellable(name) and tiles(name) not in self._countries
        } | self._foreign

    def region(self, place: Locality) -> str:
        return self.regions.get((place.country, place.region), "")


def _folder(language: str) -> Path:
    return Path(__file__).parent / language / "lists"


@cache
def _listed(language: str) -> list[tuple[Entry, Locality | None]]:
    return list(_matched(_folder(language) / "cities-world.txt"))


def _matched(path: Path) -> Iterator[tuple[Entry, Locality | None]]:
    by_country = defaultdict(list)
    for place in localities():
        by_country[place.country].append(place)
    by_name: dict[tuple[str, str], dict[str, Locality]] = {}
    unknown = []
    for entry in entries(path):
        key, _, region = entry.key.partition("@")
        if (entry.area, region) not in by_name:
            places = [place for place in by_country[entry.area] if region in ("", place.region)]
            by_name[entry.area, region] = _index(places)
        index = by_name[entry.area, region]
        keys = map(_key, [key] if key else entry.spellings)
        match = next((index[key] for key in keys if key in index), None)
        if match is None and entry.key != ABSENT:
            unknown.append(f"{entry.spellings[0]} ({entry.area})")
        yield entry, match
    if unknown:
        raise ListError(f"{path.name}: not in GeoNames: {', '.join(unknown)}")


def _index(places: list[Locality]) -> dict[str, Locality]:
    """A name leads to the place that bears it, unless a far larger one is also called so."""
    index: dict[str, Locality] = {}
    for place in places:
        index.setdefault(_key(place.name), place)
    for place in places:
        for letters in map(_key, filter(_is_latin, place.other_names)):
            if letters not in index or _outweighs(place, index[letters]):
                index[letters] = place
    return index


def _key(name: str) -> str:
    return tiles(_SAINT.sub("Saint ", name))


def _outweighs(place: Locality, namesake: Locality) -> bool:
    return namesake.population < min(_KEEPS_ITS_NAME, place.population / 10)


def _is_latin(name: str) -> bool:
    return max(name, default="") < "\u0370"
