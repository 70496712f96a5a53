"""Robots, hints and the coach, for a seat that misses rounds."""

from itertools import count

import pytest

from juste_mot_qt.robots.coach import review
from juste_mot_qt.robots.encouragement import lessons
from juste_mot_qt.robots.hints import hint
from juste_mot_qt.robots.levels import choose
from juste_mot_qt.rules.game import Phase
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Helped, Joined, Left, Returned
from juste_mot_qt.rules.setup import Boost, Handicap, Level, Player
from juste_mot_qt.words.solver import solve
from tests.rules.playing import declare, run_out, throw


def rounds_with(setup, strategist, level, changes):
    """The game at each throw, and at its end. The robot has seat 1; ``changes`` go by round."""
    history, arrival = History.replay(setup), min(changes)
    for number in count():
        if number == arrival:
            history = history.play(Joined(Player("Bip", level)))
        for move in changes.get(number, ()):
            history = history.play(move)
        if history.game.phase is Phase.OVER:
            yield history.game
            return
        history = throw(history)
        yield history.game
        if 1 in history.game.waiting:
            history = history.play(choose(history.game, 1, strategist))
        history = run_out(declare(history, 0, history.game.sheet(0).open_categories[0]))
        if history.game.phase is Phase.NUMBERS:
            history = throw(history)


@pytest.mark.parametrize("variant", [False, True])
@pytest.mark.parametrize("level", Level)
def test_a_robot_that_misses_rounds_plays_the_others_and_is_coached_on_them(
    small_setup, small_strategist, level, variant
):
    changes = {2: (), 4: [Left(1)], 6: [Returned(1), Helped(1, Handicap(boost=Boost.ALL))]}
    *_, game = rounds_with(small_setup(None, variant=variant), small_strategist, level, changes)
    reviews = review(game, 1, small_strategist)
    assert [each.round_index for each in reviews] == [2, 3, 6, 7]
    assert all(each.throw == game.throws[each.round_index] for each in reviews)
    assert all(each.entry.stands or not each.entry.word for each in reviews)
    assert game.missed(1) == 4
    taught = lessons(reviews, game.sheet(1))
    assert {each.round_index for each in taught} <= {2, 3, 6, 7}
    assert all(each.lesson.points > each.entry.points for each in taught)
    if level is Level.BEGINNER:
        assert taught
    if level is Level.PERFECT:
        assert taught == []
        assert [each.loss for each in reviews] == pytest.approx([0] * 4)


@pytest.mark.parametrize("seed", range(6))
def test_with_one_round_left_the_perfect_robot_takes_the_most_points(
    small_setup, small_strategist, seed
):
    *_, game = rounds_with(small_setup(None, seed=seed), small_strategist, Level.PERFECT, {7: ()})
    vocabulary, sheet = small_strategist.vocabulary, game.sheets[1]
    polite = [
        play.points
        for category, plays in solve(game.throws[7], vocabulary, sheet.scoring).items()
        for play in plays
        if not any(i.offensive for i in vocabulary.lexicon.homographs(play.letters, category.kind))
    ]
    assert sheet.at(7).points == max(polite)


def test_a_latecomer_is_hinted_at_a_word_that_is_there_in_an_open_category(
    small_setup, small_strategist
):
    vocabulary = small_strategist.vocabulary
    games = list(rounds_with(small_setup(None), small_strategist, Level.PERFECT, {4: ()}))
    for game in games[4:8]:
        given = hint(game, 1, vocabulary)
        plays = solve(game.throws[-1], vocabulary, game.sheets[1].scoring)[given.category]
        assert given.category in game.sheet(1).open_categories
        assert any(
            len(play.letters) == given.length and play.letters.startswith(given.opening)
            for play in plays
        )
