"""People come and go in the middle of a game."""

import pytest

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.setup import Boost, Handicap, Level, Player, Way
from juste_mot_qt.ui.table.players_panel import PlayersPanel
from tests.ui.table.seating import (
    click_heading,
    end_the_game,
    headings,
    join,
    leave,
    offered,
    open_players,
    play_rounds,
    retype,
    row,
    totals,
)

WAYS = pytest.mark.parametrize("answers", ["paper", "keyboard"])


def test_the_dialog_opens_from_a_name_the_header_and_the_menu(family):
    family.sit_at_loaded_dice("Léa", "Tmo")
    click_heading(family, 1)
    family.type("Tom")
    family.press("Return")
    assert (family.panel, headings(family)) == (None, ["Léa", "Tom"])
    click_heading(family, 0)
    family.press("Return")
    assert (family.panel, headings(family)) == (None, ["Léa", "Tom"])
    family.press("Space")
    assert family.step is Step.SEARCH
    assert open_players(family).newcomer.hasFocus()
    family.press("Esc")
    family.click("Menu")
    family.click("Players")
    assert isinstance(family.panel, PlayersPanel)


def test_the_thrower_leaves_and_undo_brings_them_back_even_after_a_restart(family):
    family.sit_at_loaded_dice("Léa", "Tom", "Zoé")
    play_rounds(family, 1)
    leave(family, "Tom")
    assert (family.says[0], headings(family)[1]) == ("Zoé, your throw!", "Tom left")
    family.come_back()
    family.undo()
    assert (family.says[0], headings(family)[1]) == ("Tom, your throw!", "Tom")


@WAYS
def test_the_word_of_somebody_who_has_just_answered_stands(family, answers):
    family.search("Léa", "Tom", "Zoé", answers=answers)
    family.declare("eau", "3", 0)
    family.press("F2")
    family.type("sal")
    leave(family, "Léa", "Tom")
    if answers == "keyboard":
        family.click("Carry on")
    family.declare("chat", "4", 2)
    assert (headings(family), totals(family)) == (["Léa left", "Zoé"], ["10", "9"])
    assert family.says[0] == "Zoé, your throw!"


@WAYS
def test_the_round_ends_when_the_only_one_awaited_leaves(family, answers):
    family.search("Léa", "Tom", answers=answers)
    family.declare("eau", "3", 0)
    leave(family, "Tom")
    assert (family.step, totals(family)) == (Step.THROW, ["10"])


@WAYS
def test_a_latecomer_plays_at_once_while_the_sand_runs(family, answers):
    family.sit_at_loaded_dice("Léa", "Tom", answers=answers)
    play_rounds(family, 2)
    family.throw()
    join(family, "Mamie")
    family.click("Carry on")
    for seat in range(3):
        family.declare("salut", "5", seat)
    family.end_search()
    assert (headings(family)[2], totals(family)) == ("Mamie from round 3", ["32", "32", "13"])


def test_after_the_sand_a_latecomer_waits_for_the_next_throw(family):
    family.sit_at_loaded_dice("Léa", "Tom")
    play_rounds(family, 1)
    family.throw()
    family.end_search()
    open_players(family)
    family.type("Mamie")
    family.press("Return")
    assert "Mamie plays from the next throw." in family.reads()
    assert headings(family)[2] == "Mamie from round 3"


def test_somebody_comes_back_to_their_own_column(family):
    family.sit_at_loaded_dice("Léa", "Tom")
    play_rounds(family, 1)
    leave(family, "Tom")
    assert family.game.rules.way is Way.KEYBOARD
    play_rounds(family, 2)
    join(family, "tom")
    assert family.game.rules.way is Way.PAPER
    play_rounds(family, 1)
    assert (headings(family), totals(family)) == (["Léa", "Tom missed 2 rounds"], ["70", "28"])


def test_the_last_person_is_asked_and_enter_alone_does_not_end_the_game(family):
    family.sit_at_loaded_dice("Léa", Player("Bip", Level.BEGINNER))
    play_rounds(family, 1)
    open_players(family)
    family.click(row(family, "Léa").presence)
    assert "Léa is the last person at the table" in family.reads()
    family.press("Return", "Esc")
    assert (family.panel, family.game.people) == (None, [0])
    end_the_game(family)
    assert family.step is Step.PODIUM
    family.click("Next game")
    assert family.window.controller is None


def test_the_last_person_to_leave_before_a_throw_goes_to_the_start_screen(family):
    family.sit_at_loaded_dice("Léa")
    open_players(family)
    family.click("Leave the table")
    family.click("Start screen")
    assert (family.window.controller, family.panel) == (None, None)


def test_a_row_does_not_vanish_under_the_pointer(family):
    family.sit_at_loaded_dice("Léa", "Tom", "Zoé")
    open_players(family)
    family.click(row(family, "Tom").presence)
    assert headings(family) == ["Léa", "Zoé"]
    family.click("Come back")
    assert headings(family) == ["Léa", "Tom", "Zoé"]


@pytest.mark.parametrize(
    ("name", "why"), [("léa", "Two players are called Léa."), (" ", "A name cannot be blank.")]
)
def test_a_refused_name_keeps_the_dialog_open_with_its_reason(family, name, why):
    family.sit_at_loaded_dice("Léa", "Tom")
    panel = open_players(family)
    retype(family, row(family, "Tom").name, name)
    family.click("Back to the game")
    family.press("Return")
    assert (family.panel, panel.news.tone) == (panel, "error")
    assert why in panel.news.text()
    family.press("Esc")
    assert (family.panel, headings(family)) == (None, ["Léa", "Tom"])


def test_moving_seat_moves_the_column_the_throw_and_the_tab_key(family):
    family.sit_at_loaded_dice("Léa", "Tom", "Zoé")
    play_rounds(family, 1)
    open_players(family)
    family.click(row(family, "Zoé").up)
    row(family, "Léa").presence.setFocus()
    family.press("Tab")
    assert row(family, "Zoé").name.hasFocus()
    family.press("Esc")
    assert (headings(family), family.says[0]) == (["Léa", "Zoé", "Tom"], "Zoé, your throw!")


def test_a_helping_hand_counts_from_the_next_word(family):
    family.sit_at_loaded_dice("Léa", "Tom")
    play_rounds(family, 1)
    open_players(family)
    family.click(row(family, "Tom").help)
    family.click("Made to measure")
    family.panel.help.boost.choose(Boost.ALL)
    family.click("OK")
    family.press("Esc")
    play_rounds(family, 1)
    assert totals(family) == ["19", "28"]
    assert family.launch().page.players[1].handicap == Handicap(boost=Boost.ALL)


def test_a_robot_is_added_in_mid_round_and_dismissed(family):
    family.search("Léa")
    open_players(family)
    family.click("Add a robot")
    family.press("Esc")
    family.click("Carry on")
    family.wait_for_jobs()
    family.declare("eau", "3", 0)
    family.watch()
    leave(family, "Bip")
    play_rounds(family, 1)
    assert headings(family) == ["Léa", "Bip left"]
    assert [len(sheet.entries) for sheet in family.game.sheets] == [2, 1]


def test_nine_and_ten_columns_fit_and_an_eleventh_is_refused(family):
    family.sit_at_loaded_dice(*"ABCDEFGH")
    play_rounds(family, 1)
    for gone, newcomer in ("AI", "BJ"):
        leave(family, gone)
        join(family, newcomer)
        family.click("Enlarge the sheet")
        view = family.page.card.view
        assert view.horizontalHeader().length() <= view.viewport().width()
        family.click("Back to the game")
    play_rounds(family, 1)
    assert totals(family) == ["10"] * 2 + ["19"] * 6 + ["9"] * 2
    leave(family, "C")
    panel = open_players(family)
    family.type("K")
    family.press("Return")
    assert (panel.news.tone, panel.newcomer.text(), len(headings(family))) == ("error", "K", 10)
    assert family.window.rect().contains(panel.geometry())
    family.press("Esc")
    family.click("Enlarge the sheet")
    click_heading(family, 9)
    name = row(family, "J").name
    assert name.visibleRegion().boundingRect() == name.rect()


def test_a_mended_name_is_not_offered_as_another_player(family):
    family.sit_at_loaded_dice("Léa", "Bernrad", known=(Player("Bernrad"), Player("Zoé")))
    play_rounds(family, 1)
    panel = open_players(family)
    retype(family, row(family, "Bernrad").name, "Bernard")
    family.press("Tab")
    assert offered(panel.known) == ["Zoé"]


def test_the_way_back_stays_in_place_and_space_takes_it_after_adding_robots(family):
    family.sit_at_loaded_dice("Léa")
    panel = open_players(family)
    before = panel.geometry(), panel.done_button.geometry()
    for _ in range(5):
        family.click("Add a robot")
        assert (panel.geometry(), panel.done_button.geometry()) == before
    family.press("Space")
    assert (family.panel, len(headings(family))) == (None, 6)


def test_a_robot_that_never_played_leaves_no_row(family):
    family.sit_at_loaded_dice("Léa")
    panel = open_players(family)
    family.click("Add a robot")
    family.click(row(family, "Bip").presence)
    assert (list(panel.rows), panel.done_button.hasFocus()) == ([0], True)
