"""Files as each version wrote them. A new version adds samples; these are never written again."""

import json
import shutil
from dataclasses import replace
from datetime import datetime
from typing import get_args

import pytest

from juste_mot_qt.exchange.backup_reading import reading_backup
from juste_mot_qt.exchange.dice_files import read_dice
from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.rules.categories import Classic, Scoring, WordKind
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
    Move,
    NumbersThrown,
    Reordered,
    Returned,
    RulesChanged,
    SearchEnded,
    Thrown,
)
from juste_mot_qt.rules.setup import Boost, Handicap, Level, Occasion, Player, Rules, Setup, Way
from juste_mot_qt.rules.sheet import Entry, Mark
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.old_files.formats import LATEST, ROSTER, SETTINGS, Alias, Presence
from juste_mot_qt.storage.settings import Settings
from juste_mot_qt.storage.stored_game import Progress, Sand, SavedDraft
from juste_mot_qt.words.house import Ruling
from tests.languages import for_french
from tests.rules.playing import CHALET, DICE
from tests.storage import sample_household as sample
from tests.storage.homes import SAMPLES, home, key, restore, totals
from tests.storage.old_homes import as_it_was, moved_in, without_id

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
    Declared(1, Entry(Classic.LONG, Mark.JUDGED, "écoutas", "ECOUTAS")),
    SearchEnded(),
    Declared(0, Entry(Classic.ANIMAL, Mark.DISPUTED, "eau", "EAU", 0, Reason.NOT_ANIMAL)),
    NumbersThrown(CHALET.numbers, (50, 34)),
    Corrected(
        0, 0, Entry(Classic.ANIMAL, Mark.ACCEPTED, "eau", "EAU", 50, Reason.NOT_ANIMAL, True)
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
    guide_seen=True,
)
RULINGS = (
    Ruling("Le Pré", WordKind.CITY, True),
    Ruling("wapiti", WordKind.ANIMAL, True),
    Ruling("zut", WordKind.WORD, False),
)
ON_PAPER = replace(SETUP.rules, strict=False, variant=False, hourglass_seconds=45, way=Way.PAPER)
SETUP_2 = replace(SETUP, players=(PLAYERS[0], Player("Tom")), rules=ON_PAPER)
EAU = Entry(Classic.THREE, Mark.JUDGED, "eau", "EAU", 10)
MOVES_2 = (
    Thrown(CHALET),
    SearchEnded(early=True),
    Declared(0, EAU),
    Declared(1, Entry(Classic.CITY)),
    Corrected(
        0, 0, replace(EAU, mark=Mark.STRUCK), (FormerRuling("eau", WordKind.ANIMAL, True),), 21
    ),
    RulesChanged(replace(ON_PAPER, variant=True, hourglass_seconds=120, way=Way.KEYBOARD)),
    Hinted(1, 2),
    Thrown(Throw(CHALET.letters)),
    Declared(1, replace(EAU, claim=0)),
    SearchEnded(still_writing=(1,)),
)
GAME_2 = (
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
    Reordered((2, 0, 3, 1)),
    Helped(1, Handicap(60, Boost.LOWER)),
    Thrown(CHALET),
)
CHOSEN_2 = replace(CHOSEN, answers="paper")


def renamed(history, *names):
    new = dict(zip((player.name for player in history.setup.players), names, strict=True))
    return history.with_players(lambda player: replace(player, name=new[player.name]))


def people(household):
    """The last seating, and the people who are offered."""
    roster = household.players.roster
    return tuple(tuple(map(without_id, each)) for each in (roster.last_seating, roster.known))


def test_game(tmp_path):
    history, progress = as_it_was(moved_in(tmp_path, game=1))
    assert (history.setup, history.moves, history.game.totals) == (SETUP, MOVES, [50, 34])
    assert progress == Progress(hourglasses={1: Sand(60_000, 41_500)})


@pytest.mark.parametrize(
    ("name", "phase", "points", "waiting", "progress"),
    [
        ("all-in", Phase.THROW, [19, 18, 0], [], Progress()),
        ("mid-search", Phase.SEARCH, [19, 18, 0], [2, 0], Progress({2: Sand(90_000, 41_500)})),
        ("after-sand", Phase.DECLARE, [19, 18, 0], [2, 0], Progress({}, {2: Sand(30_000, 12_250)})),
        ("pad", Phase.PAD, [39, 7], [], Progress({-1: Sand(60_000, 20_000)})),
        ("finished", Phase.OVER, [201, 218, 40], [], Progress()),
    ],
)
def test_games_that_the_release_left_at_each_moment(
    tmp_path, name, phase, points, waiting, progress
):
    history, kept = as_it_was(moved_in(tmp_path, game=f"1-{name}"))
    game = history.game
    assert (game.phase, game.totals, game.waiting) == (phase, points, waiting)
    assert (kept, game.rules.way) == (progress, Way.KEYBOARD)


def test_a_released_game_keeps_its_hints_and_corrections(tmp_path):
    history, _ = as_it_was(moved_in(tmp_path, game="1-finished"))
    lea, tom, robot = (each.entries for each in history.game.sheets)
    assert [(entry.word, entry.points) for entry in tom if entry.hinted] == [("sauter", 18)]
    assert (lea[5].mark, tom[1].word, robot[0].mark) == (Mark.SET_BY_HAND, "tuer", Mark.STRUCK)


def test_game_2(tmp_path):
    assert as_it_was(moved_in(tmp_path, game=2)) == GAME_2


def test_game_2_with_every_change_of_seating(tmp_path):
    """Its two renames are not moves: they are the names of its players."""
    history, _ = as_it_was(moved_in(tmp_path, game="2-seating"))
    game = history.game
    setup = renamed(History.replay(SETUP_2), "Léa B.", "Thomas").setup
    assert (history.setup, history.moves) == (setup, SEATING_MOVES)
    assert [game.players[seat].name for seat in game.waiting] == ["Mamie", "Léa B.", "Thomas"]


def test_a_removed_game(tmp_path):
    [game] = RecordBook(moved_in(tmp_path, game="2-removed")).removed_games()
    assert [result.total for result in game.results] == [10, 0]


@pytest.mark.parametrize(
    ("version", "settings", "known"), [(1, CHOSEN, PLAYERS[:1]), (2, CHOSEN_2, (PLAYERS[0], MAMIE))]
)
def test_settings(tmp_path, version, settings, known):
    household = moved_in(tmp_path, settings=version)
    assert (household.settings, people(household)) == (settings, (PLAYERS, known))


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
    rules = SETTINGS.decode(data).settings.rules_for(SETUP_2.players)
    assert (rules.way, rules.masked) == (way, entry != "open")


def test_house(tmp_path):
    assert moved_in(tmp_path, house=1).house("fr").rulings == RULINGS


def test_own_dice(tmp_path):
    assert moved_in(tmp_path, dice=1).own_dice == for_french(DICE)


def test_dice_file():
    assert read_dice((SAMPLES / "dice-1.toml").read_bytes(), "starter", "fr").dice == DICE


def test_roster():
    assert ROSTER.decode((SAMPLES / "roster-1.json").read_bytes()) == {
        Presence("20250305-200000", "léa", None): Alias("Léa B."),
        Presence("20250306-200000-2", "léa", None): Alias("Léa B."),
        Presence("20250305-200000", "robot", Level.STRONG): Alias("Robot", deleted=True),
    }


def test_latest():
    assert LATEST.decode((SAMPLES / "latest-1.json").read_bytes()) == "20250301-200000"


@pytest.mark.parametrize(("version", "settings"), [(1, CHOSEN), (2, CHOSEN_2)])
def test_old_backups(tmp_path, version, settings):
    household, path = home(tmp_path), SAMPLES / f"backup-{version}.justemot"
    restored = restore(household, path)
    assert (reading_backup(path).finish().made, restored.left_out) == (datetime(2025, 3, 31, 20), 0)
    assert restored.added == [key(5, 1), key(5, 2)][:version]
    assert (household.settings, household.house("fr").rulings) == (settings, RULINGS)
    assert (household.own_dice, people(household)[0]) == (for_french(DICE), PLAYERS)
    # 1.0 took the hourglass from the settings.
    history = History.replay(
        SETUP, (*MOVES, RulesChanged(replace(SETUP.rules, hourglass_seconds=90)))
    )
    assert as_it_was(household) == (
        renamed(history, "Léa B.", "Former player 2"),
        Progress(hourglasses={1: Sand(60_000, 41_500)}),
    )


def test_a_backup_of_version_2_holds_games_of_both_versions(tmp_path):
    household = home(tmp_path)
    restore(household, SAMPLES / "backup-2.justemot")
    history, progress = GAME_2
    assert as_it_was(household, key(5, 2)) == (renamed(history, "Léa B.", "Tom"), progress)


def from_backup_3(household):
    assert restore(household, SAMPLES / "backup-3.justemot").left_out == 0
    return household


def from_database_1(household):
    shutil.copy(SAMPLES / "household-1.sqlite", household.database.path)
    return Household(household.folders)


@pytest.mark.parametrize(
    ("read", "phones"), [(from_backup_3, []), (from_database_1, sample.PHONES)]
)
def test_backup_3_and_database_1(tmp_path, read, phones):
    household = read(home(tmp_path))
    assert (household.database.notices, household.database.fault) == ([], None)
    assert household.players.roster.members == {each.id: each for each in sample.MEMBERS}
    assert (household.settings, household.own_dice) == (sample.SETTINGS, sample.OWN_DICE)
    assert {code: household.house(code).rulings for code in sample.HOUSES} == sample.HOUSES
    assert (household.phones, household.games.latest().key) == (phones, key(5, 6))
    games = [household.games.load(each.key) for each in household.games.summaries()]
    assert {game.key: (game.history, game.progress) for game in games} == sample.GAMES
    assert (games[0].id, games[0].trail) == ("game1", "0123abcd11111111")
    assert [game.key for game in RecordBook(household).removed_games()] == [sample.REMOVED]
    assert totals(household) == [
        {"Papa": 215},
        {"Léa": 0, "Former player 2": 39},
        {"Léa": 11, "Robot": 10},
        {"Former player 1": 0, "Léa": 60, "Papa": 10},
        {"Léa": 20, "Mamie": 0},
        {"Papa": 0},
    ]


def test_those_samples_hold_every_kind_of_move():
    kinds = {type(move) for history, _ in sample.GAMES.values() for move in history.moves}
    assert kinds == set(get_args(Move))
