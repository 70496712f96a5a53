"""Runs long work between two frames, and shows how far it has got."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar

from juste_mot_qt.exchange.user_files import FileError
from juste_mot_qt.language import tr
from juste_mot_qt.long_jobs import LongJob
from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.panel import Panel

_SLICE_SECONDS = 0.02


class JobBar(QProgressBar):
    """A progress bar that runs the work that it shows. The work is dropped if the bar goes."""

    ended = Signal()
    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Progress"))
        self.setFormat(tr("{percent}%").format(percent="%p"))
        # No one ink can be read on both the bar and its track.
        self.setTextVisible(False)
        self._steps: LongJob[Any] | None = None

    def start(self, steps: LongJob[Any]) -> None:
        self._steps = steps
        self.setValue(0)
        QTimer.singleShot(0, self, self._advance)

    def stop(self) -> None:
        self._steps = None

    def _advance(self) -> None:
        if (steps := self._steps) is None:
            return
        try:
            done = steps.advance(_SLICE_SECONDS)
        except FileError as error:
            self.stop()
            self.failed.emit(str(error))
            return
        if done:
            self.stop()
            self.ended.emit()
        else:
            self.setValue(100 * steps.done // max(1, steps.total))
            QTimer.singleShot(1, self, self._advance)


class ProgressPanel(Panel):
    """A panel with a progress bar and a button to stop the work.

    However it closes, ``over`` is called with why the work is not done: blank if it is.
    """

    def __init__(self, title: str, steps: LongJob[Any], over: Callable[[str], object]) -> None:
        super().__init__(title, 520)
        self._over = over
        self._bar, percent = JobBar(), Text(tone="soft", wrap=False)
        self._bar.valueChanged.connect(lambda: percent.setText(self._bar.text()))
        self.body.add(self._bar)
        self.first = Button(tr("Stop"), self.reject)
        self.add_buttons((percent, 1), self.first)
        self._bar.ended.connect(lambda: self._end(""))
        self._bar.failed.connect(self._end)
        self._bar.start(steps)

    @qt_override
    def reject(self) -> None:
        self._end(tr("It was stopped before the end. Start it again to finish."))

    def _end(self, trouble: str) -> None:
        self._bar.stop()
        self.accept()
        self._over(trouble)
