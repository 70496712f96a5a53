"""Fills the record book, opens it and answers its file dialogs."""

import pytest
from PySide6.QtWidgets import QFileDialog

from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.dialogs.records.panel import RecordBookPanel
from tests.rules.playing import FAIR, GOOD
from tests.storage.homes import keep_game, key
from tests.ui.painted import rows


def two_evenings(family):
    """Léa and Tom win a game each and share a third; a week later “Leah” plays alone."""
    household = Household(family.folders)
    keep_game(household, key(1), {"Léa": GOOD, "Tom": FAIR}, seed=11)
    keep_game(household, key(1, 2), {"Léa": FAIR, "Tom": GOOD}, seed=12)
    keep_game(household, key(1, 3), {"Léa": GOOD, "Tom": GOOD}, seed=13)
    keep_game(household, key(8), {"Leah": FAIR}, seed=14)
    return household


def launch(family, **settings):
    return family.launch(**{"language": "en", "guide_seen": True, "muted": True} | settings)


def open_book(family, tab=""):
    family.press("Ctrl+J")
    book = family.panel
    assert isinstance(book, RecordBookPanel)
    if tab:
        family.click(tab)
    return book


def pick(family, view, start):
    row = next(row for row, text in enumerate(rows(view)) if text.startswith(start))
    family.click(view.viewport(), view.visualRect(view.model().index(row, 0)).center())


def words(book, seat=0):
    model = book.games.sheet.model
    cells = (model.cell(model.index(row, seat)) for row in range(model.rowCount()))
    return tuple(cell.entry.word for cell in cells if cell.entry)


def click_for_file(family, caption, path):
    """Click a button that asks for a file, and answer with this one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(QFileDialog, "open", lambda dialog: dialog.fileSelected.emit(str(path)))
        family.click(caption)
