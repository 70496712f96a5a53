"""A helping hand for one player, so that a child has a chance."""

from collections.abc import Callable
from dataclasses import replace

from juste_mot_qt.language import tr
from juste_mot_qt.rules.setup import Boost, Handicap, Player
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import Text, plain_tip
from juste_mot_qt.ui.kit.panel import Panel

_EXTRA_SECONDS = (30, 60, 120)


class HandicapPanel(Panel):
    """The dialog that chooses a player's helping hand."""

    def __init__(self, player: Player, keep: Callable[[Handicap], None]) -> None:
        super().__init__(tr("A helping hand for {name}").format(name=player.name), 600)
        time, boost = (
            tr("More time after the sand, at the keyboard or on a phone"),
            tr("Easier multipliers"),
        )
        extras = [
            (each, tr("{seconds} seconds more").format(seconds=each)) for each in _EXTRA_SECONDS
        ]
        self.time = self.first = DropDown(time, [(0, tr("No")), *extras])
        self.time.choose(player.handicap.extra_seconds)
        self.boost = DropDown(
            boost,
            [
                (Boost.NONE, tr("No")),
                (Boost.LOWER, tr("One more on the four lower categories")),
                (Boost.ALL, tr("One more everywhere: short words count double")),
            ],
        )
        self.boost.choose(player.handicap.boost)
        self.body.add(
            Text(
                tr("So that a child or a beginner has a chance. It shows on the sheet."),
                tone="soft",
            ),
            *(Text(time, "strong"), self.time, Text(boost, "strong"), self.boost),
        )
        young = player.handicap.young
        chosen = self.closing(lambda: keep(Handicap(self.time.value, self.boost.value, young)))
        self.add_buttons(
            None, Button(tr("Cancel"), self.reject), Button(tr("OK"), chosen, Kind.PRIMARY)
        )


class HandicapButton(Button):
    """The button beside a name that opens its helping hand, and is lit while it has one.

    ``young`` is the tick box that goes with it, for the row to place.
    """

    def __init__(
        self, handicap: Handicap, name: Callable[[], str], keep: Callable[[Handicap], None]
    ) -> None:
        def ask() -> None:
            HandicapPanel(Player(name(), None, self.handicap), keep).present_over(self)

        def toggle_young() -> None:
            keep(replace(self.handicap, young=not self.handicap.young))
            self.young.setChecked(self.handicap.young)

        super().__init__(tr("Helping hand"), ask, size=13)
        self.young = Button(tr("Child"), toggle_young, Kind.QUIET, "box", size=13)
        self.young.setCheckable(True)
        purpose = tr("Hints are riddles, and advice keeps to words that a child knows.")
        self.young.setToolTip(plain_tip(purpose))
        self.young.setAccessibleDescription(purpose)
        self.show_handicap(handicap)

    def show_handicap(self, handicap: Handicap) -> None:
        self.handicap = handicap
        self.set_kind(Kind.PRIMARY if handicap else Kind.QUIET)
        self.set_caption(self.caption, "tick" if handicap else "heart")
        self.young.setChecked(handicap.young)
        self.young.set_caption(self.young.caption, "box-ticked" if handicap.young else "box")
