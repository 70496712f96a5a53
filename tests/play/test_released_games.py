"""Games that an earlier version saved open where they stopped, and can be played to their end."""

import pytest

from juste_mot_qt.play import events
from juste_mot_qt.play.clocks import Clock
from juste_mot_qt.play.steps import Step
from juste_mot_qt.storage.folders import Folders
from tests.play.sitting import Sitting
from tests.storage.homes import SAMPLES, key, mishaps


@pytest.fixture
def opened(tmp_path):
    def sitting(name):
        path = Folders.under(tmp_path).data / key(5).path
        path.parent.mkdir(parents=True)
        path.write_bytes((SAMPLES / f"game-{name}.json").read_bytes())
        return Sitting(tmp_path)

    return sitting


@pytest.mark.parametrize(
    "name", ["1-all-in", "1-mid-search", "1-after-sand", "1-pad", "1-finished", "2"]
)
def test_it_is_played_to_its_end_with_all_that_it_held(opened, name):
    table = opened(name)
    [log] = table.logs
    table.play_to_the_end()
    again = table.restarted()
    assert (again.step, again.game, mishaps(again.household)) == (Step.PODIUM, table.game, [])
    assert again.logs[0][: len(log)] == log


@pytest.mark.parametrize(
    ("name", "step", "clock"),
    [("1-mid-search", Step.SEARCH, Clock(90, 40.5)), ("1-pad", Step.PAD_SEARCH, Clock(60, 19))],
)
def test_its_hourglass_runs_on_from_where_it_stood(opened, name, step, clock):
    table = opened(name)
    assert table.step is Step.PAUSED
    table.send(events.Advance())
    table.wait(1)
    assert (table.step, table.table.clock) == (step, clock)


def test_after_the_sand_the_first_in_turn_has_the_time_that_was_left(opened):
    table = opened("1-after-sand")
    table.send(events.Advance(), events.TakeKeyboard(2))
    assert (table.table.clock, table.game.pending(1).word) == (Clock(30, 12.25), "salut")
    table.give(2, "5")
    assert (table.screen.entry.seat, table.table.clock) == (0, Clock(30, 30))
    table.give(0, "5", "salut")
    assert (table.game.totals, table.game.sheet(0).entries[-1].hinted) == ([32, 31, 0], True)
