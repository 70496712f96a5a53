"""Games, evenings and players as the record book shows them, under their present names."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean
from typing import NamedTuple

from juste_mot_qt.rules.categories import CATEGORIES, Category
from juste_mot_qt.rules.game import rank_among
from juste_mot_qt.rules.setup import Level
from juste_mot_qt.storage.evenings import GameKey
from juste_mot_qt.storage.records.summaries import Feature, SheetSummary


class PlayerId(NamedTuple):
    """What identifies a player across games.

    A person and a robot of the same name are two players, as are robots of two levels.
    """

    key: str
    robot: Level | None = None
    deleted: bool = False


class Result(NamedTuple):
    """How one player did in one game.

    A game played alone, or one that does not count, is not a win.
    """

    player: PlayerId
    name: str
    total: int
    rank: int
    won: bool
    shared: bool
    column: SheetSummary

    @property
    def short(self) -> bool:
        """Whether the player missed rounds: then it is no loss, and stays out of their means."""
        return self.column.missed > 0


class GameRecord(NamedTuple):
    """A saved game and its results, as the record book shows it.

    A ``copy`` is another course of a game that counts, brought in by a backup. A ``removed`` game
    is listed only to be brought back.
    """

    key: GameKey
    started: datetime
    finished: bool
    copy: bool
    removed: bool
    rounds: int
    language: str
    features: tuple[Feature, ...]
    results: tuple[Result, ...]

    @property
    def counted(self) -> bool:
        return self.finished and not self.copy

    @property
    def shown(self) -> bool:
        """Whether any of its people is still in the book."""
        return not all(each.player.deleted or each.player.robot for each in self.results)

    @property
    def standard(self) -> bool:
        return all(feature in (Feature.DAILY, Feature.CHALLENGE) for feature in self.features)


class Standing(NamedTuple):
    """A player's rank, points and wins over the games of an evening."""

    player: PlayerId
    name: str
    rank: int
    points: int
    games: int
    wins: int


@dataclass(frozen=True, slots=True)
class EveningRecord:
    """An evening's games, and the standings that follow from them."""

    name: str
    games: tuple[GameRecord, ...]

    @property
    def started(self) -> datetime:
        return self.games[0].started

    @property
    def running(self) -> list[list[Standing]]:
        """The standings after each of ``games``."""
        return [standings(self.games[: place + 1]) for place in range(len(self.games))]

    @property
    def standings(self) -> list[Standing]:
        return standings(self.games)


def standings(games: Iterable[GameRecord]) -> list[Standing]:
    """The players by their points over the games that count, the leader first."""
    names: dict[PlayerId, str] = {}
    points, played, wins = Counter[PlayerId](), Counter[PlayerId](), Counter[PlayerId]()
    for game in games:
        for result in game.results:
            names[result.player] = result.name
            if game.counted:
                points[result.player] += result.total
                played[result.player] += 1
                wins[result.player] += result.won
    table = [
        Standing(
            who, name, rank_among(points[who], points.values()), points[who], played[who], wins[who]
        )
        for who, name in names.items()
    ]
    return sorted(table, key=lambda standing: standing.rank)


class Outing(NamedTuple):
    """A game that counts, and how one player did in it."""

    game: GameRecord
    result: Result


class BestWord(NamedTuple):
    """A player's best word in a category, and the game in which it was played."""

    word: str
    points: int
    game: GameRecord


@dataclass(frozen=True, slots=True)
class PlayerRecord:
    """A player's games and the figures drawn from them.

    ``progress`` has the games that count, oldest first.
    """

    id: PlayerId
    name: str
    progress: Sequence[Outing]

    @property
    def robot(self) -> Level | None:
        return self.id.robot

    @property
    def games(self) -> int:
        return len(self.progress)

    @property
    def full_games(self) -> list[Outing]:
        """The games in which they missed no round."""
        return [outing for outing in self.progress if not outing.result.short]

    @property
    def wins(self) -> int:
        """All wins, the shared ones included."""
        return sum(result.won for _, result in self.progress)

    @property
    def shared_wins(self) -> int:
        return sum(result.shared for _, result in self.progress)

    @property
    def best(self) -> Outing | None:
        return max(self.progress, key=lambda outing: outing.result.total, default=None)

    @property
    def mean(self) -> float | None:
        totals = [result.total for _, result in self.full_games]
        return fmean(totals) if totals else None

    @property
    def best_words(self) -> dict[Category, BestWord]:
        """The best word of each category that has one; of equals, the first played."""
        best: list[BestWord | None] = [None] * len(CATEGORIES)
        for game, result in self.progress:
            cells = zip(result.column.words, result.column.points, best, strict=True)
            for place, (word, points, held) in enumerate(cells):
                if word and points is not None and (held is None or points > held.points):
                    best[place] = BestWord(word, points, game)
        return {category: word for category, word in zip(CATEGORIES, best, strict=True) if word}
