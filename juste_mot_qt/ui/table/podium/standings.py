"""The evening's standings, as they show beside the podium."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from juste_mot_qt.language import tr
from juste_mot_qt.rules.entrants import entrants
from juste_mot_qt.rules.game import Game, Phase, rank_among
from juste_mot_qt.ui.look.drawing import draw_plate, inset
from juste_mot_qt.ui.look.list_text import draw_listed
from juste_mot_qt.ui.look.text import RIGHT
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.table.podium.places import SMALLEST_TEXT

_MOST_ROWS = 16
_FEW_ROWS = 6


class EveningStandings(NamedTuple):
    """The rank, name and points of everybody who has played, over so many finished games."""

    games: int
    rows: list[tuple[int, str, int]]

    @classmethod
    def of(cls, games: Sequence[Game]) -> "EveningStandings":
        everybody = sorted(entrants(games), key=lambda each: -each.points)
        points = [each.points for each in everybody]
        rows = [(rank_among(e.points, points), e.player.name, e.points) for e in everybody]
        return cls(sum(game.phase is Phase.OVER for game in games), rows)

    @property
    def title(self) -> str:
        return tr("The evening, after %n game(s)", "", self.games)

    def __str__(self) -> str:
        return ". ".join([self.title, *(f"{rank}. {name}, {n}" for rank, name, n in self.rows)])

    def draw(self, painter: QPainter, box: QRectF) -> None:
        paper, rows = theme.look.paper, self.rows[:_MOST_ROWS]
        size = 22 if len(rows) <= _FEW_ROWS else SMALLEST_TEXT
        head, others = px(46), len(self.rows) - len(rows)
        count = len(rows) + bool(others)
        height = min(px(52), (box.height() - head - px(4)) / count)
        card = QRectF(box.left(), box.top(), box.width(), head + height * count + px(4))
        card.moveBottom(box.bottom())
        draw_plate(painter, card, 12, paper.ground)
        row = inset(QRectF(card.left(), card.top(), card.width(), head), px(12), 0)
        draw_listed(painter, row, self.title, SMALLEST_TEXT, paper.accent, Weight.BOLD, lines=2)
        row = QRectF(row.left(), row.bottom(), row.width(), height)
        for rank, name, points in rows:
            painter.fillRect(QRectF(row.left(), row.top(), row.width(), 1), paper.line)
            draw_listed(painter, row, str(rank), size, paper.soft, Weight.BOLD)
            middle = row.adjusted(px(25), 0, -px(size * 2.3), 0)
            draw_listed(painter, middle, name, size, paper.ink, Weight.MEDIUM, lines=2)
            draw_listed(painter, row, str(points), size, paper.ink, Weight.BOLD, RIGHT)
            row.translate(0, height)
        if others:
            draw_listed(painter, row, tr("and %n more", "", others), size, paper.soft)
