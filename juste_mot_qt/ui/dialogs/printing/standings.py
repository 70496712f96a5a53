"""An evening's standings on paper: a row a player, the leader first, and a column a game."""

from collections.abc import Iterator, Mapping

from juste_mot_qt.language import tr
from juste_mot_qt.rules.entrants import SeatedGame, entrants
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.seating import MOST_COLUMNS
from juste_mot_qt.rules.standings import GameTotals, Standing, standings
from juste_mot_qt.ui.dialogs.printing.markup import HalfPage, cell, emblem, grid, size_to_fit, span
from juste_mot_qt.ui.dialogs.printing.sheets import title_html
from juste_mot_qt.ui.look.icons import emblem_of
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.wording import game_name

_GAMES_IN_A_TABLE = 8
_NAME_WIDTH = 390
_SHORT = "§"


def standings_halves(games: Mapping[int, Game]) -> Iterator[HalfPage]:
    """As many tables as it takes to show every player and every game."""
    ranked = standings(map(GameTotals.of, games.values()))
    seats = {each.player.identity: each.seats for each in entrants(list(games.values()))}
    title = tr("Standings of the evening")
    notes = _notes([seat for row in seats.values() for seat in row if seat])
    for start in range(0, len(games), _GAMES_IN_A_TABLE):
        shown = slice(start, start + _GAMES_IN_A_TABLE)
        rows = [_row(each, seats[each.player.identity][shown]) for each in ranked]
        for top in range(0, len(rows), MOST_COLUMNS):
            table = grid([_head(list(games)[shown]), *rows[top : top + MOST_COLUMNS]])
            yield HalfPage(title, title_html(title) + table + notes)


def _head(numbers: list[int]) -> list[str]:
    def heading(text: str, percent: float, style: str = "") -> str:
        return cell(span(text, 30, Weight.BOLD), style, percent)

    return [
        heading("", 5),
        heading(tr("Player"), 26, "label"),
        *(heading(game_name(number), 50 / len(numbers)) for number in numbers),
        heading(tr("Wins"), 9),
        heading(tr("Total"), 10, "shaded"),
    ]


def _row(standing: Standing, seats: tuple[SeatedGame | None, ...]) -> list[str]:
    player = standing.player
    size = size_to_fit(player.name, 38, Weight.BOLD, _NAME_WIDTH)
    return [
        cell(span(standing.rank, 44, Weight.BOLD)),
        cell(emblem(emblem_of(player), 44) + span(player.name, size, Weight.BOLD), "label"),
        *(cell(_score(seat) if seat else "") for seat in seats),
        cell(span(standing.wins, 38)),
        cell(span(standing.points, 46, Weight.BOLD), "shaded"),
    ]


def _won(seat: SeatedGame) -> bool:
    player = seat.game.players[seat.seat]
    return any(each.wins for each in standings([GameTotals.of(seat.game)]) if each.player == player)


def _score(seat: SeatedGame) -> str:
    total = seat.sheet.total if seat.finished else f"({seat.sheet.total})"
    score = span(total, 36, Weight.BOLD, "won") if _won(seat) else span(total, 36)
    return score + span(f" {_SHORT}", 36) * bool(seat.missed)


def _notes(seats: list[SeatedGame]) -> str:
    unfinished = tr("A score in brackets is from an unfinished game, and does not count.")
    needed = {
        tr("A win is underlined."): any(map(_won, seats)),
        f"{_SHORT} " + tr("Partial game: rounds were missed."): any(e.missed for e in seats),
        unfinished: not all(seat.finished for seat in seats),
    }
    return span(" ".join(filter(needed.get, needed)), 27, style="soft")
