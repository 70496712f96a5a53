"""The towns under their French names: those of France, then the world's."""

from tools.wordlists.cities_list import CityList
from tools.wordlists.fr import cities_france, cities_world


def city_list() -> CityList:
    towns = cities_france.towns() + cities_world.towns()
    return CityList(towns, "fr", {"FR"}, cities_world.translations())
