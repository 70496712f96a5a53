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

_SIMPLE_STRING, _DISPLAY_REQUIRED, _SYSTEM_REQUIRED = 1, 0, 1
# GNOME and KDE answer to the first name.
_SERVICES = ("org.freedesktop.ScreenSaver", "org.xfce.ScreenSaver", "org.mate.ScreenSaver")
_CONNECTION = "screen-saver"


def hold_off() -> Release:
    """Keep the screen awake until the result is called."""
    if QGuiApplication.platformName() == "offscreen":
        return lambda: None
    if sys.platform == "win32":
        return by_power_request()
    if sys.platform == "darwin":
        return by_caffeinate()
    return by_session_bus()


def by_caffeinate(program: str = "/usr/bin/caffeinate") -> Release:
    """The Mac's own command, told to end with this process at the latest."""
    process = QProcess()
    process.start(program, ["-d", "-i", "-w", str(os.getpid())])
    return process.close


if sys.platform == "win32":

    class _Reason(ctypes.Structure):
        """Windows' REASON_CONTEXT, with room for the longer arm of its union."""

        _fields_ = (
            ("version", ctypes.c_ulong),
            ("flags", ctypes.c_ulong),
            ("text", ctypes.c_wchar_p),
            ("unused", ctypes.c_void_p * 2),
        )

    def by_power_request() -> Release:
        """Unlike the thread's execution state, it also holds off the screen saver and the lock."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.PowerCreateRequest.restype = ctypes.c_void_p
        reason = _Reason(0, _SIMPLE_STRING, tr("A round is being played"))
        request = ctypes.c_void_p(kernel.PowerCreateRequest(ctypes.byref(reason)))
        for need in (_DISPLAY_REQUIRED, _SYSTEM_REQUIRED):
            kernel.PowerSetRequest(request, need)
        # Closing a request withdraws it.
        return lambda: kernel.CloseHandle(request)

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
