"""Hears the phones, acts for each on its own seat, and keeps what each shows up to date."""

import json
import secrets

from PySide6.QtCore import QObject, QTimer, Signal
from websockets.frames import CloseCode

from juste_mot_qt.language import current_language, tr
from juste_mot_qt.play import events
from juste_mot_qt.rules.setup import LONGEST_NAME, MOST_PLAYERS, name_key, tidy_name
from juste_mot_qt.storage.evenings import GameKey
from juste_mot_qt.ui.phones.connection import Connection
from juste_mot_qt.ui.phones.guests import Guest, Guests, NotInvitedError
from juste_mot_qt.ui.phones.messages import Farewell, Message, Verb, read_message
from juste_mot_qt.ui.phones.parties import Party, TableParty
from juste_mot_qt.ui.phones.seat_actions import act, turn_of
from juste_mot_qt.ui.phones.seat_screen import Json, release_action, seat_screen

# What costs the table next to nothing.
_LIGHT = (Verb.PING, Verb.WRITE)


class Room(QObject):
    """The phones of one window, with the start screen or the table that they belong to.

    A phone holds a name, not a seat, so it follows its player from one game to the next.
    """

    # Who is in, or how to get in.
    changed = Signal()

    def __init__(self, guests: Guests, parent: QObject) -> None:
        super().__init__(parent)
        self.guests = guests
        self.party: Party | None = None
        self._seated: tuple[GameKey | None, dict[int, str]] = None, {}
        # The names that the table has taken from a phone. Another gets them even in mid-round.
        self._freed: set[str] = set()
        # By this a phone tells that the game was restarted, and may have lost its last letters.
        self._run = secrets.token_hex(4)
        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self._publish_all)

    def attend(self, party: Party) -> None:
        self.party, self._seated = party, (None, {})
        self.follow()

    def follow(self) -> None:
        """Take up a change of names, of phones or of the game."""
        if isinstance(party := self.party, TableParty):
            self._follow_renames(party)
            self._settle_newcomers(party)
            seats = ((self._seat_of(guest), guest) for guest in self.guests.all)
            awake = {seat: bool(guest.connection) for seat, guest in seats if seat is not None}
            if awake != party.controller.table.phones:
                party.controller.send(events.SeatPhones(awake))
        self._later.start()
        self.changed.emit()

    def free(self, guest: Guest) -> None:
        """Take a name from its phone, which stays in and can take another."""
        self._freed.add(name_key(guest.name))
        self.guests.name({guest: ""})
        self.follow()

    def send_away(self, guest: Guest) -> None:
        self._freed.add(name_key(guest.name))
        self.guests.remove(guest)
        self._hang_up(guest, Farewell.SENT_AWAY)
        self.follow()

    def close(self) -> None:
        for guest in self.guests.all:
            self._hang_up(guest, Farewell.CLOSED)
        if isinstance(self.party, TableParty):
            self.party.controller.send(events.SeatPhones({}))
        self.party = None

    def hear(self, connection: Connection, text: str) -> None:
        guest = self._guest_on(connection)
        try:
            message = read_message(text)
        except ValueError:
            connection.close(CloseCode.POLICY_VIOLATION)
            return
        if (guest is None) != (message.verb is Verb.HELLO):
            connection.close(CloseCode.POLICY_VIOLATION)
        elif guest is None:
            self._greet(connection, message)
        elif message.number > guest.answered:
            guest.answered = message.number
            if message.verb not in _LIGHT and not guest.moves.spend(connection.now()):
                connection.close(CloseCode.POLICY_VIOLATION)
                return
            if message.verb is not Verb.PING:
                guest.remark = self._obey(guest, message), self._turn
            self._publish(guest, asked=True)

    def lose(self, connection: Connection) -> None:
        if guest := self._guest_on(connection):
            guest.connection = None
            self.follow()

    @property
    def _turn(self) -> str:
        return turn_of(self.party) if isinstance(self.party, TableParty) else ""

    def _guest_on(self, connection: Connection) -> Guest | None:
        return next((each for each in self.guests.all if each.connection is connection), None)

    def _greet(self, connection: Connection, message: Message) -> None:
        try:
            guest, token = self.guests.admit(message.token, message.code)
        except NotInvitedError as error:
            _dismiss(connection, error.farewell)
            if error.farewell is Farewell.CODE_LOCKED:
                self.changed.emit()
            return
        if not guest.moves.spend(connection.now()):
            connection.close(CloseCode.TRY_AGAIN_LATER)
            return
        # Whatever is still on its way through the older connection is never heard.
        self._hang_up(guest, Farewell.OTHER_TAB)
        guest.connection, guest.answered, guest.shown = connection, 0, None
        connection.trusted = True
        connection.send(json.dumps({"token": token, "run": self._run}))
        self.follow()

    def _hang_up(self, guest: Guest, farewell: Farewell) -> None:
        connection, guest.connection = guest.connection, None
        if connection:
            _dismiss(connection, farewell)

    def _obey(self, guest: Guest, message: Message) -> str:
        """Gives the reason for a refusal."""
        party, seat = self.party, self._seat_of(guest)
        if message.verb is Verb.TAKE:
            return self._take(guest, tidy_name(message.name)) if not self._plays(guest) else ""
        if not isinstance(party, TableParty) or seat is None:
            if message.verb is Verb.RELEASE:
                self._rename(guest, "")
        elif message.verb is not Verb.RELEASE:
            return act(party, seat, message)
        elif not party.is_busy(seat):
            self._rename(guest, "")
        return ""

    def _take(self, guest: Guest, name: str) -> str:
        party, key = self.party, name_key(name)
        if party is None or not key:
            return tr("Type your name first.")
        if len(name) > LONGEST_NAME:
            return tr("A name has {longest} characters at most.").format(longest=LONGEST_NAME)
        if self.guests.named(name) not in (None, guest):
            text = tr("{name} is on another phone. The table can free that name on the big screen.")
            return text.format(name=name)
        if key not in map(name_key, party.names) and (reason := party.add(name)):
            return reason
        guest.new_to_seat = key not in self._freed
        self._freed.discard(key)
        self._rename(guest, next((each for each in party.names if name_key(each) == key), name))
        return ""

    def _rename(self, guest: Guest, name: str) -> None:
        self.guests.name({guest: name})
        self.follow()

    def _follow_renames(self, party: TableParty) -> None:
        controller, (key, before) = party.controller, self._seated
        names = {seat: player.name for seat, player in enumerate(controller.game.players)}
        self._seated = controller.evening.current.key, names
        if key == self._seated[0]:
            changes = [(old, names[seat]) for seat, old in before.items() if seat in names]
            renamed = {self.guests.named(old): new for old, new in changes if old != new}
            if followed := {guest: new for guest, new in renamed.items() if guest}:
                self.guests.name(followed)
        if not controller.game.answering:
            self._freed.clear()

    def _settle_newcomers(self, party: TableParty) -> None:
        """A phone gets its seat once that can show it nothing that somebody else has written."""
        for guest in self.guests.all:
            seat = party.seat_of(guest.name) if guest.new_to_seat else None
            if seat is not None and not party.is_busy(seat):
                self.guests.settle(guest)

    def _plays(self, guest: Guest) -> bool:
        names = self.party.names if self.party else []
        return name_key(guest.name) in map(name_key, names)

    def _seat_of(self, guest: Guest) -> int | None:
        if isinstance(self.party, TableParty) and not guest.new_to_seat:
            return self.party.seat_of(guest.name)
        return None

    def _publish_all(self) -> None:
        for guest in self.guests.all:
            self._publish(guest)

    def _publish(self, guest: Guest, asked: bool = False) -> None:
        """Send the view if it has changed. The clock goes with it, or alone if a phone asked."""
        if guest.connection is None:
            return
        view, seat = self._view(guest), self._seat_of(guest)
        news: Json = {"answered": guest.answered, "clock": None}
        if isinstance(self.party, TableParty) and seat is not None:
            clock = self.party.controller.table.phone_clock(seat)
            if clock and clock.length:
                news["clock"] = {"left": clock.left, "length": clock.length}
        if view != guest.shown:
            guest.shown = news["view"] = view
        if asked or "view" in news or news["clock"]:
            guest.connection.send(json.dumps(news, ensure_ascii=False))

    def _view(self, guest: Guest) -> Json:
        party, seat = self.party, self._seat_of(guest)
        if isinstance(party, TableParty) and seat is not None:
            view = seat_screen(party, seat)
        elif self._plays(guest):
            begun = tr("This round was begun without this phone, so finish it at the keyboard.")
            at_table = isinstance(party, TableParty)
            view = {
                "line": tr("You’re in!"),
                "note": begun if at_table else tr("The game starts on the big screen."),
                "tone": "good",
                "actions": [release_action(guest.name)],
            }
        else:
            names = party.names if party else []
            view = {
                "line": tr("Who are you?"),
                "note": tr("Tap your name, or add it.") if names else "",
                "names": [{"name": each, "free": not self.guests.named(each)} for each in names],
                "may_add": len(names) < MOST_PLAYERS,
            }
        remark, turn = guest.remark
        if remark and turn == self._turn:
            view |= {"note": remark, "tone": "error"}
        name = guest.name if self._plays(guest) else ""
        return view | {"name": name, "language": current_language()}


def _dismiss(connection: Connection, farewell: Farewell) -> None:
    connection.send(json.dumps({"farewell": farewell.value}))
    connection.close()
