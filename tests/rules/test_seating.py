"""People who come and go during a game, and from one game of an evening to the next."""

import pytest

from juste_mot_qt.rules.entrants import entrants
from juste_mot_qt.rules.game import Phase
from juste_mot_qt.rules.moves import (
    Helped,
    IllegalMoveError,
    Joined,
    Left,
    Renamed,
    Reordered,
    Returned,
)
from juste_mot_qt.rules.setup import (
    Boost,
    Handicap,
    Occasion,
    Player,
    Rules,
    SeatingError,
    SeatingFault,
)
from tests.rules.playing import FAIR, GOOD, begin, declare, edit, play, run_out, throw

DOUBLE = Handicap(boost=Boost.ALL)


def standings(*histories):
    return [(e.player.name, e.points, e.wins) for e in entrants([h.game for h in histories])]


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
    second = play(begin("Tmo", "Zoé").play(Renamed(0, "Tim")).play(Renamed(0, "Tom")), GOOD, FAIR)
    third = play(begin("léa", "Tom"), GOOD, FAIR)
    assert standings(first, second, third) == [("léa", 409, 1), ("Tom", 624, 2), ("Zoé", 194, 0)]


def test_two_names_that_were_mixed_up_can_be_exchanged():
    second = begin("Léa", "Tom").play(Renamed(0, "X")).play(Renamed(1, "Léa"))
    second = play(second.play(Renamed(0, "Tom")), GOOD, FAIR)
    first = play(begin("Léa", "Tom"), GOOD, FAIR)
    assert standings(first, second) == [("Tom", 430, 2), ("Léa", 388, 0)]


def test_a_newcomer_who_takes_a_name_that_was_given_up_is_somebody_else():
    first = play(begin("Léa", "Tom"), GOOD, FAIR)
    second = begin("Léa", "Tom").play(Renamed(1, "Tom B.")).play(Joined(Player("Tom")))
    second = play(second, GOOD, FAIR, GOOD)
    assert standings(first, second) == [("Léa", 430, 2), ("Tom B.", 388, 0), ("Tom", 215, 1)]


def test_a_name_mended_to_that_of_an_earlier_player_is_that_player():
    first = play(begin("Léa", "Tom"), GOOD, FAIR)
    second = play(begin("Léa", "Tmo").play(Renamed(1, "Tom")), GOOD, FAIR)
    assert standings(first, second) == [("Léa", 430, 2), ("Tom", 388, 0)]


def test_a_name_that_the_record_book_passed_on_is_not_followed_back():
    game = play(begin("Tom", "Tim"), GOOD, FAIR)
    game = game.play(Renamed(0, "Papa", from_book=True)).play(Renamed(1, "Tom", from_book=True))
    assert standings(game, game) == [("Papa", 430, 2), ("Tom", 388, 0)]
