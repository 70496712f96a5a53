"""The sand of the hourglass and of each player's declaring clock."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from juste_mot_qt.storage.game_format import Sand
from juste_mot_qt.ui.runtime.ticker import SAND_FRAME, Ticker

LAST_SECONDS = 10
# Beats further apart than this mean that the computer slept, or that its clock was set.
_LONGEST_GAP = 2.0


@dataclass
class Glass:
    """So many seconds of sand; a length of 0 is no limit."""

    length: float
    left: float

    @property
    def empty(self) -> bool:
        return bool(self.length) and self.left <= 0

    @property
    def seconds(self) -> int:
        return math.ceil(self.left - 1e-6)

    @property
    def urgent(self) -> bool:
        return bool(self.length) and self.seconds <= LAST_SECONDS


class Countdown(QObject):
    """Runs one glass at a time, and remembers the others, to which undo may come back."""

    flowed = Signal()
    second_passed = Signal()
    ran_out = Signal()
    interrupted = Signal()

    def __init__(self, ticker: Ticker, parent: QObject) -> None:
        super().__init__(parent)
        self.glass: Glass | None = None
        self.running = False
        self._ticker = ticker
        self._glasses: dict[tuple[int, int | None], Glass] = {}
        self._last = (0.0, 0.0)
        ticker.beat.connect(self._flow)

    def clear(self, kept_rounds: int = 0) -> None:
        self.run(False)
        self.glass = None
        self._glasses = {key: each for key, each in self._glasses.items() if key[0] < kept_rounds}

    def use(self, round_index: int, seat: int | None, seconds: float) -> None:
        """A seat's declaring clock or, with no seat, the round's hourglass."""
        self.glass = self._glasses.setdefault((round_index, seat), Glass(seconds, seconds))

    @property
    def empty(self) -> bool:
        return self.glass is not None and self.glass.empty

    def put_away(self) -> None:
        self.glass = None

    def run(self, running: bool) -> None:
        running = running and self.glass is not None and self.glass.left > 0
        if running and not self.running:
            self._last = self._ticker.now(), self._ticker.wall()
        self.running = running
        self._ticker.ask(self, SAND_FRAME if running else None)

    @property
    def sand(self) -> Sand | None:
        glass = self.glass
        return Sand(round(glass.length * 1000), round(glass.left * 1000)) if glass else None

    def restore(self, sand: Sand) -> None:
        """Letters frozen by an empty glass are not saved, so such a glass is left full."""
        if self.glass and (sand.left or not sand.length):
            self.glass.length, self.glass.left = sand.length / 1000, sand.left / 1000

    def _flow(self) -> None:
        glass = self.glass
        if not self.running or glass is None:
            return
        now, wall = self._ticker.now(), self._ticker.wall()
        elapsed, wall_elapsed = now - self._last[0], wall - self._last[1]
        self._last = now, wall
        if elapsed > _LONGEST_GAP or abs(wall_elapsed - elapsed) > _LONGEST_GAP:
            self.interrupted.emit()
            return
        seconds = glass.seconds
        glass.left = max(0.0, glass.left - elapsed)
        self.flowed.emit()
        if glass.empty:
            self.run(False)
            self.ran_out.emit()
        elif glass.seconds != seconds:
            self.second_passed.emit()
