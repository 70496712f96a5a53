"""Writes a file that the family asked for, or says why it could not."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.storage.user_files import FileError, write_file
from juste_mot_qt.ui.kit.panel import Message


def export_file(over: QWidget, path: Path, content: bytes) -> bool:
    try:
        write_file(path, content)
    except FileError as error:
        Message(tr("Nothing was exported"), str(error)).present_over(over)
        return False
    return True


def saved_text(path: Path) -> str:
    return tr("The file “{name}” is saved.").format(name=path.name)
