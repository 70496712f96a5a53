"""Answers the phones' messages, and holds one request of each open until there is news for it."""

import secrets
from dataclasses import dataclass, field
from http import HTTPStatus

from PySide6.QtCore import QObject, QTimer

from juste_mot_qt.ui.phones import limits
from juste_mot_qt.ui.phones.connection import Connection
from juste_mot_qt.ui.phones.guests import Guest, NotInvitedError
from juste_mot_qt.ui.phones.messages import Farewell, Json, PhoneMessage, Verb, read_message
from juste_mot_qt.ui.phones.room import Room
from juste_mot_qt.ui.phones.site import Reply

# What costs the table next to nothing.
_LIGHT = (Verb.LISTEN, Verb.PING, Verb.WRITE)


@dataclass
class _PhoneLine:
    """The exchange with one phone. Only the ``tab`` that last said hello is heard.

    ``answered`` is the number of its last message, and ``version`` that of its ``view``.
    ``listener`` is the request that is held open, which came at ``listening_since``.
    """

    tab: str = ""
    answered: int = 0
    view: Json = field(default_factory=dict)
    version: int = 0
    heard: float = 0.0
    listener: Connection | None = None
    listening_since: float = 0.0
    messages: limits.Allowance = field(default_factory=limits.for_messages)
    moves: limits.Allowance = field(default_factory=limits.for_moves)


class Switchboard(QObject):
    """What stands between the server's connections and the room."""

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._room = room
        self._lines: dict[Guest, _PhoneLine] = {}
        # By this a phone tells that the game was restarted, and may have lost its last letters.
        self._run = secrets.token_hex(4)
        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self._publish)
        room.changed.connect(self._later.start)

    def hear(self, connection: Connection, body: bytes) -> None:
        try:
            message = read_message(body)
            guest, token = self._room.guests.admit(message)
        except ValueError:
            connection.reply(Reply.refusal(HTTPStatus.BAD_REQUEST))
        except NotInvitedError as error:
            _dismiss(connection, error.farewell)
            if error.farewell is Farewell.CODE_LOCKED:
                self._room.changed.emit()
        else:
            self._hear_guest(connection, message, guest, token)

    def lose(self, connection: Connection) -> None:
        """A phone that hangs up while it listens has been locked, or is loading the page again."""
        for guest, line in list(self._lines.items()):
            if line.listener is connection:
                line.listener = None
                self._room.set_awake(guest, False)

    def sweep(self, now: float) -> None:
        """Answer those who have listened for long, so that they know that the game is there."""
        for guest, line in list(self._lines.items()):
            if line.listener and now - line.listening_since >= limits.LONGEST_HOLD:
                self._answer_listener(guest, with_view=False)
            if now - line.heard > limits.LONGEST_SILENCE:
                self._room.set_awake(guest, False)

    def close(self) -> None:
        for line in self._lines.values():
            _hang_up(line, Farewell.CLOSED)
        self._lines.clear()

    def _hear_guest(
        self, connection: Connection, message: PhoneMessage, guest: Guest, token: str
    ) -> None:
        line, now, verb = (
            self._lines.setdefault(guest, _PhoneLine()),
            connection.now(),
            message.verb,
        )
        if not line.messages.spend(now) or not (verb in _LIGHT or line.moves.spend(now)):
            connection.reply(Reply.refusal(HTTPStatus.TOO_MANY_REQUESTS))
            return
        if verb is Verb.HELLO:
            _hang_up(line, Farewell.OTHER_TAB)
            line.tab, line.answered = message.tab, message.number
        elif line.tab != message.tab:
            _dismiss(connection, Farewell.OTHER_TAB if line.tab else Farewell.SAY_HELLO)
            return
        connection.trusted, line.heard = True, now
        self._room.set_awake(guest, True)
        if guest.notice and not self._refresh(guest) and message.seen == line.version:
            self._room.note_seen(guest)
        if verb is Verb.LISTEN:
            self._answer_listener(guest, with_view=False)
            line.listener, line.listening_since = connection, now
            if message.seen != line.version:
                self._answer_listener(guest, with_view=True)
            return
        if message.number > line.answered:
            line.answered = message.number
            self._room.obey(guest, message)
        self._refresh(guest)
        greeting = {"token": token, "run": self._run} if verb is Verb.HELLO else {}
        news = self._news(guest, with_view=bool(greeting) or message.seen != line.version)
        connection.reply(Reply.of_json(news | greeting))

    def _publish(self) -> None:
        for guest, line in list(self._lines.items()):
            if guest not in self._room.guests.all:
                _hang_up(self._lines.pop(guest), Farewell.SENT_AWAY)
            elif guest.awake and self._refresh(guest) and line.listener:
                self._answer_listener(guest, with_view=True)

    def _refresh(self, guest: Guest) -> bool:
        """Make a phone's view again. True if it has changed."""
        line, view = self._lines[guest], self._room.view(guest)
        changed = view != line.view
        line.view, line.version = view, line.version + changed
        return changed

    def _answer_listener(self, guest: Guest, with_view: bool) -> None:
        line = self._lines[guest]
        connection, line.listener = line.listener, None
        if connection:
            connection.reply(Reply.of_json(self._news(guest, with_view)))

    def _news(self, guest: Guest, with_view: bool) -> Json:
        line, clock = self._lines[guest], self._room.clock(guest)
        time = {"left": clock.left, "length": clock.length} if clock and clock.length else None
        news: Json = {"answered": line.answered, "version": line.version, "clock": time}
        return news | {"view": line.view} if with_view else news


def _hang_up(line: _PhoneLine, farewell: Farewell) -> None:
    connection, line.listener = line.listener, None
    if connection:
        _dismiss(connection, farewell)


def _dismiss(connection: Connection, farewell: Farewell) -> None:
    connection.trusted = False
    connection.reply(Reply.of_json({"farewell": farewell.value}))
