"""Correcting a past game, removing it and bringing it back, as a family does."""

from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.rules.moves import Joined, Left
from juste_mot_qt.rules.setup import Occasion
from juste_mot_qt.storage.household import Household
from tests.rules.playing import FAIR, GOOD, edit, play, somebody
from tests.storage.homes import dealt, keep_game, key, store
from tests.ui.dialogs.records.visits import launch, open_book, pick, two_evenings, words
from tests.ui.painted import rows


def stored_totals(family):
    book = RecordBook(Household(family.folders))
    return [[result.total for result in game.results] for game in book.games()]


def open_cell(family, book, row, column=0):
    view = book.games.sheet.view
    family.click(view.viewport(), view.visualRect(view.model().index(row, column)).center())


def test_1320_entered_by_mistake_is_corrected_and_the_correction_taken_back(family):
    pad = dealt(key(1), "Léa", occasion=Occasion.PAD)
    for category, points in zip(CATEGORIES, ["1320", *"1111111"], strict=True):
        pad = edit(pad, 0, category, points)
    store(Household(family.folders), key(1), pad)
    book = open_book(launch(family))
    assert not book.games.take_back.isVisible()
    family.click("Correct…")
    assert "To correct another entry" in family.reads()
    family.press("Ctrl+A")
    family.type("13")
    family.press("Return")
    assert "Léa · 20 points" in rows(book.games.list)[0]
    assert stored_totals(family) == [[20]]
    family.click("Players")
    assert "Best score\n20\n" in family.reads()
    family.click("Games")
    family.click(book.games.take_back)
    assert "Léa goes back to: 3 letters · 1320 points." in family.reads()
    family.click("Keep the correction")
    assert stored_totals(family) == [[20]]
    family.click(book.games.take_back)
    family.click("Undo the correction")
    assert stored_totals(family) == [[1347]]
    assert not book.games.take_back.isVisible()


def test_a_word_of_a_past_evening_goes_before_the_judge(family):
    household = two_evenings(family)
    book = open_book(launch(family))
    pick(family, book.games.list, "1 Mar 2025")
    open_cell(family, book, 0)
    family.click("Correct or dispute it…")
    family.type("zoo")
    family.press("Return")
    assert "There is no Z on the dice." in family.reads()
    family.press("Ctrl+A")
    family.type("ose")
    family.press("Return")
    assert words(book)[0] == "ose"
    assert "Tom wins with 215 points" in family.reads()
    assert Household(household.folders).games.latest().key == key(8)


def test_a_game_of_the_evening_on_the_table_is_corrected_through_it(family):
    household = Household(family.folders)
    keep_game(household, key(1), {"Léa": GOOD, "Tom": FAIR})
    keep_game(household, key(1, 2), {"Léa": GOOD[:2], "Tom": FAIR[:2]}, seed=2)
    launch(family).window.resume(key(1, 2))
    book = open_book(family)
    family.press("Down")
    open_cell(family, book, 1, 1)
    family.click("Correct or dispute it…")
    family.type("chat")
    family.press("Return")
    first = family.secrets.evening.games[0]
    assert first.history.game.totals == stored_totals(family)[0] == [215, 215]
    family.click(book.games.take_back)
    family.click("Undo the correction")
    assert first.history.game.totals == stored_totals(family)[0] == [215, 194]


def test_a_removed_game_leaves_the_table_and_comes_back_to_it(family):
    two_evenings(family)
    launch(family).window.resume(key(1, 3))
    book = open_book(family)
    family.press("Down")
    family.click("Remove…")
    family.click("Remove")
    assert [game.key.number for game in family.secrets.evening.games] == [1, 3]
    assert list(book.book.evening_games(key(1).evening)) == [1, 3]
    assert stored_totals(family) == [[215, 194], [215, 215], [194]]
    book.games.sieve.setCurrentText("Removed games")
    assert not book.games.correct.isVisible()
    family.click("Bring back")
    assert book.games.list.current.key == key(1, 2)
    assert [game.key.number for game in family.secrets.evening.games] == [1, 2, 3]


def test_the_only_game_is_removed_from_the_table_and_can_still_be_brought_back(family):
    keep_game(Household(family.folders), key(1), {"Léa": GOOD[:2]})
    launch(family).window.resume(key(1))
    open_book(family)
    family.click("Remove…")
    family.click("Remove")
    family.press("Esc")
    assert family.window.controller is None
    assert stored_totals(family) == []
    assert family.services.household.games.latest() is None
    open_book(family).games.sieve.setCurrentText("Removed games")
    family.click("Bring back")
    assert stored_totals(family) == [[19]]


def test_a_short_game_says_so_and_can_be_replayed(family):
    history = play(dealt(key(1), "Léa", "Tom"), GOOD[:3], GOOD[:3])
    history = history.play(Joined(somebody("Zoé")))
    store(Household(family.folders), key(1), play(history, *[GOOD[3:]] * 3).play(Left(1)))
    book = open_book(launch(family))
    assert "Partial game for Zoé" in family.reads()
    family.click("Players")
    pick(family, book.players.list, "Zoé")
    assert "Average score\n—\nwithout 1 partial game" in family.reads()
    family.click("Games")
    family.click("Replay these throws")
    family.press("Return")
    assert [player.name for player in family.game.players] == ["Léa", "Tom", "Zoé"]


def test_a_rename_in_the_book_reaches_a_game_that_was_only_dealt(family):
    two_evenings(family)
    family.sit("Tom")
    book = open_book(family, "Players")
    pick(family, book.players.list, "Tom")
    family.click("Rename…")
    family.type("Papa")
    family.press("Return")
    assert family.game.players[0].name == "Papa"
