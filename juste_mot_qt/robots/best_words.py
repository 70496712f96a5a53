"""The best words that were there, to show once a round is revealed."""

from typing import NamedTuple

from juste_mot_qt.robots.beginner_words import clue_to
from juste_mot_qt.rules.categories import Category, Scoring
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.words.solver import Play, solve
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_info import FAMILIAR, may_be_offered


class Best(NamedTuple):
    """The best familiar word and the best of all, which are one if no rare word scores more.

    ``for_a_child`` is the best of those that a young player may be led to.
    """

    familiar: Play | None
    overall: Play | None
    for_a_child: Play | None


def best_words(throw: Throw, vocabulary: TableVocabulary, scoring: Scoring) -> dict[Category, Best]:
    best = {}
    for category, plays in solve(throw, vocabulary, scoring).items():
        shown = [
            play for play in plays if may_be_offered(play.kind, play.familiarity, play.offensive)
        ]
        familiar = (play for play in shown if play.familiarity >= FAMILIAR)
        easy = (play for play in shown if clue_to(play.letters, play.kind, vocabulary.language))
        best[category] = Best(next(familiar, None), next(iter(shown), None), next(easy, None))
    return best
