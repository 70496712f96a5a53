"""Nothing runs while nothing moves, and nothing piles up over a long evening."""

import gc
from collections import Counter

import pytest
from PySide6.QtCore import SIGNAL, QObject, QTimer
from PySide6.QtWidgets import QApplication

from juste_mot_qt.play.steps import Step
from juste_mot_qt.storage.stored_game import StoredGame
from juste_mot_qt.ui.look import text
from juste_mot_qt.ui.look.theme import theme
from tests.rules.playing import GOOD


def still(family):
    family.wait(2)
    # One fires half an hour into an abandoned round, to let the screen sleep.
    timers = [each for each in family.window.findChildren(QTimer) if each.interval() < 1_800_000]
    return not family.clock.beating and not any(timer.isActive() for timer in timers)


def test_the_ticker_beats_only_while_the_sand_runs(family):
    family.sit_at_loaded_dice(
        "Léa", "Tom", answers="keyboard", reduced_motion=False, declare_seconds=5
    )
    assert still(family)
    family.throw()
    assert not still(family)
    for there, back in (("Pause", "Pause"), ("F10", "Escape")):
        family.press("Ctrl+R", there, then=0)
        assert still(family)
        family.press(back)
    family.press("Return", "Ctrl+Return")
    assert family.step is Step.DECLARE and still(family)
    for seat in "12":
        family.press(seat)
        assert not still(family)
        family.wait(3)
        assert family.controller.view.entry.time_up and still(family)
        family.press("Down", "Return")
    family.watch()
    assert family.step is Step.THROW and still(family)


def test_nothing_beats_while_the_words_are_read_out(family):
    family.search("Léa", "Tom", reduced_motion=False)
    assert not still(family)
    family.end_search()
    family.type("chat")
    assert family.step is Step.READ_OUT and still(family)


@pytest.mark.parametrize("keys", [(), ("Space",), ("Space", "Ctrl+L")], ids=str)
def test_leaving_in_mid_movement_stops_the_ticker(family, keys):
    family.sit_at_loaded_dice("Léa", reduced_motion=False)
    family.press("Space")
    family.press(*keys, "Ctrl+N", then=0)
    assert family.window.controller is None and still(family)


def census(family):
    text._fit.cache_clear()
    family.wait_for_jobs()
    family.wait(3)
    gc.collect()
    # Asked of the type, since a test's mock may answer for anything.
    kinds = map(type, gc.get_objects())
    parts = ("juste_mot_qt.ui", "juste_mot_qt.play")
    ours = Counter(
        kind.__name__
        for kind in kinds
        if kind is StoredGame or str(kind.__module__).startswith(parts)
    )
    senders = {
        "beat()": family.clock,
        "settings_changed()": family.services,
        "changed()": theme,
    }
    return ours + Counter(
        {name: sender.receivers(SIGNAL(name)) for name, sender in senders.items()},
        widgets=len(QApplication.allWidgets()),
        objects=len(family.window.findChildren(QObject)),
    )


def test_evenings_panels_and_languages_leave_nothing_behind(family):
    def evening():
        family.play(GOOD[:1])
        family.click_result(0)
        for key in ("Ctrl+B", "F10", "Ctrl+,", "Ctrl+D", "F12", "Ctrl+K", "Ctrl+J"):
            family.press("Escape", key)
            family.wait_for_jobs()
        family.press("Escape")
        for language in ("fr", "en"):
            family.services.change_settings(language=language)
            family.wait(0)
        family.press("Ctrl+N")
        family.click("Play")
        family.click("New game")
        return census(family)

    family.sit_at_loaded_dice("Léa")
    evening()
    before = evening()
    evening()
    assert evening() - before == Counter()


def test_a_game_adds_only_its_column_to_the_evening(family):
    def game():
        family.play(GOOD)
        family.press("Return")
        return census(family)

    family.sit_at_loaded_dice("Léa")
    before = game()
    game()
    assert game() - before == Counter(StoredGame=2, KeyedGame=2)
