import csv
import io
from dataclasses import replace

import pytest

from juste_mot_qt.exchange.results_csv import results_csv
from juste_mot_qt.records.book import RecordBook, RosterError
from juste_mot_qt.rules.categories import CATEGORIES, Classic, Scoring
from juste_mot_qt.rules.moves import Hinted
from juste_mot_qt.rules.plays import ruling
from juste_mot_qt.rules.setup import Handicap, Level, Occasion, Player, Rules, Way
from juste_mot_qt.storage.summary import Feature
from tests.rules.playing import (
    FAIR,
    GOOD,
    LOADED,
    NOTHING,
    change_rules,
    declare,
    edit,
    play,
    somebody,
    throw,
)
from tests.storage.homes import dealt, home, keep_game, key, store

LEA, TOM, ZOE = (somebody(name).id for name in ("Léa", "Tom", "Zoé"))
ROBOT = Player("Robot", Level.CASUAL)


@pytest.fixture
def household(tmp_path):
    household = home(tmp_path)
    keep_game(household, key(1, 1), {"Léa": GOOD, "Tom": FAIR})
    keep_game(household, key(1, 2), {"Léa": NOTHING, "Tom": FAIR})
    keep_game(household, key(1, 3), {"Léa": GOOD[:7], "Tom": NOTHING[:7]})
    keep_game(household, key(2, 1), {"Léa": FAIR, ROBOT: FAIR})
    keep_game(household, key(3, 1), {"Zoé": GOOD})
    return household


def totals(book, **filters):
    return {
        player.name: [played.result.total for played in player.progress]
        for player in book.players(**filters)
    }


def test_an_empty_book(tmp_path):
    book = RecordBook(home(tmp_path))
    assert book.games() == book.evenings() == book.players() == []


def test_players_have_their_games_wins_and_scores(household):
    assert [
        (who.name, who.robot, who.games, who.wins, who.shared_wins, who.best.result.total, who.mean)
        for who in RecordBook(household).players()
    ] == [
        ("Léa", None, 3, 2, 1, 215, pytest.approx(409 / 3)),
        ("Tom", None, 2, 1, 0, 194, 194),
        ("Zoé", None, 1, 0, 0, 215, 215),
        ("Robot", Level.CASUAL, 1, 1, 1, 194, 194),
    ]


def test_an_evening_has_running_standings_that_ignore_an_unfinished_game(household):
    evenings = RecordBook(household).evenings()
    assert [evening.name for evening in evenings] == [key(day).evening for day in (3, 2, 1)]
    assert [(game.finished, game.rounds) for game in evenings[2].games] == [
        (True, 8),
        (True, 8),
        (False, 7),
    ]
    after_two = [("Tom", 1, 388, 2, 1), ("Léa", 2, 215, 2, 1)]
    assert [[(row.player.name, *row[1:]) for row in table] for table in evenings[2].running] == [
        [("Léa", 1, 215, 1, 1), ("Tom", 2, 194, 1, 0)],
        after_two,
        after_two,
    ]
    assert [row.rank for row in evenings[1].standings] == [1, 1]


def test_best_words_leave_out_struck_words_and_points_set_by_hand(household):
    history = play(dealt(key(4), "Tom"), ["rue", "tuer", *NOTHING[2:]])
    history = edit(history.play(ruling(history.game, 0, 1, False)), 0, "3", "99")
    store(household, key(4), history)
    best = RecordBook(household).players()[1].best_words
    assert [best[category].word for category in CATEGORIES] == list(FAIR)
    assert (best[Classic.CITY].points, best[Classic.CITY].game.key) == (39, key(1))
    keep_game(household, key(5), {"Tom": ["rue", "tuer", *NOTHING[2:]]})
    best = RecordBook(household).players()[1].best_words
    assert (best[Classic.THREE][:2], best[Classic.FOUR][:2]) == (("eau", 10), ("tuer", 12))


def special_games():
    def plain(*players, **setup):
        return play(dealt(key(9), *players or ["Max"], **setup), GOOD)

    hints = Rules(hints=True)
    hinted = declare(throw(dealt(key(9), "Max", rules=hints)).play(Hinted(0, 0)), 0, "3")
    pad = dealt(key(9), "Max", occasion=Occasion.PAD)
    for category in CATEGORIES:
        pad = edit(pad, 0, category, "5")
    yield plain(rules=hints), (), True
    yield edit(edit(plain(), 0, "3", "5"), 0, "3", "eau"), (), True
    yield plain(occasion=Occasion.DAILY), (Feature.DAILY,), True
    yield plain(rules=Rules(Scoring(upper_bonus=21))), (Feature.CHANGED_BONUSES,), False
    yield play(hinted, GOOD[1:]), (Feature.HINTS,), False
    yield plain(Player("Max", handicap=Handicap(10))), (Feature.HANDICAP,), False
    yield edit(plain(), 0, "3", "5"), (Feature.SET_BY_HAND,), False
    yield pad, (Feature.PAD,), False
    yield plain(occasion=Occasion.REPLAY), (Feature.REPLAY,), False
    yield plain(rules=Rules(variant=True)), (Feature.VARIANT,), False
    half = play(dealt(key(9), "Max"), GOOD[:4])
    yield play(change_rules(half, variant=True), GOOD[4:]), (Feature.VARIANT,), False
    yield change_rules(plain(), variant=True), (), True
    yield play(change_rules(half, way=Way.PAPER, hourglass_seconds=0), GOOD[4:]), (), True
    yield plain(dice=replace(LOADED, name="mine")), (Feature.OWN_DICE,), False


@pytest.mark.parametrize(("history", "features", "standard"), list(special_games()))
def test_special_games_are_told_apart(tmp_path, history, features, standard):
    store(home(tmp_path), key(9), history)
    book = RecordBook(home(tmp_path))
    assert [game.features for game in book.games()] == [features]
    assert book.players()[0].games == 1
    assert book.players(standard_only=True)[0].games == standard
    assert len(book.evenings(standard_only=True)) == standard


def test_a_second_try_at_the_game_of_the_day_is_a_replay(tmp_path):
    household = home(tmp_path)
    for number, name in enumerate(["Léa", "Tom", "Léa"], 1):
        keep_game(household, key(1, number), {name: GOOD, ROBOT: GOOD}, occasion=Occasion.DAILY)
    assert [game.standard for game in RecordBook(household).games()] == [True, True, False]


def test_the_order_of_play_decides_which_try_is_the_first_whatever_the_clock(tmp_path):
    household = home(tmp_path)
    for day, words in ((2, FAIR), (1, GOOD)):
        keep_game(household, key(day), {"Léa": words}, occasion=Occasion.DAILY)
    book = RecordBook(household)
    assert (totals(book), totals(book, standard_only=True)) == ({"Léa": [194, 215]}, {"Léa": [194]})


def test_the_book_shows_a_game_that_another_window_has_stored(household, tmp_path):
    book = RecordBook(household)
    keep_game(home(tmp_path), key(4), {"Max": GOOD})
    book.read()
    assert totals(book)["Max"] == [215]


def test_a_person_and_a_robot_of_one_name_are_two_players(household):
    keep_game(household, key(4), {"Robot": GOOD})
    robots = [each.robot for each in RecordBook(household).players() if each.name == "Robot"]
    assert robots == [None, Level.CASUAL]


def test_renaming_lasts_and_rewrites_no_game(household, tmp_path):
    before = household.games.row(key(1))
    RecordBook(household).rename(LEA, " Léa  B. ")
    again = home(tmp_path)
    assert totals(RecordBook(again))["Léa B."] == [215, 0, 194]
    past = again.games.load(key(1)).history
    assert [player.name for player in past.game.players] == ["Léa B.", "Tom"]
    assert past.game.totals == [215, 194]
    assert again.games.row(key(1)) == before


def test_a_newcomer_who_takes_a_freed_name_starts_afresh(household):
    book = RecordBook(household)
    book.rename(LEA, "Mamie")
    book.delete(TOM)
    lea, tom = map(household.players.meant_by, ("Léa", "Tom"))
    keep_game(household, key(4), {lea: NOTHING, tom: GOOD})
    book.read()
    assert totals(book) == {
        "Léa": [0],
        "Mamie": [215, 0, 194],
        "Tom": [215],
        "Zoé": [215],
        "Robot": [194],
    }


def test_whoever_takes_a_deleted_players_name_does_not_become_them(household):
    keep_game(household, key(1, 4), {"Zoé": FAIR})
    book = RecordBook(household)
    book.delete(TOM)
    book.rename(ZOE, "Tom")
    keep_game(household, key(1, 5), {household.players.meant_by("Tom"): NOTHING})
    book.read()
    assert (totals(book)["Tom"], len(book.deleted_players())) == ([215, 194, 0], 1)
    assert [result.name for result in book.games()[0].results] == ["Léa", "Former player 2"]


def test_two_players_can_swap_names(household):
    book = RecordBook(household)
    book.rename(LEA, "x")
    book.rename(TOM, "Léa")
    book.rename(LEA, "Tom")
    assert (totals(book)["Léa"], totals(book)["Tom"]) == ([194, 194], [215, 0, 194])


def test_merging_joins_two_records(household):
    book = RecordBook(household)
    with pytest.raises(RosterError, match="already a player") as refusal:
        book.rename(ZOE, "TOM")
    book.merge(ZOE, refusal.value.namesake.id)
    assert totals(book) == {"Léa": [215, 0, 194], "Tom": [194, 194, 215], "Robot": [194]}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda book: book.merge(LEA, TOM), "Léa and Tom sat in the same game"),
        (lambda book: book.merge(ZOE, somebody(ROBOT).id), "same level"),
        (lambda book: book.rename(LEA, "robot"), "Robot sat in the same game"),
        (lambda book: book.rename(LEA, " "), "blank"),
        (lambda book: book.rename(LEA, "x" * 31), "30 characters"),
    ],
)
def test_a_refused_change_says_why_and_changes_nothing(household, change, message):
    before = household.players.roster.members
    with pytest.raises(RosterError, match=message):
        change(RecordBook(household))
    assert household.players.roster.members == before


def test_deleting_a_player_changes_nobody_elses_results_and_can_be_undone(household):
    book = RecordBook(household)
    before = totals(book)
    book.delete(LEA)
    book.delete(ZOE)
    assert [(each.name, each.games, each.wins) for each in book.players()] == [("Tom", 2, 1)]
    assert [evening.name for evening in book.evenings()] == [key(1).evening]
    assert household.games.load(key(1)).history.game.players[0].name == "Former player 1"
    assert "léa" not in results_csv(book.games(), "fr").decode().lower()
    for player in book.deleted_players():
        book.rename(player.id, player.name)
    assert (totals(book), book.deleted_players()) == (before, [])


def test_the_names_offered_for_the_next_game_follow(household):
    book = RecordBook(household)
    lea, tom, zoe, robot = map(somebody, (Player("Léa", None, Handicap(10)), "Tom", "Zoé", ROBOT))
    household.players.seat([lea, tom, zoe, robot])
    book.rename(LEA, "Mamie")
    book.merge(ZOE, TOM)
    assert household.players.roster.last_seating == (replace(lea, name="Mamie"), tom, robot)
    book.delete(LEA)
    assert household.players.roster.last_seating == (tom, robot)
    book.delete(TOM)
    assert household.players.roster.last_seating == ()


def test_the_export_suits_a_french_excel_and_gives_no_hidden_word_away(tmp_path):
    household = home(tmp_path)
    keep_game(household, key(1), {"=1+1": GOOD, 'Zoé;"Z"': GOOD})
    store(household, key(2), declare(throw(dealt(key(2), "Léa", ROBOT)), 0, "4", "lacs"))
    data = results_csv(RecordBook(household).games(), "fr")
    assert data.startswith(b"\xef\xbb\xbfDate;Evening;Game;Player;")
    assert data.count(b"\r\n") == 5
    heading, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=";")
    assert {len(row) for row in rows} == {len(heading)}
    assert ";".join(rows[0]) == (
        "2025-03-01 20:01;20250301-200000;1;'=1+1;;215;1;Shared win;;20;"
        "eau;10;chat;9;salut;13;sauter;18;rat;30;Arles;39;sautera;40;tuer;36;;fr"
    )
    assert rows[1][3] == 'Zoé;"Z"'
    assert rows[2][3:] == ["Léa", "", "0", "", "Unfinished", "", "0", *[""] * 17, "fr"]
    assert rows[3][4] == "Casual"
