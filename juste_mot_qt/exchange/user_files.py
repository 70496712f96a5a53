"""Reads and writes a file that a player chose, and says why when the system will not."""

import errno
from pathlib import Path

from juste_mot_qt.language import tr
from juste_mot_qt.storage.atomic import patiently, write_atomically

KILOBYTE = 1024
SIZE_LIMIT = 2048 * KILOBYTE


class FileError(ValueError):
    """A file that cannot be read, written or understood. The message is for the player."""


def cause_text(number: int | None) -> str:
    """Why the system would not read or write a file, given its ``errno``."""
    if number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return tr("the disk is full")
    if number in (errno.EROFS, errno.EACCES, errno.EPERM):
        return tr("the system denies access, or another program has the file open")
    if number in (errno.ENOENT, errno.ENOTDIR, errno.EEXIST):
        return tr("its folder cannot be found or made")
    return tr("the disk reported an error")


def read_limited(path: Path, limit: int = SIZE_LIMIT, too_large: FileError | None = None) -> bytes:
    """The bytes of a file, without ever loading more than ``limit`` of them."""
    try:
        if path.exists() and not path.is_file():
            raise FileError(tr("“{name}” is not a file.").format(name=path.name))
        with patiently(lambda: path.open("rb")) as file:
            data = file.read(limit + 1)
    except FileNotFoundError as error:
        raise FileError(tr("“{name}” does not exist.").format(name=path.name)) from error
    except OSError as error:
        text = tr("“{name}” cannot be read: {cause}.")
        raise FileError(text.format(name=path.name, cause=cause_text(error.errno))) from error
    if too_large and len(data) > limit:
        raise too_large
    check_size(data, limit)
    return data


def check_size(data: bytes, limit: int) -> None:
    if len(data) > limit:
        text = tr("This file is too large: the limit is {size} kB.")
        raise FileError(text.format(size=limit // KILOBYTE))


def write_file(path: Path, content: bytes) -> None:
    """If this fails, a file that was there is left as it was."""
    try:
        write_atomically(path, content)
    except OSError as error:
        text = tr("“{name}” could not be saved: {cause}. Try another name or folder.")
        raise FileError(text.format(name=path.name, cause=cause_text(error.errno))) from error
