"""What to check when no phone gets through, and the other ways to carry on."""

from collections.abc import Callable
from functools import partial

from juste_mot_qt.language import tr
from juste_mot_qt.rules.setup import Way
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, Row, scrolling, widget_of
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.phones.hosting import Hosting


class HelpPanel(Panel):
    """A short list of the usual causes, with the choice of this computer's address."""

    def __init__(self, hosting: Hosting, choose_way: Callable[[Way], object]) -> None:
        super().__init__(tr("A phone cannot get in?"), 860)
        self._hosting = hosting
        checks = (
            (
                tr("The same Wi-Fi"),
                tr(
                    "The phone must be on the same Wi-Fi as this computer: not on mobile data, "
                    "and not on a guest network."
                ),
            ),
            (
                tr("The firewall"),
                tr(
                    "If this computer asked whether Le juste mot may use the network, the answer "
                    "has to be yes. If it was no, allow the game in the firewall’s settings."
                ),
            ),
            (tr("A VPN"), tr("Turn off any VPN, on the phone and on this computer.")),
        )
        column = Column(gap=2)
        for heading, text in checks:
            column.add(Text(heading, "heading", "accent"), Text(text))
        self.addresses: DropDown[str] = DropDown(tr("This computer’s address"))
        self.addresses.activated.connect(self._pick)
        label = Text(tr("Or try another of this computer’s addresses:"))
        self._other_address = widget_of(Row((label, 1), (self.addresses, 1)))
        column.add(self._other_address, None)
        self.body.add(scrolling(column, self.accessibleName()))
        self.on_paper = Button(tr("Play on paper"), partial(choose_way, Way.PAPER))
        self.at_keyboard = Button(tr("Play at the keyboard"), partial(choose_way, Way.KEYBOARD))
        back = Button(tr("Try again"), self.accept, Kind.PRIMARY)
        self.add_buttons(self.on_paper, self.at_keyboard, None, back)
        self._list_addresses()

    def _list_addresses(self) -> None:
        choices, server = self._hosting.choices, self._hosting.server
        options = [(each.host, f"{each.host} ({each.name})") for each in choices]
        self.addresses.offer(options if server else [("", tr("Choose…")), *options])
        self.addresses.choose(server.address.host if server else "")
        self._other_address.setVisible(self.addresses.count() > 1)

    def _pick(self) -> None:
        if self.addresses.value:
            self._hosting.pick(self.addresses.value)
            self.accept()
