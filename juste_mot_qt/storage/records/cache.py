"""Keeps the summary of each saved game, so that thousands need not be replayed at each visit.

The file is a line a game, and only grows at its end: noting a game costs the same however many
there are. A line counts if its checksum is right and the game's file is as it was then.
"""

import json
import zlib
from contextlib import suppress
from pathlib import Path

from juste_mot_qt.rules.game import Phase
from juste_mot_qt.storage.atomic import write_atomically
from juste_mot_qt.storage.documents import MEBIBYTE, Mishap
from juste_mot_qt.storage.evenings import Evenings, GameKey, Stamp
from juste_mot_qt.storage.game_format import SavedGame
from juste_mot_qt.storage.records.summaries import Summary, as_row, from_row, summarise
from juste_mot_qt.storage.steps import Work

# Whatever changes the content of a summary must change this name.
FILE_NAME = "summaries-4.txt"
SIZE_LIMIT = 128 * MEBIBYTE
_STALE_LINES_BORNE = 100

_Note = tuple[Stamp, Summary]


class SummaryCache:
    """The file that keeps a summary of each saved game. Unless ``writable``, it is only read."""

    def __init__(self, cache_folder: Path, evenings: Evenings, writable: bool = True) -> None:
        self.path = cache_folder / FILE_NAME
        self._evenings, self._writable = evenings, writable
        self._unusable: dict[GameKey, Stamp | None] = {}

    def note(self, key: GameKey, saved: SavedGame) -> None:
        """Take note of a game that has just been stored, if it is over."""
        if saved.history.game.phase is Phase.OVER and (stamp := self._evenings.stamp(key)):
            self._append(key, (stamp, summarise(saved)))

    def reading(self) -> Work[dict[GameKey, Summary | None]]:
        """Every game's summary, or None if its file cannot be used, in the order of the keys."""
        stamps = self._evenings.stamps()
        lines = self._lines()
        noted = dict(filter(None, map(_parsed, lines)))
        notes = {key: note for key, note in noted.items() if stamps.get(key) == note[0]}
        if self._writable and len(lines) > len(notes) + _STALE_LINES_BORNE:
            with suppress(OSError):
                write_atomically(self.path, b"".join(map(_line, notes, notes.values())), False)
        summaries = {key: note[1] if (note := notes.get(key)) else None for key in stamps}
        lacking = [key for key, summary in summaries.items() if not summary]
        for done, key in enumerate(lacking):
            yield done, len(lacking)
            summaries[key] = self._summarise(key, stamps[key])
        return summaries

    def _summarise(self, key: GameKey, stamp: Stamp | None) -> Summary | None:
        # Loading reports a file from a newer version; once is enough.
        if stamp and self._unusable.get(key) == stamp:
            return None
        saved, obstacle = self._evenings.look_up(key)
        if saved is None:
            if obstacle and obstacle.mishap is Mishap.NEWER:
                self._unusable[key] = stamp
            return None
        summary = summarise(saved)
        if self._writable and stamp and stamp == self._evenings.stamp(key):
            self._append(key, (stamp, summary))
        return summary

    def _lines(self) -> list[bytes]:
        with suppress(OSError):
            if self.path.stat().st_size <= SIZE_LIMIT:
                return self.path.read_bytes().splitlines()
            if self._writable:
                self.path.unlink()
        return []

    def _append(self, key: GameKey, note: _Note) -> None:
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab") as file:
                file.write(_line(key, note))


def _line(key: GameKey, note: _Note) -> bytes:
    row = [key.evening, key.number, *note[0], as_row(note[1])]
    content = json.dumps(row, separators=(",", ":")).encode()
    # The line break comes first, so that a line cut by a crash does not spoil the next.
    return b"\n%08x %b" % (zlib.crc32(content), content)


def _parsed(line: bytes) -> tuple[GameKey, _Note] | None:
    checksum, _, content = line.partition(b" ")
    if not content or checksum != b"%08x" % zlib.crc32(content):
        return None
    evening, number, size, modified, row = json.loads(content.decode())
    return GameKey(evening, number), (Stamp(size, modified), from_row(row))
