"""The hourglass, and each seat's time to think after it."""

from dataclasses import replace

import pytest

from juste_mot_qt.play import events
from juste_mot_qt.play.clocks import Clock
from juste_mot_qt.play.cues import Cue
from juste_mot_qt.play.obstacles import Obstacle
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Classic
from juste_mot_qt.rules.setup import Handicap, Player
from tests.play.sitting import MASKED, PAPER


@pytest.fixture
def late(sit):
    """Three people with no word in, as the sand runs out."""
    table = sit("Léa", "Tom", Player("Zoé", None, Handicap(15)), rules=MASKED)
    table.wait(60)
    return table


def left(table):
    return [table.table.answers.clock(seat).left for seat in table.game.seats]


def test_the_last_ten_seconds_tick_and_the_end_is_heard(late):
    assert (late.step, late.cues) == (Step.DECLARE, [Cue.DICE, *[Cue.TICK] * 10, Cue.TIME_UP])


def test_the_sand_waits_for_the_dice_to_land(sit):
    table = sit("Léa")
    table.give(0, "3")
    table.household.change_settings(reduced_motion=False)
    table.send(events.Advance())
    table.wait(2)
    assert (table.step, table.table.clock) == (Step.SEARCH, Clock(60, 60))


def test_a_pause_and_a_restart_cost_no_sand(sit):
    table = sit("Léa")
    table.wait(12.5)
    table.send(events.Pause())
    table.wait(100)
    again = table.restarted()
    again.wait(100)
    assert (again.step, again.table.clock) == (Step.PAUSED, Clock(60, 47.5))


def test_undoing_an_early_end_gives_back_the_sand_that_was_left(sit):
    table = sit("Léa", "Tom", rules=PAPER)
    table.wait(20)
    table.send(events.EndSearch())
    table.wait(100)
    for each in (table.restarted(), table):
        each.send(events.Undo())
        assert (each.step, each.table.clock) == (Step.SEARCH, Clock(60, 40))


def test_a_new_length_holds_from_the_next_throw(sit):
    table = sit("Léa")
    table.change_rules(hourglass_seconds=20)
    assert table.table.clock == Clock(60, 60)
    table.give(0, "3")
    table.send(events.Advance())
    assert table.table.clock == Clock(20, 20)


def test_a_length_of_0_is_no_clock(sit):
    table = sit("Léa", rules=replace(MASKED, hourglass_seconds=0, declare_seconds=0))
    for step in (Step.SEARCH, Step.DECLARE):
        table.wait(700)
        assert (table.step, table.table.clock_running, table.seat(0).time_up) == (
            step,
            False,
            False,
        )
        table.send(events.EndSearch())


def test_after_the_sand_nobody_is_called_until_one_is_left(late):
    assert late.screen.entry is None
    late.give(1, "3")
    assert late.screen.entry is None
    late.give(2, "3")
    late.wait(100)
    assert (late.screen.entry.seat, late.screen.taken, left(late)[0]) == (0, False, 30)


def test_a_seats_clock_runs_only_while_it_has_the_keyboard(late):
    late.wait(100)
    for seat, seconds in ((0, 5), (2, 7), (0, 1)):
        late.send(events.TakeKeyboard(seat))
        late.wait(seconds)
    late.send(events.LeaveKeyboard())
    late.wait(100)
    assert left(late) == left(late.restarted()) == [24, 30, 38]


def test_the_clock_stands_still_for_ten_seconds_after_each_letter(late):
    for length in range(1, 7):
        late.type(0, "sauter"[:length])
        late.wait(9)
    assert (left(late)[0], late.table.sand_flowing) == (30, False)
    late.wait(4)
    assert (left(late)[0], late.table.sand_flowing) == (27, True)


def test_once_time_is_up_a_seat_has_the_letters_that_it_had_typed(late):
    late.type(0, "eau")
    late.wait(40)
    assert (late.seat(0).time_up, late.cues[-1]) == (True, Cue.TIME_UP)
    assert late.type(0, "chat") is Obstacle.TIME_UP
    assert late.send(events.EditCell(late.key, 0, Classic.FOUR, "chat")) is Obstacle.TIME_UP
    again = late.restarted()
    again.send(events.Advance(), events.Choose(0, Classic.THREE))
    assert again.game.pending(0).word == "eau"


def test_the_table_can_grant_more_time_only_once_it_is_up(late):
    late.send(events.TakeKeyboard(0))
    late.wait(29)
    late.send(events.GrantTime(0))
    late.wait(1)
    assert late.seat(0).no_word
    late.send(events.GrantTime(0))
    assert (left(late)[0], late.give(0, "4", "chat")) == (30, None)


def test_on_paper_there_is_no_second_clock(sit):
    table = sit("Léa", "Tom", rules=PAPER)
    table.wait(60)
    table.send(events.TakeKeyboard(1))
    table.wait(600)
    assert (table.table.clock, table.give(1, "3", "eau")) == (None, None)
