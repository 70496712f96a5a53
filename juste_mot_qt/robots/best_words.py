"""The best words that were there, to show once a round is revealed."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import NamedTuple

from juste_mot_qt.robots.beginner_words import clue_to
from juste_mot_qt.rules.categories import Category, Scoring, WordKind
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.judge import Scorer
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


class PlacedWord(NamedTuple):
    """A word in a category, and its points there."""

    word: str
    category: Category
    points: int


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


def best_known_words(
    throw: Throw,
    rows: Mapping[Category, int],
    vocabulary: TableVocabulary,
    young: bool = False,
    struck: Collection[str] = (),
) -> list[PlacedWord]:
    """The best familiar word, or child's word, of each of these rows that has one.

    It looks at no rare word, and so takes a fraction of the time of ``best_words``.
    """
    tiles, language = "".join(tile.symbol for tile in throw.letters), vocabulary.language
    scorer = Scorer(throw, Scoring().with_rows(dict(rows)))

    @cache
    def known(kind: WordKind) -> list[tuple[str, float]]:
        return [
            (letters, familiarity)
            for letters, familiarity, offensive in vocabulary.spellable_as(tiles, kind)
            if (clue_to(letters, kind, language) if young else familiarity >= FAMILIAR)
            if not offensive and letters not in struck
        ]

    best = []
    for category in (each for each in rows if not each.title):
        found = (
            (points, familiarity, letters)
            for letters, familiarity in known(category.kind)
            if category.allows_length(len(letters)) and (points := scorer.points(letters, category))
        )
        if top := max(found, default=None):
            best.append(
                PlacedWord(vocabulary.spelling(top[2], category.kind) or "", category, top[0])
            )
    return best
