"""What a seat is composing, and what undo does to it."""

import pytest

from juste_mot_qt.play import events
from juste_mot_qt.play.drafts import Draft
from juste_mot_qt.play.obstacles import Obstacle
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Classic
from juste_mot_qt.rules.moves import Joined
from juste_mot_qt.rules.plays import LONGEST_ENTRY
from juste_mot_qt.rules.setup import Player
from tests.play.sitting import MASKED, OPEN, PAPER
from tests.rules.playing import CHALET

GREEN_A, E, RED_A, U = 0, 4, 6, 8


def tapped(*places, draft=None, hidden=False):
    draft = draft or Draft()
    for place in places:
        draft = draft.tapped(place, CHALET, hidden)
    return draft


def test_letters_light_the_best_tiles_or_else_those_that_were_touched():
    assert Draft("éau").lit(CHALET) == (E, RED_A, U)
    assert Draft("azaa").lit(CHALET) == (RED_A, GREEN_A)
    assert tapped(E, GREEN_A, U).lit(CHALET) == (E, GREEN_A, U)
    assert Draft("eau", no_word=True).lit(CHALET) == ()


def test_touching_a_lit_tile_takes_its_letter_back_unless_the_word_is_hidden():
    assert tapped(E, draft=Draft("éau")).text == "au"
    assert tapped(E, U, E, hidden=True).text == "EUE"


def test_a_touch_starts_afresh_a_draft_that_was_put_aside():
    assert tapped(U, draft=Draft("bis", afresh=True)).text == "U"


def test_a_draft_has_a_longest_length():
    assert len(Draft().written("a" * 1000).text) == LONGEST_ENTRY


@pytest.mark.parametrize("rules", [OPEN, MASKED], ids=["open", "masked"])
def test_each_seat_keeps_its_own_letters_even_over_a_restart(sit, rules):
    table = sit("Léa", "Tom", rules=rules)
    table.type(0, "cha")
    table.type(1, "ea")
    table.send(events.Pause())
    again = table.restarted()
    again.send(events.Advance())
    drafts = [(again.seat(seat).text, again.seat(seat).afresh) for seat in (0, 1)]
    assert drafts == [("cha", True), ("ea", True)]


def test_second_thoughts_that_are_not_given_leave_the_word_as_it_was(sit):
    table = sit("Léa", "Tom")
    table.give(0, "4", "chat")
    table.type(0, "sal")
    table.give(1, "3", "eau")
    table.wait(60)
    assert (table.step, table.game.totals) == (Step.THROW, [9, 10])


def test_a_category_with_no_letters_asks_before_it_takes_0(sit):
    table = sit("Léa")
    table.send(events.Choose(0, Classic.CITY))
    assert (table.seat(0).no_word, table.game.waiting) == (True, [0])
    table.send(events.Choose(0, Classic.CITY))
    assert table.step is Step.THROW


def test_undo_first_wipes_ones_own_typing_and_redo_brings_it_back(sit):
    table = sit("Léa", "Tom", rules=MASKED)
    table.give(0, "4", "chat")
    table.type(1, "eua")
    table.send(events.Undo())
    assert table.seat(1).text == ""
    assert table.send(events.Undo()) is Obstacle.NOTHING_TO_UNDO
    table.send(events.Redo())
    assert (table.seat(1).text, table.game.pending(0).word) == ("eua", "chat")


def test_redo_brings_back_a_move_before_the_typing_that_was_undone_ahead_of_it(sit):
    table = sit("Léa", rules=PAPER)
    table.send(events.EndSearch(), events.Reseat(Joined(Player("Tom"))))
    table.type(0, "eau")
    table.send(events.Undo(), events.Undo(), events.Redo())
    assert (len(table.game.players), table.seat(0).text) == (2, "")
    table.send(events.Redo())
    assert table.seat(0).text == "eau"


def test_on_paper_undo_hands_the_last_word_back_to_the_typist(sit):
    table = sit("Léa", "Tom", rules=PAPER)
    table.send(events.EndSearch())
    table.give(0, "4", "chat")
    table.send(events.Undo())
    entry = table.screen.entry
    assert (entry.seat, entry.text, table.game.waiting) == (0, "chat", [0, 1])
    table.send(events.Undo())
    assert table.step is Step.SEARCH


def test_redo_is_not_kept_over_a_restart(sit):
    table = sit("Léa", "Tom", rules=MASKED)
    table.give(0, "4", "chat")
    table.send(events.Undo())
    again = table.restarted()
    again.send(events.Advance(), events.Redo())
    assert again.game.pending(0) is None
