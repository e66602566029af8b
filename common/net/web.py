"""Answers plain HTTP on the table's port: serves the phones' files, and decides who may open a socket."""

import functools
import gzip
import socket
from dataclasses import replace
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from common.net.limits import Bucket, Limits
from common.net.phones import File, Site
from common.net.public import PublicLink
from common.net.ways import Way, forwarded, names_public_host

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'{socket}; base-uri {base}; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_KEPT_SECONDS = 24 * 3600


class WebServer:
    def __init__(self, site: Site | None, limits: Limits) -> None:
        self._site = site
        self._limits = limits
        self._allowances: dict[str, Bucket] = {}  # by a way's group, the longest unheard first
        name = socket.gethostname().lower()
        self._names = {"localhost", name, f"{name}.local"}

    def answer(
        self, connection: ServerConnection, request: Request, way: Way, link: PublicLink | None
    ) -> Response | None:
        """The response to a request, or None to let it go on and become a WebSocket."""
        if way.public and not link:
            return _refusal(HTTPStatus.FORBIDDEN)
        origins, upgrading = request.headers.get_all("Origin"), "Upgrade" in request.headers
        if upgrading and not origins:
            return None  # no browser; a desktop guest may know this computer by any name
        allowed = self._allowed_origins(connection, request, link if way.public else None)
        if not allowed or not self._site or origins not in ([], *([each] for each in allowed)):
            return _refusal(HTTPStatus.FORBIDDEN)
        if upgrading:
            return None
        if not self._allowance(way.group).take():
            return _refusal(HTTPStatus.TOO_MANY_REQUESTS)
        if request.method != "GET":
            return _refusal(HTTPStatus.METHOD_NOT_ALLOWED)
        file = self._site.file(way.path or "/")
        if not file:
            return _refusal(HTTPStatus.NOT_FOUND)
        if link and way.has_secret and not way.path:
            file = _under_secret(file, link)
        # Safari before 15.4 does not count a page's own socket as 'self'.
        socket_origin = allowed[0].replace("http", "ws", 1)
        policy = _POLICY.format(socket=f" {socket_origin}", base="'self'" if way.has_secret else "'none'")
        packed = "gzip" in "".join(request.headers.get_all("Accept-Encoding"))
        return _response(HTTPStatus.OK, file, policy, packed=packed)

    def _allowed_origins(
        self, connection: ServerConnection, request: Request, link: PublicLink | None
    ) -> list[str]:
        """Where the page that asks may lie, the likeliest first. There are none if the Host is not ours."""
        host = self._own_host(connection, request)
        if link and names_public_host(request, link):
            return [link.base.origin]
        if not host:
            return []
        # A proxy may have put our own address in place of the Host.
        public = [link.base.origin] if link else []
        return public if forwarded(request) else [*public, f"http://{host}"]

    def _own_host(self, connection: ServerConnection, request: Request) -> str | None:
        """The request's Host, unless that is a stranger's name that has been pointed at this computer."""
        try:
            (host,) = request.headers.get_all("Host")
            parts = urlsplit(f"//{host}")
            name, port = parts.hostname or "", parts.port
        except ValueError:
            return None
        plain = (f"[{name}]" if ":" in name else name) + (f":{port}" if port else "")
        reached = connection.local_address[0].removeprefix("::ffff:")
        return plain if plain == host.lower() and name in (reached, *self._names) else None

    def _allowance(self, group: str) -> Bucket:
        bucket = self._allowances.pop(group, None) or Bucket(*self._limits.requests)
        self._allowances[group] = bucket
        if len(self._allowances) > self._limits.addresses:
            del self._allowances[next(iter(self._allowances))]
        return bucket


def _under_secret(page: File, link: PublicLink) -> File:
    """The page, made to ask for its files and its socket under the secret, apart from any stranger."""
    return replace(page, body=page.body.replace(b"<head>", f'<head><base href="{link.code}/">'.encode(), 1))


def _refusal(status: HTTPStatus) -> Response:
    policy = _POLICY.format(socket="", base="'none'")
    return _response(status, File("text/plain", status.phrase.encode()), policy)


def _response(status: HTTPStatus, file: File, policy: str, *, packed: bool = False) -> Response:
    body = _packed(file.body) if packed else file.body
    headers = {
        "Connection": "close",
        "Content-Type": f"{file.kind}; charset=utf-8",
        "Content-Length": str(len(body)),
        "Content-Encoding": "gzip" if packed else "",
        "Cache-Control": f"max-age={_KEPT_SECONDS}" if file.lasting else "no-store",
        "Content-Security-Policy": policy,
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status.value, status.phrase, Headers({k: v for k, v in headers.items() if v}), body)


@functools.cache
def _packed(body: bytes) -> bytes:
    return gzip.compress(body, 6, mtime=0)
