"""Which way a request has come: from the room, or through the host's proxy, with or without the secret."""

from dataclasses import dataclass
from ipaddress import ip_address

from websockets.http11 import Request

from common.net.public import PublicLink

_FORWARDING = (
    *("forwarded", "x-forwarded-", "x-original-", "via", "x-real-ip", "x-client-ip", "true-client-ip"),
    *("cf-connecting-ip", "cf-ray", "cdn-loop", "tailscale-"),
)


@dataclass(frozen=True)
class Way:
    # Who shares this request's limits. All that is public comes from the proxy's address, so there the
    # secret tells guests from strangers. What a proxy says of its caller could be forged, and is not used.
    group: str
    path: str  # without the proxy's path and the secret, so it is empty for the link itself
    public: bool = False
    has_secret: bool = False


def forwarded(request: Request) -> bool:
    return any(name.lower().startswith(_FORWARDING) for name in request.headers)


def names_public_host(request: Request, link: PublicLink) -> bool:
    """A proxy may leave the port out."""
    hosts = [host.lower() for host in request.headers.get_all("Host")]
    return hosts in ([link.base.name], [f"{link.base.name}:{link.port}"])


def way_of(request: Request, link: PublicLink | None, *, peer: str, reached: str, listening: str) -> Way:
    """One sign of a proxy is enough, since a stranger can leave out any that the proxy does not add."""
    path = request.path.partition("?")[0]
    if not link:
        return Way("strangers", path, public=True) if forwarded(request) else Way(peer, path)
    segments = path.split("/")
    for index, segment in enumerate(segments):
        if link.opens_with(segment.lower()):
            return Way("far guests", "/".join(["", *segments[index + 1 :]]), public=True, has_secret=True)
    under_path = bool(link.base.path) and f"{path}/".startswith(f"{link.base.path}/")
    if (
        forwarded(request)
        or names_public_host(request, link)
        or link.base.origin in request.headers.get_all("Origin")
        or under_path
        or _from_a_proxy_here(request, peer, reached, listening)
    ):
        return Way("strangers", path.removeprefix(link.base.path) if under_path else path, public=True)
    return Way(peer, path)


def _from_a_proxy_here(request: Request, peer: str, reached: str, listening: str) -> bool:
    """A proxy on this computer may add no header at all, as nginx does unless it is told to."""
    if peer != reached and not ip_address(peer.removeprefix("::ffff:")).is_loopback:
        return False
    if not ip_address(listening).is_loopback:
        return True
    # On loopback the room's guests are on this computer too. They write "Upgrade"; nginx's manual does not.
    return request.headers.get_all("Connection") == ["upgrade"]
