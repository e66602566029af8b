"""The host's sockets: who gets in, and how much they may say."""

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
from common.net.limits import Bucket, Limits
from common.net.loop import QUIET
from common.net.messages import BadMessage, Farewell, FromHost, Hello
from common.session.authority import Authority
from common.session.clients import Client, digest
from common.session.protocol import Reason


class _Sender:
    """Sends from a task of its own, so that a guest who has stopped reading holds up nobody."""

    def __init__(self, connection: ServerConnection, backlog: int) -> None:
        self._connection = connection
        self._outbox: asyncio.Queue[FromHost] = asyncio.Queue(backlog)

    def send(self, message: FromHost) -> None:
        try:
            self._outbox.put_nowait(message)
        except asyncio.QueueFull:
            self._connection.transport.abort()

    def close(self, reason: Reason) -> None:
        self.send(Farewell(reason))

    async def answers_within(self, seconds: float) -> bool:
        try:
            async with asyncio.timeout(seconds):
                pong = await self._connection.ping()
                await pong
        except (ConnectionClosed, TimeoutError):
            return False
        return True

    async def run(self) -> None:
        with contextlib.suppress(ConnectionClosed):
            message = None
            while not isinstance(message, Farewell):
                message = await self._outbox.get()
                await self._connection.send(messages.encode(message))
            await self._connection.close()


class Server:
    def __init__(self, authority: Authority, code: str, limits: Limits) -> None:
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
            origins=[None],  # a web page always names its origin, and has no business here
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
            outcome = await self._identify(connection)
            if isinstance(outcome, Client):
                await self._serve(connection, outcome)
            else:
                await connection.send(messages.encode(Farewell(outcome)))
        except (ConnectionClosed, TimeoutError, BadMessage):
            pass
        except Exception:  # a fault of ours costs one connection, but must not pass unseen
            logging.getLogger(__name__).exception("A guest's connection failed")

    async def _identify(self, connection: ServerConnection) -> Client | Reason:
        frame = await asyncio.wait_for(connection.recv(), self._limits.handshake)
        if messages.decode(frame, messages.VERSIONED).version != messages.VERSION:
            return "version"
        hello = messages.decode(frame, messages.HELLO)
        if client := self._roster.holder(hello.token):
            return client if self._knows_code(hello) else "code"
        # One guess at a time from an address. A right one queues too, or its speed would give it away.
        async with self._guessing.setdefault(self._unseated.get(connection, ""), asyncio.Lock()):
            if connection.state is not State.OPEN:
                return "closed"
            if not self._knows_code(hello):
                await asyncio.sleep(self._limits.wrong_code_pause)
                return "code"
        client = self._roster.holder(hello.token) or self._authority.admit(
            hello.token, hello.name, hello.bot, hello.emblem
        )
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
        return isinstance(sender, _Sender) and await sender.answers_within(self._limits.probe)

    def _knows_code(self, hello: Hello) -> bool:
        return secrets.compare_digest(hello.code.encode(), self._code.encode())

    async def _serve(self, connection: ServerConnection, client: Client) -> None:
        allowance = self._allowances[client]
        if not allowance.take():
            return
        self._unseated.pop(connection, None)
        sender = _Sender(connection, self._limits.backlog)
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
