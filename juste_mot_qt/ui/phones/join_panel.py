"""The card that lets phones in: the QR code, the address and code to type, and who is in."""

from collections.abc import Callable

from juste_mot_qt.language import tr
from juste_mot_qt.rules.setup import Way
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, Row, scrolling
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.phones.guest_list import GuestList
from juste_mot_qt.ui.phones.help_panel import HelpPanel
from juste_mot_qt.ui.phones.hosting import Hosting
from juste_mot_qt.ui.phones.invitation import Invitation
from juste_mot_qt.ui.runtime.ticker import Ticker

# In seconds.
_LONG_WAIT = 40


class JoinPanel(Panel):
    """The dialog with the invitation on one side, and who is in on the other."""

    def __init__(
        self, hosting: Hosting, ticker: Ticker, choose_way: Callable[[Way], object]
    ) -> None:
        super().__init__(tr("Phones"), 1000, 570)
        self._room, self._ticker = hosting.room, ticker
        self._opened, self._anybody_came = ticker.now(), False
        self.invitation, self.advice = Invitation(hosting, ticker), Text()
        self.guests = GuestList(hosting.room)
        people = Column(self.advice, (scrolling(self.guests, tr("Players")), 1), gap=8)
        self.body.add((Row((self.invitation, 1), (people, 2), gap=14), 1))
        self.help = Button(
            tr("A phone cannot get in?"),
            lambda: HelpPanel(hosting, choose_way).present_over(self),
            icon="info",
        )
        self.add_buttons(
            self.help, None, Button(tr("We’re all in"), self.accept, Kind.PRIMARY, size=18)
        )
        hosting.room.changed.connect(self._refresh)
        ticker.beat.connect(self._advise)
        self._refresh()

    def _refresh(self) -> None:
        self._anybody_came |= any(guest.awake for guest in self._room.guests.all)
        self._advise()
        self.guests.refresh()

    def _advise(self) -> None:
        if not self._anybody_came and self._ticker.now() - self._opened >= _LONG_WAIT:
            text = tr(
                "No phone has got through yet. Check that it is on the same Wi-Fi as this "
                "computer, and that the firewall lets the game in. The button below says more."
            )
            self.advice.say(text, "error")
        else:
            text = tr(
                "Point the phone’s camera at the square, open the link, then tap your name. The "
                "phone must be on the home Wi-Fi. Whoever has none uses the keyboard."
            )
            self.advice.say(text)
