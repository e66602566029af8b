"""The host as a bare connection meets it."""

import asyncio
import json
import socket
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from common.net import server
from tests.support.network import LIMITS, presence, receive, until


def drain(wire):
    with pytest.raises(ConnectionClosed):
        while True:
            wire.recv(10)


@pytest.mark.parametrize(
    ("hello", "reason"),
    [
        ({"code": "1"}, "code"),
        ({"code": "코드"}, "code"),
        ({"version": 1}, "version"),
        ({"version": 3, "token": 0}, "version"),
    ],
)
def test_a_wrong_code_or_version_is_told_why_and_nothing_else(tables, hello, reason):
    host = tables.host()
    wire = tables.say_hello(host.invitation, **hello)
    assert [json.loads(frame) for frame in wire] == [{"type": "farewell", "reason": reason}]
    assert presence(host) == ["host", "open"]


def test_a_held_seat_is_not_given_away(tables):
    host = tables.host()
    tables.guest(host.invitation).close()
    assert receive(tables.say_hello(host.invitation))["reason"] == "full"


def test_guesses_queue_behind_a_wrong_one_but_a_token_does_not(tables, monkeypatch):
    host = tables.host("garden", "remote,remote", limits=replace(LIMITS, wrong_code_pause=123))
    receive(tables.say_hello(host.invitation, token="t" * 16))
    pauses, over, sleep = [], [], asyncio.sleep

    async def pause_until_told(seconds):
        if seconds == 123:
            pauses.append(seconds)
            while not over:
                await sleep(0.002)
        else:
            await sleep(seconds)

    monkeypatch.setattr(server.asyncio, "sleep", pause_until_told)
    hasty = tables.say_hello(host.invitation, code="1")
    until(lambda: pauses)
    hasty.close()  # hanging up does not cut the pause short
    wrong, right = tables.say_hello(host.invitation, code="2"), tables.say_hello(host.invitation)
    assert receive(tables.say_hello(host.invitation, token="t" * 16))["yours"] == [0]
    assert (len(pauses), presence(host)[1]) == (1, "open")
    over.append(True)
    assert (receive(wrong)["reason"], receive(right)["yours"], len(pauses)) == ("code", [1], 2)


def test_a_new_connection_replaces_the_old_one(tables):
    host = tables.host()
    old = tables.say_hello(host.invitation, token="t" * 16)
    receive(old)
    assert receive(tables.say_hello(host.invitation, token="t" * 16))["yours"] == [1]
    assert receive(old)["reason"] == "replaced"
    drain(old)
    assert presence(host) == ["host", "guest"]


def test_a_web_page_cannot_connect(tables):
    with pytest.raises(InvalidStatus):
        tables.wire(tables.host().invitation, origin="http://127.0.0.1")


def test_idle_connections_are_limited_and_keep_no_guest_out(tables):
    host = tables.host("garden", "remote,remote", limits=replace(LIMITS, handshake=60))
    first = tables.guest(host.invitation)
    idle = [tables.keep(socket.create_connection(("127.0.0.1", host.invitation.port), 10)) for _ in range(60)]
    assert all(oldest.recv(1) == b"" for oldest in idle[: -LIMITS.unseated_an_address])
    assert tables.guest(host.invitation).latest.snapshot.yours == (1,)
    assert first.outage is None


def test_a_connection_that_says_nothing_is_closed(tables):
    drain(tables.wire(tables.host(limits=replace(LIMITS, handshake=0.3)).invitation))


@pytest.mark.parametrize(
    "abuse",
    [
        lambda wire: wire.send("x" * (LIMITS.guest_message + 1)),
        lambda wire: [wire.send("{}") for _ in range(1000)],
        lambda wire: [wire.ping(f"{number:125}") for number in range(5000)],
    ],
    ids=["too large", "too many", "too many pings"],
)
def test_too_much_costs_the_sender_its_connection_and_nobody_else_anything(tables, abuse):
    host = tables.host("garden", "remote,remote")
    other = tables.guest(host.invitation)
    wire = tables.say_hello(host.invitation)
    receive(wire)
    before = host.match.record()
    with pytest.raises(ConnectionClosed):
        abuse(wire)
        while True:
            wire.recv(10)
    until(lambda: presence(other) == ["guest", "absent"])
    assert host.match.record() == before
    assert other.outage is None


def test_fuzzed_frames_and_bytes_never_stop_a_host(tables):
    host = tables.host("garden", "remote,human", limits=replace(LIMITS, guest_messages=(10**6, 1)))
    wire = tables.say_hello(host.invitation)
    snapshot = receive(wire)

    @settings(max_examples=40, suppress_health_check=list(HealthCheck))
    @given(
        st.text()
        | st.binary()
        | st.sampled_from(["[" * 2000, '{"type":"play","move":' + '{"":' * 490, "9" * 2000])
    )
    def send(junk):
        wire.send(junk)
        tables.wire(host.invitation).send(junk)
        with socket.create_connection(("127.0.0.1", host.invitation.port)) as bare:
            bare.sendall(junk if isinstance(junk, bytes) else junk.encode())

    send()
    move = host.match.game.write_move(host.match.view(0).legal_moves()[0])
    wire.send(json.dumps({"type": "play", "number": 1, "turn": snapshot["turn"], "move": move}))
    assert receive(wire)["waiting"] == [1]
    assert host.match.record().moves == (move,)
