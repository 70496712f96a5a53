"""Who sat in each game of 1.0 or 1.1, as their record book would have told it.

Those releases knew a player by name. A rename at the table reached back through the evening, and
into earlier ones unless the new name was another player's there. The roster had the last word.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from juste_mot_qt.rules.setup import Level, Player, name_key
from juste_mot_qt.storage.old_files.formats import Alias, Aliases, OldSettings, Presence
from juste_mot_qt.storage.old_files.games import OldSeat
from juste_mot_qt.storage.players import derived_id
from juste_mot_qt.storage.roster import Member
from juste_mot_qt.storage.stored_game import GameKey, new_id


class OldTable(NamedTuple):
    """The seats of one game."""

    seats: Sequence[OldSeat]
    removed: bool


class _Who(NamedTuple):
    """What told one player from another."""

    name_key: str
    robot: Level | None
    deleted: bool = False


@dataclass(eq=False)
class _Attendee:
    """One player at one evening. ``former`` is the name that they came with, if it was changed."""

    alias: Alias
    seats: list[tuple[GameKey, OldSeat]]
    former: str = ""

    @property
    def who(self) -> _Who:
        return _Who(name_key(self.alias.name), self.seats[0][1].player.robot, self.alias.deleted)


_Past = dict[_Who, list[_Attendee]]


def identify(
    tables: Mapping[GameKey, OldTable], aliases: Aliases, settings: OldSettings
) -> tuple[list[Member], dict[GameKey, dict[str, str]]]:
    """The household's members and, for each game, the id that each seat's id gives way to.

    A player takes the id of the first seat that they had.
    """
    called = {
        (key, seat.player.id): attendee.alias
        for attendee in _attendees(tables, aliases)
        for key, seat in attendee.seats
    }
    members: dict[object, Member] = {}
    ids: dict[GameKey, dict[str, str]] = {}
    for seen, key in enumerate(sorted(tables)):
        ids[key] = {}
        for seat, alias in _told_apart(tables[key].seats, called, key):
            player = seat.player
            who: object = _Who(name_key(alias.name), player.robot, alias.deleted)
            if who in members and members[who].id in ids[key].values():
                # Only one of two seats has a column, but a log cannot seat one id twice.
                own, twin = derived_id(player.id + key.evening), members[who]
                members[own] = replace(twin, id=own, merged_into=twin.id, seen=0)
                ids[key][player.id] = own
                continue
            if who not in members:
                taken = any(each.id == player.id for each in members.values())
                own = derived_id(player.id + key.evening) if taken else player.id
                members[who] = Member(own, alias.name, player.robot, deleted=alias.deleted)
            members[who] = replace(
                members[who], name=alias.name, handicap=player.handicap, seen=seen
            )
            ids[key][player.id] = members[who].id
    _remember(members, settings, len(tables))
    return list(members.values()), ids


def _remember(members: dict[object, Member], settings: OldSettings, seen: int) -> None:
    """Those whom the start screen offered come first, in its order, whether or not they played."""

    def note(player: Player, seen: int, place: int | None) -> None:
        who = _Who(name_key(player.name), player.robot)
        member = members.get(who) or Member(new_id(), player.name, player.robot)
        members[who] = replace(member, handicap=player.handicap, seen=seen, place=place)

    for rank, player in enumerate(reversed(settings.known), seen):
        note(player, rank, None)
    for place, player in enumerate(settings.seated):
        note(player, seen + len(settings.known), place)


def _attendees(tables: Mapping[GameKey, OldTable], aliases: Aliases) -> list[_Attendee]:
    """A removed game, or a seat that wrote nothing, follows renames and has no say in them."""
    everybody: list[_Attendee] = []
    earlier: _Past = {}
    left_aside: _Past = {}
    for _, group in groupby(sorted(tables), lambda key: key.evening):
        games = {}
        for key in group:
            seats, removed = tables[key]
            renamed = any(seat.first_name != seat.player.name for seat in seats)
            games[key] = [] if removed else [seat for seat in seats if seat.has_column or renamed]
            aside = [_attendee([(key, seat)], aliases) for seat in seats if seat not in games[key]]
            _note(left_aside, aside)
            everybody += aside
        present = [_attendee(seats, aliases) for seats in _followed(games)]
        everybody += present
        present = [each for each in present if any(seat.has_column for _, seat in each.seats)]
        _reach_back(present, earlier, left_aside)
        _note(earlier, present)
    return everybody


def _attendee(seats: list[tuple[GameKey, OldSeat]], aliases: Aliases) -> _Attendee:
    """``seats`` are one player's, the latest first."""
    (key, last), first_name = seats[0], seats[-1][1].first_name
    name = last.player.name
    if alias := aliases.get(Presence(key.evening, name_key(name), last.player.robot)):
        return _Attendee(alias, seats)
    return _Attendee(Alias(name), seats, "" if first_name == name else first_name)


def _followed(games: Mapping[GameKey, Sequence[OldSeat]]) -> list[list[tuple[GameKey, OldSeat]]]:
    """Each player's seats through one evening, the latest first.

    Somebody who was renamed is looked for in earlier games under the name that they sat down with.
    Where both names sat in one game they are two players, and the seat is the namesake's.
    """
    found: list[list[tuple[GameKey, OldSeat]]] = []
    known: dict[_Who, int] = {}
    for key, seats in reversed(list(games.items())):
        names = [_Who(name_key(seat.player.name), seat.player.robot) for seat in seats]
        claims = [known.pop(who, None) for who in names]
        namesakes = {
            claim: place
            for place, claim in enumerate(claims)
            if claim is not None
            and name_key(found[claim][0][1].player.name) == names[place].name_key
        }
        earlier: dict[_Who, int] = {}
        for place, (seat, who, index) in enumerate(zip(seats, names, claims, strict=True)):
            if index is None or found[index][-1][0] == key or namesakes.get(index, place) != place:
                index = len(found)
                found.append([])
            found[index].append((key, seat))
            earlier.setdefault(who, index)
            if name_key(seat.first_name) != who.name_key:
                earlier[_Who(name_key(seat.first_name), who.robot)] = index
        known |= earlier
    return found


def _note(past: _Past, attendees: Iterable[_Attendee]) -> None:
    for each in attendees:
        past.setdefault(each.who, []).append(each)


def _reach_back(present: Iterable[_Attendee], earlier: _Past, left_aside: _Past) -> None:
    """Carry an evening's renames into earlier ones, unless the name is another player's there."""
    taken = {who.name_key for who in earlier if not who.deleted}
    renames = {
        _Who(name_key(each.former), each.who.robot): each.alias
        for each in present
        if each.former
        and (each.who.name_key not in taken or each.who.name_key == name_key(each.former))
    }
    for past in (earlier, left_aside):
        for attendees, alias in [(past.pop(who, []), alias) for who, alias in renames.items()]:
            for each in attendees:
                each.alias = alias
            _note(past, attendees)


def _told_apart(
    seats: Sequence[OldSeat], called: Mapping[tuple[GameKey, str], Alias], key: GameKey
) -> list[tuple[OldSeat, Alias]]:
    """A game's seats, columns first. Two columns that would share a name keep those of its log."""
    columns = {seat: called[key, seat.player.id] for seat in seats if seat.has_column}
    for _ in columns:
        names = [(name_key(alias.name), alias.deleted) for alias in columns.values()]
        for (seat, alias), name in zip(list(columns.items()), names, strict=True):
            if names.count(name) > 1:
                columns[seat] = Alias(seat.player.name, alias.deleted)
    others = ((seat, called[key, seat.player.id]) for seat in seats if not seat.has_column)
    return [*columns.items(), *others]
