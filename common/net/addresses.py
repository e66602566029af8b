"""Where a host listens, and which of the machine's addresses its invitation names."""

import errno
import os
import re
import socket
from ipaddress import IPv4Address, ip_address

import ifaddr

from common.core.errors import Malformed, Refusal
from common.core.fields import quoted
from common.net.invitation import DEFAULT_PORT

EVERYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"

# Adapters of containers, virtual machines and tunnels, which the next laptop seldom shares.
# Linux and macOS give a device's name; Windows gives its driver's description.
_VIRTUAL = re.compile(
    r"^(br-|docker|veth|vir|vmnet|vbox|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp|ipsec|bridge)"
    r"|virtual|vmware|vpn|tunnel|wireguard|wintun|tailscale|zerotier|hamachi|nordlynx|cloudflare"
    r"|anyconnect|juniper|fortinet|pangp|loopback|bluetooth",
    re.IGNORECASE,
)
_HARDWARE = re.compile(r"^(en|eth|wl)|wi-?fi|wireless|wlan|802\.11|ethernet|gbe|gigabit", re.IGNORECASE)


def own_addresses() -> list[str]:
    """The machine's IPv4 addresses, the likeliest for a neighbour first. Nothing is sent to find them."""
    found = [
        (_unlikeliness(adapter.nice_name, address, entry.network_prefix), str(address))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str) and not (address := IPv4Address(entry.ip)).is_loopback
    ]
    return [address for _rank, address in sorted(found, key=lambda pair: pair[0])] or [LOOPBACK]


def _unlikeliness(adapter: str, address: IPv4Address, prefix: int) -> tuple[bool, ...]:
    return (
        address.is_link_local,  # an unplugged adapter gives itself such an address
        bool(_VIRTUAL.search(adapter)) or prefix == address.max_prefixlen,  # a network of one is a tunnel
        not _HARDWARE.search(adapter),
        not address.is_private,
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
