"""One TCP connection: a request for a file, or a WebSocket that stays open."""

import logging
from collections.abc import Callable
from http import HTTPStatus

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QAbstractSocket, QTcpSocket
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from juste_mot_qt.ui.phones import limits
from juste_mot_qt.ui.phones.site import SOCKET_PATH, Site

# Little is read in one turn of the event loop, so that a flood cannot hold up a frame.
_READ_AT_ONCE = 2048
_TLS = b"\x16"
# A stranger's malformed bytes are no fault of the game's, and belong in no log.
_UNHEARD = logging.getLogger(__name__)
_UNHEARD.disabled = True


class Connection(QObject):
    """A device's connection. Whatever goes past a limit ends it at once.

    ``trusted`` is set by whoever hears its messages, once it has shown that it was invited.
    """

    said = Signal(object, str)
    ended = Signal(object)

    def __init__(
        self, socket: QTcpSocket, site: Site, now: Callable[[], float], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.peer = socket.peerAddress().toString()
        self.trusted = False
        self._socket, self._site, self.now = socket, site, now
        self._protocol = ServerProtocol(max_size=limits.LONGEST_MESSAGE, logger=_UNHEARD)
        self._allowance = limits.for_messages()
        self._heard = now()
        self._request_size = 0
        self._over = False
        socket.setParent(self)
        socket.setReadBufferSize(_READ_AT_ONCE)
        socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        socket.readyRead.connect(self._read)
        socket.disconnected.connect(self._end)

    @property
    def open(self) -> bool:
        return not self._over and self._protocol.state is State.OPEN

    @property
    def overdue(self) -> bool:
        patience = limits.LONGEST_SILENCE if self.trusted else limits.TO_INTRODUCE
        return self.now() - self._heard > patience

    def send(self, text: str) -> None:
        if self.open:
            self._protocol.send_text(text.encode(errors="replace"))
            self._flush()

    def close(self, code: CloseCode = CloseCode.NORMAL_CLOSURE) -> None:
        """Send what is waiting and hang up, without waiting for the other side to agree."""
        if self.open:
            self._protocol.fail(code)
            self._flush()

    def cut(self) -> None:
        self._socket.abort()
        self._end()

    def _read(self) -> None:
        data = bytes(self._socket.readAll().data())
        # A browser that tries HTTPS first turns to HTTP as soon as it is refused.
        first = not self._request_size and self._protocol.state is State.CONNECTING
        if self._over or self._protocol.eof_sent or (first and data.startswith(_TLS)):
            self.cut()
            return
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Request):
                self._answer(event)
            elif isinstance(event, Frame) and self.open:
                self._hear(event)
        if self._protocol.state is State.CONNECTING and not self._protocol.eof_sent:
            self._request_size += len(data)
            if self._request_size >= limits.LONGEST_REQUEST:
                too_long = HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
                self._protocol.send_response(self._site.refusal(too_long))
        self._flush()

    def _answer(self, request: Request) -> None:
        if self._protocol.eof_sent:
            return
        wants_socket = request.path == SOCKET_PATH and self._site.is_addressed_by(request)
        response = self._protocol.accept(request) if wants_socket else self._site.answer(request)
        self._protocol.send_response(response)

    def _hear(self, frame: Frame) -> None:
        if not self._allowance.spend(self.now()):
            self.close(CloseCode.POLICY_VIOLATION)
        elif frame.opcode is Opcode.TEXT and frame.fin:
            self.said.emit(self, bytes(frame.data).decode(errors="replace"))
            if self.trusted:
                self._heard = self.now()
        elif frame.opcode not in (Opcode.PING, Opcode.PONG, Opcode.CLOSE):
            self.close(CloseCode.UNSUPPORTED_DATA)

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if self._over:
                return
            if data:
                self._socket.write(data)
                self._socket.flush()
            else:
                self._socket.disconnectFromHost()
        if self._socket.bytesToWrite() > limits.LONGEST_BACKLOG:
            self.cut()

    def _end(self) -> None:
        if not self._over:
            self._over = True
            self.ended.emit(self)
            self.deleteLater()
