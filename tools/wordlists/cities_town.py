"""A town as the builder sees it, and the plain-text lists that name towns."""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.words.folding import fold, letters_of
from tools.wordlists.plain_lists import ListError, rows

ABSENT = "?"


class Town(NamedTuple):
    """A town that goes into the list of cities.

    ``spellings`` starts with the full name. ``source`` says whose licence covers the town.
    """

    spellings: tuple[str, ...]
    region: str
    country: str
    population: int
    familiarity: float
    source: str
    capital: bool = False


class Entry(NamedTuple):
    """A listed town. ``area`` is a country or a department; ``key`` its name in the source."""

    area: str
    familiarity: float
    spellings: tuple[str, ...]
    key: str
    capital: bool


def tiles(name: str) -> str:
    """The letters of a name, without its hyphens and apostrophes."""
    return letters_of(name).replace("-", "").replace("'", "")


def is_compound(name: str) -> bool:
    return re.search("[-']", fold(name)) is not None


def is_spellable(name: str) -> bool:
    return re.fullmatch("[A-Z]{2,}", tiles(name)) is not None


def lines(path: Path) -> Iterator[str]:
    return (line for _, (line, *_) in rows(path))


def entries(path: Path) -> list[Entry]:
    return [entry for line in lines(path) for entry in parse(line)]


def parse(line: str) -> Iterator[Entry]:
    parts = re.fullmatch(r"(\w{2,3}) (\d\.\d) (.+)", line)
    if parts is None:
        raise ListError(f"Expected an area, a familiarity and towns in: {line}")
    for town in parts[3].split("; "):
        names, _, key = town.removeprefix("*").partition("=")
        spellings = tuple(names.split("/"))
        if not all(map(is_spellable, spellings)):
            raise ListError(f"{town!r} cannot be spelled with letters, in: {line}")
        yield Entry(parts[1], float(parts[2]), spellings, key, town.startswith("*"))


def estimate(population: int, zipf: float, *, handicap: float, ceiling: float) -> float:
    """The familiarity of a town that no list rates: 3 for 30,000 people, less the handicap.

    The frequency of its name can only lower it, since a name is often frequent as something else.
    """
    by_size = 1.25 * math.log10(max(population, 100)) - 2.6 - handicap
    return round(max(0.0, min(by_size, zipf + 0.1, ceiling)), 1)
