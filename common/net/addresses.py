"""Where a host listens, and which of the machine's addresses its invitation names."""

import errno
import os
import re
import socket
from ipaddress import IPv4Interface, IPv4Network, ip_address

import ifaddr

from common.core.errors import Malformed, Refusal
from common.core.fields import quoted
from common.net.invitation import DEFAULT_PORT

EVERYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"

# A system on an IPv6-only network, as some phones' hotspots are, gives itself one of these (RFC 7335).
_IPV6_ONLY = IPv4Network("192.0.0.0/29")

# Linux and macOS give an adapter's device name; Windows gives its driver's description.
# These lead only to this computer's own containers and virtual machines.
_INTERNAL = re.compile(
    r"^(br-[0-9a-f]{12}|docker|veth(?!ernet)|virbr|vboxnet|lx[cd]br|cni|podman)|vmnet|host-only|loopback",
    re.IGNORECASE,
)
# A guest may share these, but seldom does. macOS numbers the bridges that it makes by itself from 100.
_VIRTUAL = re.compile(
    r"^(veth|u?tun|tap|wg|zt|ppp|ipsec|bridge1\d\d)"
    r"|virtual|vmware|vpn|tunnel|wireguard|wintun|tailscale|zerotier|hamachi|nordlynx|cloudflare"
    r"|anyconnect|juniper|fortinet|pangp|bluetooth",
    re.IGNORECASE,
)
_HARDWARE = re.compile(r"^(en|eth|wl)|wi-?fi|wireless|wlan|802\.11|ethernet|gbe|gigabit", re.IGNORECASE)


def own_addresses() -> list[str]:
    """The machine's IPv4 addresses, the likeliest for a neighbour first. Nothing is sent to find them.

    If a neighbour can be expected to reach none of them, there is only the loopback address.
    """
    found = [
        (adapter.nice_name, address)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
        and not (address := IPv4Interface((entry.ip, entry.network_prefix))).is_loopback
    ]
    if all(_out_of_reach(*each) for each in found):
        return [LOOPBACK]
    return [str(address.ip) for _adapter, address in sorted(found, key=lambda each: _unlikeliness(*each))]


def _out_of_reach(adapter: str, address: IPv4Interface) -> bool:
    # Hyper-V gives one name to a real network and to WSL's, in which this computer has the first address.
    first = int(address.ip) == int(address.network.network_address) + 1
    return (
        address.is_link_local  # an unplugged adapter gives itself such an address
        or address.ip in _IPV6_ONLY
        or bool(_INTERNAL.search(adapter))
        or ("Hyper-V" in adapter and first)
    )


def _unlikeliness(adapter: str, address: IPv4Interface) -> tuple[bool, ...]:
    return (
        _out_of_reach(adapter, address),
        address.is_link_local,
        bool(_VIRTUAL.search(adapter)) or address.network.num_addresses == 1,  # a network of one is a tunnel
        not _HARDWARE.search(adapter),
        not address.ip.is_private,
    )


def listening_address(chosen: str | None) -> str:
    """The one asked for, or else SPRING_TABLE_LISTEN, or else all. Raises Malformed."""
    text = chosen or os.environ.get("SPRING_TABLE_LISTEN") or EVERYWHERE
    try:
        return str(ip_address(LOOPBACK if text == "localhost" else text))
    except ValueError as error:
        raise Malformed("{address} is not an IP address", address=quoted(text)) from error


def reachable_at(listening: str) -> list[str]:
    return own_addresses() if ip_address(listening).is_unspecified else [listening]


def no_network(listening: str, reachable: list[str]) -> bool:
    """Whether guests have no address to come to, although the host has not limited the table to one."""
    return ip_address(listening).is_unspecified and reachable == [LOOPBACK]


def open_port(listening: str, port: int | None) -> socket.socket:
    """Listen on this port; with None, on the usual one or any that is free. Raises Refusal."""
    family = socket.AF_INET6 if ":" in listening else socket.AF_INET
    try:
        return socket.create_server(
            (listening, DEFAULT_PORT if port is None else port),
            family=family,
            dualstack_ipv6=listening == "::",
        )
    except OSError as error:
        if port is None:
            return open_port(listening, 0)
        if error.errno == errno.EADDRINUSE:
            raise Refusal("port {port} is in use by another table or program", port=port) from error
        if error.errno == errno.EADDRNOTAVAIL:
            raise Refusal("{address} is not an address of this computer", address=listening) from error
        cause = os.strerror(error.errno or errno.EIO)
        raise Refusal("port {port} cannot be opened: {cause}", port=port, cause=cause) from error
