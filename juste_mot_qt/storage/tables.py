"""Splits a plain list or a CSV text into rows of cells, whatever its separator."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

_SEPARATORS = ";\t,|"
_DECLARATION = re.compile(r'"?sep=(.)"?[;,\s]*', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_MOST_LINES_A_ROW = 50


class TableRow(NamedTuple):
    """A row of a list or a CSV file, split into cells.

    ``number`` is the line of the file on which the row starts, from 1.
    """

    number: int
    text: str
    cells: list[str]


def read_rows(text: str) -> Iterator[TableRow]:
    """The rows that are not blank, with no spaces round their cells."""
    lines = text.split("\n")
    declared = _DECLARATION.fullmatch(lines[0])
    separator = declared[1] if declared and declared[1] not in '" ' else _separator(lines)
    start = 1 if declared else 0
    while start < len(lines):
        cells, length = _split(lines[start : start + _MOST_LINES_A_ROW], separator)
        if cells and not any(cells[1:]):
            # A spreadsheet that expects another separator keeps the whole row in one cell.
            cells = _split([cells[0].replace("\n", " ")], _separator(cells))[0]
        if any(cells):
            yield TableRow(start + 1, lines[start].strip(), cells)
        start += length


def _separator(lines: list[str]) -> str:
    """The separator that most lines have outside their quotes."""
    bare = [_QUOTED.sub("text", line) for line in lines]
    inner = [line.strip(_SEPARATORS + " ") for line in bare]
    return max(
        _SEPARATORS,
        key=lambda sign: [sum(sign in line for line in part) for part in (inner, bare)],
    )


def _split(lines: list[str], separator: str) -> tuple[list[str], int]:
    """The cells of the row that starts on the first line, and how many lines it takes."""
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        cells, length = next(reader), reader.line_num
    except csv.Error:
        # A stray quote must not swallow the lines that follow.
        cells, length = [cell.strip().strip('"') for cell in lines[0].split(separator)], 1
    return [cell.strip() for cell in cells], length
