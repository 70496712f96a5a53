"""The players whom a backup would bring, and which of them may be players who are here already."""

import json
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from juste_mot_qt.rules.setup import name_key
from juste_mot_qt.storage.contents import Contents
from juste_mot_qt.storage.game_json import ids_in
from juste_mot_qt.storage.game_rows import GameRow
from juste_mot_qt.storage.old_files.household import with_ids
from juste_mot_qt.storage.roster import Member, Roster
from juste_mot_qt.words.folding import fold


class Likeness(NamedTuple):
    """A player of the backup, and the one here who may be the same."""

    theirs: Member
    ours: Member


def seated_as(row: GameRow, copy: GameRow | None) -> GameRow:
    """A backup's game with the players whom our copy began with, so that no past changes hands.

    Two computers may have given two ids to one seat of a game of 1.0 or 1.1.
    """
    seated = with_ids(row, _same_seats(row, copy))
    # One of ours may have joined their copy later, and a log cannot seat an id twice.
    return seated if len(set(ids_in(seated.log))) == len(set(ids_in(row.log))) else row


def _same_seats(row: GameRow, copy: GameRow | None) -> dict[str, str]:
    """Our id for each of theirs. Those who joined later may differ from one course to another."""
    if copy is None:
        return {}
    theirs, ours = (json.loads(each.log)["setup"]["players"] for each in (row, copy))
    pairs = zip(theirs, ours, strict=False)
    return {one["id"]: other["id"] for one, other in pairs if one["robot"] == other["robot"]}


class Newcomers:
    """The backup's players whose ids are unknown here.

    ``wanted`` are the games that would be taken, each with its copy here if it has one. People who
    look alike are ``questions`` for the family. Robots who do are joined without one.
    """

    def __init__(
        self, here: Roster, contents: Contents, wanted: Sequence[tuple[GameRow, GameRow | None]]
    ) -> None:
        self._here, self._there = here, Roster(contents.members)
        self._tables = {frozenset(ids_in(row.log)) for row in contents.games}
        named = {each for pair in wanted for each in ids_in(seated_as(*pair).log)}
        self._needed = named & self._there.members.keys()
        self._same_seat = dict(seat for pair in wanted for seat in _same_seats(*pair).items())
        playing = dict.fromkeys(map(self._there.member, sorted(self._needed)))
        self._arriving = [each for each in playing if each.id not in here.members]
        alike: dict[Member, Likeness] = {}
        # Of Zoé and Zoe, the one who is spelled as here is asked about.
        spelled = {name_key(each.name) for each in here.current}
        for theirs in sorted(self._arriving, key=lambda each: name_key(each.name) not in spelled):
            if (ours := self._likely(theirs)) and not self._sat_together(theirs, ours):
                alike.setdefault(ours, Likeness(theirs, ours))
        self._alike = list(alike.values())

    @property
    def questions(self) -> list[Likeness]:
        return [each for each in self._alike if not each.theirs.robot]

    def members(self, joined: Collection[str]) -> list[Member]:
        """The rows to add, given the backup's ids that the family has said are ours too."""
        here, there = self._here, self._there
        into = {each.id: here.member(each.id).id for each in here.members.values()}
        into |= {one.id: other.id for one, other in self._alike if one.robot or one.id in joined}
        seated = {there.member(each).id for table in self._tables for each in table}
        # Somebody with no game has no past to join, and is worth adding only under a new name.
        names = {(fold(name_key(each.name)), each.robot) for each in here.members.values()}
        idle = [
            each
            for each in there.current
            if each.id not in seated and (fold(name_key(each.name)), each.robot) not in names
        ]
        # They come after our own players, and the seating stays ours.
        last = max((each.seen for each in there.members.values()), default=0) + 1
        rows = []
        for each in dict.fromkeys(
            [*self._arriving, *(there.members[each] for each in sorted(self._needed)), *idle]
        ):
            if each.id not in here.members:
                own = there.member(each.id).id
                merged = replace(each, merged_into=into.get(own, each.merged_into))
                rows.append(replace(merged, seen=each.seen - last, place=None) if into else merged)
        return rows

    def _ids_of(self, theirs: Member) -> list[str]:
        return [each for each in self._there.members if self._there.member(each) is theirs]

    def _likely(self, theirs: Member) -> Member | None:
        """Whoever had one of their ids or one of their seats here, or else has their name."""
        here = self._here
        for each in self._ids_of(theirs):
            if (ours := each if each in here.members else self._same_seat.get(each)) is not None:
                return here.member(ours)
        namesake = None if theirs.deleted else here.find(theirs.name, theirs.robot)
        return here.member(namesake.id) if namesake else None

    def _sat_together(self, theirs: Member, ours: Member) -> bool:
        own = set(self._ids_of(theirs))
        others = (table - own for table in self._tables if table & own)
        return any(self._here.member(each) is ours for table in others for each in table)
