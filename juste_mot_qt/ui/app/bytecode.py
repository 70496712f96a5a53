"""Does for PySide's own Python modules what ``__pycache__`` does for any other.

PySide carries them as source inside a library, and compiles them afresh at every start. Should
it ever stop calling ``compile`` for that, nothing is kept and nothing breaks.
"""

import __future__

import builtins
import marshal
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import CodeType
from typing import Any

from juste_mot_qt.storage.atomic import write_atomically

FILE_NAME = "pyside.bytecode"
SIZE_LIMIT = 4 << 20
_SEAL_SIZE = 4
# A module's source, its name, and the future statements in force.
_Compiled = dict[tuple[bytes, str, int], CodeType]


@contextmanager
def keeping_bytecode(folder: Path) -> Iterator[None]:
    path, plain_compile = folder / FILE_NAME, builtins.compile
    kept = _load(path)
    used: _Compiled = {}

    def compile_once(*arguments: Any, **options: Any) -> Any:
        match arguments:
            case (bytes(source), str(name), "exec") if not options:
                # As ``compile`` would, it takes on the future statements of its caller.
                flags = sys._getframe(1).f_code.co_flags & __future__.annotations.compiler_flag
                key = source, name, flags
                used[key] = kept.get(key) or plain_compile(source, name, "exec", flags)
                return used[key]
        return plain_compile(*arguments, **options)

    builtins.compile = compile_once
    try:
        yield
    finally:
        builtins.compile = plain_compile
    if used.keys() - kept.keys():
        content = marshal.dumps(used)
        with suppress(OSError):
            write_atomically(path, _seal(content) + content, durable=False)


def _load(path: Path) -> _Compiled:
    try:
        with path.open("rb") as file:
            seal, content = file.read(_SEAL_SIZE), file.read(SIZE_LIMIT)
    except OSError:
        return {}
    return marshal.loads(content) if seal == _seal(content) else {}


def _seal(content: bytes) -> bytes:
    """It shows up damage, and the work of another Python."""
    python = f"{sys.version} {sys.flags.optimize}".encode()
    return zlib.crc32(content, zlib.crc32(python)).to_bytes(_SEAL_SIZE)
