"""The few sentences that walk a newcomer through the first round."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.look.drawing import LEFT, draw_text, fill_round, inset, smooth_painter
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.runtime.stage import Stage


def guide_text(controller: Controller) -> str:
    game = controller.game
    if not game.throws or (controller.stage is Stage.ROLLING and controller.in_round):
        return tr(
            "Welcome! A game is eight throws. Each time, everybody looks for one word among "
            "the same twelve letters."
        )
    if not controller.in_round:
        return tr(
            "Each category is used once, so choose with care. The highest total after eight "
            "rounds wins. Enjoy your game!"
        )
    if controller.holder is not None and game.setup.rules.masked:
        return tr(
            "Your word shows as dots, so nobody can copy it. Hold the eye to check it, then "
            "choose a category."
        )
    if game.setup.rules.variant:
        return tr(
            "Make a word with any of the letters, each at most once. The number die comes last: "
            "it will say what each colour is worth."
        )
    return tr(
        "Make a word with any of the letters, each at most once. The small die says what each "
        "colour is worth. Animals and cities score extra!"
    )


class _Words(Picture):
    def draw(self, painter: QPainter, box: QRectF) -> None:
        ink = theme.look.felt.on_primary
        draw_icon(painter, QRectF(px(4), 0, px(26), box.height()), "hint", ink)
        box.setLeft(px(38))
        draw_text(painter, box, self.text(), 16, ink, Weight.MEDIUM, LEFT, 7)


class _Closer(Button):
    def draw_face(self, painter: QPainter, box: QRectF, ink: str) -> None:
        plain = not self.underMouse()
        super().draw_face(painter, box, theme.look.felt.on_primary if plain else ink)


class Guide(QWidget):
    def __init__(self, close: Callable[[], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.words = _Words()
        self.closer = _Closer(tr("Close the guide"), close, Kind.QUIET, "close", bare=True, size=11)
        self.setLayout(Row((self.words, 1), Column(self.closer, None), gap=0, margin=9))

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            fill_round(painter, inset(QRectF(self.rect()), px(4)), 14, theme.look.felt.primary)
