"""What each column of a page holds. A title is believed only if the cells under it agree."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from juste_mot_qt.exchange.text_files import quote
from juste_mot_qt.exchange.word_lists import terms
from juste_mot_qt.exchange.word_lists.entries import has_letters
from juste_mot_qt.exchange.word_lists.grid import ListRow, column_letters
from juste_mot_qt.exchange.word_lists.questions import Asker, Holds, PageChoices
from juste_mot_qt.exchange.word_lists.terms import UNSAID, ColumnUse, Meaning
from juste_mot_qt.language import tr
from juste_mot_qt.wording import joined

NOTHING = Holds(ColumnUse.NOTHING)
# How far down the titles of a table are looked for.
_HEAD_ROWS = 12
_MOST_NAMED = 6
READERS: dict[ColumnUse, Callable[[str], object]] = {
    ColumnUse.KIND: terms.kind_of,
    ColumnUse.RULING: terms.ruling_of,
    ColumnUse.LANGUAGE: terms.language_of,
}


class Columns(NamedTuple):
    """The columns of a page, and the rows that hold their titles."""

    holds: list[Holds]
    names: list[str]
    title_rows: range

    def used_for(self, *uses: ColumnUse) -> list[int]:
        return [index for index, each in enumerate(self.holds) if each.use in uses]


def read_columns(rows: Sequence[ListRow], choices: PageChoices, asker: Asker) -> Columns:
    title_rows = _title_rows(rows, asker)
    body = [row for row in rows[title_rows.stop :] if not _stands_apart(row, rows, title_rows)]
    width = max(len(row.cells) for row in rows)
    titles = [rows[title_rows[-1]].cell(index) if title_rows else "" for index in range(width)]
    cells = [[row.cell(index) for row in body] for index in range(width)]
    found = list(map(_likeliest, titles, cells))
    holds, doubtful = (
        [each for each, _ in found],
        {at for at, (_, sure) in enumerate(found) if not sure},
    )
    words = [index for index, each in enumerate(holds) if each.use is ColumnUse.WORDS]
    if not words:
        # Some column has the words. If it alone has any letters, there is nothing to ask.
        lettered = [at for at in range(width) if any(map(has_letters, cells[at]))] or [0]
        free = [
            at for at in lettered if holds[at].use in (ColumnUse.NOTHING, ColumnUse.TICKS)
        ] or lettered
        words = [max(free, key=lambda at: sum(map(has_letters, cells[at])))]
        holds[words[0]] = Holds(ColumnUse.WORDS, terms.title_of(titles[words[0]]) or UNSAID)
        doubtful = doubtful | {*words} if title_rows or len(lettered) > 1 else doubtful - {*words}
    if len(title_rows) > 1:
        holds = list(_under(rows[title_rows[0]], holds))
    # With several columns of words, it is not plain which of them the others speak of.
    if len(title_rows) > 1 or (
        len(words) > 1 and any(e.use in (ColumnUse.TICKS, *READERS) for e in holds)
    ):
        doubtful |= {*words}
    names = [quote(title) or column_letters(index) for index, title in enumerate(titles)]
    if unchosen := sorted(doubtful - choices.columns.keys()):
        text = tr("Check the choice above %n column(s): {names}.", "", len(unchosen))
        quoted = joined([tr("“{text}”").format(text=names[at]) for at in unchosen[:_MOST_NAMED]])
        all_words = [
            Holds(ColumnUse.WORDS) if at in unchosen and each is NOTHING else each
            for at, each in enumerate(holds)
        ]
        options = {tr("These choices are right"): holds}
        if all_words != holds:
            options[tr("They all hold words")] = all_words
        every = range(title_rows.stop, len(rows))
        holds = asker.ask("columns", text.format(names=quoted), every, options)
    return Columns(
        [choices.columns.get(at, each) for at, each in enumerate(holds)], names, title_rows
    )


def is_title_row(row: ListRow) -> bool:
    filled = list(filter(has_letters, row.cells))
    return len(filled) > 1 and all(map(terms.use_of, filled))


def _title_rows(rows: Sequence[ListRow], asker: Asker) -> range:
    head = list(enumerate(rows[:_HEAD_ROWS]))
    wide = [(at, row) for at, row in head if sum(map(has_letters, row.cells)) > 1]
    wide = [(at, row) for at, row in wide if not terms.inline_title(row.cells[0])]
    if not wide:
        return range(0)
    first, row = next((each for each in wide if is_title_row(each[1])), wide[0])
    if is_title_row(row):
        # “Refusés” may stand over “Mots” and “Animaux”.
        upper = all(terms.is_heading(cell) for cell in row.cells if cell)
        return range(
            first, first + 1 + (upper and any(map(is_title_row, rows[first + 1 : first + 2])))
        )
    if any(_is_title(cell, at, rows[first + 1 :]) for at, cell in enumerate(row.cells)):
        return range(first, first + 1)
    if any(terms.kind_of(cell) or terms.ruling_of(cell) is not None for cell in row.cells):
        return range(0)
    text = tr("Is line {line} a row of titles?").format(line=row.number)
    options = {tr("No, it has words"): range(0), tr("Yes, titles"): range(first, first + 1)}
    return asker.ask("titles", text, [first], options)


def _is_title(cell: str, index: int, below: Sequence[ListRow]) -> bool:
    """Whether it is a known title, and not one of the values that fill its column."""
    under = [cell, *islice(filter(None, (row.cell(index) for row in below)), _HEAD_ROWS)]
    values = any(all(read(each) is not None for each in under) for read in READERS.values())
    return terms.use_of(cell) is not None and not values


def _stands_apart(row: ListRow, rows: Sequence[ListRow], title_rows: range) -> bool:
    """Whether a row says nothing of the columns: their titles again, a heading or a rule."""
    first = row.cells[0]
    if len(row.cells) == 1:
        plain = terms.is_plain_word(first)
        return not plain and (terms.is_heading(first) or not has_letters(first))
    repeated = any(row.cells == rows[at].cells for at in title_rows)
    return repeated or bool(terms.inline_title(first)) or not any(map(has_letters, row.cells))


def _likeliest(title: str, column: list[str]) -> tuple[Holds, bool]:
    """What a column seems to hold, and whether that is certain."""
    use, cells = terms.use_of(title), set(column) - {""}
    if not cells:
        return Holds(
            ColumnUse.WORDS, terms.title_of(title) or UNSAID
        ) if use is ColumnUse.WORDS else NOTHING, True
    # The 1 of a numbered list, or of a score, is no tick.
    numbers = all(cell[:1].isdigit() for cell in cells) and not (
        "0" in cells or column.count("1") > 1
    )
    ticks = {cell for cell in cells if terms.yes_or_no(cell) is not None or terms.is_cross(cell)}
    agreeing = [
        each for each, read in READERS.items() if all(read(cell) is not None for cell in cells)
    ]
    if use is ColumnUse.WORDS and (meaning := terms.title_of(title)) is not None:
        if 2 * len(ticks) > len(cells) and meaning != UNSAID and meaning.kind is not terms.WORD:
            # Under “accepted”, a cross may be a yes, and an empty cell may be an oversight.
            plain = not meaning.accepted or (
                "" not in column and not any(map(terms.is_cross, cells))
            )
            return Holds(ColumnUse.TICKS, meaning), plain and ticks == cells
        verdicts = sum(terms.ruling_of(cell) is not None for cell in cells)
        return Holds(ColumnUse.WORDS, meaning), not (
            agreeing or 2 * verdicts > len(cells)
        ) or meaning.kind is terms.WORD
    if use in READERS:
        most = 2 * sum(READERS[use](cell) is not None for cell in cells) >= len(cells)
        return Holds(use) if most else NOTHING, use in agreeing and "" not in column
    if agreeing and not (
        numbers or (use is ColumnUse.NOTHING and not any(map(has_letters, cells)))
    ):
        return Holds(agreeing[0]), False
    return NOTHING, use is ColumnUse.NOTHING or not (title or any(map(has_letters, cells)))


def _under(upper: ListRow, holds: list[Holds]) -> Iterator[Holds]:
    """A title of the upper row stands over the columns up to the next one."""
    above = UNSAID
    for index, each in enumerate(holds):
        above = terms.title_of(upper.cell(index)) or above
        yield (
            each._replace(meaning=each.meaning.over(above)) if each.use is ColumnUse.WORDS else each
        )


def said_by(holds: Holds, cell: str) -> tuple[Meaning, Meaning] | None:
    """What a cell says of its row's words, and what it says only if no other cell does.

    None if the cell is no value of its column.
    """
    if holds.use is ColumnUse.TICKS:
        ruling = holds.meaning.accepted
        refusing = terms.yes_or_no(cell) is False or (ruling and cell in "✗✘❌")
        if cell and not refusing:
            return holds.meaning, UNSAID
        return UNSAID, Meaning(accepted=None if ruling is None else not ruling)
    if holds.use is ColumnUse.KIND:
        said = Meaning(terms.kind_of(cell))
    else:
        said = Meaning(accepted=terms.ruling_of(cell))
    return None if cell and said == UNSAID else (said, UNSAID)
