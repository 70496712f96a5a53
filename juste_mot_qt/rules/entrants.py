"""The players of an evening, each followed from game to game."""

from collections.abc import Sequence
from typing import NamedTuple

from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.rules.sheet import Sheet


class SeatedGame(NamedTuple):
    """A game, and the seat that one player had in it."""

    game: Game
    seat: int

    @property
    def finished(self) -> bool:
        return self.game.phase is Phase.OVER

    @property
    def missed(self) -> int:
        """How many rounds the player went without, once the game is over."""
        return self.game.missed(self.seat) if self.finished else 0

    @property
    def sheet(self) -> Sheet:
        return self.game.sheet(self.seat)


class Entrant(NamedTuple):
    """A player, and their seat at each game."""

    player: Player
    seats: tuple[SeatedGame | None, ...]


def entrants(games: Sequence[Game]) -> list[Entrant]:
    """Everybody who has a column in one of the games, those of the latest game first."""
    players: dict[str, Player] = {}
    columns: dict[tuple[str, int], SeatedGame] = {}
    for number, game in reversed(list(enumerate(games))):
        for seat in game.seats:
            player = players.setdefault(game.players[seat].identity, game.players[seat])
            columns[player.identity, number] = SeatedGame(game, seat)
    return [
        Entrant(player, tuple(columns.get((identity, number)) for number in range(len(games))))
        for identity, player in players.items()
    ]
