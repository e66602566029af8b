"""The public link in the window: giving, copying and removing it, and a result that waits under Continue."""

from common.net.autoplay import play_out
from common.net.public import PublicAddress
from common.profile import joined
from common.saves import slots
from common.screens import routes
from common.screens.network.join import JoinPage
from common.ui import clipboard
from tests.support.driver import AWKWARD_NAMES
from tests.support.network import presence, receive, until
from tests.support.network_screens import host_in, phone, wait
from tests.support.profiles import past_games

LONG = "https://a-rather-long-name-that-a-tunnel-made-up.tunnels.example.org:8443/games/spring-table"


def test_the_lobby_takes_an_address_gives_a_link_and_removes_it(window, tables, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    host = host_in(window, "garden", "remote,remote,remote,remote")
    tables.guest(host.invitation, AWKWARD_NAMES[1])
    window.click("far")
    window.type("http://table.example")
    window.key("return")
    assert "not encrypted; the address" in window.text and host.public_link is None
    assert window.audit() == []
    window.key("escape")
    window.click("far")
    window.type(f"{LONG}/봄/")
    window.click("accept")
    window.key("return")
    assert copied == [f"{LONG}/%EB%B4%84/{host.public_link.code}"]
    assert f"http://127.0.0.1:{host.invitation.port}" in window.text and host.invitation.spaced in window.text
    assert window.audit() == []
    window.use("far", "remove", "remove")
    assert host.public_link is None and "copy-link" not in window.targets

    assert host_in(window, "garden", "human,remote").public_link is None
    window.use("far", "accept")  # the last address is only suggested
    assert window.scene.link.public_link.url.startswith(LONG)
    window.key("escape")
    assert "this invitation stops working" in window.text


def test_continue_has_room_for_a_tunnels_long_name(window):
    table = joined.Joined(f"{LONG}/{'a' * 32}", window.profile.people.current.id, "garden")
    window.profile.write(joined.add, table)
    window.use(routes.Continue())
    assert "Spring Garden at a-rather" in window.text and window.audit() == []


def test_the_join_page_says_that_a_link_is_cut_short(window):
    window.show(JoinPage(window.app))
    window.type(f"{LONG}/0123456789abcdef")
    window.key("return")
    assert "link is not whole" in window.text and "encrypted as far as" in window.text
    assert window.audit() == []


def test_continue_says_that_a_finished_table_waits_for_a_guest(window, tables):
    tables.profile = window.profile
    host = tables.host("garden", "phone,remote", public_address=PublicAddress("table.example"))
    receive(away := phone(tables, host, "봄"))
    away.close()
    guest = tables.guest(host.invitation)
    until(lambda: presence(host)[0] == "absent")
    host.set_stand_in(0, True)
    play_out(guest, lambda _game, view: view.legal_moves()[0])
    host.close()
    window.use(routes.Continue())
    assert "A guest lacks the result" in window.text and "Stop waiting" in window.text
    assert window.audit() == []
    window.click("abandon")
    assert "stays in your past games" in window.text
    window.click("abandon")
    wait(window, lambda: not slots.all_slots())
    assert len(past_games(window.profile)) == 1
