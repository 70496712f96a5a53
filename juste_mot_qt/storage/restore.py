"""Adds what a backup holds to a household. Whatever is already there stays."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import chain, groupby
from pathlib import Path

from juste_mot_qt.language import tr
from juste_mot_qt.rules.history import History
from juste_mot_qt.storage.atomic import brief_tries
from juste_mot_qt.storage.backup import Backup, BackupError, require_readable
from juste_mot_qt.storage.documents import Mishap
from juste_mot_qt.storage.evenings import Evenings, GameKey, family_names
from juste_mot_qt.storage.game_format import GAME
from juste_mot_qt.storage.household import HOUSE, MOST_DICE_SETS, MOST_RULINGS, OWN_DICE, Household
from juste_mot_qt.storage.known_players import known_players, remember_restored
from juste_mot_qt.storage.merging import merged_dice, merged_house, merged_roster
from juste_mot_qt.storage.records.roster import ROSTER, Roster
from juste_mot_qt.storage.settings import SETTINGS, Settings
from juste_mot_qt.storage.steps import Steps, Work
from juste_mot_qt.wording import number_text
from juste_mot_qt.words.house import HouseDictionary
from juste_mot_qt.words.word_language import LanguageDice


@dataclass(slots=True)
class Restored:
    """What a backup brought.

    ``advanced`` are games that were played further in the backup: one that is on the table has
    to be loaded again. ``left_out`` counts damaged parts, games whose file here is locked, and
    dice for which there is no room. ``roster`` says that a lost roster was repaired.
    """

    made: datetime
    added: list[GameKey] = field(default_factory=list)
    advanced: list[GameKey] = field(default_factory=list)
    already_here: int = 0
    rulings: int = 0
    dice: int = 0
    settings: bool = False
    roster: bool = False
    left_out: int = 0

    def sentences(self) -> list[str]:
        games, advanced, known = len(self.added), len(self.advanced), self.already_here
        news = [
            (games, tr("%n game(s) added.", "", games)),
            (advanced, tr("%n game(s) brought up to date.", "", advanced)),
            (self.rulings, tr("%n house word(s) added.", "", self.rulings)),
            (self.dice, tr("%n set(s) of dice added.", "", self.dice)),
            (self.settings, tr("The settings were restored.")),
            (self.roster, tr("The changes made in the record book were restored.")),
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
    settings, theirs = backup.read(SETTINGS), backup.houses()
    dice, roster = backup.read(OWN_DICE), backup.read(ROSTER)
    restored.left_out = [settings, *theirs.values(), dice, roster].count(None)
    require_readable(household)
    known, our_roster = known_players(household), household.roster
    plan = _Plan(backup, household.evenings, restored)
    steps = 2 * len(backup.index.games)
    for done, _ in enumerate(plan.placing()):
        yield done, steps

    houses = {
        language: merged_house(house or HouseDictionary(), household.house(language))
        for language, house in theirs.items()
    }
    with_new = merged_roster(plan.carried(roster or {}, known=False), household.roster)
    whole = merged_roster(plan.carried(roster or {}, household.roster_was_lost), with_new)
    _require_room(houses.values(), whole)
    yield steps - len(plan.copies), steps

    # Aliases go first: they are given only to new evenings, which a second run would not see.
    restored.roster = whole != with_new
    household.keep_roster(whole)
    for language, house in houses.items():
        if added := len(set(house.rulings) - set(household.house(language).rulings)):
            household.keep_house(language, house)
            restored.rulings += added
    restored.dice, no_room = _add_dice(household, dice or ())
    restored.left_out += no_room
    restored.settings = _adopt_settings(household, settings or Settings())
    for done, (target, source) in enumerate(plan.copies.items(), steps - len(plan.copies)):
        yield from _storing(household, done, steps)
        saved = backup.read(GAME, source)
        if saved:
            # Whether a game that is here counts is ours to say.
            if ours := household.evenings.load(target):
                saved = saved._replace(removed=ours.removed)
            household.evenings.save(target, saved, latest=False)
        if done + 1 < steps:
            yield done + 1, steps
    remember_restored(household, known, our_roster, settings or Settings(), plan.evenings)
    yield from _storing(household, steps, steps)
    return restored


def _require_room(houses: Iterable[HouseDictionary], roster: Roster) -> None:
    for house in houses:
        if len(house.rulings) > MOST_RULINGS or len(HOUSE.encode(house)) > HOUSE.limit:
            text = tr(
                "Nothing was restored: with those of this backup there would be {count} house "
                "words, and there is room for {most} at most. Remove some here, then try again."
            )
            numbers = {"count": number_text(len(house.rulings)), "most": number_text(MOST_RULINGS)}
            raise BackupError(text.format(**numbers))
    if not ROSTER.holds(roster):
        raise BackupError(tr("Nothing was restored: the record book has no room for this backup."))


def _storing(household: Household, done: int, steps: int) -> Work[None]:
    """Go on once everything so far is on the disk, which a passing lock may delay."""
    for _ in brief_tries():
        if household.catch_up():
            return
        yield done, steps
    raise BackupError(tr("The disk is full or protected, so only part of the backup was restored."))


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
        self._homes: dict[str, set[str]] = {}
        self._here: dict[tuple[str, int], list[GameKey]] = {}
        for key in evenings.stamps():
            self._here.setdefault((key.family, key.number), []).append(key)

    @property
    def evenings(self) -> set[str]:
        """The evenings here that hold the backup's games."""
        return {home for homes in self._homes.values() for home in homes}

    def placing(self) -> Iterator[None]:
        for evening, keys in groupby(self._backup.index.games, lambda key: key.evening):
            home = evening
            for key in keys:
                yield
                if place := self._place(key, home):
                    home = place
                    self._homes.setdefault(evening, set()).add(home)
                else:
                    self._restored.left_out += 1

    def carried(self, roster: Roster, known: bool) -> Roster:
        """The aliases of the evenings that are new here.

        Those of the ``known`` evenings are ours to say, unless our roster has been lost.
        """
        homes = {
            source: {home for home in found if known or not self._evenings.keys(home)}
            for source, found in self._homes.items()
        }
        return {
            presence._replace(evening=home): alias
            for presence, alias in roster.items()
            for home in sorted(homes.get(presence.evening, ()))
        }

    def _place(self, key: GameKey, home: str) -> str | None:
        """Settle one game, and tell which evening it belongs to: none if it is left out."""
        rivals = self._here.get((key.family, key.number), [])
        if same := self._same_bytes(key, rivals):
            self._restored.already_here += 1
            return same.evening
        saved = self._backup.read(GAME, key)
        if saved is None:
            return None
        found = {rival: self._evenings.look_up(rival) for rival in rivals}
        ours = {rival: game.history for rival, (game, _) in found.items() if game}
        obstacles = {rival: obstacle for rival, (_, obstacle) in found.items() if obstacle}
        for rival, history in ours.items():
            if _continues(history, saved.history):
                self._restored.already_here += 1
                return rival.evening
        for rival, history in ours.items():
            if _continues(saved.history, history) and rival not in self.copies:
                self.copies[rival] = key
                self._restored.advanced.append(rival)
                return rival.evening
        # A locked file may be this very game. A damaged one has left its place free.
        if any(each.mishap is Mishap.UNREADABLE for each in obstacles.values()):
            return None
        taken = ours.keys() | obstacles.keys()
        vacated = [rival.evening for rival in rivals if rival not in taken and home == key.evening]
        names = chain([home], vacated, family_names(key.family))
        places = (GameKey(name, key.number) for name in names)
        free = next(place for place in places if place not in taken and place not in self.copies)
        self.copies[free] = key
        self._restored.added.append(free)
        return free.evening

    def _same_bytes(self, key: GameKey, rivals: Iterable[GameKey]) -> GameKey | None:
        """Most games have not changed since the backup, and need not be replayed to show it."""
        content = self._backup.content(GAME, key)
        return next((rival for rival in rivals if content == self._evenings.content(rival)), None)


def _add_dice(household: Household, sets: Sequence[LanguageDice]) -> tuple[int, int]:
    """How many sets were added, and how many found no room."""
    before = len(household.own_dice)
    merged = merged_dice(household.own_dice, sets)
    if merged[before:MOST_DICE_SETS]:
        household.keep_own_dice(merged[:MOST_DICE_SETS])
    return len(household.own_dice) - before, len(merged) - len(household.own_dice)


def _adopt_settings(household: Household, theirs: Settings) -> bool:
    """Take the backup's settings only where nobody has chosen any."""
    ours = household.settings
    # A new household is given its words' language without being asked.
    untouched = Settings(
        words=ours.words,
        players=ours.players,
        known_players=ours.known_players,
        guide_seen=ours.guide_seen,
        window=ours.window,
    )
    household.keep_settings(
        replace(
            theirs if ours == untouched else ours,
            players=ours.players or theirs.players,
            known_players=ours.known_players,
            guide_seen=ours.guide_seen or theirs.guide_seen,
            window=ours.window,
        )
    )
    return household.settings != ours
