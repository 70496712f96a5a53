"""The podium as a family sees it. Every throw is the trial throw."""

import pytest
from PySide6.QtCore import QPoint
from tools.screens.text_watch import TextWatch

from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.rules.setup import Occasion, Player
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.kit.buttons import Button
from tests.rules.playing import FAIR, GOOD, NOTHING
from tests.storage.homes import keep_game, key


def places(family):
    return family.page.podium.accessibleName().splitlines()


def test_the_last_and_the_wordless_are_on_the_podium_too(family):
    family.sit_at_loaded_dice("Léa", "Tom", "Zoé", "Papy")
    family.play(GOOD, FAIR, ("eau", *NOTHING[1:4], "chat", *NOTHING[5:]), NOTHING)
    family.click("Who won?")
    assert places(family) == [
        "1. Léa, 215 points. Earned the bonus: +20 points",
        "2. Tom, 194 points. Longest word (tied): sautera",
        "3. Zoé, 37 points. Best 3-letter word (tied): eau",
        "4. Papy, 0 points. Kept going to the very end",
    ]


def test_a_personal_record_shows_once_the_book_is_read_and_nothing_waits_for_it(
    family, monkeypatch
):
    keep_game(Household(family.folders), key(1), {"Léa": FAIR})
    family.sit_at_loaded_dice("Léa")
    family.play(GOOD[:7])
    slow_jobs = []
    monkeypatch.setattr(family.services.background, "run", lambda *job: slow_jobs.append(job))
    family.play(GOOD[7:])
    family.click("See my result")
    assert places(family) == ["1. Léa, 215 points. Earned the bonus: +20 points"]
    for job, done, _owner in slow_jobs:
        done(job())
    assert places(family) == ["1. Léa, 215 points. Personal record: up from 194"]


def test_the_sheet_is_one_click_away_and_the_podium_follows_its_corrections(family):
    family.sit_at_loaded_dice("Léa", "Tom")
    family.play(GOOD, FAIR)
    family.click("Who won?")
    assert not family.page.card.isVisible()
    family.click("See the score sheet")
    family.press("Return", "Return")
    assert "Word of the game. sautera" in family.reads()
    family.edit("3", 1, "99")
    family.click("Back to the podium")
    assert places(family)[0].startswith("1. Tom, 303 points")
    family.press("Ctrl+F")
    assert family.focus is family.page.card.view


def test_the_score_pad_s_podium_has_no_gap_between_its_buttons(family):
    family.sit_at_loaded_dice("Léa")
    family.window.start((Player("Léa"),), Occasion.PAD)
    for category in CATEGORIES:
        family.page.card.model.setData(family.index(category, 0), "5")
    family.wait(1)
    family.click("See my result")
    row = [each for each in family.page.podium_buttons.findChildren(Button) if each.isVisible()]
    assert [each.caption for each in row] == ["See the score sheet"]
    end = row[0].mapTo(family.page, QPoint(row[0].width(), 0))
    assert abs(end.x() - family.page.primary.x()) <= 1


@pytest.mark.parametrize("count", [1, 5, 8])
def test_no_text_on_the_podium_is_small_or_cut(family, count):
    names = [f"Marie-Charlotte de Nemours {number}" for number in range(count)]
    family.sit_at_loaded_dice(*names, language="fr")
    family.play(GOOD, *[FAIR] * (count - 1))
    family.press("Return")
    with TextWatch(family.page.podium) as watch:
        drawn = watch.texts()
    assert {each.text for each in drawn} >= set(names)
    assert min(each.pixels for each in drawn) >= 18
    assert [each.text for each in drawn if each.cut] == []


@pytest.mark.parametrize("large", [False, True])
def test_the_buttons_stay_in_place_on_the_sheet_and_escape_turns_back(family, large):
    page = family.sit_at_loaded_dice("Léa", "Tom", layout="sofa" if large else "desk").page
    family.play(GOOD, FAIR)
    family.click("Who won?")
    buttons = (page.podium_buttons.turn, page.podium_buttons.review, page.primary)

    def boxes():
        return [(each.mapTo(page, QPoint()), each.size()) for each in buttons if each.isVisible()]

    on_the_podium = boxes()
    family.click("See the score sheet")
    assert page.card.isVisible() and boxes() == on_the_podium
    family.press("Escape")
    assert page.podium.isVisible()
    family.press("Ctrl+F", "Escape")
    assert page.podium.isVisible() and family.focus is page.podium_buttons.turn
