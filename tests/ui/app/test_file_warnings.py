"""What the family is told, and can still do, when its database or its disk fail it."""

import os
import re
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.storage.database import FILE_NAME
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.snapshots import Snapshots
from juste_mot_qt.words.house import HouseDictionary, Ruling
from tests.play.sitting import latest_game
from tests.rules.playing import GOOD, NOTHING, play
from tests.storage.homes import (
    back_up,
    damage,
    full_disk,
    keep_game,
    key,
    locked,
    read_only_disk,
    restore,
    store,
    totals,
)
from tests.ui.dialogs.records.visits import open_book
from tests.ui.painted import rows


def remove(folders):
    (folders.data / FILE_NAME).unlink()


def overwrite(folders):
    (folders.data / FILE_NAME).write_bytes(b"not a database" * 1000)


losses = pytest.mark.parametrize(
    ("lose", "said"), [(damage, "damaged"), (overwrite, "damaged"), (remove, "missing")]
)


@pytest.fixture
def saved(family, tmp_path):
    """An evening of one round, in a home folder with a space and accents; the program is shut."""
    family.folders = Folders.under(tmp_path / "Hélène Dupont")
    family.sit_at_loaded_dice("Léa", hourglass_seconds=90)
    family.play(["rat"])
    family.quit()
    return family.folders


def snapshots(folders):
    return Snapshots(folders.data / "snapshots").newest_first()


def on_disk(folders):
    return totals(Household(folders, writable=False))


def told(family):
    """What the message says, once it has been acknowledged."""
    text = family.reads().replace("\u200b", "")
    assert family.panel is not None, text
    family.press("Return")
    assert family.panel is None
    return text


@losses
def test_a_database_lost_overnight_gives_way_to_the_copy_made_on_quitting(
    family, saved, lose, said
):
    taken = datetime(2025, 3, 14, 20, 30).timestamp()
    os.utime(snapshots(saved)[0], (taken, taken))
    lose(saved)
    text = told(family.launch())
    assert re.search(f"was {said}. The automatic copy of 3/14/(20)?25 8:30", text)
    kept = list(saved.data.glob("damaged-*"))
    assert [str(path) in text for path in kept] == [True] * (said == "damaged")
    family.press("Return")
    assert (family.cell("3", 0), family.services.settings.hourglass_seconds) == ("10", 90)
    assert family.launch().panel is None


@losses
def test_a_database_lost_in_mid_game_loses_no_move(family, saved, lose, said):
    family.come_back()
    family.play(["chat"])
    lose(saved)
    family.press("Space")
    assert f"was {said}." in told(family)
    family.click("Carry on")
    family.declare("salut", "5")
    family.kill()
    assert on_disk(saved) == [{"Léa": 32}]


def test_a_copy_is_made_as_a_game_ends(family):
    family.sit_at_loaded_dice("Léa")
    family.play(["rat", *NOTHING[1:]])
    family.kill()
    damage(family.folders)
    assert "The automatic copy" in told(family.launch())
    assert "Léa · game over" in family.reads()


def test_with_every_copy_ruined_a_new_game_can_still_be_played(family, saved):
    for path in (saved.data / FILE_NAME, *snapshots(saved)):
        path.write_bytes(b"\xff")
    family.launch(language="en", dice="starter", reduced_motion=True)
    assert "There was no sound copy." in told(family)
    family.click("Play")
    family.play(["rue"])
    assert on_disk(saved) == [{"Player 1": 9}]


@pytest.mark.parametrize("from_the_start", [False, True], ids=["in mid-game", "at the start"])
@pytest.mark.parametrize(
    ("disk", "cause"), [(full_disk, "the disk is full"), (read_only_disk, "denies access")]
)
def test_a_disk_that_refuses_is_reported_once_and_play_goes_on(
    family, saved, disk, cause, from_the_start
):
    if not from_the_start:
        family.come_back()
    with disk():
        if from_the_start:
            family.come_back()
        family.edit("3", 0, "rue")
        family.wait(3)
        assert cause in told(family)
        family.click(family.page.primary)
        family.declare("chat", "4")
        family.press("Ctrl+N", "Return")
        family.wait(6)
        assert (family.panel, family.cell("4", 0)) == (None, "9")
    assert on_disk(saved) == [{"Léa": 10}]
    family.wait(1)
    assert on_disk(saved) == [{"Léa": 18}]


@pytest.mark.parametrize("way_out", ["Quit anyway", "insist", "room"])
def test_quitting_asks_before_it_loses_a_move(family, saved, way_out):
    family.come_back()
    with full_disk():
        family.edit("3", 0, "rue")
        family.press("Ctrl+Q")
        assert "quitting would lose them" in told(family)
        assert family.window.isVisible()
        if way_out in ("Quit anyway", "insist"):
            family.press("Ctrl+Q")
            family.press("Ctrl+Q") if way_out == "insist" else family.click(way_out)
            assert not family.window.isVisible()
            family.kill()
    if family.window:
        family.press("Ctrl+Q")
        assert not family.window.isVisible()
    assert on_disk(saved) == [{"Léa": 9 if way_out == "room" else 10}]


def test_a_backup_holds_the_moves_that_the_disk_refuses(family, saved):
    family.come_back()
    with closing(sqlite3.connect(saved.data / FILE_NAME)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        family.edit("3", 0, "rue")
        backup = back_up(family.services.household)
        family.kill()
    assert on_disk(saved) == [{"Léa": 10}]
    restore(Household(saved), backup)
    assert on_disk(saved) == [{"Léa": 9}]


def test_quitting_asks_before_it_loses_a_house_word(family, saved):
    household = family.launch().services.household
    with full_disk():
        household.keep_house("fr", HouseDictionary([Ruling("wesh", WordKind.WORD, True)]))
        family.press("Ctrl+Q")
        assert "quitting would lose them" in told(family)


def test_a_full_disk_does_not_hold_back_a_family_that_has_changed_nothing(family, saved):
    with full_disk():
        family.launch().press("Ctrl+Q")
        assert not family.window.isVisible()


def test_the_game_is_played_where_no_folder_can_be_made(family, tmp_path):
    (tmp_path / "file").touch()
    family.folders = Folders.under(tmp_path / "file")
    family.launch(language="en", dice="starter", reduced_motion=True).wait(3)
    assert "its folder cannot be found or made" in told(family)
    family.click("Play")
    family.play(["rat"])
    assert (family.panel, family.cell("3", 0)) == (None, "10")


def test_a_lock_that_passes_neither_pauses_the_round_nor_is_told(family, saved):
    family.come_back()
    with locked(saved):
        family.throw()
    family.wait(6)
    assert (family.panel, family.step) == (None, Step.SEARCH)
    assert latest_game(Household(saved)).history.game == family.game


def test_a_lock_that_lasts_is_told_and_loses_no_move(family, saved):
    family.come_back()
    with locked(saved):
        family.edit("3", 0, "rue")
        family.wait(3)
        assert "another program has the file open" in told(family)
        family.click(family.page.primary)
        family.declare("chat", "4")
    family.wait(1)
    assert (family.panel, on_disk(saved)) == (None, [{"Léa": 18}])


def test_a_game_that_was_locked_at_the_start_is_offered_when_the_lock_passes(family, saved):
    household = Household(saved)
    game = latest_game(household)
    store(household, game.key, play(game.history, GOOD[1:2]))
    with locked(saved):
        family.launch().wait(3)
        assert "The file of your games cannot be read" in told(family)
        assert "round 2 of 8" in family.reads()
    family.wait(1)
    assert "round 3 of 8" in family.reads()


def test_a_game_played_while_nothing_could_be_read_joins_the_others(family):
    keep_game(Household(family.folders), key(1), {"Léa": GOOD})
    family.painting = False
    with locked(family.folders):
        family.launch(language="en", dice="starter", reduced_motion=True).wait(3)
        told(family)
        family.type("Tom")
        family.click("Play")
        family.play(["rat"])
    family.wait(1)
    family.edit("3", 0, "rue")
    assert on_disk(family.folders) == [{"Léa": 215}, {"Tom": 9}]


def test_a_game_finished_in_another_window_is_not_written_over(family, saved):
    family.come_back()
    elsewhere = Household(saved)
    game = latest_game(elsewhere)
    store(elsewhere, game.key, play(game.history, GOOD[1:]))
    family.throw()
    family.declare("lacs", "4")
    assert "Both are kept" in told(family)
    family.play(["salut"])
    assert (family.panel, on_disk(saved)) == (None, [{"Léa": 215}, {"Léa": 31}])
    assert len(rows(open_book(family).games.list)) == 2
