"""One TCP connection. ``h11`` parses its bytes, and it takes one request at a time."""

from collections.abc import Callable
from http import HTTPStatus

import h11
from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QAbstractSocket, QTcpSocket

from juste_mot_qt.ui.phones import limits
from juste_mot_qt.ui.phones.site import Reply, Site

# Little is read in one turn of the event loop, so that a flood cannot hold up a frame.
_READ_AT_ONCE = 2048
_UNANSWERED = (h11.IDLE, h11.SEND_RESPONSE)


class Connection(QObject):
    """A device's connection. Whatever goes past a limit ends it at once.

    ``said`` carries a message, which its hearer answers with ``reply``, now or later. Only once the
    hearer has ``trusted`` it does a connection stay open for another request.
    """

    said = Signal(object, object)
    ended = Signal(object)

    def __init__(
        self, socket: QTcpSocket, site: Site, now: Callable[[], float], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.peer = socket.peerAddress().toString()
        self.trusted = False
        self._socket, self._site, self.now = socket, site, now
        self._http = h11.Connection(h11.SERVER)
        self._heard = now()
        self._size, self._body = 0, b""
        self._over = False
        socket.setParent(self)
        socket.setReadBufferSize(_READ_AT_ONCE)
        socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        socket.readyRead.connect(self._read)
        socket.disconnected.connect(self._end)

    @property
    def overdue(self) -> bool:
        patience = limits.LONGEST_SILENCE if self.trusted else limits.TO_INTRODUCE
        return self.now() - self._heard > patience

    def reply(self, reply: Reply) -> None:
        if self._over:
            return
        http, stays = self._http, self.trusted and reply.status is HTTPStatus.OK
        headers = [*reply.headers, *[("Connection", "close")] * (not stays)]
        head = h11.Response(status_code=reply.status, reason=reply.status.phrase, headers=headers)
        try:
            parts = [http.send(each) for each in (head, h11.Data(reply.body), h11.EndOfMessage())]
        except h11.LocalProtocolError:
            # The request was one that takes no body in answer, such as HEAD.
            self.cut()
            return
        self._socket.write(b"".join(parts))
        self._socket.flush()
        if self._socket.bytesToWrite() > limits.LONGEST_BACKLOG:
            self.cut()
        elif http.our_state is http.their_state is h11.DONE and not http.trailing_data[0]:
            http.start_next_cycle()
            self._size, self._body, self._heard = 0, b"", self.now()
        else:
            self._socket.disconnectFromHost()

    def cut(self) -> None:
        self._socket.abort()
        self._end()

    def _read(self) -> None:
        data = bytes(self._socket.readAll().data())
        self._size += len(data)
        if self._size > limits.LONGEST_REQUEST or self._http.our_state not in _UNANSWERED:
            self.cut()
        elif data:
            self._http.receive_data(data)
            try:
                self._take_events()
            except h11.RemoteProtocolError:
                # A browser that tried HTTPS first turns to HTTP as soon as it is cut off.
                self.cut()

    def _take_events(self) -> None:
        while not self._over and self._http.our_state in _UNANSWERED:
            match self._http.next_event():
                case h11.Request() as request:
                    if reply := self._site.answer(request):
                        self.trusted = False
                        self.reply(reply)
                case h11.Data(data=data):
                    self._body += data
                    if len(self._body) > limits.LONGEST_MESSAGE:
                        self.reply(Reply.refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE))
                case h11.EndOfMessage():
                    self._heard = self.now()
                    self.said.emit(self, self._body)
                    return
                case _:
                    return

    def _end(self) -> None:
        if not self._over:
            self._over = True
            self.ended.emit(self)
            self.deleteLater()
