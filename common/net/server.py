"""The host's sockets: admitting guests, and limiting what they send."""

import asyncio
import contextlib
import logging
import secrets
import socket
import weakref
from collections import Counter, defaultdict
from http import HTTPStatus

from websockets.asyncio.server import Server as WebSocketServer
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.protocol import State

from common.net import messages
from common.net.arrivals import Arrivals
from common.net.limits import Bucket, Limits
from common.net.loop import QUIET
from common.net.messages import BadMessage, Beat, Farewell, Hello, Queued
from common.net.phones import PhoneSender, Site
from common.net.public import PublicLink
from common.net.sender import Sender
from common.net.ways import way_of
from common.net.web import WebServer
from common.session.authority import Authority
from common.session.clients import Client, digest
from common.session.protocol import Reason

# So few that a flood cannot push a guest's connection out before its request has been read.
_ACCEPTED_AT_ONCE = 4


class Server:
    def __init__(
        self, authority: Authority, code: str, limits: Limits, site: Site | None, arrivals: Arrivals
    ) -> None:
        """Without a `site` it serves no phones."""
        self._site = site
        self._arrivals = arrivals
        self._authority = authority
        self._roster = authority.roster
        self._code = code
        self._link: PublicLink | None = None
        self._listening = ""
        self._web = WebServer(site, limits)
        self._limits = limits
        self._connections: set[ServerConnection] = set()
        self._unseated: dict[ServerConnection, str] = {}  # oldest first, with their groups
        self._public: dict[ServerConnection, Sender | None] = {}  # those that came through the proxy
        self._guessing: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()
        self._allowances: defaultdict[Client, Bucket] = defaultdict(lambda: Bucket(*limits.guest_messages))
        self._sending: set[asyncio.Task[None]] = set()
        self._server: WebSocketServer | None = None

    async def open(self, listener: socket.socket) -> None:
        limits, self._listening = self._limits, listener.getsockname()[0]
        self._server = await serve(
            self._handle,
            sock=listener,
            create_connection=self._metered_connection(),
            backlog=_ACCEPTED_AT_ONCE,
            process_request=self._answer,
            compression=None,
            server_header=None,
            open_timeout=limits.handshake,
            ping_interval=limits.ping_every,
            ping_timeout=limits.ping_timeout,
            close_timeout=limits.closing,
            max_size=limits.guest_message,
            logger=QUIET,
        )
        listener.listen(socket.SOMAXCONN)  # asyncio has made the system's queue as short as its backlog

    def set_link(self, link: PublicLink | None) -> None:
        """With None, whoever has come by the public way is sent away."""
        self._link = link
        if not link:
            for connection, sender in self._public.items():
                if sender:
                    sender.close("closed")
                else:
                    connection.transport.abort()

    async def close(self) -> None:
        """Give the last messages a moment to leave, and then wait for nobody."""
        if self._server:
            self._server.close(close_connections=False)
        if self._sending:
            await asyncio.wait(self._sending, timeout=self._limits.closing)
        for connection in list(self._connections):
            connection.transport.abort()
        await asyncio.sleep(0)  # an aborted socket is closed on the loop's next round

    def _metered_connection(self) -> type[ServerConnection]:
        server = self

        class Metered(ServerConnection):
            """Counted from its first byte, since a handshake can be dragged out and a ping repeated."""

            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                self._bytes = Bucket(*server._limits.guest_bytes)
                server._connections.add(self)
                server._count_unseated(self, (self.remote_address or ("",))[0])

            def data_received(self, data: bytes) -> None:
                if self._bytes.take(len(data)):
                    super().data_received(data)
                else:
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                super().connection_lost(exc)
                server._connections.discard(self)
                server._unseated.pop(self, None)
                server._public.pop(self, None)

        return Metered

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        if connection not in self._unseated:  # it has gone, or been pushed out, while it was read
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "")
        peer, reached = connection.remote_address[0], connection.local_address[0]
        way = way_of(request, self._link, peer=peer, reached=reached, listening=self._listening)
        if way.public:
            self._public[connection] = None
            self._count_unseated(connection, way.group)
        return self._web.answer(connection, request, way, self._link)

    def _count_unseated(self, connection: ServerConnection, group: str) -> None:
        """With too many, the oldest of the largest group goes, so that idle connections keep no guest out."""
        self._unseated.pop(connection, None)
        self._unseated[connection] = group
        ((largest, size),) = Counter(self._unseated.values()).most_common(1)
        if size > self._limits.unseated_an_address or len(self._unseated) > self._limits.unseated:
            oldest = next(other for other, theirs in self._unseated.items() if theirs == largest)
            del self._unseated[oldest]
            oldest.transport.abort()

    async def _handle(self, connection: ServerConnection) -> None:
        try:
            hello = await self._read_hello(connection)
            outcome = await self._identify(connection, hello) if hello else "version"
            if hello and isinstance(outcome, Client):
                await self._serve(connection, outcome, self._sender(connection, hello))
            elif isinstance(outcome, str):
                await connection.send(messages.encode(Farewell(outcome)))
        except (ConnectionClosed, TimeoutError, BadMessage):
            pass
        except Exception:  # a fault of ours costs one connection, but must not pass unseen
            logging.getLogger(__name__).exception("A guest's connection failed")

    async def _read_hello(self, connection: ServerConnection) -> Hello | None:
        """None if it is from another version."""
        frame = await asyncio.wait_for(connection.recv(), self._limits.handshake)
        if messages.decode(frame, messages.VERSIONED).version != messages.VERSION:
            return None
        return messages.decode(frame, messages.HELLO)

    async def _identify(self, connection: ServerConnection, hello: Hello) -> Client | Reason:
        if refusal := await self._check_code(connection, hello):
            return refusal
        if client := self._roster.holder(hello.token):
            self._authority.admission.welcome_back(client, hello.token, hello.applicant)
            return client
        client = self._authority.admission.admit(hello.token, hello.applicant)
        if not client and hello.language and self._site:
            people = self._arrivals.claimable()
            names = {seat: self._site.label(each, hello.language) for seat, each in people.items()}
            claim = next((seat for seat in people if seat == hello.claim), None)
            await connection.send(messages.encode(Queued(names, claim)))
            return await self._arrivals.wait(hello, lambda: self._beat_until_closed(connection))
        return client or await self._abandoned_seat(hello) or "full"

    async def _beat_until_closed(self, connection: ServerConnection) -> None:
        """A browser takes silence for a lost connection, even while it waits for a seat."""
        with contextlib.suppress(ConnectionClosed):
            while connection.state is not State.CLOSED:
                try:
                    await asyncio.wait_for(connection.wait_closed(), self._limits.ping_every)
                except TimeoutError:
                    await connection.send(messages.encode(Beat()))

    async def _check_code(self, connection: ServerConnection, hello: Hello) -> Reason | None:
        """Why they may not come in. The link's secret is too long to guess, so it needs no queue."""
        if connection not in self._connections:  # then which way it came is no longer known
            return "closed"
        if self._link and self._link.opens_with(hello.code):
            self._public[connection] = None
            return None
        if connection in self._public:
            return "code"
        if self._roster.holder(hello.token):
            return None if self._knows_code(hello) else "code"
        # One guess at a time from an address. A right one queues too, or its speed would give it away.
        async with self._guessing.setdefault(self._unseated.get(connection, ""), asyncio.Lock()):
            if connection.state is not State.OPEN:
                return "closed"
            if not self._knows_code(hello):
                await asyncio.sleep(self._limits.wrong_code_pause)
                return "code"
        return None

    async def _abandoned_seat(self, hello: Hello) -> Client | None:
        """A seat that this user holds from another program, which has stopped answering."""
        held = {client: token for token in hello.spares if (client := self._roster.holder(token))}
        alive = await asyncio.gather(*map(self._responds, held))
        for (client, token), answers in zip(held.items(), alive, strict=True):
            if not answers and self._roster.holder(token) is client:
                client.key = digest(hello.token)
                return client
        return None

    async def _responds(self, client: Client) -> bool:
        sender = client.connection
        return isinstance(sender, Sender) and await sender.answers_within(self._limits.probe)

    def _knows_code(self, hello: Hello) -> bool:
        return secrets.compare_digest(hello.code.encode(), self._code.encode())

    def _sender(self, connection: ServerConnection, hello: Hello) -> Sender:
        if hello.language and self._site:
            return PhoneSender(connection, self._limits, self._site, hello.language, self._authority)
        return Sender(connection, self._limits.backlog)

    async def _serve(self, connection: ServerConnection, client: Client, sender: Sender) -> None:
        allowance = self._allowances[client]
        if not allowance.take():
            return
        self._unseated.pop(connection, None)
        if connection in self._public:
            self._public[connection] = sender
        sending = asyncio.create_task(sender.run())
        self._sending.add(sending)
        try:
            self._authority.connect(client, sender)
            async for frame in connection:
                if not allowance.take():
                    connection.transport.abort()
                    break
                if client.connection is sender:
                    with contextlib.suppress(BadMessage):
                        self._authority.receive(client, messages.decode(frame, messages.FROM_GUEST))
        finally:
            sending.cancel()
            self._sending.discard(sending)
            self._authority.disconnect(client, sender)
