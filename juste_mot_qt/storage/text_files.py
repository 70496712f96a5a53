"""Text files as Notepad, TextEdit, Excel and LibreOffice save them, and CSV that they open."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from juste_mot_qt.language import tr

KILOBYTE = 1024
SIZE_LIMIT = 2048 * KILOBYTE

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_LINE_END = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_END_OF_FILE = "\x1a\x00"
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")
# What the single-byte encodings are told apart by.
_USUAL_LETTERS = frozenset("àâçéèêëîïôùûüœæ")


class TextFileError(ValueError):
    """A file that cannot be read as text. The message is for the player."""


def read_limited(path: Path, limit: int = SIZE_LIMIT) -> bytes:
    """The bytes of a file, without ever loading more than ``limit`` of them."""
    try:
        if path.exists() and not path.is_file():
            raise TextFileError(tr("“{name}” is not a file.").format(name=path.name))
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError as error:
        raise TextFileError(tr("“{name}” does not exist.").format(name=path.name)) from error
    except PermissionError as error:
        text = tr("“{name}” is protected, or open in another program.")
        raise TextFileError(text.format(name=path.name)) from error
    except OSError as error:
        text = tr("“{name}” cannot be read: {cause}.")
        raise TextFileError(text.format(name=path.name, cause=error.strerror)) from error
    _check_size(data, limit)
    return data


def decode(data: bytes, limit: int = SIZE_LIMIT) -> str:
    """The text of a file in any usual encoding, with composed accents and plain line ends."""
    _refuse_documents(data)
    _check_size(data, limit)
    text = _decode_wide(data)
    if text is None:
        # Two files joined end to end may each have an encoding of their own.
        lines = data.replace(codecs.BOM_UTF8, b"").splitlines(keepends=True)
        legacy = _legacy_encoding(b"".join(line for line in lines if not _is_utf8(line)))
        text = "".join(
            line.decode("utf-8" if _is_utf8(line) else legacy, errors="replace") for line in lines
        )
    text = text.replace("\ufeff", "").rstrip(_END_OF_FILE)
    if _CONTROL.search(text):
        raise TextFileError(tr("This is not a text file."))
    return unicodedata.normalize("NFC", _LINE_END.sub("\n", text))


def _check_size(data: bytes, limit: int) -> None:
    if len(data) > limit:
        text = tr("This file is too large: the limit is {size} kB.")
        raise TextFileError(text.format(size=limit // KILOBYTE))


def _refuse_documents(data: bytes) -> None:
    zipped = data.startswith(b"PK\x03\x04")
    if zipped and b"xl/workbook" in data:
        text = tr("This is an Excel workbook (.xlsx). Save it as CSV, then choose that file.")
    elif zipped and b"opendocument.spreadsheet" in data:
        text = tr("This is a LibreOffice workbook (.ods). Save it as CSV, then choose that file.")
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        text = tr("This is an Excel or Word file (.xls, .doc). Save it as CSV or as plain text.")
    elif data.startswith((b"{\\rtf", b"%PDF-")) or (
        zipped and (b"word/document" in data or b"opendocument.text" in data)
    ):
        text = tr("This is a formatted document. Save it as plain text, then choose that file.")
    elif zipped:
        text = tr("This is a zip archive, not a text file.")
    else:
        return
    raise TextFileError(text)


def _decode_wide(data: bytes) -> str | None:
    """The text if it is in UTF-16 or UTF-32; without a mark, Latin letters give it away."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None:
        even, odd = data[::2].count(0), data[1::2].count(0)
        if abs(even - odd) * 4 <= len(data):
            return None
        encoding = "utf-16-le" if odd > even else "utf-16-be"
    return data.decode(encoding, errors="replace")


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True


def _legacy_encoding(data: bytes) -> str:
    """Windows-1252, unless Excel's Macintosh or MS-DOS encoding reads clearly better."""
    return max(
        ("cp1252", "mac-roman", "cp850"),
        key=lambda encoding: _likelihood(data.decode(encoding, errors="replace")),
    )


def _likelihood(text: str) -> int:
    return sum(
        _weight(
            match[0], text[match.start() - 1 : match.start()], text[match.end() : match.end() + 2]
        )
        for match in re.finditer(r"[^\x00-\x7f]", text)
    )


def _weight(sign: str, before: str, after: str) -> int:
    """How much a sign looks like French between its neighbours."""
    if not sign.isalpha():
        return (sign in "’«»“”–—…\xa0") + (sign == "’" and before.lower() in tuple("ldu"))
    if before.islower() if sign.isupper() else (before + after).isupper():
        return -1
    sign = sign.lower()
    misplaced = (sign == "à" and after[:1].isalpha()) or (sign in "èëïùûü" and not before.isalpha())
    return 0 if misplaced else 2 * (sign in _USUAL_LETTERS) + (sign == "é")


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
