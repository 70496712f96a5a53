"""The start screen."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QWidget,
)

from juste_mot_qt.rules.setup import Boost, Handicap, Level, Player
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.sheet.table import EMBLEM_ROLE
from juste_mot_qt.wording import TITLE
from tests.rules.playing import NOTHING
from tests.ui.family import as_typed


@pytest.fixture
def start(family):
    family.painting = False
    return family.launch(language="en").page


def enter(family, *names):
    for name in names:
        family.type(name)
        family.press("Return")


def test_names_robots_and_handicaps_are_remembered(family, start):
    enter(family, "  Léa  Rose ")
    family.click(start.seating.rows[0].card)
    family.click("A little: more points for the hard categories, and more time to type")
    family.click("OK")
    family.click("Add a robot")
    family.press("Space")
    family.click("Beginner")
    family.click("OK")
    family.click("Play")
    seated = (Player("Léa Rose", None, Handicap(30, Boost.LOWER)), Player("Bip", Level.BEGINNER))
    assert as_typed(family.game.setup.players) == seated
    assert as_typed(family.launch().page.players) == seated


def test_the_table_seats_one_to_eight(family, start):
    assert not start.seating.rows[0].remove.isVisible()
    for button in (*["Add a player", "Add a robot"] * 3, "Add a player"):
        family.click(button)
    assert (len(start.seating.rows), start.seating.add_person.isVisible()) == (8, False)
    family.click(start.seating.rows[1].remove)
    family.click("Play")
    assert len(family.game.sheets) == 7


@pytest.mark.parametrize("twin", ["Léa", "LÉA", " le\u0301a "])
def test_two_players_alike_are_refused_kindly(family, start, twin):
    enter(family, "Léa", twin, "")
    assert family.window.controller is None
    assert start.problem.text().endswith("Add an initial or a nickname.")
    enter(family, "Léa B")
    assert start.problem.text() == ""
    family.press("Return")
    assert [player.name for player in family.game.setup.players] == ["Léa", "Léa B"]


def test_robots_cannot_play_alone_or_on_the_score_pad(family, start):
    family.click("Add a robot")
    family.click("Other games")
    family.click("Just the score sheet")
    assert start.problem.text() == "Robots cannot play with the score sheet only."
    family.click(start.seating.rows[0].remove)
    family.click("Play")
    assert (start.problem.text(), family.window.controller) == (
        "At least one person has to play.",
        None,
    )


def test_enter_carries_on_the_unfinished_game(family):
    family.sit_at_loaded_dice("Léa", "Tom")
    family.play(["rat"], ["sol"])
    family.press("Ctrl+N")
    assert "Léa and Tom · round 2 of 8" in family.reads()
    family.press("Return")
    assert family.cell("3", 0) == "10"


def test_a_finished_evening_can_go_on(family):
    family.sit_at_loaded_dice("Léa")
    family.play(NOTHING)
    family.launch()
    family.click("Continue the evening")
    family.click("Next game")
    assert "Game 2 · Round 1 of 8" in family.reads()


def test_a_new_game_begun_by_mistake_does_not_bury_the_one_in_play(family):
    family.sit_at_loaded_dice("Léa")
    family.play(["rat"])
    family.launch()
    family.click("Play")
    family.click("New game")
    assert not family.game.begun
    family.press("Ctrl+N")
    family.click("Continue the game")
    assert family.cell("3", 0) == "10"


@pytest.mark.parametrize("button", ["Play", "Other games"])
def test_a_game_under_way_is_not_replaced_without_a_question(family, button):
    family.sit_at_loaded_dice("Léa", "Tom")
    family.play(["rat"], ["sol"])
    family.press("Ctrl+N")
    family.click(button)
    if button == "Other games":
        family.click("With real dice")
    assert (family.panel.windowTitle(), family.window.controller) == ("Start another game?", None)
    assert "A game is under way: Léa and Tom · round 2 of 8." in family.reads()
    family.press("Escape")
    family.click("Continue the game")
    assert family.cell("3", 0) == "10"


def test_a_game_with_no_round_revealed_is_replaced_without_a_question(family):
    family.search("Léa")
    family.press("Ctrl+N")
    family.click("Play")
    assert (family.panel, family.game.begun) == (None, False)


def test_a_player_moves_up_and_the_tab_key_follows(family, start):
    enter(family, "Léa", "Tom", "Zoé")
    lea, _, zoe = start.seating.rows[:3]
    for _ in range(2):
        family.click(zoe.card)
        family.click("Move up")
    assert zoe.y() < lea.y()
    zoe.remove.setFocus()
    family.press("Tab")
    assert lea.name.hasFocus()
    family.click("Play")
    assert [player.name for player in family.game.players] == ["Zoé", "Léa", "Tom"]


def test_the_line_under_continue_names_who_will_play(family):
    family.sit_at_loaded_dice("Léa")
    family.play(NOTHING)
    family.launch()
    assert "Léa · game over" in family.reads()
    family.click("Add a player")
    family.type("Tom")
    assert "Next game: Léa and Tom" in family.reads()
    family.click("Continue the evening")
    assert [player.name for player in family.game.players] == ["Léa", "Tom"]


def controls(family):
    kinds = (QAbstractButton, QLineEdit, QComboBox, QAbstractSpinBox, QAbstractItemView)
    shown = (each for each in family.page.findChildren(QWidget) if each.isVisible())
    return [each for each in shown if isinstance(each, kinds)]


@pytest.mark.parametrize("saved", [False, True], ids=["first start", "with a saved game"])
def test_the_first_screen_has_twelve_controls_at_most_and_a_player_adds_three(family, saved):
    if saved:
        family.sit_at_loaded_dice("Léa")
        family.play(["rat"])
    family.launch(language="en")
    assert 6 < len(controls(family)) <= 12
    for count in range(1, 8):
        family.click("Add a robot")
        assert len(controls(family)) <= 12 + 3 * count


def test_the_menu_has_eight_entries_at_most(family):
    family.sit_at_loaded_dice("Léa").press("F10")
    assert len(family.panel.entries) == 8


def test_enter_after_the_eighth_name_says_that_the_table_is_full(family, start):
    enter(family, *"ABCDEFGH")
    assert family.window.controller is None
    assert start.problem.text() == "The table is full: 8 players at most."
    family.press("Return")
    assert len(family.game.seats) == 8


def test_each_player_has_their_own_emblem_and_keeps_the_one_that_they_chose(family, start):
    enter(family, "Léa", "Tom")
    family.click(start.seating.rows[1].card)
    assert not family.panel.emblems.buttons[start.players[0].emblem].isEnabled()
    family.click(family.panel.emblems.buttons["owl"])
    family.click("OK")
    family.click("Play")
    headings = family.page.card.model
    emblems = [headings.headerData(each, Qt.Orientation.Horizontal, EMBLEM_ROLE) for each in (0, 1)]
    assert emblems[1] == "emblems/owl" != emblems[0] != ""
    family.launch(players=(Player("Zoé"),)).click("Add a player")
    family.type("tom")
    assert family.page.players[1].emblem == "owl"


def test_a_label_keeps_its_ink_when_the_window_is_styled_again(family):
    title = next(each for each in family.launch().page.findChildren(Label) if each.said == TITLE)
    ink = title.palette().color(title.foregroundRole())
    family.window.setStyleSheet(family.window.styleSheet() + " ")
    assert title.palette().color(title.foregroundRole()) == ink
