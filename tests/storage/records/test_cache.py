import os
import shutil

import pytest

from juste_mot_qt.storage.documents import Mishap
from juste_mot_qt.storage.game_format import SavedGame
from juste_mot_qt.storage.records import cache
from juste_mot_qt.storage.records.book import RecordBook
from tests.rules.playing import FAIR, GOOD, play
from tests.storage.homes import dealt, full_disk, home, keep_game, key, mishaps, store


@pytest.fixture
def household(tmp_path):
    household = home(tmp_path)
    for day in (1, 2, 3):
        keep_game(household, key(day), {"Léa": GOOD})
    return household


def opened(household):
    """How many games had to be replayed, and every game's total."""
    book = RecordBook(household)
    steps = book.reading()
    steps.finish()
    return steps.total, [game.results[0].total for game in book.games()]


def test_games_are_noted_as_they_end(household, tmp_path):
    assert opened(home(tmp_path)) == (0, [215] * 3)


def test_a_cold_reading_goes_in_steps_and_keeps_what_it_did(household):
    warm = RecordBook(household).games()
    household.summaries.path.unlink()
    steps = RecordBook(household).reading()
    seen = [(steps.advance(0), steps.done, steps.total) for _ in range(3)]
    assert seen == [(False, 0, 3), (False, 1, 3), (False, 2, 3)]
    assert opened(household)[0] == 1
    assert RecordBook(household).games() == warm


def test_a_file_changed_or_removed_behind_its_back_is_noticed(household):
    path = household.evenings.path(key(1))
    before = path.stat().st_mtime_ns
    path.write_bytes(path.read_bytes().replace(b'"claim": 36', b'"claim": 37'))
    os.utime(path, ns=(before, before + 5 * 10**9))
    shutil.rmtree(household.evenings.path(key(3)).parent)
    assert opened(household) == (1, [216, 215])


def test_a_game_reopened_by_undo_stops_counting(household):
    store(household, key(1), household.evenings.load(key(1)).history.undo())
    assert [game.counted for game in RecordBook(household).games()] == [False, True, True]


@pytest.mark.parametrize(
    ("damage", "replayed"),
    [
        (lambda data: b"", 3),
        (lambda data: bytes(len(data)), 3),
        (lambda data: data[:-20], 1),
        (lambda data: data.replace(b",215,", b",999,", 2), 2),
        (lambda data: data + b" " * 5000, 3),
    ],
    ids=["empty", "zeroed", "cut", "altered", "too-large"],
)
def test_a_damaged_cache_costs_time_only(household, monkeypatch, damage, replayed):
    monkeypatch.setattr(cache, "SIZE_LIMIT", 5000)
    path = household.summaries.path
    path.write_bytes(damage(path.read_bytes()))
    assert opened(household) == (replayed, [215] * 3)
    assert (opened(household)[0], household.troubles) == (0, [])


def test_stale_lines_are_cleared_out(household):
    path = household.summaries.path
    tidy = path.read_bytes()
    path.write_bytes(tidy * 50)
    assert opened(household) == (0, [215] * 3)
    assert path.read_bytes() == tidy


def test_a_game_that_could_not_be_saved_is_in_the_book(household):
    with full_disk():
        household.evenings.save(key(2), SavedGame(play(dealt(key(2), "Léa"), FAIR)))
        assert opened(household) == (1, [215, 194, 215])


def test_a_newer_game_is_left_out_and_reported_once(household):
    path = household.evenings.path(key(2))
    path.write_bytes(path.read_bytes().replace(b'"version": 2', b'"version": 22'))
    assert opened(household)[1] == opened(household)[1] == [215, 215]
    assert mishaps(household) == [Mishap.NEWER]
