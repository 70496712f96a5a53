"""Scores thousands of words at once, for the solver and the robots.

It gives the judge's points, in a fraction of the time that asking for each word would take.
"""

from collections.abc import Sequence
from itertools import accumulate

from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.judge import Scorer, TilePool


class WordGrid:
    """Many words, one to a row, laid out to be scored together.

    In a sum each word has one byte of a long integer, so that adding a column adds to them all at
    once. Twelve digits cannot overflow a byte.
    """

    def __init__(self, words: list[str]) -> None:
        self.height = len(words)
        width = max(map(len, words), default=0)
        rows = "".join([word.ljust(width) for word in words]).encode("ascii")
        self._columns = [rows[column::width] for column in range(width)]
        self._uses: dict[str, bytes] = {}

    def row_sums(self, values: bytes | bytearray) -> int:
        """``values`` gives a number to each of the 256 codes that a letter may have."""
        return sum(int.from_bytes(column.translate(values)) for column in self._columns)

    def uses(self, letter: str) -> bytes:
        """How many times each word has the letter."""
        if letter not in self._uses:
            only_this = (bytes(ord(letter)) + b"\1").ljust(256, b"\0")
            self._uses[letter] = self.row_sums(only_this).to_bytes(self.height)
        return self._uses[letter]

    def worths(self, pool: TilePool) -> bytes:
        """What the pool's best tiles are worth for each word. It must be able to spell them all."""
        total = 0
        flat_values = bytearray(256)
        for letter, places in pool.places.items():
            values = [pool.values[place] for place in places]
            if values[0] == values[-1]:
                flat_values[ord(letter)] = values[0]
            else:
                worth_by_uses = bytes(accumulate(values, initial=0)).ljust(256, b"\0")
                total += int.from_bytes(self.uses(letter).translate(worth_by_uses))
        return (total + self.row_sums(flat_values)).to_bytes(self.height)


def points_of_spellable(
    scorer: Scorer, words: list[str], category: Category
) -> Sequence[int | None]:
    """``Scorer.points`` for many words, all of which the twelve tiles are known to spell."""
    if category.one_colour:
        # Stripping a colour's letters is a quick way to rule out nearly every word.
        hopeful = {
            word
            for letters in ("".join(pool.places) for pool in scorer.colour_pools)
            for word in words
            if not word.strip(letters)
        }
        return [scorer.points(word, category) if word in hopeful else None for word in words]
    multiplier = scorer.scoring.multiplier(category)
    return [worth * multiplier for worth in WordGrid(words).worths(scorer.pool)]


def most_tiles(scorer: Scorer, category: Category) -> int:
    """The most tiles that a word can take in this category."""
    pools = scorer.colour_pools if category.one_colour else [scorer.pool]
    most = max(sum(map(len, pool.places.values())) for pool in pools)
    return min(most, category.longest)
