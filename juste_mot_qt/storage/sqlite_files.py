"""Opens, copies and checks one of the game's SQLite files: the database, or a snapshot of it."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

VERSION = 1
_APPLICATION_ID = 0x4A4D6F74
_SCHEMA = Path(__file__).with_name("schema.sql")
_CAUSES = {
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_READONLY: errno.EROFS,
    sqlite3.SQLITE_BUSY: errno.EACCES,
    sqlite3.SQLITE_PERM: errno.EACCES,
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
}


class NewerDatabaseError(Exception):
    """A database that a later release has written. Nothing may run beside it."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.path = path


class _UnsoundError(sqlite3.DatabaseError):
    """A file that SQLite can open, but that is not a sound database of the game."""

    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


def journal_of(path: Path) -> Path:
    """Where SQLite keeps what it needs to take back a transaction that was cut short."""
    return path.with_name(f"{path.name}-journal")


def is_damage(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def errno_of(error: Exception) -> int | None:
    """The system's nearest reason for a refusal."""
    return error.errno if isinstance(error, OSError) else _CAUSES.get(_code(error))


def _code(error: Exception) -> int:
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF


@contextmanager
def closed_on_failure(connection: sqlite3.Connection) -> Iterator[None]:
    """For a connection that is being made ready, and that is handed on open if all goes well."""
    try:
        yield
    except BaseException:
        connection.close()
        raise


def in_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)


def blank() -> sqlite3.Connection:
    """A database in memory, with the tables and nothing in them."""
    connection = in_memory()
    connection.executescript(_SCHEMA.read_text(encoding="utf-8"))
    return connection


def connect(path: Path, writable: bool, patience: float) -> sqlite3.Connection:
    """Open a file that is there, waiting so many seconds for another program's lock."""
    # The whole path is quoted, so that a Windows share is not taken for a host.
    address = f"file:{quote(os.fsencode(path), safe='')}?mode={'rw' if writable else 'ro'}"
    connection = sqlite3.connect(address, timeout=patience, isolation_level=None, uri=True)
    with closed_on_failure(connection):
        if connection.execute("PRAGMA user_version").fetchone()[0] > VERSION:
            raise NewerDatabaseError(path)
        if connection.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            raise _UnsoundError(path)
        # A commit is the removal of the journal, and only EXTRA waits for that to reach the disk.
        connection.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")
    return connection


def sound_copy(path: Path, patience: float) -> sqlite3.Connection:
    """A file's content in memory, checked whole. The file is left exactly as it is."""
    try:
        source = connect(path, False, patience)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
            raise
        # Its last writer was killed, and taking its transaction back changes the file.
        with TemporaryDirectory() as folder:
            shutil.copy(journal_of(path), folder)
            return _checked(connect(Path(shutil.copy(path, folder)), True, patience))
    return _checked(source)


def _checked(source: sqlite3.Connection) -> sqlite3.Connection:
    copy = in_memory()
    with closed_on_failure(copy):
        with closing(source):
            # The lock is taken first, because a backup would wait for it without end.
            source.execute("BEGIN")
            source.execute("SELECT count(*) FROM sqlite_master").fetchall()
            source.backup(copy)
        # As bytes, since its complaint may quote damaged text.
        copy.text_factory = bytes
        if copy.execute("PRAGMA integrity_check(1)").fetchall() != [(b"ok",)]:
            raise _UnsoundError
        copy.text_factory = str
    return copy
