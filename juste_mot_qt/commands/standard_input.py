"""The lines of standard input as they come, in the encodings that editors use."""

import codecs
import io
import sys
from collections.abc import Iterator
from functools import partial
from itertools import chain

from juste_mot_qt.exchange.text_files import wide_encoding
from juste_mot_qt.exchange.user_files import KILOBYTE, FileError
from juste_mot_qt.language import tr

LONGEST_LINE = 1024 * KILOBYTE
_CHUNK = 64 * KILOBYTE


def input_lines() -> Iterator[str]:
    """Raises ``FileError`` at a line that is too long, without waiting for its end."""
    pending, count, after_return = b"", 0, False
    for chunk in _chunks():
        lines = (pending + (chunk.removeprefix(b"\n") if after_return else chunk)).splitlines(True)
        after_return = chunk.endswith(b"\r")
        pending = lines.pop() if lines and not lines[-1].endswith((b"\n", b"\r")) else b""
        for line in lines:
            count += 1
            yield _decoded(line.rstrip(b"\r\n"), count)
        if len(pending) > LONGEST_LINE:
            text = tr("Line {line} is too long: the limit is {size} kB.")
            raise FileError(text.format(line=count + 1, size=LONGEST_LINE // KILOBYTE))
    if pending.removeprefix(codecs.BOM_UTF8):
        yield _decoded(pending, count + 1)


def _chunks() -> Iterator[bytes]:
    """The input a line at a time, or less. UTF-16 and UTF-32 are turned into UTF-8."""
    stream = sys.stdin.buffer if sys.stdin else io.BytesIO()
    chunks = iter(partial(stream.readline, _CHUNK), b"")
    first = next(chunks, b"")
    if wide := wide_encoding(first):
        texts = codecs.iterdecode(chain([first], chunks), wide, "replace")
        return (text.encode() for text in texts)
    return chain([first], chunks)


def _decoded(line: bytes, number: int) -> str:
    if number == 1:
        line = line.removeprefix(codecs.BOM_UTF8)
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
