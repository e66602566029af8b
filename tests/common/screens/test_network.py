"""The lobby, the join page and the live table, in a window, against the other end on loopback."""

import socket

import psutil
import pytest

from common.core import record
from common.core.record import Player
from common.features.phone.site import PhoneSite
from common.saves import slots
from common.screens import routes
from common.screens.dialog import Dialog
from common.screens.network import lobby
from common.screens.network.join import JoinPage
from common.screens.network.seats import table_actions
from common.screens.table.live import LiveTable
from common.screens.table.sheet import ScoreSheet
from common.session.autosaver import Autosaver
from common.session.base import Session
from common.session.protocol import Switch
from tests.support.driver import AWKWARD_NAMES, example, new_match
from tests.support.network import presence, until
from tests.support.network_screens import host_in, phone, start, started, turn_of, wait
from tests.support.profiles import add_person, past_games
from tools.benchmarks.net_soak import without_ids


def listening():
    return [each.laddr for each in psutil.Process().net_connections() if each.status == psutil.CONN_LISTEN]


def seat_actions(window, session):
    return {option.icon: option.action for option in table_actions(window.app, session)}


def test_nothing_listens_before_a_table_is_opened_or_after_it_is_left(window, tables):
    with socket.create_server(("127.0.0.1", 0)):
        if not listening():
            pytest.skip("this system, like Wine, does not list a process's sockets")
    before = listening()
    window.show(JoinPage(window.app))
    assert listening() == before
    host = host_in(window, "garden", "human,remote,remote")
    assert set(listening()) - set(before) == {("127.0.0.1", host.invitation.port)}
    guest = tables.guest(host.invitation)
    window.key("escape")
    assert "guests lose their seats" in window.text
    assert window.audit() == []
    window.key("escape")
    assert isinstance(window.scene, lobby.Lobby)
    window.key("escape")
    window.key("return")
    until(lambda: guest.ended)
    assert (listening(), slots.all_slots(), str(guest.outage)) == (
        before,
        [],
        "the host has closed the table",
    )


def test_the_fullest_lobby_is_tidy(window, tables):
    host = host_in(window, "garden", "remote,remote,remote,remote")
    proxy, invitation = tables.proxy(host)
    tables.guest(invitation, AWKWARD_NAMES[1])
    tables.guest(host.invitation, AWKWARD_NAMES[2])
    proxy.blocked = True
    proxy.cut()
    window.click("bot:2")
    wait(window, lambda: presence(host) == ["absent", "guest", "stand-in", "open"])
    assert host.invitation.spaced in window.text
    assert "with seat 3" in window.text
    assert window.audit() == []
    window.click("bot:0")
    wait(window, lambda: "person:0" in window.targets)
    window.click("free:0")
    wait(window, lambda: presence(host)[0] == "open")


def test_joining_explains_a_mistake_remembers_the_table_and_follows_the_host(window, tables):
    host = tables.host("garden", "human,easy,remote", start_when_full=False)
    window.show(JoinPage(window.app, name=AWKWARD_NAMES[3]))
    window.type("an earlier table")
    window.type(host.invitation.spaced + "0")  # pasted whole
    window.key("return")
    wait(window, lambda: "code is wrong" in window.text)
    assert window.audit() == []
    window.key("backspace")
    window.key("return")
    wait(window, lambda: isinstance(window.scene, lobby.Lobby))
    assert AWKWARD_NAMES[3] in window.text
    assert window.app.settings.last_invitation == str(host.invitation)
    assert window.audit() == []
    host.set_help("none")
    host.start()
    wait(window, lambda: isinstance(window.scene, LiveTable))
    assert "hint" not in window.targets
    assert window.scene.table.rig.viewpoint == "green"


def test_the_join_page_says_how_to_host_and_why_its_last_table_may_not_answer(window, tables):
    host = tables.host()
    window.app.settings.last_invitation = str(host.invitation)
    host.close()
    window.show(JoinPage(window.app))
    assert "Host Spring Garden" in window.text
    assert "your last table" in window.text
    window.key("return")
    wait(window, lambda: "firewall" in window.text)
    assert window.audit() == []


def test_a_window_held_still_keeps_the_others_playing_and_then_shows_every_move(window, tables):
    session, guest = started(window, tables, "garden", "remote,easy,human")
    guest.submit(guest.view(0).legal_moves()[0])
    turn_of(guest, 2)  # no frame has been drawn meanwhile
    shown = []
    for _ in range(2):
        session.poll(ready=False)
        shown.append(session.waiting())
        session.poll(ready=True)
    assert [*shown, session.waiting()] == [(0,), (1,), (2,)]


def test_a_take_back_is_asked_in_a_dialog(window, tables):
    session, guest = started(window, tables, "garden", "remote,human")
    guest.submit(guest.view(0).legal_moves()[0])
    turn_of(guest, 1)
    guest.undo()
    wait(window, lambda: isinstance(window.scene, Dialog))
    assert "봄 would like to take back" in window.text
    until(lambda: guest.poll(ready=True) or "to agree" in str(guest.trouble))
    window.key("return")
    turn_of(guest, 0)
    wait(window, lambda: session.waiting() == (0,))
    assert isinstance(window.scene, LiveTable)


def test_hints_are_off_until_the_host_allows_them_and_then_cost_nothing(window, tables):
    window.app.settings.help = "hints"
    host = host_in(window, "garden", "human,remote")
    assert host.latest.snapshot.help == "scores"
    window.click("help:hints")
    link = tables.guest(host.invitation, "봄")
    session = start(window).session
    guest = Session(until(lambda: link.inbox and link))
    guest.note_hint()
    wait(window, lambda: link.latest.snapshot.heard)
    assert (guest.help("none"), "hint" in window.targets, session.notices) == ("hints", True, [])
    assert "assisted" not in window.text


def test_the_pause_menu_seats_a_bot_and_gives_the_seat_back(window, tables):
    assert table_actions(window.app, window.sit(new_match("garden", ["human", "human"])).session) == []
    session, guest = started(window, tables, "garden", "remote,human")
    assert list(seat_actions(window, session)) == list(seat_actions(window, guest)) == ["network"]
    guest.close()
    wait(window, lambda: "Waiting for 봄 to return" in window.text)
    seat_actions(window, session)["bot"]()
    wait(window, lambda: session.waiting() == (1,))
    assert session.players[0] == Player("봄", "normal", "moon")
    seat_actions(window, session)["person"]()
    wait(window, lambda: session.players[0] == Player("봄", None, "moon"))
    assert presence(session.link) == ["absent", "host"]


def test_continue_reopens_a_hosted_game_and_its_guest_returns(window, tables):
    session, guest = started(window, tables)
    window.app.home()
    until(lambda: guest.link.outage)
    lobby.resume_table(
        window.app, PhoneSite(window.app.runner), *Autosaver.resume(window.profile, *slots.all_slots())
    )
    assert window.scene.session.link.invitation == session.link.invitation
    wait(window, lambda: "봄 is at the table" in window.app.toast.text)


def test_two_people_at_the_hosts_screen_share_it_behind_a_curtain(window, tables):
    session, guest = started(window, tables, "ohanami", "human,remote,human")
    assert "curtain" in window.targets
    guest.submit(guest.view(1).legal_moves()[0])
    wait(window, lambda: 1 not in session.waiting())
    wait(window, lambda: window.key("return") or not session.view(None).simultaneous)
    assert [pick.seat for pick in session.view(None).position.turns[0].picks] == [1, 0, 2]


def play_to_the_result(window, session, guest):
    def play_on():
        guest.poll(ready=True)
        if guest.waiting() == (1,):
            guest.submit(guest.view(1).legal_moves()[0])
        if session.waiting() == (0,):
            window.key("return")
        return isinstance(window.scene, ScoreSheet) and guest.record()

    wait(window, play_on)


def test_enter_alone_finishes_a_game_and_the_rematch_keeps_the_table(window, tables):
    session, guest = started(window, tables)
    assert session.record() is guest.record() is None
    play_to_the_result(window, session, guest)
    assert without_ids(session.record()) == without_ids(guest.record())
    session.rematch()
    until(lambda: guest.poll(ready=True) or "would like a rematch" in str(guest.notices))
    guest.rematch()
    wait(window, lambda: guest.poll(ready=False) or (guest.successor and isinstance(window.scene, LiveTable)))
    assert (window.scene.session.local, guest.successor.local) == ((1,), (0,))
    guest.close()
    guest.successor.submit(guest.successor.view(0).legal_moves()[0])
    wait(window, lambda: window.scene.session.waiting() == (1,))


def test_the_result_names_a_proposed_game_on_its_button_and_announces_it_once(window, tables):
    session, guest = started(window, tables)
    play_to_the_result(window, session, guest)
    guest.switch(Switch("ohanami", "standard"))
    wait(window, lambda: guest.poll(ready=True) or "Play Ohanami" in window.text)
    assert "Rematch" not in window.text and window.text.count("would like to play Ohanami") == 1


def test_leaving_a_record_dropped_on_a_lobby_returns_to_the_lobby(window, tables, tmp_path):
    host = host_in(window, "garden", "human,remote,remote")
    page = window.scene
    tables.guest(host.invitation, "봄")
    (file := tmp_path / "half.json").write_bytes(record.dumps(example("garden-standard-2", 4).record()))
    window.app.open(routes.DroppedFile(file))
    window.wait()
    window.click("menu")
    window.click("leave")
    assert window.scene is page
    tables.guest(host.invitation, "하루")
    wait(window, lambda: presence(host) == ["host", "guest", "guest"])


def test_the_new_game_screen_waits_behind_the_lobby_but_not_behind_the_game(window, tables):
    for place in ("play:garden", "seat:2", "kind:remote", "start", "back", "start"):
        window.click(place)
    tables.guest(window.scene.link.invitation)
    wait(window, lambda: "start" in window.targets)
    window.click("start")
    wait(window, lambda: isinstance(window.scene, LiveTable))
    window.click("menu")
    window.use("leave", "leave")
    assert len(window.app.scenes) == 1


def play_two_moves_each(window, *sessions):
    def step():
        for session in sessions:
            session.poll(ready=True)
            for seat in set(session.waiting()) & set(session.local):
                session.submit(session.view(seat).legal_moves()[0])
        return all(map(sessions[0].would_lose, range(len(sessions[0].players))))

    wait(window, step)


def test_a_rated_lobby_and_its_table_offer_no_hint_and_no_take_back(window, tables):
    host = host_in(window, "garden", "human,remote", rated=True)
    assert "Rated" in window.text and "help:scores" in window.targets and "help:hints" not in window.targets
    tables.guest(host.invitation, "봄")
    start(window)
    assert {"hint", "undo", "redo"}.isdisjoint(window.targets)


@pytest.mark.parametrize(
    ("game", "seats", "ends"),
    [
        ("garden", "remote,human", True),
        ("garden", "remote,human,easy", False),
        ("ohanami", "remote,human,easy,easy", False),
    ],
)
def test_a_guest_resigns_from_the_pause_menu(window, tables, game, seats, ends):
    host = tables.host(game, seats, rated=True)
    lobby.enter(window.app, tables.guest(host.invitation, at=window.profile))
    session = window.scene.session
    play_two_moves_each(window, session, Session(host))
    window.click("menu")
    window.click("resign")
    assert "your loss" in window.text and window.faults() == []
    window.click("resign")
    wait(window, lambda: session.resigned == (0,))
    assert (session.over, session.local) == (ends, ())
    if ends:
        window.until(lambda: isinstance(window.scene, ScoreSheet))
        window.wait(1)
        assert "Player 1 resigned" in window.text and "belongs to Seat 1" in window.text
    else:
        window.click("menu")
        assert "resign" not in window.targets


def test_the_host_is_told_before_a_bot_resigns_for_an_absent_guest(window, tables):
    session, guest = started(window, tables, rated=True)
    play_two_moves_each(window, session, guest)
    guest.close()
    wait(window, lambda: presence(session.link)[1] == "absent")
    seat_actions(window, session)["bot"]()
    window.wait()
    assert "counts as 봄 resigning" in window.text and window.audit() == []
    window.key("return")
    assert isinstance(window.scene, LiveTable) and not session.over
    seat_actions(window, session)["bot"]()
    window.wait()
    window.click("resign")
    wait(window, lambda: session.over)
    back = tables.guest(session.link.invitation, "봄")
    until(lambda: back.records)
    for profile in (window.profile, back.profile):
        (past,) = past_games(profile)
        assert (past.kind, past.summary.resigned) == ("rated", (1,))
        assert past.players[1].id == profile.people.named("봄").id


def test_a_game_that_a_guest_calls_off_closes_the_table_and_says_why(window, tables):
    _session, guest = started(window, tables, rated=True)
    guest.resign(1)
    wait(window, lambda: "봄 gave up before their second move" in " ".join(window.text.split()))
    until(lambda: guest.link.ended)
    assert past_games(window.profile) == past_games(guest.link.profile) == []
    assert slots.all_slots() == []


@pytest.mark.parametrize("same", [True, False])
def test_the_host_is_asked_once_whether_a_guest_is_the_listed_person_of_that_name(window, tables, same):
    listed = add_person(window.profile, "봄", "koi")
    for first_visit in (True, False):
        host = host_in(window, "garden", "human,remote")
        tables.guest(host.invitation, "봄")
        if first_visit:
            wait(window, lambda: "The same 봄?" in window.text)
            assert window.audit() == []
            window.click("same") if same else window.key("return")
        start(window)
        window.app.home()
        window.wait()
        assert (window.profile.people.get(host.players[1].id).id == listed.id) == same
        assert len(window.profile.people.listed) == (2 if same else 3)


def test_a_namesake_of_somebody_who_is_seated_is_not_asked_about(window, tables):
    add_person(window.profile, "봄")
    host = host_in(window, "garden", "phone,phone")
    phone(tables, host, "봄")
    wait(window, lambda: "The same 봄?" in window.text)
    window.click("same")
    phone(tables, host, "봄")
    start(window)
    assert len({window.profile.people.get(player.id) for player in host.players}) == 2
