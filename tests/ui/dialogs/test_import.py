"""Importing a word list, by what the preview shows and with the mouse."""

from itertools import islice, product
from string import ascii_lowercase

import pytest

from juste_mot_qt.ui.dialogs.dictionary import house_editor, importing
from tests.exchange.word_lists import brief, xlsx
from tests.storage.homes import full_disk
from tests.ui.dialogs.test_dictionary import DAHU, KIFFER, LE_MANS, opened, stored


def offer_file(family, panel, path, content):
    path.write_bytes(content)
    panel.import_from(path)
    return settled(family)


def settled(family):
    family.qtbot.waitUntil(lambda: not family.panel.busy)
    family.wait(0)
    return family.panel


def results(report):
    model = report.grid.model()
    return [model.index(row, 0).data() for row in range(1, model.rowCount())]


def click_line(family, place):
    grid = family.panel.grid
    family.click(grid.viewport(), grid.visualRect(grid.model().index(place, 1)).center())


def pick(family, field, caption):
    """A window that is off screen cannot open a list."""
    assert field.isVisible()
    field.setCurrentText(caption)
    assert field.currentText() == caption
    field.activated.emit(field.currentIndex())
    settled(family)


def test_each_line_shows_its_result_before_anything_changes(family, tmp_path):
    panel = opened(family, KIFFER)
    content = "dahu\r\n\r\nporte-clé\r\nzébulon\r\nchat".encode("cp1252")
    report = offer_file(family, panel, tmp_path / "liste.txt", b"zzq\r\n" + content)
    assert (report.encoding.currentText(), report.separator.currentText()) == (
        "Windows-1252",
        "No separator",
    )
    click_line(family, 1)
    family.click("Leave out")
    pick(family, report.grid.choices[0], "Animals")
    assert results(report) == [
        "Left out.",
        "✓ dahu · Animal · Accepted",
        "Words with a hyphen or an apostrophe are not allowed.",
        "✓ zébulon · Animal · Accepted",
        "✓ chat · Animal · Already accepted",
    ]
    assert stored(family) == (KIFFER,)
    family.click("Import 2 words")
    assert brief(stored(family)) == "dahu/a kiffer zébulon/a"
    family.click("Undo")
    assert stored(family) == (KIFFER,)


def test_nothing_is_imported_until_the_questions_are_answered(family, tmp_path):
    content = b"Mots de la liste noire\nzut\nzzq"
    report = offer_file(family, opened(family), tmp_path / "mots.txt", content)
    assert "Is “Mots de la liste noire” a title?" in family.reads()
    assert [each[0] for each in results(report)[1:]] == ["?", "?"]
    family.press("Return")
    family.click("Words to accept")
    family.click("Undo")
    family.click("Words to strike")
    assert results(report)[1] == "✗ zut · Word · Struck"
    family.press("Return")
    assert brief(stored(family)) == "-zut"


def test_a_ruling_for_all_the_rows_spares_their_titles_and_answers_for_them(family, tmp_path):
    offer_file(family, opened(family), tmp_path / "a.txt", b"Faux animaux\nberger\nchat")
    family.click("Strike")
    family.click("Animal")
    family.click("Import 2 words")
    assert brief(stored(family)) == "-berger/a -chat/a"


def test_the_separator_and_the_encoding_can_be_changed(family, tmp_path):
    content = "zzé Léa\nzzè Tom".encode("mac-roman")
    report = offer_file(family, opened(family), tmp_path / "mots.csv", content)
    pick(family, report.encoding, "Macintosh")
    pick(family, report.separator, "Spaces")
    family.click("No, it has words")
    pick(family, report.grid.choices[0], "Cities")
    assert results(report)[0] == "? Zzé · City · Accepted"
    family.click("These choices are right")
    family.click("Import 1 word")
    assert brief(stored(family)) == "Zzé/c"


def test_each_sheet_of_a_workbook_has_its_turn(family, tmp_path):
    content = xlsx({"Animaux": "dahu", "Scores": "zzq"})
    report = offer_file(family, opened(family), tmp_path / "mots.xlsx", content)
    assert (report.sheet.currentText(), report.encoding.isVisible()) == ("Scores", False)
    family.click("Leave them out")
    pick(family, report.sheet, "Animaux")
    assert results(report) == ["✓ dahu · Animal · Accepted"]
    family.click("Import 1 word")
    assert stored(family) == (DAHU,)


def test_an_import_warns_of_the_rulings_that_it_reverses(family, tmp_path):
    panel = opened(family, KIFFER, DAHU)
    offer_file(
        family, panel, tmp_path / "a.csv", b"word;list;ruling\nkiffer;mot;non\ndahu;animal;oui\n"
    )
    assert "1 other changes nothing, and is not kept. 1 will reverse" in family.reads()


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "empty"), (b"PK\x03\x04xl/workbook.xml", "damaged")]
)
def test_a_bad_file_is_explained(family, tmp_path, content, cause):
    report = offer_file(family, opened(family), tmp_path / "mots.xlsx", content)
    assert cause in family.reads()
    family.press("Return")
    assert family.panel is report


def test_the_dictionary_keeps_to_its_limits(family, tmp_path, monkeypatch):
    monkeypatch.setattr(house_editor, "MOST_RULINGS", 2)
    panel = opened(family, KIFFER)
    offer_file(family, panel, tmp_path / "mots.txt", b"zzq\nzzw\n")
    family.press("Return")
    assert "no room" in family.reads()
    family.press("Escape")
    report = offer_file(family, panel, tmp_path / "mots.txt", ("ax" + "\u0301" * 300).encode())
    assert "too many accents" in results(report)[0]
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


def test_a_long_list_is_read_behind_a_bar_and_can_be_cancelled(family, tmp_path, monkeypatch):
    panel, path = opened(family), tmp_path / "ods.txt"
    path.write_text("\n".join(map("".join, islice(product(ascii_lowercase, repeat=4), 30_000))))
    monkeypatch.setattr(importing, "_AT_ONCE_SECONDS", 0)
    panel.import_from(path)
    family.qtbot.waitUntil(
        lambda: family.panel.progress.isVisible() and family.panel.progress.value() > 0
    )
    family.press("Escape")
    assert family.panel.rulings is panel
    assert stored(family) == ()


def test_an_import_that_could_not_be_saved_claims_no_success(family, tmp_path):
    panel = opened(family)
    offer_file(family, panel, tmp_path / "mots.txt", b"zzq")
    with full_disk():
        family.press("Return")
        assert "could not be saved" in family.reads()
        assert stored(family) == ()
