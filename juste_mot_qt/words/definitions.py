"""Short definitions, read from a file that is made when the program is built.

The file is a signature, a table of offsets, then as many zlib blocks. A lemma's checksum names
its block, so a look-up reads one block and nothing is loaded beforehand.
"""

import struct
import zlib
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.word_info import WordInfo

ANY_FORM = ""
ANIMAL_SENSE = "*"

_SIGNATURE = b"JMDEF1\n"
_BLOCKS = 128
_OFFSETS = struct.Struct(f"<{_BLOCKS + 1}I")
_ON_REQUEST = "!"


class Definition(NamedTuple):
    """One definition of a lemma.

    ``scope`` is ``ANY_FORM``, ``ANIMAL_SENSE``, or one spelling that has a sense of its own. A text
    ``on_request`` is shown only to a person who asked for that very word.
    """

    lemma: str
    scope: str
    text: str
    on_request: bool = False


class Definitions:
    """The file of definitions, open for look-ups.

    If it is missing or damaged, nothing is defined and the game goes on.
    """

    def __init__(self, path: Path) -> None:
        self.path = path

    @property
    def installed(self) -> bool:
        """False after an installation from source that could not fetch them."""
        return self.path.is_file()

    def define(self, info: WordInfo, kind: WordKind, asked: bool = False) -> str | None:
        """``asked`` means that a person played or looked up this very word."""
        if kind is WordKind.CITY or (info.offensive and not asked):
            return None
        block = self._block(info.lemma)
        scopes = (ANIMAL_SENSE,) if kind is WordKind.ANIMAL else ()
        for scope in (*scopes, info.spelling, ANY_FORM):
            _, found, rest = block.partition(f"\n{info.lemma}\t{scope}\t".encode())
            if found:
                text = rest.partition(b"\n")[0].decode()
                if text.startswith(_ON_REQUEST) and not asked:
                    return None
                return text.removeprefix(_ON_REQUEST) or None
        return None

    def _block(self, lemma: str) -> bytes:
        try:
            with self.path.open("rb") as file:
                if file.read(len(_SIGNATURE)) != _SIGNATURE:
                    return b""
                offsets = _OFFSETS.unpack(file.read(_OFFSETS.size))
                number = _block_number(lemma)
                file.seek(offsets[number], 1)
                return zlib.decompress(file.read(max(0, offsets[number + 1] - offsets[number])))
        except (OSError, struct.error, zlib.error):
            return b""


def pack(entries: Iterable[Definition]) -> bytes:
    """The content of a definitions file."""
    blocks: list[list[str]] = [[] for _ in range(_BLOCKS)]
    for lemma, scope, text, on_request in sorted(entries):
        mark = _ON_REQUEST if on_request else ""
        blocks[_block_number(lemma)].append(f"\n{lemma}\t{scope}\t{mark}{text}")
    packed = [zlib.compress("".join(lines).encode(), 9) for lines in blocks]
    offsets = _OFFSETS.pack(*accumulate(map(len, packed), initial=0))
    return b"".join((_SIGNATURE, offsets, *packed))


def _block_number(lemma: str) -> int:
    return zlib.crc32(lemma.encode()) % _BLOCKS
