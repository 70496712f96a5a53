"""The evenings, each with its standings and how they ran from game to game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, Signal
from PySide6.QtGui import QPainter

from juste_mot_qt.language import tr
from juste_mot_qt.storage.records.results import EveningRecord, GameRecord, Standing
from juste_mot_qt.ui.dialogs.printing.pages import day_text
from juste_mot_qt.ui.dialogs.records.captions import (
    games_text,
    particulars,
    short_day,
    time_text,
    wins_text,
)
from juste_mot_qt.ui.dialogs.records.list_and_detail import ListAndDetail
from juste_mot_qt.ui.dialogs.records.shown_book import ShownBook
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Line, Picture
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.painted_list import PaintedList
from juste_mot_qt.ui.look.drawing import (
    LEFT,
    RIGHT,
    band,
    draw_cut,
    draw_plate,
    draw_text,
    inset,
    strip,
)
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.wording import dotted, joined, points_text

_LABELS = 0.16


class _Lap(NamedTuple):
    """A game, and the standings after it, in the order of the evening's final ones."""

    game: GameRecord
    after: list[Standing | None]


def _columns(box: QRectF, count: int) -> list[QRectF]:
    seats = strip(box, _LABELS, 1)
    parts = (strip(seats, place / count, (place + 1) / count) for place in range(count))
    return [inset(part, px(2), 0) for part in parts]


def _names(evening: EveningRecord) -> str:
    return joined([standing.name for standing in evening.standings])


def _draw_evening(painter: QPainter, box: QRectF, evening: EveningRecord) -> None:
    paper, top = theme.look.paper, band(box, 0.05, 0.52)
    day = dotted((short_day(evening.started), time_text(evening.started)))
    count = games_text(len(evening.games))
    draw_text(painter, strip(top, 0, 0.72), day, 15, paper.ink, Weight.BOLD, LEFT)
    draw_text(painter, strip(top, 0.73, 1), count, 13, paper.soft, align=RIGHT)
    draw_cut(painter, band(box, 0.52, 0.95), _names(evening), 14, paper.ink, Weight.REGULAR)


def _evening_text(evening: EveningRecord) -> str:
    return dotted((day_text(evening.started), games_text(len(evening.games)), _names(evening)))


def _draw_lap(painter: QPainter, box: QRectF, lap: _Lap) -> None:
    paper, game, label = theme.look.paper, lap.game, strip(box, 0, _LABELS)
    name, notes = tr("Game {number}").format(number=game.key.number), particulars(game)
    top = band(label, 0, 0.44) if notes else label
    draw_text(painter, top, name, 15, paper.ink, Weight.MEDIUM, LEFT)
    draw_text(painter, band(label, 0.44, 1), notes, 11, paper.accent, Weight.BOLD, LEFT, lines=2)
    results = {result.player: result for result in game.results}
    for standing, part in zip(lap.after, _columns(box, len(lap.after)), strict=True):
        if standing is None or (result := results.get(standing.player)) is None:
            continue
        top = band(part, 0, 0.6) if game.counted else part
        score = str(result.total) if game.counted else f"({result.total})"
        ink = paper.ink if game.counted else paper.soft
        width = draw_text(painter, top, score, 19, ink, Weight.BOLD)
        if result.won:
            badge = QRectF(top.center().x() + width / 2 + px(2), top.top(), px(13), top.height())
            draw_icon(painter, badge, "trophy", paper.accent)
        if game.counted:
            draw_text(painter, band(part, 0.58, 1), f"= {standing.points}", 13, paper.soft)


def _lap_text(lap: _Lap) -> str:
    so_far = {standing.player: standing.points for standing in lap.after if standing}
    scores = [
        tr("{name}: {points}, {sum} so far").format(
            name=result.name, points=points_text(result.total), sum=so_far[result.player]
        )
        for result in lap.game.results
    ]
    name = tr("Game {number}").format(number=lap.game.key.number)
    return "\n".join((dotted((name, particulars(lap.game))), *scores))


class _Standings(Picture):
    """The banner of an evening's final standings.

    It heads the columns of the list of games, so it leaves room for that list's scroll bar.
    """

    def __init__(self, laps: PaintedList[_Lap]) -> None:
        super().__init__(wish=(0, 122))
        self._laps = laps
        self._standings: Sequence[Standing] = ()
        laps.viewport().installEventFilter(self)

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.update()
        return False

    def show_standings(self, standings: Sequence[Standing]) -> None:
        self._standings = standings
        self.describe(
            "\n".join(
                f"{each.rank}. {each.name}, {points_text(each.points)}, {wins_text(each.wins)}"
                for each in standings
            )
        )
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        felt = theme.look.felt
        draw_plate(painter, box, 10, theme.look.bar)
        box.setWidth(self._laps.viewport().width())
        box = inset(box, px(10), px(6))
        label = strip(box, 0, _LABELS)
        draw_text(painter, label, tr("Standings"), 17, felt.ink, Weight.BOLD, LEFT)
        rivals = len(self._standings) > 1
        for each, part in zip(self._standings, _columns(box, len(self._standings)), strict=True):
            leads = rivals and each.rank == 1 and each.games > 0
            if leads:
                draw_icon(painter, band(part, 0, 0.19), "trophy", felt.accent)
            elif rivals and each.games:
                draw_text(painter, band(part, 0, 0.19), str(each.rank), 16, felt.soft, Weight.BOLD)
            draw_text(painter, band(part, 0.2, 0.56), each.name, 16, felt.ink, Weight.BOLD, lines=3)
            ink = felt.accent if leads else felt.ink
            draw_text(painter, band(part, 0.56, 0.83), str(each.points), 24, ink, Weight.BLACK)
            detail = wins_text(each.wins) if rivals else games_text(each.games)
            draw_text(painter, band(part, 0.83, 1), detail, 13, felt.soft)


class EveningsTab(ListAndDetail):
    """The record book's tab of evenings, with the standings and games of the chosen one."""

    game_wanted = Signal(object)

    def __init__(self, book: ShownBook, print_evening: Callable[[str], None]) -> None:
        super().__init__("calendar")
        self._book, self._print_evening = book, print_evening
        self.list = PaintedList(tr("Evenings"), 52, _draw_evening, _evening_text)
        self.laps = PaintedList(tr("Games of the evening"), 52, _draw_lap, _lap_text)
        self._title, self.standings = Line(18, Weight.BOLD), _Standings(self.laps)
        printing = Button(tr("Print"), self._print, icon="print")
        opening = Button(tr("See the sheet"), self._open, Kind.PRIMARY, "eye")
        self.lay_out(
            Column(self.list),
            Column(
                self._title, self.standings, (self.laps, 1), Row(printing, None, opening), gap=4
            ),
        )
        self.list.moved.connect(self._show)
        self.list.opened.connect(self.laps.setFocus)
        self.laps.opened.connect(self._open)

    def refresh(self) -> None:
        chosen, latest = self.list.current, self._book.latest
        wanted = chosen.name if chosen else latest and latest.evening
        self.list.show_items(self._book.evenings())
        self.list.go_to_first(lambda evening: evening.name == wanted)

    def _show(self) -> None:
        if (evening := self.list.current) is None:
            return
        final = evening.standings
        self._title.say(dotted((day_text(evening.started), games_text(len(evening.games)))))
        self.standings.show_standings(final)
        laps = []
        for game, standings in zip(evening.games, evening.running, strict=True):
            after = {standing.player: standing for standing in standings}
            laps.append(_Lap(game, [after.get(standing.player) for standing in final]))
        self.laps.show_items(laps)
        self.laps.go_to(0)

    def _print(self) -> None:
        if evening := self.list.current:
            self._print_evening(evening.name)

    def _open(self) -> None:
        if lap := self.laps.current:
            self.game_wanted.emit(lap.game.key)
