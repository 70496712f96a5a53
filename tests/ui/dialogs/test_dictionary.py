from itertools import islice, product
from string import ascii_lowercase

import pytest

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.words.house import HouseDictionary, Ruling
from tests.ui.painted import painted_cells

DAHU = Ruling("dahu", WordKind.ANIMAL, True)
KIFFER = Ruling("kiffer", WordKind.WORD, True)
LE_MANS = Ruling("Le Mans", WordKind.CITY, False)


def looking_up(family, *rulings):
    family.launch(language="en", muted=True)
    family.services.household.keep_house("fr", HouseDictionary(rulings))
    family.press("Ctrl+D")
    return family.panel


def opened(family, *rulings):
    looking_up(family, *rulings)
    family.click("House dictionary")
    return family.panel.rulings


def stored(family):
    return Household(family.folders).house("fr").rulings


def click_row(family, panel, row):
    box = panel.list.visualRect(panel.list.model().index(row, 0))
    family.click(panel.list.viewport(), box.center())


def test_a_word_that_is_looked_up_can_be_accepted_and_that_undone(family):
    panel = looking_up(family)
    family.type("Zorglub")
    family.press("Return")
    assert "is not in the French dictionary" in family.reads()
    family.click("Accept as an animal")
    assert "zorglub · word, animal\nAccepted in the house dictionary." in family.reads()
    assert stored(family) == (Ruling("zorglub", WordKind.ANIMAL, True),)
    family.click("House dictionary")
    assert painted_cells(panel.rulings.list) == [["zorglub", "Animal", "", "Accepted"]]
    family.click("Undo")
    family.click("Look a word up")
    assert "is not in the French dictionary" in family.reads()
    assert stored(family) == ()


def test_a_word_is_struck_from_its_answer_by_keyboard_under_its_own_spelling(family):
    looking_up(family)
    family.type("FUSEE")
    family.press("Return", "Tab", "Tab", "Return")
    assert stored(family) == (Ruling("fusée", WordKind.WORD, False),)
    assert "“fusée” is struck from now on." in family.reads()
    assert family.button("Accept as a word")


@pytest.mark.parametrize(
    ("text", "offered"), [("porte-cle", []), ("Le Bled", ["Accept as a city"])]
)
def test_only_a_list_that_could_hold_the_word_is_offered(family, text, offered):
    panel = looking_up(family)
    family.type(text)
    family.press("Return")
    captions = [each.text() for each in panel.findChildren(Button) if each.isVisible()]
    assert [each for each in captions if " as a" in each] == offered


def test_one_choice_of_language_serves_both_tabs(family):
    panel = looking_up(family, DAHU)
    family.click("English words")
    family.type("horse")
    family.press("Return")
    family.click("Strike as an animal")
    family.click("House dictionary")
    assert painted_cells(panel.rulings.list) == [["horse", "Animal", "", "Struck"]]
    family.click("French words")
    assert painted_cells(panel.rulings.list) == [["dahu", "Animal", "", "Accepted"]]
    assert not family.button("Undo").isEnabled()


def test_a_word_is_added_by_keyboard_and_the_judge_follows(family):
    panel = opened(family)
    assert "No house words yet" in family.reads()
    family.type("SCHTROUMPF")
    family.press("Return", "Return")
    assert stored(family) == (Ruling("schtroumpf", WordKind.WORD, True),)
    assert family.services.vocabulary("fr").spelling("SCHTROUMPF", WordKind.WORD) == "schtroumpf"
    assert family.panel.rulings is panel
    assert panel.field.hasFocus()
    assert not panel.field.text()


def test_a_ruling_is_edited_by_mouse_alone(family):
    panel = opened(family, DAHU, KIFFER)
    click_row(family, panel, 0)
    for caption in ("Edit", "Erase a letter", "U", "T", "OK"):
        family.click(caption)
    assert stored(family) == (Ruling("dahut", WordKind.ANIMAL, True), KIFFER)


@pytest.mark.parametrize(("text", "cause"), [("porte-clé", "hyphen"), ("<b>", "“<” is not")])
def test_what_dice_cannot_spell_is_refused_with_its_cause(family, text, cause):
    opened(family)
    family.type(text)
    family.press("Return", "Return")
    assert cause in family.reads()
    assert stored(family) == ()


def test_a_ruling_that_replaces_another_says_so(family):
    opened(family, Ruling("kiffer", WordKind.WORD, False))
    family.type("kiffer")
    family.press("Return", "Return")
    assert stored(family) == (KIFFER,)
    assert "replaces an earlier ruling" in family.reads()


def test_removals_are_undone_one_by_one(family):
    opened(family, DAHU, KIFFER, LE_MANS)
    family.press("Down", "Delete")
    assert stored(family) == (KIFFER, LE_MANS)
    family.press("Ctrl+A", "Delete")
    assert stored(family) == ()
    family.press("Ctrl+Z")
    assert stored(family) == (KIFFER, LE_MANS)
    family.click("Undo")
    assert stored(family) == (DAHU, KIFFER, LE_MANS)


def test_filters_ignore_accents_and_only_what_is_shown_is_removed(family):
    panel = opened(family, DAHU, KIFFER, LE_MANS)
    panel.verdict.choose(True)
    assert [row[0] for row in painted_cells(panel.list)] == ["dahu", "kiffer"]
    family.type("É")
    assert painted_cells(panel.list) == [["kiffer", "Word", "", "Accepted"]]
    assert "1 of 3" in family.reads()
    family.press("Down", "Ctrl+A", "Delete")
    assert stored(family) == (DAHU, LE_MANS)


def test_enter_edits_the_selected_ruling_and_space_only_selects(family):
    panel = opened(family, DAHU, KIFFER, LE_MANS)
    family.press("Down", "Ctrl+Down", "Ctrl+Down", "Ctrl+Space")
    assert panel.list.selected == [DAHU, LE_MANS]
    family.press("Return")
    assert family.panel.rulings is panel
    family.press("Up", "Space")
    assert family.panel.rulings is panel
    family.press("Return")
    assert family.panel.field.text() == "kiffer"


def test_a_new_ruling_is_brought_into_view(family):
    words = map("".join, islice(product(ascii_lowercase, repeat=4), 300))
    panel = opened(family, *(Ruling(word, WordKind.WORD, True) for word in words))
    family.type("kiffer")
    family.press("Return", "Return")
    assert panel.list.current == KIFFER
    assert panel.list.viewport().rect().contains(panel.list.visualRect(panel.list.currentIndex()))
