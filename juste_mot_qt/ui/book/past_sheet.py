"""A past game on the table's own sheet, to be read and never edited."""

from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QModelIndex, QObject, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.judge import Scorer
from juste_mot_qt.rules.sheet import Sheet
from juste_mot_qt.storage.evenings import GameKey
from juste_mot_qt.ui.dice.tile_strip import TileStrip
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column as Stack
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.look.drawing import smooth_painter
from juste_mot_qt.ui.play.evening import Column, Evening
from juste_mot_qt.ui.play.home import Home
from juste_mot_qt.ui.sheet.cells import ROWS, Cell, entry_note
from juste_mot_qt.ui.sheet.model import Index, SheetModel
from juste_mot_qt.ui.sheet.view import SheetView
from juste_mot_qt.wording import category_name, dotted, points_text

if TYPE_CHECKING:
    from juste_mot_qt.ui.play.controller import Controller


class _StillTable(QObject):
    """As much of a controller as a sheet reads, with no clock, no robots and no saving."""

    changed = Signal()

    def __init__(self, key: GameKey, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self.evening = Evening([Column(key, history)])
        self.game, self.setup, self.sheet = history.game, history.setup, history.game.sheet


class _PastModel(SheetModel):
    def explain_locked(self, index: Index) -> None:
        """No cell of a past sheet looks as if it could be edited, so typing needs no answer."""

    def _category_cell(self, column: Column, seat: int, sheet: Sheet, category: Category) -> Cell:
        return Cell(sheet.entry(category))


class WordPanel(Panel):
    """A word of a past sheet, on the throw that it was found in."""

    def __init__(self, home: Home, game: Game, seat: int, round_index: int) -> None:
        sheet, throw = game.sheet(seat), game.throws[round_index]
        entry = sheet.entries[round_index]
        super().__init__(entry.word or tr("No word"), 660)
        places = Scorer(throw, sheet.scoring).tiles(entry.letters, entry.category)
        credit = (
            game.setup.players[seat].name,
            tr("Round {number}").format(number=round_index + 1),
            category_name(entry.category),
            points_text(entry.points),
        )
        self.body.add(
            Text(dotted(credit), "strong"),
            TileStrip(throw, places or (), 50),
            Text(entry_note(entry, throw, home.vocabulary) if entry.word else ""),
        )
        self.add_buttons(None, Button(tr("Close"), self.accept, Kind.PRIMARY))


class PastSheet(QWidget):
    """A click or Space on a word opens it, unless the sheet is ``masked``."""

    def __init__(self, home: Home, key: GameKey, history: History, masked: bool) -> None:
        super().__init__()
        self._home, self._game = home, history.game
        self.model = _PastModel(cast("Controller", _StillTable(key, history, self)))
        self.view = SheetView(self.model)
        self.setLayout(Stack(self.view))
        if not masked and not history.setup.pad:
            self.view.card_wanted.connect(self._open)
            self.view.clicked.connect(self._open)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.view.draw_ruling(painter)

    def _open(self, index: QModelIndex) -> None:
        row, seat = ROWS[index.row()], index.column()
        if index.isValid() and isinstance(row, Category):
            round_index = self._game.sheet(seat).round_of(row)
            if round_index is not None:
                WordPanel(self._home, self._game, seat, round_index).present_over(self)
