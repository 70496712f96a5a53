"""The JSON documents that a backup holds, and that 1.0 and 1.1 kept as files."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from juste_mot_qt.language import ORIGINAL_WORD_LANGUAGE, WORD_LANGUAGES
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.dice import DiceSet
from juste_mot_qt.storage.game_json import structure, unstructure
from juste_mot_qt.words.house import HouseDictionary, Ruling
from juste_mot_qt.words.word_language import LanguageDice

_T = TypeVar("_T")
MEBIBYTE = 1 << 20
Json = dict[str, Any]


class NewerVersionError(ValueError):
    """A document written by a later release."""


class Format(NamedTuple, Generic[_T]):
    """A kind of document: its name, its last version, how it is read and its limit in bytes."""

    name: str
    version: int
    read: Callable[[Json], _T]
    limit: int = MEBIBYTE

    def encode(self, content: Mapping[str, object]) -> bytes:
        heading = {"format": f"juste-mot/{self.name}", "version": self.version}
        return json.dumps(heading | dict(content), ensure_ascii=False).encode(errors="replace")

    def decode(self, data: bytes) -> _T:
        """Raises ValueError, and nothing else, for whatever is not such a document."""
        if len(data) > self.limit:
            raise ValueError(f"larger than {self.limit} bytes")
        try:
            content = json.loads(data)
            if content["format"] != f"juste-mot/{self.name}":
                raise ValueError(f"not a {self.name} document")
            if structure(content["version"], int) > self.version:
                raise NewerVersionError(content["version"])
            return self.read(content)
        except (LookupError, TypeError, AttributeError, RecursionError) as error:
            raise ValueError(f"wrong shape: {error!r}") from error


@dataclass
class _Ruling:
    """A ruling as a document has it."""

    word: str
    kind: WordKind
    accepted: bool


def house_name(language: str) -> str:
    return "house.json" if language == ORIGINAL_WORD_LANGUAGE else f"house-{language}.json"


def house_json(house: HouseDictionary) -> Json:
    return {"rulings": [unstructure(_Ruling(*ruling)) for ruling in house.rulings]}


def _read_house(content: Json) -> HouseDictionary:
    rulings = structure(content["rulings"], list[_Ruling])
    return HouseDictionary(Ruling(each.word, each.kind, each.accepted) for each in rulings)


def dice_json(sets: tuple[LanguageDice, ...]) -> Json:
    return {"sets": [unstructure(dice) | {"language": language} for dice, language in sets]}


def _read_dice(content: Json) -> tuple[LanguageDice, ...]:
    """Version 1 knew French alone."""
    sets = [(each, each.get("language", ORIGINAL_WORD_LANGUAGE)) for each in content["sets"]]
    if any(language not in WORD_LANGUAGES for _, language in sets):
        raise NewerVersionError
    return tuple(LanguageDice(structure(each, DiceSet), language) for each, language in sets)


HOUSE = Format("house", 2, _read_house, 16 * MEBIBYTE)
DICE = Format("dice", 2, _read_dice)
