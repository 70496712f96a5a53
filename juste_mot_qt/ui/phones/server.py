"""Listens on one private address, in Qt's own event loop."""

import time
from collections import defaultdict
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QHostAddress, QNetworkProxy, QTcpServer, QTcpSocket

from juste_mot_qt.network import Address, is_private, may_connect
from juste_mot_qt.ui.phones import limits
from juste_mot_qt.ui.phones.connection import Connection
from juste_mot_qt.ui.phones.site import Site

_SWEEP_MILLISECONDS = 1000
_MOST_ADDRESSES = 256


class ListenError(Exception):
    """The system's reason for not letting the game listen at an address."""

    def __init__(self, address: Address, reason: str) -> None:
        super().__init__(f"{address}: {reason}")
        self.address, self.reason = address, reason


class Server(QObject):
    """The listening socket and its connections. It passes on their messages.

    It keeps the real time, whatever the game's clock: that is the one the network runs on.
    """

    said = Signal(object, object)
    ended = Signal(object)
    swept = Signal(float)

    def __init__(
        self, address: Address, parent: QObject, now: Callable[[], float] = time.monotonic
    ) -> None:
        if not is_private(address.host):
            raise ValueError(f"{address} is not private")
        listener = QTcpServer()
        # Qt would otherwise ask a SOCKS proxy, if the system has one, to listen in its place.
        listener.setProxy(QNetworkProxy.ProxyType.NoProxy)
        if not listener.listen(QHostAddress(address.host), address.port):
            raise ListenError(address, listener.errorString())
        super().__init__(parent)
        self.address = Address(address.host, listener.serverPort())
        self.site = Site(self.address)
        self.connections: list[Connection] = []
        self.now = now
        self._listener = listener
        self._allowances: dict[str, limits.Allowance] = defaultdict(limits.for_connections)
        self._sweeper = QTimer(self, interval=_SWEEP_MILLISECONDS)
        self._sweeper.timeout.connect(self.sweep)
        self._sweeper.start()
        listener.setParent(self)
        listener.newConnection.connect(self._accept)

    def close(self) -> None:
        self._listener.close()
        for connection in list(self.connections):
            connection.cut()
        self.deleteLater()

    def sweep(self) -> None:
        """End the connections that have been silent for too long."""
        self.swept.emit(self.now())
        for connection in [each for each in self.connections if each.overdue]:
            connection.cut()

    def _accept(self) -> None:
        while self._listener.hasPendingConnections():
            socket = self._listener.nextPendingConnection()
            if not self._has_room_for(socket):
                socket.abort()
                socket.deleteLater()
                continue
            connection = Connection(socket, self.site, lambda: self.now(), self)
            connection.said.connect(self.said)
            connection.ended.connect(self._forget)
            self.connections.append(connection)

    def _has_room_for(self, socket: QTcpSocket) -> bool:
        peer = socket.peerAddress().toString()
        if len(self._allowances) > _MOST_ADDRESSES:
            self._allowances.clear()
        return (
            may_connect(peer, self.address.host)
            and len(self.connections) < limits.MOST_CONNECTIONS
            and sum(each.peer == peer for each in self.connections) < limits.MOST_FROM_ONE_ADDRESS
            and self._allowances[peer].spend(self.now())
        )

    def _forget(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self.ended.emit(connection)
