"""Files that go missing or that another program holds: nothing entered is lost."""

import errno
import os
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.storage import atomic, evenings, household
from juste_mot_qt.storage.backup import BackedUp, BackupError, backing_up
from juste_mot_qt.storage.documents import Mishap
from juste_mot_qt.storage.game_format import GAME, SavedGame
from juste_mot_qt.storage.records.book import RecordBook
from juste_mot_qt.storage.records.results import PlayerId
from juste_mot_qt.storage.restore import restoring
from juste_mot_qt.storage.user_files import read_limited, write_file
from juste_mot_qt.words.house import HouseDictionary, Ruling
from tests.languages import for_french
from tests.rules.playing import DICE, GOOD, LOADED
from tests.storage.homes import (
    NOW,
    SAMPLES,
    back_up,
    full_disk,
    home,
    keep_game,
    key,
    mishaps,
)
from tests.storage.locks import locked, locked_for
from tests.storage.test_damage import each_format, install, spare_of, start


def add(family, *words, accepted=True):
    rulings = (Ruling(word, WordKind.WORD, accepted) for word in words)
    return family.keep_house("fr", family.house("fr").with_rulings(rulings))


def words(family):
    return [ruling.spelling for ruling in family.house("fr").rulings]


def names(family):
    return [player.name for player in RecordBook(family).players()]


@each_format
def test_a_missing_file_is_restored_from_its_spare_and_that_is_said(tmp_path, stored):
    path, _ = install(tmp_path, stored)
    _, good = start(tmp_path, stored)
    path.rename(path.with_name(f"{path.stem} (conflicted copy).json"))
    family, value = start(tmp_path, stored)
    assert (value, family.troubles) == (good, [(Mishap.MISSING, path, None)])
    family, value = start(tmp_path, stored)
    assert (value, family.troubles) == (good, [])


@each_format
def test_a_missing_file_with_a_damaged_spare_is_said_once(tmp_path, stored):
    path, _ = install(tmp_path, stored)
    path.unlink()
    spare_of(path).write_bytes(b"{")
    assert mishaps(start(tmp_path, stored)[0]) == [Mishap.DAMAGED]
    assert mishaps(start(tmp_path, stored)[0]) == []


def test_an_evening_of_spares_is_listed_offered_backed_up_and_not_played_over(tmp_path):
    family = home(tmp_path)
    games = [keep_game(family, key(1, number), {"Léa": GOOD}) for number in (1, 2)]

    def after_the_loss():
        for number in (1, 2):
            family.evenings.path(key(1, number)).unlink(missing_ok=True)
        return home(tmp_path)

    assert after_the_loss().evenings.next_game(key(1)) == key(1, 3)
    assert after_the_loss().evenings.latest()[1].history == games[1]
    assert len(RecordBook(after_the_loss()).games()) == 2
    assert backing_up(after_the_loss(), tmp_path / "b", NOW).finish() == BackedUp(2, 0)


@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: path.write_text("{")])
def test_the_only_good_copy_is_not_overwritten_while_it_is_locked(tmp_path, spoil):
    add(home(tmp_path), "wesh")
    spoil(household.house_path(home(tmp_path).folders, "fr"))
    with locked("house.json.spare"):
        family = home(tmp_path)
    add(family, "kiffer")
    assert words(home(tmp_path)) == ["kiffer", "wesh"]


def test_what_is_entered_while_every_file_is_locked_is_merged_once(tmp_path):
    family = home(tmp_path)
    add(family, "wesh", "osef")
    family.change_settings(volume=5, strict=True, known_players=(Player("Lea"),))
    family.keep_own_dice(for_french(replace(DICE, name="mine")))
    keep_game(family, key(1), {"Lea": GOOD, "Tim": GOOD})
    RecordBook(family).rename(PlayerId("lea"), "Léa")
    with locked("house.json*", "settings.json*", "dice.json*", "roster.json*"):
        family = home(tmp_path)
        assert add(family, "kiffer") and add(family, "osef", accepted=False)
        family.change_settings(volume=9, known_players=(Player("Zoé"),))
        family.keep_own_dice(for_french(replace(LOADED, name="mine")))
        RecordBook(family).rename(PlayerId("tim"), "Tom")
    family = home(tmp_path)
    assert [each.accepted for each in family.house("fr").rulings] == [True, False, True]
    assert (family.settings.volume, family.settings.strict) == (9, True)
    assert [each.name for each in family.settings.known_players] == ["Zoé", "Léa"]
    assert [each.name for each, _ in family.own_dice] == ["mine", "mine (2)"]
    assert (names(family), mishaps(family)) == (["Léa", "Tom"], [Mishap.MERGED] * 4)
    family.keep_house("fr", HouseDictionary())
    family = home(tmp_path)
    assert (words(family), family.troubles) == ([], [])


def test_a_side_file_that_is_locked_too_is_not_overwritten(tmp_path):
    add(home(tmp_path), "aa")
    for word in ("bb", "cc", "dd"):
        with locked("house.*"):
            family = home(tmp_path)
        add(family, word)
    assert words(home(tmp_path)) == ["aa", "bb", "cc", "dd"]


def test_a_side_file_stays_until_the_merged_file_is_on_the_disk(tmp_path):
    add(home(tmp_path), "aa")
    with locked("house.json*"):
        add(home(tmp_path), "bb")
    with full_disk():
        assert words(home(tmp_path)) == ["aa", "bb"]
    assert words(home(tmp_path)) == ["aa", "bb"]


def test_a_side_file_with_no_room_waits_for_some(tmp_path, monkeypatch):
    monkeypatch.setattr(household, "MOST_RULINGS", 3)
    add(home(tmp_path), "aa", "bb")
    with locked("house.json*", "*.part"):
        add(home(tmp_path), "cc", "dd")
    family = home(tmp_path)
    assert family.troubles[0].path.exists()
    assert (words(family), mishaps(family)) == (["aa", "bb"], [Mishap.UNMERGED])
    family.keep_house("fr", HouseDictionary(family.house("fr").rulings[1:]))
    assert words(home(tmp_path)) == ["bb", "cc", "dd"]


@pytest.mark.parametrize("own", [None, "older", "later", "from a newer version"])
def test_a_side_file_left_by_version_1_is_taken_up(tmp_path, own):
    path = household.settings_path(home(tmp_path).folders)
    side, sample = path.with_name("settings.v1.json"), SAMPLES / "settings-1.json"
    theirs = household.SETTINGS.load(sample)
    path.parent.mkdir(parents=True)
    if own:
        home(tmp_path).change_settings(volume=1)
    if own == "from a newer version":
        path.write_bytes(path.read_bytes().replace(b'"version": 2', b'"version": 3'))
    side.write_bytes(sample.read_bytes())
    if own == "later":
        os.utime(side, (1e9, 1e9))
    for _ in range(2):
        expected = replace(theirs, volume=1) if own == "later" else theirs
        assert home(tmp_path).settings == expected != replace(theirs, volume=70)
    assert not side.exists()


def test_a_file_that_is_held_is_read_from_a_spare_of_the_same_save(tmp_path):
    add(home(tmp_path), "aa")
    with locked("house.json"):
        family = home(tmp_path)
        assert (words(family), family.troubles) == (["aa"], [])
    with locked("house.json.spare"):
        add(family, "bb")
    with locked("house.json"):
        assert mishaps(home(tmp_path)) == [Mishap.UNREADABLE]


def test_the_start_waits_for_a_lock_that_passes(tmp_path):
    add(home(tmp_path), "aa")
    with locked_for(6, "house.json*"):
        family = home(tmp_path)
        family.wait_for_locks()
    assert words(family) == ["aa"]
    assert not any(map(family.lasts, family.troubles))


@pytest.mark.parametrize("held", ["game-001.json", "*.part", "game-001.json.spare"])
def test_a_move_saved_under_a_lock_survives_a_kill_and_settles_later(tmp_path, held):
    family = home(tmp_path)
    keep_game(family, key(1), {"Léa": GOOD[:5]})
    with locked(held):
        keep_game(family, key(1), {"Léa": GOOD[:6]})
        last = keep_game(family, key(1), {"Léa": GOOD})
        killed = home(tmp_path)
        assert killed.evenings.latest()[1].history == last
        assert RecordBook(killed).games()[0].counted
    assert family.catch_up() and family.settled
    assert family.troubles == killed.troubles == []
    path = family.evenings.path(key(1))
    assert GAME.load(path).history == GAME.load(spare_of(path)).history == last


def test_the_game_just_played_is_offered_while_both_copies_are_held(tmp_path):
    family = home(tmp_path)
    game = keep_game(family, key(1), {"Léa": GOOD[:2]})
    with locked("game-*"):
        assert family.evenings.latest()[1].history == game


def test_a_game_that_was_locked_comes_back_to_the_book(tmp_path):
    keep_game(home(tmp_path), key(1), {"Léa": GOOD[:2]})
    family = home(tmp_path)
    with locked("game-*"):
        assert RecordBook(family).games() == []
    assert len(RecordBook(family).games()) == 1


def test_a_folder_that_cannot_be_listed_is_said_and_not_played_over(tmp_path):
    family = home(tmp_path)
    for number in (1, 2):
        keep_game(family, key(1, number), {"Léa": GOOD})
    with locked(key(1).evening):
        assert family.evenings.next_game(key(1)) == key(1, 3)
    assert mishaps(family) == [Mishap.UNREADABLE]


@pytest.mark.parametrize("held", ["house.json*", "evenings", key(1).evening])
def test_no_backup_or_restore_is_made_of_a_household_seen_in_part(tmp_path, held):
    family = home(tmp_path)
    add(family, "aa")
    keep_game(family, key(1), {"Léa": GOOD})
    path = back_up(family)
    with locked(held):
        family = home(tmp_path)
        for work in (backing_up(family, path, NOW), restoring(family, path)):
            with pytest.raises(BackupError, match="cannot be read"):
                work.finish()
    restoring(other := home(tmp_path, "Mamie"), back_up(family)).finish()
    assert (words(other), names(other)) == (["aa"], ["Léa"])


def test_exports_imports_and_backups_wait_for_a_lock_that_passes(tmp_path):
    path = tmp_path / "mots.csv"
    with locked_for(3, "*.part"):
        write_file(path, b"wesh")
    with locked_for(3, "mots.csv"):
        assert read_limited(path) == b"wesh"
    with locked_for(3, "*.part"):
        assert back_up(home(tmp_path)).exists()


def test_a_change_over_a_limit_is_refused_and_said(tmp_path, monkeypatch):
    monkeypatch.setattr(household, "MOST_RULINGS", 1)
    monkeypatch.setattr(household, "MOST_DICE_SETS", 1)
    family = home(tmp_path)
    game = keep_game(family, key(1), {"Léa": GOOD[:1]})
    monkeypatch.setattr(evenings, "MOST_MOVES", len(game.moves) - 1)
    assert add(family, "aa")
    assert not add(family, "bb")
    assert not family.keep_own_dice(for_french(DICE, LOADED))
    assert not family.evenings.save(key(2), SavedGame(game))
    assert mishaps(family) == [Mishap.OVER_LIMIT] * 3
    assert (words(family), family.own_dice) == (words(home(tmp_path)), ()) == (["aa"], ())


@pytest.mark.parametrize("supported", [True, False])
def test_a_mac_is_asked_to_empty_the_drives_cache(tmp_path, monkeypatch, supported):
    calls = []

    def control(_descriptor, command):
        calls.append(command)
        if not supported:
            raise OSError(errno.EINVAL, "not on this file system")

    fcntl = SimpleNamespace(fcntl=control, F_FULLFSYNC="full")
    with monkeypatch.context() as mac:
        mac.setattr(atomic, "fcntl", fcntl, raising=False)
        mac.setattr(sys, "platform", "darwin")
        mac.setattr(os, "fsync", lambda _: calls.append("plain"))
        atomic.write_directly(tmp_path / "file", b"content")
    assert calls == (["full"] if supported else ["full", "plain"])
