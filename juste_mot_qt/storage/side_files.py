"""Keeps what is entered while a file is locked or from a newer version, and merges it later."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from juste_mot_qt.storage.documents import (
    Document,
    Format,
    Mishap,
    Report,
    Trouble,
    is_there,
    set_aside,
)

_T = TypeVar("_T")


class MergingDocument(Generic[_T]):
    """A stored value that goes to a side file, ``NAME.vN.json``, while its own is out of reach.

    A side file starts from ``empty``, so it holds only what was entered meanwhile. ``merge``
    takes an earlier value and a later one.
    """

    def __init__(
        self,
        path: Path,
        file_format: Format[_T],
        empty: _T,
        merge: Callable[[_T, _T], _T],
        report: Report,
    ) -> None:
        self.value = empty
        self._format, self._empty, self._merge, self._report = file_format, empty, merge, report
        self._own = self._in_use = Document(path, file_format, self._note)
        self._merged: list[Document[_T]] = []
        self._lost = False
        # Why part of the value is not in force, if the system would not open a file.
        self.lock: Trouble | None = None
        self._load()

    @property
    def settled(self) -> bool:
        return self._in_use.settled and not self._merged

    @property
    def was_lost(self) -> bool:
        """Whether the file has ever been damaged with no good copy."""
        return self._lost or is_there(self._loss_mark)

    def keep(self, value: _T) -> bool:
        """True once it is on the disk. A value that could not be read back is not taken."""
        content = self._format.encode(value)
        try:
            self._format.decode(content)
        except ValueError:
            self._report(Trouble(Mishap.OVER_LIMIT, self._own.path))
            return False
        self.value = value
        stored = self._in_use.store(content)
        if stored:
            self._retire_merged()
        return stored

    def catch_up(self) -> bool:
        """Try again a save that the disk refused. False if it still does."""
        stored = self._in_use.catch_up()
        if stored:
            self._retire_merged()
        return stored

    def reopen(self) -> None:
        """Go back to a file that was locked, if it no longer is. This changes ``value``."""
        if self.lock and can_open(self.lock.path) and self.catch_up():
            self._load()

    @property
    def _loss_mark(self) -> Path:
        return self._own.path.with_name(f"{self._own.path.name}.lost")

    def _note(self, trouble: Trouble) -> None:
        if trouble.mishap is Mishap.DAMAGED:
            self._lost = True
            with suppress(OSError):
                self._loss_mark.touch()
        self._report(trouble)

    def _load(self) -> None:
        sides = {path: self._document(path) for path in self._side_paths()}
        # Before loading, which may write a file again.
        written = {each: _written(each) for each in (self._own, *sides.values())}
        values = {each: each.load() for each in written}
        obstacles = filter(None, (each.obstacle for each in values))
        self.lock = next((each for each in obstacles if each.mishap is Mishap.UNREADABLE), None)
        if self._own.obstacle:
            choices = (sides.get(path) or self._document(path) for path in self._side_names())
            self._in_use = next(each for each in choices if not each.obstacle)
        else:
            self._in_use = self._own
        own = values.pop(self._in_use, None)
        self.value = before = self._empty if own is None else own
        self._merged = []
        for side in sorted(values, key=written.__getitem__):
            if (value := values[side]) is None:
                continue
            later = written[side] >= written.get(self._in_use, 0)
            merged = self._merge(self.value, value) if later else self._merge(value, self.value)
            if self._format.holds(merged):
                self.value = merged
                self._merged.append(side)
            else:
                self._report(Trouble(Mishap.UNMERGED, next(iter(side.copies), side.path)))
        if self.value != before:
            self._report(Trouble(Mishap.MERGED, self._in_use.path))
        if self._merged:
            self.keep(self.value)

    def _document(self, path: Path) -> Document[_T]:
        return Document(path, self._format, self._note)

    def _side_names(self) -> Iterator[Path]:
        """The first is the usual one; the others serve if that is out of reach too."""
        for number in count(1):
            version = f"{self._format.version}-{number}" if number > 1 else self._format.version
            yield self._own.path.with_suffix(f".v{version}.json")

    def _side_paths(self) -> list[Path]:
        """The side files of this version and of earlier ones."""
        path = self._own.path
        side = re.compile(rf"({path.stem}\.v([0-9]+)(-[0-9]+)?\.json)(\.spare|\.pending)?")
        try:
            names = [each.name for each in path.parent.iterdir()]
        except OSError:
            # The one that would be written to must be read first, listed or not.
            return [next(self._side_names())] if is_there(path) else []
        matches = filter(None, map(side.fullmatch, names))
        found = {match[1] for match in matches if int(match[2]) <= self._format.version}
        return [path.with_name(name) for name in sorted(found)]

    def _retire_merged(self) -> None:
        """A side file must not be merged twice: that would bring back what was since removed."""
        for side in self._merged:
            copies = side.copies
            for copy in copies[1:]:
                with suppress(OSError):
                    copy.unlink()
            for copy in copies[:1]:
                set_aside(copy, "merged")
        self._merged = [side for side in self._merged if side.copies]


def can_open(path: Path) -> bool:
    """False while the system refuses to open a file or to list a folder."""
    try:
        with os.scandir(path) if path.is_dir() else path.open("rb"):
            return True
    except OSError as error:
        return isinstance(error, FileNotFoundError)


def _written(document: Document[_T]) -> int:
    for copy in document.copies:
        with suppress(OSError):
            return copy.stat().st_mtime_ns
    return 0
