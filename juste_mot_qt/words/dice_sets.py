"""The sets of dice that come with the game."""

import tomllib
from functools import cache

from juste_mot_qt.rules.dice import DiceSet
from juste_mot_qt.shipped import RESOURCES


@cache
def shipped_dice() -> dict[str, DiceSet]:
    """By name, in alphabetical order."""
    sets = {}
    for path in sorted((RESOURCES / "dice").glob("*.toml"), key=lambda path: path.stem):
        faces = tomllib.loads(path.read_text(encoding="utf-8"))
        sets[path.stem] = DiceSet.parse(path.stem, faces["letters"], faces["numbers"])
    return sets
