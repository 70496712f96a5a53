"""The moments of a round, as the room sees them."""

import pytest

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.setup import Level, Player
from juste_mot_qt.ui.choices.player_card import FOR_A_CHILD
from juste_mot_qt.ui.sheet.cells import Sum
from tests.rules.playing import FAIR, GOOD, GOOD_TOTAL

BIP = Player("Bip", Level.BEGINNER)
MOVING = {"answers": "paper", "reduced_motion": False}


def read_out(family, *words):
    family.end_search()
    for word in words:
        family.type(word)
        family.press("Return")


@pytest.mark.parametrize("still", [False, True])
def test_the_last_seconds_are_framed_and_the_sands_end_is_called(family, still):
    family.search("Léa", "Tom", answers="paper", reduced_motion=still)
    page = family.page
    family.wait(45)
    assert not page.last_seconds.isVisible()
    family.wait(10)
    assert page.last_seconds.isVisible() and not page.pens_down.isVisible()
    family.wait(page.controller.time.clock.left + 0.25)
    assert (page.pens_down.words.text(), page.pens_down.isVisible()) == ("Pens down!", True)
    assert page.pens_down.height() > page.height() / 4 and not page.last_seconds.isVisible()
    family.type("c")
    assert (page.form.field.text(), page.pens_down.isVisible()) == ("c", False)


def test_a_table_that_is_ready_early_is_not_told_to_put_its_pens_down(family):
    family.search("Léa", "Tom", answers="paper")
    family.end_search()
    assert not family.page.pens_down.isVisible()


def test_points_that_were_seen_are_not_counted_again_and_the_news_is_told(family):
    family.search("Léa", "Tom", **MOVING)
    read_out(family, "chat", "eau")
    headline = family.page.headline
    assert (family.step, headline.isVisible()) == (Step.THROW, True)
    assert headline.words.text() == "Léa wins the round!"
    assert "There was also “crotales”, for 54 points." in family.page.note.said
    family.wait(2)
    assert not headline.isVisible()
    family.throw()
    read_out(family, "chaleurs", "eau")
    assert headline.words.said == "Tom wins the round and takes the lead!"
    family.press("Space")
    assert (family.step, headline.isVisible()) == (Step.ROLLING, False)


def test_a_bonus_is_news(family):
    family.sit_at_loaded_dice("Léa", "Tom", answers="paper")
    family.play(GOOD[:4], FAIR[:4])
    assert "A bonus of 20 for Léa!" in family.page.note.said


def test_only_a_robots_word_is_counted_on_paper_and_it_has_its_say(family):
    family.search("Léa", BIP, **MOVING)
    family.declare("", "3", 0)
    assert [act.seat for act in family.controller.time.animation.acts] == [1]
    family.watch()
    assert family.page.results.items[1].cells[1].note == "Bip: “Beep beep, hooray!”"


def test_a_robot_seems_to_think_shows_no_category_and_holds_nobody_up(family):
    family.search("Léa", "Tom", BIP, answers="keyboard")
    assert family.seat_says(2) == "Bip, thinking"
    family.wait(45)
    assert family.seat_says(2) == "Bip, has answered"
    assert {family.cell(each, 2) for each in family.page.form.chips} == {""}
    family.search("Léa", BIP, answers="keyboard")
    family.declare("eau", "3")
    assert family.step is Step.THROW


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("eau", "You made 10. The best familiar word was “crotales”: 54 points in “Animal”."),
        ("crotales", "No familiar word scored more."),
    ],
)
def test_alone_a_word_is_set_against_the_best_familiar_one_at_once(family, word, said):
    family.search("Léa", reduced_motion=False)
    family.type(word)
    family.press("Return")
    assert family.page.note.said.startswith(said)


@pytest.mark.parametrize(
    ("word", "said"), [("eau", "There was also “"), ("crotales", "No easy word scored more.")]
)
def test_a_childs_word_is_set_against_easy_ones_and_the_game_claims_no_more(family, word, said):
    family.search(Player("Zoé", handicap=FOR_A_CHILD), reduced_motion=False)
    family.type(word)
    family.press("Return")
    assert family.page.note.said.startswith(said)


def test_in_the_variant_the_number_die_lands_among_the_words(family):
    family.search("Léa", "Tom", answers="keyboard", variant=True, reduced_motion=False)
    family.declare("chat", "animal", 0)
    assert "chat" not in family.reads()
    family.declare("eau", "3", 1)
    family.end_search()
    page = family.page
    for step in (Step.NUMBERS, Step.ROLLING):
        assert family.step is step
        assert "Léa · chat · Animal" in family.reads() and "Tom · eau · 3 letters" in family.reads()
        family.press("Space")
    assert page.middle.box.center().x() == pytest.approx(page.laid.geometry().center().x(), abs=3)


@pytest.mark.parametrize("still", [False, True])
def test_the_last_round_is_counted_from_the_last_to_the_first_into_the_podium(family, still):
    family.sit_at_loaded_dice("Léa", "Tom", answers="paper", reduced_motion=still)
    family.play(GOOD[:7], FAIR[:7])
    before = [family.cell(Sum.TOTAL, seat) for seat in (0, 1)]
    family.throw()
    family.end_search()
    family.type("tuer")
    assert not any("36" in chip.text() for chip in family.page.form.chips.values())
    family.press("Return")
    assert "36" not in family.seat_says(1)
    family.type("tuer")
    family.press("Return")
    totals = []
    while family.step is Step.REVEAL:
        totals.append([family.cell(Sum.TOTAL, seat) for seat in (0, 1)])
        family.wait(0.5)
    assert (totals[0], totals[-1]) == (before, [before[0], "194"])
    assert (family.step, family.says[0]) == (Step.PODIUM, f"Léa wins with {GOOD_TOTAL} points!")


def test_keys_that_hurry_the_last_count_do_not_deal_the_next_game(family):
    family.sit_at_loaded_dice("Léa")
    family.play(GOOD[:7])
    family.throw()
    family.declare(GOOD[7], "colour")
    family.press("Space", "Space", "Space")
    assert family.step is Step.PODIUM
