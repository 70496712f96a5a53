"""Par: the best total that familiar words can reach on a game's throws, found exactly."""

from collections.abc import Sequence
from functools import lru_cache

from juste_mot_qt.robots.best_words import best_known_words
from juste_mot_qt.rules.categories import Category, Scoring
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.setup import Setup
from juste_mot_qt.rules.sheet import Entry, Mark, Sheet
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_language import word_language


def par_of(setup: Setup) -> Sheet:
    """The sheet that makes par, by the shipped lists alone. Any thread may ask for it."""
    throws = tuple(map(setup.throw, range(setup.rules.rounds)))
    return _shipped_par(throws, setup.rules.scoring, setup.language)


@lru_cache(maxsize=8)
def _shipped_par(throws: tuple[Throw, ...], scoring: Scoring, language: str) -> Sheet:
    return par_sheet(throws, scoring, TableVocabulary(word_language(language)))


def par_sheet(throws: Sequence[Throw], scoring: Scoring, vocabulary: TableVocabulary) -> Sheet:
    """More points in a cell never hurt, so only each category's best word of each throw matters.

    Of the sheets that have filled the same categories and lack as much for the bonus, only the
    highest can go on to make par.
    """
    sheets = [Sheet(scoring)]
    for index, throw in enumerate(throws):
        entries = {category: Entry(category) for category in scoring.categories}
        for word, category, points in best_known_words(throw, scoring.rows, vocabulary):
            entries[category] = Entry(category, Mark.JUDGED, word, letters_of(word), points)
        best: dict[tuple[tuple[Category, ...], int], Sheet] = {}
        for sheet in sheets:
            for category in sheet.open_categories:
                longer = sheet.with_entry(index, entries[category])
                state = longer.open_categories, longer.short_of_bonus
                if state not in best or longer.total > best[state].total:
                    best[state] = longer
        sheets = list(best.values())
    return max(sheets, key=lambda sheet: sheet.total)
