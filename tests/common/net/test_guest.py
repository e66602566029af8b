"""A guest against bad networks and bad hosts."""

import json
import random
import socket
import threading
from dataclasses import replace
from http import HTTPStatus

import pytest
from websockets.sync.server import serve

from common import catalog
from common.bots.worker import InProcess
from common.core.errors import Refusal
from common.net import checks, messages
from common.net.autoplay import play_out
from common.net.host import resume_table
from common.net.invitation import Invitation
from common.net.link import NetworkLink
from common.screens.table.live import LiveTable
from common.session.autosaver import Autosaver
from common.session.base import Session
from common.session.protocol import Snapshot
from tests.support.network import LIMITS, OPTIONS, FullTable, presence, seated, until
from tests.support.profiles import past_games
from tools.benchmarks import net_soak

TABLES = [
    (game, mode.id, count)
    for game in catalog.GAME_IDS
    for mode in catalog.load_game(game).modes
    for count in mode.seats
]


def snapshots(game, mode="standard", count=2, seat=0):
    """All that a seat is sent in a game of random moves."""
    authority, chance = FullTable(*seated(game, ",".join(["remote"] * count), mode)), random.Random(count)
    while not authority.match.finished:
        mover = authority.match.waiting()[0]
        authority.move(mover, chance.randrange(len(authority.match.view(mover).legal_moves())))
    return [
        sent for sent in authority.client(seat).connection.sent if isinstance(sent, Snapshot) and sent.started
    ]


def check(frame, reconstructor=None):
    return checks.check_snapshot(
        messages.decode(frame, messages.FROM_HOST), reconstructor or checks.Reconstructor()
    )


@pytest.mark.parametrize(("game", "mode", "count"), TABLES)
def test_every_real_view_is_believed(game, mode, count):
    reconstructor, real = checks.Reconstructor(), snapshots(game, mode, count, seat=count - 1)
    for snapshot in (*real, *real[::-9]):
        assert check(messages.encode(snapshot), reconstructor).state.view(count - 1) == snapshot.view


def places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def spoil(snapshot, chance):
    """Change one thing, mostly to another value of its own type."""
    data = json.loads(messages.encode(snapshot))
    spots = list(places(data))
    holder, key = chance.choice(spots[1:])
    old = holder[key]
    alike = [other[at] for other, at in spots if type(other[at]) is type(old)]
    odd = {
        int: [-1, 0, 4, 121, 10**15],
        str: ["", "d4", "koi", "../x"],
        list: [[], old * 2 if isinstance(old, list) else []],
    }
    holder[key] = json.loads(json.dumps(chance.choice([chance.choice(alike), *odd.get(type(old), []), None])))
    return json.dumps(data)


@pytest.mark.parametrize("game", catalog.GAME_IDS)
def test_a_spoilt_snapshot_is_refused_or_can_be_drawn(window, game):
    chance, real, verdicts = random.Random(1), snapshots(game, count=3), []
    for _ in range(400):
        try:
            checked = check(spoil(chance.choice(real), chance))
        except messages.BadMessage:
            verdicts.append(False)
            continue
        verdicts.append(True)
        if checked.state and sum(verdicts) < 15:
            link = Replayed(checked)
            window.show(LiveTable(window.app, Session(link)))
            window.app.home()
    assert 0 < sum(verdicts) < len(verdicts) / 2


class Replayed(NetworkLink):
    def __init__(self, checked):
        super().__init__(Invitation("127.0.0.1", 1, "0"), LIMITS)
        self.post(checked)

    close = _forward = raise_any_fault = lambda *_: None


@pytest.fixture
def mock_host(tables):
    """Starts a server that sends these frames to whoever connects."""

    def start(*frames, **options):
        def talk(connection):
            for frame in frames:
                connection.send(frame)
            for _ in connection:
                pass

        server = serve(talk, "127.0.0.1", 0, **options)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        servers.append(server)
        return Invitation("127.0.0.1", server.socket.getsockname()[1], "0")

    servers = []
    yield start
    for server in servers:
        server.socket.close()


@pytest.mark.parametrize(
    "nonsense",
    [
        "",
        b"\xff",
        "[" * 9999,
        '{"type":"snapshot"}',
        '{"type":"result","match_id":"","record":"{}","seat":0}',
    ],
)
def test_nonsense_leaves_a_seated_guest_with_what_it_had(tables, mock_host, nonsense):
    valid = snapshots("garden")[3]
    guest = tables.guest(mock_host(messages.encode(valid), nonsense), retry_for=0)
    until(lambda: guest.ended)
    guest.raise_any_fault()
    assert "no sense" in str(guest.outage)
    assert guest.latest.state.view(0) == valid.view
    assert not guest.records


def test_neither_a_redirect_nor_a_proxy_in_the_environment_leads_a_guest_elsewhere(
    tables, mock_host, monkeypatch
):
    with socket.create_server(("127.0.0.1", 0)) as elsewhere:
        place = f"127.0.0.1:{elsewhere.getsockname()[1]}"
        for variable in ("http_proxy", "https_proxy", "ws_proxy"):
            monkeypatch.setenv(variable, f"http://{place}")
        monkeypatch.setenv("no_proxy", "")

        def redirect(connection, _request):
            response = connection.respond(HTTPStatus.FOUND, "")
            response.headers["Location"] = f"ws://{place}/"
            return response

        guest = tables.guest(mock_host(process_request=redirect), limits=replace(LIMITS, first_contact=0))
        assert "no table answers" in str(guest.outage)
        elsewhere.setblocking(False)
        with pytest.raises(BlockingIOError):
            elsewhere.accept()


def test_a_connection_lost_silently_is_replaced_and_the_move_sent_into_it_is_not_lost(tables):
    host = tables.host("garden", "remote,human")
    proxy, invitation = tables.proxy(host)
    session = Session(tables.guest(invitation, limits=replace(LIMITS, ping_every=0.1, ping_timeout=0.3)))
    proxy.silence()
    move = session.view(0).legal_moves()[0]
    session.submit(move)
    assert session.waiting() == ()
    until(lambda: session.poll(ready=True) or session.waiting() == (1,))
    assert host.match.steps == [(move,)]


def test_joining_again_replaces_a_program_that_is_stuck_but_not_one_that_answers(tables):
    host = tables.host()
    proxy, invitation = tables.proxy(host)
    stuck = tables.guest(invitation, "봄")
    assert "every seat" in str(tables.guest(host.invitation, "봄").outage)
    proxy.silence()
    again = tables.guest(host.invitation, "봄")
    assert again.latest.snapshot.yours == (1,)
    proxy.cut()
    until(lambda: stuck.ended)
    assert (again.outage, presence(host)) == (None, ["host", "guest"])


def test_guests_in_one_folder_get_different_seats_and_each_gets_its_own_back(tables):
    host = tables.host("garden", "human,remote,remote")
    guests = [tables.guest(host.invitation, name) for name in ("봄", "Zoë")]
    assert [guest.latest.snapshot.yours for guest in guests] == [(1,), (2,)]
    for guest in guests:
        guest.close()
    assert [tables.guest(host.invitation, name).latest.snapshot.yours for name in ("Zoë", "봄")] == [
        (2,),
        (1,),
    ]


def test_leaving_the_lobby_frees_the_seat_but_a_dropped_connection_does_not(tables):
    host = tables.host("garden", "remote,remote", start_when_full=False)
    proxy, invitation = tables.proxy(host)
    leaver, _dropped = tables.guest(host.invitation), tables.guest(invitation)
    proxy.blocked = True
    proxy.cut()
    leaver.close()
    until(lambda: presence(host) == ["open", "absent"])


def test_a_resumed_host_has_its_guests_and_their_waiting_picks_back(tables, tmp_path):
    host = tables.host("ohanami", "human,remote", file=tmp_path / "game.json", help="none")
    session = Session(tables.guest(host.invitation, "봄"))
    pick = session.view(1).legal_moves()[5]
    session.submit(pick)
    until(lambda: host.match.pending(1))
    host.close()
    until(lambda: session.poll(ready=True) or session.trouble)
    with pytest.raises(Refusal, match="host has left"):
        session.submit(pick)
    autosaver, match = Autosaver.reopen(tables.profile, tmp_path / "game.json")
    again = tables.keep(resume_table(match, autosaver, InProcess(), OPTIONS))
    until(lambda: session.poll(ready=True) or not session.trouble)
    assert again.invitation == host.invitation
    assert (session.pending(1), session.players[1].name, session.help("hints")) == (pick, "봄", "none")


def test_a_move_that_was_on_its_way_when_the_host_went_is_played_when_it_resumes(tables, tmp_path):
    host = tables.host("garden", "remote,human", file=tmp_path / "game.json")
    proxy, invitation = tables.proxy(host)
    session = Session(tables.guest(invitation))
    proxy.silence()
    move = session.view(0).legal_moves()[0]
    session.submit(move)
    host.close()
    autosaver, match = Autosaver.reopen(tables.profile, tmp_path / "game.json")
    assert match.steps == []
    tables.keep(resume_table(match, autosaver, InProcess(), OPTIONS))
    proxy.cut()
    assert until(lambda: match.steps) == [(move,)]


def test_a_guest_cut_off_at_the_end_can_still_fetch_its_record(tables):
    host = tables.host("garden", "remote,easy", headless=True)
    proxy, invitation = tables.proxy(host)
    guest = tables.guest(invitation, at=tables.profile)
    proxy.blocked = True
    proxy.cut()
    until(lambda: presence(host)[0] == "absent")
    host.set_stand_in(0, True)
    until(lambda: host.records)
    assert not host.ended
    proxy.blocked = False
    assert net_soak.without_ids(play_out(guest, None)) == host.match.record()
    until(lambda: host.ended)
    assert len(past_games(tables.profile)) == 1  # the two share a folder here, and the game is in it once


@pytest.mark.parametrize("number", [0, 2, 7])
def test_games_through_a_bad_network_end_with_one_record(profile, tmp_path, number):
    outcome = net_soak.play(
        profile, number, tmp_path, replace(net_soak.STORM, stall=0.1, cuts=0.03, silences=0)
    )
    assert outcome.agreed
