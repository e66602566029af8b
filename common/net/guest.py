"""A guest's connection, which finds its way back to the table by itself."""

import asyncio
import contextlib
import socket
import time

from msgspec import UNSET, structs
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from common.core.phrase import Phrase
from common.net import checks, messages
from common.net.invitation import Invitation
from common.net.levels import for_the_wire
from common.net.limits import LIMITS, Bucket, Limits
from common.net.link import NetworkLink
from common.net.loop import QUIET, LoopThread
from common.net.messages import BadMessage, Farewell, Hello
from common.saves.files import cause
from common.saves.seat_token import SeatToken
from common.session.link import CheckedSnapshot
from common.session.protocol import Leave, Message, Reason, Receipt, Request, Result, Snapshot, tidy_name
from common.storage import history, joined

_FIRST_RETRY_PAUSE = 0.05
# What a refusal means to somebody who has had a seat at this address.
_ON_RETURNING: dict[Reason, Reason] = {"code": "closed", "full": "removed"}


class Guest(NetworkLink):
    def __init__(
        self,
        invitation: Invitation,
        name: str = "",
        bot: str | None = None,
        *,
        emblem: str | None = None,
        retry_for: float = float("inf"),
        limits: Limits = LIMITS,
    ) -> None:
        """Returns at once. `retry_for` is how many seconds to go on looking for a host that has gone."""
        super().__init__(invitation, limits)
        name = tidy_name(name)
        self._token = SeatToken(invitation.code, name or bot or "")
        spares = tuple(self._token.spares[: messages.MAX_SPARES])
        self._hello = Hello(
            messages.VERSION, invitation.code, self._token.token, name, bot, spares, emblem or UNSET
        )
        self._retry_for = retry_for
        self._joined = joined.Joined(str(invitation), name, "")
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
            if self._token_is_void() or self._farewell == "code":
                joined.forget(self._joined)
            self._token.release(for_good=self._token_is_void())
            self._end()

    def _token_is_void(self) -> bool:
        """A finished game's token is kept until the table closes: there may be a rematch."""
        return self._farewell in ("full", "removed", "closed") or (
            self._farewell == "code" and self._token.fresh
        )

    async def _stay_connected(self) -> None:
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
        return hopeless or lost_for > self.limits.first_contact

    def _explain(self, failure: Exception | None) -> Phrase:
        if reason := self._farewell:
            return messages.FAREWELLS[_ON_RETURNING.get(reason, reason) if self.latest else reason]
        if isinstance(failure, BadMessage):
            return Phrase("the host is sending things that make no sense")
        if self.latest:
            return Phrase("the connection is lost; trying to get back…")
        return Phrase(
            "no table answers at {address}; check the invitation, that you are on the host's network, "
            "and that the host's firewall lets Spring Table through",
            address=self.invitation.address,
        )

    async def _connect_once(self) -> Exception | None:
        """One connection, from its opening to whatever ends it."""
        invitation, limits = self.invitation, self.limits
        try:
            async with connect(
                f"ws://{invitation.address}/",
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
                    self._farewell = message.reason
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
                await connection.send(messages.encode(for_the_wire(message)))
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
        def standing(each: CheckedSnapshot) -> object:
            return each.snapshot.match_id, each.snapshot.started, each.finished

        if self._hello.bot or (self.latest and standing(self.latest) == standing(checked)):
            return
        if checked.finished:
            joined.forget(self._joined)
        elif checked.snapshot.started:
            joined.remember(self._joined._replace(game=checked.snapshot.game))

    def _take_result(self, result: Result) -> None:
        if result.match_id not in self.records:
            if len(self.records) >= self.limits.records:  # a host must not fill the disk
                raise BadMessage
            played = checks.check_result(result)
            try:
                history.add(played)
            except OSError as error:
                self.warning = Phrase("The game is not in the history: {cause}.", cause=cause(error))
            self.records[result.match_id] = played
        self._outbox.put_nowait(Receipt(result.match_id))
        self._notify()
