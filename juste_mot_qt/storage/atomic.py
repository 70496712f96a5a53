"""Replaces a file so that a crash or a power cut leaves either the old one or the new one."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

if sys.platform != "win32":
    import fcntl

_T = TypeVar("_T")
# Antivirus and indexers hold a new file for a moment. These tries take about a second.
_TRIES = 50
_PAUSE = 0.02


def patiently(action: Callable[[], _T]) -> _T:
    """Do something to a file, waiting briefly if another program holds it."""
    for _ in range(_TRIES):
        with suppress(PermissionError):
            return action()
        time.sleep(_PAUSE)
    return action()


def write_atomically(path: Path, content: bytes) -> None:
    """Write a draft, wait for the disk, then give the draft the file's name."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
        patiently(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    # Windows and some network disks cannot open a folder; their rename is all there is.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    # On macOS, fsync stops at the drive's cache. Not every file system has the remedy.
    if sys.platform == "darwin":
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)
