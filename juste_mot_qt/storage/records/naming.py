"""Turns the summaries of games into records, giving each seat its player of today."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from functools import lru_cache

from juste_mot_qt.language import tr
from juste_mot_qt.rules.game import rank_among
from juste_mot_qt.rules.setup import name_key
from juste_mot_qt.storage.evenings import GameKey
from juste_mot_qt.storage.records.results import GameRecord, PlayerId, Result
from juste_mot_qt.storage.records.roster import Alias, Presence, Roster
from juste_mot_qt.storage.records.summaries import Feature, SheetSummary, Summary

# A family's few names come back in thousands of games.
_key = lru_cache(maxsize=1024)(name_key)


def presence(evening: str, column: SheetSummary) -> Presence:
    return Presence(evening, _key(column.name), column.robot)


def seated(
    evening: str, columns: Sequence[SheetSummary], roster: Roster
) -> list[tuple[PlayerId, Alias]]:
    """Who holds each seat of a game."""
    aliases = [roster.get(presence(evening, column)) or Alias(column.name) for column in columns]
    while len(set(keys := [(_key(name), deleted) for name, deleted in aliases])) < len(keys):
        # Somebody joined the evening under a name that another had since been given. Those two
        # keep the names that the game has, which are known to differ.
        aliases = [
            Alias(column.name, alias.deleted) if keys.count(key) > 1 else alias
            for column, alias, key in zip(columns, aliases, keys, strict=True)
        ]
    return [
        (PlayerId(_key(alias.name), column.robot, alias.deleted), alias)
        for column, alias in zip(columns, aliases, strict=True)
    ]


def shown_name(alias: Alias, seat: int) -> str:
    return tr("Former player {number}").format(number=seat + 1) if alias.deleted else alias.name


def records(summaries: Mapping[GameKey, Summary], roster: Roster) -> Iterator[GameRecord]:
    """The games, oldest first."""
    finished: set[object] = set()
    played: set[tuple[int, PlayerId]] = set()
    for key, summary in sorted(summaries.items(), key=lambda game: game[1].started):
        seats = seated(key.evening, summary.columns, roster)
        names = tuple(column.name for column in summary.columns)
        origin = key.family, key.number, summary.started, summary.seed, names
        copy = origin in finished
        features = summary.features
        if summary.finished and not copy:
            finished.add(origin)
            tries = {(summary.seed, player) for player, _ in seats if not player.robot}
            if (Feature.DAILY in features or Feature.CHALLENGE in features) and tries & played:
                features += (Feature.REPLAY,)
            played |= tries
        yield GameRecord(
            key,
            datetime.fromisoformat(summary.started).replace(tzinfo=None),
            summary.finished,
            copy,
            summary.rounds,
            features,
            _results(summary.columns, seats, summary.finished and not copy),
        )


def _results(
    columns: Sequence[SheetSummary], seats: Sequence[tuple[PlayerId, Alias]], counted: bool
) -> tuple[Result, ...]:
    totals = [column.total for column in columns]
    tie = totals.count(max(totals)) > 1
    results = []
    for seat, (player, alias) in enumerate(seats):
        total = totals[seat]
        rank = rank_among(total, totals)
        won = counted and rank == 1 and len(totals) > 1
        name = shown_name(alias, seat)
        results.append(Result(player, name, total, rank, won, won and tie, columns[seat]))
    return tuple(results)
