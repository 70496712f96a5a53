"""Adds what a backup holds to a household. Whatever is already there stays."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import chain, count, groupby
from pathlib import Path

from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import DiceSet
from juste_mot_qt.rules.history import History
from juste_mot_qt.storage.backup import Backup, BackupError
from juste_mot_qt.storage.evenings import Evenings, GameKey, family_names
from juste_mot_qt.storage.game_format import GAME
from juste_mot_qt.storage.household import HOUSE, MOST_DICE_SETS, OWN_DICE, Household
from juste_mot_qt.storage.records.roster import ROSTER, Roster
from juste_mot_qt.storage.settings import SETTINGS, Settings
from juste_mot_qt.storage.steps import Steps, Work
from juste_mot_qt.words.house import HouseDictionary


@dataclass(slots=True)
class Restored:
    """What a backup brought.

    ``advanced`` are games that were played further in the backup: one that is on the table has
    to be loaded again. ``left_out`` counts damaged parts, and dice for which there is no room.
    """

    made: datetime
    added: list[GameKey] = field(default_factory=list)
    advanced: list[GameKey] = field(default_factory=list)
    already_here: int = 0
    rulings: int = 0
    dice: int = 0
    settings: bool = False
    left_out: int = 0

    def sentences(self) -> list[str]:
        games, advanced, known = len(self.added), len(self.advanced), self.already_here
        news = [
            (games, tr("%n game(s) added.", "", games)),
            (advanced, tr("%n game(s) brought up to date.", "", advanced)),
            (self.rulings, tr("%n house word(s) added.", "", self.rulings)),
            (self.dice, tr("%n set(s) of dice added.", "", self.dice)),
            (self.settings, tr("The settings were restored.")),
        ]
        rest = [
            (not any(told for told, _ in news), tr("This backup holds nothing new.")),
            (known, tr("%n game(s) already here.", "", known)),
            (self.left_out, tr("%n item(s) could not be restored.", "", self.left_out)),
        ]
        return [sentence for told, sentence in news + rest if told]


def restoring(household: Household, path: Path) -> Steps[Restored]:
    """Raises BackupError. The file is checked whole before anything is changed.

    A restore that was dropped or failed half-way is completed by running it again.
    """
    return Steps(_restoring(household, path))


def _restoring(household: Household, path: Path) -> Work[Restored]:
    backup = Backup(path)
    restored = Restored(backup.index.made)
    settings, house = backup.read(SETTINGS), backup.read(HOUSE)
    dice, roster = backup.read(OWN_DICE), backup.read(ROSTER)
    restored.left_out = [settings, house, dice, roster].count(None)
    plan = _Plan(backup, household.evenings, restored)
    steps = 2 * len(backup.index.games)
    for done, _ in enumerate(plan.placing()):
        yield done, steps

    # Aliases go first: they are given only to new evenings, which a second run would not see.
    household.keep_roster({**plan.carried(roster or {}), **household.roster})
    restored.rulings = _add_rulings(household, house or HouseDictionary())
    restored.dice, no_room = _add_dice(household, dice or ())
    restored.left_out += no_room
    restored.settings = _adopt_settings(household, settings or Settings())
    _require_stored(household.catch_up())
    for done, (target, source) in enumerate(plan.copies.items(), steps - len(plan.copies)):
        yield done, steps
        if saved := backup.read(GAME, source):
            _require_stored(household.evenings.save(target, saved, latest=False))
    _require_stored(household.evenings.catch_up())
    return restored


def _require_stored(stored: bool) -> None:
    if not stored:
        text = tr("The disk is full or protected, so only part of the backup was restored.")
        raise BackupError(text)


def _continues(later: History, earlier: History) -> bool:
    return later.setup == earlier.setup and later.moves[: len(earlier.moves)] == earlier.moves


class _Plan:
    """Where each game of a backup goes. ``copies`` maps a key here to a key in the backup.

    A game whose place is taken by another, or by another course of itself, goes to an evening
    of its own beside the first, and the rest of its evening follows it there.
    """

    def __init__(self, backup: Backup, evenings: Evenings, restored: Restored) -> None:
        self.copies: dict[GameKey, GameKey] = {}
        self._backup = backup
        self._evenings = evenings
        self._restored = restored
        self._here: dict[tuple[str, int], list[GameKey]] = {}
        for key in evenings.stamps():
            self._here.setdefault((key.family, key.number), []).append(key)

    def placing(self) -> Iterator[None]:
        for evening, keys in groupby(self._backup.index.games, lambda key: key.evening):
            home = evening
            for key in keys:
                yield
                home = self._place(key, home)

    def carried(self, roster: Roster) -> Roster:
        """The aliases of the evenings that are new here; those of the others are ours to say."""
        homes: dict[str, set[str]] = {}
        for target, source in self.copies.items():
            if not self._evenings.keys(target.evening):
                homes.setdefault(source.evening, set()).add(target.evening)
        return {
            presence._replace(evening=home): alias
            for presence, alias in roster.items()
            for home in sorted(homes.get(presence.evening, ()))
        }

    def _place(self, key: GameKey, home: str) -> str:
        """Settle one game, and tell which evening it belongs to."""
        rivals = self._here.get((key.family, key.number), [])
        if same := self._same_bytes(key, rivals):
            self._restored.already_here += 1
            return same.evening
        saved = self._backup.read(GAME, key)
        if saved is None:
            self._restored.left_out += 1
            return home
        ours = {rival: game.history for rival in rivals if (game := self._evenings.load(rival))}
        for rival, history in ours.items():
            if _continues(history, saved.history):
                self._restored.already_here += 1
                return rival.evening
        for rival, history in ours.items():
            if _continues(saved.history, history) and rival not in self.copies:
                self.copies[rival] = key
                self._restored.advanced.append(rival)
                return rival.evening
        places = (GameKey(name, key.number) for name in chain([home], family_names(key.family)))
        free = next(place for place in places if place not in rivals and place not in self.copies)
        self.copies[free] = key
        self._restored.added.append(free)
        return free.evening

    def _same_bytes(self, key: GameKey, rivals: Iterable[GameKey]) -> GameKey | None:
        """Most games have not changed since the backup, and need not be replayed to show it."""
        for rival in rivals:
            with suppress(OSError):
                content = self._backup.content(GAME, key)
                if content and content == self._evenings.content(rival):
                    return rival
        return None


def _add_rulings(household: Household, house: HouseDictionary) -> int:
    merged = house.with_rulings(household.house.rulings)
    added = len(set(merged.rulings) - set(household.house.rulings))
    if added:
        household.keep_house(merged)
    return added


def _add_dice(household: Household, sets: Sequence[DiceSet]) -> tuple[int, int]:
    """How many sets were added, and how many found no room. A namesake is given a number."""
    kept = list(household.own_dice)
    faces = {dice.dice for dice in kept}
    new = [dice for dice in sets if dice.dice not in faces]
    fitting = new[: MOST_DICE_SETS - len(kept)]
    for dice in fitting:
        taken = {each.name for each in kept}
        names = chain([dice.name], (f"{dice.name[:100]} ({number})" for number in count(2)))
        kept.append(replace(dice, name=next(name for name in names if name not in taken)))
    if fitting:
        household.keep_own_dice(tuple(kept))
    return len(fitting), len(new) - len(fitting)


def _adopt_settings(household: Household, theirs: Settings) -> bool:
    """Take the backup's settings only where nobody has chosen any."""
    ours = household.settings
    untouched = Settings(
        players=ours.players,
        known_players=ours.known_players,
        guide_seen=ours.guide_seen,
        window=ours.window,
    )
    household.keep_settings(
        replace(
            theirs if ours == untouched else ours,
            players=ours.players or theirs.players,
            known_players=ours.known_players or theirs.known_players,
            guide_seen=ours.guide_seen or theirs.guide_seen,
            window=ours.window,
        )
    )
    return household.settings != ours
