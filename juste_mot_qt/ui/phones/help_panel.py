"""What to check when no phone gets through, and the other ways to carry on."""

import sys
from collections.abc import Callable
from functools import partial

from juste_mot_qt.language import tr
from juste_mot_qt.rules.setup import Way
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, Row, scrolling, widget_of
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.phones.hosting import USUAL_PORTS, Hosting


def _firewall(system: str, port: int) -> str:
    if system == "win32":
        return tr(
            "Windows is the likeliest cause. In Settings › Network & internet, open your Wi-Fi and "
            "choose “Private”. Then, in Windows Security › Firewall & network protection › Allow "
            "an app through firewall, click “Change settings” and tick Le juste mot. This takes an "
            "administrator."
        )
    if system == "darwin":
        return tr(
            "If this Mac asked about incoming connections or the local network, the answer has to "
            "be “Allow”. To change it, open System Settings › Network › Firewall › Options, and "
            "Privacy & Security › Local Network."
        )
    text = tr("A Linux firewall blocks phones without asking. With ufw, run: {command}")
    return text.format(command=f"sudo ufw allow {port or USUAL_PORTS[0]}/tcp")


def likely_causes(system: str, port: int) -> list[tuple[str, str]]:
    """Each with what to do about it. ``system`` is a value of ``sys.platform``."""
    wifi = tr(
        "The phone must be on the same Wi-Fi as this computer: not on mobile data, and not on a "
        "guest network. Turn off any VPN, on both."
    )
    questions = tr(
        "If Android asks about “Nearby devices”, allow it. If an iPhone warns that the page is not "
        "secure, continue: the page comes from this computer, and not from the internet."
    )
    causes = [
        (tr("The same Wi-Fi"), wifi),
        (tr("The firewall"), _firewall(system, port)),
        (tr("The phone’s questions"), questions),
    ]
    return [causes.pop(system == "win32"), *causes]


class HelpPanel(Panel):
    """A short list of the usual causes, with the choice of this computer's address."""

    def __init__(self, hosting: Hosting, choose_way: Callable[[Way], object]) -> None:
        super().__init__(tr("A phone cannot get in?"), 860)
        self._hosting = hosting
        column = Column(gap=2)
        for heading, text in likely_causes(
            sys.platform, hosting.server.address.port if hosting.server else 0
        ):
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
