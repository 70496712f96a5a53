"""The podium as a family sees it. Every throw is the trial throw."""

import pytest
from PySide6.QtCore import QPoint

from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.rules.setup import Occasion, Player
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.kit.buttons import Button
from tests.rules.playing import FAIR, GOOD, NOTHING
from tests.storage.homes import keep_game, key
from tests.ui.legibility import illegible
from tests.ui.painted import painted


def places(family):
    return family.page.podium.accessibleName().splitlines()


def test_the_last_and_the_wordless_are_on_the_podium_too(family):
    family.sit_at_loaded_dice("Léa", "Tom", "Zoé", "Papy")
    family.play(GOOD, FAIR, ("eau", *NOTHING[1:4], "chat", *NOTHING[5:]), NOTHING)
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
    assert places(family) == ["1. Léa, 215 points. Earned the bonus: +20 points"]
    for job, done, _owner in slow_jobs:
        done(job())
    assert places(family) == ["1. Léa, 215 points. Personal record: up from 194"]


def test_the_podium_follows_the_sheets_corrections(family):
    family.sit_at_loaded_dice("Léa", "Tom")
    family.play(GOOD, FAIR)
    family.edit("3", 1, "99")
    family.click("Keep these points")
    assert places(family)[0].startswith("1. Tom, 303 points")


def test_the_score_pad_s_podium_offers_no_review_and_no_challenge(family):
    family.sit_at_loaded_dice("Léa")
    family.window.start((Player("Léa"),), Occasion.PAD)
    for category in CATEGORIES:
        family.page.card.model.setData(family.index(category, 0), "5")
    family.wait(1)
    row = [each for each in family.page.podium_buttons.findChildren(Button) if each.isVisible()]
    assert [each.caption for each in row] == ["Highlights"]


@pytest.mark.parametrize("count", [1, 5, 8])
def test_no_text_on_the_sofas_podium_is_small_or_cut(family, count):
    names = [f"Marie-Charlotte {number}" for number in range(count)]
    family.sit_at_loaded_dice(*names, language="fr", layout="sofa")
    family.play(GOOD, *[FAIR] * (count - 1))
    assert {each.text for each in painted(family.page.podium)} >= set(names)
    assert list(illegible(family.window)) == []


@pytest.mark.parametrize("layout", ["desk", "sofa"])
def test_the_buttons_stay_in_place_on_the_highlights_and_escape_turns_back(family, layout):
    page = family.sit_at_loaded_dice("Léa", "Tom", layout=layout).page
    family.play(GOOD, FAIR)
    buttons = (page.podium_buttons.turn, page.podium_buttons.review, page.primary)

    def boxes():
        return [(each.mapTo(page, QPoint()), each.size()) for each in buttons if each.isVisible()]

    on_the_podium = boxes()
    family.click("Highlights")
    assert "sautera" in family.reads() and boxes() == on_the_podium
    family.press("Escape")
    assert page.podium.isVisible() and family.focus is page.podium_buttons.turn
