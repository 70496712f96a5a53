"""The table from across the room: what is large, what gives way, and lists of one size."""

import pytest
from tools.screens.text_watch import TextWatch

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.rules.setup import Boost, Handicap, Player
from juste_mot_qt.ui.sheet.view import SheetView

TELEVISION = (1920, 1080)
NAMES = ("Al", "Grand-père Barthélemy", "Léa", "Maximilienne", "Tom")


def sizes(widget, texts):
    with TextWatch(widget) as watch:
        shown = {each.text: each.pixels for each in watch.texts()}
    return {shown[text] for text in texts}


def test_the_sheet_gives_way_and_comes_back_on_request(family):
    family.sit_at_loaded_dice("Léa", "Tom", layout="sofa")
    family.play(["rue"], ["eau"])
    page = family.page
    assert page.card.isHidden()
    assert page.seats.buttons[0].status == f"{family.game.totals[0]} points"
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


def test_a_word_in_the_making_survives_a_look_at_the_sheet(family):
    family.sit_at_loaded_dice("Léa", "Tom", layout="sofa")
    family.throw()
    family.end_search()
    family.type("cha")
    family.press("Ctrl+F", "Ctrl+F")
    family.type("t")
    assert family.page.form.field.text() == "chat"


def test_turning_large_text_off_brings_the_sheet_back_beside_the_felt(family):
    family.sit_at_loaded_dice("Léa", "Tom", layout="sofa")
    family.press("Ctrl+F", "Ctrl+G")
    assert family.page.card.isVisible() and family.page.primary.isVisible()
    family.press("Ctrl+G")
    assert family.page.card.isHidden()


@pytest.mark.parametrize("large", [False, True])
def test_a_list_has_one_size_whatever_the_length_of_its_rows(family, large):
    page = family.sit(*NAMES, reduced_motion=True, layout="sofa" if large else "desk").page
    assert len(sizes(page.seats, NAMES)) == 1
    family.press("Ctrl+F")
    assert len(sizes(page.card, NAMES)) == 1
    family.press("Escape")
    family.throw()
    assert len(sizes(page.open_categories, NAMES)) == 1
    family.end_search()
    assert len(sizes(page.form, NAMES)) == 1


@pytest.mark.parametrize("names", [NAMES[:1], NAMES[:2], NAMES])
def test_letters_on_the_rack_are_about_as_large_as_on_the_dice(family, names):
    page = family.sit_at_loaded_dice(*names).page
    family.throw()
    family.press("Ctrl+L")
    assert page.rack.tile_box(0).width() > 0.85 * page.dice.tile_box(0).width()
    assert all(page.rack.area.contains(page.rack.tile_box(each)) for each in range(TILES))


def test_a_helping_hand_is_named_on_the_sheet(family):
    family.sit("Léa", Player("Tom", None, Handicap(30, Boost.LOWER)))
    with TextWatch(family.page.card) as watch:
        assert "helping hand" in {each.text for each in watch.texts()}


def test_totals_stand_out_from_the_names_while_the_sheet_is_away(family):
    page = family.sit(*NAMES, layout="sofa").page
    assert min(sizes(page.seats, ["0 points"])) > max(sizes(page.seats, NAMES))


def test_a_sheet_that_scrolls_cuts_no_column(family):
    page = family.sit(*NAMES, "Zoé", "Papy", "Mamie", layout="sofa").page
    family.press("Ctrl+F")
    view = page.card.findChild(SheetView)
    for width in (500, 640, 777):
        view.resize(width, view.height())
        assert view.horizontalScrollBar().maximum() > 0
        assert view.viewport().width() % view.columnWidth(0) < view.sheet.columnCount()


def test_a_television_has_no_small_print_and_shows_the_sheet_only_for_the_scores(family):
    page = family.sit("Léa", "Tom", size=TELEVISION, reduced_motion=True).page
    family.throw()
    family.end_search()
    assert page.card.isHidden() and page.form.field.font().pixelSize() > 0.08 * page.height()
    family.declare("chat", CATEGORIES[1])
    family.click(page.form.lines.lines[0])
    assert page.form.field.text() == "chat"
    family.declare("", CATEGORIES[0], 1)
    assert page.card.isVisible() and page.results.isVisible()
    with TextWatch(page) as watch:
        assert min(each.pixels for each in watch.texts()) >= 0.025 * page.height()


def test_the_sheet_gives_way_to_names_that_it_could_not_show_whole(family):
    short = ("Al", "Bob", "Léa", "Zoé", "Tom")
    assert family.sit(*short).page.card.isVisible()
    page = family.sit(*NAMES).page
    assert page.card.isHidden() and page.seats.isVisible()
    family.click("Sheet")
    with TextWatch(page.card) as watch:
        assert {each.text for each in watch.texts() if not each.cut} >= set(NAMES)


def test_highlights_that_have_no_room_beside_the_sheet_are_one_click_away(family):
    page = family.sit_at_loaded_dice("Léa", layout="sofa").page
    family.play(["rue"] + [""] * 7)
    family.press("Space")
    family.click("See the score sheet")
    assert (page.card.isVisible(), page.highlights.isVisible()) == (True, False)
    family.click("The game’s highlights")
    assert (page.card.isVisible(), page.highlights.isVisible()) == (False, True)
    family.press("Return")
    assert page.podium.isVisible()


@pytest.mark.parametrize(("large", "least"), [(False, 16), (True, 20)])
def test_meanings_can_be_read_from_the_sofa(family, large, least):
    page = family.sit_at_loaded_dice(
        "Léa", "Tom", "Zoé", "Papy", layout="sofa" if large else "desk"
    ).page
    family.play(["rue"], ["eau"], ["rue"], ["eau"])
    family.window.setUpdatesEnabled(True)
    meaning = page.results.rows[0].note
    assert min(sizes(page.results, [meaning])) >= least
    family.click(page.results.rows[0])
    assert min(sizes(family.panel, [meaning])) > least
    family.press("Escape", "Ctrl+B")
    meaning = family.panel.finds[0].accessibleName().partition(". ")[2]
    assert min(sizes(family.panel, [meaning])) > least


def test_a_meaning_too_long_for_its_row_ends_on_a_whole_word(family):
    page = family.sit_at_loaded_dice("Léa", "Tom", "Zoé", layout="sofa").page
    family.play(["rue"], ["eau"], ["rue"])
    family.window.setUpdatesEnabled(True)
    page.results.rows[0].note = "Une très longue rue. " * 30
    with TextWatch(page.results) as watch:
        (shown,) = (each for each in watch.texts() if each.text.startswith("Une très"))
    assert not shown.cut and shown.text.split()[-1] in ("Une…", "très…", "longue…", "rue…")
