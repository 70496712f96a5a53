"""How a player comes to a table at which a game is under way."""

from juste_mot_qt.rules.moves import Joined, Returned
from juste_mot_qt.rules.seating import Seating
from juste_mot_qt.rules.setup import Player, name_key


def arrival(seating: Seating, player: Player) -> Joined | Returned:
    """Whoever has left comes back to their own seat, and anybody else takes a new one."""
    for seat in seating.away:
        known = seating.players[seat]
        if (name_key(known.name), known.robot) == (name_key(player.name), player.robot):
            return Returned(seat)
    return Joined(player)
