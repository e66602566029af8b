import socket
from types import SimpleNamespace

import pytest

from common.bots.worker import InProcess
from common.core.errors import Malformed, Refusal
from common.net import addresses
from common.net.host import Options, open_table
from common.net.invitation import DEFAULT_PORT, Invitation, new_code
from common.session.autosaver import Autosaver
from tests.support.network import seated


@pytest.mark.parametrize(
    "text",
    [
        "cafe-pc:7340/48213907",
        "  CAFE-PC : 7340 / 4821 3907\n",
        "ws://cafe-pc/4821-3907/",
        "ｃａｆｅ-ｐｃ：７３４０／４８２１　３９０７\u200b",
    ],
)
def test_an_invitation_forgives_how_it_was_typed(text):
    assert Invitation.parse(text) == Invitation("cafe-pc", DEFAULT_PORT, "48213907")


@pytest.mark.parametrize("host", ["127.0.0.1", "::1", "cafe.local"])
def test_both_printed_forms_parse(host):
    invitation = Invitation(host, 50123, new_code())
    assert Invitation.parse(str(invitation)) == Invitation.parse(invitation.spaced) == invitation


@pytest.mark.parametrize(
    "text", ["", "48213907", "a:1", "a:1/", "a:0/1", "a:70000/1", "u@a:1/1", "a..b:1/1", "a:1/코드"]
)
def test_anything_else_is_refused(text):
    with pytest.raises(Malformed):
        Invitation.parse(text)


def adapters(monkeypatch, **by_name):
    def entry(ip):
        return SimpleNamespace(ip=ip, network_prefix=32 if ip == "10.32.32.32" else 24)

    listed = [SimpleNamespace(nice_name=name, ips=[entry(ip)]) for name, ip in by_name.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: listed)


def test_the_address_that_a_neighbour_shares_comes_first(monkeypatch):
    adapters(
        monkeypatch,
        lo="127.0.0.1",
        eth1="169.254.3.4",
        docker0="172.17.0.1",
        v6=("fe80::1", 0, 2),
        wlan0="192.168.0.12",
    )
    assert addresses.own_addresses() == ["192.168.0.12", "172.17.0.1", "169.254.3.4"]


@pytest.mark.parametrize(
    "real", ["Intel(R) Wi-Fi 6 AX201 160MHz", "Realtek PCIe GbE Family Controller", "wlp2s0"]
)
@pytest.mark.parametrize(
    ("other", "address"),
    [
        ("WireGuard Tunnel", "10.8.0.2"),
        ("Wintun Userspace Tunnel", "10.8.0.2"),
        ("TAP-Windows Adapter V9", "10.8.0.2"),
        ("Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
        ("LogMeIn Hamachi Virtual Ethernet Adapter", "25.1.2.3"),
        ("office", "10.8.0.2"),
        ("Ethernet", "10.32.32.32"),
    ],
)
def test_a_tunnel_comes_after_the_real_network(monkeypatch, real, other, address):
    adapters(monkeypatch, **{other: address, real: "192.168.0.12"})
    assert addresses.own_addresses() == ["192.168.0.12", address]


def test_a_machine_without_a_network_names_loopback(monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1")
    assert addresses.own_addresses() == ["127.0.0.1"]


def test_by_default_a_table_asks_for_every_address_and_names_the_likeliest(monkeypatch, tables):
    asked = []
    adapters(monkeypatch, docker0="172.17.0.1", wlan0="192.168.0.12")
    monkeypatch.delenv("SPRING_TABLE_LISTEN")
    monkeypatch.setattr(
        addresses, "open_port", lambda *where: asked.append(where) or socket.create_server(("127.0.0.1", 0))
    )
    host = tables.keep(
        open_table(*seated("garden", "human,remote"), Autosaver(tables.profile), InProcess(), Options())
    )
    assert asked == [("0.0.0.0", None)]
    assert host.invitation.host == "192.168.0.12"


def test_a_busy_port_is_refused_if_asked_for_and_passed_over_if_not(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(Refusal, match="in use"):
            addresses.open_port("127.0.0.1", port)
        monkeypatch.setattr(addresses, "DEFAULT_PORT", port)
        with addresses.open_port("127.0.0.1", None) as other:
            assert other.getsockname()[1] != port
