"""A die's flight, worked backwards from where it rests so that it always ends on the throw.

The dice come in from the players' side. The middle one leads, and the outer two close in on it
from the sides, straightening as they do, which is what keeps them from touching.
"""

from dataclasses import dataclass
from math import pi, sin

from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.dice import NUMBER_DIE
from juste_mot_qt.ui.dice.geometry import UPRIGHT, Pose, reach, turned

# How far apart the letter dice rest, centre to centre, in edges.
PITCH = 1.2
# Each hop's end, as a share of the flight, and its height in edges. The first is a fall.
HOPS = ((0.26, 1.0), (0.52, 0.42), (0.70, 0.13))
ROCKING = 0.26
_SLOWS_AT = 0.85
_FAN = 0.85
_SWERVE = 2.2
_LEAN = 0.035


@dataclass(frozen=True, slots=True)
class Flight:
    """The path of one thrown die, from the players' side to where it rests.

    Times are in seconds, and ``distance`` is in the units of ``x``, ``y`` and ``edge``.
    """

    x: float
    y: float
    edge: float
    distance: float
    lane: float
    start: float
    lands: float
    spin: float
    swerve: float
    lean: float

    @classmethod
    def of(
        cls, die: int, lane: int, x: float, y: float, edge: float, distance: float, chance: Chance
    ) -> "Flight":
        """The number die follows the letter dice, so that the values come last.

        ``lane`` is the side that a die closes in from: -1, 1, or 0 for none.
        """
        start, lands = (0.0, 0.78) if lane == 0 else (0.14, 1.02)
        late = 0.16 * chance.fraction() * abs(lane)
        if die == NUMBER_DIE:
            start, lands, late = 0.68, 1.32, 0
        return cls(
            x,
            y,
            edge,
            distance,
            lane,
            start + late,
            lands + late,
            spin=(1.5 + 1.1 * chance.fraction()) * pi,
            swerve=chance.choice((-1, 1)) * (0.55 + 0.45 * chance.fraction()),
            lean=_LEAN * (2 * chance.fraction() - 1),
        )

    @property
    def rest(self) -> Pose:
        return self.pose(self.lands + ROCKING)

    def fast(self, seconds: float) -> bool:
        """Whether it is still moving by several pixels a frame."""
        return seconds < self.start + _SLOWS_AT * (self.lands - self.start)

    def pose(self, seconds: float) -> Pose:
        share = min(1.0, max(0.0, (seconds - self.start) / (self.lands - self.start)))
        to_go = (1 - share) ** 1.7
        roll = -self.spin * (1 - share) ** 1.25
        rocked = (seconds - self.lands) / ROCKING
        if 0 < rocked < 1:
            roll = 0.2 * sin(2 * pi * rocked) * (1 - rocked) ** 2
        fan = (1 - share) ** 1.1
        swerve = self.swerve * _SWERVE * (1 - share) ** 1.9
        axes = turned(turned(turned(UPRIGHT, 0, roll), 1, 0.45 * swerve), 2, self.lean + swerve)
        height = reach(axes, (0, 0, 1)) + _hop(share)
        x = self.x + self.lane * _FAN * fan * self.edge
        return Pose((x, self.y + self.distance * to_go, height * self.edge), self.edge, axes)


def _hop(share: float) -> float:
    start = -HOPS[0][0]
    for end, height in HOPS:
        if share < end:
            along = (share - start) / (end - start)
            return 4 * height * along * (1 - along)
        start = end
    return 0.0
