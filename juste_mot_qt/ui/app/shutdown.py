"""When the system ends the program, the window closes as if asked, and the time left is saved."""

import os
import signal
import sys

from PySide6.QtCore import QSocketNotifier, QTimer
from PySide6.QtGui import QGuiApplication

from juste_mot_qt.ui.app.window import Window

_ENDINGS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def close_with_the_system(application: QGuiApplication, window: Window) -> None:
    def pause() -> None:
        if window.controller:
            window.controller.pause()

    def close() -> None:
        if window.isVisible():
            window.close()

    def leave(*_signal: object) -> None:
        # Should the window be stuck, a second Ctrl+C still ends it.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        # A handler runs between any two lines of Python, even in the middle of a save.
        QTimer.singleShot(0, window, application.exit)

    # A logout can still be called off at this point.
    application.commitDataRequest.connect(pause)
    application.aboutToQuit.connect(close)
    for number in (getattr(signal, name) for name in _ENDINGS if hasattr(signal, name)):
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, leave)
    if sys.platform != "win32":
        _wake_on_signals(window)


def _wake_on_signals(window: Window) -> None:
    """Python sees a signal only when it runs, which an idle event loop never lets it do."""
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
    notifier = QSocketNotifier(reader, QSocketNotifier.Type.Read, window)
    notifier.activated.connect(lambda: os.read(reader, 64))
