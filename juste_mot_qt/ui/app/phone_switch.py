"""Turns phones on while they are the way to answer, and off otherwise."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from juste_mot_qt.play.ways import way_of
from juste_mot_qt.rules.setup import Way
from juste_mot_qt.ui.kit.panel import Panel, PanelStack
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.start.page import StartPage

# The server and its libraries are imported only once phones are chosen.
if TYPE_CHECKING:
    from juste_mot_qt.play.table import SeatNews
    from juste_mot_qt.ui.phones.hosting import Hosting
    from juste_mot_qt.ui.phones.parties import Party
    from juste_mot_qt.ui.phones.request_bar import RequestBar
    from juste_mot_qt.ui.runtime.controller import Controller


class PhoneSwitch(QObject):
    """The window's link with ``ui/phones``. ``hosting`` is None while nothing listens."""

    def __init__(self, services: Services, panels: PanelStack, window: QWidget) -> None:
        super().__init__(window)
        self._services, self._panels, self._window = services, panels, window
        self.hosting: Hosting | None = None
        self.requests: RequestBar | None = None
        self._start: StartPage | None = None
        self._controller: Controller | None = None
        self._lone_card: Panel | None = None
        self._card_due = self._stopped = False
        # Put off to the event loop: a start paints first, and no event is met by another.
        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self._follow)
        services.settings_changed.connect(self._later.start)
        panels.changed.connect(self._later.start)
        services.phones_asked.connect(self._invite)
        services.lobby_changed.connect(self._changed)

    def attend_start(self, page: StartPage) -> None:
        self._start, self._controller, self._card_due = page, None, False
        self._attend()

    def attend_table(self, controller: "Controller") -> None:
        if controller is not self._controller:
            self._start, self._controller, self._card_due = None, controller, True
            controller.changed.connect(self._changed)
            controller.reported.connect(self._report)
            controller.seat_wanted.connect(self._take_over)
            self._attend()

    def show_card(self) -> None:
        """Asking for the card is a way to choose phones."""
        if not self._wanted:
            self._services.change_settings(answers=Way.PHONES.value)
        self._switch()
        if self.hosting:
            from juste_mot_qt.ui.phones.join_panel import JoinPanel

            self._card_due = False
            card = JoinPanel(self.hosting, self._services.ticker, self._choose_way)
            self._lone_card = None if self._panels.top else card
            self._panels.present(card)

    def stop(self) -> None:
        self._stopped = True
        self._switch()

    @property
    def _wanted(self) -> bool:
        game = self._controller.game if self._controller else None
        if self._stopped or (game and game.setup.pad):
            return False
        in_round = game and game.revealed < len(game.throws) and way_of(game.rules).uses_phones
        return in_round or self._services.settings_in_force(game).answers == Way.PHONES.value

    def _party(self) -> "Party":
        from juste_mot_qt.ui.phones.parties import LobbyParty, TableParty

        if self._controller:
            return TableParty(self._controller, self._covered, self._panels.close_all)
        return LobbyParty(self._services.lobby)

    def _attend(self) -> None:
        if self.hosting:
            self.hosting.room.attend(self._party())
        self._later.start()

    def _changed(self) -> None:
        """At once, so that the table never takes a step without knowing who has a phone."""
        if self.hosting:
            self.hosting.room.follow()
            if not self._wanted:
                self._later.start()

    def _report(self, seat: int, news: "SeatNews") -> None:
        if self.hosting:
            self.hosting.room.report(seat, news)

    def _take_over(self, seat: int) -> None:
        if self.hosting:
            self.hosting.room.take_over(seat)

    def _invite(self) -> None:
        """The start screen has the QR code on it, so only a table needs the card."""
        if self._controller:
            self.show_card()

    def _mark_phones(self) -> None:
        if self._start:
            guests = self.hosting.room.guests.all if self.hosting else []
            self._start.seating.show_phones([guest.place for guest in guests])

    def _switch(self) -> None:
        if self._wanted and not self.hosting:
            from juste_mot_qt.ui.phones.hosting import Hosting
            from juste_mot_qt.ui.phones.request_bar import RequestBar

            self.hosting = Hosting(self._services, self._party(), self)
            self.requests = RequestBar(self.hosting.room, self._window)
            self.hosting.destroyed.connect(self.requests.deleteLater)
            self.hosting.room.changed.connect(self._mark_phones)
            self.hosting.room.follow()
            self._card_due = self._controller is not None
        elif self.hosting and not self._wanted:
            hosting, self.hosting = self.hosting, None
            hosting.close()
            self._mark_phones()
        self._show_invitation()

    def _show_invitation(self) -> None:
        page, hosting = self._start, self.hosting
        if page and hosting and not page.invitation:
            from juste_mot_qt.ui.phones.invitation import Invitation

            page.invite(Invitation(hosting, self._services.ticker))
        elif page and not hosting:
            page.invite(None)

    def _follow(self) -> None:
        self._switch()
        if self.hosting:
            room = self.hosting.room
            room.follow()
            if self._card_due and self._panels.top is None:
                self._card_due = False
                if not any(map(room.holder_of, room.party.people)):
                    self.show_card()

    def _covered(self) -> bool:
        """A throw may put the card away once nobody is left to scan it. Other dialogs stay."""
        top = self._panels.top
        if top is None or self.hosting is None:
            return False
        room = self.hosting.room
        all_in = all(room.holder_of(at) or room.party.is_away(at) for at in room.party.people)
        return not (top is self._lone_card and all_in)

    def _choose_way(self, way: Way) -> None:
        self._panels.close_all()
        self._services.change_settings(answers=way.value)
