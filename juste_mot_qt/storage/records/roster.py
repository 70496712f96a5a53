"""Who is who in past evenings. Renaming, merging and deleting change this, and no saved game.

An alias holds for one evening, so a newcomer who later takes the old name is somebody else.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from juste_mot_qt.rules.setup import LONGEST_NAME, Level, name_key
from juste_mot_qt.storage import json_checks
from juste_mot_qt.storage.documents import MEBIBYTE, Format
from juste_mot_qt.storage.evenings import evening_name

MOST_ALIASES = 400_000
# Folding the case of a letter can give up to three.
_LONGEST_KEY = 3 * LONGEST_NAME


class Presence(NamedTuple):
    """A player at one evening; ``written`` is the key of the name in its saved games."""

    evening: str
    written: str
    robot: Level | None


class Alias(NamedTuple):
    """The name under which a player of a past evening is now shown, and whether deleted."""

    name: str
    deleted: bool = False


Roster = Mapping[Presence, Alias]


def _read(content: Mapping[str, object]) -> Roster:
    roster = {}
    for each in map(json_checks.fields, json_checks.items(content["aliases"], MOST_ALIASES)):
        written = json_checks.text(each["written"], _LONGEST_KEY)
        robot = None if each["robot"] is None else Level(each["robot"])
        alias = Alias(
            json_checks.text(each["name"], LONGEST_NAME), json_checks.flag(each["deleted"])
        )
        if not name_key(alias.name):
            raise ValueError("expected a name")
        for evening in map(evening_name, json_checks.items(each["evenings"], MOST_ALIASES)):
            roster[Presence(evening, written, robot)] = alias
    return roster


def _write(roster: Roster) -> Mapping[str, Sequence[object]]:
    groups: dict[tuple[str, Level | None, Alias], list[str]] = {}
    for (evening, written, robot), alias in roster.items():
        groups.setdefault((written, robot, alias), []).append(evening)
    return {
        "aliases": [
            {"written": written, "robot": robot and robot.value}
            | {"name": alias.name, "deleted": alias.deleted, "evenings": evenings}
            for (written, robot, alias), evenings in groups.items()
        ]
    }


ROSTER = Format[Roster]("roster", 1, _read, _write, limit=16 * MEBIBYTE)
