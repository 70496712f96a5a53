"""A table that throws its own dice, enters their tiles and corrects them."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from juste_mot_qt.play import events
from juste_mot_qt.play.obstacles import Obstacle
from juste_mot_qt.play.steps import Step
from juste_mot_qt.robots.coach import review
from juste_mot_qt.rules.categories import CATEGORIES, Classic
from juste_mot_qt.rules.dice import Colour, Throw, Tile
from juste_mot_qt.rules.moves import Fault, IllegalMoveError, TilesEntered
from juste_mot_qt.rules.real_dice import entering
from juste_mot_qt.rules.setup import Level, Occasion, Player
from juste_mot_qt.rules.sheet import Entry, Mark
from tests.play.sitting import OPEN, PAPER, ROBOT
from tests.rules.playing import CHALET, GOOD, VOCABULARY, begin, declare, throw

# CHALET with its H misread as a K, and with its black tiles worth 4 and its red ones 1.
NO_H = Throw.parse(str(CHALET).replace("Hn", "Kn"))
DEAR_BLACK = Throw.parse(str(CHALET).replace("4r", "1r").replace("1n", "4n"))


@pytest.fixture
def real(sit):
    """Seats players, who throw their dice. With ``tiles``, they enter them too."""

    def sitting(*players, rules=OPEN, tiles=CHALET):
        table = sit(*players, rules=rules, occasion=Occasion.REAL_DICE)
        if tiles:
            assert enter(table, tiles) is None
        return table

    return sitting


def enter(table, tiles, round_index=0):
    return table.send(events.EnterTiles(round_index, tiles))


def cell(table, seat=0, round_index=0):
    entry = table.game.sheets[seat].at(round_index)
    return entry.mark, entry.points


def test_the_sand_runs_at_once_and_nobody_answers_before_the_tiles_are_in(real):
    table = real("Léa", ROBOT, tiles=None)
    table.wait(12)
    assert (table.step, table.table.clock.seconds, table.cues) == (Step.SEARCH, 48, [])
    assert table.send(events.Type(0, "chat")) is Obstacle.NO_TILES
    assert table.send(events.EditCell(table.key, 0, Classic.FOUR, "chat")) is Obstacle.NO_TILES
    assert (table.screen.throw, table.game.waiting) == (None, [0, 1])
    enter(table, CHALET)
    assert (table.table.clock.seconds, table.game.waiting) == (48, [0])
    table.give(0, "4", "chat")
    assert (cell(table), table.step, table.game.thrower) == ((Mark.JUDGED, 9), Step.THROW, 1)


def test_the_tiles_can_come_after_the_sand_and_after_a_restart(real):
    table = real("Léa", "Tom", rules=PAPER, tiles=None)
    table.wait(61)
    table.send(events.Pause())
    table = table.restarted()
    assert (table.step, table.screen.entry) == (Step.READ_OUT, None)
    enter(table, CHALET)
    assert table.restarted().screen.entry.throw == CHALET


def test_a_correction_judges_an_earlier_round_again_and_undo_takes_it_back(real):
    table = real("Léa")
    table.give(0, "4", "chat")
    table.send(events.Advance())
    enter(table, DEAR_BLACK)
    assert cell(table) == (Mark.JUDGED, 13)
    enter(table, NO_H)
    assert cell(table) == (Mark.REFUSED, 0)
    table = table.restarted()
    table.send(events.Undo())
    assert (cell(table), table.game.throws) == ((Mark.JUDGED, 13), (DEAR_BLACK, Throw(())))
    table.send(events.Redo())
    enter(table, CHALET)
    assert cell(table) == (Mark.JUDGED, 9)


@pytest.mark.parametrize(
    ("word", "mark", "step"),
    [("chat", Mark.JUDGED, Step.THROW), ("chta", Mark.DISPUTED, Step.DISPUTE)],
)
def test_a_word_that_a_strict_referee_refused_for_a_wrong_tile_is_heard(real, word, mark, step):
    table = real("Léa", rules=replace(OPEN, strict=True), tiles=NO_H)
    table.give(0, "4", word)
    assert cell(table) == (Mark.REFUSED, 0)
    enter(table, CHALET)
    assert (cell(table)[0], table.step) == (mark, step)


def test_rulings_and_points_set_by_hand_outlast_corrections(real):
    table = real("Léa", "Tom", "Zoé")
    table.give(0, "4", "chta")
    table.send(events.Appeal(0))
    table.give(1, "4", "chat")
    table.give(2, "4", "chat")
    table.send(
        events.EndSearch(),
        events.Rule(table.key, 0, Classic.FOUR, accepted=True),
        events.Rule(table.key, 1, Classic.FOUR, accepted=False),
        events.EditCell(table.key, 2, Classic.FOUR, "7"),
    )
    enter(table, NO_H)
    assert table.game.totals == [0, 0, 7]
    enter(table, DEAR_BLACK)
    expected = [(Mark.ACCEPTED, 13), (Mark.STRUCK, 0), (Mark.SET_BY_HAND, 7)]
    assert [cell(table, seat) for seat in range(3)] == expected


def test_mending_the_tile_lifts_the_refusal_and_keeps_the_letters_typed(real):
    table = real("Léa", tiles=NO_H)
    table.give(0, "4", "chat")
    assert table.screen.entry.refusal
    enter(table, CHALET)
    assert (table.screen.entry.refusal, table.screen.entry.text) == (None, "chat")


def test_before_the_reveal_a_word_that_leaves_the_dice_is_asked_for_again(real):
    table = real("Léa", "Tom", "Zoé", rules=PAPER)
    table.send(events.EndSearch())
    table.give(0, "4", "chat")
    table.give(1, "3", "eau")
    enter(table, NO_H)
    assert table.restarted().game.waiting == [0, 2]
    table.send(events.Undo())
    assert (table.game.waiting, table.game.pending(0).word) == ([2], "chat")


def test_a_robot_thinks_again_on_corrected_tiles_and_undo_forgets_that(real):
    table = real("Léa", ROBOT)
    first = table.game.pending(1)
    other = Throw.parse("Mv In Dn Iv Pb Iv Pr Ib Fb Ib Nn In 4r 3b 2v 1n")
    enter(table, other)
    second = table.game.pending(1)
    assert first.stands and not Counter(second.letters) - Counter("MIDIPIPIFINI")
    table.send(events.Undo())
    assert table.game.pending(1) == first != second
    table.send(events.AskHint(0), events.Undo())
    assert (table.game.lacks_letters, table.game.pending(1)) == (True, None)
    assert table.seat(0).hint is None


def test_in_the_variant_the_number_face_comes_after_the_words(real):
    table = real("Léa", rules=replace(OPEN, variant=True), tiles=None)
    assert enter(table, CHALET) is Fault.FOREIGN_THROW
    enter(table, Throw(CHALET.letters))
    table.give(0, "4", "chat")
    assert (table.step, table.send(events.Advance())) == (Step.NUMBERS, Obstacle.NO_TILES)
    table.household.change_settings(reduced_motion=False)
    enter(table, DEAR_BLACK)
    assert (table.step, cell(table)) == (Step.REVEAL, (Mark.JUDGED, 13))
    assert enter(table, Throw(CHALET.letters)) is Fault.FOREIGN_THROW
    table.send(events.Undo())
    assert (table.step, table.game.totals) == (Step.NUMBERS, [0])


def test_the_same_tiles_again_are_no_move(real):
    table = real("Léa")
    before = table.logs
    assert (enter(table, CHALET), table.logs) == (None, before)


@pytest.mark.parametrize(
    "move",
    [
        TilesEntered(1, CHALET),
        TilesEntered(0, Throw(CHALET.letters)),
        TilesEntered(0, Throw(CHALET.letters[:8], CHALET.numbers)),
        TilesEntered(0, CHALET, ((0, Entry(Classic.SIX)),)),
        TilesEntered(0, CHALET, ((5, None),)),
    ],
)
def test_tiles_that_make_no_sense_are_refused(move):
    with pytest.raises(IllegalMoveError):
        throw(begin("Léa", occasion=Occasion.REAL_DICE)).play(move)


def test_the_programs_own_dice_cannot_be_changed(sit):
    assert enter(sit("Léa"), NO_H) is Fault.WRONG_MOMENT


@pytest.mark.parametrize("variant", [False, True])
def test_a_planning_robot_and_the_coach_cope_with_faces_of_no_set(real, variant):
    table = real(
        "Léa", Player("Bip", Level.PERFECT), rules=replace(OPEN, variant=variant), tiles=None
    )
    for index, category in enumerate(CATEGORIES):
        tiles = Throw.parse(f"{str(NO_H)[:35]} {'9r 9b 8v 9n' if index % 2 else '0r 0b 0v 0n'}")
        enter(table, Throw(tiles.letters) if variant else tiles, index)
        table.send(events.AskHint(0))
        table.give(0, category, GOOD[index].replace("chat", "lacs"))
        enter(table, tiles, index)
        table.send(events.Skip(), events.Advance())
    assert table.step is Step.PODIUM
    rounds = review(table.game, 0, table.table.words.strategist("fr"))
    assert [each.entry.points for each in rounds] == [0, 35, 0, 53, 0, 132, 0, 108]
    assert all(each.lesson.points > each.entry.points for each in rounds if each.lesson)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.dictionaries(
        st.integers(0, 11),
        st.builds(Tile, st.sampled_from("AEURSTZ"), st.sampled_from(Colour)),
        max_size=4,
    ),
    st.lists(st.integers(0, 9), min_size=4, max_size=4),
)
def test_corrected_points_agree_with_a_separate_count(misread, digits):
    letters = tuple(misread.get(place, tile) for place, tile in enumerate(CHALET.letters))
    values = dict(zip(Colour, digits, strict=True))
    tiles = Throw(letters, tuple(Tile(str(digit), colour) for colour, digit in values.items()))
    history = throw(begin("Léa", occasion=Occasion.REAL_DICE)).play(TilesEntered(0, CHALET))
    history = declare(history, 0, "long", "sautera")
    history = history.play(entering(history, 0, tiles, VOCABULARY))
    best = [
        sorted(values[tile.colour] for tile in letters if tile.symbol == letter)[::-1][:count]
        for letter, count in Counter("SAUTERA").items()
    ]
    spelled = sum(map(len, best)) == 7
    assert history.game.totals == [2 * sum(map(sum, best)) * spelled]
