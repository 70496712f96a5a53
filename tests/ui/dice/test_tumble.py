from itertools import combinations, cycle, pairwise, product
from math import dist
from unittest.mock import patch

import pytest

from juste_mot_qt.play.animation_timing import ROLL_SECONDS
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.ui.dice.dice_area import flights
from juste_mot_qt.ui.dice.geometry import FACE_AXES, UPRIGHT, Pose, cross, dot, mix, reach, unit

FRAMES = [ROLL_SECONDS * frame / 96 for frame in range(97)]


def throws(family, count):
    """Flights to the places that tables of several shapes keep for the dice."""
    family.painting, places = False, []
    sizes = ((1024, 600), (1024, 768), (1400, 600))
    for size, (players, layout) in product(sizes, ((1, "desk"), (8, "desk"), (4, "sofa"))):
        family.sit(*"ABCDEFGH"[:players], size=size, layout=layout)
        with patch.object(family.page.dice, "place") as place:
            family.page.letters.placed.emit()
        places.append((*place.call_args.args, size[1]))
    return [flights(*place, Chance(seed)) for seed, place in zip(range(count), cycle(places))]


def apart(one, other):
    """Whether a plane separates two rounded cubes."""
    gap = mix(other.centre, 1, one.centre, -1)
    crossed = (cross(first, second) for first, second in product(one.axes, other.axes))
    directions = (
        unit(each) for each in (gap, *one.axes, *other.axes, *crossed) if dot(each, each) > 1e-9
    )
    return any(
        abs(dot(gap, each))
        >= one.edge * reach(one.axes, each) + other.edge * reach(other.axes, each)
        for each in directions
    )


def test_the_check_tells_touching_dice_from_distant_ones():
    die = Pose((0, 0, 0), 1, UPRIGHT)
    assert apart(die, Pose((1.01, 0, 0), 1, UPRIGHT))
    assert not apart(die, Pose((0.99, 0, 0), 1, UPRIGHT))


def test_dice_never_pass_through_each_other_or_the_table(family):
    for throw in throws(family, 120):
        for moment in FRAMES:
            poses = [flight.pose(moment) for flight in throw if moment >= flight.start]
            assert all(apart(*pair) for pair in combinations(poses, 2)), moment
            assert all(
                each.centre[2] >= each.edge * reach(each.axes, (0, 0, 1)) - 1e-6 for each in poses
            )


def test_dice_settle_upright_without_a_jump(family):
    for throw in throws(family, 24):
        for flight in throw:
            assert flight.pose(ROLL_SECONDS) == flight.rest
            assert flight.rest.axes[2] == pytest.approx((0, 0, 1))
            assert flight.rest.axes[0][0] > 0.999
            last = [flight.pose(moment) for moment in FRAMES if moment > flight.lands - 0.03]
            for before, after in pairwise(last):
                assert dist(before.centre, after.centre) < 0.05 * flight.edge
                assert dist(before.axes[2], after.axes[2]) < 0.12


@pytest.mark.parametrize("top", range(6))
def test_a_die_has_six_faces_and_none_is_mirrored(top):
    faces = [Pose((0, 0, 0), 1, UPRIGHT).face_axes(face, top) for face in range(len(FACE_AXES))]
    assert faces[top] == UPRIGHT
    assert len({out for _, _, out in faces}) == 6
    assert all(cross(right, down) == out for right, down, out in faces)
