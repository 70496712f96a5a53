"""Households on a disk that can be made to fail."""

import errno
import os
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import pytest

from juste_mot_qt.storage.backup import backing_up
from juste_mot_qt.storage.evenings import GameKey
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.game_format import SavedGame
from juste_mot_qt.storage.household import Household
from tests.rules.playing import begin, play

NOW = datetime(2025, 3, 31, 20, 0)
SAMPLES = Path(__file__).parents[1] / "data" / "formats"


class PowerCutError(BaseException):
    """Not an Exception, so that no handler gets to tidy up."""


def home(root, owner="Hélène Dupont"):
    """A start of the program."""
    return Household(Folders.under(root / owner))


def key(day, number=1):
    return GameKey(f"202503{day:02}-200000", number)


def store(household, where, history):
    assert household.evenings.save(where, SavedGame(history))
    return history


def dealt(where, *players, **setup):
    started = f"2025-03-{where.evening[6:8]}T20:{where.number:02}:00"
    return begin(*players, started=started, **setup)


def keep_game(household, where, columns, **setup):
    """Play and store a game, given each player's words."""
    return store(household, where, play(dealt(where, *columns, **setup), *columns.values()))


def back_up(household):
    path = household.folders.data.parent / "sauvegarde d’été.justemot"
    backing_up(household, path, NOW).finish()
    return path


def mishaps(household):
    return [trouble.mishap for trouble in household.troubles]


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


def full_disk():
    error = OSError(errno.ENOSPC, "No space left on device")
    return failing_disk(lambda step, _: error if step == "write" else None)


def read_only_disk():
    return failing_disk(lambda *_: PermissionError(errno.EACCES, "Permission denied"))
