"""Finds the rows of a word list that hold titles. Titles are words too, so what is below counts."""

from juste_mot_qt.exchange import house_terms as terms
from juste_mot_qt.exchange.house_terms import FileColumn, Meaning
from juste_mot_qt.exchange.list_questions import Questions
from juste_mot_qt.exchange.list_signs import COMMENT, split_note
from juste_mot_qt.exchange.tables import TableRow, quote
from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import WordKind

_MOST_TITLE_ROWS = 10
_ROWS_COMPARED = 5
_WHOLE_HEADER = {FileColumn.SPELLING, FileColumn.KIND, FileColumn.RULING}


class Headers:
    """Tells a page's rows of titles from its rows of words. A place is an index in ``rows``."""

    def __init__(self, rows: list[TableRow], questions: Questions) -> None:
        self._rows, self._questions = rows, questions

    def first(self) -> int:
        """The place of the first row of titles, or -1."""
        places = range(min(len(self._rows), _MOST_TITLE_ROWS + 1))
        wide = [place for place in places if len(self._rows[place].filled) > 1]
        for place in wide:
            if self._is_header(place):
                return place
            if self._could_be_entry(place) or self._heads_inline_lists(place):
                break
        if wide and self._might_be_header(wide[0]):
            row = self._rows[wide[0]]
            text = tr("Is “{text}” a row of titles?").format(text=quote("; ".join(row.filled)))
            options = [(tr("Yes, they are titles"), wide[0]), (tr("No, they are words"), -1)]
            titled = not row.filled[0].islower() or self._contrasts(wide[0])
            return self._questions.ask(text, options if titled else options[::-1])
        return -1

    def is_later(self, place: int, titles: tuple[str, ...], set_apart: bool) -> bool:
        """Whether a row starts another table, under one that has these titles."""
        row = self._rows[place]
        if len(filled := row.filled) < 2:
            return False
        if row.cells == titles:
            return True
        if set_apart:
            return self._is_header(place) and all(map(terms.column_of, filled))
        return terms.is_term(filled[0]) and self._names_every_column(place)

    def only_holds_titles(self, place: int) -> bool:
        row = self._rows[place]
        return all(map(terms.column_of, row.filled)) and not self._could_be_entry(place)

    def _below(self, place: int, column: int) -> list[str]:
        rows = self._rows[place + 1 : place + 1 + _ROWS_COMPARED]
        return [cell for row in rows if (cell := row.cell(column))]

    def _could_be_entry(self, place: int) -> bool:
        return all(map(terms.value_of, self._rows[place].filled[1:]))

    def _names_every_column(self, place: int) -> bool:
        named = set(map(terms.column_of, self._rows[place].cells))
        return named >= _WHOLE_HEADER and not self._could_be_entry(place)

    def _has_known_title(self, row: TableRow) -> bool:
        return any(terms.column_of(cell) and not terms.value_of(cell) for cell in row.filled)

    def _heads_inline_lists(self, place: int) -> bool:
        """Whether the first column, rather than the first row, holds the headings."""
        first, second, *_ = self._rows[place].filled
        below = self._below(place, 0)
        listed = bool(terms.meaning_of(first)) and all(map(terms.meaning_of, below))
        return bool(split_note(first) and terms.phrase_of(first)) or (
            listed and not terms.column_of(second)
        )

    def _is_header(self, place: int) -> bool:
        row = self._rows[place]
        if self._names_every_column(place):
            return True
        if self._heads_inline_lists(place) or any(cell[0].isdigit() for cell in row.filled):
            return False
        columns = [terms.column_of(cell) for cell in row.cells]
        heads = [
            at
            for at, (cell, column) in enumerate(zip(row.cells, columns, strict=True))
            if (column in (FileColumn.SPELLING, FileColumn.NAME) or terms.value_of(cell))
            and not all(map(terms.value_of, self._below(place, at)))
        ]
        all_known = all(terms.column_of(cell) or terms.value_of(cell) for cell in row.filled)
        if all_known and not self._could_be_entry(place) and self._has_known_title(row):
            return True
        if all_known and terms.meaning_of(row.filled[0]) == Meaning(WordKind.WORD):
            return bool(heads) or not self._below(place, row.cells.index(row.filled[0]))
        return any(
            all_known
            or row.cells[at] == row.filled[0]
            or (
                terms.meaning_of(row.cells[at]) == Meaning(WordKind.WORD)
                and not any(map(terms.value_of, self._below(place, at)))
            )
            for at in heads
        )

    def _contrasts(self, place: int) -> bool:
        """Whether some cell is text above nothing but numbers or ticks."""
        return any(
            cell[:1].isalpha()
            and not terms.is_mark(cell)
            and (below := self._below(place, at))
            and all(each[0].isdigit() or terms.is_cross(each) for each in below)
            for at, cell in enumerate(self._rows[place].cells)
        )

    def _might_be_header(self, place: int) -> bool:
        row = self._rows[place]
        if place + 1 == len(self._rows) or self._heads_inline_lists(place):
            return False
        if row.text.startswith(COMMENT) or any(cell[0].isdigit() for cell in row.filled):
            return False
        if self._contrasts(place):
            return True
        for at, cell in enumerate(row.cells):
            below = self._below(place, at)
            if terms.value_of(cell) and (not below or any(map(terms.value_of, below))):
                return False
        if any(terms.column_of(cell) or terms.phrase_of(cell) for cell in row.filled):
            return True
        # Titles that mean nothing to us still tend to be capitalised, or to sit over values.
        columns = [(cell, self._below(place, at)) for at, cell in enumerate(row.cells) if cell]
        return any(below and all(map(terms.value_of, below)) for _, below in columns) or (
            all(cell[0].isupper() and below for cell, below in columns)
        )
