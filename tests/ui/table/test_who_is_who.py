"""Names are changed, passed on and mistyped, and nobody's past changes hands."""

import pytest

from juste_mot_qt.rules.setup import Player
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.table.players_panel import PlayersPanel
from tests.rules.playing import FAIR, GOOD
from tests.storage.homes import keep_game, key, totals
from tests.ui.dialogs.records.visits import launch, open_book
from tests.ui.painted import rows
from tests.ui.table.seating import (
    delete_in_the_book,
    headings,
    merge_in_the_book,
    offered,
    open_players,
    play_rounds,
    rename_at_the_table,
    rename_in_the_book,
    retype,
    row,
)

QUESTION = "Mamie has played here before"
WAYS_TO_FINISH = {
    "Enter": lambda family: family.press("Return"),
    "Tab": lambda family: family.press("Tab"),
    "button": lambda family: family.click("Back to the game"),
}


def games(family):
    """Each stored game's names and totals."""
    return totals(Household(family.folders))


def after(family, *earlier, then):
    """Earlier evenings, each with its players' words, and then one round at this table."""
    for day, columns in enumerate(earlier, 1):
        keep_game(Household(family.folders), key(day), columns, seed=day)
    family.sit_at_loaded_dice(*then)
    play_rounds(family, 1)


def go_on_with(family, *games_played):
    """Games of one evening, and the start screen."""
    for number, columns in enumerate(games_played, 1):
        keep_game(Household(family.folders), key(1, number), columns, seed=number)
    family.painting = False
    launch(family, dice="starter", reduced_motion=True)


@pytest.fixture
def mamie(family):
    """Tom and Mamie have each played before. Tom is at the table, and "mamie" is in his field."""
    after(family, {"Tom": GOOD}, {"Mamie": FAIR}, then=["Léa", "Tom"])
    open_players(family)
    retype(family, row(family, "Tom").name, "mamie")


@pytest.mark.parametrize("finish", WAYS_TO_FINISH)
def test_a_seat_given_to_a_known_player_takes_this_game_and_no_other(family, mamie, finish):
    WAYS_TO_FINISH[finish](family)
    assert QUESTION in family.reads()
    family.click("This is Mamie")
    assert "This game now counts for Mamie." in family.reads()
    family.click("Back to the game")
    assert (family.panel, headings(family)) == (None, ["Léa", "Mamie"])
    assert games(family) == [{"Tom": 215}, {"Mamie": 194}, {"Léa": 10, "Mamie": 10}]


@pytest.mark.parametrize("finish", WAYS_TO_FINISH)
def test_somebody_else_of_that_name_adds_an_initial(family, mamie, finish):
    WAYS_TO_FINISH[finish](family)
    family.click("Somebody else")
    assert isinstance(family.panel, PlayersPanel)
    family.press("End")
    family.type(" B.")
    family.press("Return")
    assert (family.panel, headings(family)) == (None, ["Léa", "mamie B."])
    assert games(family)[:2] == [{"mamie B.": 215}, {"Mamie": 194}]


@pytest.mark.parametrize("keys", [["Esc"], ["Return", "Esc", "Esc"], ["Return", "Return", "Esc"]])
def test_neither_escape_nor_a_stray_enter_hands_a_seat_over(family, mamie, keys):
    family.press(*keys)
    assert (family.panel, headings(family)) == (None, ["Léa", "Tom"])
    assert games(family) == [{"Tom": 215}, {"Mamie": 194}, {"Léa": 10, "Tom": 10}]


def test_undo_gives_the_seat_back_even_after_a_restart(family, mamie):
    family.press("Return")
    family.click("This is Mamie")
    family.come_back()
    family.undo()
    assert (headings(family), games(family)[2]) == (["Léa", "Tom"], {"Léa": 10, "Tom": 10})
    family.press("Ctrl+Y")
    assert headings(family) == ["Léa", "Mamie"]


def test_a_rename_reaches_earlier_games_and_is_undone_before_the_last_word(family):
    after(family, {"Tom": GOOD}, then=["Léa", "Tom"])
    rename_at_the_table(family, "Tom", "Papa")
    assert games(family) == [{"Papa": 215}, {"Léa": 10, "Papa": 10}]
    family.undo()
    assert games(family) == [{"Tom": 215}, {"Léa": 10, "Tom": 10}]
    family.press("Ctrl+Y")
    assert headings(family) == ["Léa", "Papa"]


def test_undo_does_not_take_back_a_name_that_has_become_anothers(family):
    after(family, {"Tom": GOOD}, {"Tommy": FAIR}, then=["Léa", "Tom"])
    rename_at_the_table(family, "Tom", "Papa")
    rename_in_the_book(family, "Tommy", "Tom")
    family.undo()
    assert family.says[1] == "There is already a player called Tom."
    assert games(family) == [{"Papa": 215}, {"Tom": 194}, {"Léa": 10, "Papa": 10}]


def test_undo_leaves_a_name_that_the_book_has_changed_since(family):
    after(family, then=["Léa", "Tom"])
    rename_at_the_table(family, "Tom", "Papa")
    rename_in_the_book(family, "Papa", "Thomas")
    family.undo()
    assert headings(family) == ["Léa", "Thomas"]


def test_a_deleted_players_name_can_be_taken_and_he_stays_deleted(family):
    go_on_with(family, {"Léa": GOOD, "Tom": FAIR}, {"Léa": FAIR, "Zoé": GOOD})
    delete_in_the_book(family, "Tom")
    rename_in_the_book(family, "Zoé", "Tom")
    family.click("Continue the evening")
    assert rows(family.page.podium.standings) == [
        "1 Léa 1 409",
        "2 Tom 1 215",
        "3 Former player 2 194",
    ]
    family.click("Next game")
    family.play([""], [""])
    assert [list(each) for each in games(family)] == [
        ["Léa", "Former player 2"],
        *[["Léa", "Tom"]] * 2,
    ]
    listed = rows(open_book(family, "Players").players.list)
    assert listed[1:] == ["Tom 1 game · 1 win", "Tom Deleted"]


def test_a_name_for_a_deleted_players_seat_is_not_given_his_past(family):
    go_on_with(family, {"Léa": GOOD, "Tom": FAIR}, {"Léa": GOOD[:1], "Tom": FAIR[:1]})
    delete_in_the_book(family, "Tom")
    family.click("Continue the game")
    rename_at_the_table(family, "Former player 2", "Max")
    assert games(family) == [{"Léa": 215, "Former player 2": 194}, {"Léa": 10, "Max": 10}]
    family.undo()
    assert headings(family) == ["Léa", "Former player 2"]


def test_two_who_have_just_sat_down_together_cannot_be_merged(family):
    family.sit_at_loaded_dice("Léa", "Tom")
    merge_in_the_book(family, "Tom", "Léa")
    assert headings(family) == ["Léa", "Tom"]


@pytest.mark.parametrize("accept", ["Hélène", "Play"], ids=["as offered", "as typed"])
def test_helene_on_the_start_screen_is_the_known_player(family, accept):
    family.painting = False
    seating = launch(family, players=(Player("Léa"),), known=(Player("Hélène"),)).page.seating
    family.click("Add a player")
    family.type("helene")
    assert offered(seating.known) == ["Hélène"]
    family.click(accept)
    if accept != "Play":
        family.click("Play")
    assert headings(family) == ["Léa", "Hélène"]
    assert len(rows(open_book(family, "Players").players.list)) == 2


def test_the_start_screen_shows_whom_it_takes_helene_for(family):
    seating = launch(family, players=(Player("Léa"),), known=(Player("Hélène"),)).page.seating
    retype(family, seating.rows[0].name, "helene")
    family.press("Tab")
    assert seating.rows[0].name.text() == "Hélène"


def test_helene_in_the_players_dialog_is_the_known_player(family):
    family.sit_at_loaded_dice("Léa", known=(Player("Hélène"), Player("Tom")))
    panel = open_players(family)
    family.type("helene")
    assert offered(panel.known) == ["Hélène"]
    family.press("Return")
    assert "Hélène plays from the next throw." in family.reads()
    assert headings(family) == ["Léa", "Hélène"]


@pytest.mark.parametrize("added", [True, False], ids=["added", "renamed"])
def test_helene_cannot_sit_beside_the_player_whom_that_stands_for(family, added):
    family.sit_at_loaded_dice("Léa", "Hélène")
    panel = open_players(family)
    retype(family, panel.newcomer if added else row(family, "Léa").name, "helene")
    family.press("Return")
    assert "Two players are called Hélène." in family.reads()


def test_undo_does_not_bring_back_a_player_who_was_since_merged_with_a_seated_one(family):
    after(family, {"Gran": GOOD}, {"Hélène": FAIR}, then=["Gran", "Tom"])
    rename_at_the_table(family, "Gran", "Hélène")
    family.click("This is Hélène")
    family.press("Esc")
    merge_in_the_book(family, "Gran", "Tom")
    family.undo()
    assert headings(family) == ["Hélène", "Tom"]
    assert family.says[1] == "That player is now Tom, who already has a seat in this game."
