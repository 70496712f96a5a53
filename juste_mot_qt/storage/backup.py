"""All of a family's data as one file: a zip archive of the stored formats, behind an index."""

import io
import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from juste_mot_qt.language import ORIGINAL_WORD_LANGUAGE, WORD_LANGUAGES, tr
from juste_mot_qt.storage import json_checks
from juste_mot_qt.storage.atomic import write_atomically
from juste_mot_qt.storage.documents import MEBIBYTE, Format, NewerVersionError
from juste_mot_qt.storage.evenings import LAST_GAME, GameKey, evening_name
from juste_mot_qt.storage.game_format import GAME
from juste_mot_qt.storage.household import HOUSE, OWN_DICE, Household, house_name
from juste_mot_qt.storage.records.roster import ROSTER
from juste_mot_qt.storage.settings import SETTINGS
from juste_mot_qt.storage.steps import Steps, Work
from juste_mot_qt.storage.user_files import FileError, cause_text, read_limited
from juste_mot_qt.words.house import HouseDictionary

_T = TypeVar("_T")

SUFFIX = ".justemot"
SIZE_LIMIT = 128 * MEBIBYTE
UNPACKED_LIMIT = 1024 * MEBIBYTE
MOST_GAMES = 50_000
# Some to spare, for what another program may add if the archive is packed again.
_MEMBERS_PER_GAME = 3
_MEMBER_SIGNATURE = b"PK\x01\x02"
INDEX_NAME = "juste-mot-backup.json"
_OTHER_HOUSE = re.compile(r"house-([a-z]{2,3})\.json")
# A zip archive opens with a header of this length, then the name of its first member.
_FIRST_NAME_AT = 30
# The zipfile module meets damage with any of these, according to where it is.
_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, KeyError, OverflowError, RuntimeError, ValueError)


class BackupError(ValueError):
    """A backup that cannot be made or restored. The message is for the player."""


class Index(NamedTuple):
    """A backup's table of contents: when it was made, and which games it holds."""

    made: datetime
    games: tuple[GameKey, ...]


def _read_key(value: object) -> GameKey:
    evening, number = json_checks.items(value, 2, 2)
    return GameKey(evening_name(evening), json_checks.integer(number, 0, LAST_GAME))


def _read_index(content: Mapping[str, object]) -> Index:
    games = set(map(_read_key, json_checks.items(content["games"], MOST_GAMES)))
    return Index(
        datetime.fromisoformat(json_checks.text(content["made"], 40)), tuple(sorted(games))
    )


def _write_index(index: Index) -> Mapping[str, object]:
    games = [[key.evening, key.number] for key in index.games]
    return {"made": index.made.isoformat(timespec="seconds"), "games": games}


INDEX = Format("backup", 2, _read_index, _write_index, limit=4 * MEBIBYTE)


def _member(file_format: Format[_T], key: GameKey | None = None) -> str:
    if key:
        return f"evenings/{key.evening}/{key.file_name}"
    return INDEX_NAME if file_format.name == INDEX.name else f"{file_format.name}.json"


@dataclass(frozen=True, slots=True)
class BackedUp:
    """How many games went into a backup.

    ``left_out`` counts the games that are damaged, locked or from a newer version.
    """

    games: int
    left_out: int


def suggested_name(now: datetime) -> str:
    return f"juste-mot-{now.date().isoformat()}{SUFFIX}"


def require_readable(household: Household) -> None:
    """A backup or a restore that saw only part of the household would be wrong in silence."""
    if lock := household.lock():
        text = tr("“{name}” cannot be read: {cause}.")
        raise BackupError(text.format(name=lock.path.name, cause=cause_text(lock.errno)))


def backing_up(household: Household, path: Path, now: datetime) -> Steps[BackedUp]:
    """Nothing is written before the last step. Raises BackupError."""
    return Steps(_backing_up(household, path, now))


def _backing_up(household: Household, path: Path, now: datetime) -> Work[BackedUp]:
    require_readable(household)
    summaries = yield from household.summaries.reading()
    index = Index(now, tuple(key for key, summary in summaries.items() if summary))
    packed, games = io.BytesIO(), len(index.games)
    try:
        with ZipFile(packed, "w") as archive:
            for done, (name, content) in enumerate(_members(household, index)):
                yield min(done, len(index.games)), len(index.games)
                if content:
                    archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
                else:
                    games -= 1
        unpacked = sum(member.file_size for member in archive.infolist())
        if len(index.games) > MOST_GAMES or packed.tell() > SIZE_LIMIT or unpacked > UNPACKED_LIMIT:
            raise BackupError(tr("There are too many games to fit in one backup."))
        write_atomically(path, packed.getvalue(), patient=True)
    except OSError as error:
        text = tr("The backup “{name}” could not be made: {cause}.")
        raise BackupError(text.format(name=path.name, cause=cause_text(error.errno))) from error
    return BackedUp(games, len(summaries) - games)


def _members(household: Household, index: Index) -> Iterator[tuple[str, bytes | None]]:
    yield _member(INDEX), INDEX.encode(index)
    yield _member(SETTINGS), SETTINGS.encode(household.settings)
    for language in WORD_LANGUAGES:
        yield house_name(language), HOUSE.encode(household.house(language))
    yield _member(OWN_DICE), OWN_DICE.encode(household.own_dice)
    yield _member(ROSTER), ROSTER.encode(household.roster)
    for key in index.games:
        yield _member(GAME, key), household.evenings.content(key)


class Backup:
    """A backup file, open for reading. Raises BackupError if it is not one that can be used."""

    def __init__(self, path: Path) -> None:
        self._name = path.name
        data = self._bytes(path)
        # The zipfile module would list every member first, whatever number the archive declares.
        if data.count(_MEMBER_SIGNATURE) > _MEMBERS_PER_GAME * MOST_GAMES:
            text = tr("“{name}” holds too many files to be a backup.")
            raise BackupError(text.format(name=self._name))
        try:
            self._archive = ZipFile(io.BytesIO(data))
        except _ZIP_FAULTS as error:
            raise self._refusal(data) from error
        if sum(member.file_size for member in self._archive.infolist()) > UNPACKED_LIMIT:
            raise self._too_large(UNPACKED_LIMIT)
        index = self.read(INDEX)
        if index is None:
            raise self._refusal(data)
        self.index = index

    def content(self, file_format: Format[_T], key: GameKey | None = None) -> bytes:
        """The bytes of a member, or none if it is damaged."""
        return self._content(_member(file_format, key), file_format.limit)

    def read(self, file_format: Format[_T], key: GameKey | None = None) -> _T | None:
        """What a member holds, or None if it is damaged."""
        return self._read(_member(file_format, key), file_format)

    def houses(self) -> dict[str, HouseDictionary | None]:
        """The house dictionary of each language that the backup has, or None if it is damaged."""
        named = filter(None, map(_OTHER_HOUSE.fullmatch, self._archive.namelist()))
        languages = dict.fromkeys([ORIGINAL_WORD_LANGUAGE, *(match[1] for match in named)])
        if not languages.keys() <= set(WORD_LANGUAGES):
            raise self._newer()
        return {language: self._read(house_name(language), HOUSE) for language in languages}

    def _content(self, name: str, limit: int) -> bytes:
        try:
            member = self._archive.getinfo(name)
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                return b""
            with self._archive.open(member) as file:
                return file.read(limit + 1)
        except _ZIP_FAULTS:
            return b""

    def _read(self, name: str, file_format: Format[_T]) -> _T | None:
        try:
            return file_format.decode(self._content(name, file_format.limit))
        except NewerVersionError as error:
            raise self._newer() from error
        except ValueError:
            return None

    def _newer(self) -> BackupError:
        text = tr("“{name}” was made by a newer version of the game. Update it first.")
        return BackupError(text.format(name=self._name))

    def _bytes(self, path: Path) -> bytes:
        try:
            oversized = path.stat().st_size > SIZE_LIMIT
        except OSError:
            oversized = False
        if oversized:
            raise self._too_large(SIZE_LIMIT)
        try:
            return read_limited(path, SIZE_LIMIT)
        except FileError as error:
            raise BackupError(str(error)) from error

    def _too_large(self, limit: int) -> BackupError:
        text = tr("“{name}” is too large to be a backup: it holds more than {size} MB.")
        return BackupError(text.format(name=self._name, size=limit // MEBIBYTE))

    def _refusal(self, data: bytes) -> BackupError:
        if not data.strip(b"\0"):
            text = tr("“{name}” is empty.")
        elif data.startswith(INDEX_NAME.encode(), _FIRST_NAME_AT):
            text = tr("The backup “{name}” is incomplete or damaged. Try another copy of it.")
        else:
            text = tr("“{name}” is not a backup of Le juste mot.")
        return BackupError(text.format(name=self._name))
