"""The named steps that a table goes through."""

from enum import Enum


class Step(Enum):
    """What the table is doing. It is in exactly one step at a time."""

    THROW = "throw"
    ROLLING = "rolling"
    SEARCH = "search"
    # After the sand: on paper the words are read out, and at the keyboard the last are typed.
    READ_OUT = "read-out"
    DECLARE = "declare"
    NUMBERS = "numbers"
    REVEAL = "reveal"
    DISPUTE = "dispute"
    PAD = "pad"
    PAD_SEARCH = "pad-search"
    PAUSED = "paused"
    PODIUM = "podium"

    @property
    def takes_answers(self) -> bool:
        return self in (Step.SEARCH, Step.READ_OUT, Step.DECLARE)

    @property
    def runs_hourglass(self) -> bool:
        return self in (Step.SEARCH, Step.PAD_SEARCH)

    @property
    def timed(self) -> bool:
        """Whether a clock can run, so that there is something to pause."""
        return self.runs_hourglass or self is Step.DECLARE

    @property
    def in_round(self) -> bool:
        return self.timed or self.takes_answers or self.animated or self is Step.NUMBERS

    @property
    def animated(self) -> bool:
        return self in (Step.ROLLING, Step.REVEAL)
