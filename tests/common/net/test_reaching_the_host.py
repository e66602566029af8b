"""Whether guests can reach a host: it stays awake, names a real address, and says what to check."""

import socket
import sys
from types import SimpleNamespace

import pygame
import pytest

from common.cli import main
from common.net import addresses, advice
from common.net.host import Host
from common.net.public import PublicAddress
from common.screens.network import lobby
from common.screens.network.join import JoinPage
from tests.support.driver import SIZES
from tests.support.network import presence, receive, until
from tests.support.network_screens import host_in, phone, scanned, start, started, wait

DOCKER = {"docker0": "172.17.0.1/16"}
OUT_OF_REACH = [
    {"en0": "192.0.0.2/32"},
    {"eth0": "169.254.3.4/16"},
    DOCKER,
    {"br-0123456789ab": "172.18.0.1/16", "virbr0": "192.168.122.1/24"},
    {"Hyper-V Virtual Ethernet Adapter": "172.20.16.1/20"},
    {"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1/24"},
]


@pytest.fixture
def machine(monkeypatch):
    """Gives the computer made-up adapters. Whatever a table asks for, it listens on loopback."""

    def adapter(name, address):
        ip, prefix = address.split("/")
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, network_prefix=int(prefix))])

    def give(adapters):
        listed = [adapter(*each) for each in ({"lo": "127.0.0.1/8"} | adapters).items()]
        monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: listed)

    monkeypatch.setattr(addresses, "open_port", lambda *_where: socket.create_server(("127.0.0.1", 0)))
    monkeypatch.delenv("SPRING_TABLE_LISTEN")
    return give


def awake():
    return not pygame.display.get_allow_screensaver()


def test_a_host_stays_awake_from_its_first_guest_until_it_leaves_the_table(window, tables):
    host = host_in(window, "garden", "phone,easy")
    assert not awake()
    receive(wire := phone(tables, host))
    wait(window, awake)
    start(window)
    assert awake()
    wire.close()
    wait(window, lambda: "absent" in presence(host))
    window.key("escape")
    assert window.scene.overlay and awake()
    window.app.leave()
    window.wait()
    assert not awake()


def test_a_host_may_sleep_once_the_game_is_over_and_the_guests_have_gone(window, tables):
    session, guest = started(window, tables, rated=True)
    session.resign(0)
    until(lambda: session.link.latest.snapshot.over)
    assert session.link.hosts_guests
    guest.close()
    until(lambda: not session.link.hosts_guests)


def test_a_guests_computer_may_sleep(window, tables):
    guest = tables.guest(tables.host().invitation, "봄")
    wait(window, lambda: guest.latest)
    lobby.enter(window.app, guest)
    window.wait()
    assert not awake()


@pytest.mark.parametrize("other", [*OUT_OF_REACH, {"wg0": "10.8.0.2/24"}, {"bridge100": "192.168.64.1/24"}])
@pytest.mark.parametrize("real", ["bridge0", "br0", "br-lan"])
def test_a_bridge_to_the_real_network_comes_first(machine, real, other):
    machine(other | {real: "192.168.0.12/24"})
    assert addresses.own_addresses()[0] == "192.168.0.12"


@pytest.mark.parametrize("adapters", OUT_OF_REACH)
def test_an_address_that_no_guest_can_reach_is_never_the_invitations(machine, adapters):
    machine(adapters)
    assert addresses.own_addresses() == ["127.0.0.1"]


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("Hyper-V Virtual Ethernet Adapter", "192.168.0.12/24"),
        ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1/24"),
        ("bridge100", "192.168.2.1/24"),
        ("tailscale0", "100.64.0.7/32"),
        ("en0", "172.20.10.2/28"),
    ],
)
def test_a_shared_connection_or_a_tunnel_is_a_network(machine, name, address):
    machine(DOCKER | {name: address})
    assert addresses.own_addresses()[0] == address.split("/")[0]


def test_a_lobby_without_a_network_says_so_in_place_of_the_code(window, machine):
    machine({"en0": "192.0.0.2/32"})
    host_in(window, "garden", "phone,easy")
    assert "no address that guests can reach" in window.text
    assert "192.0.0.2" not in window.text and "another computer" not in window.text
    assert scanned(window) == []
    assert window.audit() == []


@pytest.mark.parametrize("chosen", ["127.0.0.1", "169.254.3.4"])
def test_an_address_that_the_host_chose_is_shown(window, machine, monkeypatch, chosen):
    machine({"eth0": "169.254.3.4/16"})
    monkeypatch.setenv("SPRING_TABLE_LISTEN", chosen)
    invitation = host_in(window, "garden", "phone,easy").invitation
    assert invitation.host == chosen
    assert scanned(window) == [invitation.url]


@pytest.mark.parametrize(
    ("adapters", "options", "named", "warned"),
    [
        (DOCKER, [], "127.0.0.1", True),
        (DOCKER, ["--listen", "127.0.0.1"], "127.0.0.1", False),
        (DOCKER | {"bridge0": "192.168.0.12/24"}, [], "192.168.0.12", False),
    ],
)
def test_the_command_warns_only_without_a_network(
    machine, monkeypatch, capsys, adapters, options, named, warned
):
    machine(adapters)
    monkeypatch.setattr(Host, "wait_for", lambda host, *_how: host.close())
    assert main(["host", "garden", "--headless", *options]) == 0
    printed = capsys.readouterr()
    assert printed.out.startswith(f"{named}:")
    assert printed.err == (f"spring-table: {advice.NO_NETWORK}\n" if warned else "")


@pytest.mark.parametrize(
    ("system", "bundled", "terminal", "said", "unsaid"),
    [
        ("win32", False, "", "Python on public networks", "Spring Table"),
        ("win32", True, "", "Spring Table on public networks", "Python"),
        ("darwin", False, "xterm", "your terminal is allowed in Privacy", "public"),
        ("darwin", True, "", "Spring Table is allowed in Privacy", "terminal"),
        ("linux", False, "xterm", "TCP port 50123", "Local Network"),
    ],
)
def test_the_advice_is_for_the_system_at_hand(monkeypatch, system, bundled, terminal, said, unsaid):
    monkeypatch.setattr(advice, "SYSTEM", system)
    monkeypatch.setattr(sys, "frozen", bundled, raising=False)
    monkeypatch.setenv("TERM", terminal)
    checks = str(advice.checks_for_host(50123))
    assert said in checks and "Safari 26" in checks and unsaid not in checks
    assert ("Local Network" in str(advice.no_table_answers("cafe-pc:7340"))) == (system == "darwin")


@pytest.mark.parametrize("system", ["win32", "darwin", "linux"])
def test_the_code_scans_beside_each_systems_advice_in_large_text(window, machine, monkeypatch, system):
    machine({"wlan0": "192.168.100.112/24"})
    monkeypatch.setattr(advice, "SYSTEM", system)
    monkeypatch.setattr(lobby, "_PATIENCE", 0)
    window.app.settings.text_size = "large"
    host = host_in(window, "ohanami", "phone,phone,phone,phone")
    assert window.audit(SIZES[:1]) == []
    for _language in range(2):
        window.key("f2")
        assert "Safari 26" in window.text
        assert scanned(window) == [host.invitation.url]


def test_a_guest_on_a_mac_is_told_of_the_permission(window, tables, monkeypatch):
    monkeypatch.setattr(advice, "SYSTEM", "darwin")
    host = tables.host()
    window.app.settings.last_invitation = str(host.invitation)
    host.close()
    window.show(JoinPage(window.app))
    window.key("return")
    wait(window, lambda: "Local Network" in window.text)
    assert window.audit() == []


def test_without_a_network_the_lobby_still_gives_the_public_link(window, machine):
    machine(DOCKER)
    host = host_in(window, "garden", "phone,easy")
    assert host.no_network
    host.set_public_address(PublicAddress.parse("https://table.example"))
    window.app.redraw()
    window.wait()
    assert "Nobody in the room" in window.text and "copy-link" in window.targets
