"""The referee on the players' side: spelling, lucky words, and a way on from each refusal."""

import pytest

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Classic, WordKind
from juste_mot_qt.rules.setup import Handicap, Player
from juste_mot_qt.words.explaining import explain

CHILD = Player("Zoé", handicap=Handicap(young=True))


def captions(options):
    return [each.caption for each in options.buttons if each.isVisible()]


def say(family, word, presses=1):
    family.type(word)
    family.press(*["Return"] * presses)


def test_after_the_sand_the_word_meant_is_one_click_away(family):
    form = family.search("Léa", "Tom", answers="paper")
    family.end_search()
    say(family, "crotal")
    assert captions(form.spellings)[0] == "“crotale”?"
    family.click("“crotale”?")
    family.press("Return")
    assert family.cell("animal", 0) == "crotale"


@pytest.mark.parametrize(("player", "helped"), [("Léa", False), (CHILD, True)])
def test_while_the_sand_runs_only_a_child_is_helped(family, player, helped):
    form = family.search(player)
    say(family, "crotal")
    assert bool(captions(form.spellings)) is helped
    family.wait(60)
    assert "“crotale”?" in captions(form.spellings)


def test_help_is_given_for_three_spellings_in_a_round(family):
    form, helped = family.search(CHILD), []
    for word in ("crotal", "salu", "hotell", "chaleu", "crotal"):
        family.press("Ctrl+A")
        say(family, word)
        helped.append(bool(captions(form.spellings)))
    assert helped == [True, True, True, False, True]


def test_at_a_shared_keyboard_the_help_gives_no_letter_away(family):
    form = family.search(CHILD, "Tom", answers="keyboard")
    family.declare("crotal", "animal", 0)
    assert captions(form.spellings) == ["Mend my spelling"]
    family.click("Mend my spelling")
    family.click(form.chips[Classic.ANIMAL])
    assert family.game.pending(0).word == "crotale"


@pytest.mark.parametrize("strict", [False, True])
def test_the_table_sees_the_word_meant_and_may_take_it_unless_the_referee_is_strict(family, strict):
    family.search("Léa", strict=strict)
    say(family, "crotal", presses=2 - strict)
    assert family.step is Step.DISPUTE and "crotale" in family.reads() + str(
        captions(family.page.dispute.remedies)
    )
    assert bool(captions(family.page.dispute.remedies)) is not strict
    if not strict:
        family.click("crotale · Animal · 48 points")
        assert (family.cell("animal", 0), family.cell("6", 0)) == ("48", "")
        family.undo()
        assert family.step is Step.DISPUTE


def test_a_lucky_animal_is_never_offered_and_a_turned_down_claim_goes_elsewhere(family):
    form = family.search("Léa")
    family.type("coque")
    assert "Enter puts it in “5 letters”" in family.says[1]
    family.click(form.chips[Classic.ANIMAL])
    assert "Do you know what animal it is?" in family.page.note.said
    family.click(form.chips[Classic.ANIMAL])
    assert family.says[0] == "Léa, what animal is “coque”?"
    sense = explain(family.controller.vocabulary, "coque", WordKind.ANIMAL).meaning
    assert sense not in family.reads()
    family.click("Show what it is")
    assert sense in family.reads()
    family.click("5 letters · 10 points")
    assert (family.step, family.cell("5", 0), family.cell("animal", 0)) == (Step.THROW, "10", "")


def test_a_word_that_waits_for_the_table_shows_that_it_waits(family):
    family.search("Léa", "Tom", answers="keyboard")
    family.declare("tahc", "4", 0)
    family.press("Return")
    assert (family.cell("4", 0), family.seat_says(0)) == ("••• ?", "Léa, the table decides, key 1")


def test_a_correction_of_another_length_is_offered_the_categories_that_fit(family):
    family.search("Léa")
    say(family, "salut")
    family.edit("5", 0, "saluer")
    assert "has 6 letters, not 5" in family.page.note.said
    family.click("6 letters · 16 points")
    assert (family.cell("5", 0), family.cell("6", 0)) == ("", "16")


def test_points_that_no_word_could_make_are_queried(family):
    family.search("Léa")
    say(family, "eau")
    family.edit("3", 0, "455")
    assert family.page.note.said == "455 points? No word could make more than 10 here."
    assert family.cell("3", 0) == "10"
    family.click("Keep these points")
    assert family.cell("3", 0) == "455"


def test_hints_belong_to_the_search(family):
    form = family.search("Léa")
    assert form.hint.isVisible()
    family.wait(61)
    assert family.step is Step.DECLARE and not form.hint.isVisible()


def test_on_paper_a_child_who_had_a_riddle_reads_out_first(family):
    family.search("Léa", "Tom", CHILD, answers="paper")
    family.click_seat(1)
    family.click_seat(2)
    family.end_search()
    called = []
    for _ in range(3):
        called.append(family.controller.holder)
        family.declare("eau", "3")
    assert called == [2, 1, 0]
