"""Saving games and finding players: the order of play, two windows on one folder, and names."""

from dataclasses import replace

import pytest

from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.rules.setup import Handicap, Level, Occasion, Player, SeatingError
from juste_mot_qt.storage.notices import Mishap
from juste_mot_qt.storage.stored_game import GameKey, Progress, Sand, SavedDraft, StoredGame
from juste_mot_qt.storage.summary import Feature
from tests.rules.playing import FAIR, GOOD, begin, declare, play, run_out, throw, wander
from tests.storage.homes import dealt, home, id_of, keep_game, key, mishaps, store, totals


@pytest.mark.parametrize("seed", range(4))
def test_every_state_of_a_game_is_read_back_as_it_was_saved(tmp_path, seed):
    household, game = home(tmp_path), StoredGame(key(1), throw(begin("Léa", "Tom")))
    game.progress = Progress({0: Sand(9, 4)}, {1: Sand(8, 2)}, {0: SavedDraft("é", True)})
    household.games.save(game)
    for history in wander(game.history, seed, 60):
        game.history = history
        household.games.save(game)
        found = household.games.load(key(1))
        assert (found.history, found.progress) == (replace(game.history, futures=()), game.progress)


def test_a_log_holds_no_name(tmp_path):
    household = home(tmp_path)
    keep_game(household, key(1), {"Hélène": GOOD})
    row = household.games.row(key(1))
    assert "Hélène" not in repr(row) and id_of(household, "Hélène") in row.log
    household.players.rename(id_of(household, "Hélène"), "Mamie")
    assert (household.games.row(key(1)), totals(household)) == (row, [{"Mamie": 215}])


def test_a_game_is_not_stored_before_its_first_move(tmp_path):
    household = home(tmp_path)
    household.games.save(StoredGame(key(1), begin("Léa")), in_play=True)
    assert household.games.latest() is None


def test_the_order_of_play_outlasts_a_clock_that_is_set_back(tmp_path):
    household = home(tmp_path)
    for hour, words in ((21, FAIR), (20, GOOD)):
        daily = begin("Léa", started=f"2025-10-26T{hour}:00:00", occasion=Occasion.DAILY)
        store(household, GameKey(f"20251026-{hour}0000"), play(daily, words))
    assert totals(household) == [{"Léa": 194}, {"Léa": 215}]
    assert [Feature.REPLAY in game.features for game in RecordBook(household).games()] == [0, 1]
    assert household.games.latest().evening == "20251026-200000"


@pytest.fixture
def two_windows(tmp_path):
    """Each has read the same game, which waits only for its last sand to run out."""
    history = throw(play(dealt(key(1), "Léa", "Tom"), GOOD[:7], FAIR[:7]))
    store(home(tmp_path), key(1), declare(declare(history, 0, "colour", "tuer"), 1, "colour"))
    return [(each, each.games.load(key(1))) for each in (home(tmp_path), home(tmp_path))]


def test_a_window_that_is_behind_does_not_unfinish_a_game(two_windows):
    (first, finishing), (second, paused) = two_windows
    finishing.history = run_out(finishing.history)
    first.games.save(finishing)
    paused.progress = Progress({7: Sand(60_000, 5)})
    second.games.save(paused)
    assert [game.finished for game in RecordBook(second).games()] == [True]


def test_two_windows_that_play_on_each_keep_their_course(two_windows):
    for (household, game), word in zip(two_windows, ("", "tuer"), strict=True):
        game.history = declare(game.history, 1, "colour", word)
        household.games.save(game)
        game.history = run_out(game.history)
        household.games.save(game)
    (first, _), (second, game) = two_windows
    assert totals(first) == [{"Léa": 215, "Tom": 158}, {"Léa": 215, "Tom": 194}]
    assert [each.counted for each in RecordBook(first).games()] == [True, False]
    assert (mishaps(first), mishaps(second), game.key) == ([], [Mishap.FORKED], key(1, 2))
    assert [each.key for each in first.games.of_evening(key(1).evening)] == [key(1)]


def test_two_windows_that_begin_a_game_in_one_place_both_keep_it(tmp_path):
    for words in (GOOD, FAIR):
        home(tmp_path).games.save(StoredGame(key(1), play(begin("Léa"), words)))
    assert totals(home(tmp_path)) == [{"Léa": 215}, {"Léa": 194}]


@pytest.mark.parametrize(
    ("typed", "seated"),
    [
        (["helene"], ["Hélène"]),
        (["HÉLÈNE", "Helene"], ["Hélène", "Helene"]),
        (["Helene", "Hélène"], ["Helene", "Hélène"]),
        (["zoe", "zoé"], ["Zoe", "Zoé"]),
        (["Hélèna"], ["Hélèna"]),
    ],
)
def test_a_typed_name_finds_its_player_once(tmp_path, typed, seated):
    household = home(tmp_path)
    keep_game(household, key(1), {"Hélène": GOOD, "Zoé": GOOD, "Zoe": GOOD})
    found = household.players.identified(list(map(Player, typed)))
    known = {each.name: each.id for each in household.players.roster.known}
    assert [each.name for each in found] == seated
    assert [each.id in known.values() for each in found] == [name in known for name in seated]


def test_a_name_that_is_given_up_is_somebody_new_and_a_taken_one_is_refused(tmp_path):
    players = home(tmp_path).players
    tom, robot = players.identified([Player("Tom"), Player("Bip", Level.CASUAL)])
    players.seat([replace(tom, handicap=Handicap(30)), robot])
    players.rename(tom.id, "Papa")
    assert players.meant_by("papa") == replace(tom, name="Papa", handicap=Handicap(30))
    players.seat([newcomer := players.meant_by("Tom")])
    assert (newcomer.id != tom.id, players.roster.last_seating) == (True, (newcomer,))
    with pytest.raises(SeatingError):
        players.rename(newcomer.id, "PAPA")
