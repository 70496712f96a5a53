"""A sheet whose cells can be corrected, at the table or in the record book."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.refusals import Refusal, WordRefusal
from juste_mot_qt.play.views import KeyedGame
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.item_list import Index
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.sheet.cells import ROWS, Sum, why_refused
from juste_mot_qt.ui.sheet.table import SheetTable
from juste_mot_qt.words.explaining import where_is

Edit = events.EditCell | events.MoveEntry | events.Rule


class Remark(NamedTuple):
    """Why an edit changed nothing and, if the table may overrule that, how.

    ``caption`` is for an ``appeal`` that does not overrule yet, but leads to another remark.
    ``tone`` is the ink of the note that shows it.
    """

    text: str
    appeal: Callable[[], None] | None = None
    caption: str = ""
    tone: str = "error"


class EditableSheet(SheetTable):
    """A sheet's model that turns edits into events, and hands them to ``attempt``."""

    refused = Signal(Remark)

    def __init__(
        self,
        services: Services,
        games: Callable[[], Sequence[KeyedGame]],
        attempt: Callable[[Edit], Refusal | None],
    ) -> None:
        super().__init__(games)
        self.services, self._attempt = services, attempt

    @qt_override
    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        row, source = ROWS[index.row()], self.source(index)
        if role != Qt.ItemDataRole.EditRole or source is None or isinstance(row, Sum):
            return False
        text = "" if value is None else str(value)
        return self.send(events.EditCell(source[0].key, source[1], row, text))

    def move(self, index: Index, target: Category) -> bool:
        """Carry an entry to an open category."""
        row, source = ROWS[index.row()], self.source(index)
        if source is None or isinstance(row, Sum) or self.cell(index).entry is None:
            return False
        return self.send(events.MoveEntry(source[0].key, source[1], row, target))

    def send(self, event: Edit) -> bool:
        """Whether the edit was made. If not, ``refused`` says why."""
        refusal = self._attempt(event)
        if refusal is None:
            return True

        def appeal() -> None:
            if not isinstance(event, events.Rule):
                self.send(replace(event, appeal=True))

        may_appeal = isinstance(refusal, WordRefusal) and refusal.may_appeal
        remark = Remark(why_refused(refusal), appeal if may_appeal else None)
        if town := _town_to_place(refusal):
            game = next(each for each in self._games() if each.key == event.key)
            place = where_is(self.services.vocabulary(game.game.setup.language), town)
            show = partial(self.refused.emit, Remark(place, appeal))
            remark = Remark(remark.text, show, tr("Show where it is"))
        self.refused.emit(remark)
        return False


def _town_to_place(refusal: Refusal) -> str:
    """The lucky town of a correction: the table rules on it now, so it may see where it is."""
    if isinstance(refusal, WordRefusal) and refusal.correction and refusal.verdict:
        return refusal.verdict.word if refusal.reason is Reason.LUCKY_TOWN else ""
    return ""
