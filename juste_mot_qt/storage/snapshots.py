"""Whole copies of the database, of which the last few are kept."""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from juste_mot_qt.storage.atomic import write_atomically
from juste_mot_qt.storage.sqlite_files import sound_copy

KEPT = 5
_PATIENCE = 1.0


class Snapshots:
    """The folder of snapshots. Their numbers give their order, whatever the clock has done."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def newest_first(self) -> list[Path]:
        with suppress(OSError):
            return sorted(self.folder.glob("[0-9]" * 8 + ".sqlite"), reverse=True)
        return []

    def take(self, database: Path) -> None:
        """Only a sound database is copied. Raises SQLite's error, or the system's."""
        earlier = self.newest_first()
        number = int(earlier[0].stem) + 1 if earlier else 1
        with closing(sound_copy(database, _PATIENCE)) as copy:
            write_atomically(self.folder / f"{number:08}.sqlite", copy.serialize())
        for path in earlier[KEPT - 1 :]:
            with suppress(OSError):
                path.unlink()

    def newest_sound(self) -> tuple[sqlite3.Connection, datetime] | None:
        """Its content in memory, and when it was taken."""
        for path in self.newest_first():
            with suppress(sqlite3.Error, OSError):
                taken = datetime.fromtimestamp(path.stat().st_mtime)
                return sound_copy(path, _PATIENCE), taken
        return None
