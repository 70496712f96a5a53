"""Who has played which game of the day, and what follows from it: rankings and streaks."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from juste_mot_qt.storage.roster import Member, Roster
from juste_mot_qt.storage.stored_game import GameKey
from juste_mot_qt.storage.summary import Summary

_A_DAY = timedelta(days=1)


class DayResult(NamedTuple):
    """A player's first try at a day's game. It is ``late`` if it was begun after that day."""

    player: Member
    day: date
    key: GameKey
    total: int
    rounds: int
    finished: bool
    late: bool


class DayBook:
    """The first tries in one word language.

    ``games`` are in the order of play, and hold all that had the throws of some day: whoever has
    met those throws in a replay or a challenge has no first try left.
    """

    def __init__(self, games: Iterable[Summary], roster: Roster, language: str) -> None:
        self._results: dict[str, dict[date, DayResult]] = {}
        tried: set[tuple[str, str]] = set()
        for game in games:
            if game.language != language or not game.begun:
                continue
            for column in game.columns:
                member = roster.member(column.player)
                if game.day and (member.id, game.seed) not in tried and not member.deleted:
                    day, late = date.fromisoformat(game.day), game.started[:10] > game.day
                    self._results.setdefault(member.id, {})[day] = DayResult(
                        member, day, game.key, column.total, game.rounds, bool(game.finished), late
                    )
                tried.add((member.id, game.seed))

    def result(self, player: str, day: date) -> DayResult | None:
        return self._results.get(player, {}).get(day)

    def ranking(self, day: date) -> list[DayResult]:
        """Those who have finished, the highest first."""
        results = (days[day] for days in self._results.values() if day in days)
        return sorted((each for each in results if each.finished), key=lambda each: -each.total)

    def best(self, player: str) -> DayResult | None:
        finished = (each for each in self._results.get(player, {}).values() if each.finished)
        return max(finished, key=lambda each: each.total, default=None)

    def streak(self, player: str, today: date) -> int:
        """The days in a row up to the last one played, unless a whole day has been missed since.

        That last day can be after today, for somebody who has travelled west.
        """
        streaks = self._streaks(player)
        last = max(streaks, default=date.min)
        return streaks[last] if last >= today - _A_DAY else 0

    def longest_streak(self, player: str) -> int:
        return max(self._streaks(player).values(), default=0)

    def _streaks(self, player: str) -> dict[date, int]:
        """For each day that was played on time, how many in a row end with it."""
        streaks: dict[date, int] = {}
        for day, result in sorted(self._results.get(player, {}).items()):
            if result.finished and not result.late:
                streaks[day] = streaks.get(day - _A_DAY, 0) + 1
        return streaks
