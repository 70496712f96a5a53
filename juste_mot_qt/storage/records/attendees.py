"""Who sat in each saved game, and what they are called today.

A name comes from the logs, where a rename at the table reaches back in time, or from the roster,
where the record book has the last word.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from juste_mot_qt.rules.entrants import follow_names
from juste_mot_qt.rules.setup import Level, name_key
from juste_mot_qt.storage.evenings import GameKey
from juste_mot_qt.storage.records.results import PlayerId
from juste_mot_qt.storage.records.roster import Alias, Presence, Roster
from juste_mot_qt.storage.records.summaries import SheetSummary, Summary

# A family's few names come back in thousands of games.
_key = lru_cache(maxsize=1024)(name_key)
_NO_NAMES = frozenset[str]()


class Attendee:
    """One player at one evening.

    ``own`` is their name at the end of that evening, or the roster's for it. ``alias`` also
    follows the renames of later evenings. Unless the record book has named them since, ``former``
    is the name that they came with if the table changed it, and ``dropped`` has the keys of all
    the names that they left behind.
    """

    __slots__ = ("alias", "dropped", "former", "own", "player", "presence")

    def __init__(self, evening: str, name: str, robot: Level | None, roster: Roster) -> None:
        self.presence = Presence(evening, _key(name), robot)
        self.own = roster.get(self.presence) or Alias(name)
        self.former = ""
        self.dropped = _NO_NAMES
        self.call(self.own)

    def call(self, alias: Alias) -> None:
        self.alias = alias
        self.player = PlayerId(_key(alias.name), self.presence.robot, alias.deleted)


# For each game, who has each of its columns.
Attendance = dict[GameKey, list[Attendee]]
_Games = Mapping[GameKey, Summary]
_Players = dict[PlayerId, list[Attendee]]


def attendance(summaries: _Games, roster: Roster) -> Attendance:
    """A removed game follows the renames of the others, and has no say in them."""
    seated: Attendance = {}
    earlier: _Players = {}
    in_removed: _Players = {}
    for evening, group in groupby(sorted(summaries), lambda key: key.evening):
        games = {}
        for key in group:
            if summaries[key].removed:
                _note(in_removed, _by_name(evening, {key: summaries[key]}, roster, seated))
            else:
                games[key] = summaries[key]
        if any(game.renames for game in games.values()):
            present = _by_renames(evening, games, roster, seated)
            _reach_back(present, earlier, in_removed)
        else:
            present = _by_name(evening, games, roster, seated)
        _note(earlier, present)
    for key, attendees in seated.items():
        if len({each.player.key for each in attendees}) < len(attendees):
            seated[key] = _told_apart(attendees, summaries[key].columns)
    return seated


def holding(names: Mapping[GameKey, Sequence[Alias]], summaries: _Games, roster: Roster) -> Roster:
    """The roster, with whatever it takes for these games' columns to show under these names.

    A change in the book can alter how far a rename at the table reaches, or hand out a name
    that the table still follows. Then every such rename is written into the roster as it stands,
    and none reaches back any more.
    """
    seated = attendance(summaries, roster)
    # A game that counts comes last, and so prevails over a removed one of its evening.
    keys = sorted(names, key=lambda key: (not summaries[key].removed, key))
    wishes = [pair for key in keys for pair in zip(seated[key], names[key], strict=True)]
    dropped = {(each.presence.evening, key) for each, _ in wishes for key in each.dropped}
    given = {(presence.evening, _key(alias.name)) for presence, alias in roster.items()}
    if all(each.alias == wish for each, wish in wishes) and not dropped & given:
        return roster
    fixed = {each.presence: wish for each, wish in wishes if each.dropped or each.own != wish}
    return {**roster, **fixed}


def _note(players: _Players, attendees: Iterable[Attendee]) -> None:
    for each in attendees:
        players.setdefault(each.player, []).append(each)


def _by_name(evening: str, games: _Games, roster: Roster, seated: Attendance) -> list[Attendee]:
    """Seat an evening at which nobody was renamed, and tell who was there."""
    present: dict[tuple[str, Level | None], Attendee] = {}
    for key, game in reversed(list(games.items())):
        seated[key] = []
        for column in game.columns:
            who = _key(column.name), column.robot
            if who not in present:
                present[who] = Attendee(evening, column.name, column.robot, roster)
            seated[key].append(present[who])
    return list(present.values())


def _by_renames(evening: str, games: _Games, roster: Roster, seated: Attendance) -> list[Attendee]:
    """Seat an evening as the table follows its players, and tell who had a column."""
    tables = [game.seats for game in games.values()]
    named: list[dict[str, Attendee]] = [{} for _ in tables]
    for places in follow_names(tables):
        seats = [tables[number][place] for number, place in places.items()]
        attendee = Attendee(evening, seats[0].name, seats[0].robot, roster)
        if attendee.presence not in roster:
            names = {name for seat in seats for name in (seat.first, seat.name)}
            attendee.dropped = frozenset(map(_key, names - {seats[0].name}))
            attendee.former = "" if seats[-1].first == seats[0].name else seats[-1].first
        for number, seat in zip(places, seats, strict=True):
            named[number][seat.name] = attendee
    for (key, game), attendees in zip(games.items(), named, strict=True):
        seated[key] = [attendees[column.name] for column in game.columns]
    return list(dict.fromkeys(each for key in games for each in seated[key]))


def _reach_back(present: Iterable[Attendee], earlier: _Players, in_removed: _Players) -> None:
    """Carry an evening's renames into earlier ones, unless the name is another player's there."""
    taken = {player.key for player in earlier if not player.deleted}
    renames = {
        PlayerId(_key(each.former), each.presence.robot): each.alias
        for each in present
        if each.former and (each.player.key not in taken or each.player.key == _key(each.former))
    }
    for players in (earlier, in_removed):
        moved = [(players.pop(player, []), alias) for player, alias in renames.items()]
        for attendees, alias in moved:
            for each in attendees:
                each.call(alias)
            _note(players, attendees)


def _told_apart(attendees: list[Attendee], columns: Sequence[SheetSummary]) -> list[Attendee]:
    """Somebody joined under a name that another had since been given: both keep the game's."""
    attendees = list(attendees)
    while True:
        keys = [(each.player.key, each.player.deleted) for each in attendees]
        if len(set(keys)) == len(keys):
            return attendees
        for place, (each, column) in enumerate(zip(attendees, columns, strict=True)):
            if keys.count(keys[place]) > 1:
                apart = Attendee(each.presence.evening, column.name, column.robot, {})
                apart.presence = each.presence
                apart.call(Alias(column.name, each.alias.deleted))
                attendees[place] = apart
