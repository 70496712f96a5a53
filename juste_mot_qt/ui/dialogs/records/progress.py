"""Runs long work between two frames, and shows how far it has got."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QPainter

from juste_mot_qt.exchange.user_files import FileError
from juste_mot_qt.language import tr
from juste_mot_qt.long_jobs import LongJob
from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.look.drawing import band, draw_plate, fill_round
from juste_mot_qt.ui.look.text import draw_text
from juste_mot_qt.ui.look.theme import theme

_SLICE_SECONDS = 0.02


class Progress(Picture):
    """A progress bar that runs the work that it shows. The work is dropped if the bar goes."""

    ended = Signal()
    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__(wish=(420, 52))
        self._steps: LongJob[Any] | None = None

    def start(self, steps: LongJob[Any]) -> None:
        self._steps = steps
        QTimer.singleShot(0, self, self._advance)

    def stop(self) -> None:
        self._steps = None

    def draw(self, painter: QPainter, box: QRectF) -> None:
        paper, track = theme.look.paper, band(box, 0.1, 0.4)
        draw_plate(painter, track, 7, paper.raised)
        if self._steps and self._steps.done:
            track.setWidth(track.width() * self._steps.done / self._steps.total)
            fill_round(painter, track, 7, paper.primary)
            draw_text(painter, band(box, 0.5, 1), self.accessibleName(), 15, paper.soft)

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
            percent = 100 * steps.done // max(1, steps.total)
            self.describe(tr("{percent}%").format(percent=percent))
            self.update()
            QTimer.singleShot(1, self, self._advance)


class ProgressPanel(Panel):
    """A panel with a progress bar and a button to stop the work.

    However it closes, ``over`` is called with why the work is not done: blank if it is.
    """

    def __init__(self, title: str, steps: LongJob[Any], over: Callable[[str], object]) -> None:
        super().__init__(title, 520)
        self._over = over
        self._bar = Progress()
        self.body.add(self._bar)
        self.first = Button(tr("Stop"), self.reject)
        self.add_buttons(None, self.first)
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
