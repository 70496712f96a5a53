"""The table of players: who sits down, and renaming, merging and deleting."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from sqlite3 import Connection

from juste_mot_qt.rules.emblems import emblems_for, rarest_emblem
from juste_mot_qt.rules.setup import (
    Boost,
    Handicap,
    Level,
    Player,
    SeatingError,
    SeatingFault,
    check_names,
    free_name,
    name_key,
)
from juste_mot_qt.storage.database import Change, Database
from juste_mot_qt.storage.roster import Member, Roster
from juste_mot_qt.storage.stored_game import new_id


class Players:
    """A household's players. Each change is one transaction, and rewrites no game."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._read: tuple[int, Roster] | None = None
        self._salt = new_id()

    @property
    def roster(self) -> Roster:
        if self._read is None or self._read[0] != self._database.generation:
            roster = self._database.read(read_roster)
            self._read = self._database.generation, roster
        return self._read[1]

    def identified(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """The players of one table with their ids. Whoever has none is looked up by name.

        A known player gets the spelling that is stored, and a newcomer the emblem that is rarest
        in the household. Nothing is written.
        """
        roster, found = self.roster, list(players)
        # Where Zoé and Zoe sit down together, the one who is spelled as stored is the known one.
        stored = {name_key(each.name) for each in roster.current}
        for seat in sorted(range(len(found)), key=lambda s: name_key(found[s].name) not in stored):
            if not (player := found[seat]).id:
                known = roster.find(player.name, player.robot, (each.identity for each in found))
                worn = [each.emblem for each in roster.current] + [each.emblem for each in found]
                new = replace(
                    player, id=self._newcomer_id(player), emblem=rarest_emblem(player.robot, worn)
                )
                who = known or new
                found[seat] = replace(
                    who, handicap=player.handicap, emblem=player.emblem or who.emblem
                )
        return tuple(found)

    def meant_by(self, name: str) -> Player:
        """The person whom a name stands for, with their last helping hand, or else a newcomer."""
        return self.roster.find(name) or self.identified([Player(name)])[0]

    def enrol(self, players: Sequence[Player]) -> None:
        """Store those who are new to the household."""
        self._write(partial(add_players, players=players))

    def seat(self, players: Sequence[Player]) -> None:
        """Note who is at the table, with which helping hands and emblems."""

        def change(connection: Connection) -> None:
            add_players(connection, players)
            (seen,) = connection.execute("SELECT max(seen) + 1 FROM players").fetchone()
            connection.executemany(
                "UPDATE players SET extra_seconds = ?, boost = ?, young = ?, seen = ?, place = ?, "
                "emblem = coalesce(nullif(?, ''), emblem) WHERE id = ?",
                (
                    (*_helping_hand(player.handicap), seen, place, player.emblem, player.identity)
                    for place, player in enumerate(players)
                ),
            )

        self._write(change)

    def rename(self, player_id: str, name: str) -> None:
        """Give a player a name that is nobody else's. It brings back one who was deleted."""
        check_names([Player(name)])
        if namesake := self.namesake(player_id, name):
            raise SeatingError(SeatingFault.KNOWN_NAME, name=namesake.name)
        update = "UPDATE players SET name = ?, deleted = 0 WHERE id = ?"
        self._write(lambda connection: connection.execute(update, (name, player_id)))

    def namesake(self, player_id: str, name: str) -> Player | None:
        """The other player whom this name would be taken for, if there is one."""
        found = self.roster.find(name, self.roster.member(player_id).robot)
        return found if found and found.id != player_id else None

    def merge(self, player_id: str, into: str) -> None:
        """Have a player's games count for another, who also takes their seat if it is later."""

        def change(connection: Connection) -> None:
            ids = {"player": player_id, "into": into}
            connection.execute(
                "UPDATE players SET merged_into = :into WHERE :player IN (id, merged_into)", ids
            )
            connection.execute(
                "UPDATE players SET (seen, place) = (SELECT seen, place FROM players "
                "WHERE id IN (:player, :into) ORDER BY seen DESC) WHERE id = :into",
                ids,
            )

        self._write(change)

    def give_emblem(self, player_id: str, emblem: str) -> None:
        update = "UPDATE players SET emblem = ? WHERE id = ?"
        self._write(lambda connection: connection.execute(update, (emblem, player_id)))

    def delete(self, player_id: str) -> None:
        update = "UPDATE players SET deleted = 1 WHERE id = ?"
        self._write(lambda connection: connection.execute(update, (player_id,)))

    def forget_what_was_read(self) -> None:
        self._read = None

    def _write(self, change: Change) -> None:
        self._database.write(change)
        self._read = None

    def _newcomer_id(self, player: Player) -> str:
        """The same each time in one run, so that a phone keeps a name that has yet to be stored."""
        texts = (f"{self._salt} {name_key(player.name)} {player.robot} {n}" for n in count())
        return next(each for each in map(derived_id, texts) if each not in self.roster.members)


def derived_id(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def read_roster(connection: Connection) -> Roster:
    rows = connection.execute("SELECT * FROM players ORDER BY rowid")
    return Roster(
        Member(
            player_id,
            name,
            robot and Level(robot),
            Handicap(seconds, Boost(boost), bool(young)),
            merged_into,
            bool(deleted),
            *rest,
        )
        for player_id, name, robot, seconds, boost, young, merged_into, deleted, *rest in rows
    )


def add_players(connection: Connection, players: Iterable[Player]) -> bool:
    return add_members(
        connection, (Member(p.id, p.name, p.robot, p.handicap, emblem=p.emblem) for p in players)
    )


def add_members(connection: Connection, members: Iterable[Member]) -> bool:
    """Store those who are not there yet, and tell whether any were not.

    One whose name is another's gets a number after it, and one with no emblem is given one.
    """
    here = {player_id for (player_id,) in connection.execute("SELECT id FROM players")}
    if not (new := [each for each in members if each.id not in here]):
        return False
    names: dict[Level | None, list[str]] = {robot: [] for robot in (None, *Level)}
    worn = []
    for each in read_roster(connection).current:
        names[each.robot].append(each.name)
        worn.append(each.emblem)
    for each in new:
        name, emblem = each.name, each.emblem
        if emblem not in emblems_for(each.robot):
            emblem = rarest_emblem(each.robot, worn)
        if not (each.merged_into or each.deleted):
            names[each.robot].append(name := free_name(name, names[each.robot]))
            worn.append(emblem)
        robot, hand = each.robot and each.robot.value, _helping_hand(each.handicap)
        connection.execute(
            "INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                each.id,
                name,
                robot,
                *hand,
                each.merged_into,
                each.deleted,
                each.seen,
                each.place,
                emblem,
            ),
        )
    return True


def _helping_hand(handicap: Handicap) -> tuple[int, int, bool]:
    return handicap.extra_seconds, int(handicap.boost), handicap.young
