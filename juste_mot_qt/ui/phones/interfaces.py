"""Asks the system for this computer's network adapters."""

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from juste_mot_qt.network import Interface

_FLAG, _TYPE = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType


def interfaces() -> list[Interface]:
    """The IPv4 addresses of those that are up, but for the loopback, which no phone can reach."""
    return [
        Interface(
            adapter.humanReadableName(),
            entry.ip().toString(),
            entry.prefixLength(),
            wireless=adapter.type() is _TYPE.Wifi,
            tunnel=adapter.type() in (_TYPE.Virtual, _TYPE.Ppp)
            or _FLAG.IsPointToPoint in adapter.flags(),
            hardware=adapter.hardwareAddress(),
        )
        for adapter in QNetworkInterface.allInterfaces()
        if (_FLAG.IsUp | _FLAG.IsRunning) in adapter.flags()
        and _FLAG.IsLoopBack not in adapter.flags()
        for entry in adapter.addressEntries()
        if entry.ip().protocol() is QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    ]
