"""Typing replaces what a field holds, and Enter keeps it."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from juste_mot_qt.rules.setup import Occasion, Player
from juste_mot_qt.ui.kit.fields import Stepper
from tests.ui.dialogs.records.visits import launch
from tests.ui.table.seating import play_rounds


def test_on_the_score_pad_twelve_is_twelve(family):
    launch(family).window.start((Player("Léa"),), Occasion.PAD)
    family.wait(1)
    for number in ("12", "7"):
        family.click_cell("3", 0)
        family.press("Esc")
        family.click(family.page.card.details)
        family.type(number)
        family.press("Return")
        assert (family.panel, family.cell("3", 0)) == (None, number)
    family.edit("3", 0, "21")
    assert family.cell("3", 0) == "21"
    family.click_cell("3", 0)
    family.press("Return")
    family.type("9")
    family.press("Return")
    assert family.cell("3", 0) == "9"
    view = family.page.card.view
    centre = view.visualRect(family.index("3", 0)).center()
    QTest.mouseDClick(view.viewport(), Qt.MouseButton.LeftButton, pos=centre)
    family.wait(1)
    family.type("15")
    family.press("Return")
    assert family.cell("3", 0) == "15"


def test_typing_replaces_every_number_of_the_settings(family):
    panel, tried = launch(family).open_settings(), set()
    for caption in ("Other", "More settings", "Points", "Screen and sound"):
        family.click(caption)
        for stepper in filter(Stepper.isVisible, panel.findChildren(Stepper)):
            for area in panel.findChildren(QScrollArea):
                area.ensureWidgetVisible(stepper)
            # The second click is on a field that has the focus already.
            for number in (stepper.maximum(), stepper.maximum() - 1):
                family.click(stepper)
                family.type(str(number))
                assert stepper.value() == number
            tried.add(stepper)
    assert tried == set(panel.findChildren(Stepper)) != set()


def test_a_result_is_corrected_by_typing_a_word_or_its_points(family):
    family.sit_at_loaded_dice("Léa", "Tom")
    play_rounds(family, 1)
    family.click_result(1)
    family.click("Correct or dispute it…")
    family.type("rue")
    family.press("Return")
    assert (family.panel, family.game.sheets[1].at(0).word) == (None, "rue")
    family.click_result(0)
    family.click("Correct or dispute it…")
    family.click("Other points")
    family.type("8")
    family.press("Return")
    assert family.cell("3", 0) == "8"
