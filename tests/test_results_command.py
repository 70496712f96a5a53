"""``juste-mot results``: the record book in the terminal, which touches no file."""

import json
import subprocess
import sys

import pytest

from juste_mot_qt import cli
from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.records.results import PlayerId
from juste_mot_qt.rules.moves import Left, Renamed
from juste_mot_qt.storage.folders import Folders
from tests.rules.playing import FAIR, GOOD, declare, play, throw
from tests.storage.homes import dealt, files_under, home, keep_game, key, store

GAMES = [
    {"evening": key(1).evening, "game": 1, "finished": True, "totals": {"Léa": 215, "Papa": 194}},
    {"evening": key(2).evening, "game": 1, "finished": True, "totals": {"Léa": 215, "Papa": 32}}
    | {"missed": {"Papa": 5}},
    {"evening": key(2).evening, "game": 3, "finished": False, "totals": {"Léa": 10, "Papa": 10}},
]


@pytest.fixture
def household(tmp_path, monkeypatch):
    household = home(tmp_path)
    household.change_settings(language="en")
    monkeypatch.setattr(Folders, "of_user", lambda: household.folders)
    keep_game(household, key(1), {"Lae": GOOD, "Tom": FAIR})
    short = play(dealt(key(2), "Lae", "Tom"), GOOD[:3], GOOD[:3]).play(Left(1))
    store(household, key(2), play(short.play(Renamed(0, "Léa")), GOOD[3:]))
    keep_game(household, key(2, 2), {"Léa": FAIR, "Tom": GOOD})
    begun = play(dealt(key(2, 3), "Léa", "Tom"), GOOD[:1], GOOD[:1])
    store(household, key(2, 3), declare(throw(begun), 0, "animal", "rat"))
    book = RecordBook(household)
    book.rename(PlayerId("tom"), "Papa")
    book.set_removed(key(2, 2), True)
    return household


def test_it_lists_the_games_under_the_names_of_the_book(household, capsys):
    assert cli.main(["results", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == GAMES
    assert cli.main(["results"]) == 0
    assert capsys.readouterr().out.splitlines()[3:6] == [
        "2025-03-02 20:01 · Game 1 · French words",
        "   215 Léa · Win",
        "    32 Papa · Short game · 5 rounds missed",
    ]


@pytest.mark.parametrize("cache", [b"", b"stale\n" * 200])
def test_it_changes_no_file_even_among_damaged_ones(household, tmp_path, capsys, cache):
    data, lost = household.folders.data, household.evenings.path(key(2, 3))
    spared = [data / "roster.json", data / "latest.json", household.evenings.path(key(1))]
    for path in (*spared, lost, lost.with_name(f"{lost.name}.spare")):
        path.write_text("{")
    household.summaries.path.write_bytes(cache)
    before = files_under(tmp_path)
    assert cli.main(["results", "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out) == GAMES[:2]
    assert [str(lost) in line for line in printed.err.splitlines()] == [True]
    assert files_under(tmp_path) == before


def test_a_new_home_stays_empty_and_qt_is_not_loaded(tmp_path):
    script = (
        "import sys; from pathlib import Path; from juste_mot_qt import cli\n"
        "cli.Folders.of_user = lambda: cli.Folders.under(Path(sys.argv[1]))\n"
        "sys.exit(cli.main(['results', '--json']) or 'PySide6' in sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, check=True)
    assert json.loads(run.stdout) == []
    assert list(tmp_path.iterdir()) == []
