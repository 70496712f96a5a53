"""Opens and closes the phones' server, at the right address."""

import sys
from contextlib import suppress

from PySide6.QtCore import QObject

from juste_mot_qt.language import tr
from juste_mot_qt.network import Address, Interface, chosen_host, ranked
from juste_mot_qt.terminal import complain
from juste_mot_qt.ui.phones import interfaces
from juste_mot_qt.ui.phones.guests import Guests
from juste_mot_qt.ui.phones.parties import Party
from juste_mot_qt.ui.phones.room import Room
from juste_mot_qt.ui.phones.server import ListenError, Server
from juste_mot_qt.ui.phones.switchboard import Switchboard
from juste_mot_qt.ui.runtime.services import Services

# Easy to read out, and no usual program's.
USUAL_PORTS = (8484, 8585, 8686)


class Hosting(QObject):
    """All that exists only while phones are chosen.

    ``server`` is None if there is nowhere to listen, and ``problem`` then says why.
    """

    def __init__(self, services: Services, party: Party, parent: QObject) -> None:
        super().__init__(parent)
        self.fixed = services.flags.listen
        self._household = services.household
        self._printed = ""
        self.room = Room(
            Guests(self._household, services.ticker.wall), self._household.players, party, self
        )
        self._switchboard = Switchboard(self.room)
        self.server: Server | None = None
        self.problem = ""
        self.choices: list[Interface] = []
        self.room.changed.connect(self._print_link)
        self.look_for_network()

    @property
    def link(self) -> str:
        """What the QR code holds. A browser never sends what follows the # in a request."""
        return f"{self.server.site.origin}/#{self.room.guests.key}" if self.server else ""

    def look_for_network(self) -> None:
        """Listen at the best address that there is now, unless that is already so."""
        before = self.choices, self.server, self.problem
        if self.fixed:
            host: str | None = self.fixed.host
        else:
            self.choices = ranked(interfaces.interfaces())
            host = chosen_host(self.choices, self._household.settings.phone_host)
        if self.server is None or self.server.address.host != host:
            self._listen(host)
        if before != (self.choices, self.server, self.problem):
            self.room.changed.emit()

    def pick(self, host: str) -> None:
        self._household.change_settings(phone_host=host)
        self.look_for_network()

    def close(self) -> None:
        self._switchboard.close()
        self.room.close()
        self._stop()
        self.deleteLater()

    def _stop(self) -> None:
        server, self.server = self.server, None
        if server:
            server.close()

    def _listen(self, host: str | None) -> None:
        self._stop()
        problem = (
            tr(
                "The game cannot tell which of this computer’s addresses is on the home network. "
                "Choose one under “A phone cannot get in?”."
            )
            if self.choices
            else tr("This computer does not seem to be on a home network. Connect it to the Wi-Fi.")
        )
        for address in self._addresses(host) if host else ():
            try:
                self.server = Server(address, self)
            except ListenError as error:
                text = tr("Phones cannot connect at {address}: {reason}")
                problem = text.format(address=error.address, reason=error.reason)
            else:
                self.server.said.connect(self._switchboard.hear)
                self.server.ended.connect(self._switchboard.lose)
                self.server.swept.connect(self._switchboard.sweep)
                self._household.change_settings(phone_port=self.server.address.port)
                problem = ""
                break
        if self.fixed and problem not in ("", self.problem):
            complain(problem)
        self.problem = problem

    def _addresses(self, host: str) -> list[Address]:
        """The last port comes first, since that is where phones look for the game."""
        if self.fixed and self.fixed.port:
            return [self.fixed]
        ports = (self._household.settings.phone_port, *(() if self.fixed else USUAL_PORTS))
        return [Address(host, port) for port in (*filter(None, ports), 0)]

    def _print_link(self) -> None:
        if self.fixed and self.link not in ("", self._printed):
            self._printed = self.link
            # Whoever read the first line may have gone.
            with suppress(OSError):
                print(self.link, file=sys.stdout, flush=True)
