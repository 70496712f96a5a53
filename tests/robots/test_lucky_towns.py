"""Nothing that the program plays or suggests is a lucky town, even where one would score most."""

from dataclasses import replace

import pytest

from juste_mot_qt.robots.best_words import best_words
from juste_mot_qt.robots.coach import review
from juste_mot_qt.robots.simulation import play_out
from juste_mot_qt.robots.strategy import Strategist
from juste_mot_qt.rules.categories import Classic, WordKind
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.setup import Level, Player, Rules, Setup
from juste_mot_qt.rules.sheet import Sheet
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.house import HouseDictionary, Ruling
from juste_mot_qt.words.vocabulary import TableVocabulary
from tests.rules.playing import LOADED

TOWNS = {"fr": "Chapeau", "en": "Surprise"}


@pytest.fixture
def setup(language):
    """Dice that always show the town's letters, and nothing else of use."""
    letters = letters_of(TOWNS[language.code]).ljust(12, "Q")
    throw = Throw.parse(" ".join(f"{letter}r" for letter in letters) + " 4r 3b 2v 1n")
    dice = replace(LOADED, letters=tuple((throw.face(die),) * 6 for die in range(3)))
    players = Player("Perfect", Level.PERFECT), Player("Beginner", Level.BEGINNER)
    return Setup(players, Rules(), dice, 1, language=language.code)


@pytest.mark.parametrize("house", ["asks", "has accepted it", "lets all pass"])
def test_robots_best_words_and_the_coach_use_it_only_where_it_passes(language, setup, house):
    town = TOWNS[language.code]
    rulings = [Ruling(town, WordKind.CITY, True)] * (house == "has accepted it")
    vocabulary = TableVocabulary(language, HouseDictionary(rulings), house == "lets all pass")
    strategist = Strategist(vocabulary)
    game = play_out(setup, strategist)
    best = best_words(game.throws[0], vocabulary, setup.rules.scoring)[Classic.CITY].overall
    advice = [each.best_overall for each in review(game, 1, strategist) if each.best_overall]
    used = {
        "robot": game.sheet(0).entry(Classic.CITY).word == town,
        "best": bool(best and best.word == town),
        "coach": (town, Classic.CITY) in [(each.word, each.category) for each in advice],
    }
    assert used == dict.fromkeys(used, house != "asks")


def test_a_plan_kept_on_disk_is_not_used_under_the_other_setting(language, setup, tmp_path):
    expected = []
    for passing in (True, False):
        strategist = Strategist(TableVocabulary(language, lucky_pass=passing), tmp_path)
        expected.append(strategist.plan(setup, 0).expected_total(Sheet(setup.rules.scoring)))
    assert expected[0] > expected[1]
