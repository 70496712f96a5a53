import errno
import os
from dataclasses import replace
from pathlib import Path

import pytest

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.setup import Level, Player, Rules
from juste_mot_qt.storage.documents import Mishap
from juste_mot_qt.storage.evenings import GameKey
from juste_mot_qt.storage.game_format import GAME, Progress, Sand, SavedDraft, SavedGame
from juste_mot_qt.words.house import HouseDictionary, Ruling
from tests.languages import for_french
from tests.rules.playing import DICE, GOOD, begin, declare, play, throw, wander
from tests.storage.homes import (
    NOW,
    PowerCutError,
    failing_disk,
    files_under,
    full_disk,
    home,
    key,
    mishaps,
    read_only_disk,
    store,
)

OLD = play(begin("Léa"), GOOD[:7])
NEW = play(begin("Léa"), GOOD)
HOUSE = HouseDictionary([Ruling("wapiti", WordKind.ANIMAL, True)])


def resumed(root):
    return home(root).evenings.latest()[1].history


def test_a_first_start_is_silent_and_writes_nothing(tmp_path):
    household = home(tmp_path)
    assert (household.evenings.latest(), household.troubles) == (None, [])
    assert files_under(tmp_path) == {}


def test_everything_is_there_at_the_next_start(tmp_path):
    first = home(tmp_path)
    first.change_settings(variant=True, players=(Player("Zoé"),))
    first.keep_house("fr", HOUSE)
    first.keep_own_dice(for_french(DICE))
    clocks, drafts = {0: Sand(30_000, 1)}, {0: SavedDraft("tué", typed=True)}
    saved = SavedGame(throw(OLD), Progress({7: Sand(60_000, 12_345)}, clocks, drafts))
    first.evenings.save(key(1), saved)
    second = home(tmp_path)
    assert (second.settings, second.house("fr"), second.own_dice) == (
        first.settings,
        HOUSE,
        for_french(DICE),
    )
    assert (second.evenings.latest(), second.troubles) == ((key(1), saved), [])


@pytest.mark.parametrize("seed", range(4))
def test_any_game_reads_back_as_it_was_written(seed):
    rules = Rules(variant=bool(seed & 1), strict=bool(seed & 2), hints=True)
    start = begin("Léa", Player("=R", Level.STRONG), dice=DICE, rules=rules, seed=2**64 - 1)
    for history in list(wander(start, seed, 120))[::5]:
        saved = SavedGame(replace(history, futures=()))
        assert GAME.decode(GAME.encode(saved)) == saved


@pytest.mark.parametrize("seat", [1, 2])
def test_a_draft_or_a_clock_that_is_no_persons_is_damage(seat):
    history = throw(begin("Léa", Player("Robot", Level.CASUAL)))
    for held in ({"drafts": {seat: SavedDraft("a", True)}}, {"clocks": {seat: Sand(9, 0)}}):
        with pytest.raises(ValueError, match="no person"):
            GAME.decode(GAME.encode(SavedGame(history, Progress(**held))))


def test_half_a_character_in_a_word_does_not_stop_the_save(tmp_path):
    history = declare(throw(begin("Léa", rules=Rules(strict=True))), 0, "3", "ea\ud83d")
    store(home(tmp_path), key(1), history)
    assert resumed(tmp_path).game.sheet(0).entries[0].word == "ea?"


def test_what_could_not_be_read_back_never_replaces_a_sound_file(tmp_path):
    household = home(tmp_path)
    household.change_settings(volume=10)
    household.change_settings(volume=500)
    assert mishaps(household) == [Mishap.OVER_LIMIT]
    assert household.settings.volume == home(tmp_path).settings.volume == 10


@pytest.mark.parametrize("error", [OSError(errno.EIO, "I/O error"), PowerCutError()])
def test_a_failure_at_any_step_leaves_the_old_game_or_the_new(tmp_path, error):
    def attempt(failing):
        root = tmp_path / str(failing)
        household = home(root)
        store(household, key(1), OLD)
        stop = isinstance(error, PowerCutError)
        with failing_disk(
            lambda _, place: error if place == failing or (stop and place > failing) else None
        ) as steps:
            try:
                saved = household.evenings.save(key(1), SavedGame(NEW))
            except PowerCutError:
                saved = None
        after = home(root)
        found = after.evenings.latest()[1].history
        assert found in {True: [NEW], False: [OLD], None: [OLD, NEW]}[saved]
        assert mishaps(household) == ([Mishap.UNSAVED] if saved is False else [])
        assert after.troubles == []
        store(after, key(1), NEW)
        assert not list(root.rglob("*.part"))
        return steps, found

    steps, _ = attempt(1000)
    assert steps[:7] == ["mkdir", "open", "write", "flush", "sync", "close", "replace"]
    outcomes = [attempt(failing)[1] for failing in range(len(steps))]
    assert outcomes == [OLD] * 7 + [NEW] * (len(steps) - 7)


@pytest.mark.parametrize(
    ("disk", "number"), [(full_disk, errno.ENOSPC), (read_only_disk, errno.EACCES)]
)
def test_where_it_cannot_save_it_says_so_plays_on_and_catches_up(tmp_path, disk, number):
    household = home(tmp_path)
    store(household, key(1), OLD)
    before = files_under(tmp_path)
    with disk():
        assert not household.evenings.save(key(1), SavedGame(NEW))
        assert not household.evenings.save(key(1, 2), SavedGame(OLD))
        household.change_settings(muted=True)
    assert files_under(tmp_path) == before
    assert {(each.mishap, each.errno) for each in household.troubles} == {(Mishap.UNSAVED, number)}
    assert household.settings.muted
    assert household.evenings.load(key(1)).history == NEW
    assert household.evenings.next_game(key(1)) == key(1, 3)
    store(household, key(1, 2), NEW)
    evenings = home(tmp_path).evenings
    assert [evenings.load(each).history for each in evenings.keys(key(1).evening)] == [NEW, NEW]
    assert home(tmp_path).settings.muted


def test_a_file_in_place_of_the_home_folder_does_not_stop_play(tmp_path):
    (tmp_path / "Hélène Dupont").write_text("")
    household = home(tmp_path)
    assert not household.evenings.save(key(1), SavedGame(OLD))
    assert household.evenings.latest() == (key(1), SavedGame(OLD))
    assert set(mishaps(household)) == {Mishap.UNSAVED}


@pytest.mark.parametrize("disk", [full_disk, read_only_disk])
def test_a_game_recovered_on_a_disk_that_takes_nothing_is_still_there_later(tmp_path, disk):
    household = home(tmp_path)
    store(household, key(1), OLD)
    household.evenings.path(key(1)).write_bytes(b"")
    with disk():
        assert resumed(tmp_path) == OLD
    assert resumed(tmp_path) == OLD


def test_a_locked_file_is_not_taken_for_a_damaged_one(tmp_path, monkeypatch):
    home(tmp_path).keep_house("fr", HOUSE)
    real = Path.open

    def locked(path, mode="r"):
        if path.name.startswith("house.") and mode == "rb":
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, mode)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", locked)
        household = home(tmp_path)
        household.keep_house("fr", HouseDictionary())
    assert mishaps(household) == [Mishap.UNREADABLE]
    assert home(tmp_path).house("fr") == HOUSE


def test_the_evening_last_played_is_offered_even_if_the_clock_went_back(tmp_path):
    household = home(tmp_path)
    store(household, key(9), NEW)
    store(household, key(2), OLD)
    assert resumed(tmp_path) == OLD


def test_two_evenings_begun_in_the_same_second_are_two(tmp_path):
    household = home(tmp_path)
    store(household, household.evenings.new_evening(NOW), OLD)
    assert household.evenings.new_evening(NOW) == GameKey("20250331-200000-2")


def test_starting_and_saving_look_at_no_other_evening(tmp_path, monkeypatch):
    household = home(tmp_path)
    for day in (1, 2, 3):
        store(household, key(day), NEW)
    touched = []
    for owner, name in ((os, "scandir"), (Path, "open")):
        real = getattr(owner, name)
        monkeypatch.setattr(
            owner, name, lambda path, *rest, real=real: touched.append(path) or real(path, *rest)
        )
    again = home(tmp_path)
    store(again, again.evenings.latest()[0], NEW)
    within = {Path(path).relative_to(tmp_path).parts[2:4] for path in touched}
    assert {parts for parts in within if parts[0] == "evenings"} == {("evenings", key(3).evening)}
