"""Turns phones on while they are the way to answer, and off otherwise."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from juste_mot_qt.play.ways import way_of
from juste_mot_qt.rules.setup import Way
from juste_mot_qt.ui.kit.panel import Panel, PanelStack
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.start.seating import PlayerRows

# The server and its libraries are imported only once phones are chosen.
if TYPE_CHECKING:
    from juste_mot_qt.ui.phones.hosting import Hosting
    from juste_mot_qt.ui.phones.parties import Party
    from juste_mot_qt.ui.runtime.controller import Controller


class PhoneSwitch(QObject):
    """The window's link with ``ui/phones``. ``hosting`` is None while nothing listens."""

    def __init__(self, services: Services, panels: PanelStack, window: QWidget) -> None:
        super().__init__(window)
        self._services, self._panels = services, panels
        self.hosting: Hosting | None = None
        self._rows: PlayerRows | None = None
        self._controller: Controller | None = None
        self._lone_card: Panel | None = None
        self._card_due = self._stopped = False
        # Put off to the event loop: a start paints first, and no event is met by another.
        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self._follow)
        services.settings_changed.connect(self._later.start)
        panels.changed.connect(self._later.start)
        services.phones_asked.connect(self.show_card)

    def attend_start(self, rows: PlayerRows) -> None:
        self._rows, self._controller, self._card_due = rows, None, False
        rows.edited.connect(self._changed)
        self._attend()

    def attend_table(self, controller: "Controller") -> None:
        if controller is not self._controller:
            self._rows, self._controller, self._card_due = None, controller, True
            controller.changed.connect(self._changed)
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
        from juste_mot_qt.ui.phones.parties import StartParty, TableParty

        if self._controller:
            return TableParty(self._controller, self._covered, self._panels.close_all)
        assert self._rows is not None
        return StartParty(self._rows)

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

    def _switch(self) -> None:
        if self._wanted and not self.hosting:
            from juste_mot_qt.ui.phones.hosting import Hosting

            self.hosting = Hosting(self._services, self)
            self.hosting.room.attend(self._party())
            self._card_due = self._controller is not None
        elif self.hosting and not self._wanted:
            hosting, self.hosting = self.hosting, None
            hosting.close()

    def _follow(self) -> None:
        self._switch()
        if self.hosting:
            room = self.hosting.room
            room.follow()
            if self._card_due and self._panels.top is None:
                self._card_due = False
                if not any(map(room.guests.of, self._party().people)):
                    self.show_card()

    def _covered(self) -> bool:
        """A throw may put the card away once nobody is left to scan it. Other dialogs stay."""
        top = self._panels.top
        if top is None or self.hosting is None:
            return False
        all_in = all(map(self.hosting.room.guests.of, self._party().people))
        return not (top is self._lone_card and all_in)

    def _choose_way(self, way: Way) -> None:
        self._panels.close_all()
        self._services.change_settings(answers=way.value)
