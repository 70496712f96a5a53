"""A past game on the table's own sheet, with the table's own dialog to correct a cell."""

from functools import partial

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.corrections import last_correction
from juste_mot_qt.play.past_games import Amendment
from juste_mot_qt.play.refusals import Refusal
from juste_mot_qt.play.views import KeyedGame
from juste_mot_qt.records.results import GameRecord
from juste_mot_qt.rules.history import History
from juste_mot_qt.ui.dialogs.records.shown_book import ShownBook
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column
from juste_mot_qt.ui.kit.panel import Message
from juste_mot_qt.ui.sheet.cell_panel import CellPanel
from juste_mot_qt.ui.sheet.editable import EditableSheet
from juste_mot_qt.ui.sheet.view import SheetView
from juste_mot_qt.wording import category_name, dotted, points_text


class PastSheet(QWidget):
    """The sheet of a past game.

    A click or Space on an entry opens it, if the sheet is ``correctable``. Typing changes
    nothing, so that no stray key rewrites a game.
    """

    corrected = Signal()

    def __init__(self, book: ShownBook, record: GameRecord, history: History) -> None:
        super().__init__()
        self._book, self._key, self.history = book, record.key, history
        self.correctable = (
            not record.removed and record.key not in book.twins and not history.setup.day
        )
        self.model = EditableSheet(
            book.services, lambda: [KeyedGame(self._key, self.history.game)], self._amend
        )
        self.model.setParent(self)
        self.view = SheetView(self.model)
        self.setLayout(Column(self.view))
        self.view.card_wanted.connect(self._open)
        self.view.clicked.connect(self._open)

    @property
    def may_take_back(self) -> bool:
        return self.correctable and last_correction(self.history) is not None

    def open_chosen(self) -> None:
        """Open the chosen entry, or else the first."""
        model, columns = self.model, range(self.model.columnCount())
        cells = [model.index(row, column) for column in columns for row in range(model.rowCount())]
        index = next(filter(self._has_entry, [self.view.currentIndex(), *cells]), None)
        if self.correctable and index is not None:
            panel = CellPanel(self.model, index, correcting=True)
            other = tr("To correct another entry, close this and click it on the sheet.")
            panel.body.add(Text(other, "small", "soft"))
            panel.present_over(self)

    def take_back(self) -> None:
        """Say what the last correction replaced, and ask before putting that back."""
        if (move := last_correction(self.history)) is None:
            return
        before = self.history.undo().game.sheet(move.seat).at(move.round_index) or move.entry
        text = tr("{name} goes back to: {entry}.").format(
            name=self.history.game.players[move.seat].name,
            entry=dotted((category_name(before.category), before.word, points_text(before.points))),
        )
        undo = partial(self._amend, events.TakeBackCorrection(self._key))
        title, keep = tr("Take back the last correction"), tr("Keep the correction")
        Message(title, text, tr("Undo the correction"), undo, keep).present_over(self)

    def _has_entry(self, index: QModelIndex) -> bool:
        return index.isValid() and self.model.cell(index).entry is not None

    def _open(self, index: QModelIndex) -> None:
        if self.correctable and self._has_entry(index):
            CellPanel(self.model, index).present_over(self)

    def _amend(self, event: Amendment) -> Refusal | None:
        refusal = self._book.amend(event)
        if refusal is None:
            self.history = self._book.load(event.key) or self.history
            self.model.refresh()
            self.corrected.emit()
        return refusal
