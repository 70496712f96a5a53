"""Turns summaries into the games of the record book, under the names of today."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

from juste_mot_qt.language import tr
from juste_mot_qt.rules.game import rank_among
from juste_mot_qt.storage.evenings import GameKey
from juste_mot_qt.storage.records.attendees import Attendance, Attendee
from juste_mot_qt.storage.records.results import GameRecord, PlayerId, Result
from juste_mot_qt.storage.records.roster import Alias
from juste_mot_qt.storage.records.summaries import Feature, SheetSummary, Summary


def shown_name(alias: Alias, seat: int) -> str:
    return tr("Former player {number}").format(number=seat + 1) if alias.deleted else alias.name


def records(summaries: Mapping[GameKey, Summary], seated: Attendance) -> Iterator[GameRecord]:
    """The games, oldest first, the removed ones included."""
    finished: set[object] = set()
    played: set[tuple[int, PlayerId]] = set()
    for key, summary in sorted(summaries.items(), key=lambda game: game[1].started):
        seats = seated[key]
        origin = key.family, key.number, summary.started, summary.seed, summary.starters
        copy = origin in finished
        features = summary.features
        if summary.finished and not copy:
            if not summary.removed:
                finished.add(origin)
            tries = {(summary.seed, each.player) for each in seats if not each.player.robot}
            if (Feature.DAILY in features or Feature.CHALLENGE in features) and tries & played:
                features += (Feature.REPLAY,)
            played |= tries
        yield GameRecord(
            key,
            datetime.fromisoformat(summary.started).replace(tzinfo=None),
            summary.finished,
            copy,
            summary.removed,
            summary.rounds,
            summary.language,
            features,
            _results(summary.columns, seats, summary.finished and not copy),
        )


def _results(
    columns: Sequence[SheetSummary], seats: Sequence[Attendee], counted: bool
) -> tuple[Result, ...]:
    totals = [column.total for column in columns]
    tie = totals.count(max(totals)) > 1
    results = []
    for seat, each in enumerate(seats):
        total = totals[seat]
        rank = rank_among(total, totals)
        won = counted and rank == 1 and len(totals) > 1
        name = shown_name(each.alias, seat)
        results.append(Result(each.player, name, total, rank, won, won and tie, columns[seat]))
    return tuple(results)
