"""What importing a word list would do: its rulings, what it leaves out, and what it has to ask."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.exchange import house_terms as terms
from juste_mot_qt.exchange.house_files import RulingError, could_be_spelling, make_ruling
from juste_mot_qt.exchange.house_terms import NOTHING, Meaning
from juste_mot_qt.exchange.list_columns import (
    ColumnReader,
    ListColumn,
    Use,
    sample_columns,
    side_by_side,
)
from juste_mot_qt.exchange.list_questions import ListQuestion, Questions, meaning_options
from juste_mot_qt.exchange.list_sections import ListTable, Outline, Section
from juste_mot_qt.exchange.list_signs import without_bullet
from juste_mot_qt.exchange.tables import LIST_LIMIT, Page, TableRow, quote, read_rows
from juste_mot_qt.exchange.user_files import FileError, check_size, read_limited
from juste_mot_qt.exchange.workbooks import Workbook, is_workbook, read_workbook
from juste_mot_qt.language import tr
from juste_mot_qt.long_jobs import LongJob, Work
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.wording import words_name
from juste_mot_qt.words.house import LINKED, Ruling, implied_by
from juste_mot_qt.words.vocabulary import TableVocabulary

_ROWS_A_STEP = 1000
_ROWS_SAMPLED = 20


@dataclass(frozen=True)
class ListChoices:
    """What the player says of a file: its list, its column of words, and any answers."""

    kind: WordKind = WordKind.WORD
    column: int | None = None
    answers: Mapping[str, str] = field(default_factory=dict)


class SkippedLine(NamedTuple):
    """A line that gave no ruling, and why. ``sheet`` is named only if there are several."""

    number: int
    text: str
    reason: str
    sheet: str = ""

    @property
    def place(self) -> str:
        line = tr("Line {line}").format(line=self.number)
        return f"{quote(self.sheet)}, {line.lower()}" if self.sheet else line


class ListReading(NamedTuple):
    """One reading of a word list.

    Its ``rulings`` are in the file's order. ``changes`` are those of them that change a verdict,
    and ``unchanged`` the others. ``ignored`` names columns and sheets, in sentences. ``columns``
    are those that the player may choose from, by index.
    """

    rulings: list[Ruling]
    changes: list[Ruling]
    unchanged: list[Ruling]
    skipped: list[SkippedLine]
    ignored: list[str]
    questions: list[ListQuestion]
    columns: dict[int, str]

    @property
    def summary(self) -> str:
        changes, unchanged = len(self.changes), len(self.unchanged)
        if not changes:
            return tr("Nothing in this file changes what the game accepts.")
        text = tr("%n ruling(s) change what the game accepts.", "", changes)
        if unchanged:
            text += " " + tr("%n other(s) change nothing, and are not kept.", "", unchanged)
        return text


def open_list(path: Path) -> Workbook:
    return split_list(read_limited(path, LIST_LIMIT))


def split_list(data: bytes) -> Workbook:
    """The pages of a text file or a workbook. Raises ``FileError`` if it has no row."""
    check_size(data, LIST_LIMIT)
    if is_workbook(data):
        pages, crossed_out = read_workbook(data)
    else:
        pages, crossed_out = [Page("", list(read_rows(data)))], False
    if not (pages := [page for page in pages if page.rows]):
        raise FileError(tr("This file is empty."))
    return Workbook(pages, crossed_out)


def read_list(
    book: Workbook, vocabulary: TableVocabulary, choices: ListChoices
) -> LongJob[ListReading]:
    """The steps raise ``FileError`` for a file that would take too many questions."""
    return LongJob(_ListReader(book, vocabulary, choices).read())


class _ListReader:
    """Reads a file's pages once, under the player's choices."""

    def __init__(self, book: Workbook, vocabulary: TableVocabulary, choices: ListChoices) -> None:
        self._book, self._vocabulary, self._choices = book, vocabulary, choices
        self._questions = Questions(choices.answers)
        self._standing: dict[tuple[str, WordKind], tuple[Ruling, TableRow, str]] = {}
        self._skipped: list[SkippedLine] = []
        self._ignored: list[str] = []
        self._columns: dict[int, str] = {}
        self._tables: list[tuple[str, ListTable, list[list[ListColumn]]]] = []
        self._names_lists = False
        self._done = 0
        # A row is outlined, read and then compared with the words in force.
        self._total = 3 * sum(len(page.rows) for page in book.pages)

    def read(self) -> Work[ListReading]:
        self._ask_about_crossing_out()
        for page, named in self._wanted_pages():
            sheet = page.name if len(self._book.pages) > 1 else ""
            lexicon = self._vocabulary.lexicon
            outline = Outline(page.rows, named, self._choices.kind, lexicon, self._questions)
            for _ in outline.read():
                yield from self._count()
            for row, reason in outline.left_out:
                self._skip(row, reason, sheet)
            self._tables += [(sheet, table, self._assign(table)) for table in outline.tables]
        for sheet, table, groups in self._tables:
            for _ in self._read_table(table, groups, sheet):
                yield from self._count()
        changes: list[Ruling] = []
        unchanged: list[Ruling] = []
        for (letters, _kind), (ruling, _row, _sheet) in self._standing.items():
            (changes if self._is_change(letters, ruling) else unchanged).append(ruling)
            yield from self._count()
        sheets = {page.name: place for place, page in enumerate(self._book.pages)}
        self._skipped.sort(key=lambda line: (sheets.get(line.sheet, 0), line.number))
        ignored, questions = list(dict.fromkeys(self._ignored)), self._questions.asked.values()
        rulings = [ruling for ruling, _row, _sheet in self._standing.values()]
        return ListReading(
            rulings, changes, unchanged, self._skipped, ignored, [*questions], self._columns
        )

    def _count(self) -> Work[None]:
        self._done += 1
        if self._done % _ROWS_A_STEP == 0:
            yield min(self._done, self._total), self._total

    def _skip(self, row: TableRow, reason: str, sheet: str) -> None:
        self._skipped.append(SkippedLine(row.number, quote(row.text), reason, sheet))

    def _ask_about_crossing_out(self) -> None:
        if self._book.crossed_out:
            text = tr("The import cannot see which words are crossed out. Read them all the same?")
            self._questions.ask(text, [(tr("Yes, like any other text"), None)])

    def _wanted_pages(self) -> Iterator[tuple[Page, Meaning]]:
        """The pages to read, each with what its name says."""
        shown = [page for page in self._book.pages if not page.hidden]
        for page in self._book.pages:
            phrase = terms.phrase_of(page.name)
            named: Meaning | None = NOTHING
            if page.hidden:
                named = None
            elif phrase and phrase.sure:
                named = phrase.meaning
            elif phrase or len(shown) > 1:
                named = self._ask_about_sheet(page, phrase.meaning if phrase else NOTHING)
            if named is None:
                text = tr("The sheet “{name}” is ignored.")
                self._ignored.append(text.format(name=quote(page.name)))
            else:
                yield page, named

    def _ask_about_sheet(self, page: Page, likely: Meaning) -> Meaning | None:
        if any(map(terms.meaning_of, page.rows[0].cells)) and likely == NOTHING:
            return NOTHING
        options: list[tuple[str, Meaning | None]] = [
            *meaning_options(likely.over(Meaning(self._choices.kind)))
        ]
        starts = [row.filled[0] for row in page.rows[:_ROWS_SAMPLED]]
        worded = any(could_be_spelling(without_bullet(cell), WordKind.WORD) for cell in starts)
        wanted = likely != NOTHING or (worded and not self._tables)
        options.insert(len(options) if wanted else 0, (tr("Nothing to import"), None))
        text = tr("What is on the sheet “{name}”?").format(name=quote(page.name))
        return self._questions.ask(text, options)

    def _assign(self, table: ListTable) -> list[list[ListColumn]]:
        """The table's columns with their uses, in groups that are each read on their own."""
        sections = [section for section in table.sections if section.rows]
        rows = [row for section in sections if not section.inline for row in section.rows]
        kinds = {section.meaning.kind for section in sections}
        kind = (next(iter(kinds)) if len(kinds) == 1 else None) or self._choices.kind
        lexicon, chosen = self._vocabulary.lexicon, self._choices.column
        reader = ColumnReader(rows, kind, chosen, lexicon, self._questions)
        columns = sample_columns(table.titles, rows)
        groups = [reader.assign(group) for group in side_by_side(columns)]
        for column in (column for group in groups for column in group):
            if len(columns) > 1:
                self._columns.setdefault(column.index, column.name)
            if column.use is Use.IGNORED:
                self._ignored.append(
                    tr("The column “{title}” is ignored.").format(title=column.name)
                )
            elif column.use is Use.WORDS:
                kinds.add(column.meaning.kind)
        self._names_lists |= not kinds <= {None, WordKind.WORD}
        return groups

    def _read_table(
        self, table: ListTable, groups: list[list[ListColumn]], sheet: str
    ) -> Iterator[None]:
        """Yields after each row."""
        parts = [
            (
                [
                    (each.index, self._heading(each.meaning))
                    for each in group
                    if each.use is Use.WORDS
                ],
                [each for each in group if each.use not in (Use.WORDS, Use.IGNORED)],
            )
            for group in groups
        ]
        default = Meaning(self._choices.kind, True)
        above: dict[int, str] = {}
        for section in table.sections:
            heading = self._heading(section.meaning).over(default)
            for row in section.rows:
                found = False
                for words, others in _parts_of(section, row, parts):
                    for index, titled in words:
                        if spelling := row.cell(index):
                            found = True
                            try:
                                self._check_language(row, others)
                                meaning = _said_by(row, others, above).over(titled).over(heading)
                                self._add(_ruling(spelling, meaning), row, sheet)
                            except RulingError as error:
                                self._skip(row, str(error), sheet)
                if not found:
                    self._skip(row, tr("There is nothing in the column of words."), sheet)
                yield

    def _check_language(self, row: TableRow, columns: list[ListColumn]) -> None:
        """It has to be asked, since such a column may only say where a word was borrowed from."""
        own = self._vocabulary.language.code
        for column in columns:
            named = column.use is Use.LANGUAGES and terms.language_of(row.cell(column.index))
            if named and named != own:
                text = tr(
                    "The column “{title}” names another language. Add its words to “{words}”?"
                )
                options = [(tr("No, leave them out"), False), (tr("Yes, add them too"), True)]
                question = text.format(title=column.name, words=words_name(own))
                if not self._questions.ask(question, options):
                    raise RulingError(
                        tr("It belongs in “{words}”.").format(words=words_name(named))
                    )

    def _heading(self, meaning: Meaning) -> Meaning:
        """Alone, “mots” is the plain title of any list; beside “villes” it names one."""
        if meaning.kind is WordKind.WORD and not self._names_lists:
            return meaning._replace(kind=None)
        return meaning

    def _add(self, ruling: Ruling, row: TableRow, sheet: str) -> None:
        """Of two lines that disagree, the later one stands."""
        letters = ruling.letters
        earlier = self._standing.get((letters, ruling.kind))
        if earlier and earlier[0].accepted == ruling.accepted:
            self._skip(row, tr("Already on line {line}.").format(line=earlier[1].number), sheet)
            return
        for each in filter(None, (ruling, implied_by(ruling))):
            earlier = self._standing.get((letters, each.kind))
            if earlier and earlier[0].accepted != each.accepted:
                del self._standing[letters, each.kind]
                self._skip(earlier[1], tr("A later line says the opposite."), earlier[2])
        self._standing[letters, ruling.kind] = ruling, row, sheet

    def _is_change(self, letters: str, ruling: Ruling) -> bool:
        vocabulary = self._vocabulary
        if vocabulary.accepts(letters, ruling.kind) != ruling.accepted:
            return True
        if ruling.kind is WordKind.CITY and vocabulary.is_lucky_town(letters):
            return True
        # The house may hold this verdict only through a ruling that another line replaces.
        other = (
            self._standing.get((letters, LINKED[ruling.kind])) if ruling.kind in LINKED else None
        )
        return bool(
            other
            and vocabulary.accepts(letters, other[0].kind) != other[0].accepted
            and vocabulary.lexicon.holds(letters, ruling.kind) != ruling.accepted
        )


# The columns of words, each with its title's meaning, and the columns that speak of them.
_Part = tuple[list[tuple[int, Meaning]], list[ListColumn]]


def _parts_of(section: Section, row: TableRow, parts: list[_Part]) -> list[_Part]:
    if section.inline:
        return [([(index, NOTHING) for index in range(len(row.cells))], [])]
    return parts


def _said_by(row: TableRow, columns: list[ListColumn], above: dict[int, str]) -> Meaning:
    """What a row's ticks and values say. ``above`` keeps each column's last filled cell."""
    said = NOTHING
    for column in columns:
        if column.use is Use.LANGUAGES:
            continue
        cell = row.cell(column.index)
        if column.ditto:
            cell = above[column.index] = cell or above.get(column.index, "")
        meaning = column.read(cell)
        if meaning.over(said) != said.over(meaning):
            raise RulingError(tr("This line gives two lists or two rulings."))
        said = meaning.over(said)
    if said.accepted is None and any(each.meaning.accepted for each in columns):
        raise RulingError(tr("It is not ticked."))
    return said


def _ruling(spelling: str, meaning: Meaning) -> Ruling:
    return make_ruling(
        without_bullet(spelling), meaning.kind or WordKind.WORD, bool(meaning.accepted)
    )
