"""The word of the game and the race round by round."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.honours import finders, word_of_the_game
from juste_mot_qt.rules.game import Game
from juste_mot_qt.ui.dice.tile_strip import TileStrip
from juste_mot_qt.ui.kit.cards import Plate
from juste_mot_qt.ui.kit.labels import Label, Picture
from juste_mot_qt.ui.kit.layouts import Column, Item, Row
from juste_mot_qt.ui.kit.list_cells import ListCell, ListColumn, draw_cell
from juste_mot_qt.ui.look.icons import emblem_of
from juste_mot_qt.ui.look.text import CENTRE, RIGHT, draw_text
from juste_mot_qt.ui.look.theme import Weight, faded, px, theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.table.sizes import sizes
from juste_mot_qt.wording import category_name, dotted, joined, points_text
from juste_mot_qt.words.explaining import explain

_CHART_TEXT = 16


def _card(title: str, *items: Item) -> Plate:
    heading = Label(sizes().meaning, Weight.BOLD, "accent", text=title)
    return Plate(Column(heading, *items, gap=0, margin=9))


class Highlights(QWidget):
    """Two cards: the word of the game with its meaning, and the chart of the race."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, size = controller, sizes()
        self._tiles = Row()
        self.credit = Label(size.name, Weight.BOLD, align=CENTRE)
        self.meaning = Label(size.meaning, tone="soft", align=CENTRE, lines=2)
        self._word = _card(tr("Word of the game"), self._tiles, self.credit, self.meaning)
        self._word.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._race = _Race(controller)
        self.setLayout(Column(self._word, (_card(self._race.accessibleName(), (self._race, 1)), 1)))

    def refresh(self) -> None:
        game = self._controller.game
        self._race.update()
        best = word_of_the_game(game)
        self._word.setVisible(best is not None)
        if best is None:
            return
        seat, index, entry = best
        names = [game.players[each].name for each in finders(game, index, entry)]
        # With helping hands, those who share the word need not have scored the same.
        alone = (category_name(entry.category), points_text(entry.points)) * (len(names) == 1)
        found = explain(self._controller.vocabulary, entry.word, entry.category.kind)
        tiles = TileStrip(game.throws[index], (), 58, game.tiles(seat, index))
        tiles.describe(entry.word)
        self._tiles.clear()
        self._tiles.add(tiles)
        self.credit.say(dotted((joined(names), *alone)))
        self.meaning.say(found.meaning if found else "")


class _Race(Picture):
    """The chart of everybody's total, round by round."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.describe(tr("The race, round by round"))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        _draw_race(painter, box, self._controller.game)


def _draw_race(painter: QPainter, box: QRectF, game: Game) -> None:
    look, felt, size = theme.look, theme.look.felt, _CHART_TEXT
    names = min(px(240), box.width() * 0.38)
    plot = box.adjusted(px(42), px(10), -names - px(16), -px(22))
    highest = max(1, *game.totals)

    def point(count: float, total: float) -> QPointF:
        x = plot.left() + plot.width() * count / game.rounds
        return QPointF(x, plot.bottom() - plot.height() * total / highest)

    for level in range(0, highest + 1, 50 * (1 + highest // 200)):
        painter.setPen(QPen(faded(felt.line, 0.7), 1))
        painter.drawLine(point(0, level), point(game.rounds, level))
        label = QRectF(box.left() - px(10), point(0, level).y() - px(11), px(47), px(22))
        draw_text(painter, label, str(level), size, felt.soft, align=RIGHT)
    for count in range(1, game.rounds + 1):
        label = QRectF(point(count, 0).x() - px(11), plot.bottom() + px(2), px(22), px(22))
        draw_text(painter, label, str(count), size, felt.soft, align=CENTRE)
    ranked = sorted(game.seats, key=game.ranks.__getitem__)
    top = box.top()
    row = min(px(22), (box.bottom() - top) / len(ranked))
    floor = top + row / 2
    for place, seat in enumerate(ranked):
        sheet = game.sheets[seat]
        points = [point(count, sheet.after(count).total) for count in range(game.rounds + 1)]
        ink = QColor(look.seats[game.seats.index(seat) % len(look.seats)])
        for index in range(game.rounds):
            # A missed round is a thin dotted stretch.
            played = sheet.at(index) is not None
            style = Qt.PenStyle.SolidLine if played else Qt.PenStyle.DotLine
            painter.setPen(QPen(ink, px(3 if played else 1.2), style, Qt.PenCapStyle.RoundCap))
            painter.drawLine(points[index], points[index + 1])
        # Each name is tied to its line, so that colour is not the only clue.
        y = min(max(points[-1].y(), floor), box.bottom() - row * (len(ranked) - place - 0.5))
        floor = y + row
        label = QRectF(box.right() - names, y - row / 2, names, row)
        painter.setPen(QPen(ink, 1))
        painter.drawLine(points[-1], QPointF(label.left() - px(2), y))
        name = ListCell(game.players[seat].name, icon=emblem_of(game.players[seat]))
        draw_cell(painter, label, name, ListColumn(size=size), felt)
