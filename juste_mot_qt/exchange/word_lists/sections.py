"""What each row of a page stands under: its title, and any title above that."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from juste_mot_qt.exchange.text_files import quote
from juste_mot_qt.exchange.word_lists.grid import ListRow
from juste_mot_qt.exchange.word_lists.questions import Asker, meaning_options
from juste_mot_qt.exchange.word_lists.terms import UNSAID, Meaning
from juste_mot_qt.exchange.word_lists.titles import Line, MarkedRow
from juste_mot_qt.language import tr


class ListSections:
    """``meanings`` has what the titles say of each row, or None if it is left out.

    ``titles`` are the rows that hold no entry. ``usual`` holds where no title says otherwise.
    """

    def __init__(
        self, rows: Sequence[ListRow], marks: list[MarkedRow], usual: Meaning, asker: Asker
    ) -> None:
        self.meanings: list[Meaning | None] = [UNSAID] * len(rows)
        self.titles = {mark.row for mark in marks if mark.line in (Line.TITLE, Line.IDLE)}
        self._rows, self._usual, self._asker = rows, usual, asker
        self._current: Meaning | None = UNSAID
        # The last title, whether any word came under it, and what the title above that one says.
        self._last: MarkedRow | None = None
        self._filled, self._parent = False, UNSAID
        telling = [mark for mark in marks if mark.line is not Line.IDLE]
        for mark, end in pairwise([*telling, MarkedRow(len(rows), Line.TITLE)]):
            span = range(mark.row, end.row)
            if mark.line is Line.NEW_BLOCK:
                self._begin_block(span)
            elif mark.line is Line.MAYBE_TITLE:
                self._doubt(mark, span)
            else:
                self._take_title(mark, span)
            self._filled |= any(at not in self.titles for at in span)
            self.meanings[mark.row : end.row] = [self._current] * len(span)

    def _begin_block(self, span: range) -> None:
        current = self._current
        if self._last and (current is None or current.over(self._usual) != self._usual):
            text = tr("Do the lines from “{text}” on still come under “{title}”?")
            self._current = self._ask(
                text, span, span, {tr("Yes"): current, **meaning_options(self._usual)}
            )

    def _doubt(self, mark: MarkedRow, span: range) -> None:
        text = tr("Is “{text}” a title? If so, what comes under it?")
        options: dict[str, Meaning | None] = {
            **meaning_options(self._usual),
            tr("It is no title"): UNSAID,
        }
        answer = self._ask(text, span, span[1:] or span, options)
        if answer != UNSAID:
            self.titles.add(mark.row)
            self._current, self._parent = answer, UNSAID
            self._last, self._filled = mark._replace(meaning=answer or self._usual), False

    def _take_title(self, mark: MarkedRow, span: range) -> None:
        """“Refusés” after “Animaux” may be animals to strike, or words."""
        last, own, above = self._last, mark.meaning, self._current or UNSAID
        same_sort = last and any(None not in pair for pair in zip(own, last.meaning, strict=True))
        if last is None or (self._filled and same_sort):
            pass
        elif self._filled and self._parent != UNSAID:
            self._parent = UNSAID
        elif own.over(above).over(self._usual) == own.over(self._usual):
            self._parent = above if not (self._filled or same_sort) else UNSAID
        elif not self._filled and (
            last.line is Line.MAYBE_TITLE or not self._rows[mark.row].spaced
        ):
            self._parent = above
        else:
            text = tr("Does “{text}” come under “{title}”?")
            self._parent = (
                self._ask(text, span, span[1:] or span, {tr("No"): UNSAID, tr("Yes"): above})
                or UNSAID
            )
        self._current, self._last, self._filled = own.over(self._parent), mark, False

    def _ask(
        self, text: str, span: range, rows: range, options: Mapping[str, Meaning | None]
    ) -> Meaning | None:
        title = quote(self._rows[self._last.row].text) if self._last else ""
        asked = text.format(text=quote(self._rows[span.start].text), title=title)
        return self._asker.ask(f"line {span.start}", asked, rows, options)
