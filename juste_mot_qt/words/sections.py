"""A file of compressed sections, each of which can be read without the others."""

import mmap
import struct
import zlib
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

_MAGIC = b"JMOT"
_VERSION = 1
_HEADER = struct.Struct("<4sII")
_OFFSET = struct.Struct("<I")
_SPAN = struct.Struct("<II")


class WordListError(Exception):
    """A word list that is missing or damaged."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"cannot read the word list {path}: {cause}")
        self.path = path


def pack_sections(sections: Sequence[bytes]) -> bytes:
    packed = [zlib.compress(section, 9) for section in sections]
    start = _HEADER.size + _OFFSET.size * (len(packed) + 1)
    offsets = map(_OFFSET.pack, accumulate(map(len, packed), initial=start))
    return b"".join([_HEADER.pack(_MAGIC, _VERSION, len(packed)), *offsets, *packed])


class Sections:
    """A file of compressed sections, open for reading them one at a time."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            with path.open("rb") as file:
                self._content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            magic, version, self._count = _HEADER.unpack_from(self._content)
        except OSError as error:
            raise WordListError(path, error.strerror) from error
        except (ValueError, struct.error) as error:
            raise WordListError(path, "it is cut short") from error
        if (magic, version) != (_MAGIC, _VERSION):
            raise WordListError(path, "it is not in this version's format")

    def __len__(self) -> int:
        return int(self._count)

    def read(self, number: int) -> bytes:
        try:
            start, end = _SPAN.unpack_from(self._content, _HEADER.size + _OFFSET.size * number)
            return zlib.decompress(self._content[start:end])
        except (struct.error, zlib.error) as error:
            raise WordListError(self.path, f"section {number} is damaged") from error
