"""The dealer, against a count of letters that shares nothing with it."""

from collections import Counter
from dataclasses import replace
from datetime import datetime
from itertools import pairwise

import pytest

from juste_mot_qt.play.new_games import NewGames
from juste_mot_qt.rules.categories import THEME_KINDS, THEMES, Classic
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.rules.sheets import themes_of
from juste_mot_qt.storage.settings import Settings
from juste_mot_qt.words.folding import letters_of
from tests.languages import ENGLISH, FRENCH

both_languages = pytest.mark.parametrize("language", [FRENCH, ENGLISH], ids=["fr", "en"])
LEA = (Player("Léa"),)


def dealing(**settings):
    return NewGames(Settings(**settings), (), datetime(2027, 1, 1), dealer=True)


def throws_of(setup):
    return [setup.throw(index) for index in range(setup.rules.rounds)]


def spelled(words, setup):
    needs = {word: Counter(letters_of(word)) for word in words}
    stocks = [Counter(tile.symbol for tile in throw.letters) for throw in throws_of(setup)]
    return [{word for word in needs if needs[word] <= stock} for stock in stocks]


@both_languages
def test_a_games_throws_are_unlike_one_another_and_no_two_games_are_the_same(language):
    games = [dealing(words=language.code).first(LEA, seed) for seed in range(24)]
    for words in language.reference_words.values():
        offers = [spelled(words, game) for game in games]
        carried = [bool(one & other) for each in offers for one, other in pairwise(each)]
        assert sum(carried) <= len(carried) / 5
        assert all(max(Counter(w for o in each for w in o).values()) < 4 for each in offers)
    for game in games:
        faces = Counter((die, each.face(die)) for each in throws_of(game) for die in range(4))
        assert max(faces.values()) < 4
    assert len({tuple(throws_of(game)) for game in games}) == len(games)


@both_languages
@pytest.mark.parametrize(("sheet", "least"), [("classic", 6), ("short", 3)])
def test_a_theme_has_an_everyday_answer_on_most_throws(language, sheet, least):
    chosen = dealing(words=language.code, sheet=sheet, first_theme="job", second_theme="country")
    for seed in range(8):
        setup = chosen.first(LEA, seed)
        for theme in themes_of(setup.rules.scoring.categories):
            everyday = language.lexicon.theme(theme.kind).section("everyday")
            assert sum(map(bool, spelled(everyday, setup))) >= least


def test_a_seed_that_is_given_is_taken_as_it_is():
    dealt, given = dealing(), replace(dealing(), dealer=False)
    assert dealt.first(LEA, 7).seed != given.first(LEA, 7).seed
    past = given.first(LEA, 7)
    assert dealt.replay(LEA, past).seed == past.seed


def test_drawn_themes_differ_and_stay_until_the_choice_changes():
    drawn = dealing(first_theme="drawn", second_theme="drawn")
    setups = [drawn.first(LEA, seed) for seed in range(12)]
    pairs = [themes_of(each.rules.scoring.categories) for each in setups]
    assert all(one != other for one, other in pairs)
    assert {each.kind for pair in pairs for each in pair} == set(THEME_KINDS)
    assert drawn.renewed(Game.begin(setups[0])) == setups[0]
    changed = dealing(first_theme="drawn").renewed(Game.begin(setups[0]))
    assert themes_of(changed.rules.scoring.categories) == (pairs[0][0], Classic.CITY)


def test_one_theme_cannot_take_both_places():
    setup = dealing(first_theme="food", second_theme="food").first(LEA, 1)
    assert themes_of(setup.rules.scoring.categories) == (THEMES[0], Classic.CITY)
