"""An unforeseen error is written to the log and told once, calmly, while play goes on."""

import sys
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from juste_mot_qt.language import tr
from juste_mot_qt.storage.error_log import log_error
from juste_mot_qt.storage.sqlite_files import NewerDatabaseError
from juste_mot_qt.ui.app.window import Window
from juste_mot_qt.ui.kit.labels import wrappable
from juste_mot_qt.ui.kit.panel import Message
from juste_mot_qt.words.sections import WordListError

# An error can come back at every frame, and telling of one can cause another.
MOST_MESSAGES = 3


def crash_text(error: BaseException, log: Path | None, written: Callable[[Path], str] = str) -> str:
    if isinstance(error, WordListError):
        text = tr("A word list is missing or damaged. Install the game again; your games are kept.")
        return f"{text}\n{written(error.path)}"
    text = tr("The game met an error that it did not expect. Your moves are saved as you play.")
    if log is None:
        return text
    request = tr("If you report it, please attach this file:")
    return f"{text}\n\n{request}\n{written(log)}"


def _origin(error: BaseException) -> tuple[object, ...]:
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    return (type(error), trace and trace.tb_frame.f_code, trace and trace.tb_lineno)


class CrashHandler(QObject):
    """Catches unforeseen errors, logs them and tells the players, while play goes on.

    Play cannot go on beside a newer release's database: that error is ``fatal``, and ends the run.
    """

    _happened = Signal(str)
    _must_end = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._folder = window.services.household.folders.log
        self._seen: set[tuple[object, ...]] = set()
        self._logging = threading.RLock()
        self.fatal: NewerDatabaseError | None = None
        self._told = 0
        self._telling = False
        # Queued, because the error may come from another thread or from the middle of a paint.
        self._happened.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        self._must_end.connect(self._end, Qt.ConnectionType.QueuedConnection)

    def watch(self) -> None:
        sys.excepthook = lambda _kind, error, _trace: self.note(error)
        threading.excepthook = lambda raised: self.note(raised.exc_value)
        sys.unraisablehook = lambda raised: self.note(raised.exc_value, tell=False)

    def note(self, error: BaseException | None, tell: bool = True) -> None:
        if isinstance(error, NewerDatabaseError) and not self.fatal:
            self.fatal = error
            self._must_end.emit()
        with self._logging:
            if error is None or self.fatal or _origin(error) in self._seen:
                return
            self._seen.add(_origin(error))
            log = log_error(self._folder, error)
        if tell:
            self._happened.emit(crash_text(error, log, wrappable))

    def _tell(self, text: str) -> None:
        if self._telling or self._told >= MOST_MESSAGES:
            return
        self._told += 1
        window, controller = self._window, self._window.controller
        evening = controller.evening if controller else None
        reopen = partial(window.resume, evening.key) if evening and evening.stored else None
        message = Message(tr("Something went wrong"), text, tr("Reopen the game"), reopen)
        message.first = message.default
        message.finished.connect(self._heard)
        window.panels.present(message)
        self._telling = True

    def _end(self) -> None:
        """The window is hidden and not closed, because closing saves."""
        self._window.hide()
        QCoreApplication.exit()

    def _heard(self) -> None:
        self._telling = False
