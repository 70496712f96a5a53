"""The moments of a game that are heard."""

from enum import Enum


class Cue(Enum):
    """A moment that has a sound. Each is named as its sound file."""

    DICE = "dice"
    DIE = "die"
    TICK = "tick"
    TIME_UP = "time-up"
    TILE = "tile"
    SCORE = "score"
    BONUS = "bonus"
    WIN = "win"
