"""Which rows of a page are titles, or could be."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from juste_mot_qt.exchange.text_files import quote
from juste_mot_qt.exchange.word_lists import terms
from juste_mot_qt.exchange.word_lists.columns import READERS, Columns, is_title_row
from juste_mot_qt.exchange.word_lists.entries import (
    entries_in,
    has_article,
    has_letters,
    without_bullet,
)
from juste_mot_qt.exchange.word_lists.grid import ListRow
from juste_mot_qt.exchange.word_lists.questions import Asker
from juste_mot_qt.exchange.word_lists.terms import UNSAID, ColumnUse, Meaning
from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.lexicon import Lexicon

# So many lines with no break are a dictionary, in which “animaux” is a word like any other.
LONG_BLOCK = 200
_DECORATED = re.compile(r"#|\[\w\w|(==|--|\*\*).+\1$|.*:$", re.DOTALL)
_GROUP = re.compile(r"(les|des|the)\s", re.IGNORECASE)


class Line(Enum):
    """What a row is, if it is not plainly an entry."""

    TITLE = auto()
    # A title with its words on the same line.
    INLINE = auto()
    MAYBE_TITLE = auto()
    # The first of some lines that may or may not belong to the title above.
    NEW_BLOCK = auto()
    # It changes nothing: the columns' titles again, or a title where each row speaks for itself.
    IDLE = auto()


class MarkedRow(NamedTuple):
    """A row that is not plainly an entry, and what it says if it is a title."""

    row: int
    line: Line
    meaning: Meaning = UNSAID


class TitleFinder:
    """Goes through a page's rows. ``usual`` holds where no title says otherwise."""

    def __init__(
        self,
        rows: Sequence[ListRow],
        columns: Columns,
        usual: Meaning,
        lexicon: Lexicon,
        asker: Asker,
    ) -> None:
        self._rows, self._columns, self._kind = rows, columns, usual.kind
        self._lexicon, self._asker = lexicon, asker
        self._words = columns.used_for(ColumnUse.WORDS)
        self._explicit = bool(
            columns.used_for(ColumnUse.KIND) and columns.used_for(ColumnUse.RULING)
        )
        self._headed = False
        # Known titles in the middle of a block, where they may be words.
        self._hidden: list[MarkedRow] = []

    def marks(self) -> list[MarkedRow]:
        marks = sorted([*self._scan(), *self._ask_about_hidden()], key=lambda mark: mark.row)
        telling = [mark for mark in marks if mark.line is not Line.IDLE]
        for mark, end in pairwise([*telling, MarkedRow(len(self._rows), Line.TITLE)]):
            inline, start = mark.line is Line.INLINE, mark.row + 1
            later = range(start if inline else start + 1, end.row)
            breaks = (at for at in later if inline or self._rows[at].spaced)
            if (
                first := next((at for at in breaks if at not in self._columns.title_rows), None)
            ) is not None:
                marks.append(MarkedRow(first, Line.NEW_BLOCK))
        return sorted(marks, key=lambda mark: mark.row)

    def _scan(self) -> Iterator[MarkedRow]:
        rows = self._rows
        starts = [at for at, row in enumerate(rows) if row.spaced or not at]
        for start, end in pairwise([*starts, len(rows)]):
            first = True
            for at in range(start, end):
                row = rows[at]
                if (
                    at
                    and len(row.cells) == 1
                    and at >= self._columns.title_rows.stop
                    and terms.is_plain_word(row.cells[0])
                ) or at in self._columns.title_rows:
                    first = False
                elif mark := self._mark(at, first, end - start > LONG_BLOCK):
                    self._kind = mark.meaning.kind or self._kind
                    yield mark
                else:
                    first = first and not any(map(has_letters, row.cells))

    def _mark(self, at: int, first: bool, long: bool) -> MarkedRow | None:
        """``first`` says that no entry comes before it in its block."""
        row, title_rows = self._rows[at], self._columns.title_rows
        texts = list(filter(has_letters, row.cells))
        if meaning := terms.inline_title(row.cells[0]):
            return MarkedRow(at, Line.INLINE, meaning)
        if any(row.cells == self._rows[each].cells for each in title_rows):
            return MarkedRow(at, Line.IDLE)
        if len(texts) == 1 and (mark := self._lone(at, texts[0], first, long)):
            return (
                mark._replace(line=Line.IDLE)
                if self._explicit and not terms.is_plain_word(texts[0])
                else mark
            )
        if texts and at < title_rows.start:
            return MarkedRow(
                at, Line.IDLE if self._explicit and " " in row.text else Line.MAYBE_TITLE
            )
        if len(texts) > 1 and not self._has_values(row):
            if is_title_row(row):
                return MarkedRow(at, Line.MAYBE_TITLE)
            if not long and any(terms.is_heading(row.cell(index)) for index in self._words):
                return MarkedRow(at, Line.MAYBE_TITLE)
        return None

    def _lone(self, at: int, text: str, first: bool, long: bool) -> MarkedRow | None:
        """A row with one cell of text."""
        following = self._rows[at + 1 : at + 3]
        below = following[0].text if following else ""
        decorated = bool(_DECORATED.match(text)) or below.startswith(("===", "---"))
        listed = self._is_listed(at) and (not first or self._is_listed(at + 1)) and not decorated
        if listed:
            return None
        if (meaning := terms.title_of(text)) is not None:
            heading = terms.is_heading(text)
            if (
                decorated
                or " " in text
                or not at
                or (heading and (first or (self._headed and not long)))
            ):
                self._headed |= heading
                return MarkedRow(at, Line.TITLE, meaning)
            if heading and (self._headed or not long):
                self._hidden.append(MarkedRow(at, Line.TITLE, meaning))
            return MarkedRow(at, Line.MAYBE_TITLE) if first and below else None
        if terms.key_of(text) == "TOTAL" and len(self._rows[at].cells) > 1:
            return MarkedRow(at, Line.MAYBE_TITLE)
        if not below or (long and not (first or decorated)):
            return None
        set_apart = following[0].spaced and (terms.is_heading(below) or not following[-1].spaced)
        opens = not at or self._rows[at].spaced
        if decorated or (set_apart and not at) or self._looks_like_a_title(text, opens, below):
            return MarkedRow(at, Line.MAYBE_TITLE)
        return None

    def _looks_like_a_title(self, text: str, opens: bool, below: str) -> bool:
        """Whether it is several words that are no entry, or has a word that titles use."""
        kinds = {self._columns.holds[index].meaning.kind or self._kind for index in self._words}
        [entry, *_] = entries_in(text)
        usual = terms.mentions_a_title(entry.text)
        if WordKind.CITY in kinds and entry.fits(WordKind.CITY):
            return opens and usual and not self._lexicon.holds(letters_of(text), WordKind.CITY)
        if entry.fits(WordKind.WORD):
            group = bool(_GROUP.match(text)) and not has_article(without_bullet(below))
            return (opens and group) or (usual and (opens or self._headed))
        return " " in entry.text

    def _is_listed(self, at: int) -> bool:
        """Whether a row has a bullet or a number."""
        first = next(filter(None, self._rows[at].cells)) if at < len(self._rows) else "a"
        return without_bullet(first + " ") != first + " "

    def _has_values(self, row: ListRow) -> bool:
        uses = [
            (at, READERS[each.use])
            for at, each in enumerate(self._columns.holds)
            if each.use in READERS
        ]
        return bool(uses) and all(read(row.cell(at)) is not None for at, read in uses)

    def _ask_about_hidden(self) -> list[MarkedRow]:
        if not self._hidden:
            return []
        row = self._rows[self._hidden[0].row]
        text = tr("Some lines, such as “{text}”, are both words and titles. Which are they here?")
        options = {tr("Words"): [], tr("Titles"): self._hidden}
        rows = [mark.row for mark in self._hidden]
        return self._asker.ask("hidden", text.format(text=quote(row.text)), rows, options)
