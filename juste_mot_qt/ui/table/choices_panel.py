"""The way to answer, the hourglass and the variant, to change during a game."""

from juste_mot_qt.language import tr
from juste_mot_qt.rules.challenge import is_challenge_in_play
from juste_mot_qt.ui.choices.round_choices import RoundChoices
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.runtime.controller import Controller


class RoundChoicesPanel(Panel):
    """The start screen's three choices, in a dialog."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(tr("How do you want to play?"), 640)
        game = controller.game
        self.choices = RoundChoices(controller.services, lambda: game.seating.at_table, game)
        self.body.add(Text(tr("From the next throw."), tone="accent"), self.choices)
        if is_challenge_in_play(game):
            self.body.add(
                Text(tr("The challenge sets the hourglass and the variant."), tone="soft")
            )
        self.add_buttons(None, Button(tr("Back to the game"), self.accept, Kind.PRIMARY))
