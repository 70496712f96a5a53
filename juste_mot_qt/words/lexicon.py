"""The word lists of one language, as they ship: no house ruling applies here."""

from collections.abc import Iterator
from pathlib import Path

from juste_mot_qt.rules.categories import THEME_KINDS, WordKind
from juste_mot_qt.rules.judge import Exclusion
from juste_mot_qt.words.themes import ThemeList
from juste_mot_qt.words.word_index import WordIndex
from juste_mot_qt.words.word_info import WordInfo
from juste_mot_qt.words.wordlist import Find, WordList

LIST_NAMES = {WordKind.WORD: "words", WordKind.ANIMAL: "animals", WordKind.CITY: "cities"}
EXCLUSION_FILES = {WordKind.WORD: "words-excluded.lex", WordKind.CITY: "cities-excluded.lex"}


class Lexicon:
    """The shipped lists of words, animals, cities and themes of one language.

    ``letters`` are always plain capitals, as ``letters_of`` gives them.
    """

    def __init__(self, folder: Path) -> None:
        self._main = {kind: WordList(folder / name) for kind, name in LIST_NAMES.items()}
        self._themes = {
            kind: ThemeList(folder / "themes" / f"{kind.value}.txt", self._main[WordKind.WORD])
            for kind in THEME_KINDS
        }
        self._lists: dict[WordKind, WordList | ThemeList] = {**self._main, **self._themes}
        self._excluded = {kind: WordIndex(folder / name) for kind, name in EXCLUSION_FILES.items()}

    def theme(self, kind: WordKind) -> ThemeList:
        return self._themes[kind]

    def homographs(self, letters: str, kind: WordKind) -> list[WordInfo]:
        """Every word of these letters: the inoffensive first, then the most familiar."""
        return self._lists[kind].homographs(letters)

    def holds(self, letters: str, kind: WordKind) -> bool:
        return letters in self._lists[kind]

    def exclusion(self, letters: str, kind: WordKind) -> Exclusion | None:
        """Why the list lacks these letters, when that is known."""
        if letters in self._lists[kind] or kind in THEME_KINDS:
            return None
        if kind is WordKind.ANIMAL:
            return self.exclusion(letters, WordKind.WORD)
        if kind is WordKind.WORD and letters in self._lists[WordKind.CITY]:
            return Exclusion.PROPER_NOUN
        reason = self._excluded[kind].note(letters)
        return Exclusion(reason) if reason else None

    def count(self, kind: WordKind) -> int:
        """How many words can be played; homographs count as one."""
        return len(self._lists[kind])

    def listings(self, kind: WordKind) -> Iterator[WordInfo]:
        """The whole list, shortest words first, in the order of ``homographs`` within a word."""
        return iter(self._lists[kind])

    def spellable(self, tiles: str, kind: WordKind) -> list[Find]:
        """The words that these letters spell, each used once at most, shortest first."""
        return self._lists[kind].spellable(tiles)

    def warm_up(self) -> None:
        """Unpack now, from any thread, what throw after throw would unpack piecemeal."""
        for each in self._main.values():
            each.warm_up()
