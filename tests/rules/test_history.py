import pytest

from juste_mot_qt.rules.game import Phase
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Hinted, SearchEnded
from juste_mot_qt.rules.setup import Level, Player, Rules
from tests.rules.playing import (
    DICE,
    begin,
    change_rules,
    declare,
    edit,
    move,
    play,
    run_out,
    throw,
    wander,
)

ROBOT = Player("Robot", Level.CASUAL)


def test_one_undo_puts_a_wrong_category_right():
    thrown = throw(begin("Léa"))
    undone = declare(thrown, 0, "4", "chat").undo()
    assert undone.game == thrown.game
    assert declare(undone, 0, "animal", "chat").game.totals == [27]


def test_a_throw_is_not_undone_and_there_is_nothing_to_redo():
    thrown = throw(begin("Léa"))
    assert thrown.undo() == thrown.redo() == thrown


def test_undo_never_rerolls_the_dice():
    second = throw(play(begin("Léa", dice=DICE), [""]))
    again = throw(declare(second.undo(), 0, "city"))
    assert again.game.throws == second.game.throws


def test_undo_takes_back_a_persons_word_and_leaves_the_robots():
    history = declare(throw(begin("Léa", ROBOT)), 0, "3", "eau")
    game = declare(history, 1, "4", "chat").undo().game
    assert (game.waiting, game.pending(1).word) == ([0], "chat")


def test_undo_does_not_wipe_a_hint():
    hinted = throw(begin("Léa", rules=Rules(hints=True))).play(Hinted(0, 0))
    again = declare(declare(hinted, 0, "3").undo(), 0, "3", "eau")
    assert again.game.sheet(0).entries[0].hinted


def test_hints_outlast_the_undoing_of_their_throw():
    history = throw(play(begin("Léa", rules=Rules(hints=True)), ["eau"]))
    for _ in range(3):
        history = history.play(Hinted(0, 1))
    undone = history.undo()
    assert (len(undone.game.throws), undone.game.hints_taken(0)) == (1, 0)
    again = throw(declare(undone, 0, "3", "eau"))
    assert (again.game.hints_taken(0), again.game.may_hint(0)) == (3, False)
    assert [entry.hinted for entry in declare(again, 0, "4").game.sheet(0).entries] == [False, True]


def test_undo_reopens_a_search_that_was_ended_early_and_keeps_the_words():
    given = declare(throw(begin("Léa", "Tom")), 0, "3", "eau")
    ended = given.play(SearchEnded(early=True))
    assert ended.undo().moves == given.moves
    assert History.replay(ended.setup, ended.moves).undo().moves == given.moves
    assert ended.undo().redo() == ended


def test_undo_does_not_bring_back_the_sand_that_ran_out():
    game = run_out(declare(throw(begin("Léa", "Tom")), 0, "3", "eau")).undo().game
    assert (game.phase, game.waiting) == (Phase.DECLARE, [0, 1])


def test_undoing_a_second_thought_brings_back_the_first_word():
    first = declare(throw(begin("Léa", "Tom")), 0, "4", "chat")
    assert declare(first, 0, "3", "eau").undo().game == first.game


def test_undo_leaves_a_change_of_rules_for_the_next_throw():
    history = throw(change_rules(play(begin("Léa"), ["eau"]), variant=True))
    game = change_rules(history, hints=True).undo().game
    assert (game.waiting, game.rules) == ([0], Rules())
    assert game.next_rules == Rules(variant=True, hints=True)


def test_undoing_an_edit_leaves_the_round_in_play():
    played = play(begin("Léa"), ["eau"])
    assert throw(edit(played, 0, "3", "40")).undo().game == throw(played).game


def test_edits_and_moves_are_undone_and_redone_in_order():
    states = [play(begin("Léa"), ["rue"])]
    states.append(move(states[-1], 0, "3", "colour"))
    states.append(edit(states[-1], 0, "colour", "5"))
    history = states[-1]
    totals = []
    for step in (History.undo, History.undo, History.redo, History.redo):
        history = step(history)
        totals += history.game.totals
    assert (totals, history) == ([27, 9, 27, 5], states[-1])


def test_a_new_choice_ends_redo_but_the_sand_and_the_robots_do_not():
    done = declare(throw(begin("Léa", ROBOT)), 0, "3", "eau")
    undone = done.undo()
    assert declare(undone, 0, "4").futures == ()
    assert declare(undone.play(SearchEnded()), 1, "3").redo().game.pending(0).word == "eau"


def test_undo_in_the_variant_hides_the_number_die_again():
    game = play(begin("Léa", rules=Rules(variant=True)), ["eau"]).undo().game
    assert (game.phase, game.throws[0].numbers) == (Phase.SEARCH, ())


@pytest.mark.parametrize("seed", range(4))
def test_whatever_the_table_does_the_log_replays_and_redo_reverses_undo(seed):
    rules = Rules(variant=bool(seed & 1), strict=bool(seed & 2), hints=True)
    for history in wander(begin("Léa", "Tom", ROBOT, rules=rules), seed, 100):
        assert History.replay(history.setup, history.moves).game == history.game
        if history.last_choice is not None:
            assert history.undo().redo() == history
    while history.last_choice is not None:
        history = history.undo()
    assert [sheet.entries for sheet in history.game.sheets[:2]] == [(), ()]
