from dataclasses import replace

import pytest

from juste_mot_qt.exchange.dice_files import write_dice
from juste_mot_qt.rules.dice import notation
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.dialogs.dice_editor import panel as dice_editor
from juste_mot_qt.ui.dialogs.dice_editor.draft import DiceDraft, free_dice_name
from juste_mot_qt.ui.dialogs.dice_editor.panel import DiceEditorPanel
from tests.languages import ENGLISH, FRENCH, for_french

STARTER = FRENCH.dice["starter"]
BOX = replace(FRENCH.dice["olive"], name="<b>Boîte</b> %1")
NUMBERS = 72
COLOUR_KEYS = {"r": "F1", "b": "F2", "v": "F3", "n": "F4"}


def opened(family, *own, dice="starter"):
    Household(family.folders).keep_own_dice(for_french(*own))
    family.launch(language="en", muted=True, dice=dice)
    panel = DiceEditorPanel(family.services, "fr")
    panel.present_over(family.page)
    family.wait(0)
    return panel


def stored(family):
    return tuple(dice for dice, _ in Household(family.folders).own_dice)


def click_tile(family, panel, place):
    family.click(panel.board, panel.board.tile_box(place).center().toPoint())


def rename(family, panel, name):
    family.click(panel.name)
    family.press("Ctrl+A", "Delete")
    family.type(name)


def test_a_whole_set_is_typed_in_and_played_from_the_next_game(family):
    panel = opened(family)
    family.press("Tab", "Tab", "Tab")
    for tile in DiceDraft.of(BOX).tiles:
        family.type(tile.symbol.lower())
        family.press(COLOUR_KEYS[tile.colour.value], then=0)
    rename(family, panel, BOX.name)
    family.click("Play with these")
    assert f"play with “{BOX.name}” from the next game" in family.reads()
    assert stored(family) == (BOX,)
    assert family.services.new_games().first((Player("Léa"),), 1).dice == BOX
    family.click("Change dice each game")
    assert family.services.settings.dice == ""


def test_the_mouse_alone_edits_a_copy_of_a_shipped_set(family):
    panel = opened(family)
    click_tile(family, panel, 1)
    for caption in ("Z", "green", "K"):
        family.click(caption)
    click_tile(family, panel, NUMBERS)
    family.click("9")
    family.click("Save")
    (dice,) = stored(family)
    assert dice.name == "Our dice"
    assert notation(dice.letters[0][0]) == "Sb Zv Kb Fn"
    assert notation(dice.numbers[0]) == "9r 2b 3v 4n"
    assert family.services.settings.dice == "starter"


def test_arrows_accents_wrong_keys_and_undo(family):
    panel = opened(family)
    click_tile(family, panel, 0)
    family.press("Left", "Right", "Right", "Down")
    family.type("é")
    family.press("Space")
    assert notation(panel.board.draft.face(1)) == "Nn En Ev Gb"
    family.type("7")
    assert "takes a letter" in family.reads()
    family.press("Backspace")
    assert panel.board.draft == DiceDraft.of(STARTER)


def test_fairness_follows_the_edits_and_unfair_dice_can_be_played(family):
    panel = opened(family)
    family.wait_for_jobs()
    assert "These dice are fair." in family.reads()
    click_tile(family, panel, 0)
    family.type("z" * 24)
    family.wait(1)
    family.wait_for_jobs()
    family.wait(0)
    assert "Fewer than 4 vowels" in family.reads()
    assert "Letters that never appear: F, G, V." in family.reads()
    family.click("Play with these")
    assert family.services.settings.dice == "Our dice"


def test_a_wrong_face_is_named_and_never_saved(family):
    panel = opened(family)
    click_tile(family, panel, NUMBERS + 4)
    family.press("Space")
    family.click("Play with these")
    family.press("Escape", "Return")
    assert family.panel is panel
    assert (
        "Number die, face 2: each colour needs a digit, and there is none in red" in family.reads()
    )
    assert stored(family) == ()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" OLIVE ", "comes with the game"),
        (BOX.name.upper(), "already have"),
        ("  ", "a name first"),
    ],
)
def test_a_name_cannot_be_blank_or_another_set_s(family, name, cause):
    panel = opened(family, BOX)
    family.click("Make a copy")
    rename(family, panel, name)
    family.press("Return")
    assert cause in family.reads()
    assert stored(family) == (BOX,)


def test_free_dice_names_fit_and_shadow_nothing():
    assert free_dice_name("Olive", ()) == "Olive 2"
    assert free_dice_name("x" * 99, for_french(replace(BOX, name="X" * 30))) == "x" * 26 + " 2"


def test_the_dice_in_play_follow_a_renaming_and_a_deletion(family):
    panel = opened(family, BOX, dice=BOX.name)
    rename(family, panel, "Mamie")
    family.press("Return")
    assert stored(family) == (replace(BOX, name="Mamie"),)
    assert family.services.settings.dice == "Mamie"
    family.click("Delete")
    family.click("Delete")
    assert (stored(family), family.services.settings.dice) == ((), "")


@pytest.mark.parametrize("way_out", ["Escape", "another set", "Import…", "Ctrl+Q"])
def test_every_way_out_asks_about_unsaved_work(family, way_out):
    panel = opened(family, BOX, dice=BOX.name)
    click_tile(family, panel, 0)
    family.type("w")
    if way_out == "another set":
        panel.sets.setFocus()
        family.press("Down")
    else:
        (family.click if way_out == "Import…" else family.press)(way_out)
    family.click("Keep editing")
    assert family.panel is panel
    assert (panel.sets.value.dice, panel.board.symbol) == (BOX, "W")


@pytest.mark.parametrize(("answer", "kept"), [("Save", 1), ("Do not save", 0)])
def test_the_window_closes_once_the_question_is_answered(family, answer, kept):
    opened(family)
    family.click("Make a copy")
    family.window.close()
    family.wait(0)
    family.click(answer)
    assert not family.window.isVisible()
    assert len(stored(family)) == kept


def test_files_go_out_and_come_in_and_a_wrong_face_is_named(family, tmp_path):
    panel = opened(family)
    path = tmp_path / "olive.toml"
    panel.export_to(path)
    panel.import_from(path)
    assert stored(family) == (replace(STARTER, name="olive 2"),)
    path.write_text(write_dice(STARTER, "fr").replace("Jv", "Jx"))
    panel.import_from(path)
    assert "Letter die 2, face 3" in family.reads()


def test_no_more_sets_are_kept_than_can_be_read_back(family, monkeypatch):
    monkeypatch.setattr(dice_editor, "MOST_DICE_SETS", 1)
    opened(family, BOX)
    family.click("Make a copy")
    family.click("Save")
    assert "There is room for" in family.reads()
    assert stored(family) == (BOX,)


def test_shipped_sets_are_shown_by_name_and_stored_by_identifier(family):
    panel = opened(family, dice="cerise")
    assert (panel.name.text(), panel.unsaved) == ("Cherry dice", False)
    shown = [panel.sets.itemText(row).split(" · ")[0] for row in range(panel.sets.count())]
    assert len(set(shown)) == len(FRENCH.dice) + len(ENGLISH.dice)
    assert all(name.endswith(" dice") for name in shown)
    family.click("Change dice each game")
    family.click("Play with these")
    assert "play with “Cherry dice”" in family.reads()
    assert family.services.settings.dice == "cerise"
    family.click("Make a copy")
    rename(family, panel, "plum dice")
    family.click("Save")
    assert "comes with the game" in family.reads()
    assert stored(family) == ()
