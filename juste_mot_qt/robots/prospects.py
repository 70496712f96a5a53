"""The words that the program may offer on a throw, and what each is worth on each number face."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from juste_mot_qt.rules.categories import CATEGORIES, Category, Scoring
from juste_mot_qt.rules.dice import Die, Face, Throw
from juste_mot_qt.rules.judge import Scorer
from juste_mot_qt.rules.setup import Setup
from juste_mot_qt.words.bulk_scoring import WordGrid, most_tiles
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_info import may_be_offered

# A word's worth on each possible face, before any multiplier.
Worths = tuple[int, ...]
# Letters, familiarity and worths; a plain tuple, because a throw has thousands.
Prospect = tuple[str, float, Worths]
Prospects = dict[Category, list[Prospect]]

NO_WORD: Worths = (0,)


class WorthTable(NamedTuple):
    """Words, shortest first, and what each is worth on each number face.

    A face has a column with one byte for each word, since twelve nines fit in a byte.
    """

    words: list[str]
    familiarities: list[float]
    columns: list[bytes]

    def of_lengths(self, shortest: int, longest: int) -> "WorthTable":
        start = bisect_left(self.words, shortest, key=len)
        rows = slice(start, bisect_right(self.words, longest, key=len))
        columns = [column[rows] for column in self.columns]
        return WorthTable(self.words[rows], self.familiarities[rows], columns)


def possible_faces(setup: Setup, throw: Throw) -> Die:
    """The faces that may score a word, as far as a player who declares it can know."""
    return setup.dice.numbers if setup.rules.variant else (throw.numbers,)


def worths_of(word: str, category: Category, letters: Face, faces: Sequence[Face]) -> Worths:
    return tuple(
        scorer.points(word, category) or 0 for scorer in _scorers(letters, faces, [category])
    )


def prospects(
    letters: Face,
    faces: Sequence[Face],
    vocabulary: TableVocabulary,
    categories: Sequence[Category] = CATEGORIES,
) -> Prospects:
    found = tables(letters, faces, vocabulary, categories)
    return {
        category: list(zip(words, familiarities, zip(*columns, strict=True), strict=True))
        for category, (words, familiarities, columns) in found.items()
    }


def tables(
    letters: Face,
    faces: Sequence[Face],
    vocabulary: TableVocabulary,
    categories: Sequence[Category],
) -> dict[Category, WorthTable]:
    """Every word of the twelve letters that may be offered, under each category that it fits.

    A family's own theme has no list, and so no word.
    """
    scorers = _scorers(letters, faces, categories)
    tiles = "".join(tile.symbol for tile in letters)
    by_kind = {}
    for kind, finds in vocabulary.spellable(tiles, scorers[0].scoring.kinds).items():
        offered = {
            word: familiarity
            for word, familiarity, offensive in finds
            if may_be_offered(kind, familiarity, offensive)
        }
        words, familiarities = list(offered), list(offered.values())
        grid = WordGrid(words)
        columns = [grid.worths(scorer.pool) for scorer in scorers]
        by_kind[kind] = WorthTable(words, familiarities, columns)
    found = {}
    for category in categories:
        longest = 0 if category.title else most_tiles(scorers[0], category)
        table = by_kind[category.kind].of_lengths(category.shortest, longest)
        found[category] = _in_one_colour(table, category, scorers) if category.one_colour else table
    return found


def _scorers(letters: Face, faces: Sequence[Face], categories: Sequence[Category]) -> list[Scorer]:
    plain = Scoring.plain(*categories)
    return [Scorer(Throw(letters, face), plain) for face in faces]


def _in_one_colour(table: WorthTable, category: Category, scorers: list[Scorer]) -> WorthTable:
    spelled_by: dict[int, tuple[int, ...]] = {}
    for colour, pool in enumerate(scorers[0].colour_pools):
        # Stripping a colour's letters is a quick way to rule out nearly every word.
        letters = "".join(pool.places)
        for row, word in enumerate(table.words):
            if not word.strip(letters) and pool.pick(word):
                spelled_by[row] = (*spelled_by.get(row, ()), colour)
    rows = sorted(spelled_by)
    # Words of one length that the same colours spell score alike, so one of each sort is judged.
    sorts = [(len(table.words[row]), spelled_by[row]) for row in rows]
    words = [table.words[row] for row in rows]
    samples = dict(zip(sorts, words, strict=True))
    columns = []
    for scorer in scorers:
        worths = {sort: scorer.points(word, category) or 0 for sort, word in samples.items()}
        columns.append(bytes(map(worths.__getitem__, sorts)))
    return WorthTable(words, [table.familiarities[row] for row in rows], columns)
