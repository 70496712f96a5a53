"""The household's SQLite file, and the copy in memory that stands in for it when it fails.

Whatever is wrong with the file, the remedy is the same: work on a copy in memory, keep a list of
the changes, and give the file what it lacks as soon as it will take it. A first start and a damaged
file are the case in which it lacks everything.
"""

import os
import sqlite3
import threading
import weakref
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from functools import partial
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from juste_mot_qt.storage import sqlite_files
from juste_mot_qt.storage.atomic import write_atomically
from juste_mot_qt.storage.notices import Mishap, Notice
from juste_mot_qt.storage.snapshots import Snapshots

_T = TypeVar("_T")
# It may be run again, on another copy of the database, so it changes nothing else.
Change = Callable[[Connection], object]

FILE_NAME = "household.sqlite"
# How many seconds a lock is waited for: in a game, and by a command.
_PATIENCE, _COMMAND_PATIENCE = 0.25, 5.0


class Database:
    """One family's database. Unless it is ``writable``, no file is ever changed.

    ``fill`` gives a blank database its first contents. ``fault`` is why the file is not in use, or
    None while it is. ``partial`` says that the file could not even be read, so that the copy may
    lack some of what it holds. ``generation`` rises when what was read before may be out of date.
    """

    def __init__(self, folder: Path, fill: Change, writable: bool = True) -> None:
        self.path = folder / FILE_NAME
        self.snapshots = Snapshots(folder / "snapshots")
        self.notices: list[Notice] = []
        self.on_news: Callable[[], object] = lambda: None
        self.fault: Exception | None = None
        self.partial = False
        self.generation = 0
        self._fill, self._writable = fill, writable
        self._copy: Connection | None = None
        self._damaged = False
        # The changes that the file lacks, and those that the newest snapshot may lack.
        self._unsaved: list[Change] = []
        self._recent: list[Change] = []
        self._taking_snapshot = threading.Lock()

    @property
    def saved(self) -> bool:
        """Whether every change is on the disk."""
        return not self._unsaved

    def read(self, query: Callable[[Connection], _T]) -> _T:
        if self._copy is not None:
            return query(self._copy)
        try:
            with closing(self._connect()) as connection:
                return query(connection)
        # Damaged text may show only when it is decoded.
        except (sqlite3.Error, ValueError) as error:
            result = query(self._leave_file(error))
        self.catch_up()
        return result

    def write(self, change: Callable[[Connection], _T]) -> _T:
        """Make a change in one transaction. It is in force even if the disk refuses it."""
        try:
            return self.write_or_fail(change)
        except (sqlite3.Error, OSError) as error:
            [result] = _transact(self._copy or self._leave_file(error), [change])
        self._unsaved.append(change)
        self._recent.append(change)
        self.catch_up()
        return result

    def write_or_fail(self, change: Callable[[Connection], _T]) -> _T:
        """Make a change on the disk or not at all. Raises SQLite's error, or the system's."""
        if not self.catch_up():
            assert self.fault is not None
            raise self.fault
        with closing(self._connect()) as connection:
            [result] = _transact(connection, [change])
        self._recent.append(change)
        return result

    def catch_up(self) -> bool:
        """Go back to the file, with all that it lacks. False if that cannot be done yet."""
        if self._copy is None or not self._writable:
            return self._copy is None
        try:
            if self._damaged:
                self._set_aside()
            if os.path.lexists(self.path):
                with closing(sqlite_files.connect(self.path, True, 0)) as connection:
                    _transact(connection, self._unsaved)
            else:
                # A journal that its file has left behind would spoil the new one.
                sqlite_files.journal_of(self.path).unlink(missing_ok=True)
                write_atomically(self.path, self._copy.serialize())
        except (sqlite3.Error, OSError) as error:
            if sqlite_files.is_damage(error):
                self._leave_file(error)
            self.fault = error
            return False
        self._copy.close()
        self.generation += self.partial
        self._copy, self.fault, self.partial, self._unsaved = None, None, False, []
        self.on_news()
        return True

    def snapshot(self) -> Callable[[], None]:
        """Take a snapshot, unless the file is out of reach. Any thread may do this.

        It returns what is left to do, which is for the thread that uses the database.
        """
        held = list(self._recent)
        if self._copy is not None:
            return lambda: None
        try:
            with self._taking_snapshot:
                self.snapshots.take(self.path)
        except (sqlite3.Error, OSError) as error:
            return partial(self._snapshot_failed, error)
        return partial(self._forget, held)

    def tell(self, notice: Notice) -> None:
        self.notices.append(notice)
        self.on_news()

    def _forget(self, held: list[Change]) -> None:
        gone = set(held)
        self._recent = [change for change in self._recent if change not in gone]

    def _snapshot_failed(self, error: Exception) -> None:
        """With no room for a snapshot, the earlier ones still stand."""
        if sqlite_files.is_damage(error) and self._copy is None:
            self._leave_file(error)
            self.catch_up()

    def _connect(self) -> Connection:
        patience = _PATIENCE if self._writable else _COMMAND_PATIENCE
        return sqlite_files.connect(self.path, self._writable, patience)

    def _leave_file(self, fault: Exception) -> Connection:
        """Go on with a copy of the file or, if that cannot be read, of the best that there is."""
        try:
            copy = sqlite_files.sound_copy(self.path, 0)
        except (sqlite3.Error, OSError) as error:
            copy = self._best_other_copy(error)
        self._copy, self.fault = copy, fault
        weakref.finalize(self, copy.close)
        self.on_news()
        return copy

    def _best_other_copy(self, error: Exception) -> Connection:
        self._damaged, missing = sqlite_files.is_damage(error), not os.path.lexists(self.path)
        self.partial = not (self._damaged or missing)
        self.generation += not self.partial
        copy, taken = self.snapshots.newest_sound() or (sqlite_files.blank(), None)
        with sqlite_files.closed_on_failure(copy):
            _transact(copy, self._recent if taken else [self._fill, *self._recent])
        if self._damaged:
            self.tell(Notice(Mishap.DAMAGED, self._aside if self._writable else self.path, taken))
        elif missing and self.snapshots.newest_first():
            self.tell(Notice(Mishap.MISSING, self.path, taken))
        return copy

    @property
    def _aside(self) -> Path:
        names = (self.path.with_name(f"damaged-{number}.sqlite") for number in count(1))
        return next(name for name in names if not os.path.lexists(name))

    def _set_aside(self) -> None:
        aside = self._aside
        self.path.rename(aside)
        self._damaged = False
        with suppress(OSError):
            sqlite_files.journal_of(self.path).rename(sqlite_files.journal_of(aside))


def _transact(connection: Connection, changes: Iterable[Callable[[Connection], _T]]) -> list[_T]:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        return [change(connection) for change in changes]
