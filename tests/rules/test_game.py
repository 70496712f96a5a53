from dataclasses import replace
from itertools import permutations

import pytest

from juste_mot_qt.rules.categories import CATEGORIES, Classic, Scoring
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
    RulesChanged,
    SearchEnded,
    Thrown,
)
from juste_mot_qt.rules.setup import Boost, Handicap, Level, Player, Rules, Way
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
    change_rules,
    declare,
    play,
    run_out,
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
def test_everybody_plays_the_same_throw_and_no_word_shows_before_the_end(order):
    history = throw(begin("Léa", "Tom", "Zoé"))
    for seat in order:
        history = declare(history, seat, "3", "eau")
        assert (history.game.totals, history.game.sheet(order[0]).entries) == ([0, 0, 0], ())
    history = run_out(history)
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
    assert (sheet.open_categories, sheet.total) == ((Classic.THREE,), 0)


def test_the_variant_knows_no_value_until_every_word_is_in():
    history = throw(begin("Léa", "Tom", rules=VARIANT))
    history = declare(history, 0, "colour", "tuer")
    with pytest.raises(IllegalMoveError, match="wrong-moment"):
        history.play(NumbersThrown(CHALET.numbers, (0, 0)))
    history = declare(history, 1, "3", "eau")
    with pytest.raises(IllegalMoveError, match="wrong-moment"):
        history.play(NumbersThrown(CHALET.numbers, (0, 0)))
    history = run_out(history)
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
        history = history.play(Hinted(0, 0))
    assert (history.game.may_hint(0), history.game.may_hint(1)) == (False, True)
    history = play(run_out(declare(declare(history, 0, "3"), 1, "3")), [""], [""])
    hinted = [[entry.hinted for entry in sheet.entries] for sheet in history.game.sheets]
    assert hinted == [[True, False], [False, False]]


def test_no_hint_is_on_offer_unless_the_rules_of_the_round_allow_it():
    history = change_rules(throw(begin("Léa")), hints=True)
    assert not history.game.may_hint(0)
    between = declare(history, 0, "3")
    assert (between.game.may_hint(0), throw(between).game.may_hint(0)) == (False, True)


def test_a_hint_taken_after_a_word_marks_that_word():
    given = declare(throw(begin("Léa", "Tom", rules=Rules(hints=True))), 0, "3", "eau")
    assert given.play(Hinted(0, 0)).game.pending(0).hinted


def test_a_second_thought_replaces_the_word_and_frees_its_category():
    history = declare(declare(throw(begin("Léa", "Tom")), 0, "4", "chat"), 1, "3", "eau")
    assert (history.game.phase, history.game.waiting) == (Phase.SEARCH, [])
    game = run_out(declare(history, 0, "animal", "chat")).game
    assert (game.totals, game.sheet(0).entry(Classic.FOUR)) == ([27, 10], None)


@pytest.mark.parametrize(
    ("other", "rules"), [("Tom", Rules(strict=True)), (Player("Robot", Level.CASUAL), Rules())]
)
def test_the_last_word_ends_the_search_under_a_strict_referee_or_for_one_person(other, rules):
    game = declare(declare(throw(begin("Léa", other, rules=rules)), 1, "3"), 0, "3", "eau").game
    assert (game.phase, game.totals) == (Phase.THROW, [10, 0])


def test_the_reveal_waits_for_whoever_was_replacing_a_word_as_the_sand_ran_out():
    history = declare(declare(throw(begin("Léa", "Tom")), 0, "4", "chat"), 1, "3", "eau")
    history = history.play(SearchEnded(still_writing=(0,)))
    game = history.game
    assert (game.phase, game.waiting, game.totals) == (Phase.DECLARE, [0], [0, 0])
    assert declare(history, 0, "animal", "chat").game.totals == [27, 10]
    assert history.play(Declared(0, game.pending(0))).game.totals == [9, 10]


def test_new_rules_hold_from_the_next_throw():
    first = Rules()
    later = Rules(variant=True, hints=True, hourglass_seconds=30, way=Way.PAPER)
    changed = throw(begin("Léa")).play(RulesChanged(later))
    assert (changed.game.rules, changed.game.next_rules) == (first, later)
    scored = declare(changed, 0, "3", "eau")
    assert (scored.game.totals, scored.game.rules) == ([10], later)
    game = change_rules(throw(scored), variant=False).game
    assert (game.rules, game.throws[1].numbers, game.setup.rules) == (later, (), first)
    assert [game.setup_for(index).rules.variant for index in range(3)] == [False, True, False]


def test_a_game_that_takes_up_the_variant_half_way_scores_the_same():
    half = change_rules(play(begin("Léa"), GOOD[:4]), variant=True)
    assert play(half, GOOD[4:]).game.totals == [GOOD_TOTAL]


THREE = Entry(Classic.THREE)
BEFORE = begin("Léa", "Tom")
DURING = throw(BEFORE)
AFTER = play(BEFORE, ["eau"], ["eau"])
HINTED_THRICE = DURING.play(Hinted(0, 0)).play(Hinted(0, 0)).play(Hinted(0, 0))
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
        (DURING, Hinted(2, 0), Fault.NO_SUCH_SEAT),
        (DURING, Hinted(0, 8), Fault.WRONG_MOMENT),
        (AFTER, Hinted(0, 0), Fault.WRONG_MOMENT),
        (HINTED_THRICE, Hinted(0, 0), Fault.WRONG_MOMENT),
        (DURING, SearchEnded(still_writing=(2,)), Fault.NO_SUCH_SEAT),
        (DURING, RulesChanged(Rules(strict=True)), Fault.FIXED_RULE),
        (DURING, RulesChanged(Rules(Scoring(upper_bonus=21))), Fault.FIXED_RULE),
        (change_rules(AFTER, variant=True), Thrown(CHALET), Fault.FOREIGN_THROW),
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
    for history in wander(start, seed, 350):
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
