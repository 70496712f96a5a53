"""The names of countries, from the Unicode CLDR tables that Babel carries."""

import io
import pickle
from functools import cache

from tools.wordlists import sources

LANGUAGES = ("fr", "en")
# CLDR's long forms read badly after a town's name.
_SHORT = {
    "fr": {"HK": "Chine", "MO": "Chine", "MM": "Birmanie", "VA": "Vatican"},
    "en": {"HK": "China", "MO": "China", "MM": "Myanmar"},
}


class _Ignored:
    """An inert stand-in for any class that a pickle asks for."""

    def __init__(self, *arguments: object) -> None:
        pass

    def __setstate__(self, state: object) -> None:
        pass


class _PlainData(pickle.Unpickler):
    """Reads the dictionaries and strings of a pickle, and imports nothing that it asks for."""

    def find_class(self, module: str, name: str) -> type:
        return _Ignored


@cache
def names(language: str) -> dict[str, str]:
    """Countries by ISO code, and continents by UN code."""
    table = _PlainData(io.BytesIO(sources.read("babel", f"locale-data/{language}.dat"))).load()
    return {**table["territories"], **_SHORT[language]}
