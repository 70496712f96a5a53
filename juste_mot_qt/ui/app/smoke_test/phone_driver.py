"""A phone without a browser, which talks to the window's own server.

The smoke test, the benchmark and the tests all play with it.
"""

import json
import secrets
import time
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

import h11
from PySide6.QtCore import QCoreApplication, QEventLoop
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkProxy, QTcpSocket

from juste_mot_qt.network import Address
from juste_mot_qt.ui.app.smoke_test.window_driver import expect
from juste_mot_qt.ui.phones.site import TALK_PATH

_PATIENCE_SECONDS = 30


def wait_until(condition: Callable[[], object], otherwise: str) -> None:
    """Run the event loop, which is both the server's and this client's."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        expect(time.monotonic() < deadline, otherwise)
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)


class Wire:
    """A TCP connection to the game, with every byte that has come back on it."""

    def __init__(self, address: Address) -> None:
        self.received = b""
        self.socket = QTcpSocket()
        self.socket.setProxy(QNetworkProxy.ProxyType.NoProxy)
        self.socket.readyRead.connect(self._read)
        self.socket.connectToHost(QHostAddress(address.host), address.port)
        expect(self.socket.waitForConnected(), f"nothing listens at {address}")
        self.socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)

    @property
    def closed(self) -> bool:
        return self.socket.state() is QAbstractSocket.SocketState.UnconnectedState

    def write(self, data: bytes) -> None:
        if not self.closed:
            self.socket.write(data)
            self.socket.flush()

    def hang_up(self) -> None:
        self.socket.abort()

    def arrived(self, data: bytes) -> None:
        self.received += data

    def _read(self) -> None:
        self.arrived(bytes(self.socket.readAll().data()))


def exchange(address: Address, request: bytes) -> bytes:
    """All that the game answers to these bytes before it hangs up."""
    wire = Wire(address)
    wire.write(request)
    wait_until(lambda: wire.closed, "the game does not hang up")
    return wire.received


def fetch(address: Address, path: str) -> bytes:
    """A file of the page, with its headers."""
    return exchange(address, f"GET {path} HTTP/1.1\r\nHost: {address}\r\n\r\n".encode())


class _Requests(Wire):
    """A connection that sends messages one after another, and hands each answer to ``heard``."""

    def __init__(self, address: Address, heard: Callable[[int, bytes], None]) -> None:
        super().__init__(address)
        self.queue: list[bytes] = []
        self._address, self._heard = address, heard
        self._http, self._status = h11.Connection(h11.CLIENT), 0

    def send(self, body: bytes) -> None:
        self.queue.append(body)
        self._send_next()

    def arrived(self, data: bytes) -> None:
        self._http.receive_data(data)
        while isinstance(event := self._http.next_event(), h11.Event):
            if isinstance(event, h11.Response):
                self._status, self.received = event.status_code, b""
            elif isinstance(event, h11.Data):
                self.received += event.data
            else:
                self.queue.pop(0)
                if self._http.their_state is h11.DONE:
                    self._http.start_next_cycle()
                    self._send_next()
                self._heard(self._status, self.received)
                return

    def _send_next(self) -> None:
        if self.queue and self._http.our_state is h11.IDLE:
            host, body = str(self._address), self.queue[0]
            headers = {"Host": host, "Origin": f"http://{host}", "Content-Type": "application/json"}
            headers["Content-Length"] = str(len(body))
            head = h11.Request(method="POST", target=TALK_PATH, headers=list(headers.items()))
            send = self._http.send
            self.write(send(head) + send(h11.Data(body)) + send(h11.EndOfMessage()))


class PhoneDriver:
    """One tab of a phone. ``view`` is the last that the game sent, and ``farewell`` its last word.

    ``received`` has all that it was sent, and ``status`` is that of the last answer.
    """

    def __init__(self, address: Address) -> None:
        self.view: dict[str, Any] = {}
        self.clock: dict[str, float] | None = None
        self.token = self.farewell = ""
        self.number = self.answered = self.status = 0
        self.received = b""
        self._tab, self._version = secrets.token_hex(4), 0
        self._talk, self._listener = (
            _Requests(address, self.hear),
            _Requests(address, self._listened),
        )

    @property
    def closed(self) -> bool:
        return bool(self.farewell) or self._talk.closed

    def hang_up(self) -> None:
        self._talk.hang_up()
        self._listener.hang_up()

    def join(self, key: str = "", token: str = "", code: str = "") -> bool:
        """Whether the phone is let in."""
        self.token = token
        self.do("hello", key=key, code=code)
        if self.view:
            self._listen()
        return bool(self.view)

    def post(self, verb: str, **details: object) -> None:
        self.number += 1
        self.send({"do": verb, "number": self.number, "turn": self.view.get("turn", "")} | details)

    def do(self, verb: str, **details: object) -> None:
        """Send a message, and wait until the game has dealt with it."""
        self.post(verb, **details)
        wait_until(lambda: not self._talk.queue or self._talk.closed, f"“{verb}” has no answer")

    def catch_up(self) -> None:
        """Wait for the view as it now stands."""
        self.do("ping")

    def taps(self, letters: str) -> list[int]:
        """The places of tiles that spell these capitals."""
        shown = [tile["letter"] for tile in self.view["tiles"]]
        places = []
        for letter in letters:
            expect(letter in shown, f"a phone has no tile for {letter}")
            places.append(shown.index(letter))
            shown[places[-1]] = ""
        return places

    def give(self, letters: str, category: str) -> None:
        """A word, or a 0 if there are no letters."""
        self.catch_up()
        if not letters:
            self.do("no-word")
        self.do("choose", category=category, taps=self.taps(letters))

    def send(self, message: dict[str, object]) -> None:
        self._talk.send(self._signed(message))

    def hear(self, status: int, body: bytes) -> None:
        self.status, self.received = status, self.received + body
        news = json.loads(body) if status == HTTPStatus.OK else {}
        self.token = news.get("token", self.token)
        self.farewell = news.get("farewell", self.farewell)
        self.answered = max(self.answered, news.get("answered", 0))
        if news.get("version", -1) >= self._version:
            self.clock = news["clock"]
            if "view" in news:
                self.view, self._version = news["view"], news["version"]

    def _listen(self) -> None:
        self._listener.send(self._signed({"do": "listen"}))

    def _listened(self, status: int, body: bytes) -> None:
        self.hear(status, body)
        if status == HTTPStatus.OK and not self.farewell:
            self._listen()

    def _signed(self, message: dict[str, object]) -> bytes:
        signature = {"token": self.token, "tab": self._tab, "seen": self._version}
        return json.dumps(signature | message).encode()
