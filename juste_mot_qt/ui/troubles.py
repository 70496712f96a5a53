"""Tells the family, calmly, what happened to one of its files."""

import errno

from juste_mot_qt.language import tr
from juste_mot_qt.storage.documents import Mishap, Trouble


def cause_text(number: int | None) -> str:
    """Why the system would not read or write a file."""
    if number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return tr("the disk is full")
    if number in (errno.EROFS, errno.EACCES, errno.EPERM):
        return tr("the system denies access")
    if number in (errno.ENOENT, errno.ENOTDIR, errno.EEXIST):
        return tr("its folder cannot be found or made")
    return tr("the disk reported an error")


def trouble_text(trouble: Trouble) -> str:
    text = {
        Mishap.RESTORED: tr(
            "A file was damaged, so its last good copy is being used. The damaged one is kept here:"
        ),
        Mishap.DAMAGED: tr(
            "A file was damaged and had no good copy. Nothing else is affected. It is kept here:"
        ),
        Mishap.NEWER: tr(
            "A file comes from a newer version of the game. It is left untouched; install that "
            "version to use it:"
        ),
        Mishap.UNREADABLE: tr("A file cannot be read, because {cause}. It is left untouched:"),
        Mishap.UNSAVED: tr(
            "The game cannot save, because {cause}. You can play on: it will try again at every "
            "move, for as long as it stays open."
        ),
    }[trouble.mishap].format(cause=cause_text(trouble.errno))
    # A path has no spaces to wrap at, so it is given invisible ones.
    path = str(trouble.path).replace("/", "/\u200b").replace("\\", "\\\u200b")
    return f"{text}\n{path}"
