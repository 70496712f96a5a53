"""Each system's way to hold off its screen saver.

None needs a thread or waits for the desktop's answer, and each hold ends if the program dies.
Where the system does not listen, the screen sleeps as it usually does.
"""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QProcess
from PySide6.QtGui import QGuiApplication

from juste_mot_qt.language import tr
from juste_mot_qt.terminal import APPLICATION

if sys.platform == "win32":
    import ctypes
elif sys.platform != "darwin":
    from PySide6.QtDBus import QDBusConnection, QDBusMessage

Release = Callable[[], object]

_ES_CONTINUOUS, _ES_DISPLAY_REQUIRED, _ES_SYSTEM_REQUIRED = 0x80000000, 0x2, 0x1
# GNOME and KDE answer to the first name.
_SERVICES = ("org.freedesktop.ScreenSaver", "org.xfce.ScreenSaver", "org.mate.ScreenSaver")
_CONNECTION = "screen-saver"


def hold_off() -> Release:
    """Keep the screen awake until the result is called."""
    if QGuiApplication.platformName() == "offscreen":
        return lambda: None
    if sys.platform == "win32":
        return by_execution_state()
    if sys.platform == "darwin":
        return by_caffeinate()
    return by_session_bus()


def by_caffeinate(program: str = "/usr/bin/caffeinate") -> Release:
    """The Mac's own command, told to end with this process at the latest."""
    process = QProcess()
    process.start(program, ["-d", "-i", "-w", str(os.getpid())])
    return process.close


if sys.platform == "win32":

    def by_execution_state() -> Release:
        """The state belongs to the calling thread, which is the window's."""
        set_state = ctypes.windll.kernel32.SetThreadExecutionState
        set_state(ctypes.c_uint(_ES_CONTINUOUS | _ES_DISPLAY_REQUIRED | _ES_SYSTEM_REQUIRED))
        return lambda: set_state(ctypes.c_uint(_ES_CONTINUOUS))

elif sys.platform != "darwin":

    def by_session_bus() -> Release:
        """A desktop ends a hold when the connection that asked for it closes.

        That spares sending back the unsigned number that names it, which PySide cannot write.
        """
        # With no bus to find, D-Bus would launch one, which takes a frame and has no screen saver.
        usual = Path(os.environ.get("XDG_RUNTIME_DIR", "/"), "bus")
        if "DBUS_SESSION_BUS_ADDRESS" not in os.environ and not os.path.lexists(usual):
            return lambda: None
        bus = QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, _CONNECTION)
        for service in _SERVICES:
            path = "/" + service.replace(".", "/")
            message = QDBusMessage.createMethodCall(service, path, service, "Inhibit")
            message.setArguments([APPLICATION, tr("A round is being played")])
            message.setAutoStartService(False)
            bus.send(message)
        return lambda: QDBusConnection.disconnectFromBus(_CONNECTION)
