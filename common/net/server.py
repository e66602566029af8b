"""The host's sockets: admitting guests, and limiting what they send."""

import asyncio
import contextlib
import logging
import secrets
import socket
import weakref
from collections import defaultdict

from websockets.asyncio.server import Server as WebSocketServer
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.protocol import State

from common.net import messages
from common.net.arrivals import Arrivals
from common.net.limits import Bucket, Limits
from common.net.loop import QUIET
from common.net.messages import BadMessage, Farewell, Hello, Queued
from common.net.phones import PhoneSender, Site
from common.net.sender import Sender
from common.net.web import WebServer
from common.session.authority import Authority
from common.session.clients import Client, digest
from common.session.protocol import Reason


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
        self._limits = limits
        self._connections: set[ServerConnection] = set()
        self._unseated: dict[ServerConnection, str] = {}  # oldest first, with their addresses
        self._guessing: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()
        self._allowances: defaultdict[Client, Bucket] = defaultdict(lambda: Bucket(*limits.guest_messages))
        self._sending: set[asyncio.Task[None]] = set()
        self._server: WebSocketServer | None = None

    async def open(self, listener: socket.socket) -> None:
        limits = self._limits
        self._server = await serve(
            self._handle,
            sock=listener,
            create_connection=self._metered_connection(),
            process_request=WebServer(self._site, limits).answer,
            compression=None,
            server_header=None,
            open_timeout=limits.handshake,
            ping_interval=limits.ping_every,
            ping_timeout=limits.ping_timeout,
            close_timeout=limits.closing,
            max_size=limits.guest_message,
            logger=QUIET,
        )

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
                server._register(self)

            def data_received(self, data: bytes) -> None:
                if self._bytes.take(len(data)):
                    super().data_received(data)
                else:
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                super().connection_lost(exc)
                server._connections.discard(self)
                server._unseated.pop(self, None)

        return Metered

    def _register(self, connection: ServerConnection) -> None:
        """When there are too many the oldest goes, so that idle connections cannot keep a guest out."""
        address = (connection.remote_address or ("",))[0]
        self._connections.add(connection)
        self._unseated[connection] = address
        same_address = [other for other, theirs in self._unseated.items() if theirs == address]
        if len(same_address) > self._limits.unseated_an_address:
            self._evict(same_address[0])
        elif len(self._unseated) > self._limits.unseated:
            self._evict(next(iter(self._unseated)))

    def _evict(self, connection: ServerConnection) -> None:
        del self._unseated[connection]
        connection.transport.abort()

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
        if client := self._roster.holder(hello.token):
            if not self._knows_code(hello):
                return "code"
            self._authority.welcome_back(client, hello.token, hello.applicant)
            return client
        # One guess at a time from an address. A right one queues too, or its speed would give it away.
        async with self._guessing.setdefault(self._unseated.get(connection, ""), asyncio.Lock()):
            if connection.state is not State.OPEN:
                return "closed"
            if not self._knows_code(hello):
                await asyncio.sleep(self._limits.wrong_code_pause)
                return "code"
        client = self._roster.holder(hello.token) or self._authority.admit(hello.token, hello.applicant)
        if not client and hello.language and self._site:
            people = self._arrivals.claimable()
            names = {seat: self._site.name(player, hello.language) for seat, player in people.items()}
            claim = next((seat for seat in people if seat == hello.claim), None)
            await connection.send(messages.encode(Queued(names, claim)))
            return await self._arrivals.wait(hello, connection.wait_closed)
        return client or await self._abandoned_seat(hello) or "full"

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
