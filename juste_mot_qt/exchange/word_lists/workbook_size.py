"""Measures a workbook before it is opened, and refuses one that would fill the memory.

The library that reads it makes a grid as large as its farthest cell, and a copy of a text for each
cell that repeats it. So a file of a few kilobytes can ask for gigabytes.
"""

import re
from xml.parsers import expat
from zipfile import ZipFile

from juste_mot_qt.exchange.user_files import FileError
from juste_mot_qt.exchange.word_lists.grid import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    column_letters,
    too_many_cells,
)
from juste_mot_qt.language import tr
from juste_mot_qt.wording import number_text

MOST_UNPACKED_MB = 128
_MOST_CHARACTERS = 200_000_000
_PART_WITH_CELLS = re.compile(r"content\.xml|xl/.*(sheet|sharedstrings).*", re.IGNORECASE)
_ADDRESS = re.compile(r"([A-Za-z]{1,7})(\d+)")


def too_large() -> FileError:
    text = tr("This workbook is too large: the limit is {size} MB once unpacked.")
    return FileError(text.format(size=MOST_UNPACKED_MB))


def check_workbook(archive: ZipFile) -> None:
    """Raises ``FileError`` past a limit, and the zip or XML reader's own error for damage."""
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_MB << 20:
        raise too_large()
    extent = _Extent()
    for part in archive.infolist():
        if _PART_WITH_CELLS.fullmatch(part.filename) and not part.filename.endswith(".bin"):
            parser = expat.ParserCreate()
            parser.buffer_text = True
            parser.StartElementHandler = extent.enter
            parser.CharacterDataHandler = extent.add_text
            with archive.open(part) as content:
                while chunk := content.read(1 << 20):
                    parser.Parse(chunk)


class _Extent:
    """The room that the filled cells met so far take, in either format. Places count from 1."""

    def __init__(self) -> None:
        self._row = self._column = self._repeats = 0
        self._height = self._width = 0
        self._earlier_rows = self._earlier_cells = 0
        self._filled = self._text = self._longest_text = 0

    def enter(self, name: str, attributes: dict[str, str]) -> None:
        match name.rpartition(":")[2]:
            case "c":
                self._text = 0
                self._column += 1
                if address := _ADDRESS.fullmatch(attributes.get("r", "")):
                    self._row, self._column = int(address[2]), 0
                    for letter in address[1].upper():
                        self._column = 26 * self._column + ord(letter) - ord("A") + 1
            case "v" | "is":
                self._fill(1)
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            case "si":
                self._text = 0
            case "table-row":
                self._repeats = abs(int(attributes.get("table:number-rows-repeated", 1)))
                self._row, self._column = self._row + self._repeats, 0
            case "table-cell" | "covered-table-cell":
                repeats = abs(int(attributes.get("table:number-columns-repeated", 1)))
                self._text = 0
                self._column += repeats
                if any("value" in key or "formula" in key for key in attributes):
                    self._fill(repeats * self._repeats)
            case "s":
                self._lengthen(abs(int(attributes.get("text:c", 1))))
            case "sheetData" | "table":
                self._earlier_rows += self._height
                self._earlier_cells += self._height * self._width
                self._row = self._column = self._height = self._width = 0

    def add_text(self, text: str) -> None:
        self._lengthen(len(text))

    def _lengthen(self, characters: int) -> None:
        self._text += characters
        if self._text > self._longest_text:
            self._longest_text = self._text
            self._check_text()

    def _check_text(self) -> None:
        if self._longest_text * max(1, self._filled) > _MOST_CHARACTERS:
            raise too_large()

    def _fill(self, count: int) -> None:
        self._filled += count
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        if self._width > MOST_COLUMNS or self._earlier_rows + self._height > MOST_ROWS:
            text = tr(
                "Cell {cell} is too far out: the limit is {rows} rows and {columns} columns. "
                "Empty it, or copy the list to a new workbook."
            )
            cell = f"{column_letters(max(0, self._column - 1))}{self._row}"
            raise FileError(
                text.format(cell=cell, rows=number_text(MOST_ROWS), columns=MOST_COLUMNS)
            )
        if self._earlier_cells + self._height * self._width > MOST_CELLS:
            raise too_many_cells()
        self._check_text()
