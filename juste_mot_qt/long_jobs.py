"""Long work done a little at a time, so that a window stays alive and can show its progress."""

from collections.abc import Generator
from time import perf_counter
from typing import Generic, TypeVar

from juste_mot_qt import collector

_T = TypeVar("_T")

# Yields how many steps are done and how many there are, then returns its result.
Work = Generator[tuple[int, int], None, _T]


class LongJob(Generic[_T]):
    """A long job that is run one step at a time, and may be dropped between any two.

    Its errors come out of ``advance``.
    """

    def __init__(self, work: Work[_T]) -> None:
        self.done = 0
        self.total = 0
        self._work = work
        self._result: list[_T] = []

    def advance(self, seconds: float = 0.01) -> bool:
        """Take one step, and more until that much time has passed. True once all are done."""
        deadline = perf_counter() + seconds
        # A step may build 100,000 objects; searching them for cycles as it goes doubles its time.
        with collector.resting():
            while not self._result:
                self._step()
                if perf_counter() >= deadline:
                    break
        return bool(self._result)

    def finish(self) -> _T:
        """The result, after whatever steps are left."""
        self.advance(float("inf"))
        return self._result[0]

    def _step(self) -> None:
        try:
            self.done, self.total = next(self._work)
        except StopIteration as end:
            self.done = self.total
            self._result.append(end.value)
