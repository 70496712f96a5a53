"""The choice of an address, on made-up lists of adapters."""

import pytest

from juste_mot_qt.network import Address, Interface, chosen_host, is_private, may_connect, ranked

WIFI = Interface("Wi-Fi", "192.168.1.23", wireless=True)
CABLE = Interface("enp3s0", "10.0.0.7")
NOT_HOME = [
    Interface("tun0", "10.8.0.6"),
    Interface("utun4", "192.168.200.4"),
    Interface("wg0", "10.6.0.2"),
    Interface("Office", "192.168.50.9", tunnel=True),
    Interface("Office", "192.168.50.9", prefix_length=32),
    Interface("NordLynx", "10.5.0.2", 16),
    Interface("OpenVPN Data Channel Offload", "192.168.77.6"),
    Interface("docker0", "172.17.0.1", 16),
    Interface("br-3f2a", "172.18.0.1", 16),
    Interface("virbr0", "192.168.122.1"),
    Interface("bridge100", "192.168.64.1"),
    Interface("vEthernet (WSL)", "172.29.16.1", 20),
    Interface("VMware Network Adapter VMnet8", "192.168.88.1"),
    Interface("Ethernet 2", "192.168.56.1", hardware="0a:00:27:00:00:0c"),
    Interface("Ethernet 3", "192.168.30.12", hardware="00:05:9A:3C:7A:00"),
    Interface("Ethernet", "169.254.10.3", 16),
    Interface("tailscale0", "100.101.5.9"),
    Interface("eth0", "203.0.113.8"),
]


@pytest.mark.parametrize("other", NOT_HOME, ids=lambda each: f"{each.name} {each.host}")
def test_only_the_home_network_is_chosen(other):
    for home in (WIFI, CABLE, Interface("Ethernet", "172.20.10.2", 28)):
        assert chosen_host([other, home]) == chosen_host([home, other]) == home.host
    assert chosen_host([other]) is None


def test_wifi_comes_before_a_cable_and_a_network_of_the_computers_own_comes_last():
    hotspot = Interface("Local Area Connection* 2", "192.168.137.1", wireless=True)
    assert ranked([hotspot, CABLE, WIFI]) == [WIFI, CABLE, hotspot]
    assert chosen_host([hotspot]) == hotspot.host


def test_the_table_can_pick_any_private_address_that_is_there():
    assert chosen_host([WIFI, *NOT_HOME], "10.8.0.6") == "10.8.0.6"
    for absent_or_public in ("192.168.9.9", "203.0.113.8"):
        assert chosen_host([WIFI, *NOT_HOME], absent_or_public) == WIFI.host


@pytest.mark.parametrize(
    "host", ["0.0.0.0", "203.0.113.8", "172.32.0.1", "100.128.0.1", "::", "::1", "224.0.0.1", ""]
)
def test_what_is_not_private(host):
    assert not is_private(host)


def test_an_address_is_read_with_its_port():
    assert Address.parse("192.168.1.4:8484") == ("192.168.1.4", 8484)
    assert Address.parse("localhost:0") == ("127.0.0.1", 0)
    for wrong in ("127.0.0.1", ":80", "127.0.0.1:65536", "127.0.0.1:-1", "box:80", "127.0.0.1:٣"):
        with pytest.raises(ValueError):
            Address.parse(wrong)


@pytest.mark.parametrize(
    "adapter",
    [
        Interface("vEthernet (External Switch)", "192.168.1.20", hardware="00:15:5D:01:02:03"),
        Interface("bridge100", "192.168.2.1"),
        Interface("bridge0", "192.168.1.20"),
        Interface("Wi-Fi", "100.70.1.20", wireless=True),
    ],
)
def test_an_adapter_that_may_hold_the_real_address_can_be_chosen_by_hand(adapter):
    assert (chosen_host([adapter]), ranked([adapter])) == (None, [adapter])
    assert chosen_host([adapter], adapter.host) == adapter.host


def test_the_shared_range_is_heard_only_by_a_game_that_listens_on_it():
    assert may_connect("100.70.1.7", "100.70.1.20") and may_connect("192.168.1.7", "192.168.1.2")
    assert not may_connect("100.70.1.7", "192.168.1.2")
    assert not may_connect("203.0.113.8", "100.70.1.20")
