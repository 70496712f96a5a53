"""The word of the game and the race round by round."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.honours import finders, word_of_the_game
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.setup import ROUNDS
from juste_mot_qt.rules.sheet import Entry
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.look.drawing import band, draw_plate, inset
from juste_mot_qt.ui.look.list_text import draw_listed
from juste_mot_qt.ui.look.text import CENTRE, RIGHT
from juste_mot_qt.ui.look.theme import Weight, faded, px, theme
from juste_mot_qt.ui.look.tiles import draw_tiles
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.table.podium.places import SMALLEST_TEXT
from juste_mot_qt.wording import category_name, dotted, joined, points_text
from juste_mot_qt.words.explaining import explain

# The height of the card of the word, beside the sheet and with the whole window.
_WORD_CARD, _LARGE_WORD_CARD = 186, 250
_WIDE = 900


class Highlights(Picture):
    """Two cards: the word of the game with its meaning, and the chart of the race."""

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self._meaning = ""

    def refresh(self) -> None:
        spoken = [tr("The race, round by round")]
        if best := word_of_the_game(self._controller.game):
            entry = best[2]
            found = explain(self._controller.vocabulary, entry.word, entry.category.kind)
            self._meaning = found.meaning if found else ""
            spoken[:0] = [tr("Word of the game"), entry.word, self._meaning]
        self.describe(". ".join(filter(None, spoken)))
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        game, box = self._controller.game, inset(box, px(3), 0)
        if best := word_of_the_game(game):
            height = _LARGE_WORD_CARD if self._wide else _WORD_CARD
            card = QRectF(box.left(), box.top(), box.width(), px(height))
            self._draw_word(painter, card, game, *best)
            box.setTop(card.bottom() + px(6))
        _draw_race(painter, _draw_card(painter, box, tr("The race, round by round")), game)

    @property
    def _wide(self) -> bool:
        return self.width() > px(_WIDE)

    def _draw_word(
        self, painter: QPainter, box: QRectF, game: Game, seat: int, index: int, entry: Entry
    ) -> None:
        felt, names = (
            theme.look.felt,
            [game.players[each].name for each in finders(game, index, entry)],
        )
        inner = _draw_card(painter, box, tr("Word of the game"))
        size, tiles = (22, 0.52) if self._wide else (SMALLEST_TEXT, 0.36)
        draw_tiles(painter, band(inner, 0, tiles), game.throws[index], game.tiles(seat, index))
        # With helping hands, those who share the word need not have scored the same.
        alone = (
            (category_name(entry.category), points_text(entry.points)) if len(names) == 1 else ()
        )
        credit = dotted((joined(names), *alone))
        draw_listed(
            painter,
            band(inner, tiles + 0.02, tiles + 0.2),
            credit,
            size,
            felt.ink,
            Weight.BOLD,
            CENTRE,
        )
        draw_listed(
            painter,
            band(inner, tiles + 0.2, 1.01),
            self._meaning,
            size,
            felt.soft,
            align=CENTRE,
            lines=4,
        )


def _draw_card(painter: QPainter, box: QRectF, title: str) -> QRectF:
    """Gives the room under the title."""
    felt = theme.look.felt
    draw_plate(painter, box, 12, felt.raised)
    inner = inset(box, px(12), px(6))
    heading = QRectF(inner.left(), inner.top(), inner.width(), px(26))
    draw_listed(painter, heading, title, SMALLEST_TEXT, felt.accent, Weight.BOLD)
    return inner.adjusted(0, heading.height(), 0, 0)


def _draw_race(painter: QPainter, box: QRectF, game: Game) -> None:
    look, felt, size = theme.look, theme.look.felt, SMALLEST_TEXT
    names = min(px(240), box.width() * 0.38)
    plot = box.adjusted(px(42), px(10), -names - px(16), -px(22))
    highest = max(1, *game.totals)

    def point(count: float, total: float) -> QPointF:
        x = plot.left() + plot.width() * count / ROUNDS
        return QPointF(x, plot.bottom() - plot.height() * total / highest)

    for level in range(0, highest + 1, 50 * (1 + highest // 200)):
        painter.setPen(QPen(faded(felt.line, 0.7), 1))
        painter.drawLine(point(0, level), point(ROUNDS, level))
        label = QRectF(box.left() - px(10), point(0, level).y() - px(11), px(47), px(22))
        draw_listed(painter, label, str(level), size, felt.soft, align=RIGHT)
    for count in range(1, ROUNDS + 1):
        label = QRectF(point(count, 0).x() - px(11), plot.bottom() + px(2), px(22), px(22))
        draw_listed(painter, label, str(count), size, felt.soft, align=CENTRE)
    ranked = sorted(game.seats, key=game.ranks.__getitem__)
    # Ten names need the height of the title too.
    top = box.top() - px(24)
    row = min(px(22), (box.bottom() - top) / len(ranked))
    floor = top + row / 2
    for place, seat in enumerate(ranked):
        sheet = game.sheets[seat]
        points = [point(count, sheet.after(count).total) for count in range(ROUNDS + 1)]
        ink = QColor(look.seats[game.seats.index(seat) % len(look.seats)])
        for index in range(ROUNDS):
            # A missed round is a thin dotted stretch.
            played = sheet.at(index) is not None
            style = Qt.PenStyle.SolidLine if played else Qt.PenStyle.DotLine
            painter.setPen(QPen(ink, px(3 if played else 1.2), style, Qt.PenCapStyle.RoundCap))
            painter.drawLine(points[index], points[index + 1])
        # Each name is tied to its line, so that colour is not the only clue.
        y = min(max(points[-1].y(), floor), box.bottom() - row * (len(ranked) - place - 0.5))
        floor = y + row
        label = QRectF(box.right() - names, y - row / 2, names + px(8), row)
        painter.setPen(QPen(ink, 1))
        painter.drawLine(points[-1], QPointF(label.left() - px(2), y))
        draw_listed(painter, label, game.players[seat].name, size, felt.ink)
