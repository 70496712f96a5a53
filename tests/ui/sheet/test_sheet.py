"""The editable sheet. Every throw is Av Ln On Sv Eb Qv Ar Rb Ub Tb Cn Hn 4r 3b 2v 1n."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QLineEdit

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import CATEGORIES, Classic
from juste_mot_qt.rules.setup import Level, Player
from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.sheet.cells import DOTS, Sum
from juste_mot_qt.ui.sheet.model import SheetModel
from tests.rules.playing import FAIR, GOOD, GOOD_TOTAL


def tip(family, row, column):
    return family.index(row, column).data(Qt.ItemDataRole.AccessibleTextRole)


def after_a_round(family, **settings):
    """Léa has “rat” in 3 letters, for 10 points, and Tom has “sol”, for 4."""
    family.sit_at_loaded_dice("Léa", "Tom", **settings)
    family.play(["rat"], ["sol"])


def open_card(family, row, column):
    family.click_cell(row, column)
    family.press("Space")
    if family.panel and family.panel.correct.isVisible():
        family.click(family.panel.correct)
    return family.panel


def test_a_screen_reader_is_told_where_the_cursor_is(family):
    family.sit_at_loaded_dice("Léa", "Tom")
    view, role = family.page.card.view, Qt.ItemDataRole.AccessibleDescriptionRole
    family.press("Ctrl+F")
    assert [index.data(role) for index in view.selectedIndexes()] == ["3 letters, Léa"]
    family.press("Down", "Right")
    assert view.currentIndex().data(role) == "4 letters, Tom"


def test_both_views_keep_the_contract_of_a_model_through_an_evening(family):
    family.sit_at_loaded_dice("Léa", "Tom")
    by_player = SheetModel(family.controller)
    by_player.show_player(1)
    # A broken contract is a Qt warning, which fails the test.
    mode = QAbstractItemModelTester.FailureReportingMode.Warning
    testers = [QAbstractItemModelTester(each, mode) for each in (family.page.card.model, by_player)]
    family.play(GOOD, FAIR)
    family.edit("3", 1, "7")
    family.press("Ctrl+Z", "Escape", "Return", "Return")
    family.click("By player")
    family.click("This game")
    assert [each.model().columnCount() for each in testers] == [2, 3]
    assert by_player.index(by_player.rowCount() - 1, 0).data() == "194"


@pytest.mark.parametrize(
    ("keys", "text", "spoken"),
    [
        ((), "rue", "rue, 9 points."),
        ((), "7", "rat, 7 points. Points set by the table."),
        ((), "0", "rat, 0 points. Points set by the table."),
        (("Return",), "ete", None),
        (("Delete",), "", "no word, 0 points."),
    ],
)
def test_an_edit_is_counted_saved_undone_and_redone(family, keys, text, spoken):
    after_a_round(family)
    before = "rat, 10 points."
    family.click_cell("3", 0)
    family.press(*keys)
    family.type(text)
    family.press("Return" if text else "Down")
    assert tip(family, "3", 0) == (spoken or before)
    assert family.cell(Sum.TOTAL, 0) == family.cell(Sum.SUBTOTAL, 0) == family.cell("3", 0)
    if spoken:
        family.click(family.page.header.undo)
        assert tip(family, "3", 0) == before
        family.click(family.page.header.redo)
        family.come_back()
        assert tip(family, "3", 0) == spoken


def test_a_refused_edit_says_why_and_changes_nothing(family):
    after_a_round(family)
    before = family.secrets.evening.current.history
    for row, text, why in [
        ("3", "bat", "There is no B on the dice."),
        ("3", "-4", "Points are a whole number from 0 to 9999."),
        ("3", "chat", "“chat” has 4 letters, not 3."),
        ("3", "10000", "Points are a whole number from 0 to 9999."),
        ("3", "r4t", "“4” is not a letter of the game."),
        ("3", "2,5", "Points are a whole number from 0 to 9999."),
        ("4", "chat", "A word can be entered only while a round is being played."),
        (Sum.SUBTOTAL, "50", "Sums and totals are worked out by the sheet."),
        ("3", "qta", "“qta” is not in the French dictionary."),
        (Sum.BONUS, "20", "Sums and totals are worked out by the sheet."),
        ("3", "=1+1", "Points are a whole number from 0 to 9999."),
        (Sum.TOTAL, "99", "Sums and totals are worked out by the sheet."),
    ]:
        family.edit(row, 0, text)
        assert family.page.note.text() == why
        assert family.secrets.evening.current.history is before


def test_opening_a_cell_and_leaving_it_is_no_edit(family):
    after_a_round(family)
    before = family.secrets.evening.current.history
    family.click_cell("3", 0)
    family.press("Return", "Return")
    family.type("rue")
    family.press("Escape")
    assert family.secrets.evening.current.history is before


def test_the_table_can_accept_a_correction_that_the_lists_lack(family):
    after_a_round(family)
    family.edit("3", 0, "qta")
    family.click("Ask the table")
    assert tip(family, "3", 0) == "qta, 9 points. Accepted by the table."


def test_a_correction_is_judged_on_the_throw_of_its_own_round(family):
    family.sit("Léa", reduced_motion=True)
    family.play(["rat", ""])
    assert not {*"CHO"} <= {tile.symbol for tile in family.controller.view.throw.letters}
    family.edit("3", 0, "col")
    assert tip(family, "3", 0) == "col, 3 points."


def test_an_entry_moves_only_to_an_open_category_that_it_fits(family):
    after_a_round(family)
    card = open_card(family, "3", 0)
    family.click("Another category")
    offered = [each.text() for each in card.findChildren(Button) if " · " in each.text()]
    assert offered == ["Animal · 30 points", "City · 30 points if the table agrees"]
    family.click(offered[1])
    assert "“rat” is not among the French names of cities" in family.reads()
    family.click(offered[0])
    assert (family.cell("3", 0), family.cell("animal", 0)) == ("", "30")
    assert not family.page.card.model.move(family.index("3", 0), Classic.CITY)
    family.undo()
    assert (family.cell("3", 0), family.cell("animal", 0)) == ("10", "")


def test_the_dialog_says_when_no_other_category_will_do(family):
    family.sit_at_loaded_dice("Léa")
    family.play(GOOD[:7])
    open_card(family, "5", 0)
    family.click("Another category")
    assert "“salut” fits none of the open categories." in family.reads()


def test_a_chosen_cell_goes_out_with_the_next_throw(family):
    after_a_round(family)
    family.click_cell("3", 0)
    view = family.page.card.view
    assert view.selectedIndexes() == [family.index("3", 0)]
    family.click("Throw the dice")
    assert (view.selectedIndexes(), family.page.card.details.isEnabled()) == ([], False)


def test_points_to_go_are_told_only_while_the_bonus_can_be_earned(family):
    family.sit_at_loaded_dice("Léa")
    family.play(FAIR[:3])
    assert tip(family, Sum.BONUS, 0) == "19 points to go"
    family.play(FAIR[3:])
    assert tip(family, Sum.BONUS, 0) == "no bonus"


def test_a_word_is_corrected_by_tapping_its_rounds_tiles(family):
    after_a_round(family)
    family.click_result(0)
    for place in (7, 8, 4):
        family.panel.tiles.tapped.emit(place)
        family.wait(0)
    family.click("Correct the word")
    assert tip(family, "3", 0) == "rue, 9 points."


@pytest.mark.parametrize("for_good", [False, True])
def test_the_table_can_strike_a_word(family, for_good):
    after_a_round(family)
    open_card(family, "3", 0)
    family.click("Strike it")
    family.click("Strike for good" if for_good else "Strike this time")
    assert tip(family, "3", 0) == "rat, 0 points. Struck by the table."
    family.press("Escape")
    family.throw()
    family.declare("rat", "animal", seat=1)
    assert (family.game.pending(1) is None) == for_good


def test_typing_in_an_open_cell_declares_the_word(family):
    family.sit_at_loaded_dice("Léa", "Tom", Player("Bip", Level.BEGINNER), answers="keyboard")
    family.throw()
    family.click_cell("animal", 1)
    family.type("chat")
    assert family.focus.echoMode() is QLineEdit.EchoMode.Password
    family.press("Return")
    assert family.cell("animal", 1) == DOTS
    family.end_search()
    for seat, text, why in [
        (1, "rat", "The sand has run out, so a word that is in cannot be changed."),
        (0, "12", "Type a word here, or 0. Points can be set once the words are shown."),
        (2, "rat", "A robot enters its own words."),
        (0, "bat", "A letter of this word is not on the dice, or not that many times."),
    ]:
        family.edit("3", seat, text)
        assert family.page.note.text() == why
    family.edit("city", 0, "0")
    assert (family.cell("city", 0), family.cell("animal", 1)) == ("0", "27")


def test_with_a_word_typed_a_click_in_ones_column_chooses_the_category(family):
    family.sit_at_loaded_dice("Léa")
    family.throw()
    family.type("chat")
    family.click_cell("animal", 0)
    assert family.cell("animal", 0) == "27"


@pytest.mark.parametrize("seat", [0, 1])
def test_a_word_half_typed_in_a_cell_outlasts_the_hourglass(family, seat):
    family.sit_at_loaded_dice("Léa", "Tom", answers="keyboard", hourglass_seconds=10)
    family.throw()
    family.click_cell("animal", seat)
    family.type("ch")
    family.wait(10)
    family.type("at")
    family.press("Return")
    assert family.cell("animal", seat) == DOTS


def test_the_sheet_judges_no_word_during_a_pause(family):
    family.sit_at_loaded_dice("Léa")
    family.throw()
    family.press("Pause")
    family.edit("3", 0, "bat")
    assert family.page.note.text() == "The game is paused: carry on first."
    assert not family.page.card.model.setData(family.index("3", 0), "bat")
    assert family.page.note.text() == "The game is paused: carry on first."


def test_turning_the_sheet_leaves_space_to_the_game(family):
    after_a_round(family)
    family.click("By player")
    family.press("Space")
    assert family.step is Step.SEARCH


def test_undo_walks_back_to_the_first_word_and_redo_returns(family):
    family.sit_at_loaded_dice("Léa")
    family.play(GOOD)
    for _ in range(9):
        family.undo()
    assert [family.cell(category, 0) for category in CATEGORIES] == [""] * 8
    assert not family.page.header.undo.isEnabled()
    family.press(*["Ctrl+Y"] * 9)
    assert (family.step, family.cell(Sum.TOTAL, 0)) == (Step.PODIUM, str(GOOD_TOTAL))


def test_an_earlier_game_of_the_evening_can_still_be_corrected(family):
    family.sit_at_loaded_dice("Léa")
    family.play(GOOD)
    family.press("Return")
    family.play(["rue"])
    family.click("By player")

    def totals():
        return [family.cell(Sum.TOTAL, game) for game in (0, 1)]

    family.edit("4", 0, "lacs")
    assert totals() == ["194", "9"]
    family.undo()
    assert totals() == ["215", "9"]
    family.press("Ctrl+Y")
    family.come_back()
    family.click("By player")
    assert totals() == ["194", "9"]
