"""Households on a disk that can be made to fail."""

import errno
import os
import sqlite3
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from zipfile import ZipFile

import pytest

from juste_mot_qt.exchange.backup import backing_up
from juste_mot_qt.exchange.backup_reading import reading_backup
from juste_mot_qt.exchange.restore import Restore
from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.storage import database, sqlite_files
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.stored_game import GameKey, StoredGame
from tests.rules.playing import begin, play

NOW = datetime(2025, 3, 31, 20, 0)
SAMPLES = Path(__file__).parents[1] / "data" / "formats"


class PowerCutError(BaseException):
    """Not an Exception, so that no handler gets to tidy up."""


def home(root, owner="Hélène Dupont"):
    """A start of the program."""
    return Household(Folders.under(root / owner))


def released_home(root, release):
    """The folders that a release, "1.0" or "1.1", has left. Nothing has opened them since."""
    with ZipFile(SAMPLES / f"household-{release}.zip") as archive:
        archive.extractall(root)
    return Folders.under(root)


def key(day, number=1):
    return GameKey(f"202503{day:02}-200000", number)


def store(household, where, history):
    """Save a new game at this place, or a later state of the one that is there."""
    game = household.games.load(where) or StoredGame(where, history)
    game.history = history
    household.games.save(game, in_play=True)
    assert household.database.saved and game.key == where
    return history


def dealt(where, *players, **setup):
    started = f"2025-03-{where.evening[6:8]}T20:{where.number:02}:00"
    return begin(*players, started=started, **setup)


def keep_game(household, where, columns, **setup):
    """Play and store a game, given each player's words."""
    return store(household, where, play(dealt(where, *columns, **setup), *columns.values()))


def id_of(household, name):
    return next(each.id for each in household.players.roster.current if each.name == name)


def totals(household):
    """What the record book shows of each game, in the order of play."""
    games = RecordBook(household).games()
    return [{result.name: result.total for result in game.results} for game in games]


def back_up(household):
    path = household.folders.data.parent / "sauvegarde d’été.justemot"
    backing_up(household, path, NOW).finish()
    return path


def restore(household, path, same=()):
    """``same`` are the names in the backup of those who are said to play here too."""
    restoring = Restore(household, reading_backup(path).finish())
    asked = restoring.newcomers.questions
    return restoring.apply([each.theirs.id for each in asked if each.theirs.name in same])


def mishaps(household):
    return [notice.mishap for notice in household.database.notices]


def files_under(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextmanager
def failing_disk(fails):
    """``fails(step, place)`` gives the error for a step of writing, or None. Yields the steps.

    Permissions would not do: they do not bind the superuser, nor a folder on Windows.
    """
    steps = []
    real_open = Path.open

    def check(step):
        steps.append(step)
        if error := fails(step, len(steps) - 1):
            raise error

    def checked(step, real):
        def call(*arguments, **options):
            check(step)
            return real(*arguments, **options)

        return call

    class File:
        def __init__(self, real):
            self.real, self.fileno, self.flush = real, real.fileno, checked("flush", real.flush)

        def write(self, content):
            self.real.write(content[: len(content) // 2])
            check("write")
            self.real.write(content[len(content) // 2 :])

        def __enter__(self):
            return self

        def __exit__(self, *_):
            self.real.close()
            check("close")

    def opening(path, mode="r", *arguments, **options):
        if mode.startswith("r"):
            return real_open(path, mode, *arguments, **options)
        check("open")
        return File(real_open(path, mode))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", opening)
        patch.setattr(os, "fsync", checked("sync", lambda _: None))
        for name in ("mkdir", "replace", "rename", "unlink"):
            patch.setattr(Path, name, checked(name, getattr(Path, name)))
        yield steps


@contextmanager
def _refusing(error, code):
    """A disk that refuses plain files with this error, and each commit with SQLite's code."""

    def refuse(*_):
        refusal = sqlite3.OperationalError(error.strerror)
        refusal.sqlite_errorcode = code
        raise refusal

    class Refusing(sqlite3.Connection):
        def __exit__(self, *raised):
            self.rollback()
            return refuse() if raised[0] is None else False

    real = sqlite3.connect

    def connect(address, *arguments, **options):
        factory = sqlite3.Connection if address == ":memory:" else Refusing
        return real(address, *arguments, **options, factory=factory)

    def fails(step, _place):
        return error if step == "write" or code == sqlite3.SQLITE_READONLY else None

    with failing_disk(fails), pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect)
        yield


def full_disk():
    return _refusing(OSError(errno.ENOSPC, "No space left on device"), sqlite3.SQLITE_FULL)


def read_only_disk():
    return _refusing(OSError(errno.EROFS, "Read-only file system"), sqlite3.SQLITE_READONLY)


@contextmanager
def locked(folders):
    """Another program holds the database, so that it can be neither read nor written."""
    with (
        closing(sqlite_files.connect(folders.data / database.FILE_NAME, True, 0)) as other,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setattr(database, "_PATIENCE", 0)
        patch.setattr(database, "_COMMAND_PATIENCE", 0)
        other.execute("BEGIN EXCLUSIVE")
        yield


def damage(folders):
    """Cut the database short, as a failing disk or an interrupted copy does."""
    path = folders.data / database.FILE_NAME
    os.truncate(path, path.stat().st_size // 2)
