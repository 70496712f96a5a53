"""The lines of standard input, each as soon as it has come."""

import io
import json
import sys
from collections.abc import Iterator
from functools import partial
from typing import cast

from juste_mot_qt.exchange.text_files import decode
from juste_mot_qt.exchange.user_files import KILOBYTE, FileError
from juste_mot_qt.language import tr

LONGEST_LINE = 1024 * KILOBYTE
# It has a sign for each byte, so that a line can be cut first and decoded afterwards.
_RAW = "latin-1"


def input_lines() -> Iterator[str]:
    """Raises ``FileError`` at a line that is too long, without waiting for its end."""
    if not isinstance(lines := sys.stdin, io.TextIOWrapper):
        return
    encoding = json.detect_encoding(cast(io.BufferedReader, lines.buffer).peek(4))
    narrow = encoding == "utf-8"
    lines.reconfigure(encoding=_RAW if narrow else encoding, errors="replace", newline=None)
    for number, line in enumerate(iter(partial(lines.readline, LONGEST_LINE + 1), ""), 1):
        if len(line := line.removesuffix("\n")) > LONGEST_LINE:
            text = tr("Line {line} is too long: the limit is {size} kB.")
            raise FileError(text.format(line=number, size=LONGEST_LINE // KILOBYTE))
        yield decode(line.encode(_RAW)).text if narrow else line
