"""Reads the sheets of an Excel (.xlsx) or LibreOffice (.ods) workbook as rows of text."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from zipfile import ZipFile

from juste_mot_qt.exchange.tables import MOST_COLUMNS, Page, TableRow, split_cell, too_wide, trimmed
from juste_mot_qt.exchange.user_files import FileError
from juste_mot_qt.exchange.workbook_size import check_workbook, too_large
from juste_mot_qt.language import tr

_MOST_PARTS = 2000
_DIRECTORY_ENTRY = b"PK\x01\x02"
_STYLED_PARTS = ("xl/styles.xml", "xl/sharedStrings.xml", "content.xml")
_STYLES_BYTES = 1 << 20
_CROSSED_OUT = re.compile(rb'<strike( val="(1|true)")? ?/>|text-line-through-style="solid"')
# The first and the last cell, each as a row and a column.
_Merge = tuple[tuple[int, int], tuple[int, int]]


class Workbook(NamedTuple):
    """The pages of a file, and whether it crosses out some text, which the rows do not show."""

    pages: list[Page]
    crossed_out: bool = False


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and (
        b"xl/workbook.xml" in data or b"opendocument.spreadsheet" in data or _is_packed_ods(data)
    )


def _is_packed_ods(data: bytes) -> bool:
    """Some programs compress the part that names the type. A text document fails later."""
    return b"content.xml" in data and b"opendocument." not in data


def read_workbook(data: bytes) -> Workbook:
    if data.count(_DIRECTORY_ENTRY) > _MOST_PARTS:
        raise too_large()
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            check_workbook(archive)
            crossed_out = _crosses_out(archive)
        return Workbook(list(_pages(data)), crossed_out)
    except (FileError, ImportError, KeyboardInterrupt):
        raise
    # Damage shows as any of a dozen errors, and a panic in the library is not even an Exception.
    except BaseException as error:
        text = tr("This workbook is damaged or has a password. Save it again, or save it as CSV.")
        raise FileError(text) from error


def _crosses_out(archive: ZipFile) -> bool:
    for name in set(_STYLED_PARTS).intersection(archive.namelist()):
        with archive.open(name) as part:
            if _CROSSED_OUT.search(part.read(_STYLES_BYTES)):
                return True
    return False


def _pages(data: bytes) -> Iterator[Page]:
    # A native library of 3 MB, which most runs never need.
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    # The library knows the merged cells of Excel's format alone.
    excel = b"xl/workbook.xml" in data
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        for index, about in enumerate(book.sheets_metadata):
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            sheet = book.get_sheet_by_index(index, load_merged_cells=excel)
            if sheet.start:
                merges = sheet.merged_cell_ranges if excel else []
                rows = _rows(sheet.iter_rows(), sheet.start[1], merges)
                yield Page(about.name, list(rows), about.visible != SheetVisibleEnum.Visible)


def _rows(
    grid: Iterable[Sequence[object]], indent: int, merges: list[_Merge]
) -> Iterator[TableRow]:
    """The grid starts at the first row, but only at the first column that is used."""
    merged_to = {first: last[0] for first, last in merges}
    carried: dict[int, tuple[str, int]] = {}
    spaced = False
    for index, values in enumerate(grid):
        texts = [""] * indent + [_text(value) for value in values]
        if merges and any(texts):
            # A cell merged downwards speaks for every row that it covers.
            for column, text in enumerate(texts):
                above, last = carried.get(column, ("", -1))
                if index <= last:
                    texts[column] = above
                else:
                    carried[column] = text, merged_to.get((index, column), index)
        cells = trimmed(texts)
        if len(cells) == 1 and not cells[0].isalpha():
            cells = split_cell(cells[0])
        if len(cells) > MOST_COLUMNS:
            raise too_wide(index + 1)
        if cells:
            yield TableRow(index + 1, "; ".join(filter(None, cells)), cells, spaced)
        spaced = not cells


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)
