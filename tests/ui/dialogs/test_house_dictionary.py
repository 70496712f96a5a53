import errno
from itertools import islice, product
from string import ascii_lowercase

import pytest

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.storage import documents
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


def offer_file(family, panel, path, content):
    path.write_bytes(content)
    panel.import_from(path)
    return settled(family)


def settled(family):
    family.qtbot.waitUntil(lambda: not family.panel.busy)
    family.wait(0)
    return family.panel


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


def test_an_import_reports_skipped_lines_before_it_changes_anything(family, tmp_path):
    panel = opened(family, KIFFER)
    content = "dahu\r\n\r\nporte-clé\r\nmarsupilami\r\n".encode("cp1252")
    report = offer_file(family, panel, tmp_path / "liste.txt", content)
    assert [(line.number, line.text) for line in report.skipped.items] == [(3, "porte-clé")]
    assert stored(family) == (KIFFER,)
    family.press("Down")
    settled(family)
    family.press("Return")
    assert stored(family) == (DAHU, KIFFER, Ruling("marsupilami", WordKind.ANIMAL, True))
    family.click("Undo")
    assert stored(family) == (KIFFER,)


def test_an_import_warns_of_the_rulings_that_it_reverses(family, tmp_path):
    panel = opened(family, KIFFER, DAHU)
    offer_file(family, panel, tmp_path / "a.csv", b"kiffer;mot;non\ndahu;animal;oui\n")
    assert "1 other changes nothing, and is not kept. 1 will reverse" in family.reads()


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "empty"), (b"PK\x03\x04xl/workbook.xml", "damaged")]
)
def test_a_bad_file_is_explained(family, tmp_path, content, cause):
    report = offer_file(family, opened(family), tmp_path / "mots.xlsx", content)
    assert cause in family.reads()
    family.press("Return")
    assert family.panel is report


def test_the_dictionary_never_outgrows_what_can_be_read_back(family, tmp_path, monkeypatch):
    monkeypatch.setattr(house_module, "MOST_RULINGS", 2)
    panel = opened(family, KIFFER)
    offer_file(family, panel, tmp_path / "mots.txt", b"zzq\nzzw\n")
    family.press("Return")
    assert "no room" in family.reads()
    family.press("Escape")
    report = offer_file(family, panel, tmp_path / "mots.txt", ("ax" + "\u0301" * 300).encode())
    assert "too many accents" in report.skipped.items[0].reason
    assert stored(family) == family.services.household.house("fr").rulings == (KIFFER,)


def test_an_export_comes_back_and_a_failed_one_says_why(family, tmp_path):
    panel = opened(family, DAHU, KIFFER, LE_MANS)
    path = tmp_path / "mots.csv"
    panel.export_to(path)
    panel.export_to(path / "under-a-file.csv")
    assert "its folder cannot be found" in family.reads()
    panel = opened(family)
    offer_file(family, panel, path, path.read_bytes())
    family.press("Return")
    # The shipped dictionary accepts “kiffer” already.
    assert stored(family) == (DAHU, LE_MANS)


def test_the_preview_puts_changes_first_and_they_can_be_unticked(family, tmp_path):
    content = "Nom;Mot\nLéa;table\nTom;zzq\nLéa;zzw\nTom;zzx".encode()
    report = offer_file(family, opened(family), tmp_path / "mots.csv", content)
    assert [each.spelling for each in report.rulings.items] == ["zzq", "zzw", "zzx", "table"]
    assert report.skipped.items == ["The column “Nom” is ignored."]
    family.click("Untick all")
    assert not report.confirm.isEnabled()
    family.click("Tick all")
    box = report.rulings.visualRect(report.rulings.model().index(0))
    family.click(report.rulings.viewport(), box.center())
    family.press("Down", "Space", "Return")
    assert [each.spelling for each in stored(family)] == ["zzx"]


def test_nothing_is_imported_until_the_questions_are_answered(family, tmp_path):
    report = offer_file(family, opened(family), tmp_path / "mots.txt", b"Gros mots\nzut\nzzq")
    assert "What comes under “Gros mots”?" in family.reads()
    report.confirm.click()
    assert family.panel is report
    family.press("Down")
    settled(family)
    family.press("Return")
    assert stored(family) == (Ruling("zut", WordKind.WORD, False),)


def test_the_player_chooses_another_column(family, tmp_path):
    report = offer_file(family, opened(family), tmp_path / "mots.csv", b"mot;qui\nzzq;zzw")
    family.press("Tab", "End")
    settled(family)
    assert report.skipped.items == ["The column “mot” is ignored."]
    family.press("Return")
    assert [each.spelling for each in stored(family)] == ["zzw"]


def test_a_long_list_is_read_behind_a_bar_and_can_be_cancelled(family, tmp_path):
    panel, path = opened(family), tmp_path / "ods.txt"
    path.write_text("\n".join(map("".join, islice(product(ascii_lowercase, repeat=4), 30_000))))
    panel.import_from(path)
    family.qtbot.waitUntil(lambda: "%" in family.reads())
    family.press("Escape")
    assert family.panel is panel
    assert stored(family) == ()


def test_an_import_that_could_not_be_saved_claims_no_success(family, tmp_path, monkeypatch):
    def full_disk(*_arguments, **_options):
        raise OSError(errno.ENOSPC, "No space left on device")

    panel = opened(family)
    offer_file(family, panel, tmp_path / "mots.txt", b"zzq")
    monkeypatch.setattr(documents, "write_atomically", full_disk)
    family.press("Return")
    assert "could not be saved" in panel.note.text()
    assert stored(family) == ()
    monkeypatch.undo()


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


def test_enter_among_the_skipped_lines_confirms_the_import(family, tmp_path):
    report = offer_file(family, opened(family), tmp_path / "mots.txt", b"zzq\na-b\n")
    report.skipped.setFocus()
    family.press("Return")
    assert stored(family) == (Ruling("zzq", WordKind.WORD, True),)


def test_a_new_ruling_is_brought_into_view(family):
    words = map("".join, islice(product(ascii_lowercase, repeat=4), 300))
    panel = opened(family, *(Ruling(word, WordKind.WORD, True) for word in words))
    family.type("kiffer")
    family.press("Return", "Return")
    assert panel.list.current == KIFFER
    assert panel.list.viewport().rect().contains(panel.list.visualRect(panel.list.currentIndex()))
