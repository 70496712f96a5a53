"""One evening, whose players change from game to game."""

import shutil
from datetime import timedelta

import pytest

from juste_mot_qt.play.steps import Step
from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.rules.setup import Boost, Handicap, Occasion, Player
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.settings import SETTINGS
from juste_mot_qt.ui.runtime.services import Flags
from juste_mot_qt.ui.table.players_panel import PlayersPanel
from tests.rules.playing import FAIR, GOOD, GOOD_TOTAL, begin, play
from tests.storage.homes import SAMPLES, keep_game, key, store
from tests.ui.dialogs.records.visits import launch, open_book, pick
from tests.ui.family import TRIAL_SEED
from tests.ui.table.seating import (
    click_heading,
    headings,
    join,
    leave,
    offered,
    open_players,
    play_rounds,
    printed,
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
    history = begin(*names, started=started.isoformat(timespec="seconds"))
    store(Household(family.folders), key(1), play(history, *columns))
    launch(family, **LOADED)
    return family.page.seating


def rename_in_the_book(family, old, new):
    pick(family, open_book(family, "Players").players.list, old)
    family.click("Rename…")
    family.type(new)
    family.press("Return", "Esc")


def rename_at_the_table(family, old, new):
    click_heading(family, headings(family).index(old))
    family.type(new)
    family.press("Return")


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
    family.click("Who won?")
    assert family.says[0] == "Léa wins with 215 points!"
    assert "after 2 games. 1. Léa, 430. 2. Tom, 226. 3. Mamie, 115" in family.reads()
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
    assert len(family.controller.evening.games) == 1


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
    keep_game(Household(family.folders), key(1, 2), {"Tmo": GOOD[:7], "Léa": FAIR[:7]})
    family.come_back()
    rename(family, "Tmo", "Tom")
    assert headings(family) == ["Tom", "Léa"]
    play_rounds(family, 1)
    family.click("Who won?")
    assert family.says[0] == "Tom wins with 215 points!"
    assert "after 2 games. 1. Tom, 430. 2. Léa, 388" in family.reads()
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


def test_the_book_can_give_the_name_of_somebody_who_left_before_writing(family):
    family.sit_at_loaded_dice("Tom", "Thomas")
    leave(family, "Thomas")
    play_rounds(family, 1)
    rename_in_the_book(family, "Tom", "Thomas")
    assert headings(family) == ["Thomas"]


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
        family.launch(flags=Flags(seed=seed))
        family.click("Continue the evening")
        family.click("Next game")
        assert family.game.setup.occasion is Occasion.FRESH
        assert family.game.setup.seed not in seen
        seen.append(family.game.setup.seed)
        family.quit()
        shutil.rmtree(household.folders.data)


def test_a_lone_player_who_was_deleted_and_plays_on_is_in_the_book(family):
    at_home_after_a_game(family, "Léa")
    pick(family, open_book(family, "Players").players.list, "Léa")
    family.click("Delete…")
    family.click("Delete")
    family.press("Esc")
    family.click("Continue the evening")
    assert family.step is Step.PODIUM
    family.click("Next game")
    play_rounds(family, 1)
    games = RecordBook(Household(family.folders)).games()
    assert [(each.name, each.total) for game in games for each in game.results] == [
        ("Léa", GOOD_TOTAL),
        ("Léa", 10),
    ]


@pytest.fixture(params=["today", "release"])
def known(request, family):
    """Léa played last. Before that so did Tommy and Zoé, who has a helping hand."""
    household = Household(family.folders)
    everybody = (Player("Léa"), Player("Tommy"), ZOE)
    household.change_settings(players=everybody[:1])
    if request.param == "today":
        household.change_settings(known_players=everybody)
    else:
        keep_game(household, key(1), dict.fromkeys(everybody, GOOD))
        (path,) = family.folders.data.parent.rglob("settings.json")
        shutil.copy(SAMPLES / "settings-1.json", path)
        assert SETTINGS.decode(path.read_bytes()).known_players == ()
    family.painting = False
    return launch(family, players=everybody[:1]).page.seating


def test_one_click_seats_a_known_player_with_their_helping_hand(family, known):
    assert offered(known.known) == ["Tommy", "Zoé"]
    family.click("Zoé")
    assert offered(known.known) == ["Tommy"]
    family.click("Play")
    assert family.game.players == (Player("Léa"), ZOE)
    assert offered(open_players(family).known) == ["Tommy"]
    family.click("Tommy")
    assert family.game.players[2] == Player("Tommy")


def test_known_players_are_offered_as_one_types_and_never_imposed(family, known):
    family.click("Add a player")
    family.type("zo")
    assert offered(known.known) == ["Zoé"]
    family.click("Zoé")
    family.click("Add a player")
    family.type("Tom")
    assert offered(known.known) == ["Tommy"]
    assert known.players == (Player("Léa"), ZOE, Player("Tom"))


def test_a_known_name_typed_in_full_brings_its_helping_hand(family, known):
    family.click("Add a player")
    family.type("Zoé")
    assert known.players[1] == ZOE
    family.type(" B.")
    assert known.players[1] == Player("Zoé B.")
    family.click("Play")
    panel = open_players(family)
    family.type("zo")
    assert offered(panel.known) == ["Zoé"]
    family.type("é")
    family.press("Return")
    assert family.game.players[2] == ZOE


def test_the_card_keeps_its_size_with_eight_rows_and_long_known_names(family):
    known = tuple(Player(f"Marie-Christine {number}") for number in range(9))
    card = launch(family, players=tuple(map(Player, "ABCDEFGH"))).page.seating.parentWidget()
    size = card.size()
    seating = launch(
        family, players=tuple(map(Player, "ABCDEFG")), known_players=known
    ).page.seating
    family.click("Add a player")
    family.type("ma")
    family.wait(0)
    card = seating.parentWidget()
    assert (card.width(), card.height() <= size.height()) == (size.width(), True)
    family.click("Marie-Christine 0")
    assert (seating.players[7], offered(seating.known)) == (known[0], [])
