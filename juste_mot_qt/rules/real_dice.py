"""Turns the tiles that a table reads off its real dice into a move, with the words judged again."""

from dataclasses import replace

from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.judge import Vocabulary, judge
from juste_mot_qt.rules.moves import Corrected, Fault, TilesEntered, require
from juste_mot_qt.rules.sheet import Entry, Mark


def entering(
    history: History, round_index: int, throw: Throw, vocabulary: Vocabulary
) -> TilesEntered:
    """A round's tiles: its first, the variant's number face, or a correction of either."""
    game = history.game
    require(0 <= round_index < len(game.throws), Fault.WRONG_MOMENT)
    may_answer = game.seating.present if game.answering and round_index == game.round_index else []
    changes: list[tuple[int, Entry | None]] = []
    for seat, sheet in enumerate(game.sheets):
        if (old := sheet.at(round_index)) is None:
            continue
        new = _judged_again(history, seat, round_index, old, throw, vocabulary)
        # Before the reveal a robot thinks again, and a refused word costs a person nothing.
        second_try = new.mark is Mark.REFUSED and not game.rules.strict
        if seat in may_answer and (game.players[seat].robot or second_try):
            changes.append((seat, None))
        elif new != old:
            changes.append((seat, new))
    return TilesEntered(round_index, throw, tuple(changes))


def _judged_again(
    history: History, seat: int, round_index: int, old: Entry, throw: Throw, vocabulary: Vocabulary
) -> Entry:
    """Only the tiles have changed, so what has been said of the word's vocabulary holds."""
    if old.mark in (Mark.NO_WORD, Mark.SET_BY_HAND):
        return old
    scoring = history.game.scoring_of(seat, round_index)
    new = Entry.of(judge(old.word, old.category, throw, vocabulary, scoring))
    settled = old if old.on_dice else _last_ruling(history, seat, round_index, old)
    if new.on_dice and settled:
        return replace(settled, claim=new.claim)
    return replace(new, hinted=old.hinted)


def _last_ruling(history: History, seat: int, round_index: int, refused: Entry) -> Entry | None:
    """The entry as the table had ruled on it, before a wrong tile took its word off the dice."""
    for move in reversed(history.moves):
        if isinstance(move, Corrected) and (move.seat, move.round_index) == (seat, round_index):
            entry = move.entry
            same = (entry.letters, entry.category) == (refused.letters, refused.category)
            return entry if same and entry.on_dice else None
    return None
