"""Lays sheets and standings out on pages, two to a page, to be cut apart along the middle."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.entrants import Entrant, SeatedGame, entrants
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.ui.dialogs.day.captions import long_date
from juste_mot_qt.ui.dialogs.printing.markup import HalfPage, span, spread
from juste_mot_qt.ui.dialogs.printing.sheets import (
    PrintedColumn,
    blank_title_html,
    sheet_html,
    title_html,
)
from juste_mot_qt.ui.dialogs.printing.standings import standings_halves
from juste_mot_qt.ui.look.icons import emblem_of
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.sheet.cells import handicap_text
from juste_mot_qt.wording import (
    TITLE,
    dotted,
    foreign_words_name,
    game_name,
    level_name,
    words_name,
)

_HALVES = 2
_GAMES_ON_A_SHEET = 6


class PrintedPage(NamedTuple):
    """One page to print: a sheet or the standings on each half, and the HTML of its foot."""

    halves: Sequence[HalfPage]
    foot: str


def blank_pages(scoring: Scoring, count: int) -> list[PrintedPage]:
    half = HalfPage(tr("Blank sheet"), blank_title_html() + sheet_html(scoring, _padded([], 0)))
    return [PrintedPage([half] * _HALVES, _foot())] * count


def evening_pages(games: Mapping[int, Game]) -> list[PrintedPage]:
    """Each game with its players side by side then, if there are several, the standings.

    Games come by their numbers, which skip any that was removed. Words not yet revealed are left
    out, and so is a last game that has none.
    """
    games = dict(games)
    if len(games) > 1 and not games[max(games)].revealed:
        del games[max(games)]
    halves = [_game_sheet(number, game) for number, game in games.items()]
    if len(games) > 1:
        halves += standings_halves(games)
    return _paged(halves, games)


def player_pages(games: Mapping[int, Game]) -> list[PrintedPage]:
    """Each player's own sheets, with a column a game as on the paper pad."""
    everybody = entrants(list(games.values()))
    return _paged([half for each in everybody for half in _sheets(each, list(games))], games)


def _paged(halves: Sequence[HalfPage], games: Mapping[int, Game]) -> list[PrintedPage]:
    date = long_date(datetime.fromisoformat(games[min(games)].setup.started))
    starts = range(0, len(halves), _HALVES)
    return [
        PrintedPage(halves[start : start + _HALVES], _foot(date, f"{number} / {len(starts)}"))
        for number, start in enumerate(starts, 1)
    ]


def _foot(*details: str) -> str:
    return spread(span(TITLE, 30, Weight.BOLD, "soft"), span(dotted(details), 30, style="soft"))


def _missed_text(seated: SeatedGame) -> str:
    return tr("%n round(s) missed", "", seated.missed) if seated.missed else ""


def _player_text(player: Player, junior: bool) -> str:
    robot = (tr("Robot"), level_name(player.robot)) if player.robot else ()
    return dotted((*robot, handicap_text(player.handicap, junior)))


def _game_sheet(number: int, game: Game) -> HalfPage:
    def column(seat: int) -> PrintedColumn:
        player = game.players[seat]
        remark = _missed_text(SeatedGame(game, seat)) or _player_text(player, game.is_junior(seat))
        return PrintedColumn(player.name, remark, game.sheet(seat), emblem_of(player))

    title = game_name(number)
    detail = dotted((_outcome(game), foreign_words_name(game.setup.language)))
    sheet = sheet_html(game.setup.rules.scoring, list(map(column, game.seats)))
    return HalfPage(title, title_html(title, detail) + sheet)


def _outcome(game: Game) -> str:
    if not game.winners:
        return tr("Unfinished game")
    if len(game.seats) == 1:
        return ""
    if len(game.winners) > 1:
        return tr("The win is shared")
    return tr("Won by {name}").format(name=game.players[game.winners[0]].name)


def _padded(columns: list[PrintedColumn], last: int) -> list[PrintedColumn]:
    """The columns, then blank ones for the games after the ``last``."""
    to_come = range(last + 1, last + 1 + _GAMES_ON_A_SHEET - len(columns))
    return [*columns, *(PrintedColumn(game_name(number)) for number in to_come)]


def _sheets(entrant: Entrant, numbers: Sequence[int]) -> Iterator[HalfPage]:
    """The language is named once for the sheet or, if its games have several, in each column."""
    player = entrant.player
    languages = {seated.game.setup.language for seated in entrant.seats if seated}
    mixed = len(languages) > 1

    def column(number: int, seated: SeatedGame | None) -> PrintedColumn:
        if seated is None:
            return PrintedColumn(game_name(number))
        words = words_name(seated.game.setup.language) if mixed else ""
        return PrintedColumn(game_name(number), dotted((words, _missed_text(seated))), seated.sheet)

    columns = list(map(column, numbers, entrant.seats))
    junior = any(seated.sheet.scoring.junior for seated in entrant.seats if seated)
    detail = dotted(
        (_player_text(player, junior), *(() if mixed else map(foreign_words_name, languages)))
    )
    title = title_html(player.name, detail, emblem_of(player))
    for start in range(0, len(columns), _GAMES_ON_A_SHEET):
        shown = columns[start : start + _GAMES_ON_A_SHEET]
        if played := next((column.sheet for column in shown if column.sheet), None):
            sheet = sheet_html(played.scoring, _padded(shown, numbers[-1]))
            yield HalfPage(player.name, title + sheet)
