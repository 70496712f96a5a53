"""A past game on the table's own sheet, to be read and never edited."""

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.evening import EveningGame
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.sheet import Entry
from juste_mot_qt.storage.evenings import GameKey
from juste_mot_qt.ui.dice.tile_strip import TileStrip
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.look.drawing import smooth_painter
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.sheet.cells import entry_note
from juste_mot_qt.ui.sheet.table import SheetTable
from juste_mot_qt.ui.sheet.view import SheetView
from juste_mot_qt.wording import category_name, dotted, points_text


class WordPanel(Panel):
    """The panel that shows a word of a past sheet on the throw that it was found in."""

    def __init__(self, services: Services, game: Game, seat: int, entry: Entry) -> None:
        round_index = game.sheet(seat).round_of(entry.category) or 0
        throw = game.throws[round_index]
        super().__init__(entry.word or tr("No word"), 660)
        credit = (
            game.players[seat].name,
            tr("Round {number}").format(number=round_index + 1),
            category_name(entry.category),
            points_text(entry.points),
        )
        self.body.add(
            Text(dotted(credit), "strong"),
            TileStrip(throw, game.tiles(seat, round_index), 50),
            Text(entry_note(entry, throw, services.vocabulary) if entry.word else ""),
        )
        self.add_buttons(None, Button(tr("Close"), self.accept, Kind.PRIMARY))


class PastSheet(QWidget):
    """The read-only sheet of a past game.

    A click or Space on a word opens it, unless the sheet is ``masked``.
    """

    def __init__(self, services: Services, key: GameKey, history: History, masked: bool) -> None:
        super().__init__()
        self._services, self._game = services, history.game
        columns = [EveningGame(key, history)]
        self.model = SheetTable(lambda: columns)
        self.model.setParent(self)
        self.view = SheetView(self.model)
        self.setLayout(Column(self.view))
        if not masked and not history.setup.pad:
            self.view.card_wanted.connect(self._open)
            self.view.clicked.connect(self._open)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.view.draw_ruling(painter)

    def _open(self, index: QModelIndex) -> None:
        source = self.model.source(index)
        if source and (entry := self.model.cell(index).entry):
            WordPanel(self._services, self._game, source[1], entry).present_over(self)
