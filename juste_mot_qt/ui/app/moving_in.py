"""The first start after 1.0 or 1.1: their files are read behind a progress bar."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox, QProgressDialog

from juste_mot_qt.exchange.user_files import cause_text
from juste_mot_qt.language import current_language, tr
from juste_mot_qt.long_jobs import LongJob
from juste_mot_qt.storage.contents import Contents
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.notices import Notice
from juste_mot_qt.ui.app import translation
from juste_mot_qt.wording import TITLE

_SLICE_SECONDS = 0.05
_UNSEEN_MILLISECONDS = 400
_BUTTON = QMessageBox.StandardButton


class NotNowError(Exception):
    """The family has chosen to stop. Nothing was written, so the next start begins again."""


def move_in(folders: Folders) -> Contents:
    """It happens once, so a file that may be sound is left behind only if the family says so."""
    translation.speak(current_language())
    while True:
        contents = _read(folders)
        held = next((notice for notice in contents.left_out if notice.errno), None)
        answer = _ask(held) if held else _BUTTON.Ignore
        if answer == _BUTTON.Ignore:
            return contents
        if answer != _BUTTON.Retry:
            raise NotNowError


def _read(folders: Folders) -> Contents:
    from juste_mot_qt.storage.old_files.folder import reading_folders

    job = LongJob(reading_folders(folders, games=True))
    text = tr("Bringing your games into this version. This happens only once.")
    bar = QProgressDialog(text, tr("Quit"), 0, 1)
    bar.setWindowTitle(TITLE)
    bar.setMinimumDuration(_UNSEEN_MILLISECONDS)
    try:
        while not job.advance(_SLICE_SECONDS):
            bar.setMaximum(job.total)
            bar.setValue(job.done)
            QApplication.processEvents()
            if bar.wasCanceled():
                raise NotNowError
    finally:
        bar.reset()
        bar.deleteLater()
    return job.finish()


def _ask(held: Notice) -> int:
    text = tr(
        "A file of the earlier version cannot be read, because {cause}. If you ignore it, what it "
        "holds will not be in this version."
    ).format(cause=cause_text(held.errno))
    buttons = _BUTTON.Retry | _BUTTON.Ignore | _BUTTON.Close
    box = QMessageBox(QMessageBox.Icon.Warning, TITLE, f"{text}\n{held.path}", buttons)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(_BUTTON.Retry)
    return box.exec()
