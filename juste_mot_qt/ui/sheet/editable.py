"""A sheet whose cells can be corrected, at the table or in the record book."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.refusals import Refusal, TooManyPointsError, WordRefusal
from juste_mot_qt.play.remedies import remedies
from juste_mot_qt.play.views import KeyedGame
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.item_list import Index
from juste_mot_qt.ui.kit.options import Option
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.sheet.cells import Sum, remedy_text, why_refused
from juste_mot_qt.ui.sheet.table import SheetTable
from juste_mot_qt.wording import show_claim_text
from juste_mot_qt.words.explaining import lucky_sense
from juste_mot_qt.words.vocabulary import TableVocabulary

Edit = events.EditCell | events.MoveEntry | events.Rule


class Remark(NamedTuple):
    """Why an edit changed nothing and, if the table may overrule that, how.

    ``caption`` is that of the ``appeal``, if not the usual one, and ``options`` are other ways on.
    ``tone`` is the ink of the note that shows it.
    """

    text: str
    appeal: Callable[[], object] | None = None
    caption: str = ""
    tone: str = "error"
    options: Sequence[Option] = ()


class EditableSheet(SheetTable):
    """A sheet's model that turns edits into events, and hands them to ``attempt``."""

    edited = Signal()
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
        row, source = self.row_at(index), self.source(index)
        if role != Qt.ItemDataRole.EditRole or source is None or isinstance(row, Sum):
            return False
        text = "" if value is None else str(value)
        return self.send(events.EditCell(source[0].key, source[1], row, text))

    def move(self, index: Index, target: Category) -> bool:
        """Carry an entry to an open category."""
        row, source = self.row_at(index), self.source(index)
        if source is None or isinstance(row, Sum) or self.cell(index).entry is None:
            return False
        return self.send(events.MoveEntry(source[0].key, source[1], row, target))

    def send(self, event: Edit) -> bool:
        """Whether the edit was made. If not, ``refused`` says why."""
        refusal = self._attempt(event)
        if refusal is None:
            self.edited.emit()
        elif isinstance(event, events.Rule):
            self.refused.emit(Remark(why_refused(refusal)))
        else:
            self.refused.emit(self._remark(refusal, event))
        return refusal is None

    def _remark(self, refusal: Refusal, event: events.EditCell | events.MoveEntry) -> Remark:
        text, insist = why_refused(refusal), partial(self.send, replace(event, appeal=True))
        if isinstance(refusal, TooManyPointsError):
            return Remark(text, insist, tr("Keep these points"))
        if not isinstance(refusal, WordRefusal):
            return Remark(text)
        game = next(each.game for each in self._games() if each.key == event.key)
        vocabulary, verdict = self.services.vocabulary(game.setup.language), refusal.verdict
        remark = Remark(text, insist if refusal.may_appeal else None)
        if verdict is None or game.sheet(event.seat).entry(event.category) is None:
            return remark
        if refusal.reason is Reason.LUCKY:
            # The table rules on a correction at once, so it may see the answer.
            sense = Remark(lucky_sense(vocabulary, verdict.word, verdict.category.kind), insist)
            show = partial(self.refused.emit, sense)
            remark = Remark(text, show, show_claim_text(verdict.category.kind))
        if isinstance(event, events.MoveEntry):
            return remark
        options = remedy_options(game, event, verdict.word, vocabulary, self.send)
        return remark._replace(options=options)


def remedy_options(
    game: Game,
    cell: events.SheetEvent,
    word: str,
    vocabulary: TableVocabulary,
    send: Callable[[events.MoveEntry], object],
) -> list[Option]:
    """A button for each thing that the judge would take instead of a word that it refuses."""
    move = partial(events.MoveEntry, cell.key, cell.seat, cell.category)
    return [
        Option(remedy_text(each, word), partial(send, move(each.category, text=each.word)))
        for each in remedies(game, cell.seat, cell.category, word, vocabulary)
    ]
