"""Random numbers that a seed fixes on every system and in every Python (SplitMix64)."""

from collections.abc import Sequence
from typing import TypeVar

_T = TypeVar("_T")
_BITS = 64
_MASK = (1 << _BITS) - 1


class Chance:
    """A stream of numbers named by its keys, such as a game's seed and a round."""

    def __init__(self, *keys: int) -> None:
        self._state = 0
        for key in keys:
            self._state = self.next() ^ (key & _MASK)

    def next(self) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, bound: int) -> int:
        return (self.next() * bound) >> _BITS

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return (self.next() >> 11) / (1 << 53)

    def choice(self, items: Sequence[_T]) -> _T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[_T]) -> list[_T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]
