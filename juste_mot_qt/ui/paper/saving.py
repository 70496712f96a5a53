"""Writes a file that a player asked for, and says how it went."""

import errno
from pathlib import Path

from juste_mot_qt.language import tr
from juste_mot_qt.storage.atomic import write_atomically


def save_file(path: Path, content: bytes) -> tuple[str, str]:
    """A sentence for the player, and the tone to say it in."""
    try:
        write_atomically(path, content)
    except OSError as error:
        if error.errno == errno.ENOSPC:
            text = tr("“{name}” could not be saved: the disk is full.")
        elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            text = tr("“{name}” could not be saved: it is protected, or open in another program.")
        else:
            text = tr("“{name}” could not be saved there. Choose another name or folder.")
        return text.format(name=path.name), "error"
    return tr("The file “{name}” is saved.").format(name=path.name), "accent"
