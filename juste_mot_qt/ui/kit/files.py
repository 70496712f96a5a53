"""Asks the family for a file, and writes it or says why it could not."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from juste_mot_qt.exchange.user_files import FileError, write_file
from juste_mot_qt.language import tr
from juste_mot_qt.ui.kit.panel import Message


def choose_file(
    parent: QWidget, title: str, kinds: str, chosen: Callable[[Path], object], save_as: str = ""
) -> None:
    """Ask for a file to open or, given a name to suggest, for one to write."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = documents if Path(documents).is_dir() else str(Path.home())
    dialog = QFileDialog(parent.window(), title, folder, kinds)
    # These matter only where the desktop has no picker, and Qt shows its own.
    dialog.resize(parent.window().size() * 0.8)
    dialog.setViewMode(QFileDialog.ViewMode.List)
    # Qt's French catalogue lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("File type:"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix.lstrip("."))
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    dialog.open()


def export_file(over: QWidget, path: Path, content: bytes) -> bool:
    try:
        write_file(path, content)
    except FileError as error:
        Message(tr("Nothing was exported"), str(error)).present_over(over)
        return False
    return True


def saved_text(path: Path) -> str:
    return tr("The file “{name}” is saved.").format(name=path.name)
