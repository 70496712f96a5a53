"""People who come and go during a game, and from one game of an evening to the next."""

from dataclasses import replace

import pytest

from juste_mot_qt.rules.game import Phase
from juste_mot_qt.rules.moves import (
    Helped,
    IllegalMoveError,
    Joined,
    Left,
    Reordered,
    Replaced,
    Returned,
)
from juste_mot_qt.rules.setup import (
    Boost,
    Handicap,
    Level,
    Occasion,
    Player,
    Rules,
    SeatingError,
    SeatingFault,
)
from juste_mot_qt.rules.standings import GameTotals, standings
from tests.rules.playing import FAIR, GOOD, begin, declare, edit, play, run_out, somebody, throw

DOUBLE = Handicap(boost=Boost.ALL)


def ranking(*histories):
    table = standings(GameTotals.of(history.game) for history in histories)
    return [(each.player.name, each.points, each.wins) for each in table]


def test_the_throw_passes_over_whoever_is_away():
    history = play(begin("Léa", "Tom", "Zoé"), *[GOOD[:1]] * 3).play(Left(1))
    assert history.game.thrower == 2
    assert history.play(Returned(1)).game.thrower == 1
    assert history.play(Reordered((2, 0, 1))).game.thrower == 2


def test_a_word_already_given_stands_when_its_player_leaves():
    history = declare(throw(begin("Léa", "Tom")), 1, "3", "eau").play(Left(1))
    assert declare(history, 0, "4", "chat").game.totals == [9, 10]


def test_a_latecomer_plays_the_round_only_while_the_sand_runs():
    history, mamie = throw(begin("Léa")), Joined(Player("Mamie"))
    assert history.play(mamie).game.waiting == [0, 1]
    assert run_out(history).play(mamie).game.waiting == [0]


def test_a_helping_hand_counts_from_the_words_not_yet_revealed():
    history = declare(throw(play(begin("Léa", "Tom"), GOOD[:1], GOOD[:1])), 0, "4", "chat")
    history = run_out(declare(history.play(Helped(0, DOUBLE)), 1, "4", "chat"))
    assert history.game.totals == [10 + 2 * 9, 10 + 9]
    assert edit(history, 0, "3", "rat").game.totals == [10 + 2 * 9, 10 + 9]


def test_undoing_a_helping_hand_takes_its_points_off_the_number_die():
    history = declare(throw(begin("Léa", rules=Rules(variant=True))), 0, "3", "eau")
    history = throw(history.play(Helped(0, DOUBLE)))
    assert history.game.totals == [20]
    assert history.undo().game.phase is Phase.NUMBERS
    assert throw(history.undo()).game.totals == [10]


def test_whoever_is_away_from_the_score_pad_is_only_corrected():
    history = edit(begin("Léa", "Tom", occasion=Occasion.PAD), 1, "3", "12").play(Left(1))
    assert edit(history, 1, "3", "21").game.totals == [0, 21]
    with pytest.raises(IllegalMoveError):
        edit(history, 1, "4", "9")


def test_a_sheet_has_ten_columns_for_eight_chairs():
    history = play(begin(*"ABCDEFGH"), *[GOOD[:1]] * 8)
    with pytest.raises(SeatingError, match=SeatingFault.TOO_MANY.value):
        history.play(Joined(Player("I")))
    for seat, name in enumerate("IJ"):
        history = history.play(Left(seat)).play(Joined(Player(name)))
    assert len(history.game.seats) == 10
    with pytest.raises(SeatingError, match=SeatingFault.NO_COLUMN.value):
        history.play(Left(2)).play(Joined(Player("K")))


def test_an_evening_follows_a_player_through_a_new_name_and_a_new_seat():
    first = play(begin("Léa", "Tmo"), FAIR, GOOD)
    second = play(begin(replace(somebody("Tmo"), name="Tom"), "Zoé"), GOOD, FAIR)
    assert ranking(first, second) == [("Tom", 430, 2), ("Léa", 194, 0), ("Zoé", 194, 0)]


def test_a_newcomer_who_takes_a_name_that_was_given_up_is_somebody_else():
    first = play(begin("Léa", "Tom"), GOOD, FAIR)
    second = play(begin("Léa", Player("Tom", id="another")), FAIR, GOOD)
    assert ranking(first, second) == [("Léa", 409, 1), ("Tom", 215, 1), ("Tom", 194, 0)]


def test_the_games_of_a_merged_player_count_for_the_other():
    tom = somebody("Tom")
    first = play(begin("Léa", replace(somebody("Tmo"), merged_into=tom.id)), GOOD, FAIR)
    second = play(begin("Léa", tom), GOOD, FAIR)
    assert ranking(first, second) == [("Léa", 430, 2), ("Tom", 388, 0)]


def test_a_seat_that_is_handed_over_keeps_its_words_and_its_helping_hand():
    first = play(begin("Léa", "Tom"), GOOD, FAIR)
    second = play(begin("Léa", Player("Tom", None, Handicap(30))), FAIR[:3], GOOD[:3])
    second = play(second.play(Replaced(1, somebody("Mamie"))), FAIR[3:], GOOD[3:])
    assert second.game.players[1].handicap == Handicap(30)
    assert ranking(first, second) == [("Léa", 409, 1), ("Mamie", 215, 1), ("Tom", 194, 0)]


def test_a_seat_is_handed_neither_to_a_robot_nor_to_somebody_who_has_one():
    history = begin("Léa", "Tom")
    with pytest.raises(IllegalMoveError):
        history.play(Replaced(1, somebody(Player("Bip", Level.CASUAL))))
    with pytest.raises(SeatingError, match=SeatingFault.SAME_NAME.value):
        history.play(Replaced(1, somebody("Léa")))
