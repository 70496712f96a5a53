"""Files as each version wrote them. A new version adds samples; these are never written again."""

import json
from dataclasses import replace
from datetime import datetime
from typing import get_args

import pytest
from juste_mot_qt.storage.evenings import LATEST, GameKey
from juste_mot_qt.storage.records.roster import ROSTER, Alias, Presence

from juste_mot_qt.exchange.dice_files import read_dice
from juste_mot_qt.exchange.restore import Restored, restoring
from juste_mot_qt.rules.categories import Category, Scoring, WordKind
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.game import Phase
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.rules.moves import (
    Corrected,
    Declared,
    FormerRuling,
    Helped,
    Hinted,
    Joined,
    Left,
    NumbersThrown,
    Renamed,
    Reordered,
    Returned,
    RulesChanged,
    SearchEnded,
    SeatingMove,
    Thrown,
)
from juste_mot_qt.rules.setup import Boost, Handicap, Level, Occasion, Player, Rules, Setup, Way
from juste_mot_qt.rules.sheet import Entry, Mark
from juste_mot_qt.storage.household import HOUSE, OWN_DICE
from juste_mot_qt.storage.settings import SETTINGS, Settings
from juste_mot_qt.storage.stored_game import GAME, Progress, Sand, SavedDraft, SavedGame
from juste_mot_qt.words.house import Ruling
from tests.languages import for_french
from tests.rules.playing import CHALET, DICE
from tests.storage.homes import SAMPLES, home

PLAYERS = (Player("Léa", None, Handicap(15, Boost.LOWER)), Player("Robot", Level.STRONG))
SETUP = Setup(
    PLAYERS,
    Rules(Scoring((1, 1, 1, 1, 4, 3, 2, 5), 45, 25), True, True, True, True, 20),
    DICE,
    seed=12345678901234567890,
    first_thrower=1,
    occasion=Occasion.DAILY,
    started="2025-03-05T20:00:00",
    language="fr",
)
MOVES = (
    Thrown(Throw(CHALET.letters)),
    Hinted(0, 0),
    Declared(1, Entry(Category.LONG, Mark.JUDGED, "écoutas", "ECOUTAS")),
    SearchEnded(),
    Declared(0, Entry(Category.ANIMAL, Mark.DISPUTED, "eau", "EAU", 0, Reason.NOT_ANIMAL)),
    NumbersThrown(CHALET.numbers, (50, 34)),
    Corrected(
        0, 0, Entry(Category.ANIMAL, Mark.ACCEPTED, "eau", "EAU", 50, Reason.NOT_ANIMAL, True)
    ),
    Thrown(Throw(DICE.throw((0, 1, 3, 0)).letters)),
)
CHOSEN = Settings(
    answers="keyboard",
    hourglass_seconds=90,
    declare_seconds=0,
    variant=True,
    entry="masked",
    strict=True,
    hints=False,
    animal_bonus=4,
    city_bonus=5,
    long_bonus=6,
    colour_bonus=7,
    upper_target=45,
    upper_bonus=25,
    dice="starter",
    language="en",
    look="dark",
    reduced_motion=True,
    volume=35,
    muted=True,
    players=PLAYERS,
    guide_seen=True,
)
RULINGS = (
    Ruling("Le Pré", WordKind.CITY, True),
    Ruling("wapiti", WordKind.ANIMAL, True),
    Ruling("zut", WordKind.WORD, False),
)
ALIASES = {
    Presence("20250305-200000", "léa", None): Alias("Léa B."),
    Presence("20250306-200000-2", "léa", None): Alias("Léa B."),
    Presence("20250305-200000", "robot", Level.STRONG): Alias("Robot", deleted=True),
}
ON_PAPER = replace(SETUP.rules, strict=False, variant=False, hourglass_seconds=45, way=Way.PAPER)
SETUP_2 = replace(SETUP, players=(PLAYERS[0], Player("Tom")), rules=ON_PAPER)
EAU = Entry(Category.THREE, Mark.JUDGED, "eau", "EAU", 10)
MOVES_2 = (
    Thrown(CHALET),
    SearchEnded(early=True),
    Declared(0, EAU),
    Declared(1, Entry(Category.CITY)),
    Corrected(
        0, 0, replace(EAU, mark=Mark.STRUCK), (FormerRuling("eau", WordKind.ANIMAL, True),), 21
    ),
    RulesChanged(replace(ON_PAPER, variant=True, hourglass_seconds=120, way=Way.KEYBOARD)),
    Hinted(1, 2),
    Thrown(Throw(CHALET.letters)),
    Declared(1, replace(EAU, claim=0)),
    SearchEnded(still_writing=(1,)),
)
GAME_2 = SavedGame(
    History.replay(SETUP_2, MOVES_2),
    Progress(
        {0: Sand(45_000, 12_000), 1: Sand(120_000, 0)},
        {1: Sand(20_000, 7_250)},
        {0: SavedDraft("écou", typed=False), 1: SavedDraft("cha", typed=True)},
    ),
)
MAMIE = Player("Mamie", None, Handicap(30, Boost.ALL))
SEATING_MOVES = (
    *MOVES_2[:4],
    Joined(MAMIE),
    Joined(PLAYERS[1]),
    Left(1),
    Left(3),
    Returned(1),
    Renamed(1, "Thomas"),
    Renamed(0, "Léa B.", from_book=True),
    Reordered((2, 0, 3, 1)),
    Helped(1, Handicap(60, Boost.LOWER)),
    Thrown(CHALET),
)
CHOSEN_2 = replace(CHOSEN, answers="paper", known_players=(PLAYERS[0], MAMIE))


def sample(file_format, version=1):
    return file_format.decode((SAMPLES / f"{file_format.name}-{version}.json").read_bytes())


def test_game():
    saved = sample(GAME)
    assert saved.history.setup == SETUP
    assert saved.history.moves == MOVES
    assert saved.history.game.totals == [50, 34]
    assert saved.progress == Progress(hourglasses={1: Sand(60_000, 41_500)})


@pytest.mark.parametrize(
    ("name", "phase", "totals", "waiting", "progress"),
    [
        ("all-in", Phase.THROW, [19, 18, 0], [], Progress()),
        ("mid-search", Phase.SEARCH, [19, 18, 0], [2, 0], Progress({2: Sand(90_000, 41_500)})),
        ("after-sand", Phase.DECLARE, [19, 18, 0], [2, 0], Progress({}, {2: Sand(30_000, 12_250)})),
        ("pad", Phase.PAD, [39, 7], [], Progress({-1: Sand(60_000, 20_000)})),
        ("finished", Phase.OVER, [201, 218, 40], [], Progress()),
    ],
)
def test_games_that_the_release_left_at_each_moment(name, phase, totals, waiting, progress):
    saved = sample(GAME, f"1-{name}")
    game = saved.history.game
    assert (game.phase, game.totals, game.waiting) == (phase, totals, waiting)
    assert (saved.progress, game.rules.way) == (progress, Way.KEYBOARD)
    assert GAME.decode(GAME.encode(saved)) == saved


def test_a_released_game_keeps_its_hints_and_corrections():
    lea, tom, robot = (each.entries for each in sample(GAME, "1-finished").history.game.sheets)
    assert [(entry.word, entry.points) for entry in tom if entry.hinted] == [("sauter", 18)]
    assert (lea[5].mark, tom[1].word, robot[0].mark) == (Mark.SET_BY_HAND, "tuer", Mark.STRUCK)


def test_game_2():
    assert sample(GAME, 2) == GAME_2


def test_game_2_with_every_change_of_seating():
    history = sample(GAME, "2-seating").history
    game = history.game
    assert (history.setup, history.moves) == (SETUP_2, SEATING_MOVES)
    assert [game.players[seat].name for seat in game.waiting] == ["Mamie", "Léa B.", "Thomas"]
    assert set(get_args(SeatingMove)) <= set(map(type, history.moves))


def test_a_removed_game():
    saved = sample(GAME, "2-removed")
    assert (saved.removed, saved.history.game.totals) == (True, [10, 0])


def test_settings():
    assert (sample(SETTINGS), sample(SETTINGS, 2)) == (CHOSEN, CHOSEN_2)


@pytest.mark.parametrize(
    ("version", "entry", "way"),
    [
        (1, "masked", Way.KEYBOARD),
        (1, "open", Way.KEYBOARD),
        (1, "auto", Way.PAPER),
        (2, "masked", Way.PAPER),
    ],
)
def test_a_family_that_had_chosen_its_entry_stays_at_the_keyboard(version, entry, way):
    content = json.loads((SAMPLES / "settings-1.json").read_bytes())
    data = json.dumps(content | {"version": version, "entry": entry}).encode()
    rules = SETTINGS.decode(data).rules_for(SETUP_2.players)
    assert (rules.way, rules.masked) == (way, entry != "open")


def test_house():
    assert sample(HOUSE).rulings == RULINGS


def test_own_dice():
    assert sample(OWN_DICE) == for_french(DICE)


def test_dice_file():
    assert read_dice((SAMPLES / "dice-1.toml").read_bytes(), "starter", "fr").dice == DICE


def test_roster():
    assert sample(ROSTER) == ALIASES


def test_latest():
    assert sample(LATEST) == "20250301-200000"


def test_backup(tmp_path):
    household, key = home(tmp_path), GameKey("20250305-200000")
    restored = restoring(household, SAMPLES / "backup-1.justemot").finish()
    assert restored == Restored(datetime(2025, 3, 31, 20), [key], rulings=3, dice=1, settings=True)
    assert (household.settings, household.house("fr").rulings) == (CHOSEN, RULINGS)
    assert (household.own_dice, household.evenings.load(key)) == (for_french(DICE), sample(GAME))
    assert household.roster == {
        presence: alias for presence, alias in ALIASES.items() if presence.evening == key.evening
    }


def test_backup_2(tmp_path):
    """A backup holds each game as it was stored, so one of version 2 may hold both versions."""
    household, keys = home(tmp_path), [GameKey("20250305-200000", number) for number in (1, 2)]
    restored = restoring(household, SAMPLES / "backup-2.justemot").finish()
    assert restored == Restored(datetime(2025, 3, 31, 20), keys, rulings=3, dice=1, settings=True)
    assert (household.settings, household.house("fr").rulings) == (CHOSEN_2, RULINGS)
    assert list(map(household.evenings.load, keys)) == [sample(GAME), GAME_2]
