"""The few sentences that walk a newcomer through the first round."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.views import ScreenView
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.cards import Plate
from juste_mot_qt.ui.kit.labels import Icon, Label
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.look.theme import Weight, theme
from juste_mot_qt.ui.table.sizes import sizes


def guide_text(view: ScreenView) -> str:
    game, rules = view.game, view.game.rules
    if not game.throws or (view.step is Step.ROLLING and game.answering):
        return tr(
            "Welcome! A game is {rounds} throws. Each time, everybody looks for one word among "
            "the same twelve letters."
        ).format(rounds=game.rounds)
    if not game.answering:
        return tr(
            "Each category is used once, so choose with care. The highest total after the last "
            "round wins. Enjoy your game!"
        )
    if view.step is Step.READ_OUT:
        return tr(
            "Each says their word, and one person types it. To change a word, click its player "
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
        "colour is worth. A category marked × scores extra!"
    )


class Guide(QWidget):
    """The gold card that holds the guide."""

    def __init__(self, close: Callable[[], None]) -> None:
        super().__init__()
        lines = 2 if theme.sofa else 4
        self.words = Label(sizes().note, Weight.MEDIUM, "on_primary", lines=lines)
        self.closer = Button(
            tr("Close the guide"), close, Kind.PRIMARY, "close", bare=True, size=12
        )
        bulb = Icon("hint", 30, "on_primary")
        row = Row(bulb, (self.words, 1), Column(self.closer, None), gap=4, margin=4)
        self.setLayout(Row(Plate(row, "accent"), margin=4))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
