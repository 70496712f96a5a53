"""What each level plays, and what it cannot see."""

from dataclasses import replace
from itertools import pairwise
from statistics import fmean

import pytest

from juste_mot_qt.robots.choices import EVERYDAY_WORDS
from juste_mot_qt.robots.coach import review
from juste_mot_qt.robots.levels import choose
from juste_mot_qt.robots.simulation import LevelResult, play_out, simulate
from juste_mot_qt.rules.categories import Classic, WordKind
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.dice import DiceSet, parse_letters
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.judge import judge
from juste_mot_qt.rules.moves import IllegalMoveError, RulesChanged
from juste_mot_qt.rules.plays import declaring, throwing
from juste_mot_qt.rules.setup import Level, Player, Rules, Setup
from juste_mot_qt.rules.sheet import Mark
from juste_mot_qt.words.first_words import read_first_words
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.sections import WordListError
from juste_mot_qt.words.word_info import FAMILIAR
from tests.languages import FRENCH, is_lucky

CITY = WordKind.CITY
ROBOTS = tuple(Player(level.value, level) for level in Level)


@pytest.fixture(scope="module")
def games(language, native):
    dice = next(iter(language.dice.values()))
    return [
        play_out(Setup(ROBOTS, Rules(), dice, seed, language=language.code), native)
        for seed in range(30)
    ]


def entries_of(games, level):
    return [entry for game in games for entry in game.sheets[list(Level).index(level)].entries]


def word_infos_of(games, level, native):
    return [
        (entry.category.kind, native.vocabulary.word_info(entry.letters, entry.category.kind))
        for entry in entries_of(games, level)
        if entry.word
    ]


def test_the_levels_are_thirty_points_apart_from_a_gentle_beginner(games):
    means = [fmean(totals) for totals in zip(*(game.totals for game in games), strict=True)]
    assert 60 < means[0] <= 140
    assert all(higher - lower >= 30 for lower, higher in pairwise(means))


def test_each_level_keeps_to_its_words(games, language, native):
    for kind, info in word_infos_of(games, Level.BEGINNER, native):
        assert info.letters in language.first_words[kind] and len(info.letters) <= 6
    for kind, info in word_infos_of(games, Level.CASUAL, native):
        assert info.familiarity >= EVERYDAY_WORDS[kind]
    rarest = {
        level: min(info.familiarity for _, info in word_infos_of(games, level, native))
        for level in Level
    }
    assert rarest[Level.PERFECT] < FAMILIAR <= rarest[Level.STRONG]


def test_the_beginner_sometimes_finds_nothing_even_where_short_words_fit(games):
    entries = [e for e in entries_of(games, Level.BEGINNER) if e.category != Classic.LONG]
    assert 0.02 < fmean(entry.mark is Mark.NO_WORD for entry in entries) < 0.35


def test_first_words_are_real_and_inoffensive(language, native):
    for kind, words in language.first_words.items():
        infos = {word: native.vocabulary.word_info(word, kind) for word in words}
        assert [word for word, each in infos.items() if not each or each.offensive] == []


def test_no_town_that_a_child_or_the_dice_count_on_is_lucky(language):
    towns = {*language.first_words[CITY], *map(letters_of, language.reference_words[CITY])}
    assert {town for town in towns if is_lucky(language, town, WordKind.CITY)} == set()


def test_the_coach_reviews_every_level_and_teaches_only_what_passes(games, native):
    taught = 0
    for game in games[:2]:
        for seat, level in enumerate(Level):
            rounds = review(game, seat, native)
            assert (sum(each.loss for each in rounds) < 1e-6) == (level is Level.PERFECT)
            for each in (each for each in rounds if each.lesson):
                taught += 1
                category, word = each.lesson.category, each.lesson.word
                verdict = judge(word, category, each.throw, native.vocabulary, Rules().scoring)
                assert verdict.points == each.lesson.points > each.entry.points
    assert taught > 20


@pytest.mark.parametrize("content", [None, b"", b"[word]\nchat", b"\xff\0", b"[verb]\naller"])
def test_missing_or_damaged_first_words_are_named(tmp_path, content):
    if content is not None:
        (tmp_path / "first-words.txt").write_bytes(content)
    with pytest.raises(WordListError, match="first-words"):
        read_first_words(tmp_path / "first-words.txt")


@pytest.mark.parametrize("variant", [False, True])
def test_no_level_plays_an_offensive_word(variant, small_setup, small_strategist):
    played = set()
    for seed in range(10):
        game = play_out(small_setup(*Level, variant=variant, seed=seed), small_strategist)
        played |= {entry.word for sheet in game.sheets for entry in sheet.entries}
    assert {"chalet", "chaleur"} <= played
    assert not played & {"or", "tache", "lâcher", "touchera"}


@pytest.mark.parametrize("variant", [False, True])
@pytest.mark.parametrize("level", Level)
def test_a_robot_sees_no_rival_and_no_unthrown_die(
    level, variant, small_setup, small_strategist, monkeypatch
):
    game = Game.begin(small_setup(None, level, variant=variant))
    while game.phase is not Phase.OVER:
        game = game.after(throwing(game))
        if game.waiting:
            category = game.sheet(0).open_categories[0]
            rival = declaring(game, 0, category, "", small_strategist.vocabulary)
            # Anything at all that reads a rival's word, or the seed's throws, fails on these.
            sealed = replace(rival.entry, word=None, letters=None, category=None, mark=None)
            sheet = game.sheets[0].with_entry(game.round_index, sealed)
            hidden = replace(game, sheets=(sheet, game.sheets[1]))
            with monkeypatch.context() as patch:
                patch.delattr(Setup, "throw")
                patch.delattr(DiceSet, "throw")
                move = choose(hidden, 1, small_strategist)
            assert move == choose(game, 1, small_strategist)
            assert move == choose(game.after(rival), 1, small_strategist)
            game = game.after(rival).after(move)


@pytest.mark.parametrize("level", Level)
def test_the_variants_choice_is_the_same_whichever_face_is_to_come(
    level, small_setup, small_strategist
):
    setup = small_setup(level, variant=True)
    moves, faces = set(), set()
    for turn in range(6):
        numbers = setup.dice.numbers[turn:] + setup.dice.numbers[:turn]
        game = Game.begin(replace(setup, dice=replace(setup.dice, numbers=numbers)))
        faces.add(game.setup.throw(0).numbers)
        moves.add(choose(game.after(throwing(game)), 0, small_strategist))
    assert (len(faces), len(moves)) == (3, 1)


@pytest.mark.parametrize("variant", [False, True])
def test_a_robot_plays_by_the_rules_of_the_round(variant, small_setup, small_strategist):
    for seed in range(5):
        plain = Game.begin(small_setup(*Level, variant=variant, seed=seed))
        other = Game.begin(small_setup(*Level, variant=not variant, seed=seed))
        mixed = other.after(RulesChanged(plain.rules))
        plain, mixed = plain.after(throwing(plain)), mixed.after(throwing(mixed))
        mixed = mixed.after(RulesChanged(other.rules))
        for seat in plain.seats:
            assert choose(mixed, seat, small_strategist) == choose(plain, seat, small_strategist)


def test_dice_that_spell_nothing_still_give_a_whole_game(small_setup, small_strategist):
    setup = small_setup(*Level)
    mute = replace(setup.dice, letters=((parse_letters("Wr Wb Xv Xn"),) * 6,) * 3)
    assert play_out(replace(setup, dice=mute), small_strategist).totals == [0] * 4


def test_only_a_robot_chooses_and_only_during_a_round(small_setup, small_strategist):
    game = Game.begin(small_setup(None, Level.CASUAL))
    with pytest.raises(IllegalMoveError):
        choose(game, 1, small_strategist)
    with pytest.raises(ValueError, match="no robot holds seat 0"):
        choose(game.after(throwing(game)), 0, small_strategist)


def test_a_simulation_sums_up_real_games_on_the_dice_in_rotation(strategist):
    sets = list(FRENCH.dice.values())
    totals = [
        play_out(
            Setup(ROBOTS[:2], Rules(), sets[n % len(sets)], Chance(7, n).next(), language="fr"),
            strategist,
        ).totals
        for n in range(2)
    ]
    results = simulate(["beginner", "casual", "casual"], 2, 7, FRENCH, Rules())
    for seat, (first, second) in enumerate(zip(*totals, strict=True)):
        wins = sum(game[seat] == max(game) for game in totals)
        assert results[ROBOTS[seat].robot.value] == LevelResult(
            (first + second) / 2, abs(first - second) / 2, wins
        )


@pytest.mark.parametrize(("levels", "count"), [([], 1), (["casual"], 0)])
def test_a_simulation_needs_a_robot_and_a_game(levels, count):
    with pytest.raises(ValueError, match="needs a robot and a game"):
        simulate(levels, count, 1, FRENCH, Rules())
