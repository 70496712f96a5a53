"""A player's scores, game after game, with their running mean."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from juste_mot_qt.language import tr
from juste_mot_qt.records.results import PlayedGame
from juste_mot_qt.ui.dialogs.records.captions import mean_text, short_day
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.look.drawing import band, strip
from juste_mot_qt.ui.look.text import LEFT, RIGHT, draw_text, line_height, text_width
from juste_mot_qt.ui.look.theme import Weight, px, theme

_MOST_DOTS = 60
_SPAN = 5


def running_means(totals: Sequence[int], span: int) -> list[float]:
    """The mean of each total and of those just before it, ``span`` in all at most."""
    sums = [0, *accumulate(totals)]
    return [(sums[end] - sums[max(0, end - span)]) / min(end, span) for end in range(1, len(sums))]


class ProgressChart(Picture):
    """A chart of a player's scores and their running mean.

    A standard game is a dot and any other a ring. With too many games, only the mean is drawn.
    """

    def __init__(self) -> None:
        super().__init__(wish=(300, 160))
        self._outings: Sequence[PlayedGame] = ()
        self._means: list[float] = []
        self._span = _SPAN

    def show_progress(self, outings: Sequence[PlayedGame]) -> None:
        self._outings = outings
        self._span = max(_SPAN, len(outings) // _MOST_DOTS)
        self._means = running_means([each.result.total for each in outings], self._span)
        if outings:
            text = tr("Progress: from {first} in the first game to an average of {last} lately.")
            self.describe(
                text.format(first=outings[0].result.total, last=mean_text(self._means[-1]))
            )
        else:
            self.describe(tr("The chart begins with the first game played in full."))
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        paper, outings = theme.look.paper, self._outings
        title = QRectF(box.left(), box.top(), box.width(), px(24))
        draw_text(painter, title, tr("Progress"), 15, paper.accent, Weight.BOLD, LEFT)
        line, margin = line_height(12), text_width("0000", 12) + px(6)
        # With large text, the two parts of the key take a line each.
        key = QRectF(box)
        key.setTop(box.bottom() - (line + px(3)) * (2 if theme.sofa else 1))
        plot = box.adjusted(margin + px(4), px(36), -px(8), -key.height() - line - px(8))
        if not outings:
            draw_text(painter, plot, self.accessibleName(), 16, paper.soft, lines=3)
            return
        count, dotted = len(outings), len(outings) <= _MOST_DOTS
        highest = max(each.result.total for each in outings) if dotted else max(self._means)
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
        painter.setPen(_mean_pen())
        painter.drawPolyline([point(place, self._means[place]) for place in places])
        for place, (game, result) in enumerate(outings if dotted else ()):
            _draw_dot(painter, point(place, result.total), game.standard, 4.5 if count < 30 else 3)
        dates = QRectF(plot.left(), plot.bottom() + px(3), plot.width(), line)
        first, last = short_day(outings[0].game.started), short_day(outings[-1].game.started)
        if first == last:
            draw_text(painter, dates, first, 12, paper.soft)
        else:
            draw_text(painter, dates, first, 12, paper.soft, align=LEFT)
            draw_text(painter, dates, last, 12, paper.soft, align=RIGHT)
        self._draw_key(painter, key)

    def _draw_key(self, painter: QPainter, box: QRectF) -> None:
        soft, part = theme.look.paper.soft, band if theme.sofa else strip
        means, rings = part(box, 0, 0.5), part(box, 0.5, 1)
        if len(self._outings) > 1:
            middle = means.center().y()
            painter.setPen(_mean_pen())
            painter.drawLine(
                QPointF(box.left() + px(2), middle), QPointF(box.left() + px(14), middle)
            )
            text = tr("Average of the last {count}").format(count=self._span)
            draw_text(painter, means.adjusted(px(20), 0, 0, 0), text, 12, soft, align=LEFT)
        if len(self._outings) <= _MOST_DOTS and not all(game.standard for game, _ in self._outings):
            _draw_dot(painter, QPointF(rings.left() + px(6), rings.center().y()), False, 4)
            rings.setLeft(rings.left() + px(16))
            draw_text(painter, rings, tr("Special rules"), 12, soft, align=LEFT)


def _mean_pen() -> QPen:
    pen = QPen(QColor(theme.look.paper.primary), 2.5 * theme.unit)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


def _draw_dot(painter: QPainter, centre: QPointF, standard: bool, radius: float) -> None:
    paper = theme.look.paper
    painter.setPen(QPen(QColor(paper.ink), 1.5 * theme.unit))
    painter.setBrush(QColor(paper.ink if standard else paper.ground))
    painter.drawEllipse(centre, radius * theme.unit, radius * theme.unit)
