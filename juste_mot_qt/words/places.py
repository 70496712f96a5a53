"""Where a town is, and its size."""

import gzip
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.shipped import RESOURCES

COUNTRIES_FILE = "countries.tsv"


def places_file(source: str) -> str:
    """Each source has its own file, because each has its own licence."""
    return f"places-{source}.tsv.gz"


class Place(NamedTuple):
    """``name`` is the town's full name, even if a short one led to it.

    ``region`` is empty and ``population`` is 0 where the sources do not give them.
    ``countries`` holds the name of its country in each language of the interface.
    """

    name: str
    region: str
    countries: Mapping[str, str]
    population: int
    capital: bool


class Places:
    """The towns of one word language. Nothing is read before the first question.

    A line of a place file holds the letters, then the familiarity, name, region, country code,
    population and a star for a capital, separated by tabs. Lines are sorted by letters.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def named(self, letters: str) -> list[Place]:
        """The towns spelled with these letters, best known first, hyphenated ones included."""
        if not (letters.isascii() and letters.isalpha()):
            return []
        rows = [row for table in self._tables for row in _rows(table, letters)]
        found = [
            (float(fame), Place(name, region, self._countries[code], int(size), bool(star)))
            for _, fame, name, region, code, size, star in rows
        ]
        found.sort(key=lambda each: (-each[0], -each[1].population))
        return [place for _, place in found]

    @cached_property
    def _tables(self) -> list[bytes]:
        paths = sorted(self._folder.glob(places_file("*")))
        if not paths:
            raise FileNotFoundError(f"{self._folder} holds no {places_file('*')}")
        return [b"\n" + gzip.decompress(path.read_bytes()) for path in paths]

    @cached_property
    def _countries(self) -> dict[str, dict[str, str]]:
        text = (self._folder / COUNTRIES_FILE).read_text(encoding="utf-8")
        (_, *languages), *rows = (line.split("\t") for line in text.splitlines())
        return {code: dict(zip(languages, names, strict=True)) for code, *names in rows}


def _rows(table: bytes, letters: str) -> Iterator[list[str]]:
    opening = f"\n{letters}\t".encode()
    start = table.find(opening)
    while start >= 0 and table.startswith(opening, start):
        end = table.index(b"\n", start + 1)
        yield table[start + 1 : end].decode().split("\t")
        start = end


@cache
def shipped_places(language: str = "fr") -> Places:
    return Places(RESOURCES / "words" / language)
