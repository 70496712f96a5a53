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
    def missed(self) -> int:
        """How many rounds the player went without, once the game is over."""
        return self.game.missed(self.seat) if self.finished else 0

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


class SeatNames(NamedTuple):
    """The name that a seat has at the end of a game, and the one that it sat down with."""

    name: str
    robot: Level | None
    first: str


def seat_names(game: Game) -> list[SeatNames]:
    """The names of every seat, in their order round the table."""
    players, former = game.players, game.seating.former_names
    return [
        SeatNames(players[seat].name, players[seat].robot, (*former[seat], players[seat].name)[0])
        for seat in game.seating.order
    ]


def follow_names(games: Sequence[Sequence[SeatNames]]) -> list[dict[int, int]]:
    """For each player of an evening, their place round the table in each game, latest first.

    It goes back through the evening, so that a player who was renamed is known by the name that
    they sat down with. Where both names sat in one game they are two players, and the renamed
    seat is the one who had that name.
    """
    found: list[dict[int, int]] = []
    latest: list[str] = []
    known: dict[tuple[str, Level | None], int] = {}
    for number, seats in reversed(list(enumerate(games))):
        keys = [(name_key(seat.name), seat.robot) for seat in seats]
        claims = [known.pop(key, None) for key in keys]
        namesakes = {
            claim: place
            for place, claim in enumerate(claims)
            if claim is not None and latest[claim] == keys[place][0]
        }
        earlier: dict[tuple[str, Level | None], int] = {}
        for place, (seat, key, index) in enumerate(zip(seats, keys, claims, strict=True)):
            if index is None or number in found[index] or namesakes.get(index, place) != place:
                index = len(found)
                found.append({})
                latest.append(key[0])
            found[index][number] = place
            earlier.setdefault(key, index)
            if name_key(seat.first) != key[0]:
                earlier[name_key(seat.first), seat.robot] = index
        known |= earlier
    return found


def entrants(games: Sequence[Game]) -> list[Entrant]:
    """Everybody who has a column in one of the games, those of the latest game first."""
    everybody = []
    for places in follow_names([seat_names(game) for game in games]):
        seats = {number: games[number].seating.order[place] for number, place in places.items()}
        columns = tuple(
            SeatedGame(game, seats[number]) if seats.get(number) in game.seats else None
            for number, game in enumerate(games)
        )
        if any(columns):
            last = max(seats)
            everybody.append(Entrant(games[last].players[seats[last]], columns))
    return everybody
