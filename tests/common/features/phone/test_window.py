"""The window as the table in the middle, with phones and other computers round it."""

import json
import subprocess
import sys

from common.features.title.page import Menu
from common.net.autoplay import play_out
from common.profile import joined
from common.screens import routes
from common.screens.network import lobby
from common.screens.table.live import LiveTable
from common.screens.table.sheet import ScoreSheet
from tests.support.driver import AWKWARD_NAMES, SIZES
from tests.support.network import presence, receive, receive_where, seated, until
from tests.support.network_screens import everything, host_in, phone, scanned, start, wait
from tests.support.profiles import read


def test_a_seat_on_a_phone_opens_a_lobby_whose_code_scans_at_every_size(window):
    window.app.open(routes.NewGame(seated("ohanami", "human,human")[0].game))
    window.wait()
    window.click("seat:0")
    window.click("kind:phone")
    assert window.audit() == []
    window.click("start")
    wait(window, lambda: isinstance(window.scene, lobby.Lobby))
    assert "Waiting for a phone" in window.text
    for size in SIZES:
        window.resize(size)
        assert scanned(window) == [f"http://{window.scene.link.invitation}"]


def test_a_host_with_several_addresses_can_show_the_code_of_each(window):
    host = host_in(window, "garden", "phone,easy")
    assert "next" not in window.targets
    host.addresses = ["127.0.0.1", "127.0.0.2"]
    assert window.audit() == []
    for address in reversed(host.addresses):
        window.click("next")
        assert scanned(window) == [f"http://{address}:{host.invitation.port}/{host.invitation.code}"]


def test_the_pause_menu_shows_the_code_again(window, tables):
    host = host_in(window, "garden", "phone,easy")
    phone(tables, host)
    start(window)
    window.key("escape")
    window.click("seats")
    window.wait(1)
    assert scanned(window) == [host.invitation.url]


def test_a_lobby_that_nobody_reaches_says_what_to_check_until_somebody_does(window, tables):
    host = host_in(window, "ohanami", "phone,phone,phone,phone")
    assert "hotspot" not in window.text
    window.until(lambda: "hotspot" in window.text)
    assert "Wi-Fi" in window.text and "firewall" in window.text
    assert window.audit() == []
    phone(tables, host, AWKWARD_NAMES[1])
    wait(window, lambda: "hotspot" not in window.text)
    assert window.audit() == []


def test_the_shared_table_shows_no_hand_and_turns_to_whoever_is_to_move(window, tables, monkeypatch):
    faced = []
    monkeypatch.setattr("common.table.table.Table.face_seat", lambda _table, seat: faced.append(seat))
    host = host_in(window, "garden", "phone,phone,phone")
    wires = []
    for _ in range(3):
        receive(wire := phone(tables, host))
        wires.append(wire)
    scene = start(window)
    for turn, wire in enumerate(wires):
        page = receive_where(wire, lambda message: everything(message, "move"))
        move = everything(page, "move")[0]
        wire.send(json.dumps({"type": "play", "number": 1, "turn": page["turn"], "move": move}))
        wait(window, lambda turn=turn: len(scene.table.view.position.log) > turn)
        assert not any(tile for hand in scene.table.view.hands for tile in hand)
        assert not scene.seating.curtained
    assert faced == [0, 1, 2, 0]


def test_one_click_hands_a_seat_to_a_new_arrival_and_enter_does_not(window, tables):
    host = host_in(window, "ohanami", "phone,phone,phone,phone")
    wires = []
    for name in AWKWARD_NAMES:
        receive(wire := phone(tables, host, name))
        wires.append(wire)
    start(window)
    stranger = phone(tables, host, "W" * 40)
    wait(window, lambda: "A seat for" in window.text)
    assert window.audit() == []
    window.key("return")
    assert receive_where(stranger, lambda message: "reason" in message)["reason"] == "full"
    wires[2].close()
    until(lambda: "absent" in presence(host))
    back = phone(tables, host, "봄")
    wait(window, lambda: "A seat for" in window.text)
    window.click("seat:2")
    assert receive_where(back, lambda message: message["type"] == "page")["seat"] == 2
    assert isinstance(window.scene, LiveTable)


def test_the_question_goes_when_the_arrival_does(window, tables):
    host = host_in(window, "garden", "phone,easy")
    receive(phone(tables, host))
    arrival = phone(tables, host)
    wait(window, lambda: "A seat for" in window.text)
    arrival.close()
    wait(window, lambda: isinstance(window.scene, lobby.Lobby))


def test_the_host_switches_the_game_and_a_guest_follows(window, tables):
    host = host_in(window, "garden", "remote,easy")
    guest = tables.guest(host.invitation, "봄")
    start(window)
    play_out(guest, lambda _game, view: view.legal_moves()[0])
    guest.close()
    wait(window, lambda: isinstance(window.scene, ScoreSheet))
    window.click("details")
    assert window.audit() == []
    window.click("switch")
    assert window.audit() == []
    window.click("switch:Switch(game='ohanami', mode='standard')")
    wait(window, lambda: isinstance(window.scene, LiveTable) and window.scene.game.id == "ohanami")
    snapshot = tables.guest(host.invitation, "봄").latest.snapshot
    assert (snapshot.game, snapshot.seats[snapshot.yours[0]].name) == ("ohanami", "봄")


def test_forgetting_a_table_asks_first(window, tables):
    host = tables.host("garden", "human,remote")
    tables.guest(host.invitation, "봄", at=window.profile).close()
    window.show(Menu(window.app))
    window.use("continue", "forget")
    assert "can count as resigning" in window.text and window.audit() == []
    window.key("return")
    assert len(read(window.profile, joined.load)) == 1
    window.use("continue", "forget", "forget")
    assert read(window.profile, joined.load) == []


def test_a_guest_that_is_reopened_finds_its_table_under_continue(window, tables):
    host = tables.host("garden", "human,remote")
    tables.guest(host.invitation, "봄", at=window.profile).close()
    window.show(Menu(window.app))
    window.click("continue")
    assert "Spring Garden at 127.0.0.1" in window.text
    assert window.audit() == []
    window.key("return")
    wait(window, lambda: isinstance(window.scene, LiveTable))
    assert window.scene.session.local == (1,)
    host.close(for_good=True)
    until(lambda: not read(window.profile, joined.load))


def test_a_finished_game_is_not_offered_under_continue(tables):
    guest = tables.guest(tables.host("garden", "remote,easy").invitation)
    assert [table.game for table in read(guest.profile, joined.load)] == ["garden"]
    play_out(guest, lambda _game, view: view.legal_moves()[0])
    until(lambda: not read(guest.profile, joined.load))


def test_no_screen_loads_the_qr_library_before_it_draws_a_code():
    code = "import sys, common.launch, common.screens.network.lobby; sys.exit('segno' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", code]) == 0
