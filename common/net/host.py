"""Opening a table, and running its authority and server on their own thread."""

import asyncio
import contextlib
import socket
import time
from collections.abc import Collection
from dataclasses import dataclass, replace
from ipaddress import ip_address

from common.bots.worker import Runner
from common.core.budget import DEFAULT_BUDGET, Budget
from common.core.errors import Refusal
from common.core.match import Match
from common.core.record import Player
from common.net import addresses
from common.net.arrivals import Arrival, Arrivals
from common.net.host_state import HostState
from common.net.invitation import Invitation, new_code
from common.net.limits import LIMITS, Limits
from common.net.link import NetworkLink
from common.net.loop import LoopThread
from common.net.phones import Site
from common.net.public import PublicAddress, PublicLink
from common.net.server import Server
from common.saves.settings import Help
from common.session.authority import Authority
from common.session.autosaver import Autosaver
from common.session.bots import check_levels
from common.session.local import HomeConnection
from common.session.protocol import Request

_THINKING_POLL = 0.002


@dataclass(frozen=True)
class Options:
    listen: str | None = None
    port: int | None = None
    help: Help = "scores"
    start_when_full: bool = False
    headless: bool = False  # nobody plays here, and the table closes by itself after the game
    budget: Budget = DEFAULT_BUDGET
    limits: Limits = LIMITS
    site: Site | None = None  # what phones are served
    phone_seats: tuple[int, ...] = ()  # those of a new table's remote seats that are meant for phones
    public_address: PublicAddress | None = None  # of the host's proxy; a reopened table keeps its own
    drop_link: bool = False  # reopen a table without its public link


def open_table(
    match: Match, remote_seats: Collection[int], autosaver: Autosaver, runner: Runner, options: Options
) -> "Host":
    """Listen under a new invitation. The host takes the autosaver over. Raises Refusal."""
    listening = addresses.listening_address(options.listen)
    listener = addresses.open_port(listening, options.port)
    invitation = Invitation(addresses.reachable_at(listening)[0], listener.getsockname()[1], new_code())
    state = HostState(
        invitation=invitation,
        listening=listening,
        keys=dict.fromkeys(sorted(remote_seats)),
        help=options.help,
        phones=options.phone_seats,
        public_link=PublicLink.at(options.public_address) if options.public_address else None,
    )
    return Host(match, state, listener, autosaver, runner, options)


def resume_table(match: Match, autosaver: Autosaver, runner: Runner, options: Options) -> "Host":
    """Listen under a saved game's invitation, as far as the machine still has its address. Raises Refusal.

    A finished game has one only while a guest lacks the result, if it has a public link or was killed.
    """
    if autosaver.private is None and match.over:
        raise Refusal("the game is over")
    if autosaver.private is None:
        raise Refusal("this game was not hosted here, so it has no invitation; open it instead")
    check_levels(match)
    state = HostState.read(autosaver.private, len(match.players))
    people = {seat for seat, player in enumerate(match.players) if not player.bot} - set(match.resigned)
    if options.headless and not match.over and people - set(state.keys):
        raise Refusal("somebody plays at the host's screen, so this table needs a window")
    old = state.invitation
    listening = addresses.listening_address(options.listen or state.listening)
    listener = addresses.open_port(listening, options.port or old.port)
    reachable = addresses.reachable_at(listening)
    invitation = Invitation(
        old.host if old.host in reachable else reachable[0], listener.getsockname()[1], old.code
    )
    link = None if options.drop_link else state.public_link
    if options.public_address:
        link = PublicLink.at(options.public_address, link)
    state = replace(state, invitation=invitation, listening=listening, public_link=link)
    return Host(match, state, listener, autosaver, runner, options)


class Host(NetworkLink):
    """The host's own screen is one more client of the authority, and is sent snapshots like any guest."""

    hosting = True
    invitation: Invitation

    def __init__(
        self,
        match: Match,
        state: HostState,
        listener: socket.socket,
        autosaver: Autosaver,
        runner: Runner,
        options: Options,
    ) -> None:
        super().__init__(state.invitation, options.limits)
        self.addresses = addresses.reachable_at(state.listening)
        self.no_network = addresses.no_network(state.listening, self.addresses)
        self.public_link = state.public_link
        self._listening = state.listening
        self._listener = listener
        self._options = options
        self._changed = asyncio.Event()
        self._answered: Arrival | None = None
        self._closing = False
        self._for_good = False
        self._authority = Authority(
            match,
            runner,
            autosaver,
            state,
            start_when_full=options.start_when_full,
            headless=options.headless,
            budget=options.budget,
        )
        self._authority.connect(self._authority.roster.home, HomeConnection(self._authority, self))
        self._authority.on_change = self._changed.set
        self._arrivals = Arrivals(self._authority, options.limits.arrivals, headless=options.headless)
        self._server = Server(
            self._authority, self.invitation.code, self.limits, options.site, self._arrivals
        )
        self._server.set_link(self.public_link)
        self._thread = LoopThread("host", self._run)
        self._thread.start()

    @property
    def arrivals(self) -> tuple[Arrival, ...]:
        """The phones that know the code and have found every seat taken, the first to come first."""
        return tuple(arrival for arrival in self._arrivals.waiting if arrival is not self._answered)

    @property
    def players(self) -> tuple[Player, ...]:
        """Who is seated, with their ids."""
        return self._authority.match.players

    @property
    def proxy_target(self) -> str:
        """Where a proxy on this computer must point."""
        here = addresses.LOOPBACK if ip_address(self._listening).is_unspecified else self._listening
        return f"http://{replace(self.invitation, host=here).address}"

    def set_public_address(self, address: PublicAddress | None) -> None:
        """None removes the link, and its secret never works again."""
        self.public_link = PublicLink.at(address, self.public_link) if address else None
        self._thread.call(self._use_link, self.public_link)

    def take_newcomer(self) -> Player | None:
        newcomers = self._authority.admission.newcomers
        return newcomers.popleft() if newcomers else None

    def answer_arrival(self, arrival: Arrival, seat: int | None) -> None:
        """Hand it that guest's seat, or with None turn it away."""
        self._answered = arrival  # or the screen would ask again before the other thread has acted
        self._thread.call(self._arrivals.answer, arrival, seat)

    def start(self) -> None:
        self._thread.call(self._authority.start)

    def set_help(self, allowed: Help) -> None:
        self._thread.call(self._authority.set_help, allowed)

    def set_stand_in(self, seat: int, standing_in: bool) -> None:
        self._thread.call(self._authority.set_stand_in, seat, standing_in)

    def free_seat(self, seat: int) -> None:
        self._thread.call(self._authority.free_seat, seat)

    def close(self, *, for_good: bool = False) -> None:
        """The game stays saved, to be resumed, unless it is given up `for_good`."""
        self._closing, self._for_good = True, for_good
        self._thread.call(self._changed.set)
        self._thread.join()

    def _forward(self, request: Request) -> None:
        self._authority.receive(self._authority.roster.home, request)

    def _use_link(self, link: PublicLink | None) -> None:
        self._server.set_link(link)
        self._authority.store(public_link=link)

    async def _run(self) -> None:
        try:
            await self._server.open(self._listener)
            await self._play()
        finally:
            self._authority.close(for_good=self._for_good, keep_result=bool(self.public_link))
            await self._server.close()
            self._listener.close()
            self._end()

    async def _play(self) -> None:
        ended_at: dict[str, float] = {}  # by match id
        while not self._closing:
            self._changed.clear()
            self._arrivals.update()
            busy, time_left = self._authority.play_for_bots(), None
            if self._options.headless and self._authority.match.over:
                since = ended_at.setdefault(self._authority.match_id, now := time.monotonic())
                if (time_left := since + self._time_to_stay() - now) <= 0:
                    return
            if self._changed.is_set():
                await asyncio.sleep(0)
            elif busy:
                await asyncio.sleep(_THINKING_POLL)
            elif not self._closing:
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), time_left)

    def _time_to_stay(self) -> float:
        """The seconds for which a headless table outlasts its game, as things stand."""
        limits, match, roster = self.limits, self._authority.match, self._authority.roster
        browser_wait = limits.far_result_wait if self.public_link else limits.phone_result_wait
        waits = [browser_wait if each.phone else limits.result_wait for each in roster.guests if each.owed]
        people = roster.people(match.players)
        if match.winners() and any(each.phone for each in people) and not any(each.left for each in people):
            waits.append(limits.rematch_wait)
        return max(waits, default=0)
