"""Replaces a file so that a crash or a power cut leaves either the old one or the new one."""

import os
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, content: bytes, durable: bool = True) -> None:
    """``durable`` waits for the disk, which a spare copy or a cache can do without."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    if durable:
        _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    # Windows and some network disks cannot open a folder; their rename is all there is.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
