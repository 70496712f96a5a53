"""The vocabulary in force at a table: the lexicon, and the house rulings over it."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter

from juste_mot_qt.rules.categories import MAIN_KINDS, WordKind
from juste_mot_qt.rules.judge import Exclusion
from juste_mot_qt.words.folding import fold
from juste_mot_qt.words.house import HouseDictionary, Ruling
from juste_mot_qt.words.house_index import HouseIndex
from juste_mot_qt.words.lexicon import Lexicon
from juste_mot_qt.words.word_info import FAMILIAR, WordInfo
from juste_mot_qt.words.word_language import WordLanguage
from juste_mot_qt.words.wordlist import Find, size

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", " ": None})


def _accented(text: str) -> str:
    """The text with nothing but its accents to tell it from a homograph."""
    return unicodedata.normalize("NFC", text).lower().translate(_LIGATURES)


@dataclass(frozen=True)
class TableVocabulary:
    """The words in force at a table: a language's lists, overruled by the house dictionary.

    A *lucky* animal, town or themed word is little known, and spelled like an everyday word. It is
    in force only if the house has accepted it, or if ``lucky_pass``.
    """

    language: WordLanguage
    house: HouseDictionary = field(default_factory=HouseDictionary)
    lucky_pass: bool = False

    @property
    def lexicon(self) -> Lexicon:
        return self.language.lexicon

    @property
    def language_code(self) -> str:
        return self.language.code

    def fold(self, text: str) -> str:
        return fold(text)

    def accepts(self, letters: str, kind: WordKind) -> bool:
        ruling = self.house.ruling(letters, kind)
        return ruling.accepted if ruling else self.lexicon.holds(letters, kind)

    def word_info(self, letters: str, kind: WordKind, typed: str = "") -> WordInfo | None:
        """The homograph with the accents typed, if any were; otherwise the most familiar."""
        ruling = self.house.ruling(letters, kind)
        if ruling and not ruling.accepted:
            return None
        homographs = self.lexicon.homographs(letters, kind)
        if not homographs:
            return self._house_word_info(ruling) if ruling else None
        if not typed.isascii() and not (wanted := _accented(typed)).isascii():
            homographs.sort(key=lambda info: _accented(info.spelling) != wanted)
        return homographs[0]

    def spelling(self, letters: str, kind: WordKind, typed: str = "") -> str | None:
        info = self.word_info(letters, kind, typed)
        return info.spelling if info else None

    def exclusion(self, letters: str, kind: WordKind) -> Exclusion | None:
        if ruling := self.house.ruling(letters, kind):
            return None if ruling.accepted else Exclusion.STRUCK
        return self.lexicon.exclusion(letters, kind)

    def full_name(self, letters: str) -> str:
        return self.language.places.named(letters)[0].name

    def is_lucky(self, letters: str, kind: WordKind) -> bool:
        return not self.lucky_pass and self.is_mostly_another_word(letters, kind)

    def is_mostly_another_word(self, letters: str, kind: WordKind) -> bool:
        """Whether it would be lucky, but for the setting that lets all of those pass."""
        return letters in self.language.lucky[kind] and self.house.ruling(letters, kind) is None

    def spellable(
        self, tiles: str, kinds: Iterable[WordKind] = MAIN_KINDS
    ) -> dict[WordKind, list[Find]]:
        return {kind: self.spellable_as(tiles, kind) for kind in kinds}

    def spellable_as(self, tiles: str, kind: WordKind) -> list[Find]:
        """The words in force that these letters spell, each used once at most, shortest first."""
        finds = self.lexicon.spellable(tiles, kind)
        if self.language.lucky[kind]:
            finds = [find for find in finds if not self.is_lucky(find[0], kind)]
        return self._overruled(finds, tiles, kind)

    def _overruled(self, finds: list[Find], tiles: str, kind: WordKind) -> list[Find]:
        if ruled := self._house_indexes[kind].spellable(tiles):
            struck = {letters for letters in ruled if not self.accepts(letters, kind)}
            if struck:
                finds = [find for find in finds if find[0] not in struck]
            settled = struck.union(map(itemgetter(0), finds))
            finds += [self._house_find(each, kind) for each in ruled if each not in settled]
            finds.sort(key=size)
        return finds

    @cached_property
    def _house_indexes(self) -> dict[WordKind, HouseIndex]:
        return {kind: HouseIndex(self.house.ruled_letters(kind)) for kind in WordKind}

    def _house_find(self, letters: str, kind: WordKind) -> Find:
        """For an accepted word that the list lacks. Only an animal or a city needs looking up."""
        info = None if kind is WordKind.WORD else self.word_info(letters, kind)
        return (letters, info.familiarity, info.offensive) if info else (letters, FAMILIAR, False)

    def _house_word_info(self, ruling: Ruling) -> WordInfo:
        """A word that the table accepted is one that it knows, so it counts as familiar."""
        if ruling.kind is WordKind.ANIMAL and (
            word := self.word_info(ruling.letters, WordKind.WORD, ruling.spelling)
        ):
            return word._replace(familiarity=max(word.familiarity, FAMILIAR))
        # Accepting a slur as a town must not make the program offer it.
        words = self.lexicon.homographs(ruling.letters, WordKind.WORD)
        offensive = bool(words) and words[0].offensive
        return WordInfo(ruling.letters, ruling.spelling, ruling.spelling, FAMILIAR, offensive)
