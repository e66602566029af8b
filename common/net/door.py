"""The host's sockets: who gets in, and how much they may say."""

import asyncio
import contextlib
import logging
import secrets
import socket
import weakref
from collections import defaultdict

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.protocol import State

from common.net import messages
from common.net.limits import Bucket, Limits
from common.net.loop import QUIET
from common.net.messages import Farewell, FromHost, Hello, Nonsense, Reason
from common.net.party import Party
from common.net.room import Room


class _Line:
    """Sends from a task of its own, so that a guest who has stopped reading holds up nobody."""

    def __init__(self, connection: ServerConnection, backlog: int) -> None:
        self._connection = connection
        self._outbox: asyncio.Queue[FromHost] = asyncio.Queue(backlog)

    def send(self, message: FromHost) -> None:
        try:
            self._outbox.put_nowait(message)
        except asyncio.QueueFull:
            self._connection.transport.abort()

    def hang_up(self, reason: Reason) -> None:
        self.send(Farewell(reason))

    async def answers_within(self, seconds: float) -> bool:
        try:
            async with asyncio.timeout(seconds):
                pong = await self._connection.ping()
                await pong
        except (ConnectionClosed, TimeoutError):
            return False
        return True

    async def pump(self) -> None:
        with contextlib.suppress(ConnectionClosed):
            message = None
            while not isinstance(message, Farewell):
                message = await self._outbox.get()
                await self._connection.send(messages.encode(message))
            await self._connection.close()


class Door:
    def __init__(self, room: Room, code: str, limits: Limits) -> None:
        self._room = room
        self._code = code
        self._limits = limits
        self._connections: set[ServerConnection] = set()
        self._strangers: dict[ServerConnection, str] = {}  # oldest first, with their addresses
        self._guessing: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()
        self._allowances: defaultdict[Party, Bucket] = defaultdict(lambda: Bucket(*limits.guest_messages))
        self._pumps: set[asyncio.Task[None]] = set()
        self._server: Server | None = None

    async def open(self, listener: socket.socket) -> None:
        limits = self._limits
        self._server = await serve(
            self._attend,
            sock=listener,
            create_connection=self._metered_connection(),
            origins=[None],  # a web page always names its origin, and has no business here
            compression=None,
            server_header=None,
            open_timeout=limits.greeting,
            ping_interval=limits.ping_every,
            ping_timeout=limits.ping_patience,
            close_timeout=limits.closing,
            max_size=limits.guest_message,
            logger=QUIET,
        )

    async def close(self) -> None:
        """Give the last messages a moment to leave, and then wait for nobody."""
        if self._server:
            self._server.close(close_connections=False)
        if self._pumps:
            await asyncio.wait(self._pumps, timeout=self._limits.closing)
        for connection in list(self._connections):
            connection.transport.abort()
        await asyncio.sleep(0)  # an aborted socket is closed on the loop's next round

    def _metered_connection(self) -> type[ServerConnection]:
        door = self

        class Metered(ServerConnection):
            """Counted from its first byte, since a handshake can be dragged out and a ping repeated."""

            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                self._bytes = Bucket(*door._limits.guest_bytes)
                door._arrive(self)

            def data_received(self, data: bytes) -> None:
                if self._bytes.take(len(data)):
                    super().data_received(data)
                else:
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                super().connection_lost(exc)
                door._connections.discard(self)
                door._strangers.pop(self, None)

        return Metered

    def _arrive(self, connection: ServerConnection) -> None:
        """When there are too many the oldest goes, so that idle connections cannot keep a guest out."""
        address = (connection.remote_address or ("",))[0]
        self._connections.add(connection)
        self._strangers[connection] = address
        crowd = [other for other, theirs in self._strangers.items() if theirs == address]
        if len(crowd) > self._limits.strangers_an_address:
            self._turn_out(crowd[0])
        elif len(self._strangers) > self._limits.strangers:
            self._turn_out(next(iter(self._strangers)))

    def _turn_out(self, stranger: ServerConnection) -> None:
        del self._strangers[stranger]
        stranger.transport.abort()

    async def _attend(self, connection: ServerConnection) -> None:
        try:
            verdict = await self._identify(connection)
            if isinstance(verdict, Party):
                await self._serve(connection, verdict)
            else:
                await connection.send(messages.encode(Farewell(verdict)))
        except (ConnectionClosed, TimeoutError, Nonsense):
            pass
        except Exception:  # a fault of ours costs one connection, but must not pass unseen
            logging.getLogger(__name__).exception("A guest's connection failed")

    async def _identify(self, connection: ServerConnection) -> Party | Reason:
        frame = await asyncio.wait_for(connection.recv(), self._limits.greeting)
        if messages.decode(frame, messages.GREETING).version != messages.VERSION:
            return "version"
        hello = messages.decode(frame, messages.HELLO)
        if party := self._room.holder(hello.token):
            return party if self._knows_code(hello) else "code"
        # One guess at a time from an address. A right one queues too, or its speed would give it away.
        async with self._guessing.setdefault(self._strangers.get(connection, ""), asyncio.Lock()):
            if connection.state is not State.OPEN:
                return "closed"
            if not self._knows_code(hello):
                await asyncio.sleep(self._limits.wrong_code_pause)
                return "code"
        room = self._room
        return room.holder(hello.token) or room.admit(hello) or await self._abandoned_seat(hello) or "full"

    async def _abandoned_seat(self, hello: Hello) -> Party | None:
        """A seat that this user holds from another program, which has stopped answering."""
        held = {party: token for token in hello.spares if (party := self._room.holder(token))}
        alive = await asyncio.gather(*map(self._shows_life, held))
        for (party, token), answers in zip(held.items(), alive, strict=True):
            if not answers and self._room.holder(token) is party:
                self._room.hand_over(party, hello.token)
                return party
        return None

    async def _shows_life(self, party: Party) -> bool:
        return isinstance(party.line, _Line) and await party.line.answers_within(self._limits.probe)

    def _knows_code(self, hello: Hello) -> bool:
        return secrets.compare_digest(hello.code.encode(), self._code.encode())

    async def _serve(self, connection: ServerConnection, party: Party) -> None:
        allowance = self._allowances[party]
        if not allowance.take():
            return
        self._strangers.pop(connection, None)
        line = _Line(connection, self._limits.backlog)
        pump = asyncio.create_task(line.pump())
        self._pumps.add(pump)
        try:
            self._room.connect(party, line)
            async for frame in connection:
                if not allowance.take():
                    connection.transport.abort()
                    break
                if party.line is line:
                    with contextlib.suppress(Nonsense):
                        self._room.receive(party, messages.decode(frame, messages.FROM_GUEST))
        finally:
            pump.cancel()
            self._pumps.discard(pump)
            self._room.disconnect(party, line)
