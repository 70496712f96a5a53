from dataclasses import replace

import pytest

from juste_mot_qt.play.new_games import NewGames
from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.moves import Thrown
from juste_mot_qt.rules.setup import Level, Occasion, Player, Rules, SeatingError, Way
from juste_mot_qt.rules.sheets import junior_sheet
from juste_mot_qt.storage.settings import Settings, allowed
from tests.languages import FRENCH, for_french
from tests.rules.playing import DICE, somebody
from tests.storage.homes import NOW

PLAYERS = tuple(map(somebody, ("Léa", "Tom", Player("Robot", Level.CASUAL))))
NEW_GAMES = NewGames(Settings(), (), NOW)


@pytest.fixture(autouse=True)
def three_sets(monkeypatch):
    sets = {name: replace(DICE, name=name) for name in "abc"}
    monkeypatch.setitem(vars(FRENCH), "dice", sets)


def after(setup):
    """The game that follows one that was begun, with its seed chained as under ``--seed``."""
    begun = Game.begin(setup).after(Thrown(setup.throw(0)))
    return NEW_GAMES.next(begun, setup.players, setup.seed)


def test_the_defaults_are_those_of_the_rules():
    assert NEW_GAMES.first(PLAYERS, 1).rules == Rules(
        Scoring((1, 1, 1, 1, 3, 3, 2, 3), 50, 20),
        junior=junior_sheet(Scoring()),
        masked=True,
        hints=True,
        declare_seconds=30,
        hourglass_seconds=60,
        way=Way.PAPER,
    )
    assert Settings().hourglass_seconds == 60
    assert allowed("hourglass_seconds") == (0, *range(10, 601))


def test_entry_is_masked_for_two_people_unless_set_otherwise():
    masked = [
        Settings(entry=entry).rules_for(players).masked
        for entry in ("auto", "masked", "open")
        for players in (PLAYERS, PLAYERS[1:])
    ]
    assert masked == [True, False, True, True, False, False]


def test_two_people_answer_on_paper_unless_set_otherwise():
    ways = [
        Settings(answers=answers).rules_for(players).way.value
        for answers in ("auto", "paper", "keyboard")
        for players in (PLAYERS, PLAYERS[1:])
    ]
    assert ways == ["paper", "keyboard", "paper", "paper", "keyboard", "keyboard"]


def test_settings_follow_a_game_under_way_and_change_no_more_than_that_takes():
    usual = Settings(volume=5)
    assert usual.following(usual.rules_for(PLAYERS), PLAYERS) == usual
    rules = Rules(variant=True, declare_seconds=10, junior=junior_sheet(Scoring()))
    assert usual.following(rules, PLAYERS).rules_for(PLAYERS) == rules


def test_a_game_not_yet_begun_takes_new_rules_and_dice_and_keeps_its_seed():
    changed = NewGames(Settings(strict=True, animal_bonus=5, dice="c"), (), NOW)
    for seed in range(4):
        game = Game.begin(NEW_GAMES.first(PLAYERS, seed))
        assert changed.renewed(game) == changed.first(PLAYERS, seed)


@pytest.mark.parametrize(
    "change", [{"answers": "voice"}, {"hourglass_seconds": 9}, {"volume": True}, {"look": "pink"}]
)
def test_a_setting_takes_only_its_own_values(change):
    assert Settings.of({"strict": True} | change) == Settings(strict=True)


def test_a_missing_setting_has_its_default_and_an_unknown_one_is_ignored():
    assert Settings.of({"volume": 5, "later": 1}) == Settings(volume=5)


def test_each_game_moves_the_first_thrower_on_and_changes_dice_and_throws():
    setups = [NEW_GAMES.first(PLAYERS, 7)]
    for _ in range(3):
        setups.append(after(setups[-1]))
    assert [setup.first_thrower for setup in setups] == [0, 1, 2, 0]
    assert {setup.dice.name for setup in setups[:3]} == set("abc")
    assert len({setup.seed for setup in setups}) == 4


def test_a_seed_means_the_same_for_ever():
    assert NEW_GAMES.first(PLAYERS, 7).seed == 7259628554680249319


def test_chosen_dice_are_used_unless_they_are_gone():
    own = replace(DICE, name="mine")
    assert NewGames(Settings(dice="mine"), for_french(own), NOW).first(PLAYERS, 1).dice == own
    assert NewGames(Settings(dice="mine"), (), NOW).first(PLAYERS, 1) == NEW_GAMES.first(PLAYERS, 1)


def test_a_replay_has_the_same_throws_and_a_pad_stays_a_pad():
    past = NEW_GAMES.first(PLAYERS, 3)
    again = NEW_GAMES.replay(PLAYERS[:1], past)
    assert list(map(again.throw, range(8))) == list(map(past.throw, range(8)))
    assert (again.occasion, after(again).occasion) == (Occasion.REPLAY, Occasion.FRESH)
    assert NEW_GAMES.next(Game.begin(NEW_GAMES.pad(PLAYERS)), PLAYERS, 3).pad


def test_robots_are_not_dealt_a_game_alone():
    with pytest.raises(SeatingError):
        NEW_GAMES.first(PLAYERS[2:], 1)
