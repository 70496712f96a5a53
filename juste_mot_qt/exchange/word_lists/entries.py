"""Entries as people write them: “2. le hibou”, “St. Ives”, “yeet*”, “zut (refusé)”."""

import re
from enum import Enum
from typing import NamedTuple

from juste_mot_qt.exchange.house_files import RulingError, make_ruling
from juste_mot_qt.exchange.word_lists import terms
from juste_mot_qt.exchange.word_lists.terms import UNSAID, Meaning
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.house import Ruling

_BULLET = re.compile(
    r"(?:[-–—•◦▪●·*>+\uf0b7]+|\(?\d+(?:\s*[-–.)/:°]+|(?=\s))|\(?[a-zA-Z]\)|[a-z]\.(?=\s))\s*"
)
_MARK = re.compile(r"([✓✔☑✅✗✘❌])\ufe0f?")
_NOTE = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]$")
_ARTICLE = re.compile(r"(?:(?:le|la|les|un|une|des|a|an|the)\s+|l['’]\s*)(?=\S+$)", re.IGNORECASE)
_TRIMMINGS = " \xa0*†.,;!\"'‘’“”«»"
# What the accents of a Macintosh or MS-DOS file, or of a damaged one, look like in Windows-1252.
_WRONG_ACCENTS = re.compile(
    r"[ŽžŠšƒˆ‚\ufffd\x80-\x9f]|Ã[^A-Za-z]|([a-z][–‘]|[a-zA-Z][Ï‡‰…“”•™Œ]+)[a-z]"
)


class Doubt(Enum):
    """Why an entry may not be what it seems."""

    NOTE = "note"
    PLUS = "plus"
    LINES = "lines"
    ACCENTS = "accents"


class ListedWord(NamedTuple):
    """The spelling in a cell, what a mark or a note beside it says, and any doubt."""

    text: str
    said: Meaning = UNSAID
    doubt: Doubt | None = None

    def ruling(self, meaning: Meaning) -> Ruling:
        """Raises RulingError. A city keeps its article, and loses the full stop of “St.”."""
        kind, text = meaning.kind or WordKind.WORD, self.text
        if kind is WordKind.CITY:
            text = text.replace(".", " ")
        elif article := _ARTICLE.match(text):
            text = text[article.end() :]
        return make_ruling(text, kind, meaning.accepted is not False)

    def fits(self, kind: WordKind) -> bool:
        try:
            self.ruling(Meaning(kind))
        except RulingError:
            return False
        return True


def has_letters(cell: str) -> bool:
    """Whether a cell is more than a number, a bullet or a sign."""
    return cell.isalpha() or any(map(str.isalpha, without_bullet(cell + " ")))


def has_article(text: str) -> bool:
    return bool(_ARTICLE.match(text))


def without_bullet(text: str) -> str:
    bullet = _BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def entries_in(cell: str) -> list[ListedWord]:
    """A cell has an entry for each of its lines."""
    if cell.isascii() and cell.isalpha():
        return [ListedWord(cell)]
    entries = [_entry(line.strip()) for line in cell.splitlines() if line.strip()]
    return [each._replace(doubt=Doubt.LINES) for each in entries] if len(entries) > 1 else entries


def _entry(line: str) -> ListedWord:
    text, said, doubt = without_bullet(line), UNSAID, Doubt.PLUS if line.startswith("+") else None
    if mark := _MARK.search(text):
        text, said = _MARK.sub("", text), Meaning(accepted=terms.ruling_of(mark[1]))
    if note := _NOTE.search(text := text.strip(_TRIMMINGS)):
        noted = terms.title_of(note[1]) or Meaning(accepted=terms.ruling_of(note[1]))
        text, said = text[: note.start()].strip(_TRIMMINGS), said.over(noted)
        doubt = Doubt.NOTE if noted == UNSAID else doubt
    return ListedWord(text or line, said, Doubt.ACCENTS if _WRONG_ACCENTS.search(line) else doubt)
