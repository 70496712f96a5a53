"""What the family is told, and can still do, when its files or its disk fail it."""

import errno
import json
import os

import pytest
from tests.storage.test_missing_and_locked import add, words

from juste_mot_qt.exchange.backup import backing_up
from juste_mot_qt.exchange.restore import restoring
from juste_mot_qt.play.steps import Step
from juste_mot_qt.storage import atomic, documents
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household, house_path, settings_path
from juste_mot_qt.storage.stored_game import GAME
from juste_mot_qt.ui.kit.shortcuts import Command
from tests.storage.homes import full_disk
from tests.storage.locks import locked

DAMAGE = {
    "empty": lambda content: b"",
    "cut": lambda content: content[: len(content) // 2],
    "zeroed": lambda content: bytes(len(content)),
    "foreign": lambda content: b'{"format": "another-game", "version": 1}',
    "nested": lambda content: b"[" * 100_000,
}


@pytest.fixture
def files(family, tmp_path):
    """An evening of one round, in a home folder with a space and accents; the program is shut."""
    family.folders = Folders.under(tmp_path / "Hélène Dupont")
    family.sit_at_loaded_dice("Léa", hourglass_seconds=90)
    family.services.household.keep_house("fr", family.services.household.house("fr"))
    family.play(["rat"])
    game = family.services.household.evenings.path(family.controller.evening.current.key)
    family.quit()
    return {
        "game": game,
        "settings": settings_path(family.folders),
        "house": house_path(family.folders, "fr"),
        "latest": family.folders.data / "latest.json",
    }


def told(family):
    """What the message says, once it has been acknowledged."""
    text = family.reads().replace("\u200b", "")
    assert family.panel is not None, text
    family.press("Return")
    assert family.panel is None
    return text


@pytest.mark.parametrize(
    ("name", "damage"),
    [*(("game", each) for each in DAMAGE), ("settings", "cut"), ("latest", "foreign")],
)
def test_a_damaged_file_is_kept_aside_and_the_last_good_one_used(family, files, name, damage):
    spoilt = DAMAGE[damage](files[name].read_bytes())
    files[name].write_bytes(spoilt)
    text = told(family.launch())
    (kept,) = files[name].parent.glob("*.damaged-*")
    assert "last good copy" in text and str(kept) in text and kept.read_bytes() == spoilt
    family.press("Return")
    assert (family.cell("3", 0), family.services.settings.hourglass_seconds) == ("10", 90)
    assert family.launch().panel is None


def test_with_every_file_ruined_a_new_game_can_still_be_played(family, files):
    for path in files.values():
        for each in path.parent.glob(f"{path.name}*"):
            each.write_bytes(b"\xff")
    family.launch(language="en", dice="loaded", reduced_motion=True)
    said = ""
    for _ in range(2):
        said += family.reads()
        family.press("Return")
    assert family.panel is None
    assert said.count("had no good copy") == len(files)
    family.click("Play")
    family.play(["rue"])
    assert family.cell("3", 0) == "9"


@pytest.mark.parametrize("name", ["game", "settings", "house"])
def test_a_file_from_a_newer_version_is_named_once_and_left_untouched(family, files, name):
    newer = json.dumps(json.loads(files[name].read_bytes()) | {"version": 99}).encode()
    files[name].write_bytes(newer)
    text = told(family.launch(language="en", dice="loaded", reduced_motion=True))
    assert "newer version" in text and str(files[name]) in text
    # A game that is left out is not under way, so nothing is asked before another.
    another_game = ["Play"] if name == "game" else ["Play", "New game"]
    for button in another_game:
        family.click(button)
    family.press("Ctrl+N")
    assert family.panel is None
    for button in another_game:
        family.click(button)
    family.throw()
    family.declare("salut", "animal")
    family.click("Keep it anyway")
    family.click("Yes, for good")
    family.quit()
    assert files[name].read_bytes() == newer


@pytest.mark.parametrize(
    ("number", "cause"), [(errno.ENOSPC, "the disk is full"), (errno.EROFS, "denies access")]
)
def test_a_disk_that_refuses_is_reported_once_and_play_goes_on(
    family, files, monkeypatch, number, cause
):
    def refuse(*_, **__):
        raise OSError(number, os.strerror(number))

    family.come_back()
    with monkeypatch.context() as disk:
        disk.setattr(documents, "write_atomically", refuse)
        family.press("Space")
        assert cause in told(family)
        family.click("Carry on")
        family.declare("chat", "animal")
        family.press("Ctrl+N", "Return")
        assert (family.panel, family.cell("animal", 0)) == (None, "27")
    family.throw()
    assert Household(family.folders).evenings.latest()[1].history.game == family.game


def test_quitting_saves_what_the_disk_had_refused(family, files, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOSPC, "full")

    family.come_back()
    with monkeypatch.context() as disk:
        disk.setattr(documents, "write_atomically", refuse)
        family.edit("3", 0, "rue")
        told(family)
    family.come_back()
    assert family.cell("3", 0) == "9"


@pytest.mark.parametrize("way_out", ["Quit anyway", "insist", "room", "backup"])
def test_quitting_asks_before_it_loses_a_move(family, files, monkeypatch, tmp_path, way_out):
    def refuse(*_, **__):
        raise OSError(errno.ENOSPC, "full")

    family.come_back()
    monkeypatch.setattr(documents, "write_atomically", refuse)
    family.edit("3", 0, "rue")
    told(family)
    family.press("Ctrl+Q")
    assert "quitting would lose them" in told(family)
    assert family.window.isVisible()
    if way_out == "room":
        monkeypatch.undo()
    elif way_out == "backup":
        backing_up(
            family.services.household, tmp_path / "key.justemot", family.services.now
        ).finish()
    family.press("Ctrl+Q")
    if way_out == "insist":
        family.press("Ctrl+Q")
    elif way_out != "room":
        family.click("Quit anyway")
    assert not family.window.isVisible()
    family.quit()
    monkeypatch.undo()
    if way_out == "backup":
        restoring(Household(family.folders), tmp_path / "key.justemot").finish()
    family.come_back()
    assert family.cell("3", 0) == ("9" if way_out in ("room", "backup") else "10")


def test_the_game_is_played_where_no_folder_can_be_made(family, tmp_path):
    (tmp_path / "file").touch()
    family.folders = Folders.under(tmp_path / "file")
    family.launch(language="en", dice="starter", reduced_motion=True)
    assert "its folder cannot be found or made" in told(family)
    family.click("Play")
    family.play(["rat"])
    assert (family.panel, family.cell("3", 0)) == (None, "10")


def test_a_missing_game_is_restored_and_that_is_said(family, files):
    files["game"].unlink()
    assert "A file was missing" in told(family.launch())
    family.press("Return")
    assert family.cell("3", 0) == "10"


@pytest.mark.parametrize("held", ["game-001.json", "*.part", "game-*"])
def test_a_lock_that_passes_neither_pauses_the_round_nor_is_told(family, files, monkeypatch, held):
    family.come_back()
    monkeypatch.setattr(atomic, "_PAUSE", None)  # Any waiting would fail.
    with locked(held):
        family.throw()
        family.wait(2)
    family.wait(6)
    assert (family.panel, family.step) == (None, Step.SEARCH)
    assert GAME.load(files["game"]).history.game == family.game


def test_a_lock_that_lasts_and_stops_a_save_is_told(family, files):
    family.come_back()
    with locked("game-*"):
        family.throw()
        family.declare("chat", "animal")
        family.wait(6)
        assert "another program has the file open" in told(family)


def test_a_file_locked_at_the_start_is_taken_up_as_soon_as_no_panel_is_open(family, files):
    add(Household(family.folders), "wesh")
    with locked("house.json*"):
        family.launch().wait(6)
        assert "cannot be read" in told(family)
        family.window.commands.run(Command.HOUSE)
        add(family.services.household, "kiffer")
    family.wait(1)
    assert words(family.services.household) == ["kiffer"]
    family.press("Escape")
    family.wait(1)
    assert "has now been added" in told(family)
    assert words(family.services.household) == ["kiffer", "wesh"]


def test_quitting_asks_before_it_loses_a_house_word(family, files):
    family.launch()
    with full_disk():
        add(family.services.household, "wesh")
        family.wait(1)
        told(family)
        family.press("Ctrl+Q")
        assert "quitting would lose them" in told(family)


def test_a_game_that_was_locked_at_the_start_is_offered_when_the_lock_passes(family, files):
    with locked("game-*"):
        family.launch().wait(2)
    family.wait(6)
    assert family.panel is None
    family.click(family.page.resume)
    assert family.cell("3", 0) == "10"
