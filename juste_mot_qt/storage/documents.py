"""Versioned JSON files that survive damage.

Each is saved with a spare copy. A damaged file is set aside and the spare takes its place; a
file from a newer version is never touched. Whatever goes wrong is reported, not raised.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import Enum
from itertools import count
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from juste_mot_qt.storage import json_checks
from juste_mot_qt.storage.atomic import write_atomically

_T = TypeVar("_T")
MEBIBYTE = 1 << 20


class Mishap(Enum):
    """What went wrong with a stored file."""

    RESTORED = "restored"
    DAMAGED = "damaged"
    NEWER = "newer"
    UNREADABLE = "unreadable"
    UNSAVED = "unsaved"


class Trouble(NamedTuple):
    """A report of a mishap to one file.

    ``path`` is where the file now is; ``errno`` is the system's reason, if it gave one.
    """

    mishap: Mishap
    path: Path
    errno: int | None = None


Report = Callable[[Trouble], None]


class NewerVersionError(ValueError):
    """A file written by a later release."""


class Format(NamedTuple, Generic[_T]):
    """A versioned JSON file format, and how to read and write it.

    ``read`` raises ValueError or KeyError for a wrong shape; ``limit`` is in bytes.
    """

    name: str
    version: int
    read: Callable[[Mapping[str, object]], _T]
    write: Callable[[_T], Mapping[str, object]]
    limit: int = MEBIBYTE

    def encode(self, value: _T) -> bytes:
        content = {"format": f"juste-mot/{self.name}", "version": self.version}
        text = json.dumps(content | dict(self.write(value)), ensure_ascii=False)
        # Half of a surrogate pair, which a text field can hold, has no form in UTF-8.
        return text.encode(errors="replace") + b"\n"

    def bytes_in(self, path: Path) -> bytes:
        """A file's bytes, cut just past the limit."""
        with path.open("rb") as file:
            return file.read(min(path.stat().st_size, self.limit) + 1)

    def load(self, path: Path) -> _T:
        return self.decode(self.bytes_in(path))

    def decode(self, data: bytes) -> _T:
        """Raises ValueError, and nothing else, for whatever is not such a file."""
        if len(data) > self.limit:
            raise ValueError(f"larger than {self.limit} bytes")
        try:
            content = json_checks.fields(json.loads(data))
            if content["format"] != f"juste-mot/{self.name}":
                raise ValueError(f"not a {self.name} file")
            if json_checks.integer(content["version"], 1, 1 << 31) > self.version:
                raise NewerVersionError(content["version"])
            return self.read(content)
        except (KeyError, RecursionError) as error:
            raise ValueError(f"wrong shape: {error!r}") from error


class Document(Generic[_T]):
    """One stored file in a given format, with its spare copy."""

    def __init__(self, path: Path, file_format: Format[_T], report: Report) -> None:
        self.path = path
        self._format = file_format
        self._report = report
        self._beside = False
        self._unwritten: bytes | None = None

    @property
    def _spare(self) -> Path:
        return self.path.with_name(f"{self.path.name}.spare")

    def load(self) -> _T | None:
        """The stored value, or None if there is none that can be used."""
        try:
            return self._format.load(self.path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except NewerVersionError:
            return self._step_aside(Trouble(Mishap.NEWER, self.path))
        except (ValueError, IsADirectoryError):
            return self._recover()
        except OSError as error:
            return self._step_aside(Trouble(Mishap.UNREADABLE, self.path, error.errno))

    def save(self, value: _T, checked: bool = True) -> bool:
        """``checked`` refuses a value that the next start would take for damage."""
        content = self._format.encode(value)
        try:
            if checked:
                self._format.decode(content)
            self._write(content)
        except (OSError, ValueError) as error:
            self._report(Trouble(Mishap.UNSAVED, self.path, getattr(error, "errno", None)))
            return False
        return True

    def catch_up(self) -> bool:
        """Try again, with no new report, a save that the disk refused. False if it still does."""
        if self._unwritten:
            with suppress(OSError):
                self._write(self._unwritten)
        return not self._unwritten

    def _write(self, content: bytes) -> None:
        self._unwritten = content
        write_atomically(self.path, content)
        self._unwritten = None
        with suppress(OSError):
            write_atomically(self._spare, content, durable=False)

    def _step_aside(self, trouble: Trouble) -> _T | None:
        """Leave a file that may be sound as it is, and work with one beside it."""
        if self._beside:
            return None
        self._report(trouble)
        self._beside = True
        self.path = self.path.with_suffix(f".v{self._format.version}{self.path.suffix}")
        return self.load()

    def _recover(self) -> _T | None:
        try:
            value = self._format.load(self._spare)
        except (OSError, ValueError):
            value = None
        names = (self.path.with_name(f"{self.path.name}.damaged-{number}") for number in count(1))
        try:
            kept = self.path.rename(next(name for name in names if not name.exists()))
        except OSError:
            kept = self.path
        self._report(Trouble(Mishap.DAMAGED if value is None else Mishap.RESTORED, kept))
        if value is not None and kept != self.path:
            # A full disk refuses a new file, but not a new name.
            with suppress(OSError):
                self._spare.replace(self.path)
            self.save(value)
        return value
