"""Hears the phones, acts for each on its own seat, and keeps what each shows up to date."""

import json
import secrets

from PySide6.QtCore import QObject, QTimer, Signal
from websockets.frames import CloseCode

from juste_mot_qt.language import current_language, tr
from juste_mot_qt.play import events
from juste_mot_qt.rules.setup import LONGEST_NAME, MOST_PLAYERS, Player, name_key, tidy_name
from juste_mot_qt.storage.players import Players
from juste_mot_qt.ui.phones.connection import Connection
from juste_mot_qt.ui.phones.guests import Guest, Guests, NotInvitedError
from juste_mot_qt.ui.phones.messages import Farewell, PhoneMessage, Verb, read_message
from juste_mot_qt.ui.phones.parties import Party, TableParty
from juste_mot_qt.ui.phones.seat_actions import act, turn_of
from juste_mot_qt.ui.phones.seat_screen import Json, release_action, seat_screen

# What costs the table next to nothing.
_LIGHT = (Verb.PING, Verb.WRITE)


class Room(QObject):
    """The phones of one window, with the start screen or the table that they belong to.

    A phone holds a player's id, not a seat, so it follows them through a rename or a new game.
    """

    # Who is in, or how to get in.
    changed = Signal()

    def __init__(self, guests: Guests, players: Players, parent: QObject) -> None:
        super().__init__(parent)
        self.guests, self._players = guests, players
        self.party: Party | None = None
        # The players whom the table has taken from a phone. Another gets them even in mid-round.
        self._freed: set[str] = set()
        # The game that was last followed, and who had each of its seats.
        self._followed: tuple[str, tuple[Player, ...]] = "", ()
        # By this a phone tells that the game was restarted, and may have lost its last letters.
        self._run = secrets.token_hex(4)
        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self._publish_all)

    def attend(self, party: Party) -> None:
        self.party = party
        self.follow()

    def follow(self) -> None:
        """Take up a change of names, of phones or of the game."""
        if isinstance(party := self.party, TableParty):
            if not party.controller.game.answering:
                self._freed.clear()
            self._follow_seats(party)
            self._settle_newcomers(party)
            seats = ((self._seat_of(guest), guest) for guest in self.guests.all)
            awake = {seat: bool(guest.connection) for seat, guest in seats if seat is not None}
            party.controller.seat_phones(awake)
        self._later.start()
        self.changed.emit()

    def free(self, guest: Guest) -> None:
        """Take a name from its phone, which stays in and can take another."""
        self._freed.add(guest.player)
        self._give(guest, None)

    def send_away(self, guest: Guest) -> None:
        self._freed.add(guest.player)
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

    def _greet(self, connection: Connection, message: PhoneMessage) -> None:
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

    def _obey(self, guest: Guest, message: PhoneMessage) -> str:
        """Gives the reason for a refusal."""
        party, seat = self.party, self._seat_of(guest)
        if message.verb is Verb.TAKE:
            return self._take(guest, tidy_name(message.name)) if not self._player_of(guest) else ""
        if not isinstance(party, TableParty) or seat is None:
            if message.verb is Verb.RELEASE:
                self._give(guest, None)
        elif message.verb is not Verb.RELEASE:
            return act(party, seat, message)
        elif not party.is_busy(seat):
            self._give(guest, None)
        return ""

    def _take(self, guest: Guest, name: str) -> str:
        party = self.party
        if party is None or not name_key(name):
            return tr("Type your name first.")
        if len(name) > LONGEST_NAME:
            return tr("A name has {longest} characters at most.").format(longest=LONGEST_NAME)
        seated = {name_key(each.name): each for each in party.people}
        player = seated.get(name_key(name)) or self._players.meant_by(name)
        if self.guests.of(player) not in (None, guest):
            text = tr("{name} is on another phone. The table can free that name on the big screen.")
            return text.format(name=player.name)
        if name_key(player.name) not in seated and (reason := party.add(player)):
            return reason
        guest.new_to_seat = player.identity not in self._freed
        self._freed.discard(player.identity)
        self._give(guest, player)
        return ""

    def _give(self, guest: Guest, player: Player | None) -> None:
        self.guests.give(guest, player)
        self.follow()

    def _follow_seats(self, party: TableParty) -> None:
        """Saying who a seat really is moves nobody, so its phone stays, unless they have one."""
        game, players = party.controller.evening.game_id, party.controller.game.players
        (followed, before), self._followed = self._followed, (game, players)
        for old, new in zip(before if game == followed else (), players, strict=False):
            if old.id != new.id and (guest := self.guests.of(old)) and not self.guests.of(new):
                self.guests.give(guest, new)

    def _settle_newcomers(self, party: TableParty) -> None:
        """A phone gets its seat once that can show it nothing that somebody else has written."""
        game = party.controller.game
        for seat in game.people:
            guest = self.guests.of(game.players[seat])
            if guest and guest.new_to_seat and not party.is_busy(seat):
                self.guests.settle(guest)

    def _player_of(self, guest: Guest) -> Player | None:
        people = self.party.people if self.party else []
        return next((each for each in people if self.guests.of(each) is guest), None)

    def _seat_of(self, guest: Guest) -> int | None:
        player = None if guest.new_to_seat else self._player_of(guest)
        if isinstance(self.party, TableParty) and player:
            return self.party.controller.game.players.index(player)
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
            clock = self.party.controller.phone_clock(seat)
            if clock and clock.length:
                news["clock"] = {"left": clock.left, "length": clock.length}
        if view != guest.shown:
            guest.shown = news["view"] = view
        if asked or "view" in news or news["clock"]:
            guest.connection.send(json.dumps(news, ensure_ascii=False))

    def _view(self, guest: Guest) -> Json:
        party, seat, player = self.party, self._seat_of(guest), self._player_of(guest)
        if isinstance(party, TableParty) and seat is not None:
            view = seat_screen(party, seat)
        elif player:
            begun = tr("This round was begun without this phone, so finish it at the keyboard.")
            at_table = isinstance(party, TableParty)
            view = {
                "line": tr("You’re in!"),
                "note": begun if at_table else tr("The game starts on the big screen."),
                "tone": "good",
                "actions": [release_action(player.name)],
            }
        else:
            people = party.people if party else []
            view = {
                "line": tr("Who are you?"),
                "note": tr("Tap your name, or add it.") if people else "",
                "names": [{"name": each.name, "free": not self.guests.of(each)} for each in people],
                "may_add": len(people) < MOST_PLAYERS,
            }
        remark, turn = guest.remark
        if remark and turn == self._turn:
            view |= {"note": remark, "tone": "error"}
        name = player.name if player else ""
        return view | {"name": name, "language": current_language()}


def _dismiss(connection: Connection, farewell: Farewell) -> None:
    connection.send(json.dumps({"farewell": farewell.value}))
    connection.close()
