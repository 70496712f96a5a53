"""Saved evenings: a folder for each, a file for each of its games, and a note of the latest.

A move rewrites one small file and a start reads two, however many games there are.
"""

import os
import re
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.storage import json_checks
from juste_mot_qt.storage.documents import PENDING, Document, Format, Mishap, Report, Trouble
from juste_mot_qt.storage.game_format import GAME, MOST_MOVES, SavedGame
from juste_mot_qt.storage.side_files import MergingDocument

LAST_GAME = 999_999
_EVENING_NAME = re.compile(r"\d{8}-\d{6}(-\d{1,6})?", re.ASCII)
_GAME_NAME = re.compile(r"game-(\d{3,6})\.json(\.spare|\.pending)?", re.ASCII)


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


class Evenings:
    """The saved games on disk, evening by evening."""

    def __init__(self, data_folder: Path, report: Report) -> None:
        self.folder = data_folder / "evenings"
        self.on_saved: Callable[[GameKey, SavedGame], None] | None = None
        self._report = report
        self._unsaved: dict[GameKey, SavedGame] = {}
        # The files of the unsaved games, and those whose save has a last step left.
        self._unsettled: dict[GameKey, Document[SavedGame]] = {}
        self._just_played: dict[GameKey, SavedGame] = {}
        self._unlisted: Trouble | None = None

    @cached_property
    def _latest(self) -> MergingDocument[str]:
        """Opened when first needed, since opening it may mend it."""
        path = self.folder.with_name("latest.json")
        return MergingDocument(path, LATEST, "", lambda _, later: later, self._report_latest)

    @property
    def settled(self) -> bool:
        """Whether ``catch_up`` has nothing left to do."""
        return not self._unsettled and self._latest.settled

    def path(self, key: GameKey) -> Path:
        return self.folder / key.evening / key.file_name

    def is_stored(self, key: GameKey) -> bool:
        """False while the disk refuses a game's last save."""
        return key not in self._unsaved

    def names(self) -> list[str]:
        """Every evening, oldest first."""
        stored = filter(_EVENING_NAME.fullmatch, self._names_in(self.folder))
        return sorted({*stored, *(key.evening for key in self._unsaved)})

    def keys(self, evening: str) -> list[GameKey]:
        """An evening's games, in the order in which they were played. Any copy of one counts."""
        found = {key for key in self._unsaved if key.evening == evening}
        names = self._names_in(f"{self.folder}/{evening}")
        for match in filter(None, map(_GAME_NAME.fullmatch, names)):
            key = GameKey(evening, int(match[1]))
            found.add(key)
            if match[2] == PENDING:
                self._unsettled[key] = self._document(key)
        return sorted(found)

    def lock(self) -> Trouble | None:
        """Why some games cannot even be listed, if that is so."""
        self._unlisted = None
        for name in self.names():
            self.keys(name)
        return self._unlisted

    def stamp(self, key: GameKey) -> Stamp | None:
        """None for a game that is not on the disk as it now stands."""
        try:
            # Building thousands of Path objects would take longer than asking the disk.
            status = os.stat(f"{self.folder}/{key.evening}/{key.file_name}")  # noqa: PTH116
        except OSError:
            return None
        return None if key in self._unsettled else Stamp(status.st_size, status.st_mtime_ns)

    def stamps(self) -> dict[GameKey, Stamp | None]:
        """Every game of every evening, in order."""
        return {key: self.stamp(key) for name in self.names() for key in self.keys(name)}

    def new_evening(self, now: datetime) -> GameKey:
        names = family_names(f"{now.year:04}{now:%m%d-%H%M%S}")
        return GameKey(next(name for name in names if not self.keys(name)))

    def next_game(self, key: GameKey) -> GameKey:
        """The key after an evening's last file, so that one that cannot be read is kept."""
        last = max([key, *self.keys(key.evening)])
        later = (GameKey(key.evening, number) for number in count(last.number + 1))
        # The listing may have been refused.
        return next(each for each in later if not self._document(each).copies)

    def load(self, key: GameKey) -> SavedGame | None:
        return self.look_up(key)[0]

    def look_up(self, key: GameKey) -> tuple[SavedGame | None, Trouble | None]:
        """A game, or else what is in the way if its file may be sound."""
        if key in self._unsaved:
            return self._unsaved[key], None
        document = self._document(key)
        saved = document.load()
        if not document.settled:
            self._unsettled[key] = document
        # An antivirus holds a file just after it was written, when the start screen asks for it.
        if document.obstacle and document.obstacle.may_pass and key in self._just_played:
            return self._just_played[key], None
        return saved, document.obstacle

    def content(self, key: GameKey) -> bytes | None:
        """A game in its stored form, or None. It is replayed only if its copies differ."""
        if key not in self._unsaved and (content := self._document(key).agreed_bytes()):
            return content
        saved = self.load(key)
        return GAME.encode(saved) if saved else None

    def latest(self) -> tuple[GameKey, SavedGame] | None:
        """The game to offer at the start: the last sound one of the evening last played.

        A removed game is passed over, and so is an evening that has no other.
        """
        for evening in self._last_played_first():
            keys, removed = self.keys(evening), False
            for key in reversed(keys):
                if saved := self.load(key):
                    if not saved.removed:
                        return key, saved
                    removed = True
            if keys and not removed:
                break
        return None

    def _last_played_first(self) -> Iterator[str]:
        if self._latest.value:
            yield self._latest.value
        yield from reversed(self.names())

    def save(self, key: GameKey, saved: SavedGame, latest: bool = True) -> bool:
        """Store a game, and any that could not be stored before. False if some are left."""
        content = GAME.encode(saved)
        # The rules have checked every move, and no key press should wait for a replay.
        too_long = len(content) > GAME.limit or len(saved.history.moves) > MOST_MOVES
        if too_long or key.number > LAST_GAME:
            self._report(Trouble(Mishap.OVER_LIMIT, self.path(key)))
            return False
        self.catch_up()
        self._unsaved[key] = saved
        self._just_played = {key: saved}
        self._unsettled[key] = document = self._document(key)
        if document.store(content):
            self._stored(key)
        if latest:
            self.note_latest(key)
        return not self._unsaved

    def note_latest(self, key: GameKey) -> None:
        """Have the next start offer this game's evening."""
        if self._latest.value != key.evening:
            self._latest.keep(key.evening)

    def catch_up(self) -> bool:
        """Store the games that are not yet on the disk. False if some are left."""
        for key, document in list(self._unsettled.items()):
            if document.catch_up():
                self._stored(key)
        self._latest.catch_up()
        return not self._unsaved

    def _stored(self, key: GameKey) -> None:
        if self._unsettled[key].settled:
            del self._unsettled[key]
        if (saved := self._unsaved.pop(key, None)) and self.on_saved:
            self.on_saved(key, saved)

    def _document(self, key: GameKey) -> Document[SavedGame]:
        return self._unsettled.get(key) or Document(self.path(key), GAME, self._report)

    def _report_latest(self, trouble: Trouble) -> None:
        """Nobody entered this note, so its merging is no news."""
        if trouble.mishap is not Mishap.MERGED:
            self._report(trouble)

    def _names_in(self, folder: Path | str) -> list[str]:
        try:
            with os.scandir(folder) as entries:
                return [entry.name for entry in entries]
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self._unlisted = Trouble(Mishap.UNREADABLE, Path(folder), error.errno)
            self._report(self._unlisted)
            return []
