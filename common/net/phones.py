"""A phone is a guest like any other, except that it is sent pages and a postcard, already made."""

import asyncio
import logging
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Protocol

from websockets.asyncio.server import ServerConnection

from common.core import record
from common.core.record import Record
from common.net.limits import Limits
from common.net.messages import Beat, Earlier, Postcard
from common.net.sender import Sender
from common.session.authority import Authority
from common.session.protocol import Message, Result, Seat, Snapshot


@dataclass(frozen=True)
class File:
    kind: str  # its media type
    body: bytes
    lasting: bool = False  # whether a browser may keep it


class Site(Protocol):
    """All that the sockets need in order to serve phones. It is called on the network's thread."""

    def file(self, path: str) -> File | None:
        """One of a fixed list."""

    def page(self, snapshot: Snapshot, before: Snapshot | None, language: str, limits: Limits) -> Message:
        """Made from the seat's own snapshots alone, so it can hold no other seat's secret."""

    def last_page(self, played: Record, seat: int, language: str) -> Message:
        """Of a game that is over."""

    def label(self, seat: Seat, language: str) -> str:
        """Its player's name, and whether they are here."""

    def postcard(self, played: Record, seat: int, language: str) -> Future[bytes]:
        """A finished game as a PNG."""


class PhoneSender(Sender):
    def __init__(
        self, connection: ServerConnection, limits: Limits, site: Site, language: str, authority: Authority
    ) -> None:
        super().__init__(connection, limits.backlog)
        self._limits = limits
        self._site = site
        self._language = language
        self._authority = authority
        self._before: Snapshot | None = None
        self._posting: dict[str, asyncio.Task[None]] = {}  # by match id

    def send(self, message: Message) -> None:
        if isinstance(message, Snapshot):
            super().send(self._site.page(message, self._before, self._language, self._limits))
            self._before, match = message, self._authority.match
            if message.winners and message.match_id not in self._posting:
                self._start_postcard(message.match_id, match.record(), message.yours[0])
            elif message.over and not message.winners:  # called off; the host still waits for a receipt
                super().send(Postcard(message.match_id, None))
        elif not isinstance(message, Result):
            super().send(message)
        elif message.match_id != self._authority.match_id:  # the present game's result is on its page
            played = record.loads(message.record.encode())
            super().send(Earlier(self._site.last_page(played, message.seat, self._language)))
            self._start_postcard(message.match_id, played, message.seat)

    def _start_postcard(self, match_id: str, played: Record, seat: int) -> None:
        drawn = self._site.postcard(played, seat, self._language)
        self._posting[match_id] = asyncio.create_task(self._post(match_id, drawn))

    async def run(self) -> None:
        beating = asyncio.create_task(self._beat())
        try:
            await super().run()
        finally:
            for task in (beating, *self._posting.values()):
                task.cancel()

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(self._limits.ping_every)
            self.send(Beat())

    async def _post(self, match_id: str, drawn: Future[bytes]) -> None:
        try:
            png = await asyncio.shield(asyncio.wrap_future(drawn))  # the next connection may want it too
        except Exception:
            logging.getLogger(__name__).exception("A postcard could not be drawn")
            png = None
        self.send(Postcard(match_id, png))
