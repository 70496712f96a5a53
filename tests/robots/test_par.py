"""Par, against every order in which a sheet can be filled."""

from itertools import permutations

import pytest

from juste_mot_qt.robots.par import par_sheet
from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.judge import judge
from juste_mot_qt.rules.setup import Rules, Setup
from juste_mot_qt.words.solver import solve


@pytest.mark.parametrize(("seed", "target"), [(1, 50), (2, 62), (3, 66)])
def test_par_is_the_best_of_every_order_and_its_sheet_can_be_played(native, language, seed, target):
    scoring, vocabulary = Scoring(upper_target=target), native.vocabulary
    setup = Setup((), Rules(scoring), next(iter(language.dice.values())), seed, language="")
    throws = [setup.throw(index) for index in range(8)]
    most = [
        [
            max((p.points for p in plays if p.familiarity >= 3 and not p.offensive), default=0)
            for plays in solve(throw, vocabulary, scoring).values()
        ]
        for throw in throws
    ]

    def total(order):
        points = [most[index][row] for row, index in enumerate(order)]
        return sum(points) + 20 * (sum(points[:4]) >= target)

    sheet = par_sheet(throws, scoring, vocabulary)
    assert sheet.total == max(map(total, permutations(range(8))))
    for throw, entry in zip(throws, sheet.entries, strict=True):
        assert judge(entry.word, entry.category, throw, vocabulary, scoring).points == entry.points
