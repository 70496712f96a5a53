from itertools import count

import pytest

from juste_mot_qt.play import events
from tests.play.sitting import OPEN, Sitting
from tests.rules.playing import begin


@pytest.fixture
def sit(tmp_path):
    """Seats players in a home of their own, and throws the dice: CHALET, unless told otherwise."""
    homes = count()

    def sitting(*players, rules=OPEN, **setup):
        table = Sitting(tmp_path / str(next(homes)), begin(*players, rules=rules, **setup))
        table.send(events.Advance())
        return table

    return sitting
