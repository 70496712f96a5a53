"""The sheet of the evening in play: it follows the controller, and turns edits into events."""

from dataclasses import replace

from juste_mot_qt.language import tr
from juste_mot_qt.play.obstacles import Obstacle
from juste_mot_qt.play.views import KeyedGame
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.sheet import Sheet
from juste_mot_qt.ui.kit.item_list import Index
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.cells import DOTS, Cell, Sum, why_refused
from juste_mot_qt.ui.sheet.editable import EditableSheet, Remark


class SheetModel(EditableSheet):
    """The sheet's model at the table, where cells can be typed in."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        super().__init__(controller.services, lambda: controller.evening.games, controller.attempt)
        self.setParent(controller)
        controller.changed.connect(self.refresh)

    def masks(self, index: Index) -> bool:
        hidden = self.controller.game.rules.hides_words
        return hidden and not self.setup.pad and self.cell(index).entry is None

    def explain_locked(self, index: Index) -> None:
        """Say why a cell cannot be edited."""
        source = self.source(index)
        if isinstance(self.row_at(index), Sum) or source is None:
            self.refused.emit(Remark(tr("Sums and totals are worked out by the sheet.")))
        else:
            current = source[0].key == self.controller.evening.key
            obstacle = self.controller.view.seats[source[1]].obstacle if current else None
            self.refused.emit(Remark(why_refused(obstacle or Obstacle.NO_ROUND)))

    def _visible_sheet(self, game: KeyedGame, seat: int) -> Sheet:
        if game.key == self.controller.evening.key:
            return self.controller.view.seats[seat].sheet
        return super()._visible_sheet(game, seat)

    def _category_cell(self, game: KeyedGame, seat: int, sheet: Sheet, category: Category) -> Cell:
        controller, setup = self.controller, game.game.setup
        if entry := sheet.entry(category):
            return Cell(entry, editable=not controller.step.animated)
        plain = super()._category_cell(game, seat, sheet, category)
        if game.key != controller.evening.key:
            return replace(plain, editable=setup.pad and not plain.closed)
        status = controller.view.seats[seat]
        editable, active = setup.pad or status.obstacle is None, seat == controller.holder
        if status.given and status.given.category == category:
            word = status.given.word
            pending = DOTS if word is None else word or "—"
            pending += " ?" * status.given.for_the_table
            return Cell(pending=pending, editable=editable, active=active)
        # While the points are counted, a word that has yet to land is as good as given.
        if controller.game.sheet(seat).entry(category):
            return Cell(pending=DOTS)
        if plain.closed:
            return plain
        multiplier = sheet.scoring.multiplier(category)
        boosted = multiplier != self.scoring.rows.get(category)
        return Cell(number=multiplier if boosted else None, editable=editable, active=active)
