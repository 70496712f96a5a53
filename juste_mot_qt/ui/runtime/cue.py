"""The moments of a game that are heard."""

from enum import Enum


class Cue(Enum):
    """Each is named as its sound."""

    DICE = "dice"
    DIE = "die"
    TICK = "tick"
    TIME_UP = "time-up"
    TILE = "tile"
    SCORE = "score"
    BONUS = "bonus"
    WIN = "win"
