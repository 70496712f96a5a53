"""Reads a backup of any release, and checks it whole: it is a file from outside."""

import io
import re
import zlib
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from juste_mot_qt.exchange.backup_format import (
    INDEX,
    INDEX_NAME,
    MOST_GAMES,
    PLAYERS,
    SETTINGS,
    SIZE_LIMIT,
    UNPACKED_LIMIT,
    game_format,
)
from juste_mot_qt.exchange.user_files import FileError, read_limited
from juste_mot_qt.language import WORD_LANGUAGES, tr
from juste_mot_qt.long_jobs import LongJob, Work
from juste_mot_qt.storage.contents import Contents
from juste_mot_qt.storage.documents import (
    DICE,
    HOUSE,
    MEBIBYTE,
    Format,
    NewerVersionError,
    house_name,
)
from juste_mot_qt.storage.old_files import formats as old_formats
from juste_mot_qt.storage.old_files.games import OldGame
from juste_mot_qt.storage.old_files.household import converting
from juste_mot_qt.storage.settings import Settings
from juste_mot_qt.storage.stored_game import GameKey

_T = TypeVar("_T")
# Some to spare, for what another program may add if the archive is packed again.
_MEMBERS_PER_GAME = 3
_MEMBER_SIGNATURE = b"PK\x01\x02"
_OTHER_HOUSE = re.compile(r"house-([a-z]{2,3})\.json")
# A zip archive opens with a header of this length, then the name of its first member.
_FIRST_NAME_AT = 30
# The zipfile module meets damage with any of these, according to where it is.
_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, KeyError, OverflowError, RuntimeError, ValueError)


class Backup(NamedTuple):
    """What a backup holds, checked whole. ``damaged`` counts the parts that could not be read."""

    made: datetime
    old: bool
    contents: Contents
    damaged: int


def reading_backup(path: Path) -> LongJob[Backup]:
    """Reads every part, and replays every game. Raises FileError for a file that is of no use."""
    return LongJob(_reading(path))


def _reading(path: Path) -> Work[Backup]:
    archive = _Archive(path)
    index = archive.needed(INDEX_NAME, INDEX)
    made = int(index.made.timestamp())
    contents = yield from (_old_contents if index.old else _contents)(archive, index.games, made)
    for language in archive.languages(index.languages):
        if house := archive.read(house_name(language), HOUSE):
            contents.houses[language] = house
    contents.dice = archive.read("dice.json", DICE) or ()
    return Backup(index.made, index.old, contents, archive.damaged)


def _contents(archive: "_Archive", keys: list[GameKey], made: int) -> Work[Contents]:
    settings = archive.read("settings.json", SETTINGS) or Settings()
    contents = Contents(settings, archive.needed("players.json", PLAYERS))
    players = {member.id for member in contents.members}
    for done, key in enumerate(keys):
        yield done, len(keys)
        if row := archive.read(key.path, game_format(key, made, players)):
            contents.games.append(row)
    return contents


def _old_contents(archive: "_Archive", keys: list[GameKey], made: int) -> Work[Contents]:
    def read_game(key: GameKey, old_format: Format[OldGame]) -> tuple[OldGame, float] | None:
        game = archive.read(key.path, old_format)
        return (game, made) if game else None

    settings = archive.read("settings.json", old_formats.SETTINGS) or old_formats.OldSettings()
    aliases = archive.read("roster.json", old_formats.ROSTER) or {}
    return converting(keys, read_game, settings, aliases)


class _Archive:
    """A backup file, open for reading. Raises FileError if it is not one that can be used."""

    def __init__(self, path: Path) -> None:
        self._name, self.damaged = path.name, 0
        self._data = data = read_limited(path, SIZE_LIMIT, self._too_large(SIZE_LIMIT))
        # The zipfile module would list every member first, whatever number the archive declares.
        if data.count(_MEMBER_SIGNATURE) > _MEMBERS_PER_GAME * MOST_GAMES:
            raise self._refusal(tr("“{name}” holds too many files to be a backup."))
        try:
            self._zip = ZipFile(io.BytesIO(data))
        except _ZIP_FAULTS as error:
            raise self._unusable() from error
        if sum(member.file_size for member in self._zip.infolist()) > UNPACKED_LIMIT:
            raise self._too_large(UNPACKED_LIMIT)

    def languages(self, listed: list[str]) -> set[str]:
        """Those of its house dictionaries: the ones that its index lists, and any others."""
        named = filter(None, map(_OTHER_HOUSE.fullmatch, self._zip.namelist()))
        languages = {*listed, *(match[1] for match in named)}
        if not languages <= set(WORD_LANGUAGES):
            raise self._newer()
        return languages

    def read(self, name: str, file_format: Format[_T]) -> _T | None:
        """What a member holds, or None if it is damaged."""
        try:
            member = self._zip.getinfo(name)
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile(name)
            with self._zip.open(member) as file:
                return file_format.decode(file.read(file_format.limit + 1))
        except NewerVersionError as error:
            raise self._newer() from error
        except _ZIP_FAULTS:
            self.damaged += 1
            return None

    def needed(self, name: str, file_format: Format[_T]) -> _T:
        """A member without which the others mean nothing."""
        if (value := self.read(name, file_format)) is None:
            raise self._unusable()
        return value

    def _refusal(self, text: str) -> FileError:
        return FileError(text.format(name=self._name))

    def _newer(self) -> FileError:
        text = tr("“{name}” was made by a newer version of the game. Update it first.")
        return self._refusal(text)

    def _too_large(self, limit: int) -> FileError:
        text = tr("“{name}” is too large to be a backup: it holds more than {size} MB.")
        return FileError(text.format(name=self._name, size=limit // MEBIBYTE))

    def _unusable(self) -> FileError:
        if not self._data.strip(b"\0"):
            return self._refusal(tr("“{name}” is empty."))
        if self._data.startswith(INDEX_NAME.encode(), _FIRST_NAME_AT):
            text = tr("The backup “{name}” is incomplete or damaged. Try another copy of it.")
            return self._refusal(text)
        return self._refusal(tr("“{name}” is not a backup of Le juste mot."))
