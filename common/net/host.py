"""Opening a table, and running its room, door and bots on their own thread."""

import asyncio
import contextlib
import socket
from collections.abc import Collection
from dataclasses import dataclass, replace

from common.bots.worker import Runner
from common.core.budget import DEFAULT_BUDGET, LEVELS, Budget
from common.core.errors import Refusal
from common.core.fields import quoted
from common.core.match import Match
from common.net import addresses
from common.net.door import Door
from common.net.invitation import Invitation, new_code
from common.net.limits import LIMITS, Limits
from common.net.link import Link, Moment
from common.net.loop import LoopThread
from common.net.messages import FromGuest, FromHost, Reason, Snapshot
from common.net.papers import Papers
from common.net.room import Room
from common.storage.keeper import Keeper
from common.storage.settings import Help

_THINKING_POLL = 0.002


@dataclass(frozen=True)
class Options:
    listen: str | None = None
    port: int | None = None
    help: Help = "hints"
    start_when_full: bool = False
    headless: bool = False  # nobody plays here, and the table closes when the game is over
    budget: Budget = DEFAULT_BUDGET
    limits: Limits = LIMITS


def open_table(
    match: Match, remote_seats: Collection[int], keeper: Keeper, runner: Runner, options: Options
) -> "Host":
    """Listen under a new invitation. The host takes the keeper over. Raises Refusal."""
    listening = addresses.listening_address(options.listen)
    listener = addresses.open_port(listening, options.port)
    invitation = Invitation(addresses.reachable_at(listening)[0], listener.getsockname()[1], new_code())
    papers = Papers(invitation, listening, dict.fromkeys(sorted(remote_seats)), options.help)
    return Host(match, papers, listener, keeper, runner, options)


def resume_table(match: Match, keeper: Keeper, runner: Runner, options: Options) -> "Host":
    """Listen under a saved game's invitation, as far as the machine still has its address. Raises Refusal."""
    if match.finished:
        raise Refusal("the game is over")
    if keeper.private is None:
        raise Refusal("this game was not hosted here, so it has no invitation; open it instead")
    for level in {player.bot for player in match.players} - {None, *LEVELS}:
        raise Refusal("there is no bot level {level}", level=quoted(level))
    papers = Papers.read(keeper.private, len(match.players))
    people = {seat for seat, player in enumerate(match.players) if not player.bot}
    if options.headless and people - set(papers.keys):
        raise Refusal("somebody plays at the host's screen, so this table needs a window")
    old = papers.invitation
    listening = addresses.listening_address(options.listen or papers.listening)
    listener = addresses.open_port(listening, options.port or old.port)
    reachable = addresses.reachable_at(listening)
    invitation = Invitation(
        old.host if old.host in reachable else reachable[0], listener.getsockname()[1], old.code
    )
    papers = replace(papers, invitation=invitation, listening=listening)
    return Host(match, papers, listener, keeper, runner, options)


class Host(Link):
    """The host's own screen is one more party in the room, and is sent snapshots like any guest."""

    hosting = True

    def __init__(
        self,
        match: Match,
        papers: Papers,
        listener: socket.socket,
        keeper: Keeper,
        runner: Runner,
        options: Options,
    ) -> None:
        super().__init__(papers.invitation, options.limits)
        self.addresses = addresses.reachable_at(papers.listening)
        self._listener = listener
        self._options = options
        self._changed = asyncio.Event()
        self._closing = False
        self._for_good = False
        self._room = Room(
            match, papers, keeper, runner, start_when_full=options.start_when_full, budget=options.budget
        )
        self._room.connect(self._room.home, self)
        self._room.on_change = self._changed.set
        self._thread = LoopThread("host", self._run)
        self._thread.start()

    def start(self) -> None:
        self._thread.call(self._room.start)

    def set_help(self, allowed: Help) -> None:
        self._thread.call(self._room.set_help, allowed)

    def set_stand_in(self, seat: int, standing_in: bool) -> None:
        self._thread.call(self._room.set_stand_in, seat, standing_in)

    def free_seat(self, seat: int) -> None:
        self._thread.call(self._room.free_seat, seat)

    def close(self, *, for_good: bool = False) -> None:
        """The game stays saved, to be resumed, unless it is given up `for_good`."""
        self._closing, self._for_good = True, for_good
        self._thread.call(self._changed.set)
        self._thread.join()

    def send(self, message: FromHost) -> None:
        """As the room's line to this screen."""
        if isinstance(message, Snapshot):
            match = self._room.match
            if match.finished:
                self.records[message.match_id] = match.record()
            self.warning = self._room.keeper.trouble
            pending = tuple(filter(None, map(match.pending, message.yours)))
            self._post(Moment(message, match.state if message.started else None, pending))

    def hang_up(self, reason: Reason) -> None:
        """The room never hangs up on its own host."""

    def _forward(self, request: FromGuest) -> None:
        self._room.receive(self._room.home, request)

    async def _run(self) -> None:
        door = Door(self._room, self.invitation.code, self.limits)
        try:
            await door.open(self._listener)
            await self._play()
            await self._last_call()
        finally:
            self._room.close(for_good=self._for_good)
            await door.close()
            self._listener.close()
            self._end()

    async def _play(self) -> None:
        while not self._closing and not (self._options.headless and self._room.match.finished):
            self._changed.clear()
            busy = self._room.play_for_bots()
            if self._changed.is_set():
                await asyncio.sleep(0)
            elif busy:
                await asyncio.sleep(_THINKING_POLL)
            elif not self._closing:
                await self._changed.wait()

    async def _last_call(self) -> None:
        """Stay until every guest has its record, or has had a fair chance to come back for it."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(self.limits.last_call):
                while not self._closing and any(party.owed for party in self._room.guests):
                    self._changed.clear()
                    await self._changed.wait()
