import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from juste_mot_qt.commands.arguments import read_arguments
from juste_mot_qt.rules.setup import Way
from juste_mot_qt.rules.sheet import Sheet
from juste_mot_qt.ui.app.smoke_test import game as smoke
from juste_mot_qt.ui.app.smoke_test import parts as smoke_parts
from juste_mot_qt.ui.app.smoke_test.window_driver import DriverError, WindowDriver
from juste_mot_qt.ui.dice.dice_area import DiceArea
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.words.sections import WordListError
from tests.languages import FRENCH


@pytest.fixture
def run(family, capsys):
    """Runs the smoke test, and gives its status, its totals and its complaints."""

    def run(*words):
        status = smoke.run(read_arguments(["--smoke-test", "--seed", "7", *words]))
        told = capsys.readouterr()
        return status, dict(line.split(": ") for line in told.out.splitlines()), told.err

    return run


@pytest.fixture
def game_alone(monkeypatch):
    monkeypatch.setattr(smoke, "PARTS", {})


def test_a_whole_game_with_a_robot_passes(run):
    status, totals, complaints = run()
    assert (status, complaints) == (0, "")
    assert list(totals) == ["Léa", "Tom", "Robot"]


@pytest.fixture
def played(game_alone, monkeypatch):
    """The seed and the game that each run ended with."""
    seen, close = [], WindowDriver.close

    def look_then_close(driver):
        seen.append((driver.services.flags.seed, driver.game))
        close(driver)

    monkeypatch.setattr(WindowDriver, "close", look_then_close)
    return seen


def test_the_flags_are_honoured(run, played):
    status, totals, _ = run("--players", "<b>Zoé</b>", "--variant", "--timer", "0")
    [(seed, game)] = played
    assert (status, list(totals)) == (0, ["<b>Zoé</b>"])
    assert (seed, game.rules.variant, game.rules.hourglass_seconds) == (7, True, 0)


@pytest.mark.parametrize("players", ["Zoé", "Zoé,Tom"])
def test_it_answers_in_the_way_asked_for_and_all_give_the_same_totals(run, played, players):
    on_paper, typed, tapped = (run("--players", players, "--answers", way.value) for way in Way)
    assert [game.rules.way for _, game in played] == [Way.PAPER, Way.KEYBOARD, Way.PHONES]
    assert on_paper == typed == tapped
    assert (typed[0], list(typed[1]), typed[2]) == (0, players.split(","), "")


def test_a_wrong_total_and_an_exception_in_a_slot_are_both_told(run, game_alone, monkeypatch):
    total = Sheet.total.fget
    monkeypatch.setattr(Sheet, "total", property(lambda sheet: total(sheet) + 1))
    faults = iter([ZeroDivisionError("in a slot")])

    def roll_to(_dice, _seconds):
        for fault in faults:
            raise fault

    monkeypatch.setattr(DiceArea, "roll_to", roll_to)
    status, _, complaints = run("--players", "Zoé")
    assert status == 1
    assert "ZeroDivisionError: in a slot" in complaints
    shown, counted = re.search(r"gives Zoé (\d+) points, not (\d+)", complaints).groups()
    assert int(shown) == int(counted) + 1


def test_a_stall_is_told(run, monkeypatch):
    monkeypatch.setattr(Controller, "advance", lambda _controller: None)
    status, totals, complaints = run("--players", "Zoé")
    assert (status, totals) == (1, {})
    assert "stalled in round 1" in complaints


@pytest.fixture
def driver(family):
    return family.sit("Zoé")


@pytest.mark.parametrize(
    ("part", "removed"),
    [
        ("sound", "tick.wav"),
        ("font", "*-Bold.ttf"),
        ("icons", "controls"),
        ("languages", "juste_mot_fr.ts"),
        ("licences", "lgpl-3.txt"),
    ],
)
def test_a_missing_part_is_noticed(driver, monkeypatch, tmp_path, part, removed):
    left_out = shutil.ignore_patterns("words", removed)
    copy = shutil.copytree(smoke_parts.RESOURCES, tmp_path / "resources", ignore=left_out)
    monkeypatch.setattr(smoke_parts, "RESOURCES", copy)
    with pytest.raises((DriverError, FileNotFoundError)):
        smoke_parts.PARTS[part](driver)


def test_missing_first_words_are_noticed(driver, monkeypatch, tmp_path):
    monkeypatch.delitem(vars(FRENCH), "first_words", raising=False)
    monkeypatch.setitem(vars(FRENCH), "words_folder", tmp_path)
    with pytest.raises(WordListError, match="first-words"):
        smoke_parts.PARTS["definitions"](driver)


@pytest.mark.qt_log_ignore("pipewire")
def test_an_installer_first_asks_for_sound_devices_in_a_thread_as_play_does(tmp_path):
    pytest.importorskip("PySide6.QtMultimedia", exc_type=ImportError)
    program = """if True:
        import os, pathlib, sys, threading
        from PySide6 import QtMultimedia
        from PySide6.QtWidgets import QApplication
        from juste_mot_qt.storage.folders import Folders
        from juste_mot_qt.ui.app.smoke_test.game import PARTS, Flags, Household, WindowDriver
        from unittest.mock import Mock
        asked = []
        def noting(result):
            return lambda: asked.append(threading.current_thread().name == "MainThread") or result
        QtMultimedia.QMediaDevices = Mock(
            side_effect=noting(Mock()),
            audioOutputs=noting([]),
            defaultAudioOutput=noting(QtMultimedia.QAudioDevice()),
        )
        application, sys.frozen = QApplication([]), True
        PARTS["sound"](WindowDriver(Household(Folders.under(pathlib.Path(sys.argv[1]))), Flags()))
        print(asked, flush=True)
        os._exit(0)
    """
    done = subprocess.run(
        [sys.executable, "-c", program, tmp_path],
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.stdout == "[False, False, True]\n", done.stderr
