"""``juste-mot results``, and what every command does with a database that is not in order."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.moves import Left, TilesEntered
from juste_mot_qt.rules.plays import ruling
from juste_mot_qt.rules.setup import Occasion, Rules
from juste_mot_qt.storage.sqlite_files import journal_of
from juste_mot_qt.words.house import HouseDictionary, Ruling
from tests.command_line import run
from tests.rules.playing import CHALET, FAIR, GOOD, declare, edit, play, run_out, throw
from tests.storage.homes import (
    damage,
    dealt,
    files_under,
    home,
    id_of,
    keep_game,
    key,
    locked,
    store,
)

THROW = "Av Ln On Sv Eb Qv Ar Rb Ub Tb Cn Hn 4r 3b 2v 1n"
LETTERS = THROW.removesuffix(" 4r 3b 2v 1n")
EAU = {"category": "3", "word": "eau", "points": 10}
GAMES = [
    {"evening": key(1).evening, "game": 1, "finished": True, "totals": {"Léa": 215, "Papa": 194}},
    {"evening": key(2).evening, "game": 1, "finished": True, "totals": {"Léa": 215, "Papa": 32}}
    | {"missed": {"Papa": 5}},
    {"evening": key(2).evening, "game": 3, "finished": False, "totals": {"Léa": 10, "Papa": 10}},
]


@pytest.fixture
def household(tmp_path):
    household = home(tmp_path)
    household.keep_house("fr", HouseDictionary([Ruling("salut", WordKind.WORD, False)]))
    keep_game(household, key(1), {"Léa": GOOD, "Tom": FAIR})
    short = play(dealt(key(2), "Léa", "Tom"), GOOD[:3], GOOD[:3]).play(Left(1))
    store(household, key(2), play(short, GOOD[3:]))
    keep_game(household, key(2, 2), {"Léa": FAIR, "Tom": GOOD})
    begun = play(dealt(key(2, 3), "Léa", "Tom"), GOOD[:1], GOOD[:1])
    store(household, key(2, 3), declare(throw(begun), 0, "animal", "rat"))
    book = RecordBook(household)
    book.rename(id_of(household, "Tom"), "Papa")
    book.set_removed(key(2, 2), True)
    return household


@pytest.fixture
def rounds_of(tmp_path):
    def rounds_of(history):
        household = home(tmp_path)
        store(household, key(1), history)
        [game] = run(household.folders, "results", "--json", "--rounds").json
        return [(each["throw"], each["entries"]) for each in game["rounds"]]

    return rounds_of


def test_it_lists_the_games_under_the_names_of_the_book(household):
    assert run(household.folders, "results", "--json").json == GAMES
    assert run(household.folders, "results").out.splitlines()[3:6] == [
        "2025-03-02 20:01 · Game 1 · French words",
        "   215 Léa · Win",
        "    32 Papa · Partial game · 5 rounds missed",
    ]


def test_rounds_are_listed_once_thrown_and_their_words_once_revealed(household):
    games = run(household.folders, "results", "--json", "--rounds").json
    _, short, begun = (game.pop("rounds") for game in games)
    assert games == GAMES
    assert [list(each["entries"]) for each in short] == [["Léa", "Papa"]] * 3 + [["Léa"]] * 5
    assert begun == [
        {"throw": THROW, "entries": {"Léa": EAU, "Papa": EAU}},
        {"throw": THROW, "entries": {}},
    ]
    assert run(household.folders, "results", "--rounds").out.splitlines()[-4:] == [
        f"  Round 1 · {THROW}",
        "    Léa · 3 letters · eau · 10 points",
        "    Papa · 3 letters · eau · 10 points",
        f"  Round 2 · {THROW}",
    ]


def test_a_0_has_no_word_unless_the_table_struck_one(rounds_of):
    history = play(dealt(key(1), "Léa", "Tom"), [""], ["eau"])
    assert rounds_of(history.play(ruling(history.game, 1, 0, False))) == [
        (THROW, {"Léa": {"category": "3", "word": "", "points": 0}, "Tom": EAU | {"points": 0}})
    ]


def test_the_variant_shows_no_word_before_its_number_die(rounds_of):
    history = throw(dealt(key(1), "Léa", rules=Rules(variant=True)))
    history = run_out(declare(history, 0, "3", "eau"))
    assert rounds_of(history) == [(LETTERS, {})]
    assert rounds_of(throw(history)) == [(THROW, {"Léa": EAU})]


def test_the_score_pad_has_no_throws(rounds_of):
    history = dealt(key(1), "Léa", "Tom", occasion=Occasion.PAD)
    for seat, category, points in ((0, "city", "39"), (1, "3", "7"), (0, "4", "")):
        history = edit(history, seat, category, points)
    city, three, four = (
        {"category": category, "word": "", "points": points}
        for category, points in (("city", 39), ("3", 7), ("4", 0))
    )
    assert rounds_of(history) == [(None, {"Léa": city, "Tom": three}), (None, {"Léa": four})]


def test_real_dice_show_the_tiles_once_they_are_entered_and_as_corrected(rounds_of):
    history = throw(dealt(key(1), "Léa", occasion=Occasion.REAL_DICE))
    assert rounds_of(history) == [(None, {})]
    mistaken = Throw.parse(THROW.replace("Hn", "Kn"))
    history = declare(history.play(TilesEntered(0, mistaken)), 0, "3", "eau")
    assert rounds_of(history) == [(str(mistaken), {"Léa": EAU})]
    rescored = ((0, replace(history.game.played(0), claim=11)),)
    corrected = history.play(TilesEntered(0, CHALET, rescored))
    assert rounds_of(corrected) == [(THROW, {"Léa": EAU | {"points": 11}})]


def test_rounds_give_a_deleted_player_the_name_that_the_totals_do(household):
    RecordBook(household).delete(id_of(household, "Papa"))
    game = run(household.folders, "results", "--json", "--rounds").json[0]
    assert list(game["totals"]) == list(game["rounds"][0]["entries"]) == ["Léa", "Former player 2"]


def change(household, statement):
    with closing(sqlite3.connect(household.database.path, isolation_level=None)) as connection:
        connection.execute(statement)


def test_a_log_that_breaks_the_rules_costs_only_its_own_rounds(household):
    change(household, "UPDATE games SET log = '{}' WHERE number = 3")
    answer = run(household.folders, "results", "--json", "--rounds")
    assert [len(game["rounds"]) for game in answer.json] == [8, 8, 0]
    assert f"The rounds of game 3 of {key(2).evening} are damaged" in answer.err


def answers(household):
    """What ``results`` and ``score`` give, checking that no file changes."""
    folders = household.folders
    before = files_under(folders.data.parent)
    given = run(folders, "results", "--json"), run(folders, "score", THROW, "5", "salut")
    assert files_under(folders.data.parent) == before
    return given


def test_a_damaged_database_is_named_and_left_alone(household):
    damage(household.folders)
    results, score = answers(household)
    assert (results.json, score.out) == ([], "salut: 13 points\n")
    line = f"juste-mot: This file cannot be read, and is left out: {household.database.path}\n"
    assert results.err == score.err == line


@pytest.mark.parametrize("spoil", [damage, lambda to: (to.data / "household.sqlite").unlink()])
def test_a_snapshot_answers_for_a_damaged_or_missing_database(household, spoil):
    household.database.snapshot()()
    spoil(household.folders)
    results, score = answers(household)
    assert (results.json, score.status) == (GAMES, 1)
    assert results.err == score.err
    assert results.err.count("so its automatic copy of 20") == 1


def test_a_snapshot_answers_for_a_locked_database_with_a_warning(household):
    household.database.snapshot()()
    keep_game(household, key(3), {"Léa": GOOD})
    before = files_under(household.folders.data)
    with locked(household.folders):
        results = run(household.folders, "results", "--json")
    assert (results.json, files_under(household.folders.data)) == (GAMES, before)
    assert results.err.endswith(f"the answer may be out of date: {household.database.path}\n")


def test_a_database_of_a_newer_release_is_named_and_gives_no_answer(household):
    change(household, "PRAGMA user_version = 2")
    for status, out, err in answers(household):
        assert (status, out) == (3, "")
        assert "newer version" in err and str(household.database.path) in err
    assert run(household.folders, "--version").status == 0


def test_a_write_that_was_cut_short_is_neither_shown_nor_tidied_away(household, tmp_path):
    path = household.database.path
    killed = shutil.copy(path, tmp_path / "killed.sqlite")
    with closing(sqlite3.connect(killed, isolation_level=None)) as connection:
        # With so small a cache, the change reaches the file before its commit.
        connection.executescript(
            "PRAGMA cache_size = 1; BEGIN; DELETE FROM rulings; DELETE FROM games;"
            "INSERT INTO phones VALUES (hex(zeroblob(100000)), '', 0, 0, '')"
        )
        assert killed.read_bytes() != path.read_bytes()
        shutil.copy(killed, path)
        shutil.copy(journal_of(killed), journal_of(path))
    results, score = answers(household)
    assert (results.json, results.err, score.status, score.err) == (GAMES, "", 1, "")


def test_a_new_home_stays_empty_and_qt_is_not_loaded(tmp_path):
    script = (
        "import sys; from pathlib import Path; from juste_mot_qt import cli\n"
        "cli.Folders.of_user = lambda: cli.Folders.under(Path(sys.argv[1]))\n"
        "sys.exit(cli.main(['results', '--json', '--rounds']) or 'PySide6' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, check=True)
    assert json.loads(done.stdout) == []
    assert list(tmp_path.iterdir()) == []
