"""A language's plain-text lists of the world's towns, matched with GeoNames."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from tools.wordlists.cities_geonames import Locality, localities
from tools.wordlists.cities_town import ABSENT, Entry, Town, entries, lines, tiles
from tools.wordlists.plain_lists import ListError

_KNOWN_BY_ONE_NAME = 2.6
_KEEPS_ITS_NAME = 100_000
_SAINT = re.compile(r"\b(?:Ste?\.?|Sankt|Sainte?)[ -]")


class WorldLists:
    """The towns that a language lists, the names that it refuses and its names for regions."""

    def __init__(self, folder: Path) -> None:
        self.listed = list(_matched(folder / "cities-world.txt"))
        self.refused = {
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

    def region(self, place: Locality) -> str:
        return self.regions.get((place.country, place.region), "")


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
