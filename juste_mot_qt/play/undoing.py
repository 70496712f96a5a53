"""What the next undo would take back, in a form that gives no word away."""

from typing import NamedTuple

from juste_mot_qt.play.table import Table
from juste_mot_qt.rules.moves import Declared, Joined


class Undoing(NamedTuple):
    """``kind`` is the class of the move, or None for a change of name, and ``name`` its player's.

    ``reopens`` is the number of a round that would be back in play, or else 0. A ``hidden`` word is
    one that whoever undoes cannot see.
    """

    kind: type | None
    name: str = ""
    reopens: int = 0
    hidden: bool = False

    @property
    def needs_asking(self) -> bool:
        return self.hidden or bool(self.reopens)


def next_undo(table: Table) -> Undoing | None:
    """None if undo would only wipe some typing, or do nothing."""
    stored = table.evening.to_undo
    if table.undo_is_for_typing or not table.evening.may_undo:
        return None
    if stored is None or (choice := stored.history.last_choice) is None:
        return Undoing(None)
    game, before = stored.history.game, stored.history.undo().game
    seat = getattr(choice, "seat", len(game.players) - 1 if isinstance(choice, Joined) else None)
    went_back = before.revealed < game.revealed or before.round_index < game.round_index
    reopened = (went_back and bool(game.throws)) or (before.answering and not game.answering)
    hidden = isinstance(choice, Declared) and before.rules.hides_words
    return Undoing(
        type(choice),
        "" if seat is None else game.players[seat].name,
        len(before.throws) * reopened,
        hidden and seat != table.answers.keyboard,
    )
