from itertools import combinations

import pytest

from juste_mot_qt.rules.categories import Category, WordKind
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.words import fairness
from juste_mot_qt.words.throw_sets import Supply, short_of
from tests.languages import FRENCH
from tools import dice_search
from tools.dice_compare import shared_faces
from tools.dice_words import plain_words, stock_of, throw_shortfall

SEARCHED = [dice for name, dice in FRENCH.dice.items() if name != "starter"]


def test_the_shipped_sets_differ_clearly():
    assert len(FRENCH.dice) >= 7
    for first, second in combinations(FRENCH.dice.values(), 2):
        assert shared_faces(first, second) <= 2
        for kind in (WordKind.ANIMAL, WordKind.CITY):
            counts = (dice_search.turning_up(dice, kind) for dice in (first, second))
            assert dice_search.likeness(*counts) <= 0.7


@pytest.mark.parametrize("dice", SEARCHED, ids=lambda dice: dice.name)
def test_a_searched_set_has_several_plain_words_in_every_category(dice):
    faces = [face for die in dice.letters for face in die]
    supply = Supply([[tile.symbol for tile in face] for face in faces])
    for category, words in plain_words().items():
        one_colour = category is Category.COLOUR
        spelled = fairness.in_one_colour(faces, words) if one_colour else supply.spelling(words)
        assert short_of(spelled, 2) == [0, 0]


@pytest.mark.parametrize("dice", SEARCHED, ids=lambda dice: dice.name)
def test_a_searched_set_has_the_number_die_of_the_seed_in_its_file(dice):
    words = (RESOURCES / "dice" / "fr" / f"{dice.name}.toml").read_text(encoding="utf-8").split()
    seed = int(words[words.index("--seed") + 1])
    assert dice_search.number_die(Chance(seed, 2)) == dice.numbers


def test_a_throw_falls_short_by_the_words_that_it_lacks():
    shortfall = throw_shortfall()
    nothing = shortfall(stock_of("XXXXXXXXXXXX"))
    assert nothing == 2 + 2 + 3 + 3 + 3 + 2 + 2
    assert shortfall(stock_of("LYNXXXXXXXXX")) == nothing - 1
    assert shortfall(stock_of("BEBEXXXXXXXX")) == nothing - 1
    assert shortfall(stock_of("BEBXXXXXXXXX")) == nothing


def test_annealing_reaches_no_cost_and_a_seed_fixes_where():
    def costs(digits):
        yield 10 * abs(sum(digits) - 40)
        yield 10 * (len(digits) - len(set(digits)))

    def move(digits, chance):
        return [*digits[1:], chance.below(12)]

    first, again, other = (
        dice_search.anneal([0] * 5, costs, move, Chance(seed), 20_000) for seed in (1, 1, 2)
    )
    assert (sum(first), len(set(first))) == (40, 5)
    assert first == again != other


def test_a_search_that_fails_says_so_and_writes_nothing(tmp_path, capsys):
    output = tmp_path / "new.toml"
    arguments = ["--seed", "1", "--steps", "200", "--unlike", "starter", "--output", str(output)]
    assert dice_search.main(arguments) == 1
    assert "No fair set" in capsys.readouterr().err
    assert not output.exists()
