import re
from itertools import count

import pytest
from PySide6.QtGui import QImage, QPainter, QTransform
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo

from juste_mot_qt.rules import plays
from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.moves import Joined, Left
from juste_mot_qt.rules.setup import Boost, Handicap, Player, Rules
from juste_mot_qt.ui.dialogs.printing.pages import evening_pages, player_pages
from juste_mot_qt.ui.dialogs.printing.panel import PrintPanel
from juste_mot_qt.ui.dialogs.printing.printer import A4, LETTER, pdf_bytes
from tests.rules.playing import FAIR, GOOD, NOTHING, begin, declare, edit, play, somebody, throw
from tests.storage.homes import full_disk
from tests.ui.dialogs.records.visits import click_for_file, launch

ZOOM = 5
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


def picture(path, page, word):
    """The page as printed, and the box that each occurrence of a word has in it."""
    document = QPdfDocument()
    document.load(str(path))
    image = QImage((document.pagePointSize(page) * ZOOM).toSize(), QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        painter.drawImage(0, 0, document.render(page, image.size()))
    places = re.finditer(word, document.getAllText(page).text())
    found = [document.getSelectionAtIndex(page, each.start(), len(each[0])) for each in places]
    document.close()
    zoom = QTransform.fromScale(ZOOM, ZOOM)
    return image, [zoom.mapRect(each.boundingRectangle()).toRect() for each in found]


def lined(path, page, word, below=False):
    """For each occurrence of a word, whether an unbroken line runs through it, or just below."""
    image, boxes = picture(path, page, word)

    def inked(box, y):
        # The reader rounds a box outwards to whole points.
        across = range(box.left() + ZOOM, box.right() - ZOOM)
        return all(image.pixelColor(x, y).red() < 128 for x in across)

    bands = [box.translated(0, box.height() // 2 * below) for box in boxes]
    return [any(inked(box, y) for y in range(box.top(), box.bottom())) for box in bands]


@pytest.fixture
def pdf(family, tmp_path):
    launch(family)

    def pages(games, paper=A4, numbers=(), layout=evening_pages):
        laid_out = layout(dict(zip(numbers or count(1), games, strict=False)))
        (tmp_path / "out.pdf").write_bytes(pdf_bytes(laid_out, paper))
        size, texts = read(tmp_path / "out.pdf")
        assert size == {A4: (595, 842), LETTER: (612, 792)}[paper]
        assert len(laid_out) == len(texts)
        return texts

    return pages


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_an_evening_has_its_games_side_by_side_then_its_standings(pdf, paper):
    first = play(begin("Léa", "Tom"), FAIR, GOOD).game
    first_page, second_page = pdf([first, play(begin("Léa", "Tom"), GOOD, GOOD).game], paper)
    assert first_page.replace(" ", "").startswith("Game1WonbyTom·FrenchwordsLéaTom")
    assert first_page.index("Total 194 215") < first_page.index("Total 215 215")
    assert "1 Tom 215 215 2 430 2 Léa 194 215 1 409" in second_page


def test_a_short_game_is_marked_and_games_keep_their_numbers(pdf):
    short = play(play(begin("Léa", "Tom"), GOOD[:3], GOOD[:3]).play(Left(1)), GOOD[3:]).game
    games = [play(begin("Léa", "Tom"), GOOD, FAIR).game, short]
    sheets, standings = pdf(games, numbers=(1, 3))
    assert re.search("Game1.*Game3.*5roundsmissed", sheets.replace(" ", ""))
    assert "Game 1 Game 3 Wins" in standings
    assert "2 Tom 194 32 § 0 226" in standings
    assert "§ Partial game" in standings
    assert "5 rounds missed" in pdf(games, layout=player_pages)[0]


def test_four_peoples_game_fits_one_page_even_once_the_next_is_dealt(pdf):
    (page,) = pdf([play(begin(*NAMES[:4]), GOOD, FAIR, FAIR, GOOD).game, begin(*NAMES[:4]).game])
    assert "Total 215 194 194 215" in page
    assert "Game2" not in page.replace(" ", "")


def test_each_player_can_have_a_sheet_of_their_own(pdf):
    games = [play(begin("Léa", "Tom"), words, GOOD).game for words in (FAIR, GOOD)]
    (page,) = pdf(games, layout=player_pages)
    assert re.search("LéaFrenchwordsGame1Game2.*Total194215Tom.*Total215215", page.replace(" ", ""))


@pytest.mark.parametrize(
    ("layout", "length", "namings"), [(evening_pages, 12, 20 + 3), (player_pages, 16, 4)]
)
def test_eight_players_and_twenty_games_all_fit_with_names_as_typed(pdf, layout, length, namings):
    pages = pdf([play(begin(*NAMES), *[GOOD] * 8).game] * 20, layout=layout)
    assert len(pages) == length
    text = "".join(filter(str.isprintable, "".join(pages))).replace(" ", "").replace("-", "")
    assert text.count("sautera") == 8 * 20
    for name in NAMES:
        assert text.count(name.replace(" ", "").replace("-", "")) == namings


def test_a_round_in_play_is_not_printed_and_its_game_does_not_count(pdf):
    history = play(begin("Léa", "Tom"), GOOD[:2], GOOD[:2])
    done = play(begin("Léa", "Tom"), NOTHING, NOTHING).game
    text = " ".join(pdf([done, declare(throw(history), 0, "city", "Arles").game]))
    assert "Arles" not in text
    assert "Game 2 Unfinished game" in text
    assert "Léa 0 (19) 1 0" in text


def test_marks_handicaps_and_bonuses_that_differ_are_printed(pdf):
    child = Player("Zoé", handicap=Handicap(boost=Boost.LOWER))
    usual = edit(play(begin(child), GOOD), 0, "3", "17").game
    richer = play(begin(child, rules=Rules(Scoring((1, 1, 1, 1, 5, 3, 2, 3)))), GOOD).game
    (page,) = pdf([usual, richer], layout=player_pages)
    assert re.search(r"17 ?\*", page)
    for told in ("* Points set by the table.", "multipliers +1", "×6", "City ×4"):
        assert told in page


def test_blank_sheets_follow_the_settings(family, tmp_path):
    launch(family, animal_bonus=7).press("Ctrl+P")
    family.panel.count.setValue(3)
    family.click("US Letter")
    click_for_file(family, "Save as PDF…", tmp_path / "vierge.pdf")
    assert "“vierge.pdf” is saved" in family.reads()
    size, pages = read(tmp_path / "vierge.pdf")
    assert (size, [page.count("Animal ×7") for page in pages]) == ((612, 792), [2, 2, 2])


def test_the_preview_turns_the_pages(family):
    game = begin("Léa", "Zoé", "Tom").game
    launch(family).window.panels.present(PrintPanel(family.services, {1: game}))
    assert family.panel.preview.accessibleName() == "Preview, Game 1"
    family.click("A sheet for each player")
    family.click("Next page")
    assert "Page 2 of 2" in family.reads()
    assert family.panel.preview.accessibleName() == "Preview, Tom"
    family.click("Blank sheets")
    assert "Page 1 of 1" in family.reads()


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


# Windows says this on a computer that has no real printer.
@pytest.mark.qt_log_ignore("QPrintDialog: Cannot be used on non-native printers")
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


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_ten_of_the_widest_names_keep_to_their_half_of_the_page(pdf, tmp_path, paper):
    history = play(begin(*("W" * 29 + digit for digit in "01234567")), *[GOOD[:1]] * 8)
    for seat in (0, 1):
        history = history.play(Left(seat)).play(Joined(somebody("W" * 29 + "89"[seat])))
    assert pdf([history.game] * 2, paper)[0].count("W") == 2 * 10 * 29
    image, (upper, lower) = picture(tmp_path / "out.pdf", 0, "Total")
    assert upper.bottom() < image.height() / 2 < lower.top()
    within = image.rect().adjusted(*[30 * ZOOM] * 2, *[-30 * ZOOM] * 2)
    assert all(map(within.contains, picture(tmp_path / "out.pdf", 0, "W+")[1]))


def test_each_word_has_its_points_and_each_section_its_sum(pdf):
    (page,) = pdf([play(begin("Léa", "Tom"), GOOD, FAIR).game])
    assert (
        "3 letters 10 eau 10 eau 4 letters 9 chat 8 lacs 5 letters 13 salut 13 salut "
        "6 letters 18 sauter 18 sauter Subtotal 50 49 Bonus at 50 +20 20 0 "
        "Animal ×3 30 rat 30 rat City ×3 39 Arles 39 Arles 7+ letters ×2 40 sautera 40 sautera "
        "One colour ×3 36 tuer 36 tuer Total 215 194"
    ) in page


def test_a_struck_word_has_a_line_through_it_and_no_points(pdf, tmp_path):
    history = play(begin("Léa", "Tom"), GOOD, GOOD)
    (page,) = pdf([history.play(plays.ruling(history.game, 1, 2, False)).game])
    assert "13 salut 0 salut" in page
    assert lined(tmp_path / "out.pdf", 0, "salut") == [False, True]


def test_the_standings_underline_each_win(pdf, tmp_path):
    pdf([play(begin("Léa", "Tom"), words, GOOD).game for words in (FAIR, GOOD)])
    assert lined(tmp_path / "out.pdf", 1, "215|194", below=True) == [True, True, False, True]


def test_an_emblem_is_printed_before_its_players_name(pdf, tmp_path):
    pdf([play(begin(Player("Léa", emblem="fox"), "Tom"), GOOD, GOOD).game])
    image, names = picture(tmp_path / "out.pdf", 0, "Léa|Tom")
    before = [image.copy(box.translated(-box.width(), 0)) for box in names]
    assert [each.allGray() for each in before] == [False, True]


def test_a_players_sheet_names_each_language_of_a_mixed_evening(pdf):
    games = [play(begin("Léa", language=language), GOOD).game for language in ("fr", "en")]
    [sheet] = pdf(games, layout=player_pages)
    assert re.search("Game1.?Frenchwords.*Game2.?Englishwords", sheet.replace(" ", ""))
