"""The one QTimer of the game. It beats only while something on screen is moving."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

FRAME = 16
SAND_FRAME = 66


class Ticker(QObject):
    """The timer behind every clock and animation.

    ``now`` is a monotonic clock and ``wall`` the calendar's; tests replace both. It is not
    ``time.monotonic``, which on Windows moves only once in a frame before Python 3.13.
    """

    beat = Signal()

    def __init__(
        self, now: Callable[[], float] = time.perf_counter, wall: Callable[[], float] = time.time
    ) -> None:
        super().__init__()
        self.now, self.wall = now, wall
        self._wishes: dict[object, int] = {}
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.beat)
        self.beat.connect(self._forget_the_departed)

    @property
    def beating(self) -> bool:
        return self._timer.isActive()

    def ask(self, who: object, milliseconds: int | None) -> None:
        """Beat at least this often for ``who``, or no longer if None."""
        if milliseconds is None:
            self._wishes.pop(who, None)
        else:
            self._wishes[who] = milliseconds
        if not self._wishes:
            self._timer.stop()
        elif not self.beating or self._timer.interval() != min(self._wishes.values()):
            self._timer.start(min(self._wishes.values()))

    def _forget_the_departed(self) -> None:
        """What was destroyed in mid-movement cannot take its wish back."""
        for who in [who for who in self._wishes if not isValid(who)]:
            self.ask(who, None)


class Tween(QObject):
    """A short animation on the ticker: ``progress`` runs from 0 to 1, and rests at 1."""

    moved = Signal()

    def __init__(self, ticker: Ticker, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self.progress = 1.0
        self.setObjectName(name)
        self._ticker = ticker
        self._started = self._length = 0.0
        ticker.beat.connect(self._step)

    def start(self, seconds: float) -> None:
        self._started, self._length = self._ticker.now(), seconds
        self.progress = 0.0
        self._step()

    def _step(self) -> None:
        if self.progress < 1:
            elapsed = self._ticker.now() - self._started
            self.progress = min(1.0, elapsed / self._length) if self._length else 1.0
            self._ticker.ask(self, FRAME if self.progress < 1 else None)
            self.moved.emit()


class ManualTicker(Ticker):
    """A ticker whose time passes only when it is told to: for the smoke test and pictures."""

    def __init__(self, wall_start: float = 1_800_000_000.0) -> None:
        super().__init__(lambda: self.elapsed, lambda: self.wall_start + self.elapsed)
        self.elapsed, self.wall_start = 0.0, wall_start
        self._timer.blockSignals(True)

    def advance(self, seconds: float, step: float = 0.25) -> None:
        end = self.elapsed + seconds
        while self.elapsed < end:
            self.elapsed = min(end, self.elapsed + step)
            if self.beating:
                self.beat.emit()
