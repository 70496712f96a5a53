"""Everything that one family keeps: settings, house words, its own dice and its evenings."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.dice import DiceSet
from juste_mot_qt.storage import json_checks
from juste_mot_qt.storage.documents import MEBIBYTE, Document, Format, Trouble
from juste_mot_qt.storage.evenings import Evenings, GameKey
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.game_format import SavedGame, read_dice_set, write_dice_set
from juste_mot_qt.storage.records.cache import SummaryCache
from juste_mot_qt.storage.records.roster import ROSTER, Roster
from juste_mot_qt.storage.settings import SETTINGS, Settings
from juste_mot_qt.words.house import HouseDictionary, Ruling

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


HOUSE = Format("house", 1, _read_house, _write_house, limit=16 * MEBIBYTE)
OWN_DICE = Format[tuple[DiceSet, ...]](
    "dice",
    1,
    lambda content: tuple(map(read_dice_set, json_checks.items(content["sets"], MOST_DICE_SETS))),
    lambda sets: {"sets": [write_dice_set(dice) for dice in sets]},
)


def settings_path(folders: Folders) -> Path:
    return folders.config / "settings.json"


def house_path(folders: Folders) -> Path:
    return folders.data / "house.json"


class Household:
    """One family's stored settings, house dictionary, dice and evenings.

    Changes are saved as they are made. ``troubles`` gathers what went wrong, to be told.
    """

    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.troubles: list[Trouble] = []
        self.on_trouble: Callable[[], None] | None = None
        self._settings = Document(settings_path(folders), SETTINGS, self.report)
        self._house = Document(house_path(folders), HOUSE, self.report)
        self._own_dice = Document(folders.data / "dice.json", OWN_DICE, self.report)
        self.settings = self._settings.load() or Settings()
        self.house = self._house.load() or HouseDictionary()
        self.own_dice = self._own_dice.load() or ()
        self.evenings = Evenings(folders.data, self.report)
        self.evenings.on_saved = self._game_saved

    @cached_property
    def summaries(self) -> "SummaryCache":
        return SummaryCache(self.folders.cache, self.evenings)

    @cached_property
    def roster(self) -> "Roster":
        return self._roster.load() or {}

    @cached_property
    def _roster(self) -> "Document[Roster]":
        return Document(self.folders.data / "roster.json", ROSTER, self.report)

    def catch_up(self) -> bool:
        """Store the changes that the disk refused before. False if some are left."""
        documents = self._settings, self._house, self._own_dice, self._roster
        left = [document for document in documents if not document.catch_up()]
        return not left

    def _game_saved(self, key: GameKey, saved: SavedGame) -> None:
        self.catch_up()
        self.summaries.note(key, saved)

    def report(self, trouble: Trouble) -> None:
        self.troubles.append(trouble)
        if self.on_trouble:
            self.on_trouble()

    def keep_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            self._settings.save(settings)

    def change_settings(self, **changes: Any) -> None:
        self.keep_settings(replace(self.settings, **changes))

    def keep_house(self, house: HouseDictionary) -> bool:
        """False if it is in force but could not be saved."""
        self.house = house
        return self._house.save(house)

    def keep_own_dice(self, sets: tuple[DiceSet, ...]) -> None:
        self.own_dice = sets
        self._own_dice.save(sets)

    def keep_roster(self, roster: "Roster") -> None:
        if roster != self.roster:
            self.roster = roster
            self._roster.save(roster)
