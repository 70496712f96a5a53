"""The evenings, each with its standings and how they ran from game to game."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal

from juste_mot_qt.language import tr
from juste_mot_qt.records.results import EveningRecord, GameRecord, Result
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.rules.standings import Standing
from juste_mot_qt.ui.dialogs.day.captions import long_date
from juste_mot_qt.ui.dialogs.records.captions import (
    day_and_time,
    games_text,
    particulars,
    state_text,
)
from juste_mot_qt.ui.dialogs.records.list_and_detail import ListAndDetail
from juste_mot_qt.ui.dialogs.records.shown_book import ShownBook
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.item_list import ItemList, Use
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.list_cells import ListCell, ListColumn
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.sheet.standings import StandingsList
from juste_mot_qt.wording import dotted, game_name, joined, points_text

_MOST_NAMES = 4
# The list of games takes the height of so many rows of the standings.
_GAMES_SHARE = 7


class _GameRow(NamedTuple):
    """A game, the standings after it, and the players that the evening's columns are for."""

    game: GameRecord
    after: list[Standing]
    players: list[Player]


def _evening_cells(evening: EveningRecord) -> list[ListCell]:
    names = [standing.player.name for standing in evening.standings]
    who = joined(names) if len(names) <= _MOST_NAMES else tr("%n player(s)", "", len(names))
    return [ListCell(day_and_time(evening.started), dotted((games_text(len(evening.games)), who)))]


def _game_cells(row: _GameRow) -> list[ListCell]:
    game = row.game
    so_far = {standing.player.identity: standing.points for standing in row.after}

    def score(result: Result) -> ListCell:
        total = so_far[result.player.player.identity]
        spoken = tr("{name}: {points}, {sum} so far").format(
            name=result.name, points=points_text(result.total), sum=total
        )
        if not game.counted:
            return ListCell(f"({result.total})", tone="soft", spoken=spoken)
        tone = "accent" if result.won else "ink"
        return ListCell(str(result.total), f"= {total}", tone=tone, spoken=spoken)

    name = game_name(game.key.number)
    scores = {result.player.player.identity: score(result) for result in game.results}
    return [
        ListCell(name, note=state_text(game), spoken=dotted((name, particulars(game)))),
        *(scores.get(player.identity, ListCell()) for player in row.players),
    ]


class EveningsTab(ListAndDetail):
    """The record book's tab of evenings, with the standings and games of the chosen one."""

    game_wanted = Signal(object)

    def __init__(self, book: ShownBook, print_evening: Callable[[str], None]) -> None:
        super().__init__("calendar")
        self._book, self._print_evening = book, print_evening
        columns = [ListColumn(weight=Weight.BOLD, detail_lines=2)]
        self.list = ItemList(tr("Evenings"), columns, _evening_cells, 66, Use.CHOOSE)
        self.games = ItemList(tr("Games of the evening"), (), _game_cells, 50, Use.CHOOSE)
        self._title, self.standings = Label(22, Weight.BOLD), StandingsList()
        printing = Button(tr("Print"), self._print, icon="print")
        opening = Button(tr("See the sheet"), self._open, Kind.PRIMARY, "eye")
        self._lists = Column(self.standings, (self.games, _GAMES_SHARE), gap=10)
        self.lay_out(
            Column(self.list), Column(self._title, (self._lists, 1), Row(printing, None, opening))
        )
        self.list.moved.connect(self._show)
        self.list.opened.connect(self.games.setFocus)
        self.games.opened.connect(self._open)

    def refresh(self) -> None:
        chosen, latest = self.list.current, self._book.latest
        wanted = chosen.name if chosen else latest and latest.evening
        self.list.show_items(self._book.evenings())
        self.list.go_to_first(lambda evening: evening.name == wanted)

    def _show(self) -> None:
        if (evening := self.list.current) is None:
            return
        self._title.say(dotted((long_date(evening.started), games_text(len(evening.games)))))
        final = evening.standings
        self.standings.show_standings(final)
        self._lists.setStretchFactor(self.standings, min(len(final), _GAMES_SHARE + 1))
        players = [standing.player for standing in final]
        columns = [
            ListColumn(share=1.6, weight=Weight.MEDIUM),
            *(ListColumn(each.name, size=19, weight=Weight.BOLD, align=CENTRE) for each in players),
        ]
        running = zip(evening.games, evening.running, strict=True)
        self.games.show_items(
            [_GameRow(game, after, players) for game, after in running], columns=columns
        )
        self.games.go_to(0)

    def _print(self) -> None:
        if evening := self.list.current:
            self._print_evening(evening.name)

    def _open(self) -> None:
        if row := self.games.current:
            self.game_wanted.emit(row.game.key)
