"""What the French Wiktionary says that a proper noun names. No sentence of it is kept."""

import gzip
import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile

from tools.wordlists import sources
from tools.wordlists.cities_town import Town, is_spellable, tiles

_ADJECTIVES = r"(?:(?:une?|la|le|plus|grande?|petite?|vaste|long|principale?|importante?) )*"
_TOWN = re.compile(
    _ADJECTIVES + r"(?:ville|commune|capitale|municipalité(?! régionale)|chef-lieu|cité|port"
    r"|station|bourg|village|localité|section de la commune)\b(?! française)",
    re.IGNORECASE,
)
_NOT_A_TOWN = re.compile(
    _ADJECTIVES + r"(?:ancien(?:ne)? )?(?:pays|état|royaume|république|empire|continent|région"
    r"|province|département|land|communauté autonome|territoire|nation|île|archipel|péninsule"
    r"|presqu’île|fleuve|rivière|affluent|cours d’eau|lac|mer|océan|désert|montagne|massif"
    r"|chaîne|volcan|sommet|planète|comté|quartier|arrondissement|borough)\b",
    re.IGNORECASE,
)
_MUNICIPALITIES = {
    "BE": re.compile(r"(?:Commune|Ville)\b.*\b(?:de|en) Belgique"),
    "CH": re.compile(r"(?:Commune|Ville)\b.* canton .*\ben Suisse"),
    "LU": re.compile(r"(?:Commune|Ville)\b.*\bau Luxembourg"),
    "CA": re.compile(r"(?:Municipalité(?! régionale)|Ville)\b.* canadienne du Québec"),
}


@cache
def _senses() -> dict[str, list[str]]:
    text = gzip.decompress(sources.read("glosses", "data/glosses.txt.gz")).decode()
    rows = (line.partition("\t") for line in text.split("\n") if line[:1].isupper())
    return {name: senses.split(" | ") for name, _, senses in rows}


def defines(name: str) -> bool:
    return name in _senses()


@cache
def town_letters() -> frozenset[str]:
    """The names with a sense that is a town outside France."""
    return frozenset(
        tiles(name) for name, senses in _senses().items() if any(map(_TOWN.match, senses))
    )


def area_letters() -> set[str]:
    """The names of a country, region, river, island or district, unless a town comes first."""
    return {
        tiles(name)
        for name, senses in _senses().items()
        for sense in takewhile(lambda sense: not _TOWN.match(sense), senses)
        if _NOT_A_TOWN.match(sense)
    }


def place_names() -> set[str]:
    return {
        name
        for name, (first, *_) in _senses().items()
        if _TOWN.match(first) or _NOT_A_TOWN.match(first) or first.startswith("Commune")
    }


def municipalities() -> Iterator[Town]:
    """Those of Belgium, Switzerland, Luxembourg and Québec, where GeoNames lacks the smallest."""
    for name, senses in _senses().items():
        for country, pattern in _MUNICIPALITIES.items():
            if any(map(pattern.match, senses)) and is_spellable(name):
                region = "Québec" if country == "CA" else ""
                yield Town((name.replace("’", "'"),), region, country, 0, 0.0, "wiktionary")
