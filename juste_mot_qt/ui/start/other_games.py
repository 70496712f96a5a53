"""The games that are played less often: a friend's challenge, and two ways with real dice."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy

from juste_mot_qt.language import tr
from juste_mot_qt.rules.setup import Occasion
from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Row
from juste_mot_qt.ui.kit.panel import Panel


class OtherGamesPanel(Panel):
    """The dialog that offers them, each with what it is."""

    def __init__(self, start: Callable[[Occasion], None], ask_for_code: Callable[[], None]) -> None:
        super().__init__(tr("Other games"), 780)
        offers = (
            (
                Button(tr("A challenge"), self.closing(ask_for_code), icon="flag", size=18),
                tr("Enter a friend’s code, and play the same throws as they did."),
            ),
            (
                Button(
                    tr("With real dice"),
                    self.closing(partial(start, Occasion.REAL_DICE)),
                    icon="dice",
                    size=18,
                ),
                tr(
                    "You throw your dice and enter what they show while the sand runs. The game "
                    "checks the words, counts the points and shows the best words."
                ),
            ),
            (
                Button(
                    tr("Just the score sheet"),
                    self.closing(partial(start, Occasion.PAD)),
                    icon="pencil",
                    size=18,
                ),
                tr(
                    "The hourglass and the sheet alone. You check the words and count the points "
                    "yourselves. No robots."
                ),
            ),
        )
        for button, about in offers:
            button.setAccessibleDescription(about)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self.body.add(Row((button, 2), (Text(about), 3), gap=14))
        self.first = offers[0][0]
