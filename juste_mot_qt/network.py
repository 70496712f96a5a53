"""The addresses at which phones may reach this computer, and which is the home network's."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

LOOPBACK = "127.0.0.1"
# Those that home routers give out, the most usual first.
_HOME_RANGES = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Not on the internet either. A few Wi-Fi networks use it, and so do VPNs and providers.
_SHARED_RANGE = IPv4Network("100.64.0.0/10")
# A VPN's adapter often passes for Ethernet, so its name has to give it away.
_NOT_HOME_NAME = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|ham|gpd|veth|br-|bridge\d|virbr|lx[cd]br|cni|podman|feth)"
    r"|vpn|tunnel|virtual|virtuel|vbox|vmware|vmnet|vnic|hyper-v|wsl|docker|wireguard|wintun"
    r"|tailscale|zerotier|hamachi|nordlynx|mullvad|proton|warp|anyconnect|cscotun|fortinet"
    r"|bluetooth",
    re.IGNORECASE,
)
# How the hardware addresses begin of VirtualBox, VMware, Hyper-V, Parallels, Docker, TAP-Windows,
# Cisco, Fortinet and GlobalProtect. Windows calls most of these "Ethernet 2" or the like.
_NOT_HOME_HARDWARE = (
    *("0A:00:27", "00:50:56:C0", "00:15:5D", "00:1C:42:00", "02:42"),
    *("00:FF", "00:05:9A", "00:09:0F", "02:50:41"),
)
_SMALLEST_HOME = 29


class Address(NamedTuple):
    """Where the game listens. Port 0 stands for any free one."""

    host: str
    port: int = 0

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"

    @classmethod
    def parse(cls, text: str) -> "Address":
        """Raises ValueError for anything but an IPv4 address or ``localhost``, and a port."""
        host, _, port = text.strip().rpartition(":")
        if not re.fullmatch(r"[0-9]{1,5}", port) or int(port) >= 1 << 16:
            raise ValueError(text)
        return cls(LOOPBACK if host.lower() == "localhost" else str(IPv4Address(host)), int(port))


class Interface(NamedTuple):
    """One address of a network adapter that is up. ``tunnel`` is the system's own verdict."""

    name: str
    host: str
    prefix_length: int = 24
    wireless: bool = False
    tunnel: bool = False
    hardware: str = ""

    @property
    def looks_like_home(self) -> bool:
        return (
            _home_range(self.host) is not None
            and not self.tunnel
            and self.prefix_length <= _SMALLEST_HOME
            and not _NOT_HOME_NAME.search(self.name)
            and not self.hardware.upper().startswith(_NOT_HOME_HARDWARE)
        )


def is_private(host: str) -> bool:
    """Whether this is an IPv4 address that cannot be reached from the internet."""
    try:
        address = IPv4Address(host)
    except ValueError:
        return False
    local = address.is_loopback or address.is_link_local or address in _SHARED_RANGE
    return local or _home_range(host) is not None


def may_connect(peer: str, host: str) -> bool:
    """Whether a device may reach the game at this address. The shared range is heard only on it."""
    return is_private(peer) and (
        IPv4Address(peer) not in _SHARED_RANGE or IPv4Address(host) in _SHARED_RANGE
    )


def ranked(interfaces: Iterable[Interface]) -> list[Interface]:
    """Those that the game may listen on, the likeliest to be the home network's first."""

    def doubt(interface: Interface) -> tuple[bool, bool, bool, int]:
        usual = _home_range(interface.host)
        # A computer that is number 1 has made that network itself: at home it is the router.
        own_network = interface.host.endswith(".1")
        rarity = len(_HOME_RANGES) if usual is None else usual
        return not interface.looks_like_home, own_network, not interface.wireless, rarity

    return sorted((each for each in interfaces if is_private(each.host)), key=doubt)


def chosen_host(interfaces: Iterable[Interface], picked: str = "") -> str | None:
    """The address that the table picked if it is still there, or else the home network's."""
    usable = ranked(interfaces)
    if any(each.host == picked for each in usable):
        return picked
    return next((each.host for each in usable if each.looks_like_home), None)


def _home_range(host: str) -> int | None:
    address = IPv4Address(host)
    return next((rank for rank, each in enumerate(_HOME_RANGES) if address in each), None)
