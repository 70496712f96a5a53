"""One list of words, animals or cities: spellings in one file, familiarity in another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

from juste_mot_qt.words.folding import is_plain
from juste_mot_qt.words.sections import Sections, WordListError, pack_sections
from juste_mot_qt.words.word_index import WordIndex, pack_pages, paginate
from juste_mot_qt.words.word_info import WordInfo

SPELLINGS_SUFFIX = ".lex"
FAMILIARITY_SUFFIX = ".zipf"

# A rating is one byte: the familiarity in twentieths of a Zipf unit.
_STEPS = 20
_FAMILIARITY = tuple(step / _STEPS for step in range(256))
_HIGHEST_FAMILIARITY = 8
_END_OF_WORD = b"\xff"
_CACHED_RATINGS = 8

# A word's letters, then the familiarity and the offensive flag of its first homograph. A throw
# has thousands, and a named tuple takes several times longer to make.
Find = tuple[str, float, bool]


def size(find: Find) -> int:
    return len(find[0])


def _rating(info: WordInfo) -> int:
    """Rounded down, so that no word rises over a threshold."""
    return int(round(min(max(info.familiarity, 0), _HIGHEST_FAMILIARITY) * _STEPS, 6))


def _precedence(info: WordInfo) -> tuple[bool, float, bool, str, str]:
    _, spelling, lemma, familiarity, offensive = info
    return offensive, -familiarity, spelling != lemma, spelling, lemma


def pack_word_list(infos: Iterable[WordInfo]) -> dict[str, bytes]:
    """The contents of the list's two files, by suffix. The order given does not matter."""
    unordered = defaultdict(list)
    for info in infos:
        unordered[info.letters].append(info)
    homographs = {letters: _distinct(group) for letters, group in unordered.items()}
    notes = {letters: "|".join(map(_note, group)) for letters, group in homographs.items()}
    ratings = []
    for page in paginate(homographs):
        groups = [homographs[letters] for letters in page]
        firsts = bytes(_rating(group[0]) for group in groups)
        ratings.append(firsts + bytes(group[0].offensive for group in groups))
        ratings.append(_END_OF_WORD.join(bytes(map(_rating, group[1:])) for group in groups))
    return {
        SPELLINGS_SUFFIX: pack_pages(notes, indexed=True),
        FAMILIARITY_SUFFIX: pack_sections(ratings),
    }


def _distinct(homographs: list[WordInfo]) -> list[WordInfo]:
    kept: dict[tuple[str, str], WordInfo] = {}
    for info in sorted(homographs, key=_precedence):
        kept.setdefault((info.spelling, info.lemma), info)
    return list(kept.values())


def _note(info: WordInfo) -> str:
    """What the letters do not say: for écoutas, "é", then 2 signs to cut and "er" to add."""
    letters, spelling, lemma, _, offensive = info
    plain = letters.lower()
    well_formed = is_plain(letters) and letters.isupper()
    if not (well_formed and spelling) or set(spelling + lemma) & set("|\t\n"):
        raise ValueError(f"a word list cannot hold {info}")
    if len(spelling) == len(plain) and not set(spelling) & set(".="):
        pairs = zip(spelling, plain, strict=True)
        pattern = "".join("." if sign == letter else sign for sign, letter in pairs).rstrip(".")
    else:
        pattern = f"={spelling}"
    shared = next(size for size in range(len(spelling), -1, -1) if lemma[:size] == spelling[:size])
    return f"{pattern}\t{len(spelling) - shared}\t{lemma[shared:]}\t{'!' * offensive}"


def _word_info(letters: str, note: str, rating: int) -> WordInfo:
    pattern, cut, ending, offensive = note.split("\t")
    spelling = letters.lower()
    if pattern.startswith("="):
        spelling = pattern[1:]
    elif pattern:
        signs = [spelling[at] if sign == "." else sign for at, sign in enumerate(pattern)]
        spelling = "".join(signs) + spelling[len(pattern) :]
    lemma = spelling[: len(spelling) - int(cut)] + ending
    return WordInfo(letters, spelling, lemma, _FAMILIARITY[rating], bool(offensive))


class WordList:
    """A list of words, animals or cities, read from the two files called ``stem``.

    Only the pages that a question touches are read.
    """

    def __init__(self, stem: Path) -> None:
        self._index = WordIndex(stem.with_suffix(SPELLINGS_SUFFIX))
        self._ratings = Sections(stem.with_suffix(FAMILIARITY_SUFFIX))
        if len(self._ratings) != 2 * len(self._index):
            raise WordListError(self._ratings.path, "it belongs to another list")
        self._first_ratings = cache(self._read_first_ratings)
        self._other_ratings = lru_cache(_CACHED_RATINGS)(self._read_other_ratings)

    def __len__(self) -> int:
        """How many different runs of letters the list holds."""
        return self._index.count

    def __contains__(self, letters: str) -> bool:
        return self._index.locate(letters) is not None

    def __iter__(self) -> Iterator[WordInfo]:
        for page in range(len(self._index)):
            for row, letters in enumerate(self._index.words(page)):
                yield from self._word_infos(letters, page, row)

    def homographs(self, letters: str) -> list[WordInfo]:
        place = self._index.locate(letters)
        return self._word_infos(letters, *place) if place else []

    def spellable(self, tiles: str) -> list[Find]:
        """The words that the tiles spell, each tile used once at most, shortest first."""
        finds = []
        for page, rows in self._index.spellable(tiles):
            ratings, offensive = self._first_ratings(page)
            finds += [
                (letters, _FAMILIARITY[ratings[row]], offensive[row] == 1)
                for row, letters in zip(rows, self._index.words(page, rows), strict=True)
            ]
        return finds

    def warm_up(self) -> None:
        for page in self._index.unpack_index():
            self._first_ratings(page)

    def _word_infos(self, letters: str, page: int, row: int) -> list[WordInfo]:
        first, *others = self._index.notes(page)[row].split("|")
        infos = [_word_info(letters, first, self._first_ratings(page)[0][row])]
        if others:
            ratings = self._other_ratings(page)[row]
            infos += [_word_info(letters, *pair) for pair in zip(others, ratings, strict=True)]
        return infos

    def _read_first_ratings(self, page: int) -> tuple[bytes, bytes]:
        section = self._ratings.read(2 * page)
        return section[: len(section) // 2], section[len(section) // 2 :]

    def _read_other_ratings(self, page: int) -> list[bytes]:
        return self._ratings.read(2 * page + 1).split(_END_OF_WORD)
