"""The few sentences that walk a newcomer through the first round."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.views import ScreenView
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.labels import Picture
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.look.drawing import fill_round, inset, smooth_painter
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.text import LEFT, draw_text
from juste_mot_qt.ui.look.theme import Weight, px, theme


def guide_text(view: ScreenView) -> str:
    game, rules = view.game, view.game.rules
    if not game.throws or (view.step is Step.ROLLING and game.answering):
        return tr(
            "Welcome! A game is eight throws. Each time, everybody looks for one word among "
            "the same twelve letters."
        )
    if not game.answering:
        return tr(
            "Each category is used once, so choose with care. The highest total after eight "
            "rounds wins. Enjoy your game!"
        )
    if view.step is Step.READ_OUT:
        return tr(
            "Each says their word, and one person types it. To change a word, click its line "
            "before the last one is in."
        )
    if view.entry and rules.hides_words:
        return tr(
            "Your word shows as dots, so nobody can copy it. Hold the eye to check it, then "
            "choose a category."
        )
    if rules.variant:
        return tr(
            "Make a word with any of the letters, each at most once. The number die comes last: "
            "it will say what each colour is worth."
        )
    return tr(
        "Make a word with any of the letters, each at most once. The small die says what each "
        "colour is worth. Animals and cities score extra!"
    )


class _Words(Picture):
    """The guide's text, beside a bulb."""

    def draw(self, painter: QPainter, box: QRectF) -> None:
        ink = theme.look.felt.on_primary
        draw_icon(painter, QRectF(px(4), 0, px(26), box.height()), "hint", ink)
        box.setLeft(px(38))
        size = 21 if box.height() > px(130) else 19 if theme.sofa else 16
        draw_text(painter, box, self.text(), size, ink, Weight.MEDIUM, LEFT, 7)


class _Closer(Button):
    """The cross that closes the guide, in an ink that shows on gold."""

    def draw_face(self, painter: QPainter, box: QRectF, ink: str) -> None:
        plain = not self.underMouse()
        super().draw_face(painter, box, theme.look.felt.on_primary if plain else ink)


class Guide(QWidget):
    """The gold card that holds the guide."""

    def __init__(self, close: Callable[[], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.words = _Words()
        self.closer = _Closer(tr("Close the guide"), close, Kind.QUIET, "close", bare=True, size=11)
        self.setLayout(Row((self.words, 1), Column(self.closer, None), gap=0, margin=9))

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            fill_round(painter, inset(QRectF(self.rect()), px(4)), 14, theme.look.felt.primary)
