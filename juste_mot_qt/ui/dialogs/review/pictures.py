"""The parts of the coach's review: a round in the overview, the throw, a play, and a loss."""

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.ui.dialogs.review.rounds import Loss, ShownPlay, ShownRound
from juste_mot_qt.ui.dice.dice_area import spoken
from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.look.drawing import (
    LEFT,
    RIGHT,
    band,
    draw_plate,
    draw_text,
    fill_round,
    inset,
    outline_round,
    strip,
)
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.look.tiles import draw_tiles
from juste_mot_qt.wording import category_name, points_text


def loss_text(loss: Loss) -> str:
    text = tr(
        "%n point(s) missed: {word} for the word, {category} for the category.", "", loss.total
    )
    return text.format(word=loss.word, category=loss.category)


def _patience_text() -> str:
    return tr("Fewer points now, more later")


def _draw_loss(painter: QPainter, box: QRectF, loss: Loss, scale: int) -> None:
    """The word's part is plain and the category's is striped, so that colour is not needed."""
    paper = theme.look.paper
    middle, end = loss.word / scale, loss.total / scale
    if loss.word:
        fill_round(painter, strip(box, 0, middle), 2, paper.accent)
    if loss.category:
        part = strip(box, middle, end)
        fill_round(painter, part, 2, paper.focus)
        painter.save()
        painter.setClipRect(part)
        painter.setPen(QPen(QColor(paper.ground), 1.5 * theme.unit))
        for x in range(round(part.left() - part.height()), round(part.right()), px(7)):
            painter.drawLine(QLineF(x, part.bottom(), x + part.height(), part.top()))
        painter.restore()


class RoundButton(Button):
    """The button of one round in the overview, with a bar for the points lost.

    All the bars of a game share one ``scale``.
    """

    def __init__(self, number: int) -> None:
        super().__init__()
        self._place = self._number = number
        self._round: ShownRound | None = None
        self._scale = 1
        self._chosen = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    @qt_override
    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(34))

    def show_round(self, shown: ShownRound | None, scale: int, chosen: bool) -> None:
        self._round, self._scale, self._chosen = shown, scale, chosen
        # Missed rounds have no button, so the numbers can skip.
        self._number = shown.number if shown else self._place
        self.setEnabled(shown is not None)
        # One stop for Tab: the arrows go from round to round.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if chosen else Qt.FocusPolicy.ClickFocus)
        text = tr("Round {number}").format(number=self._number)
        if shown:
            word, points = shown.played.word or tr("no word"), points_text(shown.played.points)
            text = f"{text}, {word}, {points}. {loss_text(shown.loss)}"
        self.set_caption(text)
        self.update()

    def draw_face(self, painter: QPainter, box: QRectF, ink: str) -> None:
        paper = theme.look.paper
        badge = inset(QRectF(box.left(), box.top(), box.height(), box.height()), px(6))
        if self._chosen:
            outline_round(painter, box, 10, paper.primary, 2)
            fill_round(painter, badge, 99, paper.primary)
        number_ink = paper.on_primary if self._chosen else paper.soft
        draw_text(painter, badge, str(self._number), 17, number_ink, Weight.BOLD)
        if self._round is None:
            return
        played, loss = self._round.played, self._round.loss
        box = box.adjusted(box.height(), px(3), -px(8), -px(3))
        word, category = (
            played.word or "—",
            category_name(played.category) if played.category else "",
        )
        words = strip(box, 0, 0.46)
        draw_text(painter, band(words, 0, 0.55), word, 17, ink, Weight.BOLD, LEFT)
        detail = f"{category} · {played.points}"
        draw_text(painter, band(words, 0.55, 1), detail, 13, paper.soft, align=LEFT)
        if loss.total:
            _draw_loss(painter, band(strip(box, 0.48, 0.84), 0.3, 0.7), loss, self._scale)
            draw_text(painter, strip(box, 0.85, 1), f"−{loss.total}", 16, ink, Weight.BOLD, RIGHT)
        else:
            draw_icon(painter, strip(box, 0.91, 1), "star", paper.accent)


class RoundPicture(Picture):
    """The base of the pictures that each show one aspect of the chosen round."""

    def __init__(self, height: float) -> None:
        super().__init__(wish=(0, height))
        self.round: ShownRound | None = None

    def show_round(self, shown: ShownRound) -> None:
        self.round = shown
        self.describe(self.spoken(shown))
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.round:
            self.draw_round(painter, box, self.round)

    def spoken(self, shown: ShownRound) -> str:
        raise NotImplementedError

    def draw_round(self, painter: QPainter, box: QRectF, shown: ShownRound) -> None:
        raise NotImplementedError


class ThrowPicture(RoundPicture):
    """The chosen round's throw, with the tiles of the played word lit."""

    def spoken(self, shown: ShownRound) -> str:
        return spoken(shown.throw)

    def draw_round(self, painter: QPainter, box: QRectF, shown: ShownRound) -> None:
        draw_tiles(painter, inset(box, 0, px(2)), shown.throw, range(TILES), shown.played.places)


class PlayCard(RoundPicture):
    """A card that shows one play of the chosen round.

    ``which`` is 0 for the play made, 1 for the best familiar one and 2 for the best of all.
    """

    def __init__(self, title: str, which: int) -> None:
        super().__init__(62)
        self._title, self._which = title, which

    def _play(self, shown: ShownRound) -> ShownPlay:
        return (shown.played, shown.familiar, shown.best)[self._which]

    def spoken(self, shown: ShownRound) -> str:
        play = self._play(shown)
        parts = [self._title, play.word or tr("no word")]
        if play.category:
            parts += [category_name(play.category), points_text(play.points)]
        if play.patient:
            parts.append(_patience_text())
        return f"{', '.join(parts)}. {play.note}"

    def draw_round(self, painter: QPainter, box: QRectF, shown: ShownRound) -> None:
        paper, play = theme.look.paper, self._play(shown)
        draw_plate(painter, box, 10, paper.raised)
        box = inset(box, px(12), px(6))
        title, middle, score = strip(box, 0, 0.2), strip(box, 0.21, 0.86), strip(box, 0.87, 1)
        if play.patient:
            remark = band(title, 0.5, 1)
            draw_text(painter, remark, _patience_text(), 13, paper.accent, align=LEFT, lines=2)
            title = band(title, 0, 0.5)
        draw_text(painter, title, self._title, 15, paper.soft, Weight.MEDIUM, LEFT)
        top = band(middle, 0, 0.54)
        word = play.word or tr("no word")
        if play.places:
            tiles = QRectF(top)
            tiles.setWidth(min(top.height() * len(play.places), top.width() * 0.7))
            draw_tiles(painter, tiles, shown.throw, play.places)
            top.setLeft(tiles.right() + px(10))
        draw_text(painter, top, word, 20, paper.ink if play.word else paper.soft, Weight.BOLD, LEFT)
        draw_text(painter, band(middle, 0.56, 1), play.note, 14, paper.ink, align=LEFT, lines=3)
        if play.category:
            points, category = str(play.points), category_name(play.category)
            draw_text(painter, band(score, 0, 0.62), points, 28, paper.accent, Weight.BLACK, RIGHT)
            draw_text(painter, band(score, 0.62, 1), category, 14, paper.ink, Weight.MEDIUM, RIGHT)


class LossPicture(RoundPicture):
    """The points lost in the chosen round, with a bar for the word and one for the category.

    They are also the key to the overview's bars.
    """

    scale = 1

    def spoken(self, shown: ShownRound) -> str:
        return loss_text(shown.loss)

    def draw_round(self, painter: QPainter, box: QRectF, shown: ShownRound) -> None:
        paper, loss = theme.look.paper, shown.loss
        box = inset(box, px(12), 0)
        title = tr("Points missed beside a perfect player, counting the rounds still to come")
        draw_text(painter, band(box, 0, 0.34), title, 14, paper.soft, Weight.MEDIUM, LEFT)
        for row, label, part in (
            (band(box, 0.34, 0.67), tr("By the choice of word"), Loss(loss.word, 0)),
            (band(box, 0.67, 1), tr("By the choice of category"), Loss(0, loss.category)),
        ):
            draw_text(painter, strip(row, 0, 0.32), label, 15, paper.ink, align=LEFT)
            track = band(strip(row, 0.33, 0.92), 0.18, 0.82)
            draw_plate(painter, track, 2, paper.raised)
            _draw_loss(painter, track, part, self.scale)
            points = f"−{part.total}" if part.total else "0"
            draw_text(painter, strip(row, 0.93, 1), points, 17, paper.ink, Weight.BOLD, RIGHT)
