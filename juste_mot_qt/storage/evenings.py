"""Saved evenings: a folder for each, a file for each of its games, and a note of the latest.

A move rewrites one small file and a start reads two, however many games there are.
"""

import os
import re
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from juste_mot_qt.storage import shapes
from juste_mot_qt.storage.documents import Document, Format, Report
from juste_mot_qt.storage.game_format import GAME, SavedGame

_EVENING_NAME = re.compile(r"\d{8}-\d{6}(-\d{1,6})?", re.ASCII)
_GAME_NAME = re.compile(r"game-(\d{3,6})\.json", re.ASCII)


@dataclass(frozen=True, order=True, slots=True)
class GameKey:
    """An evening's name, and a game's number in it from 1."""

    evening: str
    number: int = 1


def _evening_name(value: object) -> str:
    name = shapes.text(value, 40)
    if not _EVENING_NAME.fullmatch(name):
        raise ValueError("not the name of an evening")
    return name


LATEST = Format[str](
    "latest", 1, lambda content: _evening_name(content["evening"]), lambda name: {"evening": name}
)


def _names_in(folder: Path) -> list[str]:
    try:
        with os.scandir(folder) as entries:
            return [entry.name for entry in entries]
    except OSError:
        return []


class Evenings:
    def __init__(self, data_folder: Path, report: Report) -> None:
        self.folder = data_folder / "evenings"
        self._report = report
        self._latest = Document(data_folder / "latest.json", LATEST, report)
        self._latest_name = self._latest.load()
        self._unsaved: dict[GameKey, SavedGame] = {}

    def path(self, key: GameKey) -> Path:
        return self.folder / key.evening / f"game-{key.number:03}.json"

    def names(self) -> list[str]:
        """Every evening, oldest first."""
        stored = filter(_EVENING_NAME.fullmatch, _names_in(self.folder))
        return sorted({*stored, *(key.evening for key in self._unsaved)})

    def keys(self, evening: str) -> list[GameKey]:
        """An evening's games, in the order in which they were played."""
        matches = map(_GAME_NAME.fullmatch, _names_in(self.folder / evening))
        stored = (GameKey(evening, int(match[1])) for match in matches if match)
        return sorted({*stored, *(key for key in self._unsaved if key.evening == evening)})

    def new_evening(self, now: datetime) -> GameKey:
        stamp = f"{now.year:04}{now:%m%d-%H%M%S}"
        names = (f"{stamp}-{number}" if number > 1 else stamp for number in count(1))
        return GameKey(next(name for name in names if not self.keys(name)))

    def next_game(self, key: GameKey) -> GameKey:
        """The key after an evening's last file, so that one that cannot be read is kept."""
        last = max([key, *self.keys(key.evening)])
        return GameKey(key.evening, last.number + 1)

    def load(self, key: GameKey) -> SavedGame | None:
        return self._unsaved.get(key) or Document(self.path(key), GAME, self._report).load()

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
        for each, game in list(self._unsaved.items()):
            if Document(self.path(each), GAME, self._report).save(game):
                del self._unsaved[each]
        if latest and self._latest_name != key.evening and self._latest.save(key.evening):
            self._latest_name = key.evening
        return not self._unsaved
