"""What a file would bring to the house dictionary, shown before anything changes."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from juste_mot_qt.exchange.house_files import RulingError
from juste_mot_qt.exchange.list_import import ListChoices, ListReading, open_list, read_list
from juste_mot_qt.exchange.user_files import FileError
from juste_mot_qt.exchange.workbooks import Workbook
from juste_mot_qt.language import tr
from juste_mot_qt.long_jobs import LongJob
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.ui.dialogs.house_dictionary.import_preview import (
    QuestionList,
    RulingChecklist,
    left_out_list,
)
from juste_mot_qt.ui.dialogs.records.progress import Progress
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, Row, holding
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.wording import dotted, kind_name, words_name
from juste_mot_qt.words.house import Ruling


def _open(path: Path) -> Workbook | str:
    try:
        return open_list(path)
    except FileError as error:
        return str(error)


class ImportPanel(Panel):
    """The panel that previews the import of a word list, and asks where it is unclear.

    Nothing changes until it is confirmed. ``keep`` may raise a ``RulingError``.
    """

    def __init__(
        self,
        services: Services,
        language: str,
        path: Path,
        keep: Callable[[Sequence[Ruling]], None],
    ) -> None:
        title = dotted((words_name(language), tr("Import “{name}”").format(name=path.name)))
        super().__init__(title, 940, 590)
        self._vocabulary, self._keep = services.vocabulary(language), keep
        self._book: Workbook | None = None
        self._steps: LongJob[ListReading] | None = None
        self._unanswered: list[str] = []
        self.busy = True
        self.kind = DropDown(tr("List"), [(kind, kind_name(kind)) for kind in WordKind])
        self.column: DropDown[int | None] = DropDown(tr("Column"), [(None, tr("Automatic"))])
        self.questions = QuestionList()
        self.summary = Text(tr("Reading the file…"), "strong")
        self.progress = Progress()
        self.rulings = RulingChecklist()
        self.skipped = left_out_list()
        self.tick_all = Button(tr("Untick all"), self.rulings.toggle_all)
        self.confirm = Button(tr("Import"), self._submit, Kind.PRIMARY, "import")
        self._column_choice = holding(Row(Text(tr("Column:"), wrap=False), (self.column, 1)))
        self._lists = holding(Row((self.rulings, 6), (self.skipped, 5), gap=12))
        self._waiting = holding(Column(None, self.progress, None, margin=40))
        kind_label = Text(tr("Where the file names no list, its words go in:"), wrap=False)
        self.body.add(
            Row(kind_label, (self.kind, 2), (self._column_choice, 3), gap=10),
            self.questions,
            self.summary,
            (self._lists, 1),
            (self._waiting, 1),
        )
        self.add_buttons(self.tick_all, None, Button(tr("Cancel"), self.reject), self.confirm)
        self.first = self.kind
        self._column_choice.hide()
        self._show_waiting()
        for changed in (
            self.kind.currentIndexChanged,
            self.column.currentIndexChanged,
            self.questions.answered,
        ):
            changed.connect(self._read)
        self.rulings.ticks_changed.connect(self._offer)
        self.progress.ended.connect(self._show_reading)
        self.progress.failed.connect(self._refuse)
        self.finished.connect(self.progress.stop)
        services.background.run(partial(_open, path), self._opened, self)

    def _opened(self, book: Workbook | str) -> None:
        if isinstance(book, str):
            self._refuse(book)
        else:
            self._book = book
            self._read()

    def _read(self) -> None:
        if self._book is None:
            return
        choices = ListChoices(self.kind.value, self.column.value, self.questions.answers)
        self._steps = read_list(self._book, self._vocabulary, choices)
        self._show_waiting()
        self.progress.start(self._steps)

    def _show_waiting(self, busy: bool = True) -> None:
        self.busy = busy
        self._lists.setVisible(not busy)
        self._waiting.setVisible(busy)
        self.confirm.setEnabled(False)
        self.tick_all.setEnabled(False)
        if busy:
            self.summary.say(tr("Reading the file…"), "soft")

    def _refuse(self, cause: str) -> None:
        self._show_waiting(False)
        self.summary.say(cause, "error")
        advice = tr("Choose a text file with one word on each line, a CSV file or a workbook.")
        self.rulings.show_items((), advice)
        self.skipped.hide()

    def _show_reading(self) -> None:
        if self._steps is None:
            return
        reading = self._steps.finish()
        self._show_waiting(False)
        self._offer_columns(reading.columns)
        self.questions.show_questions(reading.questions)
        self.rulings.show_reading(reading)
        self.skipped.show_items([*reading.ignored, *reading.skipped])
        self.skipped.setVisible(bool(self.skipped.items))
        self._unanswered = [each.text for each in reading.questions if not each.answer]
        self.tick_all.setEnabled(bool(reading.changes))
        if self._unanswered:
            self.summary.say(tr("Answer the questions first: the list below may still change."))
            if self.kind.hasFocus():
                self.questions.fields[self._unanswered[0]].setFocus()
        else:
            self.summary.say(self._summary_of(reading))
        self._offer()

    def _summary_of(self, reading: ListReading) -> str:
        house = self._vocabulary.house
        reversals = sum(bool(house.ruling(each.letters, each.kind)) for each in reading.changes)
        skipped = len({(line.sheet, line.number) for line in reading.skipped})
        counts = (
            (True, reading.summary),
            (reversals, tr("%n will reverse a ruling of yours.", "", reversals)),
            (skipped, tr("%n line(s) skipped.", "", skipped)),
        )
        return " ".join(text for shown, text in counts if shown)

    def _offer_columns(self, columns: dict[int, str]) -> None:
        if columns and self.column.count() == 1:
            self.column.blockSignals(True)
            self.column.offer([(None, tr("Automatic")), *sorted(columns.items())])
            self.column.blockSignals(False)
            self._column_choice.show()

    def _offer(self) -> None:
        count = len(self.rulings.ticked)
        self.tick_all.set_caption(tr("Untick all") if count else tr("Tick all"))
        self.confirm.set_caption(tr("Import %n word(s)", "", count) if count else tr("Import"))
        self.confirm.setEnabled(count > 0 and not self._unanswered)

    def _submit(self) -> None:
        try:
            self._keep(self.rulings.ticked)
        except RulingError as error:
            self.summary.say(str(error), "error")
        else:
            self.accept()
