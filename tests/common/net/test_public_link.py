"""A table's public link, met directly on loopback with what a proxy would send."""

import contextlib
import http.client
import json
import socket
import threading
from dataclasses import replace

import pytest
from websockets.datastructures import Headers
from websockets.exceptions import InvalidStatus
from websockets.http11 import Request
from websockets.sync.client import connect

from common.bots.worker import InProcess
from common.cli import main
from common.core.errors import Malformed, Refusal
from common.net import messages
from common.net.autoplay import play_out
from common.net.host import resume_table
from common.net.host_state import HostState
from common.net.invitation import Invitation
from common.net.public import PublicAddress, PublicLink, parse_invitation
from common.net.ways import way_of
from common.profile import joined
from common.saves import slots
from common.session.autosaver import Autosaver
from tests.support.network import LIMITS, OPTIONS, presence, receive, receive_where, until
from tests.support.network_screens import everything
from tests.support.profiles import read

ADDRESS = PublicAddress.parse("https://table.example/spring")
SECRET, WRONG = "0123456789abcdef" * 2, "f" * 32
PROXIED = {"X-Forwarded-For": "203.0.113.9"}


def get(host, path, headers=PROXIED):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", host.invitation.port, timeout=10)) as web:
        web.request("GET", path, headers=headers)
        response = web.getresponse()
        return response.status, response.getheader("Content-Security-Policy"), response.read().decode()


def open_socket(tables, host, path="/", headers=PROXIED):
    url = f"ws://{host.invitation.address}{path}"
    return tables.keep(
        connect(url, additional_headers=headers, proxy=None, close_timeout=0.1, max_size=None, legacy=True)
    )


def hello(wire, code, token="t" * 16, **more):
    wire.send(json.dumps({"type": "hello", "version": messages.VERSION, "code": code, "token": token} | more))
    return receive(wire)


def reopen(tables, **options):
    autosaver, match = Autosaver.resume(tables.profile, *slots.all_slots())
    try:
        return tables.keep(resume_table(match, autosaver, InProcess(), replace(OPTIONS, **options)))
    except Refusal:
        autosaver.close()
        raise


@pytest.mark.parametrize(
    ("text", "tidy"),
    [
        (" HTTPS://Table.Example.:443// ", "https://table.example"),
        ("https://a.example:8443/Our//game/", "https://a.example:8443/Our/game"),
        ("https://[0:0::1]:8443", "https://[::1]:8443"),
        ("https://봄.example/봄", "https://xn--4n3b.example/%EB%B4%84"),
    ],
)
def test_an_address_is_written_as_a_browser_writes_it(text, tidy):
    link = PublicLink(PublicAddress.parse(text), SECRET)
    assert str(link) == f"{tidy}/{SECRET}"
    assert parse_invitation(str(link)) == link and SECRET not in repr(link)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *(
            ("http://a.example", "not encrypted"),
            ("a.example", "must begin"),
            ("wss://a.example", "must begin"),
        ),
        *(("https://a.example/?x=1", "query"), ("https://a.example/#x", "fragment")),
        *(
            ("https://me:pw@a.example", "user name"),
            ("https://", "host's name"),
            ("https://a;b", "host's name"),
        ),
        *(("https://a..b", "host's name"), ("https://[x", "host's name"), ("https://straße.example", "xn--")),
        *(("https://a:0", "port"), ("https://a:70000", "port"), ("https://a:x", "port")),
        *(("https://a/b/../c", "path"), ("https://a/50%", "%25"), ("https://a/" + "b" * 300, "longer")),
        (f"https://a/{SECRET}", "without the secret"),
    ],
)
def test_a_bad_address_is_a_wrong_call_that_names_the_cause(text, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["host", "garden", "--headless", "--public-url", text])
    said = capsys.readouterr().err.splitlines()[-1]
    assert cause in said and SECRET not in said


def test_a_link_forgives_a_messenger_and_is_never_taken_for_a_rooms_invitation():
    for text in (f"table.example/spring/{SECRET}", f" {ADDRESS}/{SECRET.upper()}/?from=chat#x"):
        assert parse_invitation(text) == PublicLink(ADDRESS, SECRET)
    for text in (
        f"http://table.example/{SECRET}",
        f"{ADDRESS}/{SECRET[:-1]}",
        "https://table.example/48213907",
    ):
        with pytest.raises(Malformed) as refusal:
            parse_invitation(text)
        assert SECRET[:-1] not in str(refusal.value)


@pytest.mark.parametrize(
    ("path", "headers", "peer", "listening", "public"),
    [
        ("/", {}, "192.168.0.7", "0.0.0.0", False),
        ("/", {"Connection": "Upgrade"}, "127.0.0.1", "127.0.0.1", False),
        ("/", {"Connection": "upgrade"}, "127.0.0.1", "127.0.0.1", True),
        ("/", {}, "127.0.0.1", "0.0.0.0", True),
        ("/", {}, "::ffff:127.0.0.1", "::", True),
        ("/", {}, "192.168.0.12", "192.168.0.12", True),
        ("/spring/", {}, "192.168.0.7", "0.0.0.0", True),
        *(
            ("/", {name: value}, "192.168.0.7", "0.0.0.0", True)
            for name, value in {"Host": "Table.example", "Origin": ADDRESS.origin, "Via": "1.1 a"}.items()
        ),
    ],
)
def test_any_one_sign_of_a_proxy_makes_a_request_public(path, headers, peer, listening, public):
    request, link = Request(path, Headers(headers)), PublicLink(ADDRESS, SECRET)
    assert way_of(request, link, peer=peer, reached="192.168.0.12", listening=listening).public == public


def test_the_code_never_works_by_the_public_way_even_with_a_token(tables):
    host = tables.host("garden", "remote,remote", public_address=ADDRESS)
    code, secret = host.invitation.code, host.public_link.code
    assert hello(open_socket(tables, host, headers={}), code)["yours"] == [0]
    for path, headers in (("/", PROXIED), ("/spring/", {}), (f"/{secret}/", {})):
        for token in ("t" * 16, "u" * 16):
            assert hello(open_socket(tables, host, path, headers), code, token)["reason"] == "code"
    assert hello(open_socket(tables, host), secret, "u" * 16)["yours"] == [1]


def test_only_the_links_host_and_origin_are_added(tables):
    host = tables.host("garden", "phone,phone", public_address=ADDRESS)
    secret = host.public_link.code
    for path in (f"/{secret}", f"/spring/{secret}"):
        for headers in ({"Host": "table.example"}, PROXIED, {}):
            status, policy, page = get(host, path, headers)
            assert status == 200 and f'<base href="{secret}/">' in page
            assert "connect-src 'self' wss://table.example;" in policy
        assert get(host, f"{path}/phone/main.js")[0] == 200
        assert get(host, path, {"Host": "other.example"})[0] == 403
    status, _policy, page = get(host, f"/spring/{WRONG}")
    assert status == 200 and secret not in page
    assert f"'self' ws://{host.invitation.address}; base-uri 'none'" in get(host, "/1", {})[1]
    open_socket(tables, host, headers=PROXIED | {"Origin": ADDRESS.origin})
    for origin in ("http://table.example", "https://table.example:8443", f"http://{host.invitation.address}"):
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(tables, host, f"/{secret}/", PROXIED | {"Origin": origin})


def test_a_rooms_address_may_have_the_lobbys_space_or_a_last_slash(tables):
    host = tables.host("garden", "phone,phone")
    assert {get(host, path, {})[0] for path in ("/4821%203907", "/48213907/phone/main.js")} == {200}


def test_nothing_forwarded_is_answered_before_there_is_a_link_or_after_its_removal(tables):
    host = tables.host("garden", "phone,phone")

    def refused():
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(tables, host)
        return get(host, "/")[0] == 403

    assert refused()
    host.set_public_address(ADDRESS)
    first = host.public_link.code
    hello(far := open_socket(tables, host), first)
    near = tables.guest(host.invitation)
    host.set_public_address(None)
    assert receive_where(far, lambda message: message["type"] == "farewell")["reason"] == "closed"
    until(lambda: presence(near) == ["absent", "guest"])
    assert refused()
    host.set_public_address(ADDRESS)
    assert hello(open_socket(tables, host), first)["reason"] == "code"


def test_a_stranger_locks_out_neither_a_far_guest_nor_the_room(tables):
    limits = replace(LIMITS, wrong_code_pause=60, handshake=60, requests=(30, 0))
    host = tables.host("garden", "phone,remote", public_address=ADDRESS, limits=limits)
    secret = host.public_link.code
    slow_guest = open_socket(tables, host, f"/{secret}/")
    for _each in range(60):
        assert hello(open_socket(tables, host), WRONG)["reason"] == "code"
        open_socket(tables, host)
        tables.keep(socket.create_connection(("127.0.0.1", host.invitation.port), 10))
        status = get(host, "/phone/main.js")[0]
    assert status == 429
    assert hello(slow_guest, secret)["yours"] == [1]
    assert get(host, "/", {})[0] == 200 and tables.guest(host.invitation).latest.snapshot.yours == (0,)

    def flood():
        while not done.is_set():
            with contextlib.ExitStack() as burst:
                for _each in range(100):
                    stranger = socket.create_connection(("127.0.0.1", host.invitation.port), 10)
                    with contextlib.suppress(OSError):
                        burst.enter_context(stranger).sendall(b"GET / HTTP/1.1\r\nVia: a\r\n\r\n")
                with contextlib.suppress(OSError):
                    stranger.recv(1)

    done, flooding = threading.Event(), threading.Thread(target=flood)
    flooding.start()
    try:
        assert {get(host, f"/{secret}{path}")[0] for path in ("", "/words.json") * 5} == {200}
        assert hello(open_socket(tables, host, f"/{secret}/"), secret)["yours"] == [1]
    finally:
        done.set()
        flooding.join()


def test_the_link_is_kept_privately_and_resumes_on_its_own_port_or_not_at_all(tables):
    host = tables.host(public_address=ADDRESS)
    link, port = host.public_link, host.invitation.port
    host.close()
    (slot,) = slots.all_slots()
    assert link.code not in slot.record.read_text()
    with socket.create_server(("127.0.0.1", port)), pytest.raises(Refusal, match=f"port {port} is in use"):
        reopen(tables)
    elsewhere = PublicAddress("other.example")
    moved = PublicLink(elsewhere, link.code)
    for options, expected in (
        ({}, link),
        ({"public_address": elsewhere}, moved),
        ({"drop_link": True}, None),
    ):
        with contextlib.closing(reopen(tables, **options)) as again:
            assert (again.public_link, again.invitation.port) == (expected, port)


def test_a_private_file_without_a_link_opens_and_one_with_a_short_secret_is_damaged():
    old = {"keys": {}, "invitation": {"host": "pc", "port": 1, "code": "2"}, "listening": "127.0.0.1"}
    state = HostState.read(json.dumps(old).encode(), 2)
    assert (state.invitation, state.public_link) == (Invitation("pc", 1, "2"), None)
    with pytest.raises(Malformed, match="damaged"):
        HostState.read(replace(state, public_link=PublicLink(ADDRESS, "")).write(), 2)


def test_a_result_waits_across_reopenings_only_for_those_who_lack_it(tables):
    limits = replace(LIMITS, phone_result_wait=0, rematch_wait=0, result_wait=60)
    host = tables.host("garden", "phone,remote", public_address=ADDRESS, headless=True, limits=limits)
    secret = host.public_link.code
    hello(away := open_socket(tables, host), secret, language="en")
    away.close()
    desktop = tables.guest(host.invitation)
    until(lambda: presence(host)[0] == "absent")
    host.set_stand_in(0, True)
    play_out(desktop, lambda _game, view: view.legal_moves()[0])
    desktop.close()
    assert not host.wait_for(lambda: host.ended, 0.1)
    host.close()

    again = reopen(tables, headless=True, limits=limits, site=host._options.site)
    page = hello(back := open_socket(tables, again), secret, language="en")
    assert everything(page, "result")[0]
    back.send(json.dumps({"type": "receipt", "match_id": page["match_id"]}))
    until(lambda: again.ended and not slots.all_slots())


def test_continue_offers_a_table_that_has_moved_once(profile):
    person = profile.people.current.id
    for address in (ADDRESS, "https://other.example"):
        profile.write(joined.add, joined.Joined(f"{address}/{SECRET}", person, "garden"))
    assert [table.invitation for table in read(profile, joined.load)] == [f"https://other.example/{SECRET}"]


def test_a_game_that_is_still_played_stays_under_continue(tables, monkeypatch):
    host = tables.host()
    guest = tables.guest(host.invitation, "봄")
    until(lambda: read(guest.profile, joined.load))
    later = joined.time.time() + 40 * 24 * 3600
    monkeypatch.setattr(joined.time, "time", lambda: later)
    assert read(guest.profile, joined.load) == []
    host.set_help("none")
    until(lambda: read(guest.profile, joined.load))
