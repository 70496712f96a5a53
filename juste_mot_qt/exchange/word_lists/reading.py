"""What importing a word list would do: its rulings, what it leaves out, and what it has to ask."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import NamedTuple

from juste_mot_qt.exchange.text_files import quote, read_text
from juste_mot_qt.exchange.user_files import FileError, check_size
from juste_mot_qt.exchange.word_lists.grid import (
    LIST_LIMIT,
    Grid,
    ListPage,
    split_again,
    split_text,
)
from juste_mot_qt.exchange.word_lists.pages import PageReading
from juste_mot_qt.exchange.word_lists.questions import PageChoices, Question
from juste_mot_qt.exchange.word_lists.terms import ColumnUse
from juste_mot_qt.exchange.word_lists.workbooks import is_workbook, read_workbook
from juste_mot_qt.language import tr
from juste_mot_qt.long_jobs import LongJob, Work
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.house import LINKED, Ruling, implied_by
from juste_mot_qt.words.vocabulary import TableVocabulary

_ROWS_A_STEP = 1000


@dataclass(frozen=True)
class ListChoices:
    """What a person has said of each page, and the list for words that name none."""

    kind: WordKind = WordKind.WORD
    pages: Mapping[int, PageChoices] = field(default_factory=dict)


class SkippedLine(NamedTuple):
    """A line that gave no ruling, and why. ``sheet`` is named only if there are several."""

    number: int
    text: str
    reason: str
    sheet: str = ""


def open_list(data: bytes, encoding: str = "", separator: str = "") -> Grid:
    """The grid of a text file or a workbook. Raises FileError if it has no row."""
    check_size(data, LIST_LIMIT)
    if is_workbook(data):
        grid = read_workbook(data)
    else:
        text, encoding = read_text(data, encoding)
        rows, used = split_text(text, separator)
        grid = Grid([ListPage("", rows)], encoding, used)
    pages = []
    for page in (page for page in grid.pages if page.rows):
        rows, used = split_again(page.rows, separator)
        pages.append(page._replace(rows=rows))
        grid = grid if rows is page.rows else grid._replace(separator=used)
    if not (pages := [page for page in pages if page.rows]):
        raise FileError(tr("This file is empty."))
    return grid._replace(pages=pages)


def read_list(
    grid: Grid, vocabulary: TableVocabulary, choices: ListChoices
) -> "LongJob[ListReading]":
    return LongJob(ListReading(vocabulary).read(grid, choices))


class _Standing(NamedTuple):
    """A ruling that no later line has overturned, and where it is."""

    ruling: Ruling
    page: PageReading
    row: int


class ListReading:
    """One reading of a word list.

    Its ``rulings`` are in the file's order, and ``changes`` are those that change a verdict. While
    there are ``questions``, it is only the likeliest reading.
    """

    def __init__(self, vocabulary: TableVocabulary) -> None:
        self.pages: list[PageReading] = []
        self.rulings: list[Ruling] = []
        self.changes: dict[Ruling, None] = {}
        self._vocabulary = vocabulary
        self._standing: dict[tuple[str, WordKind], _Standing] = {}

    @property
    def questions(self) -> list[tuple[int, Question]]:
        """Each with the number of its page."""
        return [(at, each) for at, page in enumerate(self.pages) for each in page.questions]

    @property
    def skipped(self) -> Iterator[SkippedLine]:
        """A table's own titles go without saying."""
        for page in (page for page in self.pages if not page.left_out):
            sheet = page.page.name if len(self.pages) > 1 else ""
            for at, (row, outcomes) in enumerate(zip(page.page.rows, page.outcomes, strict=True)):
                for each in () if at in page.columns.title_rows else outcomes:
                    if isinstance(each, str):
                        yield SkippedLine(row.number, quote(row.text), each, sheet)

    @property
    def ignored(self) -> Iterator[str]:
        for page in self.pages:
            if page.left_out:
                yield tr("The sheet “{name}” is ignored.").format(name=quote(page.page.name))
                continue
            for index in page.columns.used_for(ColumnUse.NOTHING):
                if any(row.cell(index) for row in page.page.rows):
                    yield tr("The column “{title}” is ignored.").format(
                        title=page.columns.names[index]
                    )

    @property
    def summary(self) -> str:
        changes, unchanged = len(self.changes), len(self.rulings) - len(self.changes)
        if not changes:
            return tr("Nothing in this file changes what the game accepts.")
        text = tr("%n ruling(s) change what the game accepts.", "", changes)
        if unchanged:
            text += " " + tr("%n other(s) change nothing, and are not kept.", "", unchanged)
        return text

    def read(self, grid: Grid, choices: ListChoices) -> "Work[ListReading]":
        # A row is read, then set against the other rows, then against the words in force.
        total, done = 3 * sum(len(page.rows) for page in grid.pages), 0
        steps = chain(self._read_pages(grid, choices), self._settle(), self._compare())
        while taken := sum(1 for _ in islice(steps, _ROWS_A_STEP)):
            yield (done := min(done + taken, total)), total
        return self

    def _read_pages(self, grid: Grid, choices: ListChoices) -> Iterator[None]:
        for at, page in enumerate(grid.pages):
            said = choices.pages.get(at, PageChoices())
            self.pages.append(PageReading(grid, page, choices.kind, said, self._vocabulary))
            yield from self.pages[-1].read()

    def _settle(self) -> Iterator[None]:
        for page in self.pages:
            for at, outcomes in enumerate(page.outcomes):
                for place, each in enumerate(outcomes):
                    if isinstance(each, Ruling) and (
                        reason := self._add(_Standing(each, page, at))
                    ):
                        outcomes[place] = reason
                yield

    def _add(self, new: _Standing) -> str:
        """Of two lines that disagree, the later one stands. Gives a reason for a repeat."""
        ruling, letters = new.ruling, new.ruling.letters
        earlier = self._standing.get((letters, ruling.kind))
        if earlier and earlier.ruling.accepted == ruling.accepted:
            return tr("Already on line {line}.").format(
                line=earlier.page.page.rows[earlier.row].number
            )
        for each in filter(None, (ruling, implied_by(ruling))):
            earlier = self._standing.get((letters, each.kind))
            if earlier and earlier.ruling.accepted != each.accepted:
                del self._standing[letters, each.kind]
                outcomes = earlier.page.outcomes[earlier.row]
                outcomes[outcomes.index(earlier.ruling)] = tr("A later line says the opposite.")
        self._standing[letters, ruling.kind] = new
        return ""

    def _compare(self) -> Iterator[None]:
        for (letters, _), (ruling, _, _) in self._standing.items():
            self.rulings.append(ruling)
            if self._is_change(letters, ruling):
                self.changes[ruling] = None
            yield

    def _is_change(self, letters: str, ruling: Ruling) -> bool:
        vocabulary = self._vocabulary
        if vocabulary.accepts(letters, ruling.kind) != ruling.accepted:
            return True
        if ruling.accepted and vocabulary.is_lucky(letters, ruling.kind):
            return True
        if ruling.kind is WordKind.CITY:
            return False
        # The house may hold this verdict only through a ruling that another line replaces.
        other = self._standing.get((letters, LINKED[ruling.kind]))
        return bool(
            other
            and vocabulary.accepts(letters, other.ruling.kind) != other.ruling.accepted
            and vocabulary.lexicon.holds(letters, ruling.kind) != ruling.accepted
        )
