"""A guest's connection, which finds its way back to the table by itself."""

import asyncio
import contextlib
import socket
import ssl
import time
from dataclasses import replace

from msgspec import UNSET, structs
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from common import catalog
from common.core.phrase import Phrase
from common.core.record import Player, Record
from common.net import advice, checks, far_guest, messages
from common.net.limits import LIMITS, Bucket, Limits
from common.net.link import NetworkLink
from common.net.loop import QUIET, LoopThread
from common.net.messages import BadMessage, Farewell, Hello
from common.net.public import AnyInvitation, PublicLink
from common.profile import joined
from common.profile.people import Person
from common.profile.profile import Profile
from common.saves.seat_token import SeatToken
from common.session.autosaver import Autosaver
from common.session.link import CheckedSnapshot
from common.session.protocol import Leave, Message, Reason, Receipt, Request, Result, Snapshot, tidy_name

_FIRST_RETRY_PAUSE = 0.05
_DAY = 24 * 3600
# What a refusal means to somebody who has had a seat at this address.
_ON_RETURNING: dict[Reason, Reason] = {"code": "closed", "full": "removed"}


class Guest(NetworkLink):
    def __init__(
        self,
        profile: Profile,
        invitation: AnyInvitation,
        who: Person | Player,
        *,
        retry_for: float = float("inf"),
        limits: Limits = LIMITS,
    ) -> None:
        """Join as a person of this computer, or as a bot. Returns at once.

        `retry_for` is how many seconds to go on looking for a host that has gone.
        """
        super().__init__(invitation, limits)
        self._profile = profile
        self._person = person = who if isinstance(who, Person) else None
        name, bot = tidy_name(who.name), who.bot if isinstance(who, Player) else None
        self._token = SeatToken(invitation.code, name or bot or "")
        spares = tuple(self._token.spares[: messages.MAX_SPARES])
        self._hello = Hello(
            messages.VERSION,
            invitation.code,
            self._token.token,
            name,
            bot,
            spares,
            who.emblem or UNSET,
            visitor=person.visitor_key if person else UNSET,
        )
        self._retry_for = retry_for
        self._far = isinstance(invitation, PublicLink)
        self._tls: ssl.SSLContext | None = None
        self._noted: object = None  # how the game stood when Continue was last told
        self._reconstructor = checks.Reconstructor()
        self._unheard: list[Request] = []
        self._outbox: asyncio.Queue[Message] = asyncio.Queue()
        self._allowance = Bucket(*limits.host_messages)
        self._leaving = asyncio.Event()
        self._seated = False  # on the present connection
        self._farewell: Reason | None = None
        self._thread = LoopThread("guest", self._run)
        self._thread.start()

    def close(self) -> None:
        self._thread.call(self._leaving.set)
        self._thread.join(2 * self.limits.closing)

    def _forward(self, request: Request) -> None:
        self._unheard.append(request)
        self._outbox.put_nowait(request)

    async def _find_seat_holder(self) -> None:
        """A token from an unfinished game is for the seat of whoever began it, whoever is playing now."""
        if not self._person or self._token.fresh:
            return
        with contextlib.suppress(OSError):
            holders = await asyncio.wrap_future(self._profile.read(joined.people_at, self.invitation.code))
            if holders and self._person.id not in holders:
                self._person = self._profile.people.get(holders[0]) or self._person

    async def _run(self) -> None:
        connecting = asyncio.create_task(self._stay_connected())
        leaving = asyncio.create_task(self._leaving.wait())
        try:
            await asyncio.wait((connecting, leaving), return_when=asyncio.FIRST_COMPLETED)
            if self._seated:
                self._outbox.put_nowait(Leave())
                await asyncio.wait((connecting,), timeout=self.limits.closing)
            if connecting.done():
                connecting.result()
        finally:
            # Behind a proxy, another table may be open for a while in this one's place.
            if self._token_is_void() or (self._farewell == "code" and not self._far):
                self._offer_under_continue(None)
            self._token.release(for_good=self._token_is_void())
            self._end()

    def _token_is_void(self) -> bool:
        """A finished game's token is kept until the table closes: there may be a rematch."""
        return self._farewell in ("full", "removed", "closed") or (
            self._farewell == "code" and self._token.fresh
        )

    async def _stay_connected(self) -> None:
        await self._find_seat_holder()
        self._tls = far_guest.checking_context() if self._far else None
        pause, last_seen = _FIRST_RETRY_PAUSE, time.monotonic()
        while not self._leaving.is_set():
            failure = await self._connect_once()
            if self._seated:
                self._seated, pause, last_seen = False, _FIRST_RETRY_PAUSE, time.monotonic()
            self.outage = self._explain(failure)
            if self._gives_up(failure, time.monotonic() - last_seen):
                return
            self._notify()
            await asyncio.sleep(pause)
            pause = min(2 * pause, self.limits.longest_retry_pause)

    def _gives_up(self, failure: Exception | None, lost_for: float) -> bool:
        if self._farewell not in (None, "paused"):
            return True
        if self.latest:
            return lost_for >= self._retry_for  # on Windows, no time may seem to have passed
        # Somebody who has just typed an invitation wants to know soon that it leads nowhere.
        hopeless = isinstance(failure, ConnectionRefusedError | socket.gaierror | BadMessage)
        hopeless |= self._far and isinstance(failure, ssl.SSLError | InvalidStatus)
        return hopeless or lost_for > self.limits.first_contact

    def _explain(self, failure: Exception | None) -> Phrase:
        if self._far and self._farewell == "code":
            return far_guest.WRONG_SECRET
        if reason := self._farewell:
            return messages.FAREWELLS[_ON_RETURNING.get(reason, reason) if self.latest else reason]
        if isinstance(failure, BadMessage):
            return Phrase("the host is sending things that make no sense")
        if self.latest and not isinstance(failure, ssl.SSLCertVerificationError):
            return Phrase("the connection is lost; trying to get back…")
        if isinstance(self.invitation, PublicLink):
            return far_guest.explain(failure, self.invitation.base.authority)
        return advice.no_table_answers(self.invitation.address)

    async def _connect_once(self) -> Exception | None:
        """One connection, from its opening to whatever ends it."""
        invitation, limits = self.invitation, self.limits
        try:
            async with connect(
                invitation.socket_url,
                ssl=self._tls,
                host=invitation.host,  # naming these also stops a redirect from leading elsewhere
                port=invitation.port,
                proxy=None,
                compression=None,
                user_agent_header=None,
                open_timeout=limits.handshake,
                ping_interval=limits.ping_every,
                ping_timeout=limits.ping_timeout,
                close_timeout=limits.closing,
                max_size=limits.host_message,
                logger=QUIET,
            ) as connection:
                await self._exchange(connection)
        except (OSError, ValueError, WebSocketException, BadMessage) as error:
            return error
        return None

    async def _exchange(self, connection: ClientConnection) -> None:
        self._outbox = asyncio.Queue()
        for message in (self._hello, *self._unheard):
            self._outbox.put_nowait(message)
        sending = asyncio.create_task(self._send_queued(connection))
        try:
            while True:
                async with asyncio.timeout(None if self._seated else self.limits.handshake):
                    frame = await connection.recv()
                message = messages.decode(frame, messages.FROM_HOST)
                if isinstance(message, Farewell):
                    another_table = self._far and self.latest and message.reason == "code"
                    self._farewell = "paused" if another_table else message.reason
                    return
                if isinstance(message, Result):
                    self._take_result(message)
                else:
                    self._take_snapshot(message)
                while not self._allowance.take():  # a host that floods must not freeze the window
                    await asyncio.sleep(_FIRST_RETRY_PAUSE)
        finally:
            sending.cancel()

    async def _send_queued(self, connection: ClientConnection) -> None:
        with contextlib.suppress(ConnectionClosed):
            message = None
            while not isinstance(message, Leave):
                message = await self._outbox.get()
                await connection.send(messages.encode(message))
            await connection.close()

    def _take_snapshot(self, snapshot: Snapshot) -> None:
        if self.latest and self.latest.state and not snapshot.started:
            raise BadMessage
        if self.latest:  # a host that has reopened its table may have forgotten what it had heard
            snapshot = structs.replace(snapshot, heard=max(snapshot.heard, self.latest.snapshot.heard))
        checked = checks.check_snapshot(snapshot, self._reconstructor)
        self._unheard = [request for request in self._unheard if request.number > snapshot.heard]
        self._seated, self._farewell, self.outage = True, None, None
        self._keep_for_continue(checked)
        self.post(checked)

    def _keep_for_continue(self, checked: CheckedSnapshot) -> None:
        """It is noted again each day, so that a long game never grows too old to be offered."""
        snapshot = checked.snapshot
        standing = snapshot.match_id, snapshot.over, time.time() // _DAY
        if snapshot.started and standing != self._noted:
            self._noted = standing
            self._offer_under_continue(None if snapshot.over else snapshot.game)

    def _offer_under_continue(self, game_id: str | None) -> None:
        """Note which game is under way at this table, or with None that none is."""
        if self._person and game_id:
            self._profile.write(joined.add, joined.Joined(str(self.invitation), self._person.id, game_id))
        elif self._person:
            self._profile.write(joined.remove, str(self.invitation), self._person.id)

    def _take_result(self, result: Result) -> None:
        if result.match_id not in self.records:
            if len(self.records) >= self.limits.records:  # a host must not fill the disk
                raise BadMessage
            self.records[result.match_id] = self._file(checks.check_result(result), result.seat)
        self._outbox.put_nowait(Receipt(result.match_id))
        self._notify()

    def _file(self, played: Record, seat: int) -> Record:
        """Save a finished game, with this guest's seat under their own person and the others under nobody."""
        match = catalog.open_match(played)
        if self._person and not match.players[seat].bot:
            own = replace(match.players[seat], id=self._person.id)
            match.players = (*match.players[:seat], own, *match.players[seat + 1 :])
        with contextlib.closing(Autosaver(self._profile)) as autosaver:
            autosaver.save(match)
        if not autosaver.safe:
            self.warning = autosaver.trouble
        return match.record()
