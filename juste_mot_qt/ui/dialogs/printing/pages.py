"""Lays sheets and standings out on pages, two to a page, to be cut apart along the middle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from PySide6.QtCore import QDate, QLocale, QRectF
from PySide6.QtGui import QPainter

from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.entrants import Entrant, SeatedGame, entrants
from juste_mot_qt.rules.game import Game, rank_among
from juste_mot_qt.rules.seating import MOST_COLUMNS
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.ui.dialogs.printing.pen import SOFT, cut, write
from juste_mot_qt.ui.dialogs.printing.sheets import GAMES_ON_A_SHEET, PadSheet, PrintedColumn
from juste_mot_qt.ui.dialogs.printing.standings import (
    GAMES_IN_STANDINGS,
    Standings,
)
from juste_mot_qt.ui.look.drawing import band
from juste_mot_qt.ui.look.text import LEFT, RIGHT
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.sheet.cells import handicap_text
from juste_mot_qt.wording import TITLE, dotted, foreign_words_name, level_name, words_name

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
    return [PrintedPage((PadSheet(scoring, _padded([], 0)),) * HALVES)] * count


def evening_pages(games: Sequence[Game], numbers: Sequence[int] = ()) -> list[PrintedPage]:
    """Each game with its players side by side then, if there are several, the standings.

    ``numbers`` are those of the games, which skip any that was removed. Words not yet revealed
    are left out, and so is a last game that has none.
    """
    if len(games) > 1 and not games[-1].revealed:
        games = games[:-1]
    numbers = tuple(numbers or range(1, len(games) + 1))[: len(games)]
    halves: list[PadSheet | Standings] = list(map(_game_sheet, games, numbers))
    if len(games) > 1:
        halves += _standings(entrants(games), numbers)
    return _paged(halves, games[0])


def player_pages(games: Sequence[Game], numbers: Sequence[int] = ()) -> list[PrintedPage]:
    """Each player's own sheets, with a column a game as on the paper pad."""
    numbers = tuple(numbers or range(1, len(games) + 1))
    return _paged([sheet for each in entrants(games) for sheet in _sheets(each, numbers)], games[0])


def _paged(halves: Sequence[PadSheet | Standings], first: Game) -> list[PrintedPage]:
    date = day_text(datetime.fromisoformat(first.setup.started))
    starts = range(0, len(halves), HALVES)
    return [
        PrintedPage(tuple(halves[start : start + HALVES]), date, f"{number} / {len(starts)}")
        for number, start in enumerate(starts, 1)
    ]


def _game_name(number: int) -> str:
    return tr("Game {number}").format(number=number)


def _missed_text(seated: SeatedGame) -> str:
    return tr("%n round(s) missed", "", seated.missed) if seated.missed else ""


def _game_sheet(game: Game, number: int) -> PadSheet:
    columns = tuple(
        PrintedColumn(
            game.players[seat].name,
            _missed_text(SeatedGame(game, seat)) or _player_text(game.players[seat]),
            game.sheet(seat),
        )
        for seat in game.seats
    )
    winners = [game.players[seat].name for seat in game.winners]
    if not winners:
        outcome = tr("Unfinished game")
    elif len(columns) == 1:
        outcome = ""
    elif len(winners) == 1:
        outcome = tr("Won by {name}").format(name=winners[0])
    else:
        outcome = tr("The win is shared")
    detail = dotted((outcome, foreign_words_name(game.setup.language)))
    return PadSheet(game.setup.rules.scoring, columns, _game_name(number), detail)


def _player_text(player: Player) -> str:
    robot = (tr("Robot"), level_name(player.robot)) if player.robot else ()
    return dotted((*robot, handicap_text(player.handicap)))


def _padded(columns: list[PrintedColumn], last: int) -> tuple[PrintedColumn, ...]:
    """The columns, then blank ones for the games after the ``last``."""
    to_come = range(last + 1, last + 1 + GAMES_ON_A_SHEET - len(columns))
    return (*columns, *(PrintedColumn(_game_name(number)) for number in to_come))


def _standings(players: Sequence[Entrant], numbers: Sequence[int]) -> Iterator[Standings]:
    points = [entrant.points for entrant in players]
    ranked = sorted(
        ((rank_among(each.points, points), each) for each in players), key=lambda pair: pair[0]
    )
    for start in range(0, len(numbers), GAMES_IN_STANDINGS):
        for top in range(0, len(ranked), MOST_COLUMNS):
            shown = range(len(numbers))[start : start + GAMES_IN_STANDINGS]
            yield Standings(tuple(ranked[top : top + MOST_COLUMNS]), shown, numbers)


def _sheets(entrant: Entrant, numbers: Sequence[int]) -> Iterator[PadSheet]:
    """The language is named once for the sheet or, if its games have several, in each column."""
    player = entrant.player
    languages = {seated.game.setup.language for seated in entrant.seats if seated}
    mixed = len(languages) > 1

    def column(number: int, seated: SeatedGame | None) -> PrintedColumn:
        if seated is None:
            return PrintedColumn(_game_name(number))
        words = words_name(seated.game.setup.language) if mixed else ""
        heading = dotted((_game_name(number), words))
        return PrintedColumn(heading, _missed_text(seated), seated.game.sheet(seated.seat))

    columns = list(map(column, numbers, entrant.seats))
    detail = dotted((_player_text(player), *(() if mixed else map(foreign_words_name, languages))))
    for start in range(0, len(columns), GAMES_ON_A_SHEET):
        shown = columns[start : start + GAMES_ON_A_SHEET]
        if played := next((column.sheet for column in shown if column.sheet), None):
            padded = _padded(shown, numbers[-1])
            yield PadSheet(played.scoring, padded, player.name, detail)
