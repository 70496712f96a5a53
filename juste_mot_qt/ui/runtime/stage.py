"""The named steps that a table goes through."""

from enum import Enum


class Stage(Enum):
    """What the table is doing: the game's phase, or the animation that leads to it."""

    THROW = "throw"
    ROLLING = "rolling"
    SEARCH = "search"
    DECLARE = "declare"
    NUMBERS = "numbers"
    REVEAL = "reveal"
    DISPUTE = "dispute"
    PAD = "pad"
    OVER = "over"
    PODIUM = "podium"
