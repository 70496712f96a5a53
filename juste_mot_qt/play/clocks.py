"""The hourglass and each seat's own clock."""

import math
from dataclasses import dataclass

from juste_mot_qt.storage.stored_game import Sand

LAST_SECONDS = 10


@dataclass(frozen=True, slots=True)
class Clock:
    """So many seconds of sand. A length of 0 is no limit."""

    length: float
    left: float

    @classmethod
    def full(cls, seconds: float) -> "Clock":
        return cls(seconds, seconds)

    @classmethod
    def restored(cls, sand: Sand) -> "Clock":
        return cls(sand.length / 1000, sand.left / 1000)

    @property
    def sand(self) -> Sand:
        return Sand(round(self.length * 1000), math.ceil(self.left * 1000 - 1e-6))

    @property
    def empty(self) -> bool:
        return bool(self.length) and self.left <= 0

    @property
    def seconds(self) -> int:
        return math.ceil(self.left - 1e-6)

    @property
    def urgent(self) -> bool:
        return bool(self.length) and self.seconds <= LAST_SECONDS

    def hurried(self) -> "Clock":
        """With only its last seconds left, even if it had no limit."""
        return self if self.urgent else Clock(max(self.length, LAST_SECONDS), LAST_SECONDS)

    def after(self, seconds: float) -> "Clock":
        return Clock(self.length, max(0.0, self.left - seconds))
