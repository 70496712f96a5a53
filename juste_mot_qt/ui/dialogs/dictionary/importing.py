"""What a file would bring to the house dictionary, shown before anything changes."""

import codecs
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from juste_mot_qt.exchange.house_files import RulingError
from juste_mot_qt.exchange.user_files import FileError, read_limited
from juste_mot_qt.exchange.word_lists.grid import LIST_LIMIT, NO_SEPARATOR, Grid
from juste_mot_qt.exchange.word_lists.questions import Holds, PageChoices, Question
from juste_mot_qt.exchange.word_lists.reading import ListChoices, ListReading, open_list, read_list
from juste_mot_qt.exchange.word_lists.terms import UNSAID, Meaning
from juste_mot_qt.language import tr
from juste_mot_qt.long_jobs import LongJob
from juste_mot_qt.rules.categories import MAIN_KINDS
from juste_mot_qt.ui.dialogs.dictionary.import_grid import ImportGrid
from juste_mot_qt.ui.dialogs.progress import JobBar
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, EvenGrid, Row, widget_of
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.wording import dotted, kind_name, words_name
from juste_mot_qt.words.house import Ruling

# A reading that is done within this time is shown with no progress bar.
_AT_ONCE_SECONDS = 0.15
_ANSWERS_A_ROW = 3
_ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "cp1252": "Windows-1252",
    "mac-roman": "Macintosh",
    "cp850": "MS-DOS 850",
}


def _separators() -> dict[str, str]:
    return {
        NO_SEPARATOR: tr("No separator"),
        ";": tr("Semicolons"),
        ",": tr("Commas"),
        "\t": tr("Tabs"),
        "|": tr("Bars"),
        ":": tr("Colons"),
        " ": tr("Spaces"),
    }


def _open(path: Path, encoding: str, separator: str) -> Grid | str:
    try:
        return open_list(read_limited(path, LIST_LIMIT), encoding, separator)
    except FileError as error:
        return str(error)


class ImportPanel(Panel):
    """The panel that shows a word list as a grid, and asks where it is unclear.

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
        super().__init__(title, 1008, 588)
        self._services, self._path, self._keep = services, path, keep
        self._vocabulary = services.vocabulary(language)
        self._grid: Grid | None = None
        self._job: LongJob[ListReading] | None = None
        self.reading: ListReading | None = None
        # All that has been said so far, the latest last.
        self._choices = [ListChoices()]
        self.sheet = DropDown[int](tr("Sheet", "of a workbook"))
        self.separator = DropDown[str](tr("Separator"))
        self.encoding = DropDown[str](tr("Encoding"))
        self.question, self._answers = Text(role="strong", tone="accent"), Column(gap=0)
        self.grid, self.progress = ImportGrid(), JobBar()
        self.summary, self._target = Text(role="small"), Text(wrap=False)
        self.undo = Button(tr("Undo"), self._undo, Kind.QUIET, "undo", size=14)
        self.confirm = Button(tr("Import"), self._submit, Kind.PRIMARY, "import")
        self._lay_out()
        self.first = self.grid
        self.sheet.activated.connect(self._show_page)
        self.separator.activated.connect(self._split_again)
        self.encoding.activated.connect(self._split_again)
        self.grid.column_chosen.connect(self._choose_column)
        self.grid.selected.connect(self._name_target)
        self.progress.ended.connect(self._show_reading)
        self.finished.connect(self.progress.stop)
        self._load("", "")

    @property
    def busy(self) -> bool:
        return not self.progress.isHidden()

    def _lay_out(self) -> None:
        def sets(caption: str, meaning: Meaning | None, icon: str = "") -> Button:
            return Button(caption, partial(self._choose_rows, meaning), icon=icon, size=14)

        self._row_tools = widget_of(
            Row(
                self._target,
                sets(tr("Accept"), Meaning(accepted=True), "tick"),
                sets(tr("Strike"), Meaning(accepted=False), "close"),
                sets(tr("Leave out"), None),
                None,
                *(sets(kind_name(kind), Meaning(kind)) for kind in MAIN_KINDS),
                None,
                self.undo,
                gap=2,
            )
        )
        for field in (self.encoding, self.separator, self.sheet):
            field.setMinimumContentsLength(12)
            field.hide()
            self.title_row.insertWidget(1, field)
        self.body.add(self.question, self._answers, self.progress, (self.grid, 1), self._row_tools)
        self.add_buttons((self.summary, 1), Button(tr("Close"), self.reject), self.confirm)

    def _load(self, encoding: str, separator: str) -> None:
        self._wait()
        job = partial(_open, self._path, encoding, separator)
        self._services.background.run(job, self._opened, self)

    def _split_again(self) -> None:
        encoding = self.encoding.value if self._grid and self._grid.encoding else ""
        self._load(encoding, self.separator.value)

    def _opened(self, grid: Grid | str) -> None:
        if isinstance(grid, str):
            self.progress.hide()
            self.question.say(grid, "error")
            self.question.show()
            self.summary.say(
                tr("Choose a text file with one word on each line, a CSV file or a workbook.")
            )
            return
        # What was said of rows and columns holds only while the text is split in the same way.
        if self._grid and self._grid.separator != grid.separator:
            self._choices = [ListChoices()]
        self._grid = grid
        encoding = codecs.lookup(grid.encoding or "utf-8").name
        self.encoding.offer(({encoding: encoding.upper()} | _ENCODINGS).items())
        self.encoding.choose(encoding)
        self.separator.offer(({grid.separator: grid.separator} | _separators()).items())
        self.separator.choose(grid.separator)
        self.sheet.offer(enumerate(page.name for page in grid.pages))
        self.encoding.setVisible(bool(grid.encoding))
        self.separator.setVisible(bool(grid.encoding) or grid.separator != NO_SEPARATOR)
        self.sheet.setVisible(len(grid.pages) > 1)
        self._read()

    def _read(self) -> None:
        assert self._grid is not None
        self._job = job = read_list(self._grid, self._vocabulary, self._choices[-1])
        self.progress.stop()
        if job.advance(_AT_ONCE_SECONDS):
            self._show_reading()
        else:
            self._wait()
            self.progress.start(job)

    def _wait(self) -> None:
        self.progress.stop()
        self.progress.show()
        self._show_question(None)
        self.summary.say(tr("Reading the file…"), "soft")
        self._row_tools.setEnabled(False)
        self.confirm.setEnabled(False)

    def _show_reading(self) -> None:
        assert self._job is not None
        reading = self.reading = self._job.finish()
        questions, count = reading.questions, len(reading.changes)
        if questions and not reading.pages[self.sheet.value].questions:
            self.sheet.choose(questions[0][0])
        self.progress.hide()
        self._row_tools.setEnabled(True)
        self.undo.setEnabled(len(self._choices) > 1)
        self.confirm.set_caption(tr("Import %n word(s)", "", count) if count else tr("Import"))
        self.confirm.setEnabled(count > 0 and not questions)
        left = tr("%n question(s) to answer before importing.", "", len(questions))
        self.summary.say(left if questions else self._summary_of(reading))
        self._show_page()

    def _show_page(self) -> None:
        if self.reading is None or self.busy:
            return
        page = self.reading.pages[self.sheet.value]
        asked = next(iter(page.questions), None)
        self.grid.show_page(self.reading, page, asked)
        self._show_question(asked)
        self._name_target()

    def _show_question(self, asked: Question | None) -> None:
        self._answers.clear()
        self.question.say(asked.text if asked else "", "accent")
        self.question.setVisible(asked is not None)
        if asked:
            buttons: list[QWidget] = [
                Button(option, partial(self._answer, asked, place), size=14)
                for place, option in enumerate(asked.options)
            ]
            self._answers.add(EvenGrid(buttons, _ANSWERS_A_ROW, 0))

    def _name_target(self) -> None:
        count = len(self.grid.rows)
        self._target.setText(tr("%n selected row(s):", "", count) if count else tr("All the rows:"))

    def _summary_of(self, reading: ListReading) -> str:
        house = self._vocabulary.house
        reversals = sum(bool(house.ruling(each.letters, each.kind)) for each in reading.changes)
        skipped = sum(page.skipped for page in reading.pages)
        counts = (
            (True, reading.summary),
            (reversals, tr("%n will reverse a ruling of yours.", "", reversals)),
            (skipped, tr("%n line(s) skipped.", "", skipped)),
        )
        return " ".join(text for shown, text in counts if shown)

    @property
    def _said(self) -> PageChoices:
        return self._choices[-1].pages.get(self.sheet.value, PageChoices())

    def _say(self, said: PageChoices) -> None:
        last = self._choices[-1]
        self._choices.append(replace(last, pages={**last.pages, self.sheet.value: said}))
        self._read()

    def _answer(self, asked: Question, place: int) -> None:
        self._say(replace(self._said, answers={**self._said.answers, asked.key: place}))
        self.grid.setFocus()

    def _choose_column(self, index: int, holds: Holds) -> None:
        self._say(replace(self._said, columns={**self._said.columns, index: holds}))

    def _choose_rows(self, meaning: Meaning | None) -> None:
        """Titles stay titles, unless nothing else is selected."""
        assert self.reading is not None
        page, before = self.reading.pages[self.sheet.value], self._said.rows
        selected = self.grid.rows or range(len(page.outcomes))
        rows = [at for at in selected if at not in page.titles] or selected
        chosen = {at: meaning and meaning.over(before.get(at) or UNSAID) for at in rows}
        self._say(replace(self._said, rows={**before, **chosen}))

    def _undo(self) -> None:
        self._choices.pop()
        self.grid.setFocus()
        self._read()

    def _submit(self) -> None:
        assert self.reading is not None
        try:
            self._keep(list(self.reading.changes))
        except RulingError as error:
            self.summary.say(str(error), "error")
        else:
            self.accept()
