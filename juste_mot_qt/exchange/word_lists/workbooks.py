"""Reads the sheets of an Excel (.xlsx) or LibreOffice (.ods) workbook as rows of text."""

import io
import re
from collections.abc import Iterator
from zipfile import ZipFile

from juste_mot_qt.exchange.user_files import FileError
from juste_mot_qt.exchange.word_lists.grid import Grid, ListPage, rows_of
from juste_mot_qt.exchange.word_lists.workbook_size import check_workbook, too_large
from juste_mot_qt.language import tr

_MOST_PARTS = 2000
_DIRECTORY_ENTRY = b"PK\x01\x02"
_STYLED_PARTS = ("xl/styles.xml", "xl/sharedStrings.xml", "content.xml")
_STYLES_BYTES = 1 << 20
_CROSSED_OUT = re.compile(rb'<strike( val="(1|true)")? ?/>|text-line-through-style="solid"')


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and (
        b"xl/workbook.xml" in data or b"opendocument.spreadsheet" in data or _is_packed_ods(data)
    )


def _is_packed_ods(data: bytes) -> bool:
    """Some programs compress the part that names the type. A text document fails later."""
    return b"content.xml" in data and b"opendocument." not in data


def read_workbook(data: bytes) -> Grid:
    if data.count(_DIRECTORY_ENTRY) > _MOST_PARTS:
        raise too_large()
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            check_workbook(archive)
            crossed_out = _crosses_out(archive)
        return Grid(list(_pages(data)), crossed_out=crossed_out)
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


def _pages(data: bytes) -> Iterator[ListPage]:
    # A native library of 3 MB, which most runs never need.
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        for index, about in enumerate(book.sheets_metadata):
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            sheet = book.get_sheet_by_index(index, load_merged_cells=False)
            if sheet.start:
                # The cells start at the first row, but only at the first column that is used.
                indent = [""] * sheet.start[1]
                cells = (indent + list(map(_text, values)) for values in sheet.iter_rows())
                hidden = about.visible != SheetVisibleEnum.Visible
                yield ListPage(about.name, rows_of(enumerate(cells, 1)), hidden)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "☑" if value else "☐"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)
