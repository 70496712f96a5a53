"""The themes' lists, and the judge and the solver on every sheet against a brute force."""

from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings

from juste_mot_qt.rules.categories import THEME_KINDS, Scoring, WordKind
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.judge import Reason, judge
from juste_mot_qt.words.explaining import explain
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.solver import solve
from juste_mot_qt.words.vocabulary import TableVocabulary
from tests.languages import ENGLISH, FRENCH
from tests.rules.playing import CHALET
from tests.sheets import COUNTRY, FOOD, KITCHEN, SHEETS
from tests.words.test_solver import throws

DATA = Path(__file__).parents[1] / "data"
both_languages = pytest.mark.parametrize("language", [FRENCH, ENGLISH], ids=["fr", "en"])
LENGTHS = {"3-4": (3, 4), "4+": range(4, 13), "long": range(7, 13)}


def sections(language, kind):
    """Read from the file, and not through the game's own reader."""
    text = (language.words_folder / "themes" / f"{kind.value}.txt").read_text(encoding="utf-8")
    parts = (part.split("]\n") for part in text.split("\n[")[1:])
    return {
        name: [form for line in lines.splitlines() for form in line.split(": ")[0].split(", ")]
        for name, lines in parts
    }


@both_languages
@pytest.mark.parametrize("kind", THEME_KINDS)
def test_a_list_has_each_word_once_in_plain_letters_and_explains_what_it_offers(language, kind):
    listed, vocabulary = sections(language, kind), TableVocabulary(language)
    letters = [letters_of(form) for forms in listed.values() for form in forms]
    assert [
        each for each, count in Counter(letters).items() if count > 1 or not each.isalpha()
    ] == []
    for form in listed["everyday"]:
        assert explain(vocabulary, form, kind).definition
    assert all(language.lexicon.theme(kind).gloss(letters_of(each)) for each in listed["lucky"])


@both_languages
def test_each_list_knows_97_in_100_of_what_an_adult_names(language):
    lines = (DATA / f"themes-{language.code}.tsv").read_text(encoding="utf-8").splitlines()[1:]
    for kind in THEME_KINDS:
        named = [line.split("\t")[1] for line in lines if line.startswith(f"{kind.value}\t")]
        known = sum(language.lexicon.holds(letters_of(word), kind) for word in named)
        assert known >= 0.97 * len(named) > 0


def brute_force(throw, category, multiplier):
    values = {tile.colour: int(tile.symbol) for tile in throw.numbers}
    tiles = sorted(throw.letters, key=lambda tile: tile.symbol)
    if category.kind in THEME_KINDS:
        listed = sections(FRENCH, category.kind)
        words = set(map(letters_of, listed["everyday"] + listed["known"]))
    else:
        finds = FRENCH.lexicon.spellable("".join(tile.symbol for tile in tiles), category.kind)
        words = {letters for letters, _, _ in finds} - FRENCH.lucky[category.kind]
    value, best = category.value, {}
    for size in [int(value)] if value.isdigit() else LENGTHS.get(value, range(2, 13)):
        for handful in combinations(tiles, size):
            if value != "colour" or len({tile.colour for tile in handful}) == 1:
                key = "".join(tile.symbol for tile in handful)
                best[key] = max(best.get(key, 0), sum(values[tile.colour] for tile in handful))
    keys = {word: "".join(sorted(word)) for word in words}
    return {word: best[key] * multiplier for word, key in keys.items() if key in best}


@pytest.mark.parametrize("sheet", SHEETS)
@settings(max_examples=2, deadline=None, derandomize=True)
@given(throws())
def test_the_solver_and_the_judge_agree_with_brute_force_on_every_sheet(sheet, throw):
    scoring, vocabulary = SHEETS[sheet], TableVocabulary(FRENCH)
    expected = {
        category: {} if category.title else brute_force(throw, category, multiplier)
        for category, multiplier in scoring.rows.items()
    }
    tried = {word for words in expected.values() for word in sorted(words)[:: len(words) // 9 + 1]}
    for category, plays in solve(throw, vocabulary, scoring).items():
        assert {play.letters: play.points for play in plays} == expected[category]
        for word in tried:
            verdict = judge(word, category, throw, vocabulary, scoring)
            assert (verdict.points if verdict.ok else None) == expected[category].get(word)


@pytest.mark.parametrize(
    ("word", "category", "reason"),
    [
        ("sucre", FOOD, None),
        ("chalet", FOOD, Reason.NOT_IN_THEME),
        ("louche", KITCHEN, Reason.OWN_THEME),
        ("luoche", KITCHEN, Reason.UNKNOWN_WORD),
        ("four", KITCHEN, Reason.NOT_ON_DICE),
    ],
)
def test_what_the_judge_says_of_a_theme(word, category, reason):
    verdict = judge(word, category, CHALET, TableVocabulary(FRENCH), Scoring.plain(category))
    assert verdict.reason is reason


def test_a_country_may_have_a_space_and_a_lucky_food_has_to_be_claimed():
    throw = Throw.parse("Cr Or Sr Tr Ar Rr Ir Cr Ar Lr Er Ur 1r 2b 3v 4n")
    vocabulary, scoring = TableVocabulary(FRENCH), Scoring.plain(COUNTRY, FOOD)
    assert judge("costa rica", COUNTRY, throw, vocabulary, scoring).points == 9
    assert judge("lieu", FOOD, throw, vocabulary, scoring).reason is Reason.LUCKY
    assert vocabulary.accepts("LIEU", WordKind.FOOD)
