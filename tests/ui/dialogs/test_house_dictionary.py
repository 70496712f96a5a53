from itertools import islice, product
from string import ascii_lowercase

import pytest

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.dialogs.house_dictionary import panel as house_module
from juste_mot_qt.ui.dialogs.house_dictionary.panel import HousePanel
from juste_mot_qt.words.house import HouseDictionary, Ruling

DAHU = Ruling("dahu", WordKind.ANIMAL, True)
KIFFER = Ruling("kiffer", WordKind.WORD, True)
LE_MANS = Ruling("Le Mans", WordKind.CITY, False)


def opened(family, *rulings):
    family.launch(language="en", muted=True)
    family.services.household.keep_house("fr", HouseDictionary(rulings))
    panel = HousePanel(family.services, "fr")
    panel.present_over(family.page)
    family.wait(0)
    return panel


def stored(family):
    return Household(family.folders).house("fr").rulings


def click_row(family, panel, row):
    box = panel.list.visualRect(panel.list.model().index(row))
    family.click(panel.list.viewport(), box.center())


def test_a_word_is_added_by_keyboard_and_the_judge_follows(family):
    panel = opened(family)
    assert "No house words yet" in panel.list.accessibleDescription()
    family.type("SCHTROUMPF")
    family.press("Return", "Return")
    assert stored(family) == (Ruling("schtroumpf", WordKind.WORD, True),)
    assert family.services.vocabulary("fr").spelling("SCHTROUMPF", WordKind.WORD) == "schtroumpf"
    assert family.panel is panel
    assert panel.search.hasFocus()
    assert not panel.search.text()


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
    assert panel.list.items == [DAHU, KIFFER]
    family.type("É")
    assert panel.list.items == [KIFFER]
    assert "1 of 3" in family.reads()
    family.press("Down", "Ctrl+A", "Delete")
    assert stored(family) == (DAHU, LE_MANS)


def test_only_the_rows_in_view_are_drawn(family, monkeypatch):
    drawn = set()
    monkeypatch.setattr(house_module, "_draw", lambda _painter, _box, row: drawn.add(row))
    words = map("".join, islice(product(ascii_lowercase, repeat=4), 3000))
    panel = opened(family, *(Ruling(word, WordKind.WORD, True) for word in words))
    family.press("Down", "End")
    assert panel.list.items[-1] in drawn
    assert len(drawn) < 40


def test_enter_edits_the_selected_ruling_and_space_only_selects(family):
    panel = opened(family, DAHU, KIFFER, LE_MANS)
    family.press("Down", "Ctrl+Down", "Ctrl+Down", "Ctrl+Space")
    assert panel.list.selected == [DAHU, LE_MANS]
    family.press("Return")
    assert family.panel is panel
    family.press("Up", "Space")
    assert family.panel is panel
    family.press("Return")
    assert family.panel.field.text() == "kiffer"


def test_a_new_ruling_is_brought_into_view(family):
    words = map("".join, islice(product(ascii_lowercase, repeat=4), 300))
    panel = opened(family, *(Ruling(word, WordKind.WORD, True) for word in words))
    family.type("kiffer")
    family.press("Return", "Return")
    assert panel.list.current == KIFFER
    assert panel.list.viewport().rect().contains(panel.list.visualRect(panel.list.currentIndex()))
