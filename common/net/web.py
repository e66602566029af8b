"""Answers plain HTTP on the table's port: serves the phones' files, and decides who may open a socket."""

import functools
import gzip
import socket
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from common.net.limits import Bucket, Limits
from common.net.phones import File, Site

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'{socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_KEPT_SECONDS = 24 * 3600


class WebServer:
    def __init__(self, site: Site | None, limits: Limits) -> None:
        self._site = site
        self._limits = limits
        self._allowances: dict[str, Bucket] = {}  # by address, the longest unheard first
        name = socket.gethostname().lower()
        self._names = {"localhost", name, f"{name}.local"}

    def answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """The response to a request, or None to let it go on and become a WebSocket."""
        origins, upgrading = request.headers.get_all("Origin"), "Upgrade" in request.headers
        if upgrading and not origins:
            return None  # no browser; a desktop guest may know this computer by any name
        host = self._own_host(connection, request)
        if not host or not self._site or origins not in ([], [f"http://{host}"]):
            return _refusal(HTTPStatus.FORBIDDEN)
        if upgrading:
            return None
        if not self._allowance(connection.remote_address[0]).take():
            return _refusal(HTTPStatus.TOO_MANY_REQUESTS)
        if request.method != "GET":
            return _refusal(HTTPStatus.METHOD_NOT_ALLOWED)
        file = self._site.file(request.path.partition("?")[0])
        if not file:
            return _refusal(HTTPStatus.NOT_FOUND)
        packed = "gzip" in "".join(request.headers.get_all("Accept-Encoding"))
        return _response(HTTPStatus.OK, file, host, packed=packed)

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

    def _allowance(self, address: str) -> Bucket:
        bucket = self._allowances.pop(address, None) or Bucket(*self._limits.requests)
        self._allowances[address] = bucket
        if len(self._allowances) > self._limits.addresses:
            del self._allowances[next(iter(self._allowances))]
        return bucket


def _refusal(status: HTTPStatus) -> Response:
    return _response(status, File("text/plain", status.phrase.encode()))


def _response(status: HTTPStatus, file: File, host: str = "", *, packed: bool = False) -> Response:
    body = _packed(file.body) if packed else file.body
    headers = {
        "Connection": "close",
        "Content-Type": f"{file.kind}; charset=utf-8",
        "Content-Length": str(len(body)),
        "Content-Encoding": "gzip" if packed else "",
        "Cache-Control": f"max-age={_KEPT_SECONDS}" if file.lasting else "no-store",
        # Safari before 15.4 does not count a page's own socket as 'self'.
        "Content-Security-Policy": _POLICY.format(socket=host and f" ws://{host}"),
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status.value, status.phrase, Headers({k: v for k, v in headers.items() if v}), body)


@functools.cache
def _packed(body: bytes) -> bytes:
    return gzip.compress(body, 6, mtime=0)
