"""A lucky town in the window: the question, the place and the ruling."""

import pytest
from PySide6.QtCore import Qt

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Classic
from tests.ui.painted import rows

PLACE = "Village (Saône-et-Loire, France)"


def tip(family):
    return family.index("city", 0).data(Qt.ItemDataRole.ToolTipRole) or ""


def test_enter_takes_the_word_and_city_shows_no_points(family):
    form = family.search("Léa")
    family.type("chateau")
    assert form.chips[Classic.CITY].text() == "City\n×3"
    family.press("Return")
    assert family.cell("long", 0) == "34"


def test_a_lone_player_answers_checks_and_rules_by_keys(family):
    family.search("Léa")
    family.type("chateau2")
    assert "where the town is?" in family.says[1]
    family.press("Return", "Return", "Return")
    assert family.says[0] == "Léa, where is “Château”?"
    assert PLACE not in family.reads() + tip(family)
    # One Enter too many must not rule.
    family.press("Right", "Return", "Return")
    assert (family.step, PLACE in family.reads()) == (Step.DISPUTE, True)
    family.press("Right", "Return")
    assert family.cell("city", 0) == "51"


def test_all_who_played_a_town_answer_before_it_is_shown(family):
    family.search("Léa", "Tom", "Zoé")
    for word in ("chateau", "chateau", "cours"):
        family.declare(word, "city")
        family.press("Return")
    assert family.says[0] == "Léa and Tom, where is “Château”?"
    family.click("Show where it is")
    family.click("Yes, this time")
    assert PLACE in family.reads()
    family.click("No: 0 points")
    assert (family.says[0], "France" in family.reads()) == ("Zoé, where is “Cours”?", False)
    family.click("Show where it is")
    assert "Rhône" in family.reads() and "Nièvre" in family.reads()
    family.click("No: 0 points")
    assert [family.cell("city", seat) for seat in range(3)] == ["51", "0", "0"]
    assert PLACE in rows(family.page.results)[1]


def test_the_cells_card_does_not_give_the_answer_away(family):
    family.search("Léa")
    family.declare("chateau", "city")
    family.click("Keep it anyway")
    family.click_cell("city", 0)
    family.press("Space")
    assert "Awaiting the table’s ruling." in family.reads() and PLACE not in family.reads()


def test_a_word_typed_in_an_open_cell_is_checked_after_the_reveal(family):
    family.search("Léa")
    family.edit("city", 0, "chateau")
    family.click("Keep it anyway")
    assert (family.step, PLACE in family.reads()) == (Step.DISPUTE, False)


@pytest.mark.parametrize("on_card", [False, True])
def test_a_correction_shows_the_place_before_the_table_accepts(family, on_card):
    family.search("Léa")
    family.declare("Arles", "city")
    family.click_cell("city", 0)
    if on_card:
        family.press("Space")
        family.click("Correct or dispute it…")
    family.type("chateau")
    family.press("Return")
    assert "where the town is?" in family.reads() and PLACE not in family.reads()
    family.click("Show where it is")
    assert PLACE in family.reads()
    family.click("The table accepts it" if on_card else "Keep it anyway")
    assert (family.panel, family.cell("city", 0)) == (None, "51")


def test_the_setting_lets_every_town_pass_at_once(family):
    family.search("Léa", hourglass_seconds=0)
    family.press("Ctrl+,")
    family.panel.controls["lucky_towns_pass"].setChecked(True)
    family.click("OK")
    if family.step is Step.PAUSED:
        family.press("Space")
    family.declare("chateau", "city")
    assert family.cell("city", 0) == "51"
