"""A word list as a grid of cells, and how a text is split into one."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from juste_mot_qt.exchange.user_files import KILOBYTE, FileError
from juste_mot_qt.exchange.word_lists.terms import inline_title
from juste_mot_qt.language import tr
from juste_mot_qt.wording import number_text

LIST_LIMIT = 20 * KILOBYTE * KILOBYTE
MOST_ROWS = 600_000
MOST_COLUMNS = 256
MOST_CELLS = 3_000_000
LONGEST_LINE = 100_000

SEPARATORS = ";\t,|:"
# No line holds it, so each is one cell.
NO_SEPARATOR = "\x1f"
_DECLARATION = re.compile(r'"?sep=([^"\s]|\t)"?[;,\s]*', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_LINES_SAMPLED = 2000


class ListRow(NamedTuple):
    """A row that is not blank. Its cells have no spaces round them, and the last is not empty.

    ``number`` is the line on which it starts, from 1. ``spaced`` says that a blank row precedes it.
    """

    number: int
    cells: tuple[str, ...]
    spaced: bool

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


class ListPage(NamedTuple):
    """The rows of a text file, which has no name, or of one sheet of a workbook."""

    name: str
    rows: list[ListRow]
    hidden: bool = False


class Grid(NamedTuple):
    """The pages of a file, with the encoding and the separator that were used, if any.

    ``crossed_out`` says that a workbook crosses out some text, which its cells do not show.
    """

    pages: list[ListPage]
    encoding: str = ""
    separator: str = NO_SEPARATOR
    crossed_out: bool = False


def column_letters(index: int) -> str:
    """A spreadsheet's name for a column, counted from 0."""
    rest, last = divmod(index, 26)
    return (column_letters(rest - 1) if rest else "") + chr(ord("A") + last)


def too_many_cells() -> FileError:
    text = tr("This table is too large: the limit is {count} cells, empty ones included.")
    return FileError(text.format(count=number_text(MOST_CELLS)))


def rows_of(numbered: Iterable[tuple[int, Sequence[str]]]) -> list[ListRow]:
    rows: list[ListRow] = []
    spaced = False
    for number, written in numbered:
        cells = [cell.strip(" \t\n\r\xa0\ufeff\u200b") for cell in written]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS:
            text = tr(
                "Line {line} is too wide: the limit is {count} columns. Write one word on each "
                "line."
            )
            raise FileError(text.format(line=number, count=MOST_COLUMNS))
        if cells:
            rows.append(ListRow(number, tuple(cells), spaced))
        spaced = not cells
    return rows


def split_text(text: str, separator: str = "") -> tuple[list[ListRow], str]:
    """The rows of a text, and its separator: the one given, or else the most usual."""
    if max(map(text.count, "\n\r")) > MOST_ROWS:
        message = tr("This list is too long: the limit is {count} lines.")
        raise FileError(message.format(count=number_text(MOST_ROWS)))
    lines = re.split(r"\r\n|[\r\n]", text)
    if declared := _DECLARATION.fullmatch(lines[0]):
        lines[0], separator = "", separator or declared[1]
    separator = separator or _usual_separator(lines)
    # A spreadsheet pads each line with separators, up to its widest.
    lines = [line.rstrip(SEPARATORS[:3]) for line in lines]
    _check_size(lines, separator)
    try:
        return rows_of(_parsed(lines, separator, quoted=True)), separator
    except csv.Error:
        # A stray quotation mark must not swallow the lines that follow.
        return rows_of(_parsed(lines, separator, quoted=False)), separator


def split_again(rows: list[ListRow], separator: str = "") -> tuple[list[ListRow], str]:
    """A spreadsheet that expects another separator keeps each whole row in its first cell."""
    lines = [row.cells[0] for row in rows]
    separator = separator or _usual_separator(lines)
    if separator == NO_SEPARATOR or any(len(row.cells) > 1 for row in rows):
        return rows, NO_SEPARATOR
    _check_size(lines, separator)
    cells = rows_of((row.number, row.cells[0].split(separator)) for row in rows)
    spaced = {row.number for row in rows if row.spaced}
    return [row._replace(spaced=row.number in spaced) for row in cells], separator


def _parsed(lines: list[str], separator: str, quoted: bool) -> Iterator[tuple[int, list[str]]]:
    ended = (line + "\n" for line in lines)
    quote = '"' if quoted else None
    reader = csv.reader(
        ended, delimiter=separator, quotechar=quote, skipinitialspace=separator != " ", strict=True
    )
    number = 1
    for cells in reader:
        yield number, cells
        number = reader.line_num + 1


def _check_size(lines: list[str], separator: str) -> None:
    if max(map(len, lines), default=0) > LONGEST_LINE:
        number = next(at for at, line in enumerate(lines, 1) if len(line) > LONGEST_LINE)
        text = tr("Line {line} is too long: the limit is {count} characters.")
        raise FileError(text.format(line=number, count=number_text(LONGEST_LINE)))
    if len(lines) + sum(line.count(separator) for line in lines) > MOST_CELLS:
        raise too_many_cells()


def _usual_separator(lines: list[str]) -> str:
    """The sign that most lines have between two cells. A colon has to be on most of all lines."""
    sample = (line[:1000] for line in lines[:: len(lines) // _LINES_SAMPLED + 1])
    bare = [_QUOTED.sub("text", line) for line in sample if line and not inline_title(line)]
    inner = [line.strip(SEPARATORS + " ") for line in bare]
    counts = {
        sign: [sum(sign in each for each in part) for part in (inner, bare)] for sign in SEPARATORS
    }
    if 2 * counts[":"][0] <= len(bare):
        del counts[":"]
    best = max(counts, key=counts.__getitem__)
    return best if any(counts[best]) else NO_SEPARATOR
