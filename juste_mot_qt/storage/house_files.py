"""The house dictionary as a file: CSV out, and a plain list or CSV in."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import SHORTEST_WORD, WordKind
from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.rules.judge import JOINERS, Reason, first_stray
from juste_mot_qt.storage import house_terms as terms
from juste_mot_qt.storage.house_terms import FileColumn, column_of, is_value, kind_of, ruling_of
from juste_mot_qt.storage.tables import TableRow, read_rows
from juste_mot_qt.storage.text_files import decode, write_csv
from juste_mot_qt.storage.user_files import FileError
from juste_mot_qt.wording import reason_text, stray_text
from juste_mot_qt.words.folding import fold, letters_of
from juste_mot_qt.words.house import HouseDictionary, Ruling, in_dictionary_case

MOST_ROWS = 20_000

_EXPORTED = (FileColumn.SPELLING, FileColumn.KIND, FileColumn.RULING)
_MOST_TITLE_ROWS = 10
_ROWS_COMPARED = 3
_LONGEST_QUOTE = 80
_BULLET = re.compile(r"^([-–•*]|\d+[.)])\s+")


class SkippedLine(NamedTuple):
    """A line of an imported file that could not be used, and why."""

    number: int
    text: str
    reason: str


class HouseImport(NamedTuple):
    """What was read from an imported file: its rulings, and the lines that were skipped."""

    rulings: tuple[Ruling, ...]
    skipped: tuple[SkippedLine, ...]


class RulingError(ValueError):
    """Something that cannot go in the house dictionary. The message is for the player."""


def make_ruling(text: str, kind: WordKind, accepted: bool) -> Ruling:
    """A ruling on what somebody typed, in a dictionary's case, if dice could ever spell it."""
    visible = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
    spelling = unicodedata.normalize("NFC", " ".join(visible.split()))
    letters = letters_of(spelling)
    if stray := first_stray(letters):
        raise RulingError(stray_text(stray))
    if JOINERS.intersection(letters):
        raise RulingError(reason_text(Reason.COMPOUND))
    if kind is not WordKind.CITY and " " in fold(spelling):
        raise RulingError(tr("Only the name of a city may have spaces."))
    if len(letters) < SHORTEST_WORD:
        raise RulingError(tr("A word has at least two letters."))
    if len(letters) > TILES:
        raise RulingError(tr("A throw has only twelve letters."))
    return Ruling(in_dictionary_case(spelling, kind), kind, accepted)


def export_rulings(house: HouseDictionary, language: str = "fr") -> bytes:
    """CSV with the titles and the separator that a spreadsheet in this language expects."""
    rows = [[terms.written(terms.TITLES[column], language) for column in _EXPORTED]]
    rows += [
        [
            ruling.spelling,
            terms.written(terms.KINDS[ruling.kind], language),
            terms.written(terms.RULINGS[ruling.accepted], language),
        ]
        for ruling in house.rulings
    ]
    return write_csv(rows, terms.SEPARATORS[language])


def import_rulings(data: bytes, default_kind: WordKind = WordKind.WORD) -> HouseImport:
    """The rulings of a file, in its order, and each line that gave none, with the reason."""
    rows = list(islice(read_rows(decode(data)), MOST_ROWS + 1))
    if not rows:
        raise FileError(tr("This file is empty."))
    if len(rows) > MOST_ROWS:
        text = tr("This list is too long: the limit is {count} lines.")
        raise FileError(text.format(count=MOST_ROWS))
    start = _find_header(rows)
    header: list[str] = []
    found: list[tuple[TableRow, Ruling]] = []
    skipped = []
    for place, row in enumerate(rows):
        is_header = place == start or _names_every_column(row.cells)
        if is_header:
            header = row.cells
        if place < start or (is_header and len(_filled(header)) == 1):
            skipped.append(_skip(row, tr("Taken as a title.")))
        elif not is_header:
            for spelling, others, kind in _entries(row.cells, header, default_kind):
                try:
                    found.append((row, _read_entry(spelling, others, kind)))
                except RulingError as error:
                    skipped.append(_skip(row, str(error)))
    rulings, overruled = _settle(found)
    return HouseImport(rulings, tuple(sorted(skipped + overruled, key=lambda line: line.number)))


def _skip(row: TableRow, reason: str) -> SkippedLine:
    return SkippedLine(row.number, _quote(row.text), reason)


def _quote(text: str) -> str:
    return text[:_LONGEST_QUOTE] + "…" * (len(text) > _LONGEST_QUOTE)


def _filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell]


def _could_be_entry(cells: list[str]) -> bool:
    return all(map(is_value, _filled(cells)[1:]))


def _names_every_column(cells: list[str]) -> bool:
    """Such a row is a header wherever it is, as when two files were joined."""
    return set(map(column_of, cells)).issuperset(_EXPORTED) and not _could_be_entry(cells)


def _find_header(rows: list[TableRow]) -> int:
    """The index of the header, or -1. Titles are words too, so what is under them counts."""
    for place, row in enumerate(rows[: _MOST_TITLE_ROWS + 1]):
        columns = [column_of(title) for title in _filled(row.cells)]
        if len(columns) < 2:
            continue
        below = [later.cells for later in rows[place + 1 : place + 1 + _ROWS_COMPARED]]
        words_below = [
            cell
            for cells in below
            for title, cell in zip(row.cells, cells, strict=False)
            if column_of(title) is FileColumn.SPELLING and cell
        ]
        heads_words = not all(map(is_value, words_below))
        if _could_be_entry(row.cells):
            is_header = heads_words and (columns[0] or not any(map(_could_be_entry, below)))
            return place if is_header else -1
        if all(columns) or _names_every_column(row.cells):
            return place
        if heads_words and (columns[0] or not any(map(ruling_of, row.cells))):
            return place
    first = _filled(rows[0].cells)
    return 0 if len(first) == 1 and kind_of(first[0]) else -1


def _entries(
    cells: list[str], header: list[str], default_kind: WordKind
) -> Iterator[tuple[str, list[tuple[str, str]], WordKind]]:
    """Each spelling of a row, with the row's other titles and cells, and its column's kind."""
    titles = [title for title in header if column_of(title) is FileColumn.SPELLING]

    def kind_under(title: str) -> WordKind:
        # Alone, “mot” is the plain title of any list; beside “villes” it names one.
        kind = kind_of(title) or default_kind
        return default_kind if kind is WordKind.WORD and len(titles) == 1 else kind

    if len(_filled(header)) < 2:
        others = _filled(cells)
        spelling = next((cell for cell in others if not is_value(cell)), others[0])
        others.remove(spelling)
        yield spelling, [("", cell) for cell in others], kind_under("".join(header))
        return
    titled = list(zip_longest(header, cells, fillvalue=""))
    words = [pair for pair in titled if pair[1] and pair[0] in titles]
    named = set(map(column_of, header))
    # Under an unknown title, only a cell that might be the missing list or ruling matters.
    telling = [
        (title, cell)
        for title, cell in titled
        if (cell and column_of(title) in (FileColumn.KIND, FileColumn.RULING))
        or (
            column_of(title) is None
            and is_value(cell)
            and (FileColumn.KIND if kind_of(cell) else FileColumn.RULING) not in named
        )
    ]
    for title, spelling in words or [("", "")]:
        yield spelling, telling, kind_under(title)


def _read_entry(spelling: str, others: list[tuple[str, str]], kind: WordKind) -> Ruling:
    if not spelling:
        raise RulingError(tr("There is nothing in a column called “word”."))
    kinds, verdicts = set(), set()
    for title, cell in others:
        column = column_of(title)
        if title and not column:
            text = tr("The column “{title}” is not understood: call it “list”, “ruling” or “note”.")
            raise RulingError(text.format(title=_quote(title)))
        if named := kind_of(cell):
            kinds.add(named)
        elif is_value(cell) or (column is FileColumn.RULING and ruling_of(cell) is not None):
            verdicts.add(ruling_of(cell))
        else:
            raise RulingError(_not_understood(column).format(text=_quote(cell)))
    if len(kinds) > 1 or len(verdicts) > 1:
        raise RulingError(tr("This line gives two lists or two rulings."))
    return make_ruling(_BULLET.sub("", spelling), next(iter(kinds), kind), all(verdicts))


def _not_understood(column: FileColumn | None) -> str:
    if column is FileColumn.KIND:
        return tr("“{text}” is not a list: write “word”, “animal” or “city”.")
    if column is FileColumn.RULING:
        return tr("“{text}” is not a ruling: write “accepted” or “struck”.")
    return tr("“{text}” is neither a list nor a ruling. Write one word on each line.")


def _settle(found: list[tuple[TableRow, Ruling]]) -> tuple[tuple[Ruling, ...], list[SkippedLine]]:
    """The rulings that stand, and the lines that a later one repeats or contradicts."""
    house = HouseDictionary(ruling for _, ruling in found)
    standing = {(ruling.letters, ruling.kind): ruling.accepted for ruling in house.rulings}
    kept: dict[tuple[str, WordKind], tuple[TableRow, Ruling]] = {}
    skipped = []
    for row, ruling in found:
        entry = (ruling.letters, ruling.kind)
        if standing.get(entry) != ruling.accepted:
            skipped.append(_skip(row, tr("A later line says the opposite.")))
        elif entry in kept:
            text = tr("Already on line {line}.")
            skipped.append(_skip(row, text.format(line=kept[entry][0].number)))
        else:
            kept[entry] = (row, ruling)
    return tuple(ruling for _, ruling in kept.values()), skipped
