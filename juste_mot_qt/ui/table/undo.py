"""Undo at the table: it says what it takes back, and asks first where somebody could lose by it."""

from functools import partial

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.play.undoing import Undoing
from juste_mot_qt.rules import moves
from juste_mot_qt.ui.sheet.editable import Remark
from juste_mot_qt.ui.table.page import TablePage
from juste_mot_qt.wording import short_name


def undo(page: TablePage) -> None:
    undoing = page.controller.next_undo
    if undoing is None or not undoing.needs_asking:
        _take_back(page, undoing)
        return
    text = (
        tr("Undo {what}? Round {round} would be reopened.")
        if undoing.reopens
        else tr("Undo {what}?")
    )
    question = text.format(what=_what(undoing), round=undoing.reopens)
    page.show_remark(
        Remark(question, partial(_take_back, page, undoing), tr("Yes, undo"), "accent")
    )
    page.note_area.overrule.setFocus()


def _take_back(page: TablePage, undoing: Undoing | None) -> None:
    if refusal := page.controller.attempt(events.Undo()):
        page.controller.refused.emit(refusal)
    elif undoing:
        page.show_remark(Remark(tr("Undone: {what}.").format(what=_what(undoing)), tone="accent"))


def _what(undoing: Undoing) -> str:
    texts: dict[type | None, str] = {
        None: tr("the change of name"),
        moves.Declared: tr("the answer of {name}"),
        moves.Corrected: tr("the change to the sheet of {name}"),
        moves.SearchEnded: tr("the early end of the search"),
        moves.TilesEntered: tr("the dice that were entered"),
        moves.Joined: tr("the arrival of {name}"),
        moves.Returned: tr("the arrival of {name}"),
        moves.Left: tr("the departure of {name}"),
        moves.Helped: tr("the helping hand of {name}"),
    }
    text = texts.get(undoing.kind, tr("the change of seats"))
    return text.format(name=short_name(undoing.name))
