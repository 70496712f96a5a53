"""The solver and the judge, against a brute force that shares no search or scoring with them."""

from collections import defaultdict
from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from juste_mot_qt.rules.categories import (
    CATEGORIES,
    MAIN_KINDS,
    Classic,
    Scoring,
)
from juste_mot_qt.rules.dice import Colour, Throw, Tile
from juste_mot_qt.rules.judge import judge
from juste_mot_qt.words.house import HouseDictionary, Ruling
from juste_mot_qt.words.solver import solve
from juste_mot_qt.words.vocabulary import TableVocabulary
from tests.languages import FRENCH, is_lucky

WORD, ANIMAL, CITY = MAIN_KINDS
CHALET = Throw.parse("Av Ln On Sv Eb Qv Ar Rb Ub Tb Cn Hn 4r 3b 2v 1n")
BAG = "EEEEEEEAAAAIIIOOOUUSSSRRRNNTTLLMDCPGBVHFQYXJKWZ"
LENGTHS = {"3": [3], "4": [4], "5": [5], "6": [6], "long": range(7, 13)}


@st.composite
def throws(draw):
    chance = draw(st.randoms(use_true_random=True))
    colours = list(Colour)[: chance.randint(2, 4)]
    letters = tuple(Tile(letter, chance.choice(colours)) for letter in chance.sample(BAG, 12))
    return Throw(letters, tuple(Tile(str(chance.randint(0, 9)), colour) for colour in Colour))


@pytest.fixture(scope="module")
def anagrams():
    classes = {kind: defaultdict(set) for kind in MAIN_KINDS}
    for kind in MAIN_KINDS:
        for info in FRENCH.lexicon.listings(kind):
            if len(info.letters) > 12:
                break
            classes[kind]["".join(sorted(info.letters))].add(info.letters)
    return classes


def brute_force(throw, anagrams, multipliers, added=(), struck=(), lucky_pass=False):
    """Try every handful of tiles. ``added`` and ``struck`` hold pairs of letters and kind."""
    values = {tile.colour: int(tile.symbol) for tile in throw.numbers}
    tiles = sorted(throw.letters, key=lambda tile: tile.symbol)
    best = {category: {} for category in CATEGORIES}
    extra = defaultdict(set)
    for letters, kind in added:
        extra[kind, "".join(sorted(letters))].add(letters)
    for category, multiplier in zip(CATEGORIES, multipliers, strict=True):
        kind = {"animal": ANIMAL, "city": CITY}.get(category.value, WORD)
        for size in LENGTHS.get(category.value, range(2, 13)):
            for handful in combinations(tiles, size):
                key = "".join([tile.symbol for tile in handful])
                listed = anagrams[kind].get(key, ())
                if not lucky_pass:
                    listed = [word for word in listed if not is_lucky(FRENCH, word, kind)]
                for word in [*listed, *extra.get((kind, key), ())]:
                    mixed = category.value == "colour" and len({t.colour for t in handful}) > 1
                    if not mixed and (word, kind) not in struck:
                        points = multiplier * sum(values.get(tile.colour, 0) for tile in handful)
                        best[category][word] = max(points, best[category].get(word, 0))
    return best


def assert_agreement(throw, vocabulary, scoring, expected, others=()):
    solution = solve(throw, vocabulary, scoring)
    assert list(solution) == list(CATEGORIES)
    sample = {word for words in expected.values() for word in sorted(words)[:: len(words) // 8 + 1]}
    for category, plays in solution.items():
        assert sorted((p.letters, p.points) for p in plays) == sorted(expected[category].items())
        assert plays == sorted(plays, key=lambda p: (-p.points, -p.familiarity, p.letters))
        for word in [*sample, *(word[::-1] for word in sample), *others]:
            verdict = judge(word.lower(), category, throw, vocabulary, scoring)
            assert (verdict.points if verdict.ok else None) == expected[category].get(word)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(throws(), st.tuples(*[st.integers(1, 5)] * 8))
@example(Throw.parse("Er Eb Ev En Sr Sb Sv Rn Rr Tb Av Nn 4r 3b 2v 1n"), Scoring().multipliers)
@example(Throw.parse("Cr Or Nr Sr Tr Rr Ur Cr Tr Ir Or Nr 2r 3b 4v 1n"), Scoring().multipliers)
@example(Throw.parse("Zr " * 12 + "4r 3b 2v 1n"), Scoring().multipliers)
@example(Throw(CHALET.letters), Scoring().multipliers)
def test_solver_and_judge_agree_with_brute_force(anagrams, throw, multipliers):
    expected = brute_force(throw, anagrams, multipliers)
    assert_agreement(throw, TableVocabulary(FRENCH), Scoring(multipliers), expected)


@settings(max_examples=3, deadline=None, derandomize=True)
@given(throws())
def test_they_agree_when_lucky_pass(anagrams, throw):
    expected = brute_force(throw, anagrams, Scoring().multipliers, lucky_pass=True)
    assert_agreement(throw, TableVocabulary(FRENCH, lucky_pass=True), Scoring(), expected)


@settings(max_examples=6, deadline=None, derandomize=True)
@given(throws(), st.randoms(use_true_random=True))
def test_they_agree_under_house_rulings(anagrams, throw, chance):
    scoring = Scoring()
    listed = brute_force(throw, anagrams, scoring.multipliers).values()
    tiles = [tile.symbol for tile in throw.letters]
    words = {word for words in listed for word in chance.sample(sorted(words), min(4, len(words)))}
    words |= {"".join(chance.sample(tiles, size)) for size in range(1, 13)} | {tiles[0] * 9}
    towns = [town for town, _, _ in FRENCH.lexicon.spellable("".join(tiles), CITY)]
    lucky = [town for town in towns if is_lucky(FRENCH, town, CITY) and town not in words]
    rulings = [
        Ruling(word.lower(), chance.choice(list(MAIN_KINDS)), chance.random() < 0.5)
        for word in sorted(words)
    ]
    rulings += [Ruling(town, CITY, chance.random() < 0.5) for town in lucky[::2]]
    added = {(r.letters, r.kind) for r in rulings if r.accepted}
    struck = {(r.letters, r.kind) for r in rulings if not r.accepted}
    added |= {(word, WORD) for word, kind in added if kind is ANIMAL}
    struck |= {(word, ANIMAL) for word, kind in struck if kind is WORD}
    expected = brute_force(throw, anagrams, scoring.multipliers, added, struck)
    vocabulary = TableVocabulary(FRENCH, HouseDictionary(rulings))
    assert_agreement(throw, vocabulary, scoring, expected, [*words, *lucky])


def test_a_play_is_spelled_and_rated_as_its_word_info():
    vocabulary = TableVocabulary(FRENCH)
    solution = solve(CHALET, vocabulary, Scoring())
    for category, plays in solution.items():
        for play in plays:
            info = vocabulary.word_info(play.letters, category.kind)
            assert (play.word, play.familiarity, play.offensive) == (
                info.spelling,
                info.familiarity,
                info.offensive,
            )
    assert "écoutas" in [play.word for play in solution[Classic.LONG]]
    assert {play.offensive for plays in solution.values() for play in plays} == {False, True}
