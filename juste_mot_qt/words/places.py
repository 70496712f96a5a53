"""Where a town is, and its size."""

import zlib
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.words.folding import is_plain
from juste_mot_qt.words.sections import WordListError

COUNTRIES_FILE = "countries.tsv"
# Unlike the gzip module, zlib does not take an empty file for a sound one.
_GZIP = 16 + zlib.MAX_WBITS


def places_file(source: str) -> str:
    """Each source has its own file, because each has its own licence."""
    return f"places-{source}.tsv.gz"


class Place(NamedTuple):
    """A town, with its region, its country and its population.

    ``name`` is the town's full name, even if a short one led to it. ``region`` is empty and
    ``population`` is 0 where the sources do not give them. ``countries`` holds the name of its
    country in each language of the interface.
    """

    name: str
    region: str
    countries: Mapping[str, str]
    population: int
    capital: bool


class Places:
    """The towns of one word language. Nothing is read before the first question.

    A line of a place file holds the letters, then the familiarity, name, region, country code,
    population and a star for a capital, separated by tabs. The name is left out when it is just
    the letters with a capital. Lines are sorted by letters.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def named(self, letters: str) -> list[Place]:
        """The towns spelled with these letters, best known first.

        Those that the letters spell but for a hyphen or an article, or name abroad, are included.
        """
        if not is_plain(letters):
            return []
        plain = letters.capitalize()
        rows = [row for table in self._tables for row in _rows(table, letters)]
        found = [
            (float(fame), Place(name or plain, region, self._country(code), int(size), bool(star)))
            for _, fame, name, region, code, size, star in rows
        ]
        found.sort(key=lambda each: (-each[0], -each[1].population))
        return [place for _, place in found]

    def warm_up(self) -> None:
        """Unpack the files ahead of the first question, from any thread."""
        _ = self._tables, self._countries

    @cached_property
    def _tables(self) -> list[bytes]:
        paths = sorted(self._folder.glob(places_file("*")))
        if not paths:
            raise WordListError(self._folder / places_file("*"), "there is no such file")
        return [b"\n" + _unpacked(path) for path in paths]

    @cached_property
    def _countries(self) -> dict[str, dict[str, str]]:
        path = self._folder / COUNTRIES_FILE
        try:
            text = path.read_text(encoding="utf-8")
            (_, *languages), *rows = (line.split("\t") for line in text.splitlines())
            return {code: dict(zip(languages, names, strict=True)) for code, *names in rows}
        except (OSError, ValueError) as error:
            raise WordListError(path, error) from error

    def _country(self, code: str) -> Mapping[str, str]:
        if code not in self._countries:
            raise WordListError(self._folder / COUNTRIES_FILE, f"it lacks {code}")
        return self._countries[code]


def _unpacked(path: Path) -> bytes:
    try:
        return zlib.decompress(path.read_bytes(), _GZIP)
    except (OSError, zlib.error) as error:
        raise WordListError(path, error) from error


def _rows(table: bytes, letters: str) -> Iterator[list[str]]:
    opening = f"\n{letters}\t".encode()
    start = table.find(opening)
    while start >= 0 and table.startswith(opening, start):
        end = table.index(b"\n", start + 1)
        yield table[start + 1 : end].decode().split("\t")
        start = end
