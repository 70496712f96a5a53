"""The best words that were there, to show once a round is revealed."""

from collections.abc import Collection, Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from juste_mot_qt.robots.beginner_words import clue_to
from juste_mot_qt.rules.categories import Category, Scoring, WordKind
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.judge import Scorer
from juste_mot_qt.rules.sheet import Sheet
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


def best_known_word(
    throw: Throw,
    sheets: Sequence[Sheet],
    vocabulary: TableVocabulary,
    young: bool,
    struck: Collection[str],
) -> PlacedWord | None:
    """The best familiar word, or child's word, in a category that one of these sheets has open."""
    tiles, language = "".join(tile.symbol for tile in throw.letters), vocabulary.language
    # Where players' multipliers differ, a word is given the most that it had for one of them.
    by_generosity = sorted(sheets, key=lambda sheet: sum(sheet.scoring.multipliers))
    scorers = {
        category: Scorer(throw, sheet.scoring)
        for sheet in by_generosity
        for category in sheet.open_categories
        if not category.title
    }

    @cache
    def known(kind: WordKind) -> list[tuple[str, float]]:
        return [
            (letters, familiarity)
            for letters, familiarity, offensive in vocabulary.spellable_as(tiles, kind)
            if (clue_to(letters, kind, language) if young else familiarity >= FAMILIAR)
            if not offensive and letters not in struck
        ]

    found = (
        (points, familiarity, letters, category)
        for category, scorer in scorers.items()
        for letters, familiarity in known(category.kind)
        if category.allows_length(len(letters)) and (points := scorer.points(letters, category))
    )
    if (best := max(found, key=itemgetter(0, 1, 2), default=None)) is None:
        return None
    points, _, letters, category = best
    return PlacedWord(vocabulary.spelling(letters, category.kind) or letters, category, points)
