"""A theme's list of words, read from plain text. ``docs/sheets.md`` describes the file."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.house_index import HouseIndex
from juste_mot_qt.words.sections import WordListError
from juste_mot_qt.words.word_info import WordInfo
from juste_mot_qt.words.wordlist import Find, WordList

# The familiarity, in the theme's sense, of the words of each section.
_SECTIONS = {"everyday": 4.0, "known": 2.5, "lucky": 2.5}


class _ThemeWord(NamedTuple):
    """One form of a line of the file."""

    spelling: str
    lemma: str
    section: str
    gloss: str


class ThemeList:
    """It answers as a ``WordList`` does. A word that ``dictionary`` flags is offensive here too."""

    def __init__(self, path: Path, dictionary: WordList) -> None:
        self._path, self._dictionary = path, dictionary

    def __len__(self) -> int:
        return len(self._words)

    def __contains__(self, letters: str) -> bool:
        return letters in self._words

    def __iter__(self) -> Iterator[WordInfo]:
        return map(self._word_info, sorted(self._words, key=lambda each: (len(each), each)))

    def homographs(self, letters: str) -> list[WordInfo]:
        return [self._word_info(letters)] if letters in self else []

    def spellable(self, tiles: str) -> list[Find]:
        infos = map(self._word_info, sorted(self._index.spellable(tiles), key=len))
        return [(info.letters, info.familiarity, info.offensive) for info in infos]

    def section(self, name: str) -> frozenset[str]:
        return frozenset(each for each, word in self._words.items() if word.section == name)

    def gloss(self, letters: str) -> str:
        return self._words[letters].gloss if letters in self else ""

    @cached_property
    def _words(self) -> dict[str, _ThemeWord]:
        words: dict[str, _ThemeWord] = {}
        section = ""
        try:
            lines = self._path.read_text(encoding="utf-8").splitlines()
        except (OSError, ValueError) as error:
            raise WordListError(self._path, error) from error
        for line in lines:
            if line.startswith("["):
                section = line.strip("[]")
            elif line and not line.startswith("#"):
                listed, _, gloss = line.partition(": ")
                forms = listed.split(", ")
                words |= {
                    letters_of(each): _ThemeWord(each, forms[0], section, gloss) for each in forms
                }
        return words

    @cached_property
    def _index(self) -> HouseIndex:
        return HouseIndex(self._words)

    def _word_info(self, letters: str) -> WordInfo:
        spelling, lemma, section, _ = self._words[letters]
        return WordInfo(letters, spelling, lemma, _SECTIONS[section], self._is_rude(letters))

    @cached_property
    def _is_rude(self) -> Callable[[str], bool]:
        homographs = self._dictionary.homographs
        return cache(lambda letters: any(each.offensive for each in homographs(letters)[:1]))
