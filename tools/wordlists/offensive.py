"""Flags the slurs, obscenities and adult words of a language's list, in all their forms."""

import re
from collections.abc import Iterable
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_info import WordInfo
from tools.wordlists.plain_lists import ListError

_HEADING = re.compile(r"\[(\w+)\](.*)")
_INNOCENT = "innocent"
_WORD = re.compile(r"[^\W\d_]+")


class Offence(Enum):
    """The way in which a word is offensive."""

    SLUR = "slur"
    INSULT = "insult"
    OBSCENITY = "obscenity"
    ADULT = "adult"
    # Rude only when the word stands alone: it is never offered, but a definition may use it.
    AMBIGUOUS = "ambiguous"


class Heading(NamedTuple):
    """A heading of the list of offensive words.

    ``warning`` is what a person who asks about a word under this heading is told.
    """

    offence: Offence
    warning: str


class OffensiveWords:
    """The list of offensive words, extended to all their forms in a dictionary."""

    def __init__(self, forms: Iterable[tuple[str, str]], path: Path) -> None:
        self.entries, self.innocent = _read(path)
        self._spellings = {f"{entry}s": heading for entry, heading in self.entries.items()}
        self._spellings |= {
            spelling: self.entries[lemma] for spelling, lemma in forms if lemma in self.entries
        }
        self._spellings |= self.entries
        self._letters = {letters_of(spelling) for spelling in self._spellings}

    def flags(self, info: WordInfo) -> bool:
        """Tiles have no accents, so the letters of an offensive form taint its homographs."""
        if info.lemma in self.entries:
            return True
        if info.spelling in self.innocent:
            return False
        # A town's name may be several words.
        several = " " in info.spelling
        return info.letters in self._letters or (several and bool(self.offences_in(info.spelling)))

    def marked(self, infos: Iterable[WordInfo]) -> list[WordInfo]:
        """The words, flagged. Words, animals and towns all read alike on the dice."""
        return [info._replace(offensive=self.flags(info)) for info in infos]

    def offences_in(self, text: str) -> set[Offence]:
        """Running text has its accents, so only true spellings count."""
        words = self._spellings.keys() & _WORD.findall(text.lower())
        offences = {self._spellings[word].offence for word in words - self.innocent}
        return offences - {Offence.AMBIGUOUS}


def _read(path: Path) -> tuple[dict[str, Heading], frozenset[str]]:
    entries: dict[str, Heading] = {}
    innocent: set[str] = set()
    kinds = [*(offence.value for offence in Offence), _INNOCENT]
    kind = warning = ""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        where, text = f"{path.name}, line {number}", line.partition("#")[0].strip()
        if heading := _HEADING.fullmatch(text):
            kind, warning = heading[1], heading[2].strip()
            if kind not in kinds:
                raise ListError(f"{where}: expected {'|'.join(kinds)}, not {kind!r}")
            continue
        for word in text.split():
            if not kind:
                raise ListError(f"{where}: {word!r} comes before any heading")
            if not (word.isalpha() and word.islower()):
                raise ListError(f"{where}: {word!r} is not a word in small letters")
            if word in entries or word in innocent:
                raise ListError(f"{where}: {word!r} is listed twice")
            if kind == _INNOCENT:
                innocent.add(word)
            else:
                entries[word] = Heading(Offence(kind), warning)
    return entries, frozenset(innocent)
