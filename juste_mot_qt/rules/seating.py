"""Who is at the table, in which order, and who has left."""

from dataclasses import dataclass, replace

from juste_mot_qt.rules.setup import (
    MOST_PLAYERS,
    Player,
    SeatingError,
    SeatingFault,
    check_names,
)

# A player who has left keeps their column, so a sheet can have more of them than there are chairs.
MOST_COLUMNS = 10
MOST_SEATS = 32


@dataclass(frozen=True, slots=True)
class Seating:
    """Everybody who has sat at one game.

    A *seat* is a place in ``players``. It names one player for the whole game, wherever they move
    to: ``order`` says how the seats go round the table.
    """

    players: tuple[Player, ...]
    order: tuple[int, ...]
    away: frozenset[int]

    @classmethod
    def of(cls, players: tuple[Player, ...]) -> "Seating":
        return cls(players, tuple(range(len(players))), frozenset())

    @property
    def present(self) -> list[int]:
        return [seat for seat in self.order if seat not in self.away]

    @property
    def people(self) -> list[int]:
        """The seats that are present, and that no robot holds."""
        return [seat for seat in self.present if not self.players[seat].robot]

    @property
    def at_table(self) -> tuple[Player, ...]:
        """The players who are present, as they would sit down to another game."""
        return tuple(self.players[seat] for seat in self.present)

    def starting_with(self, seat: int) -> list[int]:
        """Every seat, once round the table."""
        first = self.order.index(seat)
        return [*self.order[first:], *self.order[:first]]

    def joined_by(self, player: Player) -> "Seating":
        if len(self.players) == MOST_SEATS:
            raise SeatingError(SeatingFault.NO_COLUMN)
        players, order = (*self.players, player), (*self.order, len(self.players))
        return Seating(players, order, self.away)._checked()

    def with_presence(self, seat: int, present: bool) -> "Seating":
        return replace(self, away=self.away - {seat} if present else self.away | {seat})._checked()

    def with_player(self, seat: int, player: Player) -> "Seating":
        players = (*self.players[:seat], player, *self.players[seat + 1 :])
        return replace(self, players=players)._checked()

    def _checked(self) -> "Seating":
        if len(self.present) > MOST_PLAYERS:
            raise SeatingError(SeatingFault.TOO_MANY)
        check_names(self.players)
        return self
