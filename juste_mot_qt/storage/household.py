"""Everything that one family keeps: settings, house words, its own dice, its players and games."""

import os
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import partial
from sqlite3 import Connection
from typing import Any, TypeVar

from juste_mot_qt.long_jobs import LongJob
from juste_mot_qt.storage import tables
from juste_mot_qt.storage.contents import Contents
from juste_mot_qt.storage.database import Change, Database
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.games import Games
from juste_mot_qt.storage.players import Players
from juste_mot_qt.storage.settings import Settings
from juste_mot_qt.storage.tables import KnownPhone
from juste_mot_qt.words.house import HouseDictionary
from juste_mot_qt.words.word_language import LanguageDice

_T = TypeVar("_T")
MOST_RULINGS = 100_000
MOST_DICE_SETS = 500
# Reads the folders of 1.0 or 1.1.
OldReader = Callable[[Folders], Contents]


def read_old_files(folders: Folders, games: bool = True) -> Contents:
    from juste_mot_qt.storage.old_files.folder import reading_folders

    return LongJob(reading_folders(folders, games)).finish()


class Household:
    """One family's stored data. Raises NewerDatabaseError if a later release has written it.

    Changes are saved as they are made, and each ``keep_`` method says whether the disk has taken
    them. One that it refused is in force all the same, and is tried again. If there is no database
    yet, ``read_old`` brings in what an earlier release left.
    """

    def __init__(
        self, folders: Folders, writable: bool = True, read_old: OldReader = read_old_files
    ) -> None:
        self.folders = folders
        # Whether the family has never stored anything.
        self.is_new = False
        self._read_old = read_old
        self._values: dict[object, tuple[int, Any]] = {}
        self.database = Database(folders.data, self._move_in, writable)
        self.players = Players(self.database)
        self.games = Games(self.database, self.players)
        self._remembered("settings", tables.read_settings)
        # Later, the old files are needed only if the database and all its snapshots are lost.
        self._read_old = read_old_files

    @property
    def settings(self) -> Settings:
        return self._remembered("settings", tables.read_settings)

    def house(self, language: str) -> HouseDictionary:
        return self._remembered(language, partial(tables.read_house, language=language))

    @property
    def own_dice(self) -> tuple[LanguageDice, ...]:
        return self._remembered("dice", tables.read_own_dice)

    @property
    def phones(self) -> list[KnownPhone]:
        return self._remembered("phones", tables.read_phones)

    def change_settings(self, **changes: Any) -> bool:
        before, after = self.settings, replace(self.settings, **changes)
        change = partial(tables.change_settings, before=asdict(before), after=asdict(after))
        return self._keep("settings", after, change)

    def keep_house(self, language: str, house: HouseDictionary) -> bool:
        before, after = self.house(language).rulings, house.rulings
        change = partial(tables.change_house, language=language, before=before, after=after)
        return self._keep(language, house, change)

    def keep_own_dice(self, sets: tuple[LanguageDice, ...]) -> bool:
        change = partial(tables.change_dice, before=self.own_dice, after=sets)
        return self._keep("dice", sets, change)

    def keep_phones(self, phones: Sequence[KnownPhone]) -> bool:
        return self._keep("phones", list(phones), partial(tables.write_phones, phones=phones))

    def _remembered(self, name: str, query: Callable[[Connection], _T]) -> _T:
        if name not in self._values or self._values[name][0] != self.database.generation:
            value = self.database.read(query)
            self._values[name] = self.database.generation, value
        remembered: _T = self._values[name][1]
        return remembered

    def _keep(self, name: str, value: object, change: Change) -> bool:
        generation = self.database.generation
        if self._values.get(name) != (generation, value):
            self.database.write(change)
            self._values[name] = generation, value
        return self.database.saved

    def _move_in(self, connection: Connection) -> None:
        folders = self.folders
        files = (
            path for folder in (folders.config, folders.data) for path in folder.glob("*.json*")
        )
        if os.path.lexists(folders.data / "evenings") or any(files):
            contents = self._read_old(folders)
            contents.fill(connection)
            for notice in contents.left_out:
                self.database.tell(notice)
        else:
            self.is_new = not os.path.lexists(self.database.path)
