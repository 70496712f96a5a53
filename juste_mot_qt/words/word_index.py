"""Words in pages, by length then by letters, with an index of the letters that each needs.

``docs/words/format.md`` describes the file.
"""

import json
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from string import ascii_uppercase

from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.words.sections import Sections, pack_sections

PAGE_SIZE = 1024
_PAGE_BYTES = PAGE_SIZE // 8
# A page of notes takes 80 kB and a tenth of a millisecond, so few are worth keeping.
_CACHED_NOTES = 8
_ANY_BIT = bytes(byte > 0 for byte in range(256))
_SET_BITS = [tuple(bit for bit in range(8) if byte & 0x80 >> bit) for byte in range(256)]


def _order(letters: str) -> tuple[int, str]:
    return len(letters), letters


def paginate(words: Iterable[str]) -> list[list[str]]:
    """The words in file order; a page holds words of one length."""
    runs = (list(run) for _, run in groupby(sorted(words, key=_order), key=len))
    return [run[at : at + PAGE_SIZE] for run in runs for at in range(0, len(run), PAGE_SIZE)]


def pack_pages(notes: Mapping[str, str], indexed: bool = False) -> bytes:
    """A file that gives each word's note, a line of text. ``spellable`` needs it indexed."""
    pages = paginate(notes)
    needs = _index([page for page in pages if len(page[0]) <= TILES]) if indexed else {}
    contents = {"count": len(notes), "firsts": [page[0] for page in pages], "needs": list(needs)}
    sections = [json.dumps(contents).encode()]
    for page in pages:
        # Sorted words share their first letters, so columns compress far better than rows.
        sections.append("".join(map("".join, zip(*page, strict=True))).encode("ascii"))
        sections.append("\n".join(notes[letters] for letters in page).encode())
    return pack_sections([*sections, *needs.values()])


def _index(pages: Sequence[Sequence[str]]) -> dict[str, bytes]:
    """For "EE", a bit for each word that needs two Es or more; for "", a bit for each word."""
    needs: dict[str, bytearray] = defaultdict(lambda: bytearray(len(pages) * _PAGE_BYTES))
    for number, page in enumerate(pages):
        for place, letters in enumerate(page, number * PAGE_SIZE):
            needed = (letter * letters.count(letter, 0, at) for at, letter in enumerate(letters, 1))
            for need in ("", *needed):
                needs[need][place // 8] |= 0x80 >> place % 8
    return {need: bytes(needs[need]) for need in sorted(needs)}


class WordIndex:
    """A searchable file of words, as ``pack_pages`` writes it.

    A word is found at a page's number and a row of that page.
    """

    def __init__(self, path: Path) -> None:
        self._sections = Sections(path)
        contents = json.loads(self._sections.read(0))
        self.count: int = contents["count"]
        self._firsts: list[str] = contents["firsts"]
        self._needs = {need: at for at, need in enumerate(contents["needs"], 1 + 2 * len(self))}
        self._indexed_pages = bisect_right(self._firsts, TILES, key=len)
        self._columns = cache(self._read_columns)
        self._needing = cache(self._read_need)
        self.notes = lru_cache(_CACHED_NOTES)(self._read_notes)

    def __len__(self) -> int:
        return len(self._firsts)

    def locate(self, letters: str) -> tuple[int, int] | None:
        page = bisect_right(self._firsts, _order(letters), key=_order) - 1
        if page < 0 or len(self._firsts[page]) != len(letters):
            return None
        columns, height = self._columns(page)
        row = bisect_left(range(height), letters, key=lambda row: columns[row::height])
        return (page, row) if columns[row::height] == letters else None

    def note(self, letters: str) -> str | None:
        place = self.locate(letters)
        return None if place is None else self.notes(place[0])[place[1]]

    def words(self, page: int, rows: Iterable[int] | None = None) -> list[str]:
        columns, height = self._columns(page)
        return [columns[row::height] for row in (range(height) if rows is None else rows)]

    def spellable(self, tiles: str) -> Iterator[tuple[int, list[int]]]:
        """The pages and rows of the words, of twelve letters at most, that the tiles spell."""
        stock = Counter(tiles)
        beyond_reach = 0
        for letter in ascii_uppercase:
            beyond_reach |= self._needing(letter * (stock[letter] + 1))
        bits = (self._needing("") ^ beyond_reach).to_bytes(self._indexed_pages * _PAGE_BYTES)
        # Set bits are rare: skipping from one to the next is left to bytes.find.
        next_hit = bits.translate(_ANY_BIT).find
        at = next_hit(1)
        while at >= 0:
            page = at // _PAGE_BYTES
            start, end = page * _PAGE_BYTES, (page + 1) * _PAGE_BYTES
            rows = []
            while 0 <= at < end:
                for bit in _SET_BITS[bits[at]]:
                    rows.append((at - start) * 8 + bit)
                at = next_hit(1, at + 1)
            yield page, rows

    def unpack_index(self) -> range:
        """Read all that ``spellable`` could ever need. Gives the pages that it may name."""
        for need in self._needs:
            self._needing(need)
        for page in (pages := range(self._indexed_pages)):
            self._columns(page)
        return pages

    def _read_columns(self, page: int) -> tuple[str, int]:
        columns = self._sections.read(1 + 2 * page).decode("ascii")
        return columns, len(columns) // len(self._firsts[page])

    def _read_notes(self, page: int) -> list[str]:
        return self._sections.read(2 + 2 * page).decode().split("\n")

    def _read_need(self, need: str) -> int:
        return int.from_bytes(self._sections.read(self._needs[need])) if need in self._needs else 0
