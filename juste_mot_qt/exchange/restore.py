"""Adds what a backup holds to a household, in one transaction. Nothing here is lost or renamed."""

import sqlite3
from collections.abc import Collection
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from sqlite3 import Connection

from juste_mot_qt.exchange.backup_reading import Backup
from juste_mot_qt.exchange.newcomers import Newcomers, seated_as
from juste_mot_qt.exchange.user_files import FileError, cause_text
from juste_mot_qt.language import tr
from juste_mot_qt.storage import game_rows, tables
from juste_mot_qt.storage.game_rows import Course, GameRow
from juste_mot_qt.storage.household import MOST_DICE_SETS, MOST_RULINGS, Household
from juste_mot_qt.storage.players import add_members, read_roster
from juste_mot_qt.storage.roster import Member
from juste_mot_qt.storage.settings import OF_THIS_COMPUTER, Settings
from juste_mot_qt.storage.sqlite_files import errno_of
from juste_mot_qt.storage.stored_game import GameKey
from juste_mot_qt.wording import joined, number_text


@dataclass(slots=True)
class Restored:
    """What a backup brought.

    ``advanced`` are games of which it had a later copy. ``forked`` counts those of the ``added``
    that are another course of a game that is here. ``numbered`` are the names given to players
    whose own was taken.
    """

    added: list[GameKey] = field(default_factory=list)
    advanced: list[GameKey] = field(default_factory=list)
    forked: int = 0
    already_here: int = 0
    players: int = 0
    numbered: list[str] = field(default_factory=list)
    rulings: int = 0
    dice: int = 0
    settings: bool = False
    left_out: int = 0

    def sentences(self) -> list[str]:
        games, advanced, known = (
            len(self.added) - self.forked,
            len(self.advanced),
            self.already_here,
        )
        forked = self.forked
        namesakes = tr("Names that were taken got a number: {names}. You can rename these players.")
        news = [
            (games, tr("%n game(s) added.", "", games)),
            (advanced, tr("%n game(s) brought up to date.", "", advanced)),
            (forked, tr("%n game(s) went another way in the backup. Both are kept.", "", forked)),
            (self.players, tr("%n player(s) added.", "", self.players)),
            (self.numbered, namesakes.format(names=joined(self.numbered))),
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


class Restore:
    """A backup laid beside a household. Nothing changes until ``apply``."""

    def __init__(self, household: Household, backup: Backup) -> None:
        self._household, self._backup = household, backup
        database = household.database
        database.catch_up()
        wanted = database.read(self._wanted)
        self.newcomers = Newcomers(database.read(read_roster), backup.contents, wanted)

    def apply(self, the_same: Collection[str] = ()) -> Restored:
        """Raises FileError. ``the_same`` are the backup's ids that the family says are ours too."""
        database = self._household.database
        database.read(self._require_room)
        database.snapshot()()
        try:
            restored = database.write_or_fail(partial(self._add, self.newcomers.members(the_same)))
        except (sqlite3.Error, OSError) as error:
            text = tr("Nothing was restored, because {cause}.")
            raise FileError(text.format(cause=cause_text(errno_of(error)))) from error
        database.generation += 1
        return restored

    def _require_room(self, connection: Connection) -> None:
        for language, theirs in self._backup.contents.houses.items():
            both = theirs.with_rulings(tables.read_house(connection, language).rulings).rulings
            if len(both) > MOST_RULINGS:
                text = tr(
                    "Nothing was restored: with those of this backup there would be {count} house "
                    "words, and there is room for {most} at most. Remove some here, then try again."
                )
                count, most = number_text(len(both)), number_text(MOST_RULINGS)
                raise FileError(text.format(count=count, most=most))

    def _wanted(self, connection: Connection) -> list[tuple[GameRow, GameRow | None]]:
        """The games that would be taken, each with a copy that is here, if there is one."""
        wanted = []
        for row in self._backup.contents.games:
            courses = game_rows.courses_of(connection, row.summary.id)
            if not self._is_here(row, courses):
                wanted.append((row, _our_copy(connection, courses)))
        return wanted

    def _is_here(self, row: GameRow, courses: list[Course]) -> bool:
        """1.0 and 1.1 left no trace of a correction taken back, so there the dates decide."""
        ours = game_rows.continued_by(row, courses) if self._backup.old else None
        taken_back = ours and ours.summary.finished and ours.summary.written > row.summary.written
        return bool(taken_back) or any(each.holds(row.course) for each in courses)

    def _add(self, members: list[Member], connection: Connection) -> Restored:
        contents = self._backup.contents
        restored = Restored(left_out=self._backup.damaged)
        add_members(connection, members)
        restored.players = sum(not (e.merged_into or e.deleted or e.robot) for e in members)
        stored = read_roster(connection).members
        restored.numbered = [stored[e.id].name for e in members if stored[e.id].name != e.name]
        self._add_games(connection, restored)
        for language, theirs in contents.houses.items():
            ours = tables.read_house(connection, language).rulings
            both = theirs.with_rulings(ours).rulings
            tables.change_house(connection, language, ours, both)
            restored.rulings += len(set(both) - set(ours))
        held = tables.read_own_dice(connection)
        dice, room = tables.other_dice(held, contents.dice), max(0, MOST_DICE_SETS - len(held))
        tables.change_dice(connection, (), dice[:room])
        restored.dice = len(dice[:room])
        restored.left_out += len(dice[room:])
        restored.settings = _adopt_settings(connection, contents.settings)
        return restored

    def _add_games(self, connection: Connection, restored: Restored) -> None:
        """An evening of the backup is one of ours if they have a game in common."""
        games = self._backup.contents.games
        homes = {
            row.summary.evening: course.summary.evening
            for row in reversed(games)
            for course in game_rows.courses_of(connection, row.summary.id)[:1]
        }
        for row in games:
            evening, courses = row.summary.evening, game_rows.courses_of(connection, row.summary.id)
            if self._is_here(row, courses):
                restored.already_here += 1
                continue
            row = seated_as(row, _our_copy(connection, courses))
            if earlier := game_rows.continued_by(row, courses):
                game_rows.update(connection, earlier.summary.key, row)
                restored.advanced.append(earlier.summary.key)
            else:
                if evening not in homes:
                    homes[evening] = game_rows.free_evening(connection, evening)
                # After the course that is here, which therefore goes on counting.
                sequence = max(each.summary.sequence for each in [row.course, *courses])
                placed = row.but(evening=homes[evening], sequence=sequence)
                restored.added.append(game_rows.insert(connection, placed))
                restored.forked += bool(courses)


def _our_copy(connection: Connection, courses: list[Course]) -> GameRow | None:
    return game_rows.select(connection, courses[0].summary.key) if courses else None


def _adopt_settings(connection: Connection, theirs: Settings) -> bool:
    """Take the backup's settings only where nobody has chosen any."""
    ours = tables.read_settings(connection)
    own = {name: getattr(ours, name) for name in OF_THIS_COMPUTER}
    # A new household is given its words' language without being asked.
    untouched = ours == Settings(words=ours.words, guide_seen=ours.guide_seen, **own)
    seen = ours.guide_seen or theirs.guide_seen
    adopted = replace(theirs if untouched else ours, guide_seen=seen, **own)
    tables.change_settings(connection, asdict(ours), asdict(adopted))
    return adopted != replace(ours, guide_seen=seen)
