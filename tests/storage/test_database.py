"""A full, read-only, locked, damaged or newer database loses nothing in silence."""

import errno
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime

import pytest

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.storage import snapshots, sqlite_files
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.notices import Mishap
from juste_mot_qt.storage.sqlite_files import NewerDatabaseError, errno_of
from juste_mot_qt.storage.stored_game import StoredGame
from juste_mot_qt.words.house import HouseDictionary, Ruling
from tests.languages import for_french
from tests.rules.playing import DICE, FAIR, GOOD, play
from tests.storage.homes import (
    damage,
    dealt,
    files_under,
    full_disk,
    home,
    keep_game,
    key,
    locked,
    mishaps,
    read_only_disk,
    totals,
)

DAHU, ZUT = Ruling("dahu", WordKind.ANIMAL, True), Ruling("zut", WordKind.WORD, False)
FIRST, SECOND = {"Léa": 215, "Tom": 194}, {"Léa": 194, "Zoé": 215}
KILLED_IN_MID_SAVE = """
import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.executescript("PRAGMA cache_size = 1; BEGIN; DELETE FROM games; DELETE FROM players")
connection.executemany("INSERT INTO phones VALUES (?, '', 0, 0, '')", [[n] for n in range(20000)])
os._exit(0)
"""


@pytest.fixture
def household(tmp_path):
    household = home(tmp_path)
    keep_game(household, key(1), {"Léa": GOOD, "Tom": FAIR})
    household.change_settings(volume=5)
    household.keep_house("fr", HouseDictionary([DAHU]))
    return household


def do_a_bit_of_everything(household):
    history = play(dealt(key(2), "Léa", "Zoé"), FAIR, GOOD)
    household.games.save(StoredGame(key(2), history), in_play=True)
    household.keep_house("fr", household.house("fr").with_ruling(ZUT))
    household.keep_own_dice(for_french(DICE))
    return household.change_settings(muted=True)


def holds_everything(household):
    settings = household.settings
    return (totals(household), settings.volume, settings.muted, household.own_dice) == (
        [FIRST, SECOND],
        5,
        True,
        for_french(DICE),
    ) and household.house("fr").rulings == (DAHU, ZUT)


@pytest.mark.parametrize("owner", ["Hélène Dupont", "100% #1 & co", "日本"])
def test_the_household_is_one_file_whatever_its_folder_is_called(tmp_path, owner):
    household = home(tmp_path, owner)
    keep_game(household, key(1), {"Léa": GOOD, "Tom": FAIR})
    assert list(files_under(tmp_path)) == [household.folders.data / "household.sqlite"]
    assert (household.is_new, home(tmp_path, owner).is_new) == (True, False)
    assert totals(home(tmp_path, owner)) == [FIRST]


@pytest.mark.parametrize(
    ("fault", "cause"), [(full_disk, errno.ENOSPC), (read_only_disk, errno.EROFS)]
)
def test_what_a_disk_refuses_is_in_force_and_is_saved_later(household, tmp_path, fault, cause):
    with fault():
        assert not do_a_bit_of_everything(household)
        assert holds_everything(household)
        assert (household.database.catch_up(), errno_of(household.database.fault)) == (False, cause)
        assert totals(home(tmp_path)) == [FIRST]
    assert household.database.catch_up() and household.database.saved
    assert holds_everything(home(tmp_path))


def test_a_database_that_really_has_no_room_is_treated_so(household, tmp_path, monkeypatch):
    def cramped(*arguments, connect=sqlite_files.connect):
        connection = connect(*arguments)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite_files, "connect", cramped)
        assert not do_a_bit_of_everything(household)
        assert errno_of(household.database.fault) == errno.ENOSPC
    assert household.database.catch_up()
    assert holds_everything(home(tmp_path))


def test_a_first_start_on_a_full_disk_plays_and_saves_later(tmp_path):
    with full_disk():
        household = home(tmp_path)
        assert not do_a_bit_of_everything(household)
    assert household.change_settings(volume=6)
    assert totals(home(tmp_path)) == [SECOND]


@pytest.mark.parametrize("snapshot", [True, False])
def test_what_is_done_beside_a_locked_database_is_added_to_it(household, tmp_path, snapshot):
    if snapshot:
        household.database.snapshot()()
    with locked(household.folders):
        other = home(tmp_path)
        assert (other.database.partial, totals(other)) == (True, [FIRST] * snapshot)
        assert not do_a_bit_of_everything(other)
    assert other.database.catch_up()
    assert holds_everything(other) and holds_everything(home(tmp_path))
    assert mishaps(other) == []


def overwrite(where, content):
    def spoil(folders):
        path = folders.data / "household.sqlite"
        data = path.read_bytes()
        at = where if isinstance(where, int) else data.rindex(where)
        path.write_bytes(data[:at] + content + data[at + len(content) :])

    return spoil


def make_foreign(folders):
    (path := folders.data / "household.sqlite").unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


SPOILERS = {
    "cut": damage,
    "empty": lambda folders: os.truncate(folders.data / "household.sqlite", 0),
    "header": overwrite(0, b"x" * 100),
    "pages": overwrite(4096, b"\xff" * 40_000),
    "log": overwrite(b'"moves":[', b"\0\xff{{"),
    "foreign": make_foreign,
}


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_a_damaged_database_is_set_aside_for_the_newest_snapshot(household, tmp_path, spoil):
    household.database.snapshot()()
    [snapshot] = household.database.snapshots.newest_first()
    os.utime(snapshot, (0, datetime(2025, 3, 2, 21).timestamp()))
    spoil(household.folders)
    spoilt = household.database.path.read_bytes()
    again = home(tmp_path)
    assert again.games.load(key(1)).history.game.totals == [215, 194]
    [notice] = again.database.notices
    assert (notice.mishap, notice.snapshot) == (Mishap.DAMAGED, datetime(2025, 3, 2, 21))
    assert notice.path.read_bytes() == spoilt
    assert (totals(home(tmp_path)), mishaps(home(tmp_path))) == ([FIRST], [])


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_damage_in_a_run_loses_nothing_and_never_gets_into_a_snapshot(household, tmp_path, spoil):
    household.database.snapshot()()
    do_a_bit_of_everything(household)
    spoil(household.folders)
    household.database.snapshot()()
    assert mishaps(household) == [Mishap.DAMAGED]
    assert len(household.database.snapshots.newest_first()) == 1
    assert holds_everything(home(tmp_path))


def test_a_damaged_snapshot_is_passed_over(household, tmp_path):
    household.database.snapshot()()
    do_a_bit_of_everything(household)
    household.database.snapshot()()
    os.truncate(household.database.snapshots.newest_first()[0], 5000)
    damage(household.folders)
    assert totals(home(tmp_path)) == [FIRST]


def test_with_no_snapshot_the_family_is_told_and_starts_afresh(household, tmp_path):
    damage(household.folders)
    again = home(tmp_path)
    assert [(each.mishap, each.snapshot) for each in again.database.notices] == [
        (Mishap.DAMAGED, None)
    ]
    assert (totals(again), again.database.saved, again.is_new) == ([], True, False)


def test_a_database_that_has_vanished_comes_back_from_a_snapshot(household, tmp_path):
    household.database.snapshot()()
    household.database.path.unlink()
    again = home(tmp_path)
    assert (totals(again), mishaps(again)) == ([FIRST], [Mishap.MISSING])


def test_only_the_last_few_snapshots_are_kept(household):
    for _ in range(snapshots.KEPT + 2):
        household.database.snapshot()()
    kept = [int(path.stem) for path in household.database.snapshots.newest_first()]
    assert kept == [7, 6, 5, 4, 3]


@pytest.mark.parametrize("writable", [True, False])
def test_a_newer_database_is_left_untouched(household, tmp_path, writable):
    with closing(sqlite3.connect(household.database.path)) as connection:
        connection.execute(f"PRAGMA user_version = {sqlite_files.VERSION + 1}")
    before = files_under(tmp_path)
    with pytest.raises(NewerDatabaseError):
        Household(household.folders, writable)
    assert files_under(tmp_path) == before


def test_a_save_that_was_killed_is_taken_back_but_not_by_a_reader(household, tmp_path):
    path = household.database.path
    subprocess.run([sys.executable, "-c", KILLED_IN_MID_SAVE, path], check=True)
    before = files_under(tmp_path)
    assert sqlite_files.journal_of(path) in before
    reader = Household(household.folders, writable=False)
    assert (totals(reader), mishaps(reader), files_under(tmp_path)) == ([FIRST], [], before)
    assert (totals(home(tmp_path)), list(files_under(tmp_path))) == ([FIRST], [path])


def test_a_file_in_place_of_the_folder_is_no_crash(tmp_path):
    (tmp_path / "data").write_text("")
    household = Household(Folders.under(tmp_path))
    assert not do_a_bit_of_everything(household)
    assert totals(household) == [SECOND]
