"""Runs long thinking off the window's thread, and hands the result back to it."""

import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

_T = TypeVar("_T")
# A frame hands the interpreter back and forth many times, and must not wait 5 ms for it each time.
_SWITCH_SECONDS = 0.0002


def _raise(error: Exception) -> None:
    raise error


class Background(QObject):
    _finished = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.jobs = 0
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(self, job: Callable[[], _T], done: Callable[[_T], object], owner: QObject) -> None:
        """``done`` is called in the window's thread, unless ``owner`` has gone by then."""

        def work() -> None:
            try:
                outcome: Callable[[], object] = partial(done, job())
            except Exception as error:
                outcome = partial(_raise, error)
            if isValid(self):
                self._finished.emit((owner, outcome))

        self.jobs += 1
        sys.setswitchinterval(_SWITCH_SECONDS)
        threading.Thread(target=work, daemon=True).start()

    def _deliver(self, parcel: tuple[QObject, Callable[[], object]]) -> None:
        owner, outcome = parcel
        self.jobs -= 1
        if isValid(owner):
            outcome()
