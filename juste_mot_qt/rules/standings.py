"""The standings of an evening, for the podium, the record book and paper alike."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from juste_mot_qt.rules.game import Game, Phase, rank_among
from juste_mot_qt.rules.setup import Player


class GameTotals(NamedTuple):
    """Each player of one game with their total. A game that is unfinished does not count."""

    columns: Sequence[tuple[Player, int]]
    counts: bool

    @classmethod
    def of(cls, game: Game) -> "GameTotals":
        columns = [(game.players[seat], game.sheet(seat).total) for seat in game.seats]
        return cls(columns, game.phase is Phase.OVER)


class Standing(NamedTuple):
    """A player's rank, points, games and wins over an evening."""

    player: Player
    rank: int
    points: int
    games: int
    wins: int


def standings(games: Iterable[GameTotals]) -> list[Standing]:
    """Everybody who has a column, the leader first. A game played alone is not a win."""
    players: dict[str, Player] = {}
    points, played, wins = Counter[str](), Counter[str](), Counter[str]()
    for columns, counts in games:
        players |= {player.identity: player for player, _ in columns}
        best = max(total for _, total in columns)
        for player, total in columns if counts else ():
            points[player.identity] += total
            played[player.identity] += 1
            wins[player.identity] += total == best and len(columns) > 1
    table = [
        Standing(
            player, rank_among(points[who], points.values()), points[who], played[who], wins[who]
        )
        for who, player in players.items()
    ]
    return sorted(table, key=lambda standing: standing.rank)
