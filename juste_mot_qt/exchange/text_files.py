"""Text files as Notepad, TextEdit, Excel and LibreOffice save them, and CSV that they open."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from itertools import islice

from juste_mot_qt.exchange.user_files import SIZE_LIMIT, FileError, check_size
from juste_mot_qt.language import tr

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_LINE_ENDS = ("\r\n", *"\r\v\f\x85\u2028\u2029")
_LINE = re.compile(rb"[\r\n]*[^\r\n]+|[\r\n]+")
_NOT_ASCII = re.compile(rb"(?<![^\r\n])[^\r\n\x80-\xff]*+[\x80-\xff][^\r\n]*")
_UTF8_ACCENT = re.compile(rb"[\xc2-\xf4][\x80-\xbf]")
_LINES_SAMPLED = 2000
_BYTES_SAMPLED = 50_000
_END_OF_FILE = "\x1a\x00"
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")
# What the single-byte encodings are told apart by.
_USUAL_LETTERS = frozenset("àâçéèêëîïôùûüœæ")


def decode(data: bytes, limit: int = SIZE_LIMIT) -> str:
    """The text of a file in any usual encoding, with composed accents and plain line ends."""
    _refuse_documents(data)
    check_size(data, limit)
    if wide := wide_encoding(data):
        text = data.decode(wide, errors="replace")
    elif _is_utf8(data):
        text = data.decode()
    else:
        # Two files joined end to end may each have an encoding of their own.
        data = data.replace(codecs.BOM_UTF8, b"")
        foreign = (match[0] for match in _NOT_ASCII.finditer(data) if not _is_utf8(match[0]))
        legacy = _legacy_encoding(b"\n".join(islice(foreign, _LINES_SAMPLED))[:_BYTES_SAMPLED])
        text = _decode_mixed(data, legacy)
    text = text.replace("\ufeff", "").rstrip(_END_OF_FILE)
    if _CONTROL.search(text):
        raise FileError(tr("This is not a text file."))
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return unicodedata.normalize("NFC", text)


def _decode_mixed(data: bytes, legacy: str) -> str:
    if not _UTF8_ACCENT.search(data):
        return data.decode(legacy, errors="replace")
    text = io.StringIO()
    for line in _LINE.finditer(data):
        text.write(line[0].decode("utf-8" if _is_utf8(line[0]) else legacy, errors="replace"))
    return text.getvalue()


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


def wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, if the text is in either; without a mark, Latin letters give it away."""
    if marked := next((name for mark, name in _MARKS if data.startswith(mark)), None):
        return marked
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) * 4 <= len(data):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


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
