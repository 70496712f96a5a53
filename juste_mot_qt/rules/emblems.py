"""The pictures by which players are told apart. None has a tile's shape."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from juste_mot_qt.rules.setup import Level, Player

# In the order in which they are given out: the crown comes last, since it looks like a prize.
PEOPLE = (
    *("fox", "owl", "bee", "fish", "cat", "flower"),
    *("rocket", "rabbit", "sun", "butterfly", "bear", "crown"),
)
ROBOTS = tuple(f"robot-{number}" for number in range(1, 9))


def emblems_for(robot: Level | None) -> tuple[str, ...]:
    return ROBOTS if robot else PEOPLE


def rarest_emblem(robot: Level | None, taken: Iterable[str]) -> str:
    return min(emblems_for(robot), key=Counter(taken).__getitem__)


def told_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """The players of one table. Whoever has no emblem, or an earlier one's, is lent another."""
    emblems = [player.emblem for player in players]
    for seat, player in enumerate(players):
        if player.emblem not in emblems_for(player.robot) or player.emblem in emblems[:seat]:
            emblems[seat] = rarest_emblem(player.robot, emblems)
    return tuple(
        player if player.emblem == emblem else replace(player, emblem=emblem)
        for player, emblem in zip(players, emblems, strict=True)
    )
