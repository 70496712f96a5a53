"""A phone without a browser, which talks to the window's own server.

The smoke test, the benchmark and the tests all play with it.
"""

import json
import time
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QCoreApplication, QEventLoop
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkProxy, QTcpSocket
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.typing import Origin
from websockets.uri import parse_uri

from juste_mot_qt.network import Address
from juste_mot_qt.ui.app.smoke_test.window_driver import expect
from juste_mot_qt.ui.phones.site import SOCKET_PATH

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


class PhoneDriver(Wire):
    """One WebSocket. ``view`` is the last that the game sent, and ``farewell`` its last word."""

    def __init__(self, address: Address) -> None:
        super().__init__(address)
        self.view: dict[str, Any] = {}
        self.clock: dict[str, float] | None = None
        self.token = self.farewell = ""
        self.number = self.answered = 0
        uri = parse_uri(f"ws://{address}{SOCKET_PATH}")
        self.protocol = ClientProtocol(uri, origin=Origin(f"http://{address}"))
        self.protocol.send_request(self.protocol.connect())
        self.flush()
        wait_until(lambda: self.closed or self.protocol.state is State.OPEN, "no WebSocket opens")

    def join(self, code: str = "", token: str = "") -> bool:
        """Whether the phone is let in."""
        self.send({"do": "hello", "code": code, "token": token})
        wait_until(lambda: self.view or self.closed, "a phone's hello has no answer")
        return bool(self.view)

    def post(self, verb: str, **details: object) -> None:
        self.number += 1
        self.send({"do": verb, "number": self.number, "turn": self.view.get("turn", "")} | details)

    def do(self, verb: str, **details: object) -> None:
        """Send a message, and wait until the game has dealt with it."""
        self.post(verb, **details)
        wait_until(lambda: self.answered == self.number or self.closed, f"“{verb}” has no answer")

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

    def send(self, message: object) -> None:
        if self.protocol.state is State.OPEN:
            self.protocol.send_text(json.dumps(message).encode())
            self.flush()

    def flush(self) -> None:
        self.write(b"".join(self.protocol.data_to_send()))

    def arrived(self, data: bytes) -> None:
        super().arrived(data)
        self.protocol.receive_data(data)
        for event in self.protocol.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                self._hear(json.loads(bytes(event.data)))

    def _hear(self, news: dict[str, Any]) -> None:
        self.token = news.get("token", self.token)
        self.farewell = news.get("farewell", self.farewell)
        self.answered = news.get("answered", self.answered)
        self.view = news.get("view", self.view)
        self.clock = news.get("clock")
