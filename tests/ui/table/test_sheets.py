"""The short game, the junior sheet and the themes, from the settings to the record book."""

import csv
import io

import pytest
from PySide6.QtCore import Qt

from juste_mot_qt.exchange.challenge_code import read_code, write_code
from juste_mot_qt.exchange.results_csv import results_csv
from juste_mot_qt.play import events
from juste_mot_qt.play.steps import Step
from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.moves import Helped
from juste_mot_qt.rules.setup import Level, Player
from juste_mot_qt.ui.choices.player_card import FOR_A_CHILD
from juste_mot_qt.ui.sheet.cells import Sum
from tests.rules.playing import GOOD
from tests.ui.painted import painted
from tests.ui.table.seating import printed

ZOE = Player("Zoé", handicap=FOR_A_CHILD)
SHORT_GAME = (("4", "chat"), ("5", "salut"), ("animal", "rat"), ("city", "Arles"))
THEMED = {"first_theme": "food", "second_theme": "own", "second_title": "<b>=Kitchen"}


def play(family, *columns):
    for cells in zip(*columns, strict=True):
        family.throw()
        for seat, (category, word) in enumerate(cells):
            family.declare(word, category, seat)
        family.end_search()
        if family.step is Step.NUMBERS:
            family.throw()
        family.watch()
        while family.step is Step.DISPUTE:
            family.click("Yes, this time")


def row_names(family):
    model = family.page.card.model
    return [model.headerData(row, Qt.Orientation.Vertical) for row in range(model.rowCount())]


def test_the_choice_is_made_in_the_settings_and_told_on_the_summary_line(family):
    page = family.launch(language="en").page
    family.choose("Short: 4 rounds")
    assert page.summary.caption.startswith("Short game · ")
    settings = family.open_settings()
    settings.themes[1].theme.choose("own")
    family.click("OK")
    assert family.panel is settings and family.focus is settings.themes[1].title
    family.type("In the garden")
    family.click("OK")
    family.click("Play")
    assert row_names(family) == [
        *("4 letters", "5 letters", "Subtotal", "Bonus at 25", "Animal", "In the garden", "Total")
    ]


@pytest.mark.parametrize("variant", [False, True])
@pytest.mark.parametrize("answers", ["paper", "keyboard"])
def test_a_short_game_ends_after_four_rounds_and_comes_back_whole(family, answers, variant):
    family.sit_at_loaded_dice("Léa", "Tom", sheet="short", answers=answers, variant=variant)
    play(family, SHORT_GAME, SHORT_GAME[::-1])
    assert family.says[0] == "Léa and Tom share the win with 91 points!"
    challenge = family.controller.evening.challenge
    assert read_code(write_code(challenge)).scoring == challenge.scoring
    family.services.change_settings(sheet="classic")
    family.come_back()
    assert (family.step, family.cell(Sum.TOTAL, 0)) == (Step.PODIUM, "91")


def test_a_child_has_other_rows_and_the_others_see_why(family, tmp_path):
    family.sit_at_loaded_dice("Léa", ZOE, answers="paper")
    assert "Junior sheet for Zoé" in family.page.note.said
    assert family.index("city", 1).data(Qt.ItemDataRole.ToolTipRole) == "<qt>Any word</qt>"
    play(family, [("city", "Arles")], [("any", "eau")])
    assert (family.cell("city", 0), family.cell("city", 1)) == ("39", "20")
    assert "Zoé, Any word ×2, eau, 20 points" in family.page.results.spoken
    family.edit("city", 1, "salut")
    assert family.cell("city", 1) == "26"
    assert "City ×3 junior: Word" in " ".join(e.text for e in painted(family.page.card))
    assert "Any word" in printed(family, tmp_path / "sheet.pdf")
    family.window.panels.close_all()
    family.press("Ctrl+G", "Ctrl+F")
    assert family.page.at_sheet
    assert "City ×3 junior: Word" in " ".join(e.text for e in painted(family.page.card))


def test_a_child_who_has_begun_keeps_the_sheet_and_the_family_can_do_without_it(family):
    family.sit_at_loaded_dice("Léa", "Tom", answers="paper")
    family.play(GOOD[:1], GOOD[:1])
    family.controller.send(events.Reseat(Helped(1, FOR_A_CHILD)))
    assert not family.game.is_junior(1) and family.cell("3", 1) == "10"
    family.sit_at_loaded_dice(ZOE, junior_sheet=False)
    assert "City" in row_names(family)
    assert "Any word" in row_names(family.sit_at_loaded_dice(ZOE, junior_sheet=True))


def test_the_table_rules_on_its_own_theme_which_enter_and_robots_pass_over(family):
    bip = Player("Bip", Level.STRONG)
    family.search("Léa", bip, sheet="short", **THEMED)
    family.type("louche")
    assert family.controller.view.entry.offer.best is None
    family.press("2")
    family.watch()
    assert family.says[0] == "Does “louche” fit “<b>=Kitchen”?"
    assert not family.page.dispute.remember.isVisible()
    family.click("Yes, this time")
    play(family, [("food", "sucre"), ("4", "chat"), ("5", "salut")])
    own = family.game.setup.rules.scoring.categories[-1]
    assert (family.step, family.cell(own, 0), family.cell(own, 1)) == (Step.PODIUM, "30", "0")
    family.click("Review the game")
    family.wait_for_jobs()
    assert "Well done, Léa!" in family.reads()


def test_a_themed_word_is_accepted_for_good(family):
    family.search("Léa", first_theme="food")
    family.declare("chalet", "food")
    family.press("Return")
    family.click("Yes, for good")
    assert family.launch().services.vocabulary("fr").accepts("CHALET", WordKind.FOOD)


def test_the_book_compares_like_with_like_and_the_csv_keeps_its_columns(family):
    family.sit_at_loaded_dice("Léa")
    family.play(GOOD)
    classic = results_csv(RecordBook(family.services.household).games(), "en").decode("utf-8-sig")
    family.services.change_settings(sheet="short", first_theme="food")
    family.press("Return")
    play(family, [*SHORT_GAME[:2], ("food", "sucre"), SHORT_GAME[3]])
    family.page.card.tabs.setCurrentIndex(1)
    assert [family.cell("animal", game) for game in (0, 1)] == ["30", "36"]
    book = RecordBook(family.services.household)
    [lea] = book.players()
    assert [lea.on(kind).mean for kind in lea.sheet_kinds] == [97, 215]
    before, _ = csv.reader(io.StringIO(classic))
    heading, _, row = csv.reader(io.StringIO(results_csv(book.games(), "en").decode("utf-8-sig")))
    assert (heading, row[-2:]) == ([*before, "Food", "Food (points)"], ["sucre", "36"])
