import re

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo

from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.moves import Left
from juste_mot_qt.rules.setup import Boost, Handicap, Player, Rules
from juste_mot_qt.ui.dialogs.printing.pages import blank_pages, evening_pages
from juste_mot_qt.ui.dialogs.printing.panel import PrintPanel
from juste_mot_qt.ui.dialogs.printing.pen import write
from juste_mot_qt.ui.dialogs.printing.printer import Paper, pdf_bytes
from tests.rules.playing import FAIR, GOOD, begin, declare, edit, play, throw
from tests.storage.homes import full_disk
from tests.ui.dialogs.records.visits import click_for_file, launch

NAMES = ("<b>Zoé</b>", "A&B", "%1", "=1+1", "Léa", "Tom", "Jean-Noël", "Marie-Hélène de La Tour")


def read(path):
    """The size in points of the first page, and the text of each."""
    document = QPdfDocument()
    assert document.load(str(path)) is QPdfDocument.Error.None_
    size = document.pagePointSize(0).toSize().toTuple()
    texts = [
        " ".join(document.getAllText(page).text().split()) for page in range(document.pageCount())
    ]
    document.close()
    return size, texts


@pytest.fixture
def pdf(family, tmp_path):
    launch(family)

    def pages(games, paper=Paper.A4, numbers=()):
        laid_out = evening_pages(games, numbers) if games else blank_pages(Scoring())
        (tmp_path / "out.pdf").write_bytes(pdf_bytes(laid_out, paper))
        size, texts = read(tmp_path / "out.pdf")
        assert size == {Paper.A4: (595, 842), Paper.LETTER: (612, 792)}[paper]
        assert len(laid_out) == len(texts)
        return texts

    return pages


@pytest.mark.parametrize("paper", Paper)
def test_an_evening_has_its_standings_then_a_sheet_a_player(pdf, paper):
    first = play(begin("Léa", "Tom"), FAIR, GOOD).game
    first_page, second_page = pdf([first, play(begin("Léa", "Tom"), GOOD, GOOD).game], paper)
    assert "1 Tom 215 215 2 430 2 Léa 194 215 1 409" in first_page
    assert "Total 194 215" in first_page
    assert "Total 215 215" in second_page
    assert "lacs" in first_page
    assert "lacs" not in second_page


def test_a_short_game_is_marked_and_games_keep_their_numbers(pdf):
    short = play(play(begin("Léa", "Tom"), GOOD[:3], GOOD[:3]).play(Left(1)), GOOD[3:]).game
    first_page, second_page = pdf(
        [play(begin("Léa", "Tom"), GOOD, FAIR).game, short], numbers=(1, 3)
    )
    assert "Game 1 Game 3 Wins" in first_page
    assert "2 Tom 194 32 § 0 226" in first_page
    assert "§ Short game" in first_page
    assert "5 rounds missed" in second_page
    assert "5 rounds missed" not in first_page


def test_eight_players_and_twenty_games_all_fit_with_names_as_typed(pdf):
    pages = pdf([play(begin(*NAMES), *[GOOD] * 8).game] * 20)
    assert len(pages) == 18
    text = " ".join(pages)
    assert text.count("sautera") == 8 * 20
    assert [text.count(name) for name in NAMES] == [3 + 4] * 8


def test_a_round_in_play_is_not_printed_and_its_game_does_not_count(pdf):
    history = play(begin("Léa", "Tom"), GOOD[:2], GOOD[:2])
    text = " ".join(pdf([declare(throw(history), 0, "city", "Arles").game]))
    assert "Arles" not in text
    assert "Léa (19) 0 0" in text


def test_marks_handicaps_and_bonuses_that_differ_are_printed(pdf):
    child = Player("Zoé", handicap=Handicap(boost=Boost.LOWER))
    usual = edit(play(begin(child), GOOD), 0, "3", "17").game
    richer = play(begin(child, rules=Rules(Scoring((1, 1, 1, 1, 5, 3, 2, 3)))), GOOD).game
    (page,) = pdf([usual, richer])
    assert re.search(r"17 ?\*", page)
    for told in ("* Points set by the table.", "bonus +1", "×6", "City ×4"):
        assert told in page


def test_blank_sheets_follow_the_settings(family, tmp_path):
    launch(family, animal_bonus=7).press("Ctrl+P")
    family.panel.count.setValue(3)
    family.panel.paper.choose(Paper.LETTER)
    click_for_file(family, "Save as PDF…", tmp_path / "vierge.pdf")
    assert "“vierge.pdf” is saved" in family.reads()
    size, pages = read(tmp_path / "vierge.pdf")
    assert (size, [page.count("Animal ×7") for page in pages]) == ((612, 792), [2, 2, 2])


def test_the_preview_turns_the_pages(family):
    launch(family).window.panels.present(PrintPanel(family.services, {1: begin("Léa", "Tom").game}))
    family.click("Next page")
    assert "Page 2 of 2" in family.reads()
    assert "Preview, Tom" in family.reads()


def test_a_full_disk_or_no_printer_is_told(family, tmp_path, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    launch(family).press("Ctrl+P")
    family.click("Print…")
    assert "No printer is set up" in family.reads()
    path = tmp_path / "old.pdf"
    path.write_bytes(b"kept")
    with full_disk():
        click_for_file(family, "Save as PDF…", path)
    assert "the disk is full" in family.reads()
    assert path.read_bytes() == b"kept"


@pytest.mark.parametrize("accepted", [True, False])
def test_the_systems_print_dialog_is_run_and_obeyed(family, tmp_path, monkeypatch, accepted):
    path = tmp_path / "printed.pdf"

    def answer(dialog):
        dialog.printer().setOutputFileName(str(path))
        return int(accepted)

    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Kitchen"])
    monkeypatch.setattr(QPrintDialog, "exec", answer)
    launch(family).press("Ctrl+P")
    family.click("Print…")
    assert ("1 page sent to the printer." in family.reads(), path.exists()) == (accepted, accepted)
    assert family.window.findChild(QPrintDialog) is None


@pytest.mark.parametrize("lines", [1, 2])
def test_the_widest_name_stays_in_its_box(family, lines):
    launch(family)
    image, box = QImage(800, 120, QImage.Format.Format_Grayscale8), QRectF(100, 0, 430, 120)
    image.fill("white")
    with QPainter(image) as painter:
        write(painter, box, "W" * 30, 40, lines=lines)
    inked = [
        x for x in range(800) if any(image.pixelColor(x, y).red() < 128 for y in range(40, 80))
    ]
    assert box.left() <= inked[0] < inked[-1] <= box.right()
