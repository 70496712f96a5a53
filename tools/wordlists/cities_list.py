"""The towns that the city category accepts, and the files that say where they are."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.rules.judge import Exclusion
from juste_mot_qt.words.places import COUNTRIES_FILE, places_file
from juste_mot_qt.words.word_info import FAMILIAR, WordInfo
from tools.wordlists import cities_countries, frequency
from tools.wordlists.cities_town import Town, is_compound, is_spellable, tiles
from tools.wordlists.plain_lists import ListError
from tools.wordlists.writer import gzipped

_NAMESAKES_DESCRIBED = 5
_NOTABLE = 2.5
_VILLAGE_BELOW = 2_000
_ARTICLE = re.compile("(?:(?:The|Le|La|Les|El|Los|Las) |L')(.+)")


class _Name(NamedTuple):
    """One spelling of a town, and how well the town is known by it."""

    familiarity: float
    spelling: str
    town: Town


class CityList:
    """The towns of one language, by their letters. ``home`` holds its speakers' countries.

    ``translations`` gives a town's name from the letters of a foreign one.
    """

    def __init__(
        self,
        towns: Iterable[Town],
        language: str,
        home: Collection[str],
        translations: Mapping[str, str],
    ) -> None:
        def is_notable(town: Town) -> bool:
            return town.country in home or town.capital or town.familiarity >= _NOTABLE

        namesakes: dict[str, list[_Name]] = defaultdict(list)
        without_article: dict[str, list[_Name]] = defaultdict(list)
        for town in towns:
            for name in _names(town, language):
                namesakes[tiles(name.spelling)].append(name)
                if is_notable(town) and (letters := _without_article(name, language)):
                    # The player is told the name to type: Le Touquet, not Le Touquet-Paris-Plage.
                    named = town._replace(spellings=(name.spelling,))
                    without_article[letters].append(name._replace(town=named))
        for names in namesakes.values():
            names.sort(key=_best_known_first)
            # Monte-Carlo typed without its hyphen must not pass as a village of Brazil.
            if is_compound(names[0].spelling) and is_notable(names[0].town):
                names[:] = [n for n in names if is_compound(n.spelling) or is_notable(n.town)]
        self._namesakes = dict(namesakes)
        self._without_article = {
            letters: [min(names, key=_best_known_first)]
            for letters, names in without_article.items()
            if letters not in namesakes
        }
        self._foreign = {
            letters: [self._town_called(name)]
            for letters, name in translations.items()
            if letters not in namesakes and letters not in without_article
        }

    def _town_called(self, spelling: str) -> _Name:
        if tiles(spelling) not in self._namesakes:
            raise ListError(f"{spelling!r} is given foreign names, but is not a town of the list")
        name = self._namesakes[tiles(spelling)][0]
        return name._replace(town=name.town._replace(spellings=(name.spelling,)))

    def word_infos(self) -> list[WordInfo]:
        """One word for each playable spelling. Its lemma is the town's full name."""
        found: dict[str, WordInfo] = {}
        for letters, names in self._namesakes.items():
            for familiarity, spelling, town in names:
                if not is_compound(spelling):
                    info = WordInfo(letters, spelling, town.spellings[0], familiarity)
                    found.setdefault(spelling, info)
        return sorted(found.values())

    def exclusions(self) -> dict[str, Exclusion]:
        """The letters of the towns that a hyphen, an apostrophe, an article or a language bars."""
        misnamed = dict.fromkeys(self._without_article, Exclusion.NO_ARTICLE)
        misnamed |= dict.fromkeys(self._foreign, Exclusion.FOREIGN_NAME)
        return misnamed | {
            letters: Exclusion.COMPOUND
            for letters, names in self._namesakes.items()
            if all(is_compound(name.spelling) for name in names)
        }

    def write_places(self, folder: Path) -> None:
        rows = defaultdict(list)
        countries = set()
        for letters, names in sorted(
            (self._namesakes | self._without_article | self._foreign).items()
        ):
            for familiarity, _, town in names[:_NAMESAKES_DESCRIBED]:
                name = "" if town.spellings[0] == letters.capitalize() else town.spellings[0]
                where = (name, town.region, town.country)
                star = "*" if town.capital else ""
                rows[town.source].append(
                    (letters, f"{familiarity}", *where, _rounded(town.population), star)
                )
                countries.add(town.country)
        for source, table in rows.items():
            (folder / places_file(source)).write_bytes(gzipped(_tabulated(table)))
        languages = cities_countries.LANGUAGES
        named = [
            (code, *(cities_countries.names(language)[code] for language in languages))
            for code in sorted(countries)
        ]
        (folder / COUNTRIES_FILE).write_bytes(_tabulated([("code", *languages), *named]))


def _names(town: Town, language: str) -> Iterable[_Name]:
    full, *others = town.spellings
    names = {tiles(full): _Name(town.familiarity, full, town)}
    for other in others:
        familiarity = min(town.familiarity - 0.2, max(frequency.zipf(other, language), 1.0))
        names[tiles(other)] = _Name(round(max(familiarity, 0.0), 1), other, town)
    return names.values()


def _best_known_first(name: _Name) -> tuple[float, int, str, Town]:
    return -name.familiarity, -name.town.population, name.spelling, name.town


def _without_article(name: _Name, language: str) -> str | None:
    """The letters after the article, unless whoever types them means an everyday word."""
    parts = _ARTICLE.fullmatch(name.spelling)
    if parts is None or not is_spellable(parts[1]):
        return None
    village = name.town.familiarity < _NOTABLE and name.town.population < _VILLAGE_BELOW
    return None if village and frequency.zipf(parts[1], language) >= FAMILIAR else tiles(parts[1])


def _rounded(population: int) -> str:
    """No more than three figures are ever shown, and zeros take less room."""
    return str(round(population, 3 - len(str(population))))


def _tabulated(rows: Iterable[tuple[str, ...]]) -> bytes:
    return "".join("\t".join(row) + "\n" for row in rows).encode()
