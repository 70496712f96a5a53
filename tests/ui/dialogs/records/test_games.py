import pytest
from PySide6.QtWidgets import QApplication

from juste_mot_qt.play import events
from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.game import Phase
from juste_mot_qt.rules.setup import Occasion, Player, Rules
from juste_mot_qt.ui.dialogs.review.panel import ReviewPanel
from juste_mot_qt.ui.sheet.cells import DOTS
from tests.rules.playing import FAIR, GOOD, NOTHING, declare, edit, play, throw
from tests.storage.homes import dealt, files_under, keep_game, key, store
from tests.ui.dialogs.records.visits import launch, open_book, pick, two_evenings, words
from tests.ui.painted import painted, painted_cells, rows


def test_an_empty_book_says_what_to_do_and_can_still_restore(family):
    open_book(launch(family))
    assert "No game yet" in family.reads()
    family.click("Backup")
    assert family.button("Restore…").isEnabled()
    assert not family.button("Export…").isEnabled()


def test_it_opens_on_the_last_game_and_the_arrows_turn_to_the_others(family):
    two_evenings(family)
    book = open_book(launch(family))
    assert "Leah · 194 points" in family.reads()
    assert words(book) == FAIR
    family.press("Down")
    assert "Léa and Tom share the win with 215 points" in family.reads()
    family.press("Down")
    assert (words(book, 0), words(book, 1)) == (FAIR, GOOD)


def test_a_game_that_has_only_been_thrown_does_not_hide_the_one_just_played(family):
    store(two_evenings(family), key(9), throw(dealt(key(9), "Leah")))
    assert words(open_book(launch(family))) == FAIR


def test_typing_on_a_past_sheet_changes_nothing_and_space_opens_a_word(family):
    two_evenings(family)
    book = open_book(launch(family))
    before = files_under(family.folders.data)
    family.press("Return", "Down")
    assert book.games.sheet.view.hasFocus()
    family.type("12")
    family.press("Return", "Del")
    assert words(book) == FAIR
    assert files_under(family.folders.data) == before
    family.press("Space")
    assert "Round 2: lacs, 8 points" in family.reads()


def test_unusual_games_are_marked_and_can_be_filtered(family):
    household = two_evenings(family)
    keep_game(household, key(9), {"Zoé": GOOD}, rules=Rules(Scoring(upper_bonus=30)))
    store(household, key(10), edit(play(dealt(key(10), "Zoé"), GOOD), 0, "3", "50"))
    games = open_book(launch(family)).games
    assert rows(games.list)[0].endswith("Points set by hand")
    assert rows(games.list)[1].endswith("Changed scoring")
    games.sieve.setCurrentText("Usual rules only")
    assert len(rows(games.list)) == 4
    games.sieve.setCurrentText("Changed scoring")
    assert len(rows(games.list)) == 1
    games.sieve.setCurrentText("Hints")
    assert "No game of this kind" in family.reads()


def test_an_evening_has_running_standings_and_leads_to_its_sheets(family):
    two_evenings(family)
    book = open_book(launch(family), "Evenings")
    pick(family, book.evenings.list, "1 Mar 2025")
    standings = book.evenings.standings
    assert painted_cells(standings) == [["1", "Léa", "2", "624"], ["1", "Tom", "2", "624"]]
    games = book.evenings.games
    assert [each.text for each in painted(games.horizontalHeader())] == ["Léa", "Tom"]
    assert painted_cells(games)[1] == ["Game 2", "194 = 409", "215 = 409"]
    family.press("Return", "Down", "Return")
    assert book.games.isVisible()
    assert book.games.list.current.key == key(1, 2)


def test_a_game_is_reviewed_and_its_evening_printed(family):
    two_evenings(family)
    open_book(launch(family))
    family.press("Down")
    family.click("Review the game")
    assert isinstance(family.panel, ReviewPanel)
    family.press("Esc")
    family.click("Print")
    assert family.panel.preview.accessibleName() == "Preview, Game 1, Game 2"


def test_an_unfinished_game_hides_its_open_round_and_can_be_continued(family):
    history = play(dealt(key(9), "Léa", "Tom"), GOOD[:2], GOOD[:2])
    history = store(two_evenings(family), key(9), declare(throw(history), 0, "animal", "rat"))
    book = open_book(launch(family))
    assert words(book) == GOOD[:2]
    assert "Unfinished, 2/8" in family.reads()
    family.click("Continue the game")
    assert family.panel is None
    assert family.game == history.game


def test_a_replay_has_the_same_throws_and_hides_their_words_until_it_ends(family):
    two_evenings(family)
    open_book(launch(family))
    family.click("Replay these throws")
    family.press("Return")
    setup = family.game.setup
    assert (setup.seed, setup.occasion, setup.players[0].name) == (14, Occasion.REPLAY, "Leah")
    book = open_book(family)
    assert words(book) == (DOTS,) * 8
    assert not family.button("Review the game").isEnabled()
    view = book.games.sheet.view
    family.click(view.viewport(), view.visualRect(view.model().index(0, 0)).center())
    assert family.panel is book
    printed = book.book.evening_games(key(8).evening)[1]
    assert {entry.word for entry in printed.sheet(0).entries} == {DOTS}
    family.click("Players")
    pick(family, book.players.list, "Leah")
    assert all(DOTS in row for row in rows(book.players.words))
    family.press("Esc")
    current = family.secrets.evening.current
    current.history = play(current.history, GOOD)
    family.controller.send(events.Skip())
    assert family.game.phase is Phase.OVER
    book = open_book(family)
    pick(family, book.games.list, "8 Mar 2025")
    assert words(book) == FAIR


def test_leaving_a_game_in_play_for_another_is_asked_first(family):
    store(two_evenings(family), key(9), play(dealt(key(9), "Zoé"), GOOD[:1]))
    family.sit("Tom")
    open_book(family)
    family.click("Continue the game")
    assert family.game.setup.players[0].name == "Tom"
    family.click("Continue the other game")
    assert family.game.setup.players[0].name == "Zoé"


def test_a_game_whose_log_is_damaged_says_so(family):
    two_evenings(family).database.write(
        lambda connection: connection.execute("UPDATE games SET log = '{}' WHERE number = 3")
    )
    open_book(launch(family))
    family.press("Down")
    assert "This game cannot be opened" in family.reads()


@pytest.mark.parametrize("tab", ["Games", "Evenings", "Players", "Backup"])
def test_the_tab_key_reaches_every_control(family, tab):
    two_evenings(family)
    book = open_book(launch(family), tab)
    reached = set()
    for _ in range(16):
        family.press("Tab", then=0)
        reached.add(QApplication.focusWidget())
    wanted = {
        "Games": {book.games.sieve, book.games.sheet.view, book.games.replay, book.games.review},
        "Evenings": {book.evenings.list, book.evenings.games},
        "Players": {book.players.standard, book.players.words, book.players.delete},
        "Backup": {book.files.back_up, book.files.restore, book.files.export},
    }
    assert wanted[tab] | {book.closer} <= reached


def test_with_the_clock_set_back_games_keep_the_order_of_play(family):
    family.painting = False
    launch(family, players=(Player("Léa"),), reduced_motion=True)
    lea, today = family.page.players, family.services.today
    for _ in range(2):
        family.window.begin(family.services.new_games().daily(lea, today))
        family.wait(1)
        family.play(NOTHING)
        family.press("Ctrl+N")
        family.clock.wall_start -= 3600
    games = open_book(family).games
    second, first = games.list.items
    assert second.started < first.started
    assert ["Replay" in row for row in rows(games.list)] == [True, False]
