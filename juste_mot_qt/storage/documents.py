"""Versioned JSON files that survive damage.

Each is saved with a spare copy, which takes the place of a file that is damaged or missing. A
file from a newer version is never touched. Whatever goes wrong is reported, not raised.
"""

import errno
import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import Enum
from itertools import count
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from juste_mot_qt.storage import json_checks
from juste_mot_qt.storage.atomic import sync_folder, write_atomically, write_directly

_T = TypeVar("_T")
MEBIBYTE = 1 << 20
SPARE = ".spare"
PENDING = ".pending"


class Mishap(Enum):
    """What happened to a stored file."""

    RESTORED = "restored"
    MISSING = "missing"
    DAMAGED = "damaged"
    NEWER = "newer"
    UNREADABLE = "unreadable"
    UNSAVED = "unsaved"
    # A change that the format cannot hold, and that was not made.
    OVER_LIMIT = "over-limit"
    MERGED = "merged"
    UNMERGED = "unmerged"
    # The save is on the disk, but another program holds up its last steps.
    HELD = "held"


class Trouble(NamedTuple):
    """A report of a mishap to one file.

    ``path`` is where the file now is; ``errno`` is the system's reason, if it gave one.
    """

    mishap: Mishap
    path: Path
    errno: int | None = None

    @property
    def may_pass(self) -> bool:
        """Whether this is how a file looks while another program holds it."""
        return self.errno in (errno.EACCES, errno.EPERM)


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

    def holds(self, value: _T) -> bool:
        """Whether a value is within the format's limits, so that it would be read back."""
        try:
            self.decode(self.encode(value))
        except ValueError:
            return False
        return True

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


class _Found(NamedTuple, Generic[_T]):
    """What the copies of a file hold: the best one's value, and the damaged ones before it."""

    value: _T | None = None
    source: Path | None = None
    damaged: tuple[Path, ...] = ()
    obstacle: Trouble | None = None


def is_there(path: Path) -> bool:
    """Unlike ``Path.exists``, this does not raise in a folder that the system will not open."""
    return os.path.lexists(path)


def set_aside(path: Path, why: str) -> Path:
    """Rename a file ``NAME.why-N``, and tell where it now is: where it was, if that failed."""
    names = (path.with_name(f"{path.name}.{why}-{number}") for number in count(1))
    try:
        return path.rename(next(name for name in names if not is_there(name)))
    except OSError:
        return path


class Document(Generic[_T]):
    """One stored file in a given format, with its spare copy.

    While another program holds the file, a save goes to ``FILE.pending``, which is then the
    newest copy until it can take the file's name. ``obstacle`` is why the last load gave nothing
    although the file may be sound; such a file must not be saved over.
    """

    def __init__(self, path: Path, file_format: Format[_T], report: Report) -> None:
        self.path = path
        self.obstacle: Trouble | None = None
        self._format = file_format
        self._report = report
        self._spare = path.with_name(path.name + SPARE)
        self._pending = path.with_name(path.name + PENDING)
        self._unwritten: bytes | None = None
        self._unwritten_spare: bytes | None = None

    @property
    def copies(self) -> list[Path]:
        """The copies that are on the disk, the newest first."""
        return list(filter(is_there, (self._pending, self.path, self._spare)))

    @property
    def settled(self) -> bool:
        """Whether ``catch_up`` has nothing left to do."""
        return not (self._unwritten or self._unwritten_spare or is_there(self._pending))

    def peek(self) -> _T | None:
        """What ``load`` would give, with no file changed. A failure is reported."""
        found = self._find()
        if found.obstacle:
            self._report(found.obstacle)
        elif found.damaged and not found.source:
            self._report(Trouble(Mishap.DAMAGED, found.damaged[0]))
        return found.value

    def load(self) -> _T | None:
        """The stored value, or None if there is none that can be used."""
        value, source, damaged, self.obstacle = self._find()
        if self.obstacle:
            self._report(self.obstacle)
            return None
        kept = [set_aside(copy, "damaged") for copy in damaged]
        if kept:
            self._report(Trouble(Mishap.RESTORED if source else Mishap.DAMAGED, kept[0]))
        elif source == self._spare:
            self._report(Trouble(Mishap.MISSING, self.path))
        # A damaged file that could not be set aside is left for whoever can mend it.
        if value is not None and (kept or source == self._spare) and self.path not in kept:
            with suppress(OSError):
                self._write(self._format.encode(value))
        return value

    def agreed_bytes(self) -> bytes | None:
        """The file's bytes if its spare has the same, a cheap sign that all is well."""
        with suppress(OSError):
            content = self._format.bytes_in(self.path)
            if content == self._format.bytes_in(self._spare) and not is_there(self._pending):
                return content
        return None

    def store(self, content: bytes) -> bool:
        """Save an encoded value. False if the disk refused it, which ``catch_up`` tries again."""
        self._unwritten = content
        try:
            self._write(content)
        except OSError as error:
            self._report(Trouble(Mishap.UNSAVED, self.path, error.errno))
            return False
        return True

    def catch_up(self) -> bool:
        """Take up, with no new report, what the disk refused. False if a save is still refused."""
        self._rename_pending()
        with suppress(OSError):
            if self._unwritten:
                self._write(self._unwritten)
            else:
                self._write_spare()
        return not self._unwritten

    def _write(self, content: bytes) -> None:
        held = not self._write_newest(content)
        self._unwritten, self._unwritten_spare = None, content
        try:
            self._write_spare()
        except OSError as error:
            held |= isinstance(error, PermissionError)
        if held:
            self._report(Trouble(Mishap.HELD, self.path))

    def _write_newest(self, content: bytes) -> bool:
        """False if the content is on the disk, but only as the pending copy."""
        if not self._rename_pending():
            write_atomically(self._pending, content)
            return False
        try:
            write_atomically(self.path, content)
        except PermissionError:
            # With no rename, because it may be each new file that is held.
            write_directly(self._pending, content)
            sync_folder(self.path.parent)
            return False
        return True

    def _rename_pending(self) -> bool:
        """False if there is still a pending copy."""
        if is_there(self._pending):
            try:
                self._pending.replace(self.path)
            except OSError:
                return False
        return True

    def _write_spare(self) -> None:
        if self._unwritten_spare:
            try:
                write_atomically(self._spare, self._unwritten_spare, durable=False)
            except PermissionError:
                write_directly(self._spare, self._unwritten_spare, durable=False)
            self._unwritten_spare = None

    def _find(self) -> _Found[_T]:
        pending = is_there(self._pending)
        order = (self._pending, self._spare, self.path) if pending else (self.path, self._spare)
        damaged: tuple[Path, ...] = ()
        for copy in order:
            try:
                return _Found(self._read(copy), copy, damaged)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except NewerVersionError:
                return _Found(obstacle=Trouble(Mishap.NEWER, copy))
            except (ValueError, IsADirectoryError):
                damaged += (copy,)
            except OSError as error:
                return _Found(obstacle=Trouble(Mishap.UNREADABLE, copy, error.errno))
        return _Found(damaged=damaged)

    def _read(self, copy: Path) -> _T:
        """A copy that is held is read from the spare, if that was written from the same save."""
        try:
            return self._format.load(copy)
        except PermissionError:
            own = copy.stat()
            with suppress(OSError, ValueError):
                spare = self._spare.stat()
                if spare.st_size == own.st_size and spare.st_mtime_ns >= own.st_mtime_ns:
                    return self._format.load(self._spare)
            raise
