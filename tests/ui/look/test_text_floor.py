"""The floor that large text sets, and the check that watches over it."""

import pytest
from PySide6.QtCore import QSize
from tools.screens.text_watch import TextWatch

from juste_mot_qt.exchange.word_lists.titles import Line
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.shortcuts import Command
from juste_mot_qt.ui.look.theme import theme
from tools.screens.tour import Tour


@pytest.fixture
def tour(qapp, tmp_path):
    tour = Tour(tmp_path, QSize(1024, 600), "en", "light", 1)
    yield tour
    tour.services.change_settings(large_text=False)
    tour.close()


def test_the_menu_turns_large_text_on_and_off(tour):
    with TextWatch(tour.window) as watch:
        for large in (True, False):
            tour.window.commands.run(Command.MENU)
            tour.click(tour.window.panels.top.entries[Command.LARGE_TEXT])
            assert tour.services.settings.large_text is theme.sofa is large
            watch.texts()
            assert (min(each.pixels for each in watch.texts()) >= 18) is large


def test_the_watch_reports_what_is_small_or_cut(tour):
    tour.press("Ctrl+G")
    line, label = Line(12), Text("Small print")
    line.say("Anticonstitutionnellement")
    label.setStyleSheet("font-size: 12px")
    for widget, width in ((line, 60), (label, 200)):
        widget.setParent(tour.window)
        widget.resize(width, 24)
        widget.show()
    with TextWatch(tour.window) as watch:
        faults = list(watch.faults())
    assert "'Anticonstitutionnellement' is cut short" in faults
    assert "'Small print' is 12 pixels high, under the floor of 18.0" in faults
