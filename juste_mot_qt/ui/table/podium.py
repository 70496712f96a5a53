"""The end of a game: the podium, the word of the game, and the race round by round."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.setup import ROUNDS
from juste_mot_qt.rules.sheet import Entry
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.look.drawing import (
    LEFT,
    band,
    draw_plate,
    draw_text,
    inset,
    strip,
)
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.motion import eased, share
from juste_mot_qt.ui.look.theme import Weight, faded, px, theme
from juste_mot_qt.ui.look.tiles import draw_tiles
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.runtime.ticker import Tween
from juste_mot_qt.wording import category_name, dotted, points_text
from juste_mot_qt.words.explaining import explain

_METALS = {1: ("#ffe08a", "#e9ae35"), 2: ("#f0f3f6", "#b4bdc7"), 3: ("#f0bf94", "#cf8d57")}
_HEIGHTS = {1: 0.56, 2: 0.43, 3: 0.33}
_RISE_SECONDS = 1.1


def word_of_the_game(game: Game) -> tuple[int, int, Entry] | None:
    """The seat, round and entry of the best word, handicaps aside; the longest of equals."""
    scoring = game.setup.rules.scoring
    words = {
        (seat, index, entry): (
            entry.points
            * scoring.multiplier(entry.category)
            / game.scoring_of(seat, index).multiplier(entry.category),
            len(entry.letters),
        )
        for seat, sheet in enumerate(game.sheets)
        for index, entry in enumerate(sheet.rounds)
        if entry and entry.stands
    }
    return max(words, key=words.__getitem__, default=None)


class Podium(Picture):
    """The three steps, over the word of the game and the chart of the race."""

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self._meaning = ""
        self._rise = Tween(controller.services.ticker, "podium", self)
        self._rise.moved.connect(self.update)

    def rise(self) -> None:
        self._rise.start(self._controller.services.motion(_RISE_SECONDS))

    def refresh(self) -> None:
        game = self._controller.game
        spoken = [
            f"{game.ranks[seat]}. {game.players[seat].name}, {points_text(game.totals[seat])}"
            for seat in game.seats
        ]
        spoken.sort()
        if best := word_of_the_game(game):
            entry = best[2]
            found = explain(self._controller.services.vocabulary, entry.word, entry.category.kind)
            self._meaning = found.meaning if found else ""
            spoken += [tr("Word of the game"), entry.word]
        self.describe(". ".join(spoken))
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        game = self._controller.game
        self._draw_steps(painter, band(box, 0, 0.5), game)
        cards = inset(band(box, 0.53, 1), px(3), 0)
        best = word_of_the_game(game)
        if best:
            self._draw_word(painter, strip(cards, 0, 0.43), game, *best)
        self._draw_race(painter, strip(cards, 0.445 if best else 0, 1), game)

    def _draw_steps(self, painter: QPainter, box: QRectF, game: Game) -> None:
        felt, ranks = theme.look.felt, game.ranks
        order: list[int] = []
        for turn, seat in enumerate(sorted(game.seats, key=ranks.__getitem__)):
            if ranks[seat] in _METALS:
                order.insert(0 if turn % 2 else len(order), seat)
        width = min(px(168), box.width() / len(order))
        for slot, seat in enumerate(order):
            rank = ranks[seat]
            risen = eased(share(self._rise.progress, (3 - rank) * 0.15, 0.55))
            height = box.height() * _HEIGHTS[rank] * risen
            left = box.center().x() + (slot - len(order) / 2) * width
            step = inset(QRectF(left, box.bottom() - height, width, height), px(2), 0)
            metal = QLinearGradient(step.topLeft(), step.bottomLeft())
            metal.setStops([(end, QColor(_METALS[rank][end])) for end in (0, 1)])
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(metal)
            painter.drawRoundedRect(step, px(9), px(9))
            painter.setOpacity(share(risen, 0.6, 0.4))
            ink, total = felt.on_primary, points_text(game.totals[seat])
            draw_text(painter, band(step, 0.05, 0.66), str(rank), 62 - 11 * rank, ink, Weight.BLACK)
            draw_text(painter, inset(band(step, 0.62, 0.95), px(3), 0), total, 17, ink, Weight.BOLD)
            name = QRectF(step.left(), step.top() - px(42), step.width(), px(40))
            text = game.players[seat].name
            draw_text(painter, name, text, 26 if rank == 1 else 20, felt.ink, Weight.BOLD, lines=2)
            if rank == 1:
                draw_icon(painter, name.translated(0, -px(40)), "trophy", felt.accent)
            painter.setOpacity(1)

    def _draw_card(self, painter: QPainter, box: QRectF, title: str) -> QRectF:
        felt = theme.look.felt
        draw_plate(painter, box, 12, felt.raised)
        inner = inset(box, px(12), px(6))
        heading = QRectF(inner.left(), inner.top(), inner.width(), px(24))
        draw_text(painter, heading, title, 15, felt.accent, Weight.BOLD, LEFT)
        return inner.adjusted(0, heading.height(), 0, 0)

    def _draw_word(
        self, painter: QPainter, box: QRectF, game: Game, seat: int, index: int, entry: Entry
    ) -> None:
        felt, throw = theme.look.felt, game.throws[index]
        inner = self._draw_card(painter, box, tr("Word of the game"))
        draw_tiles(painter, band(inner, 0.02, 0.32), throw, game.tiles(seat, index))
        credit = dotted(
            (
                game.players[seat].name,
                category_name(entry.category),
                points_text(entry.points),
            )
        )
        draw_text(painter, band(inner, 0.34, 0.54), credit, 15, felt.ink, Weight.BOLD, lines=2)
        draw_text(painter, band(inner, 0.55, 1), self._meaning, 14, felt.soft, lines=6)

    def _draw_race(self, painter: QPainter, box: QRectF, game: Game) -> None:
        look, felt = theme.look, theme.look.felt
        inner = self._draw_card(painter, box, tr("The race, round by round"))
        names = min(px(96), inner.width() * 0.36)
        plot = inner.adjusted(px(24), px(7), -names - px(12), -px(16))
        runs = [[sheet.after(count).total for count in range(ROUNDS + 1)] for sheet in game.sheets]
        highest = max(1, *game.totals)

        def point(count: float, total: float) -> QPointF:
            x = plot.left() + plot.width() * count / ROUNDS
            return QPointF(x, plot.bottom() - plot.height() * total / highest)

        for level in range(0, highest + 1, 50 * (1 + highest // 200)):
            painter.setPen(QPen(faded(felt.line, 0.7), 1))
            painter.drawLine(point(0, level), point(ROUNDS, level))
            label = QRectF(inner.left() - px(6), point(0, level).y() - px(8), px(28), px(16))
            draw_text(painter, label, str(level), 11, felt.soft)
        for count in range(1, ROUNDS + 1):
            label = QRectF(point(count, 0).x() - px(8), plot.bottom() + px(2), px(16), px(14))
            draw_text(painter, label, str(count), 11, felt.soft)
        drawn = round(ROUNDS * self._rise.progress)
        ranked = sorted(game.seats, key=game.ranks.__getitem__)
        row, floor = min(px(16), inner.height() / len(ranked)), plot.top()
        for place, seat in enumerate(ranked):
            points = [point(count, total) for count, total in enumerate(runs[seat])]
            ink = look.seats[game.seats.index(seat) % len(look.seats)]
            for index in range(drawn):
                # A missed round is a thin dotted stretch.
                played = game.sheets[seat].at(index) is not None
                style = Qt.PenStyle.SolidLine if played else Qt.PenStyle.DotLine
                pen = QPen(QColor(ink), px(2.4 if played else 1.2), style, Qt.PenCapStyle.RoundCap)
                painter.setPen(pen)
                painter.drawLine(points[index], points[index + 1])
            # Each name is tied to its line, so that colour is not the only clue.
            y = min(max(points[-1].y(), floor), inner.bottom() - row * (len(ranked) - place - 0.5))
            floor = y + row
            label = QRectF(inner.right() - names, y - row / 2, names + px(6), row)
            if drawn == ROUNDS:
                painter.setPen(QPen(QColor(ink), 1))
                painter.drawLine(points[-1], QPointF(label.left() - px(2), y))
                draw_text(painter, label, game.players[seat].name, 13, felt.ink, align=LEFT)
