"""The screen stays awake during a round and only then, and a round out of sight is paused."""

import pytest
from PySide6.QtGui import QGuiApplication, QWindow

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.setup import Occasion, Player
from juste_mot_qt.ui.app import screen_saver
from juste_mot_qt.ui.app.screen_watch import ScreenWatch
from tests.ui.phones.evening import PhoneEvening


@pytest.fixture
def holds(monkeypatch):
    """One item for each hold on the screen saver that is in force."""
    holds = []

    def hold_off():
        holds.append("held")
        return holds.pop

    monkeypatch.setattr(screen_saver, "hold_off", hold_off)
    return holds


@pytest.mark.parametrize("seconds", [60, 0], ids=["hourglass", "no-limit"])
@pytest.mark.parametrize("way", ["paper", "keyboard"])
def test_the_screen_is_held_from_the_throw_to_the_count(holds, family, way, seconds):
    family.sit_at_loaded_dice("Léa", "Tom", answers=way, hourglass_seconds=seconds)
    assert holds == []
    family.throw()
    family.wait(90)
    assert holds == ["held"]
    for seat in (0, 1):
        family.declare("chat", "animal", seat)
    family.end_search()
    family.watch()
    assert (family.step, holds) == (Step.THROW, [])


@pytest.mark.parametrize(("there", "back"), [("Pause", ["Pause"]), ("F10", ["Escape", "Return"])])
def test_a_pause_lets_it_sleep(holds, family, there, back):
    family.search("Léa")
    family.press(there)
    assert (family.step, holds) == (Step.PAUSED, [])
    family.press(*back)
    assert (family.step, holds) == (Step.SEARCH, ["held"])


def test_with_phones_nobody_touches_the_computer_so_it_is_held_between_rounds(holds, family):
    evening = PhoneEvening(family)
    (phone,) = evening.search("Léa")
    phone.give("CHAT", "animal")
    family.wait(1)
    assert (family.step, holds) == (Step.THROW, ["held"])
    phone.hang_up()


def test_the_score_pad_holds_it_while_its_sand_runs(holds, family):
    family.launch(reduced_motion=True).window.start((Player("Léa"),), Occasion.PAD)
    assert holds == []
    family.controller.advance()
    family.wait(0)
    assert (family.step, holds) == (Step.PAD_SEARCH, ["held"])
    family.wait(90)
    assert holds == []


@pytest.fixture
def reading_out(holds, family):
    """A step of a round that has no clock, and so no pause."""
    family.search("Léa", "Tom")
    family.end_search()
    assert (family.step, holds) == (Step.READ_OUT, ["held"])
    return family


@pytest.mark.parametrize("way_out", ["go_home", "close", "showMinimized"])
def test_leaving_lets_it_sleep(holds, reading_out, way_out):
    getattr(reading_out.window, way_out)()
    reading_out.wait(1)
    assert holds == []


def test_an_abandoned_round_lets_it_sleep_until_somebody_types(holds, reading_out):
    patience = reading_out.window.findChild(ScreenWatch).patience
    assert patience.isActive() and patience.interval() == 30 * 60 * 1000
    patience.timeout.emit()
    assert holds == []
    reading_out.type("c")
    assert holds == ["held"]


@pytest.mark.parametrize(("platform", "step"), [("wayland", Step.PAUSED), ("xcb", Step.SEARCH)])
def test_on_wayland_a_window_that_is_no_longer_in_front_is_paused(
    holds, family, qtbot, monkeypatch, platform, step
):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: platform)
    family.search("Léa")
    other = QWindow()
    other.show()
    other.requestActivate()
    qtbot.waitUntil(other.isActive)
    assert (family.step, bool(holds)) == (step, step is Step.SEARCH)
    other.destroy()


def test_on_wayland_a_round_begun_behind_another_window_is_paused_when_it_is_hidden(
    holds, family, qtbot, monkeypatch
):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "wayland")
    family.sit_at_loaded_dice("Léa")
    other = QWindow()
    other.show()
    other.requestActivate()
    qtbot.waitUntil(other.isActive)
    family.controller.advance()
    assert family.step is Step.SEARCH
    family.window.windowHandle().hide()
    qtbot.waitUntil(lambda: family.step is Step.PAUSED)
    other.destroy()
