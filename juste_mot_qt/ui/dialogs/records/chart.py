"""A player's scores, game after game, with their running mean."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.records.results import PlayedGame
from juste_mot_qt.ui.dialogs.records.captions import mean_text, short_day
from juste_mot_qt.ui.kit.labels import Label, Picture, Text
from juste_mot_qt.ui.kit.layouts import Column
from juste_mot_qt.ui.look.text import LEFT, RIGHT, draw_text, line_height, text_width
from juste_mot_qt.ui.look.theme import Weight, px, theme

_MOST_DOTS = 60
_SPAN = 5


def running_means(totals: Sequence[int], span: int) -> list[float]:
    """The mean of each total and of those just before it, ``span`` in all at most."""
    sums = [0, *accumulate(totals)]
    return [(sums[end] - sums[max(0, end - span)]) / min(end, span) for end in range(1, len(sums))]


class ProgressChart(QWidget):
    """A chart of a player's scores and their running mean, with its title and its key."""

    def __init__(self) -> None:
        super().__init__()
        title = Label(15, Weight.BOLD, "accent", text=tr("Progress"))
        self._plot = _Plot()
        self._empty = Text(tr("The chart begins with the first game played in full."), tone="soft")
        self._line, self._rings = Label(13, Weight.MEDIUM, "primary"), Label(13, tone="soft")
        self._rings.say(tr("Hollow dots are games with special rules"))
        self.setLayout(
            Column(title, (self._plot, 1), (self._empty, 1), self._line, self._rings, gap=0)
        )

    def show_progress(self, games: Sequence[PlayedGame]) -> None:
        span = max(_SPAN, len(games) // _MOST_DOTS)
        self._plot.show_games(games, span)
        self._empty.setHidden(bool(games))
        self._line.say("— " + tr("Average of the last {count}").format(count=span))
        self._line.setVisible(len(games) > 1)
        special = any(not game.standard for game, _ in games)
        self._rings.setVisible(special and len(games) <= _MOST_DOTS)


class _Plot(Picture):
    """The scores as dots, or as rings if the rules were special, and their mean as a line.

    With too many games, only the mean is drawn.
    """

    def __init__(self) -> None:
        super().__init__(wish=(0, 100))
        self._games: Sequence[PlayedGame] = ()
        self._means: list[float] = []

    def show_games(self, games: Sequence[PlayedGame], span: int) -> None:
        self._games = games
        self._means = running_means([each.result.total for each in games], span)
        if games:
            text = tr("Progress: from {first} in the first game to an average of {last} lately.")
            self.describe(text.format(first=games[0].result.total, last=mean_text(self._means[-1])))
        self.setVisible(bool(games))
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if not (games := self._games):
            return
        paper = theme.look.paper
        line, margin = line_height(12), text_width("0000", 12) + px(6)
        plot = box.adjusted(margin + px(4), line * 0.75, -px(8), -line - px(6))
        count, dotted = len(games), len(games) <= _MOST_DOTS
        highest = max(each.result.total for each in games) if dotted else max(self._means)
        step = 50 * (1 + int(highest) // 300)
        ceiling = step * (1 + int(highest) // step)

        def point(place: float, total: float) -> QPointF:
            x = plot.left() + plot.width() * (place + 0.5) / count
            return QPointF(x, plot.bottom() - plot.height() * total / ceiling)

        for level in range(0, ceiling + 1, step):
            y = point(0, level).y()
            painter.fillRect(QRectF(plot.left(), round(y), plot.width(), 1), paper.line)
            label = QRectF(box.left(), y - line / 2, margin, line)
            draw_text(painter, label, str(level), 12, paper.soft, align=RIGHT)
        # Thousands of segments would be slow to stroke, and finer than the screen.
        places = range(count - 1, -1, -max(1, count // (4 * _MOST_DOTS)))
        pen = QPen(QColor(paper.primary), 2.5 * theme.unit)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.drawPolyline([point(place, self._means[place]) for place in places])
        for place, (game, result) in enumerate(games if dotted else ()):
            _draw_dot(painter, point(place, result.total), game.standard, 4.5 if count < 30 else 3)
        dates = QRectF(plot.left(), plot.bottom() + px(3), plot.width(), line)
        first, last = short_day(games[0].game.started), short_day(games[-1].game.started)
        if first == last:
            draw_text(painter, dates, first, 12, paper.soft)
        else:
            draw_text(painter, dates, first, 12, paper.soft, align=LEFT)
            draw_text(painter, dates, last, 12, paper.soft, align=RIGHT)


def _draw_dot(painter: QPainter, centre: QPointF, standard: bool, radius: float) -> None:
    paper = theme.look.paper
    painter.setPen(QPen(QColor(paper.ink), 1.5 * theme.unit))
    painter.setBrush(QColor(paper.ink if standard else paper.ground))
    painter.drawEllipse(centre, radius * theme.unit, radius * theme.unit)
