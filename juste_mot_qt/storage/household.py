"""Everything that one family keeps: settings, house words, its own dice and its evenings."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from juste_mot_qt.language import ORIGINAL_WORD_LANGUAGE, WORD_LANGUAGES
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.storage import json_checks
from juste_mot_qt.storage.atomic import brief_tries
from juste_mot_qt.storage.documents import MEBIBYTE, Format, Mishap, Trouble
from juste_mot_qt.storage.evenings import Evenings, GameKey
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.game_format import SavedGame
from juste_mot_qt.storage.merging import merged_dice, merged_house, merged_roster, merged_settings
from juste_mot_qt.storage.records.cache import SummaryCache
from juste_mot_qt.storage.records.roster import ROSTER, Roster
from juste_mot_qt.storage.settings import SETTINGS, Settings
from juste_mot_qt.storage.setup_format import read_dice_set, read_word_language, write_dice_set
from juste_mot_qt.storage.side_files import MergingDocument, can_open
from juste_mot_qt.words.house import HouseDictionary, Ruling
from juste_mot_qt.words.word_language import LanguageDice

MOST_RULINGS = 100_000
MOST_DICE_SETS = 500


def _read_house(content: Mapping[str, object]) -> HouseDictionary:
    return HouseDictionary(
        Ruling(
            json_checks.text(each["word"], 200),
            WordKind(each["kind"]),
            json_checks.flag(each["accepted"]),
        )
        for each in map(json_checks.fields, json_checks.items(content["rulings"], MOST_RULINGS))
    )


def _write_house(house: HouseDictionary) -> Mapping[str, object]:
    return {
        "rulings": [
            {"word": each.spelling, "kind": each.kind.value, "accepted": each.accepted}
            for each in house.rulings
        ]
    }


def _read_own_dice(content: Mapping[str, object]) -> tuple[LanguageDice, ...]:
    sets = map(json_checks.fields, json_checks.items(content["sets"], MOST_DICE_SETS))
    if content["version"] == 1:
        return tuple(LanguageDice(read_dice_set(each), ORIGINAL_WORD_LANGUAGE) for each in sets)
    return tuple(
        LanguageDice(read_dice_set(each), read_word_language(each["language"])) for each in sets
    )


def _write_own_dice(sets: tuple[LanguageDice, ...]) -> Mapping[str, object]:
    return {"sets": [{**write_dice_set(dice), "language": language} for dice, language in sets]}


HOUSE = Format("house", 1, _read_house, _write_house, limit=16 * MEBIBYTE)
OWN_DICE = Format("dice", 2, _read_own_dice, _write_own_dice)


def settings_path(folders: Folders) -> Path:
    return folders.config / "settings.json"


def house_name(language: str) -> str:
    """Each word language has its own house dictionary, in a file of this name."""
    return "house.json" if language == ORIGINAL_WORD_LANGUAGE else f"house-{language}.json"


def house_path(folders: Folders, language: str) -> Path:
    return folders.data / house_name(language)


def roster_path(folders: Folders) -> Path:
    return folders.data / "roster.json"


class Household:
    """One family's stored settings, house dictionaries, dice and evenings.

    Changes are saved as they are made. ``troubles`` gathers what went wrong, to be told. Each
    ``keep_`` method says whether the change is on the disk. One that the disk refused is in force
    all the same, and is tried again; one that is over a limit is not made at all.
    """

    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.troubles: list[Trouble] = []
        self.on_trouble: Callable[[], None] | None = None
        self._settings = MergingDocument(
            settings_path(folders), SETTINGS, Settings(), merged_settings, self.report
        )
        self._documents: list[MergingDocument[Any]] = [self._settings]
        self._houses: dict[str, MergingDocument[HouseDictionary]] = {}
        # The house words of another language are not read until they are needed.
        self._house(self.settings.words)
        self._own_dice = MergingDocument[tuple[LanguageDice, ...]](
            folders.data / "dice.json", OWN_DICE, (), merged_dice, self.report
        )
        self._documents.append(self._own_dice)
        self.evenings = Evenings(folders.data, self.report)
        self.evenings.on_saved = self._game_saved

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def house(self, language: str) -> HouseDictionary:
        return self._house(language).value

    @property
    def own_dice(self) -> tuple[LanguageDice, ...]:
        return self._own_dice.value

    @property
    def roster(self) -> Roster:
        return self._roster.value

    @property
    def is_new(self) -> bool:
        """Whether the family has never stored anything, not even a file that cannot be read."""
        folders = self.folders.config, self.folders.data
        stored = any(any(folder.glob("*.json*")) for folder in folders)
        return not (stored or self.evenings.names() or self.troubles)

    @property
    def roster_was_lost(self) -> bool:
        return self._roster.was_lost

    @cached_property
    def summaries(self) -> "SummaryCache":
        return SummaryCache(self.folders.cache, self.evenings)

    @cached_property
    def _roster(self) -> MergingDocument[Roster]:
        path = roster_path(self.folders)
        roster = MergingDocument[Roster](path, ROSTER, {}, merged_roster, self.report)
        self._documents.append(roster)
        return roster

    def _house(self, language: str) -> MergingDocument[HouseDictionary]:
        if language not in self._houses:
            path = house_path(self.folders, language)
            house = MergingDocument(path, HOUSE, HouseDictionary(), merged_house, self.report)
            self._houses[language] = house
            self._documents.append(house)
        return self._houses[language]

    @property
    def settled(self) -> bool:
        """Whether ``catch_up`` has nothing left to do."""
        return self.evenings.settled and all(each.settled for each in self._documents)

    def catch_up(self) -> bool:
        """Store the changes and the games that the disk refused before. False if some are left."""
        return all([self.evenings.catch_up(), self._catch_up_documents()])

    def reopen(self) -> None:
        """Go back to the files that were locked and no longer are, with what was entered since.

        Not while somebody is editing the values that this replaces.
        """
        for document in self._documents:
            document.reopen()

    def lock(self) -> Trouble | None:
        """What keeps part of the household from being read, even after a new try."""
        documents: list[MergingDocument[Any]] = [self._settings, self._own_dice, self._roster]
        documents += map(self._house, WORD_LANGUAGES)
        self.reopen()
        return next((each.lock for each in documents if each.lock), None) or self.evenings.lock()

    def lasts(self, trouble: Trouble) -> bool:
        """False for a lock that has passed since it was reported."""
        if not trouble.may_pass:
            return True
        return not (self.catch_up() if trouble.mishap is Mishap.UNSAVED else can_open(trouble.path))

    def wait_for_locks(self) -> None:
        """Before there is a window, give whatever holds the start's files a moment to let go."""
        for _ in brief_tries():
            if all(can_open(each.path) for each in self.troubles if each.may_pass):
                break
        self.reopen()

    def report(self, trouble: Trouble) -> None:
        if trouble.mishap is not Mishap.HELD:
            self.troubles.append(trouble)
        if self.on_trouble:
            self.on_trouble()

    def keep_settings(self, settings: Settings) -> bool:
        if settings == self.settings:
            return self._settings.catch_up()
        return self._settings.keep(settings)

    def change_settings(self, **changes: Any) -> bool:
        return self.keep_settings(replace(self.settings, **changes))

    def keep_house(self, language: str, house: HouseDictionary) -> bool:
        return self._house(language).keep(house)

    def keep_own_dice(self, sets: tuple[LanguageDice, ...]) -> bool:
        return self._own_dice.keep(sets)

    def keep_roster(self, roster: Roster) -> bool:
        if roster == self.roster:
            return self._roster.catch_up()
        return self._roster.keep(roster)

    def _catch_up_documents(self) -> bool:
        left = [document for document in self._documents if not document.catch_up()]
        return not left

    def _game_saved(self, key: GameKey, saved: SavedGame) -> None:
        self._catch_up_documents()
        self.summaries.note(key, saved)
