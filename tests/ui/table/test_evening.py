"""One evening, whose players change from game to game."""

import shutil
from datetime import timedelta

import pytest

from juste_mot_qt.rules.setup import Boost, Handicap, Occasion, Player
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.runtime.services import Flags
from juste_mot_qt.ui.table.players_panel import PlayersPanel
from tests.rules.playing import FAIR, GOOD, begin, play
from tests.storage.homes import keep_game, key, store
from tests.ui.dialogs.records.visits import launch
from tests.ui.family import TRIAL_SEED, as_typed
from tests.ui.painted import rows
from tests.ui.table.seating import (
    delete_in_the_book,
    headings,
    join,
    leave,
    merge_in_the_book,
    offered,
    open_players,
    play_rounds,
    printed,
    rename_at_the_table,
    rename_in_the_book,
    retype,
    totals,
)

HELPED = Handicap(30, Boost.LOWER)
ZOE = Player("Zoé", None, HELPED)
LOADED = {"dice": "loaded", "reduced_motion": True}


def at_home_after_a_game(family, *names, rounds=8, hours=1):
    """The first of these players is ahead, and the others are level."""
    family.sit_at_loaded_dice(*names)
    started = family.services.now - timedelta(hours=hours)
    columns = [GOOD[:rounds], *[FAIR[:rounds]] * (len(names) - 1)]
    history = begin(*family.game.players, started=started.isoformat(timespec="seconds"))
    store(Household(family.folders), key(1), play(history, *columns))
    launch(family, **LOADED)
    return family.page.seating


def test_a_child_goes_to_bed_and_a_guest_arrives_and_every_count_agrees(family, tmp_path):
    at_home_after_a_game(family, "Léa", "Tom")
    family.click("Play")
    play_rounds(family, 3)
    leave(family, "Tom")
    play_rounds(family, 2)
    join(family, "Mamie")
    play_rounds(family, 3)
    assert headings(family) == ["Léa", "Tom left", "Mamie 3 rounds of 8"]
    assert totals(family) == ["215", "32", "115"]
    assert family.says[0] == "Léa wins with 215 points!"
    assert rows(family.page.podium.standings) == ["1 Léa 2 430", "2 Tom 226", "3 Mamie 115"]
    text = printed(family, tmp_path / "evening.pdf")
    assert "1 Léa 215 215 2 430 2 Tom 194 32 § 0 226 3 Mamie 115 § 0 115" in text
    family.click("Next game")
    assert headings(family) == ["Léa", "Mamie"]
    family.click("By player")
    columns = {}
    for place in range(3):
        family.page.card.players.setCurrentIndex(place)
        columns[family.page.card.players.currentText()] = totals(family)
    assert columns == {
        "Léa": ["215", "215", "0"],
        "Mamie": ["", "115", "0"],
        "Tom": ["194", "32", ""],
    }


@pytest.mark.parametrize("button", ["Play", "Continue the evening"])
def test_the_same_people_seated_otherwise_carry_on_their_evening(family, button):
    seating = at_home_after_a_game(family, "Léa", "Tom")
    for row, name in zip(seating.rows, ("Tom", "Léa"), strict=True):
        retype(family, row.name, name)
    family.click(button)
    assert (headings(family), family.says[0]) == (["Tom", "Léa"], "Tom, your throw!")
    family.click("By player")
    assert totals(family) == ["194", "0", ""]


def test_the_next_day_is_another_evening(family):
    at_home_after_a_game(family, "Léa", "Tom", hours=20)
    family.click("Play")
    assert len(family.secrets.evening.games) == 1


def test_names_changed_at_home_lead_to_the_players_of_the_game_in_play(family):
    seating = at_home_after_a_game(family, "Léa", "Tom", rounds=2)
    retype(family, seating.rows[1].name, "Zoé")
    family.click("Continue the game")
    assert "This game has its own players" in family.reads()
    family.press("Return")
    assert isinstance(family.panel, PlayersPanel)
    assert totals(family) == ["19", "18"]


@pytest.mark.parametrize("rename", [rename_at_the_table, rename_in_the_book])
def test_a_name_mended_in_mid_game_shows_everywhere(family, tmp_path, rename):
    at_home_after_a_game(family, "Tmo", "Léa")
    tmo, lea = family.page.players
    keep_game(Household(family.folders), key(1, 2), {tmo: GOOD[:7], lea: FAIR[:7]})
    family.come_back()
    rename(family, "Tmo", "Tom")
    assert headings(family) == ["Tom", "Léa"]
    play_rounds(family, 1)
    assert family.says[0] == "Tom wins with 215 points!"
    assert rows(family.page.podium.standings) == ["1 Tom 2 430", "2 Léa 388"]
    assert family.page.podium.accessibleName().startswith("1. Tom")
    text = printed(family, tmp_path / "evening.pdf")
    assert "Tom" in text
    assert "Tmo" not in text
    family.click("Next game")
    assert headings(family) == ["Tom", "Léa"]
    launch(family)
    assert [each.name for each in family.page.seating.known.known] == ["Tom", "Léa"]


def test_a_name_passed_on_in_the_book_at_home_reaches_the_game_in_play(family):
    at_home_after_a_game(family, "Tim", "Tom", rounds=2)
    rename_in_the_book(family, "Tom", "Papa")
    rename_in_the_book(family, "Tim", "Tom")
    family.click("Continue the game")
    assert (family.panel, headings(family)) == (None, ["Tom", "Papa"])


def test_names_being_changed_at_home_follow_the_book(family):
    at_home_after_a_game(family, "Léa", "Tmo", "Max")
    family.click("Add a player")
    family.type("Zoé")
    rename_in_the_book(family, "Tmo", "Tom")
    delete_in_the_book(family, "Max")
    family.click("Continue the evening")
    assert headings(family) == ["Léa", "Tom", "Zoé"]


def test_somebody_entered_twice_who_left_before_writing_is_merged_in_the_book(family):
    family.sit_at_loaded_dice("Tom", "Thomas")
    leave(family, "Thomas")
    play_rounds(family, 1)
    merge_in_the_book(family, "Tom", "Thomas")
    assert headings(family) == ["Thomas"]
    rename_at_the_table(family, "Thomas", "Papa")
    assert (family.panel, headings(family)) == (None, ["Papa"])


@pytest.mark.parametrize("seed", [None, TRIAL_SEED])
@pytest.mark.parametrize("occasion", [Occasion.REPLAY, Occasion.DAILY])
def test_the_game_after_known_throws_has_new_ones(family, occasion, seed):
    """Games 1 and 2 were played, and then the throws of game 1 twice more."""
    family.painting = False
    launch(family)
    first = play(begin("Léa", seed=TRIAL_SEED), GOOD).game
    seen = [TRIAL_SEED, family.services.new_games().next(first, first.players, TRIAL_SEED).seed]
    for day in (1, 2):
        household = Household(family.folders)
        keep_game(household, key(day), {"Léa": GOOD}, seed=TRIAL_SEED, occasion=occasion)
        launch(family, flags=Flags(seed=seed))
        family.click("Continue the evening")
        family.click("Next game")
        assert family.game.setup.occasion is Occasion.FRESH
        assert family.game.setup.seed not in seen
        seen.append(family.game.setup.seed)
        family.quit()
        shutil.rmtree(household.folders.data)


def test_the_evening_of_a_lone_player_who_was_deleted_is_not_offered(family):
    at_home_after_a_game(family, "Léa")
    delete_in_the_book(family, "Léa")
    assert not family.page.resume.isVisible()
    assert [row.name.text() for row in family.page.seating.rows] == [""]


@pytest.fixture
def known(family):
    """Léa played last. Before that so did Tommy and Zoé, who has a helping hand."""
    family.painting = False
    return launch(family, players=(Player("Léa"),), known=(Player("Tommy"), ZOE)).page.seating


def test_one_click_seats_a_known_player_with_their_helping_hand(family, known):
    family.click("Add a player")
    assert offered(known.known) == ["Tommy", "Zoé"]
    family.click("Zoé")
    assert offered(known.known) == []
    family.click("Play")
    assert as_typed(family.game.players) == (Player("Léa"), ZOE)
    assert offered(open_players(family).known) == ["Tommy"]
    family.click("Tommy")
    assert as_typed(family.game.players)[2] == Player("Tommy")


def test_known_players_are_offered_as_one_types_and_never_imposed(family, known):
    family.click("Add a player")
    family.type("zo")
    assert offered(known.known) == ["Zoé"]
    family.click("Zoé")
    family.click("Add a player")
    family.type("Tom")
    assert offered(known.known) == ["Tommy"]
    assert as_typed(family.page.players) == (Player("Léa"), ZOE, Player("Tom"))


def test_a_known_name_typed_in_full_brings_its_helping_hand(family, known):
    family.click("Add a player")
    family.type("Zoé")
    assert as_typed(family.page.players)[1] == ZOE
    family.type(" B.")
    assert as_typed(family.page.players)[1] == Player("Zoé B.")
    family.click("Play")
    panel = open_players(family)
    family.type("zo")
    assert offered(panel.known) == ["Zoé"]
    family.type("é")
    family.press("Return")
    assert as_typed(family.game.players)[2] == ZOE


def test_the_card_fits_the_window_with_eight_rows_and_long_known_names(family):
    known = tuple(Player(f"Marie-Christine {number}") for number in range(9))
    card = launch(family, players=tuple(map(Player, "ABCDEFGH"))).page.seating.parentWidget()
    size = card.size()
    seating = launch(family, players=tuple(map(Player, "ABCDEFG")), known=known).page.seating
    family.click("Add a player")
    family.type("ma")
    family.wait(0)
    card = seating.parentWidget()
    assert card.width() == size.width() and family.page.rect().contains(card.geometry())
    family.click("Marie-Christine 0")
    assert (as_typed(family.page.players)[7], offered(seating.known)) == (known[0], [])
