"""The review of a game, the hints and the best words."""

from dataclasses import replace

import pytest

from juste_mot_qt.robots.best_words import best_words
from juste_mot_qt.robots.coach import review
from juste_mot_qt.robots.hints import Hint, hint
from juste_mot_qt.robots.levels import choose
from juste_mot_qt.robots.simulation import play_out
from juste_mot_qt.rules.categories import CATEGORIES, Scoring, WordKind
from juste_mot_qt.rules.dice import Throw, parse_numbers
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.moves import Hinted, RulesChanged, Thrown
from juste_mot_qt.rules.plays import RefusedWordError, declaring, editing, ruling, throwing
from juste_mot_qt.rules.setup import Level, Occasion
from juste_mot_qt.rules.sheet import Entry, Sheet
from juste_mot_qt.words.house import HouseDictionary, Ruling
from juste_mot_qt.words.vocabulary import TableVocabulary
from tests.robots.positions import game_at

THREE, FOUR, FIVE, SIX, ANIMAL, CITY, LONG, COLOUR = CATEGORIES
THROW = Throw.parse("Cr Hb Ar Tv Or Ub Rv Sr Lr En Ab Ev 4r 3b 2v 1n")
ARLES = Throw(THROW.letters, parse_numbers("1r 2b 3v 9n"))
NO_TOURS = Ruling("Tours", WordKind.CITY, False)
both_games = pytest.mark.parametrize("variant", [False, True], ids=["standard", "variant"])


@pytest.fixture
def table(small_setup):
    def thrown(*left, variant=False, seed=1):
        """A person faces THROW with these categories open, and zeros in the others."""
        setup = small_setup(None, variant=variant, seed=seed)
        zeros = tuple(Entry(category) for category in CATEGORIES if category not in left)
        game = game_at(setup, Sheet(setup.rules.scoring, zeros), (THROW,) * len(zeros))
        return game.after(Thrown(Throw(THROW.letters) if variant else THROW))

    return thrown


@pytest.fixture
def play(small_vocabulary):
    def played(game, category, word):
        try:
            game = game.after(declaring(game, 0, category, word, small_vocabulary))
        except RefusedWordError as refusal:
            game = game.after(refusal.appeal)
        return (
            game.after(throwing(game))
            if game.rules.variant and game.revealed < len(game.throws)
            else game
        )

    return played


@pytest.fixture
def last(small_strategist):
    return lambda game: review(game, 0, small_strategist)[-1]


def test_a_weaker_word_in_the_last_category_loses_just_the_difference(table, play, last):
    seen = last(play(table(ANIMAL), ANIMAL, "rat"))
    assert (seen.throw, seen.entry.points) == (THROW, 24)
    assert (seen.lesson.word, seen.lesson.points) == ("chats", 51)
    assert seen.loss == 27


def test_the_best_word_of_the_wrong_category_is_a_loss_but_no_lesson(table, play, last):
    seen = last(play(table(ANIMAL, SIX), ANIMAL, "chats"))
    assert seen.loss > 0
    assert seen.best_overall.word == "chalet" and seen.best_overall.points < seen.entry.points
    assert seen.lesson is None


def test_a_rare_word_is_named_but_not_held_against_the_player(table, play, last):
    game = table(CITY)
    seen = last(play(replace(game, throws=(*game.throws[:-1], ARLES)), CITY, "Tours"))
    assert (seen.lesson, seen.best_overall.word) == (None, "Arles")
    assert seen.loss == seen.best_overall.points - seen.entry.points > 0


@both_games
def test_perfect_loses_nothing_and_the_others_do(variant, small_setup, small_strategist):
    for seed in range(5):
        game = play_out(small_setup(*Level, variant=variant, seed=seed), small_strategist)
        *others, perfect = (review(game, seat, small_strategist) for seat in range(4))
        assert [seen.loss for seen in perfect] == [0] * 8
        assert all(sum(seen.loss for seen in rounds) > 0 for rounds in others[:2])


def test_the_loss_is_the_gap_with_perfects_move(small_setup, small_strategist):
    game = play_out(small_setup(Level.BEGINNER), small_strategist)
    plan, sheet = small_strategist.plan(game.setup, 0), game.sheets[0]
    for index, seen in enumerate(review(game, 0, small_strategist)):
        before = sheet.after(index)
        perfect = perfect_entry(game, index, small_strategist)
        reached = plan.expected_total(sheet.after(index + 1))
        best = plan.expected_total(before.with_entry(index, perfect))
        assert seen.loss == pytest.approx(best - reached)


def perfect_entry(game, index, strategist):
    """What perfect would have written in the first seat's place."""
    players = (replace(game.setup.players[0], robot=Level.PERFECT),)
    setup = replace(game.setup, players=players)
    then = game_at(setup, game.sheets[0].after(index), game.throws[: index + 1])
    return choose(then, 0, strategist).entry


def test_the_variant_is_judged_on_what_was_knowable(table, play, last):
    rounds = [last(play(table(ANIMAL, variant=True, seed=s), ANIMAL, "rat")) for s in range(12)]
    assert len({seen.throw.numbers for seen in rounds}) == 3
    assert len({(seen.loss, seen.best_overall.word) for seen in rounds}) == 1


@both_games
def test_each_round_is_coached_under_its_own_rules(variant, small_setup, play, small_strategist):
    def thrown(first, changed_to):
        game = Game.begin(small_setup(None, variant=first))
        game = game.after(RulesChanged(replace(game.rules, variant=variant)))
        game = game.after(Thrown(Throw(THROW.letters) if variant else THROW))
        return game.after(RulesChanged(replace(game.rules, variant=changed_to)))

    mixed, plain = thrown(not variant, not variant), thrown(variant, variant)
    vocabulary = small_strategist.vocabulary
    assert hint(mixed, 0, vocabulary) == hint(plain, 0, vocabulary)
    [seen], [expected] = (
        review(play(game, ANIMAL, "rat"), 0, small_strategist) for game in (mixed, plain)
    )
    assert seen == expected and seen.variant == variant


@both_games
def test_a_struck_word_counts_for_nothing_and_is_not_advised(variant, table, play, last):
    game = play(table(SIX, variant=variant), SIX, "chalet")
    assert last(game).loss == 0
    assert last(game.after(ruling(game, 0, 7, accepted=False))).best_overall is None
    game = play(table(ANIMAL, variant=variant), ANIMAL, "chats")
    seen = last(game.after(ruling(game, 0, 7, accepted=False)))
    assert seen.best_overall.word != "chats"
    assert seen.loss == pytest.approx(seen.best_overall.gain) != 0
    assert seen.lesson.word != "chats"


@both_games
def test_beating_the_robots_words_loses_nothing(variant, table, play, last, small_vocabulary):
    offensive = play(table(LONG, variant=variant), LONG, "touchera")
    disputed = play(table(LONG, variant=variant), LONG, "chouleras")
    by_hand = offensive.after(editing(offensive, 0, LONG, "999", small_vocabulary))
    for game in offensive, disputed.after(ruling(disputed, 0, 7, accepted=True)), by_hand:
        seen = last(game)
        assert (seen.loss, seen.best_overall.word) == (0, "chaleur")
    assert last(disputed).loss > 0
    too_few = offensive.after(editing(offensive, 0, LONG, "1", small_vocabulary))
    assert last(too_few).lesson is None


def test_only_revealed_rounds_are_reviewed(table, small_setup, small_strategist):
    assert len(review(table(ANIMAL, CITY), 0, small_strategist)) == 6
    pad = Game.begin(replace(small_setup(None), occasion=Occasion.PAD))
    pad = pad.after(editing(pad, 0, CITY, "30", small_strategist.vocabulary))
    assert review(pad, 0, small_strategist) == []


def test_a_hint_points_to_a_familiar_inoffensive_word_of_an_open_category(table, small_vocabulary):
    assert hint(table(LONG), 0, small_vocabulary) == Hint(LONG, 7, "CHA")
    assert hint(table(THREE), 0, small_vocabulary) == Hint(THREE, 3, "C")
    assert hint(table(THREE, ANIMAL), 0, small_vocabulary) == Hint(ANIMAL, 5, "CH")


def test_no_hint_without_a_familiar_word_or_outside_a_round(table, play, small_vocabulary):
    house = HouseDictionary([NO_TOURS])
    assert hint(table(CITY), 0, TableVocabulary(small_vocabulary.language, house)) is None
    assert hint(play(table(CITY, SIX), CITY, "Tours"), 0, small_vocabulary) is None


def test_a_hints_opening_is_never_a_rude_word(table, small_vocabulary):
    house = HouseDictionary([Ruling("Orcas", WordKind.CITY, True)])
    vocabulary = TableVocabulary(small_vocabulary.language, house.with_ruling(NO_TOURS))
    assert hint(table(CITY), 0, vocabulary) == Hint(CITY, 5, "O")


def test_a_hint_holds_through_the_round_and_ignores_the_die_to_come(table, small_vocabulary):
    games = [table(*CATEGORIES, variant=True, seed=seed) for seed in range(12)]
    games.append(games[0].after(Hinted(0, 0)))
    games.append(games[0].after(declaring(games[0], 0, ANIMAL, "chats", small_vocabulary)))
    [only] = {hint(game, 0, small_vocabulary) for game in games}
    assert only is not None


def test_best_words_tell_familiar_from_rare_and_skip_the_offensive(small_vocabulary):
    best = best_words(ARLES, small_vocabulary, Scoring())
    assert (best[CITY].familiar.word, best[CITY].overall.word) == ("Tours", "Arles")
    assert best[LONG].familiar.word == best[LONG].overall.word == "chaleur"
    mute = Throw.parse("Or Rr Wr Wr Wr Wr Wr Wr Wr Wr Wr Wr 4r 3b 2v 1n")
    assert set(best_words(mute, small_vocabulary, Scoring()).values()) == {(None, None, None)}
