"""A small picture of a key, to show which one does what."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from juste_mot_qt.ui.look.drawing import inset, outline_round
from juste_mot_qt.ui.look.text import draw_text
from juste_mot_qt.ui.look.theme import Weight, faded, text_px, theme


def key_cap_side() -> int:
    return round(text_px(14) * 1.15)


def draw_key_cap(painter: QPainter, box: QRectF, key: str, ink: str) -> None:
    """A square as wide as the box, half-way down it."""
    cap = inset(box, 0, (box.height() - box.width()) / 2)
    outline_round(painter, cap, 4, faded(ink, 0.7))
    draw_text(painter, cap, key, cap.width() / theme.unit * 0.76, ink, Weight.BOLD)
