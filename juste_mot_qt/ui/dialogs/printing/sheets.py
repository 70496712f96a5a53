"""A printed score sheet: a row a category, and a column a player or a game."""

from collections.abc import Sequence
from typing import NamedTuple

from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import Category, Scoring
from juste_mot_qt.rules.sheet import Entry, Mark, Sheet
from juste_mot_qt.rules.sheets import shared_sheet, side_by_side, themes_of
from juste_mot_qt.ui.dialogs.printing.markup import cell, emblem, grid, size_to_fit, span, spread
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.sheet.cells import Sum, row_name, sheet_rows

_NAME_PERCENT, _FACTOR_PERCENT, _COLUMNS_PERCENT = 15, 5, 80
# In pixels: what the columns share, and what each of them loses to its rules and padding.
_COLUMNS_WIDTH, _COLUMN_EDGES = 1470, 16
# In a narrower column, an emblem goes above the name.
_ROOM_BESIDE = 250
_SIGNS = {Mark.SET_BY_HAND: "*", Mark.ACCEPTED: "†"}
_HINTED = "‡"


class PrintedColumn(NamedTuple):
    """A column's heading, a remark under it, and its sheet unless it is left blank."""

    heading: str
    remark: str = ""
    sheet: Sheet | None = None
    icon: str = ""


def title_html(title: str, detail: str = "", icon: str = "") -> str:
    return spread(emblem(icon, 60) + span(title, 60, Weight.BOLD), span(detail, 32, style="soft"))


def blank_title_html() -> str:
    """Lines on which to write a name and the date."""
    name, date = (cell(span(each, 40, Weight.BOLD), "line") for each in (tr("Name"), tr("Date")))
    return f'<br><table width="100%"><tr>{name}{cell(percent=4)}{date}</tr></table>'


def sheet_html(scoring: Scoring, columns: Sequence[PrintedColumn]) -> str:
    """The grid, and under it the meaning of its signs if it has any."""
    scoring = shared_sheet(scoring, [each.sheet.scoring for each in columns if each.sheet])
    width = _COLUMNS_WIDTH / len(columns) - _COLUMN_EDGES
    head = [cell("&nbsp;", "label", _NAME_PERCENT), cell("", "factor", _FACTOR_PERCENT)]
    head += [cell(_heading(each, width), "", _COLUMNS_PERCENT / len(columns)) for each in columns]
    sheets = [column.sheet or Sheet(scoring) for column in columns]
    signed = any(_signs(entry) for sheet in sheets for entry in sheet.entries)
    return (
        grid([head, *(_row(row, scoring, sheets, width) for row in sheet_rows(scoring))])
        + _legend() * signed
    )


def _heading(column: PrintedColumn, width: float) -> str:
    size = size_to_fit(column.heading, 36, Weight.BOLD, width)
    remark = column.remark and "<br>" + span(column.remark, 22)
    icon = column.icon and emblem(column.icon, 40) + "<br>" * (width < _ROOM_BESIDE)
    return icon + span(column.heading, size, Weight.BOLD) + remark


def _row(row: Category | Sum, scoring: Scoring, sheets: list[Sheet], width: float) -> list[str]:
    """A cell repeats any part of the row's label that is different under its own scoring."""
    openers = (scoring.categories[0], Sum.SUBTOTAL, themes_of(scoring.categories)[0], Sum.TOTAL)
    style = "heavy " * (row in openers) + "shaded low" * isinstance(row, Sum)
    name, factor = label = _label(row, scoring)
    cells = [
        cell(span(name, 44 if row is Sum.TOTAL else 35, Weight.BOLD), f"label {style}"),
        cell(span(factor, 35, Weight.MEDIUM), f"factor {style}"),
    ]
    for sheet in sheets:
        own = row if isinstance(row, Sum) else side_by_side(scoring, sheet.scoring).get(row)
        if own is None:
            cells.append(cell(span("–", 35), style))
            continue
        parts = (span(f" {part}", 24) for part in _label(own, sheet.scoring) if part not in label)
        cells.append(cell(_score(own, sheet, width) + "".join(parts), style))
    return cells


def _label(row: Category | Sum, scoring: Scoring) -> tuple[str, str]:
    """A row's name, and its multiplier or its bonus."""
    if isinstance(row, Sum):
        return row_name(row, scoring), f"+{scoring.upper_bonus}" * (row is Sum.BONUS)
    multiplier = scoring.multiplier(row)
    return row_name(row, scoring), f"×{multiplier}" * (multiplier > 1)


def _score(row: Category | Sum, sheet: Sheet, width: float) -> str:
    if isinstance(row, Category):
        entry = sheet.entry(row)
        return _entry(entry, width) if entry else ""
    sums = {
        Sum.SUBTOTAL: span(sheet.subtotal, 39, Weight.MEDIUM),
        Sum.BONUS: span(sheet.bonus, 39, Weight.MEDIUM),
        Sum.TOTAL: span(sheet.total, 48, Weight.BOLD),
    }
    return sums[row] if sheet.entries else ""


def _entry(entry: Entry, width: float) -> str:
    points = "?" if entry.mark is Mark.DISPUTED else entry.points
    size = size_to_fit(entry.word, 31, Weight.REGULAR, width)
    style = "struck" * (entry.mark in (Mark.STRUCK, Mark.REFUSED))
    word = entry.word and "<br>" + span(entry.word, size, style=style)
    return span(points, 40, Weight.BOLD) + span(_signs(entry), 32) + word


def _signs(entry: Entry) -> str:
    return _SIGNS.get(entry.mark, "") + _HINTED * entry.hinted


def _legend() -> str:
    meanings = {
        _SIGNS[Mark.SET_BY_HAND]: tr("Points set by the table."),
        _SIGNS[Mark.ACCEPTED]: tr("Accepted by the table."),
        _HINTED: tr("Found with a hint."),
    }
    notes = (span(f"{sign} {meaning}", 27, style="soft") for sign, meaning in meanings.items())
    return "&nbsp; &nbsp; ".join(notes)
