"""Many sums or maxima over overlapping collections, with the steps that they share done once."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from itertools import chain
from typing import Generic, TypeVar

_Part = TypeVar("_Part", bound=Hashable)


class Folds(Generic[_Part]):
    """The steps that reduce many collections, worked out once for any values of the ``parts``."""

    def __init__(self, collections: Sequence[Sequence[_Part]]) -> None:
        # With the commonest parts first, collections begin alike as often as they can.
        self.parts = [part for part, _ in Counter(chain(*collections)).most_common()]
        numbers = {part: number for number, part in enumerate(self.parts)}
        self._steps: dict[tuple[int, int], int] = {}
        self._results = []
        for collection in collections:
            result, *others = sorted(numbers[part] for part in collection)
            for other in others:
                result = self._steps.setdefault((result, other), len(numbers) + len(self._steps))
            self._results.append(result)

    def fold(self, values: Sequence[int], combine: Callable[[int, int], int]) -> list[int]:
        """Each collection's result. The order in which ``combine`` meets values must not matter."""
        known = list(values)
        for first, second in self._steps:
            known.append(combine(known[first], known[second]))
        return [known[result] for result in self._results]
