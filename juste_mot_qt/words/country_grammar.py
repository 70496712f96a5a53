"""The article that a country's name takes after “capital of”, which the place files do not give."""

import re

from juste_mot_qt.words.folding import fold

_FRENCH_WITHOUT_ARTICLE = re.compile(
    r"(Andorre|Antigua|Bahreïn|Chypre|Cuba|Djibouti|Gibraltar|Haïti|Israël|Madagascar|Malte"
    r"|Maurice|Monaco|Nauru|Oman|Sainte?|Sao|Singapour|Taïwan|Trinité)\b"
)
_FRENCH_PLURAL = re.compile(
    r"(Bahamas|Comores|Émirats|États|Fidji|Îles|Kiribati|Maldives|Palaos|Pays|Philippines|Samoa"
    r"|Seychelles|Tonga|Tuvalu)\b"
)
_FRENCH_MASCULINE_IN_E = re.compile(r"Belize|Cambodge|Mexique|Mozambique|Royaume|Suriname|Zimbabwe")
_FRENCH_FEMININE = re.compile(r"(\w+e|Sierra)\b")
_ENGLISH_WITH_ARTICLE = re.compile(
    r"United|Republic|Islands|Bahamas|Comoros|Gambia|Maldives|Netherlands|Philippines|Seychelles"
)


def of_country(name: str, language: str) -> str:
    """As in “de la France”, “du Japon” or “of the Netherlands”."""
    if language == "fr":
        return _french_of(name) + name
    return f"of the {name}" if _ENGLISH_WITH_ARTICLE.search(name) else f"of {name}"


def _french_of(name: str) -> str:
    elided = fold(name)[0] in "AEIOU"
    if _FRENCH_WITHOUT_ARTICLE.match(name):
        return "d’" if elided or name == "Haïti" else "de "
    if _FRENCH_PLURAL.match(name):
        return "des "
    if elided:
        return "de l’"
    feminine = _FRENCH_FEMININE.match(name) and not _FRENCH_MASCULINE_IN_E.match(name)
    return "de la " if feminine else "du "
