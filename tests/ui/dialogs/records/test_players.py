from juste_mot_qt.rules.setup import Player, Rules
from juste_mot_qt.ui.dialogs.records.chart import running_means
from tests.rules.playing import GOOD, NOTHING
from tests.storage.homes import keep_game, key
from tests.ui.dialogs.records.visits import launch, open_book, pick, two_evenings
from tests.ui.family import as_typed
from tests.ui.painted import painted_cells, rows


def choose(family, name, **settings):
    players = open_book(launch(family, **settings), "Players").players
    pick(family, players.list, name)
    return players


def test_a_players_figures_and_best_words(family):
    two_evenings(family)
    players = choose(family, "Léa")
    for figure in ("Games\n3\n", "Wins\n2\n1 shared", "Best score\n215\n", "Average score\n208.0"):
        assert figure in family.reads()
    assert painted_cells(players.words)[1] == ["4 letters", "chat", "9"]
    family.press("Return", "Return")
    assert family.panel.games.list.current.key == key(1)


def test_the_figures_can_leave_out_games_that_are_not_standard(family):
    columns = {"Léa": NOTHING, "Tom": GOOD}
    keep_game(two_evenings(family), key(9), columns, rules=Rules(variant=True))
    choose(family, "Léa")
    assert "Games\n4\n1 with special rules" in family.reads()
    assert "Average score\n156.0" in family.reads()
    family.panel.players.standard.click()
    assert "Average score\n208.0" in family.reads()


def test_a_new_name_shows_as_typed_in_the_book_and_on_the_start_screen(family):
    two_evenings(family)
    players = choose(family, "Tom", players=(Player("Tom"),))
    family.click("Rename…")
    family.type("Léa")
    family.press("Return")
    assert "Léa sat in the same game" in family.reads()
    family.press("Ctrl+A")
    family.type("<b>A&B %1")
    family.press("Return")
    assert players.list.current.name == "<b>A&B %1"
    assert players.list.hasFocus()
    assert as_typed(family.page.players) == (Player("<b>A&B %1"),)


def test_a_name_that_is_taken_offers_a_merge_which_enter_alone_does_not_confirm(family):
    two_evenings(family)
    players = choose(family, "Leah")
    family.click("Rename…")
    family.type("Léa")
    family.press("Return")
    family.click("Merge the two…")
    family.press("Return")
    assert len(rows(players.list)) == 3
    family.click("Merge")
    assert rows(players.list) == ["Léa 4 games · 2 wins", "Tom 3 games · 2 wins"]


def test_rivals_cannot_be_merged(family):
    two_evenings(family)
    choose(family, "Tom")
    family.click("Merge…")
    family.panel.into.setCurrentText("Léa")
    family.click("Merge")
    assert "so they are two players" in family.reads()


def test_deleting_is_asked_first_and_can_be_taken_back(family):
    two_evenings(family)
    players = choose(family, "Tom")
    family.click("Delete…")
    family.press("Return")
    assert rows(players.list)[-1] == "Tom 3 games · 2 wins"
    family.click("Delete…")
    family.click("Delete")
    assert rows(players.list)[-1] == "Tom Deleted"
    family.click("Games")
    assert not any("Tom" in row for row in rows(family.panel.games.list))
    family.click("Players")
    family.click("Bring back…")
    family.press("Return")
    assert rows(players.list)[-1] == "Tom 3 games · 2 wins"


def test_somebody_at_the_table_cannot_be_deleted(family):
    family.sit("Tom").press("Space")
    open_book(family, "Players")
    assert "The chart begins with the first game played in full." in family.reads()
    family.click("Delete…")
    assert "Tom is at the table" in family.reads()


def test_a_player_has_their_emblem_beside_their_name(family):
    two_evenings(family)
    players = choose(family, "Tom", players=(Player("Tom"),))
    row = players.list.currentIndex().row()
    emblem = family.services.household.players.roster.last_seating[0].emblem
    assert players.list.cells(row)[0].icon == f"emblems/{emblem}"


def test_the_running_mean_looks_back_a_few_games():
    assert running_means([10, 20, 60, 0], 2) == [10, 15, 40, 30]
