"""Changes who plays, and reads the names and totals that each screen shows."""

from PySide6.QtCore import QPoint, Qt

from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.ui.sheet.cells import Sum
from juste_mot_qt.ui.table.players_panel import PlayersPanel
from tests.rules.playing import GOOD
from tests.ui.dialogs.printing.test_printing import read
from tests.ui.dialogs.records.visits import click_for_file, open_book, pick


def open_players(family):
    family.click(family.page.header.players)
    assert isinstance(family.panel, PlayersPanel)
    return family.panel


def click_heading(family, column):
    header = family.page.card.view.horizontalHeader()
    family.click(header.viewport(), QPoint(header.sectionViewportPosition(column) + 9, 9))


def row(family, name):
    return next(each for each in family.panel.rows.values() if each.name.text() == name)


def leave(family, *names):
    open_players(family)
    for name in names:
        family.click(row(family, name).presence)
    family.press("Esc")


def join(family, *names):
    open_players(family)
    for name in names:
        family.type(name)
        family.press("Return")
    family.press("Return")
    assert family.panel is None


def retype(family, field, text):
    family.click(field)
    family.press("Ctrl+A")
    family.type(text)


def rename_at_the_table(family, old, new):
    click_heading(family, headings(family).index(old))
    family.type(new)
    family.press("Return")


def _in_the_book(family, name, button):
    pick(family, open_book(family, "Players").players.list, name)
    family.click(button)


def rename_in_the_book(family, old, new):
    _in_the_book(family, old, "Rename…")
    family.type(new)
    family.press("Return", "Esc")


def merge_in_the_book(family, name, into):
    _in_the_book(family, name, "Merge…")
    family.panel.into.setCurrentText(into)
    family.click("Merge")
    family.press("Esc")


def delete_in_the_book(family, name):
    _in_the_book(family, name, "Delete…")
    family.click("Delete")
    family.press("Esc")


def headings(family):
    model, role = family.page.card.model, Qt.ItemDataRole.AccessibleTextRole
    columns = range(model.columnCount())
    return [model.headerData(each, Qt.Orientation.Horizontal, role) for each in columns]


def totals(family):
    return [family.cell(Sum.TOTAL, each) for each in range(family.page.card.model.columnCount())]


def offered(known):
    return [button.text() for button in known.buttons if button.isVisible()]


def play_rounds(family, count):
    """Everybody at the table plays the round's word of ``GOOD``."""
    for _ in range(count):
        number = family.game.revealed
        family.throw()
        for seat in family.game.people:
            family.declare(GOOD[number], CATEGORIES[number], seat)
        family.end_search()
        family.watch()


def end_the_game(family):
    """Everybody leaves, the last after a question, and the podium is shown."""
    open_players(family)
    for seat in family.game.people:
        family.click(family.panel.rows[seat].presence)
    family.click("End the game")


def printed(family, path):
    family.press("Ctrl+P")
    click_for_file(family, "Save as PDF…", path)
    family.press("Esc")
    return " ".join(read(path)[1])
