"""Replaces a file so that a crash or a power cut leaves either the old one or the new one."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

if sys.platform != "win32":
    import fcntl

_T = TypeVar("_T")
# Antivirus and indexers hold a new file for a moment. These tries take about a second.
_TRIES = 50
_PAUSE = 0.02


def brief_tries() -> Iterator[None]:
    """Yields at once, then after each of a few short pauses."""
    yield
    for _ in range(_TRIES):
        time.sleep(_PAUSE)
        yield


def patiently(action: Callable[[], _T]) -> _T:
    """Do something to a file, waiting briefly if another program holds it."""
    for _ in brief_tries():
        with suppress(PermissionError):
            return action()
    return action()


def write_atomically(
    path: Path, content: bytes, durable: bool = True, patient: bool = False
) -> None:
    """Write a draft, then give it the file's name.

    ``durable`` waits for the disk, which a spare copy or a cache can do without. ``patient``
    waits for a program that holds the file, which a move cannot afford.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.part")
    write_directly(draft, content, durable)
    try:
        if patient:
            patiently(lambda: draft.replace(path))
        else:
            draft.replace(path)
    except OSError:
        _discard(draft)
        raise
    if durable:
        sync_folder(path.parent)


def write_directly(path: Path, content: bytes, durable: bool = True) -> None:
    """Write a new file under its own name. If that fails, none is left."""
    try:
        with path.open("wb") as file:
            file.write(content)
            if durable:
                file.flush()
                _sync(file.fileno())
    except OSError:
        _discard(path)
        raise


def sync_folder(folder: Path) -> None:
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


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
