"""Finds, among any number of house words, those that some tiles spell."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from string import ascii_uppercase

from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.words.bulk_scoring import WordGrid
from juste_mot_qt.words.folding import is_plain


class HouseIndex:
    """Words with an index of the letters that each needs, as the shipped lists have.

    In a set of words, each has one bit of a long integer.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted(word for word in words if is_plain(word) and len(word) <= TILES)
        self._grid = WordGrid(self._words)
        self._needing_more = cache(self._find_needing_more)

    def spellable(self, tiles: str) -> list[str]:
        """The words that the tiles spell, each tile used once at most, from A to Z."""
        if not self._words:
            return []
        stock = Counter(tiles)
        beyond_reach = 0
        for letter in ascii_uppercase:
            beyond_reach |= self._needing_more(letter, stock[letter])
        next_hit = f"{beyond_reach:0{len(self._words)}b}".find
        found = []
        row = next_hit("0")
        while row >= 0:
            found.append(self._words[row])
            row = next_hit("0", row + 1)
        return found

    def _find_needing_more(self, letter: str, count: int) -> int:
        more = (b"0" * (count + 1)).ljust(256, b"1")[:256]
        return int(self._grid.uses(letter).translate(more), 2)
