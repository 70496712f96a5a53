"""The sheet of the evening in play: it follows the controller, and turns edits into events."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.door import Obstacle
from juste_mot_qt.play.evening import EveningGame
from juste_mot_qt.play.refusals import WordRefusal
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.sheet import Sheet
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.painted_list import Index
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.cells import DOTS, ROWS, Cell, Sum, why_refused
from juste_mot_qt.ui.sheet.table import SheetTable


class Remark(NamedTuple):
    """Why an edit changed nothing and, if the table may overrule that, how."""

    text: str
    appeal: Callable[[], None] | None = None


class SheetModel(SheetTable):
    """The sheet's model at the table, where cells can be edited."""

    refused = Signal(Remark)

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        super().__init__(lambda: controller.evening.games)
        self.setParent(controller)
        controller.changed.connect(self.refresh)

    @qt_override
    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        row, source = ROWS[index.row()], self.source(index)
        if role != Qt.ItemDataRole.EditRole or source is None or isinstance(row, Sum):
            return False
        text = "" if value is None else str(value)
        return self._attempt(events.EditCell(source[0].key, source[1], row, text))

    def move(self, index: Index, target: Category) -> bool:
        """Carry an entry to an open category."""
        row, source = ROWS[index.row()], self.source(index)
        if source is None or isinstance(row, Sum) or self.cell(index).entry is None:
            return False
        return self._attempt(events.MoveEntry(source[0].key, source[1], row, target))

    def masks(self, index: Index) -> bool:
        hidden = self.controller.game.rules.hides_words
        return hidden and not self.setup.pad and self.cell(index).entry is None

    def explain_locked(self, index: Index) -> None:
        """Say why a cell cannot be edited."""
        source = self.source(index)
        if isinstance(ROWS[index.row()], Sum) or source is None:
            self.refused.emit(Remark(tr("Sums and totals are worked out by the sheet.")))
        else:
            current = source[0] is self.controller.evening.current
            obstacle = self.controller.view.seats[source[1]].obstacle if current else None
            self.refused.emit(Remark(why_refused(obstacle or Obstacle.NO_ROUND)))

    def _attempt(self, event: events.EditCell | events.MoveEntry) -> bool:
        refusal = self.controller.attempt(event)
        if refusal is None:
            return True

        def appeal() -> None:
            self._attempt(replace(event, appeal=True))

        may_appeal = isinstance(refusal, WordRefusal) and refusal.may_appeal
        self.refused.emit(Remark(why_refused(refusal), appeal if may_appeal else None))
        return False

    def _visible_sheet(self, game: EveningGame, seat: int) -> Sheet:
        if game is self.controller.evening.current:
            return self.controller.view.seats[seat].sheet
        return super()._visible_sheet(game, seat)

    def _category_cell(
        self, game: EveningGame, seat: int, sheet: Sheet, category: Category
    ) -> Cell:
        controller, setup = self.controller, game.history.setup
        if entry := sheet.entry(category):
            return Cell(entry, editable=not controller.step.animated)
        plain = super()._category_cell(game, seat, sheet, category)
        if game is not controller.evening.current:
            return replace(plain, editable=setup.pad and not plain.closed)
        status = controller.view.seats[seat]
        editable, active = setup.pad or status.obstacle is None, seat == controller.holder
        if status.given and status.given.category is category:
            word = status.given.word
            pending = DOTS if word is None else word or "—"
            return Cell(pending=pending, editable=editable, active=active)
        # While the points are counted, a word that has yet to land is as good as given.
        if controller.game.sheet(seat).entry(category):
            return Cell(pending=DOTS)
        if plain.closed:
            return plain
        multiplier = sheet.scoring.multiplier(category)
        boosted = multiplier != setup.rules.scoring.multiplier(category)
        return Cell(number=multiplier if boosted else None, editable=editable, active=active)
