"""Each system is asked in its own way. On Linux, the desktop is a stand-in on a private bus."""

import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from juste_mot_qt.ui.app import screen_saver

DESKTOP_AND_GAME = """
from PySide6.QtCore import ClassInfo, QCoreApplication, QObject, Slot
from PySide6.QtDBus import QDBusConnection
from juste_mot_qt.ui.app.screen_saver import by_session_bus

@ClassInfo({"D-Bus Interface": "org.freedesktop.ScreenSaver"})
class Desktop(QObject):
    @Slot(str, str)
    def Inhibit(self, application, reason):
        print(application, reason, sep=": ")
        QCoreApplication.exit()

def connections():
    return len(bus.interface().registeredServiceNames().value())

application, desktop, bus = QCoreApplication([]), Desktop(), QDBusConnection.sessionBus()
bus.registerService("org.freedesktop.ScreenSaver")
bus.registerObject("/org/freedesktop/ScreenSaver", desktop, QDBusConnection.ExportAllSlots)
before = connections()
for _ in range(2):
    release = by_session_bus()
    application.exec()
    print(connections() - before)
    release()
    while connections() > before:
        pass
"""


def run(*command, **variables):
    done = subprocess.run(
        command,
        cwd=Path(__file__).parents[3],
        env=os.environ | variables,
        capture_output=True,
        text=True,
        timeout=60,
    )
    return done.returncode, done.stdout, done.stderr


@pytest.mark.only_on("win32")
def test_windows_takes_the_request_and_closes_it_at_the_release():
    """Only an administrator can list the requests, so this sees only that its handle was sound."""
    if hasattr(ctypes.WinDLL("ntdll"), "wine_get_version"):
        pytest.skip("Wine 8 has no power requests")
    release = screen_saver.by_power_request()
    assert (bool(release()), bool(release())) == (True, False)


@pytest.mark.only_on("linux", "darwin")
def test_caffeinate_runs_until_the_release_and_watches_this_process(qtbot, tmp_path):
    told, program = tmp_path / "told", tmp_path / "caffeinate"
    program.write_text(f'#!/bin/sh\necho $$ "$@" > "{told}"\nexec sleep 60\n')
    program.chmod(0o755)
    release = screen_saver.by_caffeinate(str(program))
    qtbot.waitUntil(lambda: told.exists() and told.read_text().endswith("\n"))
    child, *arguments = told.read_text().split()
    assert arguments == ["-d", "-i", "-w", str(os.getpid())]
    os.kill(int(child), 0)
    release()
    with pytest.raises(ProcessLookupError):
        os.kill(int(child), 0)


@pytest.mark.skipif(not shutil.which("dbus-run-session"), reason="needs dbus-run-session")
@pytest.mark.only_on("linux")
def test_a_linux_desktop_is_asked_on_a_connection_that_ends_with_the_hold():
    status, out, _ = run("dbus-run-session", sys.executable, "-c", DESKTOP_AND_GAME)
    assert (status, out) == (0, "juste-mot: A round is being played\n1\n" * 2)


@pytest.mark.only_on("linux")
def test_no_bus_is_launched_where_there_is_none(monkeypatch, tmp_path):
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS", raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setattr(screen_saver, "QDBusConnection", bus := Mock())
    screen_saver.by_session_bus()()
    assert not bus.connectToBus.called
    (tmp_path / "bus").touch()
    screen_saver.by_session_bus()()
    assert bus.connectToBus.called


@pytest.mark.only_on("linux")
def test_without_a_session_bus_nothing_happens(tmp_path):
    program = f"import {screen_saver.__name__} as saver; saver.by_session_bus()()"
    program = f"from PySide6.QtCore import *; app = QCoreApplication([]); {program}"
    nowhere = f"unix:path={tmp_path}/none"
    assert run(sys.executable, "-c", program, DBUS_SESSION_BUS_ADDRESS=nowhere) == (0, "", "")
