"""What every phone shows once a round is counted: everybody's word, and the standings."""

from juste_mot_qt.language import tr
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.views import ScreenView
from juste_mot_qt.rules.sheet import Entry, Mark
from juste_mot_qt.ui.phones.messages import Json
from juste_mot_qt.wording import category_name, dotted

_COUNTED = (Step.DISPUTE, Step.THROW, Step.PODIUM)


def entry_points(entry: Entry) -> str:
    return "?" if entry.mark is Mark.DISPUTED else str(entry.points)


def is_struck(entry: Entry) -> bool:
    return entry.mark in (Mark.STRUCK, Mark.REFUSED)


def board(screen: ScreenView, own: int) -> list[Json]:
    """A row for each player, the leader first. The podium's have no word."""
    game = screen.game
    if screen.step not in _COUNTED or not game.throws:
        return []
    ranks, totals = game.ranks, game.totals
    rows: list[Json] = []
    for seat in sorted(game.seats, key=ranks.__getitem__):
        player, entry = game.players[seat], game.played(seat)
        row: Json = {"name": player.name, "emblem": player.emblem, "own": seat == own}
        row |= {"rank": ranks[seat], "total": totals[seat]}
        if entry and screen.step is not Step.PODIUM:
            struck = is_struck(entry)
            row |= {"word": entry.word or tr("no word"), "struck": struck}
            row["detail"] = dotted(
                (category_name(entry.category), tr("struck") if struck else entry_points(entry))
            )
        rows.append(row)
    return rows
