"""The question that follows "With real dice": a refereed game, or the plain score pad."""

from collections.abc import Callable
from functools import partial

from juste_mot_qt.language import tr
from juste_mot_qt.rules.setup import Occasion
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.panel import Panel


class RealDicePanel(Panel):
    """The dialog that offers the two ways to play with the dice of the box."""

    def __init__(self, start: Callable[[Occasion], None]) -> None:
        super().__init__(tr("With real dice"), 760)

        def offer(occasion: Occasion, button: Button, about: str) -> tuple[Column, int]:
            button.clicked.connect(self.closing(partial(start, occasion)))
            button.setAccessibleDescription(about)
            return Column(button, Text(about), None), 1

        self.refereed = Button(tr("With the referee"), kind=Kind.PRIMARY, icon="dice", size=20)
        self.pad = Button(tr("Just the score sheet"), icon="pencil", size=20)
        self.first = self.refereed
        refereed = tr(
            "You throw your dice and enter what they show while the sand runs. The game checks "
            "the words, counts the points and shows the best words."
        )
        pad = tr(
            "The hourglass and the sheet alone. You check the words and count the points "
            "yourselves. No robots."
        )
        self.body.add(
            Row(
                offer(Occasion.REAL_DICE, self.refereed, refereed),
                offer(Occasion.PAD, self.pad, pad),
                gap=22,
            )
        )
