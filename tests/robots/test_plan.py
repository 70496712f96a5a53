"""The plan, against a search of every word on every throw that shares only the judge with it."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from statistics import fmean, stdev

import pytest

from juste_mot_qt.robots.levels import choose
from juste_mot_qt.robots.prospects import prospects
from juste_mot_qt.robots.simulation import play_out
from juste_mot_qt.robots.strategy import Strategist
from juste_mot_qt.rules.categories import CATEGORIES, Classic, Scoring, WordKind
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.judge import judge
from juste_mot_qt.rules.plays import throwing
from juste_mot_qt.rules.setup import Boost, Handicap, Level, Player
from juste_mot_qt.rules.sheet import Entry, Mark, Sheet
from juste_mot_qt.words.house import HouseDictionary, Ruling
from juste_mot_qt.words.solver import solve
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_info import ATTESTED
from tests.languages import FRENCH
from tests.robots.positions import game_at
from tests.sheets import SHEETS

both_games = pytest.mark.parametrize("variant", [False, True], ids=["standard", "variant"])


class Exhaustive:
    def __init__(self, setup, vocabulary):
        self.scoring, self.vocabulary = setup.scoring_for(0), vocabulary
        self.rows = self.scoring.categories
        listed = [each for kind in self.scoring.kinds for each in vocabulary.lexicon.listings(kind)]
        self.words = {each.letters for each in listed if not each.offensive}
        self.words |= {"", *(ruling.letters for ruling in vocabulary.house.rulings)}
        numbers = setup.dice.numbers
        unknowns = [numbers] if setup.rules.variant else [(face,) for face in numbers]
        self.sights = Counter(
            (sum(faces, ()), unknown)
            for faces in product(*setup.dice.letters)
            for unknown in unknowns
        )
        self.plays = {
            (sight, category): {self.outcomes(word, category, *sight) for word in self.words}
            for sight in self.sights
            for category in self.rows
        }
        self.value = cache(self.value)

    def outcomes(self, word, category, letters, faces):
        throws = (Throw(letters, face) for face in faces)
        return tuple(judge(word, category, t, self.vocabulary, self.scoring).points for t in throws)

    def playing(self, left, subtotal, category, outcomes):
        rest, counts = (
            left.replace(str(self.rows.index(category)), ""),
            category.value[0] in "3456" and category.value != "4+",
        )
        target = self.scoring.upper_target
        later = [self.value(rest, min(subtotal + points * counts, target)) for points in outcomes]
        return (sum(outcomes) + sum(later)) / len(outcomes)

    def best(self, left, subtotal, sight):
        return max(
            self.playing(left, subtotal, category, outcomes)
            for category in (self.rows[int(place)] for place in left)
            for outcomes in self.plays[sight, category]
        )

    def value(self, left, subtotal):
        if not left:
            return self.scoring.upper_bonus * (subtotal >= self.scoring.upper_target)
        weighed = (count * self.best(left, subtotal, sight) for sight, count in self.sights.items())
        return sum(weighed) / self.sights.total()


def places(categories):
    """A set of categories as a string, which is far quicker to hash."""
    return "".join(str(CATEGORIES.index(category)) for category in categories)


def sheet_with(scoring, left, subtotal):
    """The subtotal is set by hand in the first category, which must not be left open."""
    used = [each for each in CATEGORIES if each not in left]
    claims = [subtotal] + [0] * len(used)
    entries = (Entry(each, Mark.SET_BY_HAND, claim=claims[at]) for at, each in enumerate(used))
    return Sheet(scoring, tuple(entries))


@both_games
def test_perfect_matches_exhaustive_search_from_the_empty_sheet_and_at_every_move(
    variant, small_setup, small_strategist
):
    setup = small_setup(variant=variant)
    search = Exhaustive(setup, small_strategist.vocabulary)
    expected = small_strategist.plan(setup, 0).expected_total(Sheet(setup.rules.scoring))
    assert expected == pytest.approx(search.value(places(CATEGORIES), 0), abs=1e-7)
    bonuses = set()
    for seed in range(12):
        game = play_out(replace(setup, seed=seed), small_strategist)
        bonuses.add(game.sheets[0].bonus)
        for index, (throw, entry) in enumerate(
            zip(game.throws, game.sheets[0].entries, strict=True)
        ):
            sheet = game.sheets[0].after(index)
            state = places(sheet.open_categories), sheet.subtotal
            sight = throw.letters, setup.dice.numbers if variant else (throw.numbers,)
            outcomes = search.outcomes(entry.letters, entry.category, *sight)
            played = search.playing(*state, entry.category, outcomes)
            assert played == pytest.approx(search.best(*state, sight), abs=1e-7)
    assert bonuses == {0, 35}, "the bonus must be at stake for this test to mean anything"


@both_games
@pytest.mark.parametrize(("target", "bonus"), [(1, 0), (90, 200), (200, 20)])
def test_every_subtotal_is_exact_with_a_handicap_and_house_rulings(
    variant, target, bonus, small_setup, small_vocabulary
):
    house = [Ruling("route", WordKind.WORD, False), Ruling("chouleras", WordKind.ANIMAL, True)]
    house += [Ruling("lusa", WordKind.WORD, True), Ruling("lurse", WordKind.ANIMAL, True)]
    vocabulary = TableVocabulary(small_vocabulary.language, HouseDictionary(house))
    setup = small_setup(variant=variant, scoring=Scoring((1, 1, 1, 1, 9, 9, 9, 9), target, bonus))
    setup = replace(setup, players=(Player("Robot", Level.PERFECT, Handicap(boost=Boost.ALL)),))
    plan, search = Strategist(vocabulary).plan(setup, 0), Exhaustive(setup, vocabulary)
    left = (Classic.FOUR, Classic.FIVE, Classic.ANIMAL)
    for subtotal in [*range(target + 2), 9999]:
        expected = plan.expected_total(sheet_with(setup.scoring_for(0), left, subtotal))
        assert expected == pytest.approx(subtotal + search.value(places(left), subtotal), abs=1e-7)


def test_in_the_variant_perfect_gives_up_points_on_average_for_a_chance_of_the_bonus(
    small_setup, small_strategist
):
    setup = small_setup(variant=True)
    letters = setup.dice.throw((0, 0, 0, 0)).letters
    search = Exhaustive(setup, small_strategist.vocabulary)
    means = set()
    for subtotal in range(67):
        sheet = sheet_with(setup.rules.scoring, [Classic.FOUR], subtotal)
        throws = (*[setup.throw(0)] * 7, Throw(letters))
        word = choose(game_at(setup, sheet, throws), 0, small_strategist).entry.letters
        outcomes = search.outcomes(word, Classic.FOUR, letters, setup.dice.numbers)
        state = places([Classic.FOUR]), subtotal
        best = search.best(*state, (letters, setup.dice.numbers))
        assert search.playing(*state, Classic.FOUR, outcomes) == pytest.approx(best)
        means.add(fmean(outcomes))
    assert len(means) > 1


@both_games
def test_the_expectation_is_the_simulated_mean(variant, small_setup, small_strategist):
    setup = small_setup(variant=variant)
    totals = [play_out(replace(setup, seed=s), small_strategist).totals[0] for s in range(60)]
    expected = small_strategist.plan(setup, 0).expected_total(Sheet(setup.rules.scoring))
    assert abs(fmean(totals) - expected) < 3 * stdev(totals) / len(totals) ** 0.5


def test_prospects_are_the_solvers_inoffensive_and_attested_words_on_every_face(
    strategist, small_setup
):
    for dice in FRENCH.dice.values():
        game = Game.begin(replace(small_setup(), dice=dice))
        letters = throwing(game).throw.letters
        found = prospects(letters, dice.numbers, strategist.vocabulary)
        for at, face in enumerate(dice.numbers):
            solved = solve(Throw(letters, face), strategist.vocabulary, Scoring((1,) * 8))
            for category, plays in solved.items():
                least = 0 if category == Classic.CITY else ATTESTED
                offered = (p for p in plays if not p.offensive and p.familiarity >= least)
                wanted = {play.letters: play.points for play in offered}
                assert {word: worths[at] for word, _, worths in found[category]} == wanted


@both_games
@pytest.mark.parametrize("sheet", SHEETS)
def test_the_plan_matches_exhaustive_search_on_every_shipped_sheet(
    variant, sheet, small_setup, small_strategist
):
    scoring = SHEETS[sheet]
    setup = small_setup(variant=variant, scoring=scoring)
    search = Exhaustive(setup, small_strategist.vocabulary)
    every_row = "".join(map(str, range(len(scoring.categories))))
    expected = small_strategist.plan(setup, 0).expected_total(Sheet(scoring))
    assert expected == pytest.approx(search.value(every_row, 0), abs=1e-7)
