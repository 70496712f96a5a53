"""Lays sheets and standings out on pages, two to a page, to be cut apart along the middle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from PySide6.QtCore import QDate, QLocale, QRectF
from PySide6.QtGui import QPainter

from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.entrants import Entrant, entrants
from juste_mot_qt.rules.game import Game, rank_among
from juste_mot_qt.rules.setup import MOST_PLAYERS
from juste_mot_qt.ui.dialogs.printing.pen import SOFT, cut, write
from juste_mot_qt.ui.dialogs.printing.sheets import GAMES_ON_A_SHEET, PadSheet
from juste_mot_qt.ui.dialogs.printing.standings import (
    GAMES_IN_STANDINGS,
    Standings,
)
from juste_mot_qt.ui.look.drawing import LEFT, RIGHT, band
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.sheet.cells import handicap_text
from juste_mot_qt.wording import TITLE, dotted, level_name

HALVES = 2
_FOOT = 50


@dataclass(frozen=True)
class PrintedPage:
    """One page to print, with a sheet or the standings on each half."""

    halves: tuple[PadSheet | Standings, ...]
    date: str = ""
    folio: str = ""

    def draw(self, painter: QPainter, box: QRectF) -> None:
        """``box`` is what lies inside the margins, in tenths of a millimetre."""
        body, foot = cut(box, box.height() - _FOOT)
        for half, ends in zip(self.halves, ((0, 0.49), (0.51, 1)), strict=False):
            half.draw(painter, band(body, *ends))
        write(painter, foot, TITLE, 30, Weight.BOLD, LEFT, SOFT)
        write(painter, foot, self.date, 30, ink=SOFT)
        write(painter, foot, self.folio, 30, align=RIGHT, ink=SOFT)


def day_text(moment: datetime) -> str:
    day = QDate(moment.year, moment.month, moment.day)
    text = QLocale().toString(day, QLocale.FormatType.LongFormat)
    return text[:1].upper() + text[1:]


def blank_pages(scoring: Scoring, count: int = 1) -> list[PrintedPage]:
    return [PrintedPage((PadSheet(scoring),) * HALVES)] * count


def evening_pages(games: Sequence[Game], numbers: Sequence[int] = ()) -> list[PrintedPage]:
    """The standings, then each player's sheets. Words not yet revealed are left out.

    ``numbers`` are those of the games, which skip any that was removed.
    """
    numbers = tuple(numbers or range(1, len(games) + 1))
    players = entrants(games)
    halves: list[PadSheet | Standings] = [*_standings(players, numbers)]
    halves += [sheet for entrant in players for sheet in _sheets(entrant, numbers)]
    date = day_text(datetime.fromisoformat(games[0].setup.started))
    starts = range(0, len(halves), HALVES)
    return [
        PrintedPage(tuple(halves[start : start + HALVES]), date, f"{number} / {len(starts)}")
        for number, start in enumerate(starts, 1)
    ]


def _standings(players: Sequence[Entrant], numbers: Sequence[int]) -> Iterator[Standings]:
    points = [entrant.points for entrant in players]
    ranked = sorted(
        ((rank_among(each.points, points), each) for each in players), key=lambda pair: pair[0]
    )
    for start in range(0, len(numbers), GAMES_IN_STANDINGS):
        for top in range(0, len(ranked), MOST_PLAYERS):
            shown = range(len(numbers))[start : start + GAMES_IN_STANDINGS]
            yield Standings(tuple(ranked[top : top + MOST_PLAYERS]), shown, numbers)


def _sheets(entrant: Entrant, numbers: Sequence[int]) -> Iterator[PadSheet]:
    player = entrant.player
    robot = (tr("Robot"), level_name(player.robot)) if player.robot else ()
    detail = dotted((*robot, handicap_text(player.handicap)))
    columns = [seat and seat.game.sheet(seat.seat) for seat in entrant.seats]
    for start in range(0, len(columns), GAMES_ON_A_SHEET):
        shown = tuple(columns[start : start + GAMES_ON_A_SHEET])
        if played := next(filter(None, shown), None):
            part = slice(start, start + GAMES_ON_A_SHEET)
            missed = tuple(seat.missed if seat else 0 for seat in entrant.seats[part])
            yield PadSheet(played.scoring, player.name, detail, tuple(numbers[part]), shown, missed)
