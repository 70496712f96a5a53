"""The way to answer, the hourglass and the variant: at the start, in a game, and by a flag."""

import pytest

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Classic
from juste_mot_qt.rules.setup import Level, Player, Way
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.runtime.services import Flags
from tests.languages import FRENCH

TWO = (Player("Léa"), Player("Tom"))
VARIANT = "Variant: the number die is thrown last"


def start(family, players=TWO, flags=None, **settings):
    family.painting = False
    family.launch(flags=flags, language="en", players=players, reduced_motion=True, **settings)


def summary(family):
    return family.page.summary.text().removesuffix(" · French words")


def in_force(family):
    rules = family.game.rules
    return rules.way, rules.hourglass_seconds, rules.variant


def test_the_usual_way_follows_the_number_of_people(family):
    start(family, (Player("Léa"), Player("Bip", Level.BEGINNER)))
    assert summary(family) == "At the keyboard · 1 min"
    family.click("Add a player")
    assert summary(family) == "On paper · 1 min"
    family.click(family.page.seating.rows[2].remove)
    assert summary(family) == "At the keyboard · 1 min"


def test_the_summary_opens_the_settings_and_says_what_was_chosen(family):
    start(family)
    family.click(family.page.summary)
    for caption in ("At the keyboard", "30 s", VARIANT, "OK"):
        family.click(caption)
    assert summary(family) == summary(family.launch()) == "At the keyboard · 30 s · Variant"
    family.click("Play")
    family.throw()
    assert in_force(family) == (Way.KEYBOARD, 30, True)
    assert (family.page.time_left.text(), family.page.seats.isVisible()) == ("0:29", True)


def test_going_back_to_paper_leaves_a_lone_player_the_keyboard(family):
    start(family, answers="keyboard")
    family.choose("On paper")
    family.click(family.page.seating.rows[1].remove)
    assert summary(family) == "At the keyboard · 1 min"


def test_a_length_from_the_settings_shows_beside_the_usual_ones(family):
    start(family, hourglass_seconds=45)
    assert summary(family) == "On paper · 45 s"
    other = family.open_settings().controls["hourglass_seconds"].other
    assert (family.button("Other").isChecked(), other.text()) == (True, "45 s")
    family.click("None")
    assert not other.isVisible()
    family.click("OK")
    assert summary(family) == "On paper · No time limit"


@pytest.mark.parametrize("restart", [False, True])
def test_in_a_round_a_choice_waits_for_the_next_throw(family, restart):
    family.search(*TWO)
    family.choose("At the keyboard", "2 min", VARIANT)
    if restart:
        family.come_back()
    family.press("Return")
    assert (in_force(family), family.page.time_left.text()) == ((Way.PAPER, 60, False), "0:59")
    family.declare("chat", "animal")
    family.declare("salut", "5")
    assert family.cell("animal", 0) == "27"
    family.throw()
    assert (in_force(family), family.page.time_left.text()) == ((Way.KEYBOARD, 120, True), "1:59")
    family.declare("rat", "3", seat=0)
    family.declare("sol", "3", seat=1)
    family.end_search()
    assert family.step is Step.NUMBERS


def test_between_rounds_a_choice_applies_to_the_coming_throw_and_is_not_undone(family):
    family.sit_at_loaded_dice(*TWO, answers="keyboard")
    family.play(["rat"], ["sol"])
    family.choose("On paper", "None")
    family.undo()
    assert in_force(family) == (Way.KEYBOARD, 60, False)
    family.end_search()
    family.throw()
    assert (in_force(family), family.page.time_left.text()) == ((Way.PAPER, 0, False), "∞")


def test_a_choice_made_while_the_words_are_read_out_keeps_the_lines(family):
    family.search(*TWO)
    family.declare("chat", "animal")
    family.type("sal")
    family.choose("At the keyboard")
    family.declare("ut", "5")
    assert (family.cell("animal", 0), family.cell("5", 1)) == ("27", "13")


def test_before_the_first_throw_everything_changes(family):
    family.sit("Léa", "Tom", reduced_motion=True)
    family.choose("At the keyboard", "90 s")
    family.open_settings("Play")
    assert "At once, since the game has not begun." in family.reads()
    controls = family.panel.controls
    other = next(name for name in FRENCH.dice if name != "starter")
    controls["dice"].choose(other)
    controls["strict"].click()
    controls["hints"].click()
    controls["animal_bonus"].setValue(5)
    family.click("OK")
    family.throw()
    family.come_back()
    game = family.game
    assert in_force(family) == (Way.KEYBOARD, 90, False)
    assert (game.setup.dice.name, game.rules.strict, game.rules.hints) == (other, True, False)
    assert game.sheets[0].scoring.multiplier(Classic.ANIMAL) == 5


def test_a_saved_game_keeps_its_way_when_the_settings_have_moved_on(family):
    family.sit_at_loaded_dice(*TWO, answers="keyboard")
    family.play(["rat"], ["sol"])
    family.launch(answers="paper")
    family.click(family.page.resume)
    family.click(family.page.header.settings)
    assert family.button("At the keyboard").isChecked()
    family.press("Escape")
    family.throw()
    assert family.game.rules.way is Way.KEYBOARD


@pytest.mark.parametrize(
    ("players", "way", "caption"),
    [(TWO, Way.KEYBOARD, "At the keyboard"), (TWO[:1], Way.PAPER, "On paper")],
)
def test_the_answers_flag_holds_for_one_run(family, players, way, caption):
    start(family, players, Flags(seed=1, answers=way))
    assert summary(family).startswith(caption)
    family.click("Play")
    family.throw()
    assert family.game.rules.way is way
    assert Household(family.folders).settings.answers == "auto"


def test_a_click_overrules_the_flag(family):
    start(family, flags=Flags(seed=1, answers=Way.KEYBOARD))
    family.choose("On paper")
    assert summary(family).startswith("On paper")
    family.click("Play")
    assert family.game.rules.way is Way.PAPER


@pytest.mark.parametrize("restart", [False, True], ids=["same run", "next run"])
def test_a_saved_game_keeps_its_hourglass_and_its_variant(family, restart):
    start(family, hourglass_seconds=180, variant=True, guide_seen=True)
    family.click("Play")
    family.play([""], [""])
    family.press("Ctrl+N")
    family.choose("30 s", VARIANT)
    if restart:
        family.launch()
    family.click("Continue the game")
    family.press("Space", then=0)
    assert (family.page.time_left.text(), family.game.throws[-1].numbers) == ("3:00", ())


@pytest.mark.parametrize(
    ("saved", "flags", "time"),
    [(True, Flags(timer=30), "0:30"), (False, Flags(variant=True), "3:00")],
    ids=["timer", "variant"],
)
def test_a_flag_applies_to_a_saved_game_and_leaves_it_the_rest(family, saved, flags, time):
    start(family, hourglass_seconds=180, variant=saved, guide_seen=True)
    family.click("Play")
    family.play([""], [""])
    family.launch(flags=flags, hourglass_seconds=60, variant=False)
    family.click("Continue the game")
    family.press("Space", then=0)
    assert (family.page.time_left.text(), family.game.throws[-1].numbers) == (time, ())
