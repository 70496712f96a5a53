from pathlib import Path

import pytest

from juste_mot_qt.rules.categories import Classic, Scoring, category_named
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.judge import Exclusion, Reason, Scorer, judge
from juste_mot_qt.words.vocabulary import TableVocabulary
from tests.languages import FRENCH

TRIALS = (Path(__file__).parents[1] / "data" / "trials.tsv").read_text(encoding="utf-8")
CHALET = Throw.parse("Av Ln On Sv Eb Qv Ar Rb Ub Tb Cn Hn 4r 3b 2v 1n")
MERE = Throw.parse("Mr Er Rb Ev Sn Ib Cv Or Un Fb Tv Pn 2r 4b 3v 1n")


def verdict(text, category, throw=CHALET):
    return judge(text, category_named(category), throw, TableVocabulary(FRENCH), Scoring())


@pytest.mark.parametrize("trial", TRIALS.splitlines()[1:])
def test_trial(trial):
    throw, category, word, expected, *_ = trial.split("\t")
    every_word = TableVocabulary(FRENCH, lucky_pass=True)
    given = judge(word, category_named(category), Throw.parse(throw), every_word, Scoring())
    assert (str(given.points) if given.ok else given.reason.value) == expected


@pytest.mark.parametrize(
    ("typed", "category", "throw", "shown"),
    [
        ("mere", "4", MERE, "mère"),
        ("ME\u0300RE", "4", MERE, "mère"),
        ("coeur", "5", MERE, "cœur"),
        ("CŒUR", "5", MERE, "cœur"),
        ("ecoutas", "long", CHALET, "écoutas"),
        ("côte", "4", CHALET, "côte"),
        ("CÔTÉ", "4", CHALET, "côté"),
        ("arles", "city", CHALET, "Arles"),
    ],
)
def test_a_word_is_shown_back_with_its_accents(typed, category, throw, shown):
    assert verdict(typed, category, throw).word == shown


@pytest.mark.parametrize(
    ("typed", "category", "reason", "culprit"),
    [
        ("", "3", Reason.NOT_LETTERS, ""),
        ("b-4", "3", Reason.NOT_LETTERS, "4"),
        ("le chat", "6", Reason.NOT_LETTERS, " "),
        ("b-z", "3", Reason.COMPOUND, "-"),
        ("table", "3", Reason.NOT_ON_DICE, "B"),
        ("a", "colour", Reason.WRONG_LENGTH, ""),
        ("qlr", "colour", Reason.MIXED_COLOURS, ""),
    ],
)
def test_the_first_fault_is_the_one_named(typed, category, reason, culprit):
    given = verdict(typed, category)
    assert (given.reason, given.culprit, given.claim) == (reason, culprit, 0)


def test_a_refusal_on_vocabulary_keeps_its_cause_and_its_claim():
    town = verdict("Arles", "5")
    assert (town.exclusion, town.points, town.claim) == (Exclusion.PROPER_NOUN, 0, 13)
    assert verdict("FTP", "3", MERE).exclusion is Exclusion.ABBREVIATION


def test_a_word_scores_nothing_before_the_number_die():
    given = verdict("chat", "animal", Throw(CHALET.letters))
    assert (given.ok, given.points) == (True, 0)


def test_the_tiles_taken_are_the_best_or_those_of_one_colour():
    scorer = Scorer(CHALET, Scoring())
    assert scorer.tiles("AS", Classic.ANIMAL) == [6, 3]
    assert scorer.tiles("AS", Classic.COLOUR) == [0, 3]
