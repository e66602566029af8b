"""Tables for the network tests. Everything here listens on, and talks to, loopback only."""

import contextlib
import functools
import json
import secrets
import time
from dataclasses import replace

from websockets.sync.client import connect

from common import catalog
from common.bots.worker import InProcess
from common.core.budget import LEVELS, Budget
from common.core.match import Match
from common.core.record import Player
from common.features.phone.site import PhoneSite
from common.net import messages
from common.net.guest import Guest
from common.net.host import Options, open_table
from common.net.limits import Limits
from common.saves.files import home
from common.session import protocol
from common.session.authority import Authority
from common.session.autosaver import Autosaver
from common.session.clients import Applicant
from common.session.table_state import TableState
from tests.support.profiles import add_person, open_profile
from tools.benchmarks.net_proxy import Proxy

LIMITS = Limits(closing=0.2, longest_retry_pause=0.05, wrong_code_pause=0.05)
OPTIONS = Options("127.0.0.1", 0, start_when_full=True, budget=Budget(effort=1), limits=LIMITS)


def until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "still waiting"
        time.sleep(0.002)
    return result


def seated(game, seats, mode="standard", seed=1, *, rated=False):
    """A match for seats such as "human,remote,easy", and which of them are remote."""
    kinds = seats.split(",")
    players = [Player(f"Seat {i}", kind if kind in LEVELS else None) for i, kind in enumerate(kinds)]
    remote = [seat for seat, kind in enumerate(kinds) if kind in ("remote", "phone")]
    return Match.new(catalog.load_game(game), mode, players, seed, rated=rated), remote


def presence(link):
    return [seat.presence for seat in link.latest.snapshot.seats]


class Tables:
    """Hosts use the test's profile, and each guest has another. Saved games and tokens share a folder."""

    def __init__(self, stack):
        self._stack = stack
        self._computers = {}

    @functools.cached_property
    def profile(self):
        return self.keep(open_profile())

    def computer(self, label):
        """The profile of another computer, which is the same whenever the label is."""
        if label not in self._computers:
            folder = home().with_name(f"computer {len(self._computers)}")
            self._computers[label] = self.keep(open_profile(folder))
        return self._computers[label]

    def keep(self, thing):
        return self._stack.enter_context(contextlib.closing(thing))

    def host(self, game="garden", seats="human,remote", *, file=None, rated=False, owner=None, **options):
        """`owner` is the person who takes the first seat at the host's screen."""
        match, remote = seated(game, seats, rated=rated)
        if owner:
            seat = seats.split(",").index("human")
            match.players = (*match.players[:seat], owner.player, *match.players[seat + 1 :])
        phones = tuple(seat for seat, kind in enumerate(seats.split(",")) if kind == "phone")
        if phones:
            site = PhoneSite(InProcess(), headless=options.get("headless", False))
            options = {"site": site, "phone_seats": phones} | options
        autosaver = Autosaver(self.profile, file)
        host = self.keep(open_table(match, remote, autosaver, InProcess(), replace(OPTIONS, **options)))
        host.match = match
        return host

    def guest(self, invitation, name="", limits=LIMITS, *, at=None, emblem="moon", **options):
        """The person of that name joins from the profile `at`, or else from a computer of their own."""
        profile = at or self.computer(name)
        person = profile.people.current
        if name:
            person = profile.people.named(name) or add_person(profile, name, emblem)
        guest = self.keep(Guest(profile, invitation, person, limits=limits, **options))
        guest.profile, guest.person = profile, person
        until(lambda: guest.latest or guest.ended)
        return guest

    def proxy(self, host):
        proxy = self.keep(Proxy(host.invitation.port))
        return proxy, replace(host.invitation, port=proxy.port)

    def wire(self, invitation, **options):
        return self._stack.enter_context(
            connect(
                f"ws://127.0.0.1:{invitation.port}/", proxy=None, close_timeout=0.1, max_size=None, **options
            )
        )

    def say_hello(self, invitation, **hello):
        """A bare connection that has said hello."""
        wire = self.wire(invitation)
        usual = {"type": "hello", "version": messages.VERSION, "code": invitation.code}
        usual["token"] = secrets.token_hex(16)
        wire.send(json.dumps(usual | hello))
        return wire

    def authority(self, game="garden", seats="human,remote", mode="standard", seed=1, *, rated=False):
        return self.keep(FullTable(*seated(game, seats, mode, seed, rated=rated)))


def receive(wire):
    return json.loads(wire.recv(10))


def receive_where(wire, condition):
    return next(message for message in iter(lambda: receive(wire), None) if condition(message))


class Screen:
    """A connection that keeps what it is sent."""

    def __init__(self):
        self.sent = []

    def send(self, message):
        self.sent.append(message)

    def close(self, reason):
        self.sent.append(messages.Farewell(reason))

    @property
    def snapshot(self):
        return next(message for message in reversed(self.sent) if isinstance(message, protocol.Snapshot))


class FullTable(Authority):
    """A hosted table without sockets or saving, full and started, whose clients are addressed by seat."""

    def __init__(self, match, remote, *, headless=False):
        state = TableState(keys=dict.fromkeys(remote))
        super().__init__(
            match, InProcess(), None, state, start_when_full=True, headless=headless, budget=Budget(effort=1)
        )
        self.connect(self.roster.home, Screen())
        for seat in remote:
            self.connect(
                self.admission.admit(f"token of seat {seat:4}", Applicant(f"Guest {seat}")), Screen()
            )

    def client(self, seat):
        return self.roster.client_at(seat)

    def seen_by(self, seat):
        return self.client(seat).connection.snapshot

    def ask(self, seat, kind, *details):
        client = self.client(seat)
        self.receive(client, kind(client.heard + 1, self.turn, *details))

    def move(self, seat, choice=0):
        move = self.match.view(seat).legal_moves()[choice]
        self.ask(seat, protocol.Play, self.match.game.write_move(move))
        return move

    def finish(self):
        self.play_until(lambda: self.match.over)

    def play_until(self, condition):
        while not condition():
            if not self.play_for_bots():
                self.move(self.match.waiting()[0])
