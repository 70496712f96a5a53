import re
import shutil

import pytest

from juste_mot_qt.commands.arguments import read_arguments
from juste_mot_qt.robots import beginner_words
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.rules.sheet import Sheet
from juste_mot_qt.ui.app.smoke_test import game as smoke
from juste_mot_qt.ui.app.smoke_test import parts as smoke_parts
from juste_mot_qt.ui.app.smoke_test.hands import Hands, SmokeError
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.runtime.services import Flags
from juste_mot_qt.ui.table.page import TablePage
from juste_mot_qt.words.sections import WordListError


@pytest.fixture
def run(family, capsys):
    """Runs the smoke test, and gives its status, its totals and its complaints."""

    def run(*words):
        status = smoke.run(read_arguments(["--smoke-test", "--seed", "7", *words]))
        told = capsys.readouterr()
        return status, dict(re.findall(r"(.+): (\d+)", told.out)), told.err

    return run


@pytest.fixture
def game_alone(monkeypatch):
    monkeypatch.setattr(smoke, "PARTS", {})


def test_a_whole_game_with_a_robot_passes(run):
    status, totals, complaints = run()
    assert (status, complaints) == (0, "")
    assert list(totals) == ["Léa", "Tom", "Robot"]


def test_the_flags_are_honoured(run, game_alone, monkeypatch):
    seen = []
    leave = Hands.leave

    def look_then_leave(hands):
        setup = hands.table.controller.setup
        seconds = hands.window.services.settings_in_force.hourglass_seconds
        seen.append((hands.window.services.flags.seed, setup.rules.variant, seconds))
        leave(hands)

    monkeypatch.setattr(Hands, "leave", look_then_leave)
    status, totals, _ = run("--players", "<b>Zoé</b>", "--variant", "--timer", "0")
    assert (status, list(totals), seen) == (0, ["<b>Zoé</b>"], [(7, True, 0)])


def test_a_wrong_total_and_an_exception_in_a_slot_are_both_told(run, game_alone, monkeypatch):
    total = Sheet.total.fget
    monkeypatch.setattr(Sheet, "total", property(lambda sheet: total(sheet) + 1))
    faults = iter([ZeroDivisionError("in a slot")])

    def frame(_page):
        for fault in faults:
            raise fault

    monkeypatch.setattr(TablePage, "_frame", frame)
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
def hands(family):
    hands = Hands(family.folders, Flags(seed=7))
    hands.window.start((Player("Zoé"),))
    yield hands
    hands.leave()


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
def test_a_missing_part_is_noticed(hands, monkeypatch, tmp_path, part, removed):
    left_out = shutil.ignore_patterns("words", removed)
    copy = shutil.copytree(smoke_parts.RESOURCES, tmp_path / "resources", ignore=left_out)
    monkeypatch.setattr(smoke_parts, "RESOURCES", copy)
    with pytest.raises((SmokeError, FileNotFoundError)):
        smoke_parts.PARTS[part](hands)


def test_missing_first_words_are_noticed(hands, monkeypatch, tmp_path):
    monkeypatch.setattr(beginner_words, "RESOURCES", tmp_path)
    monkeypatch.setattr(smoke_parts, "first_words", beginner_words.first_words.__wrapped__)
    with pytest.raises(WordListError, match="first-words"):
        smoke_parts.PARTS["definitions"](hands)
