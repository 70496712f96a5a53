"""The desk and the sofa: what each keeps in view, and how text gives way."""

import pytest

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.rules.setup import Boost, Handicap, Player
from juste_mot_qt.ui.kit.labels import Label, Text
from tests.rules.playing import FAIR, GOOD
from tests.ui.legibility import illegible
from tests.ui.painted import painted, painted_cells

TELEVISION = (1920, 1080)
NAMES = ("Al", "Grand-père Barthélemy", "Léa", "Maximilienne", "Tom")


def sizes(widget, texts):
    shown = {each.text: each.pixels for each in painted(widget)}
    return {shown[text] for text in texts}


@pytest.mark.parametrize("size", [(1024, 600), TELEVISION])
def test_at_a_desk_the_sheet_is_always_in_view(family, size):
    page = family.sit_at_loaded_dice(*NAMES, size=size).page
    seen = {}
    family.controller.changed.connect(lambda: seen.setdefault(page.scene, page.card.isVisible()))
    family.play(GOOD, *[FAIR] * 4)
    assert family.step is Step.PODIUM and len(seen) >= 4 and all(seen.values())


def test_from_the_sofa_the_sheet_gives_way_and_comes_back_on_request(family):
    family.sit_at_loaded_dice("Léa", "Tom", layout="sofa")
    family.play(["rue"], ["eau"])
    page = family.page
    assert page.card.isHidden()
    family.click("Sheet")
    assert page.card.width() > 0.95 * page.width()
    family.edit(CATEGORIES[0], 0, "7")
    assert (family.game.totals[0], page.card.isVisible()) == (7, True)
    family.press("Escape")
    assert page.card.isHidden() and family.step is Step.THROW
    family.press("Ctrl+F")
    assert page.card.isVisible()
    family.click("Back to the game")
    family.press("Space")
    assert len(family.game.throws) == 2


def test_a_word_in_the_making_survives_a_look_at_the_sheet_and_a_change_of_layout(family):
    family.sit_at_loaded_dice("Léa", "Tom", layout="sofa")
    family.throw()
    family.end_search()
    family.type("ch")
    family.press("Ctrl+F", "Ctrl+F")
    family.type("a")
    family.press("Ctrl+G")
    family.type("t")
    assert (family.page.form.field.text(), family.page.card.isVisible()) == ("chat", True)


def test_the_sofa_is_chosen_in_the_settings_and_has_a_floor_for_text(family):
    family.sit("Léa", "Tom")
    for caption, large in (("Sofa: large text", True), ("Desk: the sheet in view", False)):
        family.choose(caption)
        assert (min(each.pixels for each in painted(family.window)) >= 18) is large


def test_the_check_of_legibility_reports_what_is_small_or_cut(family):
    family.launch(layout="sofa")
    line, label = Label(12, text="Anticonstitutionnellement"), Text("Small print")
    label.setStyleSheet("font-size: 12px")
    for widget, width in ((line, 60), (label, 200)):
        widget.setParent(family.window)
        widget.resize(width, 24)
        widget.show()
    assert list(illegible(family.window)) == [
        "'Small print' is 12 pixels high, under the floor of 18.0",
        "'Anticonstitutionnellement' is cut short",
    ]


@pytest.mark.parametrize("layout", ["desk", "sofa"])
def test_one_long_name_gives_way_alone(family, layout):
    def shown_with(third):
        page = family.sit_at_loaded_dice("Al", "Léa", third, layout=layout).page
        prompt = sizes(page.prompt, ["Al, your throw!"])
        seats = sizes(page.seats, ["Al", "Léa"])
        family.press("Ctrl+F")
        return prompt, seats, sizes(page.card, ["Al", "Léa"])

    assert shown_with("Anne-Sophie de la Tour d’Azy") == shown_with("Tom")


@pytest.mark.parametrize("name", ["Zoé🦄🦄", "Maximilienne🎉", "👨‍👩‍👧 Famille"])
def test_a_name_with_emoji_does_not_wrap_in_mid_word(family, name):
    page = family.sit(name, *NAMES).page
    first = page.card.view.horizontalHeader().sectionSize(0)
    lines = {}
    for each in painted(page.card.view.horizontalHeader()):
        if each.at.x() < first:
            lines.setdefault(round(each.at.y()), []).append(each.text)
    assert 0 < len(lines) <= len(name.split())


@pytest.mark.parametrize("names", [NAMES[:1], NAMES[:2], NAMES])
def test_letters_on_the_rack_are_about_as_large_as_on_the_dice(family, names):
    page = family.sit_at_loaded_dice(*names).page
    family.throw()
    family.press("Ctrl+L")
    assert page.rack.tile_box(0).width() > 0.85 * page.dice.tile_box(0).width()
    assert all(page.rack.area.contains(page.rack.tile_box(each)) for each in range(TILES))


def test_a_helping_hand_is_named_on_the_sheet(family):
    family.sit("Léa", Player("Tom", None, Handicap(30, Boost.LOWER)))
    assert "help" in {each.text for each in painted(family.page.card)}


def test_a_sheet_that_scrolls_cuts_no_column(family):
    page = family.sit(*NAMES, "Zoé", "Papy", "Mamie", layout="sofa").page
    family.press("Ctrl+F")
    view = page.card.view
    for width in (500, 560, 611):
        view.resize(width, view.height())
        assert view.horizontalScrollBar().maximum() > 0
        assert view.viewport().width() % view.columnWidth(0) < view.sheet.columnCount()


@pytest.mark.parametrize(("layout", "least"), [("desk", 13), ("sofa", 18)])
def test_a_click_on_a_word_shows_its_meaning_larger_and_a_way_to_correct_it(family, layout, least):
    page = family.sit_at_loaded_dice("Léa", "Tom", "Zoé", "Papy", layout=layout).page
    family.play(["rue"], ["eau"], ["rue"], ["eau"])
    meaning = painted_cells(page.results)[0][1]
    in_the_row = min(each.pixels for each in painted(page.results) if each.text in meaning)
    family.click_result(0)
    assert meaning.rstrip("…") in family.reads() and not family.panel.word.isVisible()
    assert max(each.pixels for each in painted(family.panel) if each.text in meaning) >= in_the_row
    assert in_the_row >= least
    family.click("Correct or dispute it…")
    assert family.focus is family.panel.word
