"""The card that lets phones in: the QR code, the address and code to type, and who is in."""

from collections.abc import Callable

from juste_mot_qt.language import tr
from juste_mot_qt.rules.setup import Way
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Label, Text
from juste_mot_qt.ui.kit.layouts import Column, Row, scrolling, widget_of
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.phones.guest_list import GuestList
from juste_mot_qt.ui.phones.help_panel import HelpPanel
from juste_mot_qt.ui.phones.hosting import Hosting
from juste_mot_qt.ui.phones.qr_code import QrCode
from juste_mot_qt.ui.runtime.ticker import Ticker

# In seconds.
_LOOK_EVERY = 2
_LONG_WAIT = 40


class JoinPanel(Panel):
    """While it is open, it follows the computer from one network to another."""

    def __init__(
        self, hosting: Hosting, ticker: Ticker, choose_way: Callable[[Way], object]
    ) -> None:
        super().__init__(tr("Scan this with each phone"), 1000, 570)
        self._hosting, self._ticker = hosting, ticker
        self._opened = self._looked = ticker.now()
        self._anybody_came = False
        self.qr_code = QrCode(290)
        self.address = Label(26, Weight.BOLD, align=CENTRE)
        self.code = Label(26, Weight.BOLD, align=CENTRE)
        self.new_code = Button(tr("New code"), self._renew, Kind.PRIMARY)
        by_hand = Text(tr("No camera? Open this address in a browser:"), "small", "soft")
        by_hand.setAlignment(CENTRE)
        self._invitation = widget_of(
            Column((self.qr_code, 1), by_hand, self.address, self.code, self.new_code, gap=0)
        )
        self.advice = Text()
        self.guests = GuestList(hosting.room)
        people = Column(self.advice, (scrolling(self.guests, tr("Players")), 1), gap=8)
        self.body.add((Row((self._invitation, 1), (people, 2), gap=14), 1))
        self.help = Button(
            tr("A phone cannot get in?"),
            lambda: HelpPanel(hosting, choose_way).present_over(self),
            icon="info",
        )
        self.add_buttons(
            self.help, None, Button(tr("We’re all in"), self.accept, Kind.PRIMARY, size=18)
        )
        hosting.room.changed.connect(self._refresh)
        ticker.beat.connect(self._tick)
        ticker.ask(self, 1000 * _LOOK_EVERY)
        hosting.look_for_network()
        self._refresh()

    def _refresh(self) -> None:
        hosting, guests = self._hosting, self._hosting.room.guests
        self._anybody_came |= any(guest.connection for guest in guests.all)
        self._invitation.setVisible(hosting.server is not None)
        if hosting.server:
            self.qr_code.show_link(hosting.link)
            self.address.say(hosting.server.site.host)
            self.code.say(tr("Code: {code}").format(code=f"{guests.code[:3]} {guests.code[3:]}"))
        self.code.setHidden(guests.code_locked)
        self.new_code.setVisible(guests.code_locked)
        self.advice.say(*self._advice())
        self.guests.refresh()

    def _advice(self) -> tuple[str, str]:
        if self._hosting.problem:
            return self._hosting.problem, "error"
        if self._hosting.room.guests.code_locked:
            text = tr("Too many wrong codes were typed, so only the QR code works for now.")
            return text, "error"
        if not self._anybody_came and self._ticker.now() - self._opened >= _LONG_WAIT:
            text = tr(
                "No phone has got through yet. Check that it is on the same Wi-Fi as this "
                "computer, and that the firewall lets the game in. The button below says more."
            )
            return text, "error"
        text = tr(
            "Point the phone’s camera at the square, open the link, then tap your name. The phone "
            "must be on the home Wi-Fi. Whoever has none uses the keyboard."
        )
        return text, ""

    def _renew(self) -> None:
        self._hosting.room.guests.renew()
        self._hosting.room.follow()
        self.take_focus()

    def _tick(self) -> None:
        if self._ticker.now() - self._looked >= _LOOK_EVERY:
            self._looked = self._ticker.now()
            self._hosting.look_for_network()
            self._refresh()
