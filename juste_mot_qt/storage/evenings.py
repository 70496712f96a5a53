"""Saved evenings: a folder for each, a file for each of its games, and a note of the latest.

A move rewrites one small file and a start reads two, however many games there are.
"""

import os
import re
from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.storage import json_checks
from juste_mot_qt.storage.documents import Document, Format, Report
from juste_mot_qt.storage.game_format import GAME, SavedGame

LAST_GAME = 999_999
_EVENING_NAME = re.compile(r"\d{8}-\d{6}(-\d{1,6})?", re.ASCII)
_GAME_NAME = re.compile(r"game-(\d{3,6})\.json", re.ASCII)


class GameKey(NamedTuple):
    """What identifies a saved game: its evening's name, and its number there, from 1."""

    evening: str
    number: int = 1

    @property
    def file_name(self) -> str:
        return f"game-{self.number:03}.json"

    @property
    def family(self) -> str:
        """What the names of the evenings that began in the same second have in common."""
        return "-".join(self.evening.split("-")[:2])


class Stamp(NamedTuple):
    """What shows that a file has changed: its size, and its time in nanoseconds."""

    size: int
    modified: int


def evening_name(value: object) -> str:
    name = json_checks.text(value, 40)
    if not _EVENING_NAME.fullmatch(name):
        raise ValueError("not the name of an evening")
    return name


LATEST = Format[str](
    "latest", 1, lambda content: evening_name(content["evening"]), lambda name: {"evening": name}
)


def family_names(family: str) -> Iterator[str]:
    return (f"{family}-{number}" if number > 1 else family for number in count(1))


def _names_in(folder: Path | str) -> list[str]:
    try:
        with os.scandir(folder) as entries:
            return [entry.name for entry in entries]
    except OSError:
        return []


class Evenings:
    """The saved games on disk, evening by evening."""

    def __init__(self, data_folder: Path, report: Report) -> None:
        self.folder = data_folder / "evenings"
        self.on_saved: Callable[[GameKey, SavedGame], None] | None = None
        self._report = report
        self._latest = Document(data_folder / "latest.json", LATEST, report)
        self._latest_name = self._latest.load()
        self._unsaved: dict[GameKey, SavedGame] = {}

    def path(self, key: GameKey) -> Path:
        return self.folder / key.evening / key.file_name

    def names(self) -> list[str]:
        """Every evening, oldest first."""
        stored = filter(_EVENING_NAME.fullmatch, _names_in(self.folder))
        return sorted({*stored, *(key.evening for key in self._unsaved)})

    def keys(self, evening: str) -> list[GameKey]:
        """An evening's games, in the order in which they were played."""
        matches = map(_GAME_NAME.fullmatch, _names_in(f"{self.folder}/{evening}"))
        stored = (GameKey(evening, int(match[1])) for match in matches if match)
        return sorted({*stored, *(key for key in self._unsaved if key.evening == evening)})

    def stamp(self, key: GameKey) -> Stamp | None:
        """None for a game that is not on the disk as it now stands."""
        try:
            # Building thousands of Path objects would take longer than asking the disk.
            status = os.stat(f"{self.folder}/{key.evening}/{key.file_name}")  # noqa: PTH116
        except OSError:
            return None
        return None if key in self._unsaved else Stamp(status.st_size, status.st_mtime_ns)

    def stamps(self) -> dict[GameKey, Stamp | None]:
        """Every game of every evening, in order."""
        return {key: self.stamp(key) for name in self.names() for key in self.keys(name)}

    def new_evening(self, now: datetime) -> GameKey:
        names = family_names(f"{now.year:04}{now:%m%d-%H%M%S}")
        return GameKey(next(name for name in names if not self.keys(name)))

    def next_game(self, key: GameKey) -> GameKey:
        """The key after an evening's last file, so that one that cannot be read is kept."""
        last = max([key, *self.keys(key.evening)])
        return GameKey(key.evening, last.number + 1)

    def load(self, key: GameKey) -> SavedGame | None:
        return self._unsaved.get(key) or Document(self.path(key), GAME, self._report).load()

    def content(self, key: GameKey) -> bytes:
        """A game as it is stored, unchecked. Raises OSError."""
        if key in self._unsaved:
            return GAME.encode(self._unsaved[key])
        return GAME.bytes_in(self.path(key))

    def latest(self) -> tuple[GameKey, SavedGame] | None:
        """The game to offer at the start: the last sound one of the evening last played."""
        keys = self.keys(self._latest_name) if self._latest_name else []
        if not keys:
            keys = next(filter(None, map(self.keys, reversed(self.names()))), [])
        for key in reversed(keys):
            if saved := self.load(key):
                return key, saved
        return None

    def save(self, key: GameKey, saved: SavedGame, latest: bool = True) -> bool:
        """Store a game, and any that could not be stored before. False if some are left."""
        self._unsaved[key] = saved
        stored = self.catch_up()
        if latest:
            self.note_latest(key)
        return stored

    def note_latest(self, key: GameKey) -> None:
        """Have the next start offer this game's evening."""
        if self._latest_name != key.evening and self._latest.save(key.evening):
            self._latest_name = key.evening

    def catch_up(self) -> bool:
        """Store the games that are not yet on the disk. False if some are left."""
        for each, game in list(self._unsaved.items()):
            # The rules have checked every move, and no key press should wait for a replay.
            if Document(self.path(each), GAME, self._report).save(game, checked=False):
                del self._unsaved[each]
                if self.on_saved:
                    self.on_saved(each, game)
        return not self._unsaved
