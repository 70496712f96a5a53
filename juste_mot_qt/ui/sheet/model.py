"""The sheet of the evening in play: it follows the controller, and turns edits into moves."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal

from juste_mot_qt.language import tr
from juste_mot_qt.rules import plays
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.moves import Corrected, Declared, Fault, IllegalMoveError
from juste_mot_qt.rules.plays import RefusedWordError
from juste_mot_qt.rules.sheet import Sheet
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.painted_list import Index
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.runtime.evening import EveningGame
from juste_mot_qt.ui.sheet.cells import (
    DOTS,
    ROWS,
    Cell,
    Sum,
    fault_text,
)
from juste_mot_qt.ui.sheet.table import SheetTable
from juste_mot_qt.wording import reason_text, refusal_text


class Refusal(NamedTuple):
    """Why an edit changed nothing and, if the table may overrule that, how."""

    text: str
    appeal: Callable[[], None] | None = None


class SheetModel(SheetTable):
    refused = Signal(Refusal)

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        super().__init__(lambda: controller.evening.columns)
        self.setParent(controller)
        controller.changed.connect(self.refresh)

    @qt_override
    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        row, source = ROWS[index.row()], self.source(index)
        if role != Qt.ItemDataRole.EditRole or source is None or isinstance(row, Sum):
            return False
        column, seat = source
        text = "" if value is None else str(value)
        vocabulary = self.controller.services.vocabulary
        open_cell = column.history.game.sheet(seat).entry(row) is None
        # Before the judge is asked, or the sheet would be a dictionary during a pause.
        if open_cell and not self.controller.setup.pad and self._hindrance(seat):
            self.explain_locked(index)
            return False
        return self._attempt(
            column, lambda: plays.editing(column.history.game, seat, row, text, vocabulary)
        )

    def move(self, index: Index, target: Category) -> bool:
        """Carry an entry to an open category."""
        row, source = ROWS[index.row()], self.source(index)
        if source is None or isinstance(row, Sum) or self.cell(index).entry is None:
            return False
        column, seat = source
        vocabulary = self.controller.services.vocabulary
        return self._attempt(
            column, lambda: plays.moving(column.history.game, seat, row, target, vocabulary)
        )

    def explain_locked(self, index: Index) -> None:
        """Say why a cell cannot be edited."""
        source = self.source(index)
        if isinstance(ROWS[index.row()], Sum) or source is None:
            self.refused.emit(Refusal(tr("Sums and totals are worked out by the sheet.")))
            return
        game, seat = source[0].history.game, source[1]
        fault = Fault.ALREADY_DECLARED if game.pending(seat) else Fault.WRONG_MOMENT
        text = fault_text(fault if seat in game.setup.people else Fault.ROBOT_SEAT)
        self.refused.emit(Refusal(self._hindrance(seat) or text))

    def _attempt(self, column: EveningGame, make: Callable[[], Declared | Corrected]) -> bool:
        controller, history = self.controller, column.history
        try:
            controller.play(make(), column)
        except IllegalMoveError as error:
            self.refused.emit(Refusal(fault_text(error.fault)))
        except RefusedWordError as error:
            reason, appeal = error.verdict.reason, error.appeal
            secret = history.setup.rules.masked and error.declaring

            def overrule() -> None:
                late = isinstance(appeal, Declared) and self._hindrance(appeal.seat)
                if appeal and column.history is history and not late:
                    controller.play(appeal, column)

            text = (
                reason_text(reason)
                if reason and secret
                else refusal_text(error.verdict, error.throw)
            )
            self.refused.emit(Refusal(text, overrule if appeal else None))
        else:
            return True
        return False

    def _hindrance(self, seat: int) -> str:
        """What keeps a seat from declaring on the sheet just now, if anything does."""
        controller = self.controller
        if controller.paused:
            return tr("The game is paused: carry on first.")
        if controller.frozen and seat == controller.holder:
            return tr("Your letters are frozen.")
        return fault_text(Fault.WRONG_MOMENT) if controller.show else ""

    def _visible_sheet(self, column: EveningGame, seat: int) -> Sheet:
        if column is self.controller.evening.current:
            return self.controller.sheet(seat)
        return super()._visible_sheet(column, seat)

    def _category_cell(
        self, column: EveningGame, seat: int, sheet: Sheet, category: Category
    ) -> Cell:
        controller, game = self.controller, column.history.game
        setup, busy = game.setup, controller.show is not None
        if entry := sheet.entry(category):
            return Cell(entry, editable=not busy)
        in_play = column is controller.evening.current and game.revealed < len(game.throws)
        editable = setup.pad or (in_play and seat in setup.people and not self._hindrance(seat))
        if declared := game.sheets[seat].entry(category):
            secret = setup.rules.masked or seat not in setup.people
            return Cell(pending=DOTS if secret else declared.word or "—", editable=editable)
        multiplier = sheet.scoring.multiplier(category)
        boosted = multiplier != setup.rules.scoring.multiplier(category)
        return Cell(
            number=multiplier if boosted else None,
            editable=editable and (setup.pad or seat in game.waiting),
            active=in_play and seat == controller.holder,
        )
