from dataclasses import replace
from itertools import permutations

import pytest

from juste_mot_qt.rules.categories import CATEGORIES, Category, Scoring
from juste_mot_qt.rules.dice import Throw, parse_numbers
from juste_mot_qt.rules.game import Phase
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.rules.moves import (
    Corrected,
    Declared,
    Fault,
    Hinted,
    IllegalMoveError,
    NumbersThrown,
    SearchEnded,
    Thrown,
)
from juste_mot_qt.rules.setup import Boost, Handicap, Player, Rules
from juste_mot_qt.rules.sheet import Entry, Mark
from tests.rules.playing import (
    CHALET,
    DICE,
    FAIR,
    FAIR_TOTAL,
    GOOD,
    GOOD_TOTAL,
    NOTHING,
    begin,
    declare,
    play,
    throw,
    wander,
)

VARIANT = Rules(variant=True)


def test_points_are_the_letters_values_times_the_bonus():
    sheet = play(begin("Léa"), GOOD).game.sheet(0)
    assert [entry.points for entry in sheet.entries] == [10, 9, 13, 18, 30, 39, 40, 36]


def test_the_upper_bonus_comes_at_50_and_not_at_49():
    game = play(begin("Léa", "Tom"), GOOD, FAIR).game
    facts = [(sheet.subtotal, sheet.short_of_bonus, sheet.bonus) for sheet in game.sheets]
    assert facts == [(50, 0, 20), (49, 1, 0)]
    assert game.totals == [GOOD_TOTAL, FAIR_TOTAL]


def test_the_bonuses_the_50_and_the_20_can_be_changed():
    rules = Rules(Scoring((1, 1, 1, 1, 1, 2, 5, 4), 49, 35))
    assert play(begin("Léa", rules=rules), FAIR).game.totals == [49 + 35 + 10 + 26 + 100 + 48]


def test_a_handicap_helps_its_own_seat_only():
    helped = Player("Tom", handicap=Handicap(boost=Boost.LOWER))
    totals = play(begin("Léa", helped), GOOD, GOOD).game.totals
    assert totals == [GOOD_TOTAL, GOOD_TOTAL + 10 + 13 + 20 + 12]


def test_the_highest_total_wins_after_round_eight_and_no_sooner():
    seven = play(begin("Léa", "Tom"), FAIR[:7], GOOD[:7])
    assert (seven.game.phase, seven.game.winners) == (Phase.THROW, [])
    over = play(seven, FAIR[7:], GOOD[7:])
    assert (over.game.phase, over.game.winners) == (Phase.OVER, [1])
    with pytest.raises(IllegalMoveError, match="wrong-moment"):
        throw(over)


def test_the_same_words_score_for_both_and_equal_totals_share_the_win():
    game = play(begin("Léa", "Tom", "Zoé"), GOOD, NOTHING, GOOD).game
    assert (game.totals, game.ranks, game.winners) == ([215, 0, 215], [1, 3, 1], [0, 2])


def test_players_take_turns_to_throw_and_declare_from_the_thrower_on():
    history = begin("Léa", "Tom", "Zoé", first_thrower=1)
    turns = []
    for _ in range(4):
        turns.append((history.game.thrower, throw(history).game.waiting))
        history = play(history, [""], [""], [""])
    assert turns == [(1, [1, 2, 0]), (2, [2, 0, 1]), (0, [0, 1, 2]), (1, [1, 2, 0])]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_everybody_plays_the_same_throw_and_no_word_shows_before_the_last(order):
    history = throw(begin("Léa", "Tom", "Zoé"))
    for seat in order:
        assert (history.game.totals, history.game.sheet(order[0]).entries) == ([0, 0, 0], ())
        history = declare(history, seat, "3", "eau")
    assert (history.game.totals, history.game.throws) == ([10, 10, 10], (CHALET,))


def test_the_search_can_end_before_everybody_has_declared():
    history = declare(throw(begin("Léa", "Tom")), 1, "3", "eau")
    assert history.game.phase is Phase.SEARCH
    game = history.play(SearchEnded()).game
    assert (game.phase, game.waiting, game.pending(1).word) == (Phase.DECLARE, [0], "eau")


def test_categories_go_in_any_order_each_once_and_no_word_is_0():
    history = begin("Léa")
    for category in reversed(CATEGORIES[1:]):
        history = declare(throw(history), 0, category)
        with pytest.raises(IllegalMoveError, match="category-used"):
            throw(history).play(Declared(0, Entry(category)))
    sheet = history.game.sheet(0)
    assert (sheet.open_categories, sheet.total) == ((Category.THREE,), 0)


def test_the_variant_knows_no_value_until_every_word_is_in():
    history = throw(begin("Léa", "Tom", rules=VARIANT))
    history = declare(history, 0, "colour", "tuer")
    with pytest.raises(IllegalMoveError, match="wrong-moment"):
        history.play(NumbersThrown(CHALET.numbers, (0, 0)))
    history = declare(history, 1, "3", "eau")
    game = history.game
    assert (game.phase, game.throws) == (Phase.NUMBERS, (Throw(CHALET.letters),))
    assert [game.pending(seat).claim for seat in (0, 1)] == [0, 0]
    scored = throw(history)
    assert (scored.game.totals, scored.game.throws) == ([36, 10], (CHALET,))
    with pytest.raises(IllegalMoveError, match="wrong-moment"):
        declare(scored, 0, "4", "tuer")


def test_the_variant_scores_like_the_plain_game_on_the_same_throws():
    assert play(begin("Léa", rules=VARIANT), GOOD).game.totals == [GOOD_TOTAL]
    plain, variant = (begin("Léa", dice=DICE, rules=rules) for rules in (Rules(), VARIANT))
    assert play(plain, NOTHING).game.throws == play(variant, NOTHING).game.throws


def test_in_the_variant_a_word_refused_outright_gains_nothing_from_the_number_die():
    history = throw(begin("Léa", "Tom", rules=replace(VARIANT, strict=True)))
    game = throw(declare(declare(history, 0, "4", "eau"), 1, "3", "rua")).game
    assert [(sheet.entries[0].reason, sheet.entries[0].claim) for sheet in game.sheets] == [
        (Reason.WRONG_LENGTH, 0),
        (Reason.UNKNOWN_WORD, 10),
    ]
    assert (game.totals, game.disputes) == ([0, 0], [1])


def test_hints_come_in_three_steps_if_allowed_and_mark_one_entry():
    history = throw(begin("Léa", "Tom", rules=Rules(hints=True)))
    for _ in range(3):
        history = history.play(Hinted(0))
    assert (history.game.may_hint(0), history.game.may_hint(1)) == (False, True)
    history = play(declare(declare(history, 0, "3"), 1, "3"), [""], [""])
    hinted = [[entry.hinted for entry in sheet.entries] for sheet in history.game.sheets]
    assert hinted == [[True, False], [False, False]]


THREE = Entry(Category.THREE)
BEFORE = begin("Léa", "Tom")
DURING = throw(BEFORE)
AFTER = play(BEFORE, ["eau"], ["eau"])
UNSCORED = declare(throw(begin("Léa", rules=VARIANT)), 0, "3")


@pytest.mark.parametrize(
    ("history", "move", "fault"),
    [
        (BEFORE, Declared(0, THREE), Fault.WRONG_MOMENT),
        (BEFORE, SearchEnded(), Fault.WRONG_MOMENT),
        (BEFORE, Thrown(DICE.throw((0, 0, 0, 1))), Fault.FOREIGN_THROW),
        (BEFORE, Thrown(Throw(CHALET.letters)), Fault.FOREIGN_THROW),
        (begin("Léa", rules=VARIANT), Thrown(CHALET), Fault.FOREIGN_THROW),
        (DURING, Thrown(CHALET), Fault.WRONG_MOMENT),
        (DURING, Hinted(0), Fault.WRONG_MOMENT),
        (DURING, Declared(2, THREE), Fault.NO_SUCH_SEAT),
        (DURING, Declared(-1, THREE), Fault.NO_SUCH_SEAT),
        (DURING, Declared(0, replace(THREE, claim=-1)), Fault.BAD_POINTS),
        (DURING, Declared(0, replace(THREE, claim=10_000)), Fault.BAD_POINTS),
        (DURING, Corrected(0, 0, THREE), Fault.NOT_REVEALED),
        (AFTER, Declared(0, THREE), Fault.WRONG_MOMENT),
        (AFTER, Corrected(2, 0, THREE), Fault.NO_SUCH_SEAT),
        (AFTER, Corrected(0, 0, replace(THREE, mark=Mark.DISPUTED)), Fault.WRONG_MOMENT),
        (UNSCORED, NumbersThrown(parse_numbers("9r 9b 9v 9n"), (0,)), Fault.FOREIGN_THROW),
        (UNSCORED, NumbersThrown(CHALET.numbers, ()), Fault.BAD_POINTS),
    ],
)
def test_an_illegal_move_says_why(history, move, fault):
    with pytest.raises(IllegalMoveError) as refusal:
        history.play(move)
    assert refusal.value.fault is fault


def counted_apart(entries, throws):
    """A total from the words and the written throws alone."""
    upper = lower = 0
    for entry, shown in zip(entries, throws, strict=False):
        tiles = str(shown).split()
        worth = {tile[1]: int(tile[0]) for tile in tiles[12:]}
        sums = [0]
        for colours in "rbvn" if entry.category.value == "colour" else ["rbvn"]:
            pool = sorted((worth[colour], sign) for sign, colour in tiles[:12] if colour in colours)
            taken = []
            for letter in entry.word.upper().replace(" ", ""):
                for tile in [tile for tile in pool if tile[1] == letter][-1:]:
                    pool.remove(tile)
                    taken.append(tile[0])
            sums.append(sum(taken) if len(taken) == len(entry.letters) else 0)
        points = max(sums) * {"animal": 3, "city": 3, "long": 2, "colour": 3}.get(
            entry.category.value, 1
        )
        points = {"judged": points, "accepted": points, "set-by-hand": 17}.get(entry.mark.value, 0)
        if entry.category.value.isdigit():
            upper += points
        else:
            lower += points
    return upper + lower + 20 * (upper >= 50)


@pytest.mark.parametrize("seed", range(8))
def test_whatever_the_table_does_totals_equal_an_independent_count(seed):
    rules = Rules(variant=bool(seed & 1), strict=bool(seed & 2), hints=True)
    start = begin("Léa", "Tom", rules=rules, seed=seed, **({"dice": DICE} if seed & 4 else {}))
    phases = set()
    for history in wander(start, seed, 250):
        game = history.game
        phases.add(game.phase)
        for seat in (0, 1):
            assert game.totals[seat] == counted_apart(game.sheet(seat).entries, game.throws)
            used = [entry.category for entry in game.sheets[seat].entries]
            assert len(used) == len(set(used))
        assert [each.letters for each in game.throws] == [
            start.setup.throw(index).letters for index in range(len(game.throws))
        ]
    assert Phase.OVER in phases
