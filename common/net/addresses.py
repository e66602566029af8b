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
_VIRTUAL = re.compile(
    r"^(br-|docker|veth|vir|vmnet|vbox|u?tun|tap|wg|zt|tailscale|bridge)|virtual|vmware|vpn", re.IGNORECASE
)


def own_addresses() -> list[str]:
    """The machine's IPv4 addresses, the likeliest for a neighbour first. Nothing is sent to find them."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), IPv4Address(entry.ip))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    # An unplugged adapter gives itself a link-local address.
    found.sort(key=lambda pair: (pair[1].is_link_local, pair[0], not pair[1].is_private))
    return [str(address) for _virtual, address in found if not address.is_loopback] or [LOOPBACK]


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
