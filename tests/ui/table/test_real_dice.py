"""A family that throws its own dice, and enters them by picking, typing or tapping."""

from dataclasses import replace

import pytest

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.app.smoke_test.window_driver import A_MOMENT
from tests.languages import for_french
from tests.rules.playing import CHALET, DICE, GOOD, GOOD_TOTAL
from tests.ui.family import Family

BOX = replace(DICE, name="our box")
# CHALET, as the faces of BOX and as typed in English.
FACES = "4132"
TYPED = "ag lk ok sg eb qg ar rb ub tb ck hk 4321".replace(" ", "")


def begin(family, *names, own=(), **settings):
    """Start a refereed game from the start screen, and say that the dice are thrown."""
    family.painting = False
    Household(family.folders).keep_own_dice(for_french(*own))
    usual = {"language": "en", "guide_seen": True, "reduced_motion": True}
    family.launch(players=tuple(map(Player, names)), **usual | settings)
    family.click("Other games")
    family.click("With real dice")
    family.click(family.page.primary)
    return family.page.throw_card.entry


def pick(family, digits):
    family.type(digits)
    family.wait(A_MOMENT)


def type_throw(family, text=TYPED):
    family.type(text)
    family.press("Return")


def test_a_whole_game_of_picked_faces_and_the_next_one(family):
    begin(family, "Léa", own=(BOX,))
    for category, word in zip(CATEGORIES, GOOD, strict=True):
        pick(family, FACES)
        family.declare(word, category)
        family.press("Space")
    assert (family.step, family.game.totals) == (Step.PODIUM, [GOOD_TOTAL])
    family.press("Ctrl+J")
    assert "Real dice" in family.reads()
    assert not family.panel.games.replay.isVisible()
    family.press("Escape")
    family.click("Next game")
    assert family.page.primary.caption == "I have thrown"


def test_four_clicks_in_any_order_while_the_sand_runs(family):
    picker = begin(family, "Léa", "Tom", own=(BOX,)).picker
    for die, face in ((3, 1), (0, 5), (0, 3), (2, 2)):
        family.click(picker, picker.face_box(die, face).center().toPoint())
    family.press("Return")
    assert "The throw is not complete. Letter die 2" in family.reads()
    family.click(picker, picker.face_box(1, 0).center().toPoint())
    assert (family.game.throws, family.page.time_left.text()) == ((CHALET,), "0:57")
    family.undo()
    family.type("41")
    family.press("Backspace")
    family.type("232")
    assert family.game.throws == (BOX.throw((3, 1, 2, 1)),)


def test_typing_forgives_slips_and_outlasts_a_pause_and_the_sand(family):
    entry = begin(family, "Léa", "Tom")
    family.type("4")
    assert entry.note.text() == "A letter die takes a letter, from A to Z."
    family.type("z")
    family.press("Backspace")
    family.type("agmr")
    family.press("Backspace", "Escape", "Space")
    family.type("l")
    family.press("F4")
    family.wait(60)
    assert family.says[0] == "Enter what the dice show"
    type_throw(family, "onsvebqvarrbubtbcnhn" + "3b4r&n2v")
    assert str(family.game.throws[0]) == f"{str(CHALET)[:35]} 3b 4r 1n 2v"
    assert family.says[0] == "Léa, read out your word!"


def test_tapping_alone_enters_a_throw(family):
    begin(family, "Léa")
    for tile in CHALET.letters:
        family.click(tile.symbol, then=0)
        family.click(tile.colour.name.lower(), then=0)
    for digit in "4321":
        family.click(digit, then=0)
    family.click("That’s the throw")
    assert family.game.throws == (CHALET,)


def test_the_way_to_enter_and_the_set_are_remembered(family):
    entry = begin(family, "Léa", own=(BOX,))
    entry.sets.setFocus()
    family.press("Down")
    chosen = entry.sets.value
    family.come_back()
    family.press("Space")
    assert family.page.throw_card.entry.sets.value == chosen != BOX
    family.click("Type the letters")
    family.come_back()
    family.press("Space")
    type_throw(family)
    assert family.game.throws == (CHALET,)


def test_a_word_that_is_not_on_the_dice_leads_to_their_correction(family):
    begin(family, "Léa")
    type_throw(family, TYPED.replace("h", "z"))
    family.declare("chat", "4")
    family.click(family.page.note_area.correct_dice)
    board = family.panel.entry.board
    family.click(board, board.tile_box(11).center().toPoint())
    type_throw(family, "h")
    family.click("Carry on")
    family.click(family.page.form.chips[CATEGORIES[1]])
    assert family.cell("4", 0) == "9"


def test_an_earlier_round_is_corrected_and_the_table_is_told(family):
    begin(family, "Léa", "Tom", own=(BOX,))
    pick(family, FACES)
    family.declare("chat", "4")
    family.declare("eau", "3")
    family.press("Space")
    pick(family, "1111")
    family.click(family.page.header.correct_dice)
    family.panel.rounds.setFocus()
    family.press("Down")
    family.type("421")
    family.press("Return")
    told = family.panel.text.text().splitlines()
    assert told[0].startswith("Léa: “chat” is now refused. A letter of this word is not on")
    assert told[1:] == ["Tom: “eau” now scores 7 points instead of 10."]
    family.press("Return", "Ctrl+Z")
    assert family.game.totals == [9, 10]


def test_in_the_variant_the_number_die_is_asked_for_after_the_words(family):
    begin(family, "Léa", own=(BOX,), variant=True)
    pick(family, FACES[:3])
    assert family.game.throws == (Throw(CHALET.letters),)
    family.declare("chat", "4")
    assert "Throw the number die, and enter what it shows." in family.says[1]
    family.click("Type the letters")
    type_throw(family, "9000")
    assert family.cell("4", 0) == "9"


def test_there_is_nothing_to_correct_before_a_throw_is_entered(family):
    begin(family, "Léa")
    family.press("Ctrl+E")
    assert (family.panel, family.says[1]) == (None, "No throw has been entered yet.")


def test_letters_typed_in_a_row_keep_the_first_and_say_what_is_missing(family):
    entry = begin(family, "Léa")
    family.type("chat")
    assert (entry.board.symbol, entry.note.tone) == ("C", "error")
    assert entry.note.text().startswith("C needs its colour first")


def test_a_repeated_digit_is_remarked_on_and_allowed(family):
    entry = begin(family, "Léa")
    family.type(TYPED)
    assert "twice" not in entry.note.text()
    family.press(*["Backspace"] * 3)
    family.type("421")
    assert "the same digit twice" in entry.note.text()
    family.press("Return")
    assert [tile.symbol for tile in family.game.throws[0].numbers] == list("4421")


@pytest.mark.parametrize("ending", [Family.quit, Family.kill])
@pytest.mark.parametrize("variant", [False, True], ids=["usual", "variant"])
@pytest.mark.parametrize("own", [(BOX,), ()], ids=["picked", "typed"])
def test_half_entered_dice_are_there_at_the_next_start(family, own, variant, ending):
    begin(family, "Léa", own=own, variant=variant)
    keys = (FACES[:3] if variant else FACES) if own else (TYPED[:24] if variant else TYPED)
    # The typing stops between a letter and its colour.
    stop = 2 if own else 11
    family.type(keys[:stop])
    ending(family)
    family.come_back()
    family.click("Carry on")
    (pick if own else type_throw)(family, keys[stop:])
    assert family.game.throws == (Throw(CHALET.letters) if variant else CHALET,)


@pytest.mark.parametrize("ending", [Family.quit, Family.kill])
def test_so_is_half_of_the_variants_number_die_and_the_next_form_is_blank(family, ending):
    begin(family, "Léa", variant=True)
    type_throw(family, TYPED[:24])
    family.declare("chat", "4")
    family.type("43")
    ending(family)
    family.come_back()
    type_throw(family, "21")
    assert family.game.throws == (CHALET,)
    family.press("Space", "Return")
    assert family.page.throw_card.entry.board.symbol == ""
