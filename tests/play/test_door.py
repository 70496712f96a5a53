"""Who may answer, and when."""

from dataclasses import replace

import pytest

from juste_mot_qt.play import events
from juste_mot_qt.play.obstacles import Obstacle
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Classic, category_named
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.rules.moves import Fault
from juste_mot_qt.rules.sheet import Mark
from tests.play.sitting import MASKED, OPEN, PAPER, ROBOT

THREE = Classic.THREE


def in_cell(table, seat, category, text):
    return table.send(events.EditCell(table.key, seat, category_named(category), text))


def refusals(table, seat):
    """What each way in is told. None of them may change the game."""
    before = table.logs
    ways = (
        events.TakeKeyboard(seat),
        events.Type(seat, "eau"),
        events.Tap(seat, 0),
        events.Choose(seat, THREE),
        events.EditCell(table.key, seat, THREE, "eau"),
    )
    told = {table.send(event) for event in ways}
    assert table.logs == before
    return told


def test_no_answer_for_a_robot_in_a_pause_or_between_rounds(sit):
    table = sit("Léa", ROBOT)
    assert refusals(table, 1) == {Obstacle.ROBOT_SEAT}
    table.send(events.Pause())
    assert refusals(table, 0) == {Obstacle.PAUSED}
    table.send(events.Advance())
    table.give(0, "4", "chat")
    assert refusals(table, 0) == {Obstacle.NO_ROUND}


@pytest.mark.parametrize("seat", [-1, 2])
def test_no_answer_for_a_seat_that_does_not_exist(sit, seat):
    table = sit("Léa", "Tom")
    assert table.send(events.Type(seat, "eau")) is Obstacle.NO_ROUND
    table.send(events.AskHint(seat))
    assert table.game.hints == ()


def test_a_word_is_replaced_until_the_sand_runs_out(sit):
    table = sit("Léa", "Tom", rules=MASKED)
    table.give(0, "4", "chat")
    table.give(0, "animal", "chat")
    assert in_cell(table, 0, "5", "salut") is None
    table.wait(60)
    assert refusals(table, 0) == {Obstacle.SAND_RAN_OUT}
    table.give(1, "3")
    assert table.game.totals == [13, 0]


def test_the_sand_runs_on_when_all_the_words_are_in(sit):
    table = sit("Léa", "Tom")
    table.give(0, "4", "chat")
    table.give(1, "3", "eau")
    table.send(events.Advance())
    table.wait(59)
    assert table.step is Step.SEARCH
    table.wait(1)
    assert (table.step, table.game.totals) == (Step.THROW, [9, 10])


@pytest.mark.parametrize(
    ("ending", "total"), [(events.Choose(0, Classic.FIVE), 13), (events.KeepWord(0), 9)]
)
def test_whoever_is_replacing_a_word_as_the_sand_ends_may_finish_or_keep_it(sit, ending, total):
    table = sit("Léa", "Tom", rules=MASKED)
    table.give(0, "4", "chat")
    table.give(1, "3", "eau")
    table.type(0, "sal")
    table.wait(60)
    assert table.step is Step.DECLARE
    table.send(events.Type(0, "salut"), ending)
    assert table.game.totals == [total, 10]


def test_a_strict_referee_gives_no_second_try(sit):
    table = sit("Léa", "Tom", rules=replace(OPEN, strict=True))
    table.give(0, "4", "eau")
    assert refusals(table, 0) == {Obstacle.STRICT}
    assert in_cell(table, 0, "4", "chat") is Obstacle.STRICT
    table.give(1, "3")
    assert (table.step, table.game.sheet(0).entries[0].mark) == (Step.THROW, Mark.REFUSED)


def test_an_open_cell_takes_the_word_of_the_round_but_no_points(sit):
    table = sit("Léa", "Tom")
    assert in_cell(table, 0, "3", "12") is Fault.NOT_REVEALED
    assert in_cell(table, 0, "3", "chat").reason is Reason.WRONG_LENGTH
    assert (in_cell(table, 0, "4", "chat"), in_cell(table, 1, "3", "0")) == (None, None)
    table.send(events.EndSearch())
    assert table.game.totals == [9, 0]


@pytest.mark.parametrize("strict", [False, True])
def test_on_paper_words_come_after_the_sand_and_any_line_can_be_mended(sit, strict):
    table = sit("Léa", ROBOT, "Tom", "Zoé", rules=replace(PAPER, strict=strict))
    assert refusals(table, 0) == {Obstacle.SAND_RUNNING}
    table.wait(60)
    assert (table.step, table.screen.entry.seat) == (Step.READ_OUT, 0)
    table.give(2, "3", "eau")
    assert table.screen.entry.seat == 3
    table.give(3, "4", "chat")
    assert table.screen.entry.seat == 0
    table.give(2, "5", "salut")
    table.give(0, "3")
    assert [table.game.totals[seat] for seat in (0, 2, 3)] == [0, 13, 9]


def test_a_refused_word_can_go_to_the_table_only_for_its_vocabulary(sit):
    table = sit("Léa")
    table.give(0, "3", "chat")
    table.send(events.Appeal(0))
    assert (table.step, table.seat(0).refusal.may_appeal) == (Step.SEARCH, False)
    table.give(0, "animal", "eau")
    table.send(events.Appeal(0))
    assert table.step is Step.DISPUTE


def test_a_robots_word_for_dice_that_were_undone_is_not_played(sit):
    table = sit("Léa", ROBOT)
    table.give(0, "3", "eau")
    robots, table.slow_robots = table.game.sheets[1], True
    table.send(events.Advance(), events.Undo())
    table.slow_robots = False
    table.let_robots_think()
    assert (table.game.sheets[1], table.game.waiting) == (robots, [0])
