"""Runs long thinking off the window's thread, and hands the result back to it."""

import sys
import threading
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from juste_mot_qt import collector

_T = TypeVar("_T")
# A frame hands the interpreter back and forth many times, and must not wait 5 ms for it each time.
_SWITCH_SECONDS = 0.0002


def _raise(error: Exception) -> None:
    raise error


class _Job:
    """A running thread, with all that it refers to."""

    def __init__(self, thread: threading.Thread, owner: QObject, work: Callable[[], None]) -> None:
        self.thread, self.owner, self.work = thread, owner, work
        self.outcome: Callable[[], object] | None = None


class Background(QObject):
    """Runs jobs in threads of their own.

    Qt crashes if one of its objects is freed in another thread than its own. So the collector,
    which runs in whichever thread sets it off, rests while any job does, and whatever a job
    refers to is held until its thread has ended.
    """

    _finished = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._running: dict[int, _Job] = {}
        self._numbers = count()
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def jobs(self) -> int:
        return len(self._running)

    def run(self, job: Callable[[], _T], done: Callable[[_T], object], owner: QObject) -> None:
        """``done`` is called in the window's thread, unless ``owner`` has gone by then."""
        number = next(self._numbers)

        def work() -> None:
            try:
                self._running[number].outcome = partial(done, job())
            except Exception as error:
                self._running[number].outcome = partial(_raise, error)
            if isValid(self):
                self._finished.emit(number)

        thread = threading.Thread(target=work, daemon=True)
        self._running[number] = _Job(thread, owner, work)
        collector.hold()
        sys.setswitchinterval(_SWITCH_SECONDS)
        thread.start()

    def _deliver(self, number: int) -> None:
        job = self._running.pop(number)
        job.thread.join()
        collector.release()
        if isValid(job.owner) and job.outcome:
            job.outcome()
