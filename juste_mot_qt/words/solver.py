"""Every word of a throw, in each category of a sheet."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from operator import attrgetter

from juste_mot_qt.rules.categories import Category, Scoring, WordKind
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.judge import Scorer
from juste_mot_qt.words.bulk_scoring import most_tiles, points_of_spellable
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.wordlist import Find, size


@dataclass(slots=True, unsafe_hash=True)
class Play:
    """A word that the judge accepts. Not frozen: that would double the time of a search."""

    letters: str
    points: int
    familiarity: float
    offensive: bool
    kind: WordKind
    _vocabulary: TableVocabulary = field(repr=False, compare=False)

    @property
    def word(self) -> str:
        """The spelling, looked up on demand: few of a throw's words are ever shown."""
        return self._vocabulary.spelling(self.letters, self.kind) or self.letters


def solve(
    throw: Throw, vocabulary: TableVocabulary, scoring: Scoring
) -> dict[Category, list[Play]]:
    """Each category's words, best first; on equal points the more familiar, then A to Z."""
    scorer = Scorer(throw, scoring)
    tiles = "".join(tile.symbol for tile in throw.letters)
    found = vocabulary.spellable(tiles, scoring.kinds)
    solution = {}
    for category in scoring.categories:
        kind = category.kind
        finds = _of_lengths(found[kind], category.shortest, most_tiles(scorer, category))
        # No list says what fits a family's own theme.
        finds = [] if category.title else finds
        scores = points_of_spellable(scorer, [letters for letters, _, _ in finds], category)
        plays = [
            Play(letters, points, familiarity, offensive, kind, vocabulary)
            for (letters, familiarity, offensive), points in zip(finds, scores, strict=True)
            if points is not None
        ]
        # Three stable sorts on plain keys take half the time of one sort on tuples.
        plays.sort(key=attrgetter("letters"))
        plays.sort(key=attrgetter("familiarity"), reverse=True)
        plays.sort(key=attrgetter("points"), reverse=True)
        solution[category] = plays
    return solution


def _of_lengths(finds: list[Find], shortest: int, longest: int) -> list[Find]:
    return finds[bisect_left(finds, shortest, key=size) : bisect_right(finds, longest, key=size)]
