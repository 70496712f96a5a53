"""The towns that the city category accepts, and the files that say where they are."""

import gzip
import io
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from juste_mot_qt.words.places import COUNTRIES_FILE, places_file
from juste_mot_qt.words.word_info import WordInfo
from tools.wordlists import cities_countries, frequency
from tools.wordlists.cities_town import Town, is_compound, tiles
from tools.wordlists.fr import cities_france, cities_world

_NAMESAKES_DESCRIBED = 5
_NOTABLE = 2.5


def word_infos() -> list[WordInfo]:
    """One word for each playable spelling. Its lemma is the town's full name."""
    found: dict[str, WordInfo] = {}
    for letters, namesakes in _by_letters().items():
        for familiarity, spelling, town in namesakes:
            if not is_compound(spelling):
                found.setdefault(
                    spelling, WordInfo(letters, spelling, town.spellings[0], familiarity)
                )
    return sorted(found.values())


def compounds() -> set[str]:
    """The letters of the towns that only a hyphen or an apostrophe keeps out."""
    return {
        letters
        for letters, namesakes in _by_letters().items()
        if all(is_compound(spelling) for _, spelling, _ in namesakes)
    }


def write_places(folder: Path) -> None:
    rows = defaultdict(list)
    countries = set()
    for letters, namesakes in sorted(_by_letters().items()):
        for familiarity, _, town in namesakes[:_NAMESAKES_DESCRIBED]:
            where = (town.spellings[0], town.region, town.country)
            star = "*" if town.capital else ""
            rows[town.source].append(
                (letters, f"{familiarity}", *where, f"{town.population}", star)
            )
            countries.add(town.country)
    folder.mkdir(parents=True, exist_ok=True)
    for source, table in rows.items():
        _replace(folder / places_file(source), _compressed(_tabulated(table)))
    languages = cities_countries.LANGUAGES
    names = [
        (code, *(cities_countries.names(language)[code] for language in languages))
        for code in sorted(countries)
    ]
    _replace(folder / COUNTRIES_FILE, _tabulated([("code", *languages), *names]))


@cache
def _by_letters() -> dict[str, list[tuple[float, str, Town]]]:
    """For each run of letters, the familiarity and spelling of its towns, best known first."""
    found = defaultdict(list)
    for town in cities_france.towns() + cities_world.towns():
        for letters, familiarity, spelling in _spellings(town):
            found[letters].append((familiarity, spelling, town))
    for namesakes in found.values():
        namesakes.sort(key=lambda each: (-each[0], -each[2].population, each[1:]))
        _, spelling, town = namesakes[0]
        # Monte-Carlo typed without its hyphen must not pass as a village of Brazil.
        if is_compound(spelling) and _is_notable(town):
            namesakes[:] = [
                each for each in namesakes if is_compound(each[1]) or _is_notable(each[2])
            ]
    return found


def _is_notable(town: Town) -> bool:
    return town.country == "FR" or town.capital or town.familiarity >= _NOTABLE


def _spellings(town: Town) -> Iterator[tuple[str, float, str]]:
    name, *others = town.spellings
    rated = {tiles(name): (town.familiarity, name)}
    for other in others:
        familiarity = min(town.familiarity - 0.2, max(frequency.zipf(other), 1.0))
        rated[tiles(other)] = round(familiarity, 1), other
    for letters, (familiarity, spelling) in rated.items():
        yield letters, familiarity, spelling


def _tabulated(rows: Iterable[tuple[str, ...]]) -> bytes:
    return "".join("\t".join(row) + "\n" for row in rows).encode()


def _compressed(content: bytes) -> bytes:
    # gzip.compress writes a header that depends on the system and the version of Python.
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", mtime=0) as file:
        file.write(content)
    return packed.getvalue()


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(content)
    draft.replace(path)
