"""Faces of dice laid flat: one face's picture, and a grid with a row for each die."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from juste_mot_qt.language import tr
from juste_mot_qt.rules.dice import FACES, LETTER_DICE, Tile
from juste_mot_qt.ui.look.colours import Look
from juste_mot_qt.ui.look.drawing import fill_round, inset, outline_round, smooth_painter
from juste_mot_qt.ui.look.text import LEFT, draw_text, line_height
from juste_mot_qt.ui.look.theme import Weight, text_px, theme
from juste_mot_qt.ui.look.tiles import draw_tile
from juste_mot_qt.wording import die_name


def quarter_box(face: QRectF, quarter: int) -> QRectF:
    box = inset(face, face.width() * 0.05)
    half = box.width() / 2
    return QRectF(box.left() + half * (quarter % 2), box.top() + half * (quarter // 2), half, half)


def draw_face(
    painter: QPainter, square: QRectF, face: tuple[Tile | None, ...], lit: int | None = None
) -> None:
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(square.topLeft(), _picture(theme.look, face, lit, square.width(), ratio))


@lru_cache(maxsize=2 * (LETTER_DICE + 1) * FACES)
def _picture(
    look: Look, face: tuple[Tile | None, ...], lit: int | None, side: float, ratio: float
) -> QPixmap:
    """Kept, because a key changes one face and a grid shows 24."""
    thickness = side / 40
    picture = QPixmap(ceil(side * ratio), ceil((side + thickness) * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    square, ivory = QRectF(0, 0, side, side), QColor(look.ivory)
    with smooth_painter(picture) as painter:
        fill_round(painter, square.translated(0, thickness), 9, ivory.darker(140))
        fill_round(painter, square, 9, ivory)
        outline_round(painter, square, 9, ivory.darker(125))
        for quarter, tile in enumerate(face):
            box = inset(quarter_box(square, quarter), side / 80)
            draw_tile(painter, box, tile, lit=quarter == lit)
    return picture


class FaceGrid:
    """Where the six faces of some dice go in a widget, with their labels."""

    def __init__(self, size: QSize, dice: Sequence[int]) -> None:
        self._dice = dice
        self._label_width, self._label_height = round(text_px(14) * 4.4), line_height(13)
        self._across = (size.width() - self._label_width) / FACES
        room = size.height() - self._label_height
        self._down = min(self._across * 1.3, room / len(dice))
        self._top = (room - self._down * len(dice)) / 2

    def face_box(self, die: int, face: int) -> QRectF:
        side = round(min(self._across, self._down) * 0.9)
        x = self._label_width + self._across * (face + 0.5)
        y = self._top + self._label_height + self._down * (self._dice.index(die) + 0.5)
        return QRectF(round(x - side / 2), round(y - side / 2), side, side)

    def draw_labels(self, painter: QPainter) -> None:
        ink = theme.look.paper.soft
        for face in range(FACES):
            square = self.face_box(self._dice[0], face)
            label = QRectF(square.left(), self._top, square.width(), self._label_height)
            draw_text(painter, label, tr("Face {face}").format(face=face + 1), 13, ink)
        for die in self._dice:
            square = self.face_box(die, 0)
            label = QRectF(0, square.top(), self._label_width, square.height())
            draw_text(painter, label, die_name(die), 14, ink, Weight.MEDIUM, LEFT, 3)
