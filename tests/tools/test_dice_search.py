from itertools import combinations

import pytest

from juste_mot_qt.rules.categories import Classic, WordKind
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.words import fairness
from juste_mot_qt.words.throw_sets import Supply, short_of
from tests.languages import ENGLISH, FRENCH
from tools import dice_search
from tools.dice_compare import shared_faces
from tools.dice_words import plain_words, stock_of, throw_shortfall

SEARCHED = {name: (each, dice) for each in (FRENCH, ENGLISH) for name, dice in each.dice.items()}
del SEARCHED["starter"]
every_searched_set = pytest.mark.parametrize(("language", "dice"), SEARCHED.values(), ids=SEARCHED)


@pytest.mark.parametrize("language", [FRENCH, ENGLISH], ids=["fr", "en"])
def test_the_shipped_sets_differ_clearly(language):
    for first, second in combinations(language.dice.values(), 2):
        assert shared_faces(first, second) <= 2
        for kind in (WordKind.ANIMAL, WordKind.CITY):
            counts = (dice_search.turning_up(dice, kind, language) for dice in (first, second))
            assert dice_search.likeness(*counts) <= 0.7


@every_searched_set
def test_a_searched_set_has_several_plain_words_in_every_category(language, dice):
    faces = [face for die in dice.letters for face in die]
    supply = Supply([[tile.symbol for tile in face] for face in faces])
    for category, words in plain_words(language).items():
        one_colour = category == Classic.COLOUR
        spelled = fairness.in_one_colour(faces, words) if one_colour else supply.spelling(words)
        assert short_of(spelled, 2) == [0, 0]


@every_searched_set
def test_a_searched_set_has_the_number_die_of_the_seed_in_its_file(language, dice):
    words = (language.dice_folder / f"{dice.name}.toml").read_text(encoding="utf-8").split()
    seed = int(words[words.index("--seed") + 1])
    assert dice_search.number_die(Chance(seed, 2)) == dice.numbers


@pytest.mark.parametrize("dice", ENGLISH.dice.values(), ids=ENGLISH.dice)
def test_an_english_q_always_comes_with_a_u(dice):
    faces = [{tile.symbol for tile in face} for die in dice.letters for face in die]
    assert ["U" in face for face in faces if "Q" in face] == [True]


def test_a_set_to_differ_from_must_be_of_the_same_language(capsys):
    with pytest.raises(SystemExit):
        dice_search.main(["--words", "en", "--seed", "1", "--unlike", "starter"])
    assert "no set is called starter (choose from apple" in capsys.readouterr().err


def test_a_throw_falls_short_by_the_words_that_it_lacks():
    shortfall = throw_shortfall(FRENCH)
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
