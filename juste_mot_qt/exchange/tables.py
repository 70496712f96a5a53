"""Splits a plain list or a CSV text into rows of cells, whatever its separator."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from juste_mot_qt.exchange.text_files import decode
from juste_mot_qt.exchange.user_files import KILOBYTE, FileError
from juste_mot_qt.language import tr
from juste_mot_qt.wording import number_text

LIST_LIMIT = 20 * KILOBYTE * KILOBYTE
MOST_ROWS = 600_000
MOST_COLUMNS = 256
MOST_CELLS = 3_000_000
LONGEST_LINE = 100_000

_SEPARATORS = ";\t,|"
_DECLARATION = re.compile(r'"?sep=(.)"?[;,\s]*', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_MOST_LINES_A_ROW = 50
_LINES_SAMPLED = 2000
_LONGEST_QUOTE = 80


class TableRow(NamedTuple):
    """A row that is not blank. Its cells have no spaces round them, and the last is not empty.

    ``number`` is the line on which it starts, from 1. ``spaced`` says that a blank row precedes it.
    """

    number: int
    text: str
    cells: tuple[str, ...]
    spaced: bool

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


class Page(NamedTuple):
    """The rows of a text file, which has no name, or of one sheet of a workbook."""

    name: str
    rows: list[TableRow]
    hidden: bool = False


def quote(text: str) -> str:
    """A text from a file, short enough for a message."""
    return " ".join(text[:_LONGEST_QUOTE].split()) + "…" * (len(text) > _LONGEST_QUOTE)


def trimmed(cells: Iterable[str]) -> tuple[str, ...]:
    kept = [cell.strip() for cell in cells]
    while kept and not kept[-1]:
        kept.pop()
    return tuple(kept)


def too_long() -> FileError:
    text = tr("This list is too long: the limit is {count} lines.")
    return FileError(text.format(count=number_text(MOST_ROWS)))


def too_wide(line: int) -> FileError:
    text = tr("Line {line} is too wide: the limit is {count} columns. Write one word on each line.")
    return FileError(text.format(line=line, count=MOST_COLUMNS))


def too_many_cells() -> FileError:
    text = tr("This table is too large: the limit is {count} cells, empty ones included.")
    return FileError(text.format(count=number_text(MOST_CELLS)))


def read_rows(data: bytes) -> Iterator[TableRow]:
    """The rows of a text file. One that passes a limit is refused before any row is made."""
    if max(data.count(b"\n"), data.count(b"\r")) > 2 * MOST_ROWS:
        raise too_long()
    lines = decode(data, LIST_LIMIT).split("\n", 2 * MOST_ROWS + 1)
    declared = _DECLARATION.fullmatch(lines[0])
    start = 1 if declared else 0
    sample = [line[:1000] for line in lines[:: len(lines) // _LINES_SAMPLED + 1]]
    separator = declared[1] if declared and declared[1] not in '" ' else _separator(sample)
    _check_size(lines, separator)
    special = re.compile(f'["{re.escape(_SEPARATORS + separator)}]')
    spaced = False
    while start < len(lines):
        line, length = lines[start].strip(), 1
        cells: tuple[str, ...] = (line,) if line else ()
        if special.search(lines[start]):
            cells, length = _split(lines, start, separator)
            if len(cells) == 1 and special.search(cells[0]):
                # A spreadsheet that expects another separator keeps the whole row in one cell.
                cells = split_cell(cells[0])
            if len(cells) > MOST_COLUMNS:
                raise too_wide(start + 1)
        if cells:
            yield TableRow(start + 1, line, cells, spaced)
        spaced = not cells
        start += length


def split_cell(cell: str) -> tuple[str, ...]:
    """The cells of a whole row that was kept in one."""
    return _split([cell.replace("\n", " ")], 0, _separator([cell]))[0]


def _check_size(lines: list[str], separator: str) -> None:
    rows = cells = 0
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            text = tr("Line {line} is too long: the limit is {count} characters.")
            raise FileError(text.format(line=number, count=number_text(LONGEST_LINE)))
        if line := line.rstrip(separator):
            width = line.count(separator) + 1
            if width > MOST_COLUMNS and '"' not in line:
                raise too_wide(number)
            rows += 1
            cells += width
    if rows > MOST_ROWS:
        raise too_long()
    if cells > MOST_CELLS:
        raise too_many_cells()


def _separator(lines: list[str]) -> str:
    """The separator that most lines have outside their quotes."""
    bare = [_QUOTED.sub("text", line) for line in lines]
    inner = [line.strip(_SEPARATORS + " ") for line in bare]
    return max(
        _SEPARATORS,
        key=lambda sign: [sum(sign in line for line in part) for part in (inner, bare)],
    )


def _split(lines: list[str], start: int, separator: str) -> tuple[tuple[str, ...], int]:
    """The cells of the row that starts on this line, and how many lines it takes."""
    first = lines[start].rstrip(separator)
    if '"' not in first:
        return trimmed(first.split(separator)), 1
    ahead = (line + "\n" for line in lines[start : start + _MOST_LINES_A_ROW])
    reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return trimmed(next(reader)), reader.line_num
    except csv.Error:
        # A stray quote must not swallow the lines that follow.
        return trimmed(cell.strip().strip('"') for cell in first.split(separator)), 1
