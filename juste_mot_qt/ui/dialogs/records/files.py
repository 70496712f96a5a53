"""The family's files: results for a spreadsheet, a backup, and restoring one."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from juste_mot_qt.exchange.backup import backing_up, suggested_name
from juste_mot_qt.exchange.backup_format import SUFFIX
from juste_mot_qt.exchange.backup_reading import Backup, reading_backup
from juste_mot_qt.exchange.restore import Restore
from juste_mot_qt.exchange.results_csv import results_csv
from juste_mot_qt.exchange.user_files import FileError
from juste_mot_qt.language import current_language, tr
from juste_mot_qt.ui.dialogs.progress import ProgressPanel
from juste_mot_qt.ui.dialogs.records.captions import short_day
from juste_mot_qt.ui.dialogs.records.restore_questions import RestoreQuestions
from juste_mot_qt.ui.dialogs.records.shown_book import ShownBook
from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.cards import Plate
from juste_mot_qt.ui.kit.files import choose_file, export_file, saved_text
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.panel import Message


def _backups() -> str:
    return tr("Backups of Le juste mot") + f" (*{SUFFIX})"


def _offer(title: str, text: str, button: Button) -> Plate:
    """A card with a title, an explanation and the button that does what it describes."""
    words = Column(None, Text(title, "heading"), Text(text, tone="soft"), None, gap=3)
    button.setAccessibleDescription(text)
    return Plate(Row((words, 7), (button, 3), gap=30, margin=20), "outline")


class FilesTab(QWidget):
    """The record book's tab for backing up, restoring and exporting results.

    ``restored`` is sent after a restore, with what it brought and the message that says so.
    """

    restored = Signal(object, Message)

    def __init__(self, book: ShownBook) -> None:
        super().__init__()
        self._book, self._services = book, book.services
        self.back_up = Button(tr("Back up…"), self._ask_backup, icon="export", size=18)
        self.restore = Button(tr("Restore…"), self._ask_restore, icon="import", size=18)
        self.export = Button(tr("Export…"), self._ask_export, icon="chart", size=18)
        backup = tr(
            "One file with the games, the players, the house dictionary, your dice and the "
            "settings. Keep it somewhere safe, or take it to another computer."
        )
        restore = tr(
            "Adds what a backup holds to what is here. Nothing is erased, and no game is "
            "counted twice."
        )
        export = tr("A CSV file for Excel or LibreOffice, with a row for each player of each game.")
        self.setLayout(
            Column(
                _offer(tr("Back up everything"), backup, self.back_up),
                _offer(tr("Restore a backup"), restore, self.restore),
                _offer(tr("Export the results"), export, self.export),
                gap=14,
                margin=10,
            )
        )

    def refresh(self) -> None:
        self.export.setEnabled(bool(self._book.games()))

    def _ask_export(self) -> None:
        kinds, name = tr("CSV tables") + " (*.csv)", f"juste-mot-{self._services.now.date()}.csv"
        choose_file(self, tr("Export the results"), kinds, self._export, name)

    def _export(self, path: Path) -> None:
        games, language = self._book.games(), current_language()
        self.export.setEnabled(False)

        def save(table: bytes) -> None:
            self.refresh()
            self.export.setFocus()
            if export_file(self, path, table):
                Message(tr("Export the results"), saved_text(path)).present_over(self)

        self._services.background.run(lambda: results_csv(games, language), save, self)

    def _ask_backup(self) -> None:
        name = suggested_name(self._services.now)
        choose_file(self, tr("Back up everything"), _backups(), self._back_up, name)

    def _back_up(self, path: Path) -> None:
        title = tr("Back up everything")
        steps = backing_up(self._services.household, path, self._services.now)

        def summary() -> str:
            text = tr("“{name}” is saved, with %n game(s).", "", steps.finish())
            return text.format(name=path.name)

        ProgressPanel(
            title, steps, lambda trouble: Message(title, trouble or summary()).present_over(self)
        ).present_over(self)

    def _ask_restore(self) -> None:
        kinds = _backups() + ";;" + tr("All files") + " (*)"
        choose_file(self, tr("Restore a backup"), kinds, self._restore)

    def _restore(self, path: Path) -> None:
        title = tr("Restore a backup")
        reading = reading_backup(path)

        def checked(trouble: str) -> None:
            if trouble:
                Message(title, trouble).present_over(self)
                return
            backup = reading.finish()
            restore = Restore(self._services.household, backup)
            apply, questions = partial(self._apply, backup, restore), restore.newcomers.questions
            if questions or backup.damaged:
                RestoreQuestions(questions, backup.damaged, apply).present_over(self)
            else:
                apply([])

        ProgressPanel(title, reading, checked).present_over(self)

    def _apply(self, backup: Backup, restore: Restore, joined: list[str]) -> None:
        title = tr("Restore a backup")
        try:
            restored = restore.apply(joined)
        except FileError as error:
            Message(title, str(error)).present_over(self)
            return
        made = tr("Backup of {date}").format(date=short_day(backup.made))
        self.restored.emit(restored, Message(title, "\n".join((made, "", *restored.sentences()))))
