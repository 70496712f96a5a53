"""The evenings, each with its standings and how they ran from game to game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Signal
from PySide6.QtGui import QPainter

from juste_mot_qt.language import tr
from juste_mot_qt.records.results import EveningRecord, GameRecord
from juste_mot_qt.rules.standings import Standing
from juste_mot_qt.ui.dialogs.printing.pages import day_text
from juste_mot_qt.ui.dialogs.records.captions import (
    games_text,
    outcome_text,
    particulars,
    wins_text,
)
from juste_mot_qt.ui.dialogs.records.list_and_detail import ListAndDetail, draw_heading
from juste_mot_qt.ui.dialogs.records.shown_book import ShownBook
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Label, Picture
from juste_mot_qt.ui.kit.layouts import Column, Row, scrolling
from juste_mot_qt.ui.kit.old_list import PaintedList
from juste_mot_qt.ui.look.drawing import band, draw_plate, inset, strip
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.list_text import draw_cut, draw_listed, list_size, name_pieces, widest
from juste_mot_qt.ui.look.text import CENTRE, LEFT, RIGHT, draw_text, line_height
from juste_mot_qt.ui.look.theme import Weight, px, text_px, theme
from juste_mot_qt.wording import dotted, joined, points_text

_LABELS = 0.16
_RANKING_SIZE = 19
# In units: the smallest size of a name over its column, and the width that the columns share.
_SMALLEST_NAME, _COLUMNS = 11, 430


class _Lap(NamedTuple):
    """A game, and the standings after it, in the order of the evening's final ones."""

    game: GameRecord
    after: list[Standing | None]
    in_columns: bool


def _fit_in_columns(standings: Sequence[Standing]) -> bool:
    """Whether each player can have a column, under a name that can be read."""
    name = widest(
        name_pieces(each.name for each in standings), text_px(_SMALLEST_NAME), Weight.BOLD
    )
    return not theme.sofa and (name + px(5)) * len(standings) <= px(_COLUMNS)


def _columns(box: QRectF, count: int) -> list[QRectF]:
    seats = strip(box, _LABELS, 1)
    parts = (strip(seats, place / count, (place + 1) / count) for place in range(count))
    return [inset(part, px(2), 0) for part in parts]


def _names(evening: EveningRecord) -> str:
    return joined([standing.name for standing in evening.standings])


def _draw_evening(painter: QPainter, box: QRectF, evening: EveningRecord) -> None:
    paper = theme.look.paper
    draw_heading(painter, band(box, 0.05, 0.52), evening.started, games_text(len(evening.games)))
    draw_cut(painter, band(box, 0.52, 0.95), _names(evening), 14, paper.ink, Weight.REGULAR)


def _evening_text(evening: EveningRecord) -> str:
    return dotted((day_text(evening.started), games_text(len(evening.games)), _names(evening)))


def _draw_lap(painter: QPainter, box: QRectF, lap: _Lap) -> None:
    """Where there are no columns of scores, the game's outcome stands for them."""
    paper, game = theme.look.paper, lap.game
    name, notes = tr("Game {number}").format(number=game.key.number), particulars(game)
    if notes:
        split = 0.5 if theme.sofa else 0.74
        draw_cut(painter, band(box, split, 1), notes, 12, paper.accent, Weight.BOLD)
        box = band(box, 0, split)
    draw_listed(painter, strip(box, 0, _LABELS), name, 15, paper.ink, Weight.MEDIUM)
    if not lap.in_columns:
        draw_cut(painter, strip(box, _LABELS, 1), outcome_text(game), 15, paper.ink, Weight.REGULAR)
        return
    results = {result.player: result for result in game.results}
    for standing, part in zip(lap.after, _columns(box, len(lap.after)), strict=True):
        if standing is None or (result := results.get(standing.player)) is None:
            continue
        top = band(part, 0, 0.6) if game.counted else part
        score = str(result.total) if game.counted else f"({result.total})"
        ink = paper.ink if game.counted else paper.soft
        width = draw_listed(painter, top, score, 19, ink, Weight.BOLD, CENTRE)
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
    Where those do not fit it is a ranking instead, with a line for each player.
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
        self.updateGeometry()
        self.update()

    @qt_override
    def sizeHint(self) -> QSize:
        if _fit_in_columns(self._standings):
            return super().sizeHint()
        return QSize(0, len(self._standings) * line_height(_RANKING_SIZE) + px(12))

    @qt_override
    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_plate(painter, box, 10, theme.look.bar)
        if _fit_in_columns(self._standings):
            self._draw_columns(painter, box)
        else:
            self._draw_ranking(painter, inset(box, px(10), px(6)))

    def _draw_ranking(self, painter: QPainter, box: QRectF) -> None:
        felt, size, count = theme.look.felt, _RANKING_SIZE, len(self._standings)
        for place, each in enumerate(self._standings):
            line, ranked = band(box, place / count, (place + 1) / count), count > 1 and each.games
            ink = felt.accent if ranked and each.rank == 1 else felt.ink
            detail = wins_text(each.wins) if count > 1 else games_text(each.games)
            draw_listed(painter, line, str(each.rank) if ranked else "", size, ink)
            draw_listed(painter, strip(line, 0.06, 0.56), each.name, size, ink, Weight.BOLD)
            points = points_text(each.points)
            draw_listed(painter, strip(line, 0.56, 0.78), points, size, ink, Weight.BOLD, RIGHT)
            draw_listed(painter, strip(line, 0.78, 1), detail, size, felt.soft, align=RIGHT)

    def _name_size(self, box: QRectF) -> float:
        """The one size at which each part of every name fits a box."""
        words = name_pieces(each.name for each in self._standings)
        return list_size(words, box.width(), 16, _SMALLEST_NAME, Weight.BOLD)

    def _draw_columns(self, painter: QPainter, box: QRectF) -> None:
        felt = theme.look.felt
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
            name = band(part, 0.2, 0.56)
            size = self._name_size(name)
            draw_listed(painter, name, each.name, size, felt.ink, Weight.BOLD, CENTRE, 3)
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
        self.list = PaintedList(tr("Evenings"), 52, _draw_evening, _evening_text, lines=2)
        self.laps = PaintedList(tr("Games of the evening"), 66, _draw_lap, _lap_text, lines=2)
        self._title, self.standings = Label(18, Weight.BOLD), _Standings(self.laps)
        printing = Button(tr("Print"), self._print, icon="print")
        opening = Button(tr("See the sheet"), self._open, Kind.PRIMARY, "eye")
        # An evening can have any number of players, and a ranking grows with them.
        standings = scrolling(Column(self.standings, gap=0), tr("Standings"))
        self.laps.setMinimumHeight(2 * self.laps.verticalHeader().defaultSectionSize())
        self.lay_out(
            Column(self.list),
            Column(self._title, standings, (self.laps, 1), Row(printing, None, opening), gap=4),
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
            in_order = [after.get(standing.player) for standing in final]
            laps.append(_Lap(game, in_order, _fit_in_columns(final)))
        self.laps.show_items(laps)
        self.laps.go_to(0)

    def _print(self) -> None:
        if evening := self.list.current:
            self._print_evening(evening.name)

    def _open(self) -> None:
        if lap := self.laps.current:
            self.game_wanted.emit(lap.game.key)
