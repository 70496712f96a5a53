"""The towns under their French names: those of France, then the world's."""

from functools import cache
from pathlib import Path

from juste_mot_qt.words.word_info import WordInfo
from tools.wordlists.cities_list import CityList
from tools.wordlists.fr import cities_france, cities_world


@cache
def city_list() -> CityList:
    return CityList(cities_france.towns() + cities_world.towns(), "fr", home={"FR"})


def word_infos() -> list[WordInfo]:
    return city_list().word_infos()


def compounds() -> set[str]:
    return set(city_list().exclusions())


def write_places(folder: Path) -> None:
    city_list().write_places(folder)
