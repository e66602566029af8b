"""The host's end of one seat's connection."""

import asyncio
import contextlib

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from common.net import messages
from common.net.messages import Farewell
from common.session.protocol import Message, Reason


class Sender:
    """Sends from a task of its own, so that a guest who has stopped reading holds up nobody."""

    def __init__(self, connection: ServerConnection, backlog: int) -> None:
        self._connection = connection
        self._outbox: asyncio.Queue[Message] = asyncio.Queue(backlog)

    def send(self, message: Message) -> None:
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
