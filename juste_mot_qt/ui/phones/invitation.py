"""How to get in: the QR code, the address and code to type, or what stands in the way."""

from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Column
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.ui.phones.hosting import Hosting
from juste_mot_qt.ui.phones.qr_code import QrCode
from juste_mot_qt.ui.runtime.ticker import Ticker

# In seconds.
_LOOK_EVERY = 2


class Invitation(QWidget):
    """While it exists, it follows the computer from one network to another."""

    def __init__(self, hosting: Hosting, ticker: Ticker) -> None:
        super().__init__()
        self._hosting, self._ticker = hosting, ticker
        self._looked = ticker.now()
        self.qr_code = QrCode(150)
        self._by_hand = Label(15, tone="soft", align=CENTRE)
        self._by_hand.say(tr("Scan it, or open this address:"))
        self.address = Label(24, Weight.BOLD, align=CENTRE)
        self.code = Label(24, Weight.BOLD, align=CENTRE)
        self.problem = Label(18, tone="error", align=CENTRE, lines=6)
        self.new_code = Button(tr("New code"), self._renew, Kind.PRIMARY)
        self._parts = (self.qr_code, self._by_hand, self.address)
        below = (self._by_hand, self.address, self.code, self.problem, self.new_code)
        self.setLayout(Column((self.qr_code, 1), *below, gap=0))
        hosting.room.changed.connect(self._refresh)
        ticker.beat.connect(self._tick)
        ticker.ask(self, 1000 * _LOOK_EVERY)
        hosting.look_for_network()
        self._refresh()

    def _refresh(self) -> None:
        hosting, guests = self._hosting, self._hosting.room.guests
        if server := hosting.server:
            self.qr_code.show_link(hosting.link)
            self.address.say(server.site.host)
            self.code.say(tr("Code: {code}").format(code=f"{guests.code[:3]} {guests.code[3:]}"))
        locked = tr("Too many wrong codes were typed, so only the QR code works for now.")
        self.problem.say(hosting.problem or locked * guests.code_locked, aloud=True)
        for part in self._parts:
            part.setVisible(server is not None)
        self.problem.setVisible(bool(self.problem.said))
        self.code.setHidden(bool(self.problem.said))
        self.new_code.setVisible(guests.code_locked)

    def _renew(self) -> None:
        self._hosting.room.guests.renew()
        self._hosting.room.follow()

    def _tick(self) -> None:
        if self._ticker.now() - self._looked >= _LOOK_EVERY:
            self._looked = self._ticker.now()
            self._hosting.look_for_network()
