"""The players of an evening, each followed from game to game."""

from collections.abc import Sequence
from typing import NamedTuple

from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.setup import Level, Player, name_key


class SeatedGame(NamedTuple):
    """A game, and the seat that one player had in it."""

    game: Game
    seat: int

    @property
    def finished(self) -> bool:
        return self.game.phase is Phase.OVER

    @property
    def won(self) -> bool:
        return len(self.game.seats) > 1 and self.seat in self.game.winners

    @property
    def total(self) -> int:
        return self.game.sheet(self.seat).total


class Entrant(NamedTuple):
    """A player under their latest name, and their seat at each game. Only finished games count."""

    player: Player
    seats: tuple[SeatedGame | None, ...]

    @property
    def points(self) -> int:
        return sum(seat.total for seat in self.seats if seat and seat.finished)

    @property
    def wins(self) -> int:
        return sum(seat.won for seat in self.seats if seat)


def entrants(games: Sequence[Game]) -> list[Entrant]:
    """Everybody who has a column in one of the games, those of the latest game first.

    It goes back through the evening, so that a player who was renamed is known by the name that
    they sat down with.
    """
    found: list[tuple[Player, list[SeatedGame | None]]] = []
    known: dict[tuple[str, Level | None], int] = {}
    for place, game in reversed(list(enumerate(games))):
        earlier: dict[tuple[str, Level | None], int] = {}
        for seat in game.seating.order:
            player, former = game.players[seat], game.seating.former_names[seat]
            index = known.pop((name_key(player.name), player.robot), len(found))
            if index == len(found):
                found.append((player, [None] * len(games)))
            if seat in game.seats:
                found[index][1][place] = SeatedGame(game, seat)
            earlier.setdefault((name_key(player.name), player.robot), index)
            if former:
                earlier[name_key(former[0]), player.robot] = index
        known |= earlier
    return [Entrant(player, tuple(seats)) for player, seats in found if any(seats)]
