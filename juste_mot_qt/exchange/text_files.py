"""Text files as Notepad, TextEdit, Excel and LibreOffice save them, and CSV that they open."""

import csv
import io
import json
import logging
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from juste_mot_qt.exchange.user_files import FileError
from juste_mot_qt.language import tr

# The separator that a spreadsheet in each language expects.
SEPARATORS = {"fr": ";", "en": ","}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")
_LONGEST_QUOTE = 80

# Bytes that it cannot read show in the text, where whoever reads them can say more.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


class Decoded(NamedTuple):
    """A text, and the encoding that it was read in."""

    text: str
    encoding: str


def decode(data: bytes, encoding: str = "") -> Decoded:
    """Bytes as text: in the encoding given, or else in Unicode or, failing that, Windows-1252."""
    # It takes a tenth of a second to import, and most runs read no file.
    from bs4.dammit import UnicodeDammit

    chosen = [encoding] if encoding else []
    read = UnicodeDammit(data, chosen, user_encodings=[json.detect_encoding(data), "windows-1252"])
    return Decoded(read.unicode_markup or "", read.original_encoding or "utf-8")


def read_text(data: bytes, encoding: str = "") -> Decoded:
    """The text of a whole file, with composed accents. Raises FileError for any other file."""
    _refuse_documents(data)
    text, encoding = decode(data, encoding)
    if _CONTROL.search(text):
        raise FileError(tr("This is not a text file."))
    return Decoded(unicodedata.normalize("NFC", text).rstrip("\x1a"), encoding)


def quote(text: str) -> str:
    """A text from a file, short enough for a message."""
    return " ".join(text[:_LONGEST_QUOTE].split()) + "…" * (len(text) > _LONGEST_QUOTE)


def _refuse_documents(data: bytes) -> None:
    zipped = data.startswith(b"PK\x03\x04")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        text = tr(
            "This is an old Excel or Word file (.xls, .doc), or one with a password. Save it as "
            "CSV or as plain text."
        )
    elif data.startswith((b"{\\rtf", b"%PDF-")) or (
        zipped and (b"word/document" in data or b"opendocument.text" in data)
    ):
        text = tr("This is a formatted document. Save it as plain text, then choose that file.")
    elif zipped:
        text = tr("This is a zip archive, not a text file.")
    else:
        return
    raise FileError(text)


def inert(cell: str) -> str:
    """The cell, behind an apostrophe if a spreadsheet would take it for a formula."""
    risky = cell.lstrip().startswith(_FORMULA_SIGNS) or cell.startswith(("\t", "\r", "\n"))
    return "'" + cell if risky else cell


def write_csv(rows: Iterable[Iterable[str | int]], separator: str = ";") -> bytes:
    """CSV that a French Excel opens on a double click. Text is made inert; numbers stay numbers.

    There is no ``sep=`` line, because Excel then ignores the mark and garbles the accents.
    """
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig", errors="replace")
