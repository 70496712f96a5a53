"""Writes a file that the family asked for, or says why it could not."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.storage.atomic import write_atomically
from juste_mot_qt.ui.kit.panel import Message
from juste_mot_qt.ui.troubles import cause_text


def export_file(over: QWidget, path: Path, content: bytes) -> bool:
    try:
        write_atomically(path, content)
    except OSError as error:
        text = tr("“{name}” could not be written, because {cause}. Try another folder.")
        text = text.format(name=path.name, cause=cause_text(error.errno))
        Message(tr("Nothing was exported"), text).present_over(over)
        return False
    return True
