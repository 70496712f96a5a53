"""Games, evenings and players as the record book shows them, under their present names."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.game import rank_among
from juste_mot_qt.rules.setup import Level
from juste_mot_qt.rules.sheets import SheetKind
from juste_mot_qt.rules.standings import GameTotals, Standing, standings
from juste_mot_qt.storage.roster import Member, Roster
from juste_mot_qt.storage.stored_game import GameKey
from juste_mot_qt.storage.summary import Feature, SheetSummary, Summary

_SET_THROWS = (Feature.DAILY, Feature.CHALLENGE)
_SHEETS = (Feature.SHORT, Feature.THEMES, Feature.JUNIOR)


class Result(NamedTuple):
    """How one player did in one game, under the name that they have there.

    A game played alone, or one that does not count, is not a win.
    """

    player: Member
    name: str
    total: int
    rank: int
    won: bool
    shared: bool
    column: SheetSummary

    @property
    def partial(self) -> bool:
        """Whether the player missed rounds: then it is no loss, and stays out of their means."""
        return self.column.missed > 0


@dataclass(eq=False)
class GameRecord:
    """A stored game as the record book shows it. Its results are worked out when first asked for.

    A ``copy`` is another course of a game that counts. A ``second_try`` is on throws that one of
    its people had already played. ``mask`` stands for each word, if they are to be hidden.
    """

    summary: Summary
    roster: Roster
    copy: bool = False
    second_try: bool = False
    mask: str = ""

    @property
    def key(self) -> GameKey:
        return self.summary.key

    @property
    def started(self) -> datetime:
        return datetime.fromisoformat(self.summary.started)

    @property
    def finished(self) -> bool:
        return bool(self.summary.finished)

    @property
    def removed(self) -> bool:
        return bool(self.summary.removed)

    @property
    def rounds(self) -> int:
        return self.summary.rounds

    @property
    def language(self) -> str:
        return self.summary.language

    @property
    def counted(self) -> bool:
        return self.finished and not self.copy

    @cached_property
    def features(self) -> tuple[Feature, ...]:
        features = tuple(map(Feature, self.summary.features.split()))
        replayed = self.second_try and any(each in _SET_THROWS for each in features)
        return (*features, Feature.REPLAY) if replayed else features

    @property
    def standard(self) -> bool:
        """Whether nothing but its sheets, or where its throws came from, sets it apart."""
        return all(feature in (*_SET_THROWS, *_SHEETS) for feature in self.features)

    @cached_property
    def results(self) -> tuple[Result, ...]:
        columns = self.summary.columns
        names = self.roster.names(tuple(column.player for column in columns))
        totals = [column.total for column in columns]
        tie = totals.count(max(totals)) > 1
        results = []
        for column, name in zip(columns, names, strict=True):
            rank = rank_among(column.total, totals)
            won = self.counted and rank == 1 and len(totals) > 1
            if self.mask:
                column = column._replace(words=[word and self.mask for word in column.words])
            member = self.roster.member(column.player)
            results.append(Result(member, name, column.total, rank, won, won and tie, column))
        return tuple(results)

    @property
    def totals(self) -> GameTotals:
        players = (replace(each.player.player, name=each.name) for each in self.results)
        totals = (each.total for each in self.results)
        return GameTotals(list(zip(players, totals, strict=True)), self.counted)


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
        totals = [game.totals for game in self.games]
        return [standings(totals[: place + 1]) for place in range(len(totals))]

    @property
    def standings(self) -> list[Standing]:
        return standings(game.totals for game in self.games)


class PlayedGame(NamedTuple):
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

    member: Member
    progress: Sequence[PlayedGame]

    @property
    def id(self) -> str:
        return self.member.id

    @property
    def name(self) -> str:
        return self.member.name

    @property
    def robot(self) -> Level | None:
        return self.member.robot

    @property
    def games(self) -> int:
        return len(self.progress)

    @property
    def sheet_kinds(self) -> list[SheetKind]:
        """The kinds of sheet that they have played on, the latest first."""
        return list(dict.fromkeys(each.result.column.sheet_kind for each in self.progress[::-1]))

    def on(self, kind: SheetKind) -> "PlayerRecord":
        """With the games of one kind of sheet alone, so that their scores can be compared."""
        alike = [each for each in self.progress if each.result.column.sheet_kind == kind]
        return replace(self, progress=alike)

    @property
    def full_games(self) -> list[PlayedGame]:
        """The games in which they missed no round."""
        return [played for played in self.progress if not played.result.partial]

    @property
    def wins(self) -> int:
        """All wins, the shared ones included."""
        return sum(result.won for _, result in self.progress)

    @property
    def shared_wins(self) -> int:
        return sum(result.shared for _, result in self.progress)

    @property
    def best(self) -> PlayedGame | None:
        return max(self.progress, key=lambda played: played.result.total, default=None)

    @property
    def mean(self) -> float | None:
        totals = [result.total for _, result in self.full_games]
        return fmean(totals) if totals else None

    @property
    def best_words(self) -> dict[Category, BestWord]:
        """The best word of each category that has one; of equals, the first played."""
        best: dict[Category, BestWord] = {}
        for game, (*_, column) in self.progress:
            cells = zip(column.categories, column.words, column.points, strict=True)
            for category, word, points in cells:
                held = best.get(category)
                if word and points is not None and (held is None or points > held.points):
                    best[category] = BestWord(word, points, game)
        return best
