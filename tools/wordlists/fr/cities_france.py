"""The communes of France, present and former, from the official list."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from tools.wordlists import frequency, sources
from tools.wordlists.cities_geonames import OVERSEAS, localities
from tools.wordlists.cities_town import ABSENT, Entry, Town, entries, estimate, tiles
from tools.wordlists.fr.dictionary import LISTS
from tools.wordlists.plain_lists import ListError

_PRESENT = "commune-actuelle"
_FORMER = ("commune-deleguee", "commune-associee")
# The southern lands and Clipperton are listed as communes, but nobody lives there.
_UNINHABITED = ("984", "989")
_PREFECTURE_FAMILIARITY = 3.2


def _table(name: str) -> list[dict[str, Any]]:
    return list(json.loads(sources.read("communes", f"data/{name}.json")))


def area_names() -> set[str]:
    return {area["nom"] for table in ("departements", "regions") for area in _table(table)}


def towns() -> list[Town]:
    departments = {department["code"]: department for department in _table("departements")}
    listed = {
        (entry.area, entry.spellings[0]): entry for entry in entries(LISTS / "cities-france.txt")
    }
    sizes = _sizes_outside_the_list()
    found: dict[tuple[str, str, str], Town] = {}

    def add(code: str, name: str, commune: dict[str, Any], entry: Entry | None) -> None:
        department = departments[code]
        population, source = commune.get("population", 0), "communes"
        if not population and (size := sizes.get((department["region"], tiles(name)))):
            population, source = size, "geonames"
        familiarity = estimate(population, frequency.zipf(name), handicap=0.0, ceiling=4.3)
        if commune.get("type") == _PRESENT and commune["code"] == department["chefLieu"]:
            familiarity = max(familiarity, _PREFECTURE_FAMILIARITY if len(code) == 2 else 0)
        found[code, name, commune.get("code", "")] = Town(
            entry.spellings if entry else (name,),
            department["nom"],
            "FR",
            population,
            entry.familiarity if entry else familiarity,
            source,
            capital=name == "Paris",
        )

    communes = [each for each in _table("communes") if each["departement"] not in _UNINHABITED]
    for commune in (each for each in communes if each["type"] == _PRESENT):
        code, name = commune["departement"], _name(commune)
        add(code, name, commune, listed.pop((code, name), None))
    present = {(code, name) for code, name, _ in found}
    for commune in (each for each in communes if each["type"] in _FORMER):
        code, name = commune["departement"], _name(commune)
        if (code, name) not in present:
            add(code, name, commune, listed.pop((code, name), None))
    named = {(code, tiles(name)) for code, name, _ in found}
    for code, name in _names_since_1943():
        if code in departments and code not in _UNINHABITED and (code, tiles(name)) not in named:
            named.add((code, tiles(name)))
            add(code, name, {}, listed.pop((code, name), None))
    if unknown := [name for (_, name), entry in listed.items() if entry.key != ABSENT]:
        raise ListError(f"cities-france.txt: not in their department: {', '.join(unknown)}")
    for (code, name), entry in listed.items():
        add(code, name, {}, entry)
    return list(found.values())


def _name(commune: dict[str, Any]) -> str:
    return re.sub(r" \(.*\)", "", commune["nom"])


def _names_since_1943() -> Iterator[tuple[str, str]]:
    """Every name that a commune has borne, with the department that it lies in today."""
    history = json.loads(sources.read("former-communes", "data/historique-communes.json"))
    by_id = {commune["id"]: commune for commune in history}
    for commune in history:
        last = commune
        while "successeur" in last:
            last = by_id[last["successeur"]]
        code = last["code"]
        yield code[:3] if code.startswith("97") else code[:2], _name(commune)


def _sizes_outside_the_list() -> dict[tuple[str, str], int]:
    """GeoNames' populations, by region and letters, for former communes and resorts.

    A name that occurs twice in a region is left out: it could get the other village's size.
    """
    sizes = defaultdict(list)
    for place in localities():
        if place.country == "FR" or place.country in OVERSEAS:
            region = OVERSEAS.get(place.country, place.region)
            sizes[region, tiles(place.name)].append(place.population)
    official = Counter((each["region"], tiles(_name(each))) for each in _table("communes"))
    return {key: size[0] for key, size in sizes.items() if len(size) == 1 and official[key] < 2}
