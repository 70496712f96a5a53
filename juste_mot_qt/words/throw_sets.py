"""Sets of letter throws as the bits of an integer, to try a word on all 216 at once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product

from juste_mot_qt.rules.dice import FACES, LETTER_DICE, DiceSet

THROWS = tuple(product(range(FACES), repeat=LETTER_DICE))
EVERY_THROW = (1 << len(THROWS)) - 1
_SHOWING = tuple(
    sum(1 << bit for bit, faces in enumerate(THROWS) if faces[die] == face)
    for die in range(LETTER_DICE)
    for face in range(FACES)
)

Needs = tuple[str, ...]


def needs_of(letters: str) -> Needs:
    """The letters in runs, the longest first: ELEVE needs EEE, L and V."""
    return tuple(letter * count for letter, count in Counter(letters).most_common())


class Supply:
    """An index of the throws that show each run of letters, made from the eighteen faces."""

    def __init__(self, faces: Sequence[Iterable[str]]) -> None:
        self._showing: dict[str, int] = {}
        for face, letters in zip(_SHOWING, faces, strict=True):
            for letter in letters:
                run, gained = letter, face
                while gained:
                    had = self._showing.get(run, 0)
                    self._showing[run] = had | gained
                    run, gained = run + letter, had & gained

    @classmethod
    def of(cls, dice: DiceSet) -> "Supply":
        return cls([[tile.symbol for tile in face] for die in dice.letters for face in die])

    def spelling(self, words: Iterable[Needs]) -> list[int]:
        """For each word, the throws that spell it."""
        showing = self._showing.get
        found = []
        for needs in words:
            throws = EVERY_THROW
            for run in needs:
                throws &= showing(run, 0)
                if not throws:
                    break
            found.append(throws)
        return found


def short_of(words: Iterable[int], wanted: int) -> list[int]:
    """The throws that spell fewer than one of the words, fewer than two, and so on."""
    reached = [0] * wanted
    for throws in filter(None, words):
        for level, had in enumerate(reached):
            reached[level] = had | throws
            throws &= had
    return [EVERY_THROW ^ throws for throws in reached]
