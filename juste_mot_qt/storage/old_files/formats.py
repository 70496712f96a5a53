"""The settings and the roster of 1.0 and 1.1."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from juste_mot_qt.rules.setup import Handicap, Level, Player, Way, check_names
from juste_mot_qt.storage.documents import MEBIBYTE, Format, Json
from juste_mot_qt.storage.game_json import structure
from juste_mot_qt.storage.settings import AUTOMATIC, Settings


class OldSettings(NamedTuple):
    """The settings, with the last seating and the people known, who had only names."""

    settings: Settings = Settings()
    seated: tuple[Player, ...] = ()
    known: tuple[Player, ...] = ()


class Presence(NamedTuple):
    """A player at one evening; ``written`` is the key of the name in its games."""

    evening: str
    written: str
    robot: Level | None


class Alias(NamedTuple):
    """The name that the book gave a player of a past evening, and whether it deleted them."""

    name: str
    deleted: bool = False


Aliases = dict[Presence, Alias]


@dataclass
class _AliasGroup:
    """One alias, with the evenings for which it holds."""

    written: str
    robot: Level | None
    name: str
    deleted: bool
    evenings: list[str]


def checked_name(value: object) -> str:
    name = structure(value, str)
    check_names([Player(name)])
    return name


def _player(content: Json) -> Player:
    robot = None if content["robot"] is None else Level(content["robot"])
    return Player(checked_name(content["name"]), robot, structure(content, Handicap))


def _read_settings(content: Json) -> OldSettings:
    settings = Settings.of(content)
    # Version 1 knew only the keyboard. A family that had chosen how to type there stays with it.
    if content["version"] == 1 and settings.entry != AUTOMATIC:
        settings = replace(settings, answers=Way.KEYBOARD.value)
    if content.get("large_text") is True:
        settings = replace(settings, layout="sofa")
    seated, known = (content.get(name, ()) for name in ("players", "known_players"))
    return OldSettings(settings, tuple(map(_player, seated)), tuple(map(_player, known)))


def _read_roster(content: Json) -> Aliases:
    return {
        Presence(evening, each.written, each.robot): Alias(checked_name(each.name), each.deleted)
        for each in structure(content["aliases"], list[_AliasGroup])
        for evening in each.evenings
    }


SETTINGS = Format("settings", 2, _read_settings)
ROSTER = Format("roster", 1, _read_roster, 16 * MEBIBYTE)
LATEST = Format("latest", 1, lambda content: structure(content["evening"], str))
