"""The page in Chromium, at a phone's size, played by tapping, and by roles and names."""

import contextlib
import os
import shutil
import subprocess
import sys
import time

import pytest
import zxingcpp
from PIL import Image, ImageGrab

from common import catalog
from common.core import record
from common.net.invitation import Invitation
from common.plugin.manifest import manifest
from common.plugin.phone import Seen
from common.session import protocol
from ohanami.rules import fits
from tests.support.network import presence, until
from tests.support.network_screens import everything
from tests.support.phone_listener import Listener
from tests.support.phone_pages import audit, wait
from tests.support.profiles import past_games
from tools.phones import SIDEWAYS, find_chromium
from tools.staging import virtual_screen

pytestmark = [
    pytest.mark.skipif(not os.environ.get("CI") and not find_chromium(), reason="needs Chromium on the PATH"),
    pytest.mark.xdist_group("one browser at a time"),
]
NAMES = ["<img src=x onerror=alert(1)>", "봄" * 40, "W" * 40, "{name} Zoë"]


@pytest.fixture
def hosts():
    """Starts `spring-table host`, and returns it with its invitation."""
    with contextlib.ExitStack() as stack:

        def start(*arguments, **environment):
            command = [sys.executable, "-m", "common", "host", *map(str, arguments)]
            process = subprocess.Popen(
                command, stdout=subprocess.PIPE, text=True, env=os.environ | environment
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process, Invitation.parse(process.stdout.readline())

        yield start


def play_until(phones, condition):
    def step():
        if not sum(phone.step() for phone in phones):
            time.sleep(0.05)  # asking a page without rest would take the processor from the host

    until(lambda: condition() or step(), 120)


def scan(display):
    time.sleep(0.25)  # reading a screenshot is costly, and the window takes a while to open
    return zxingcpp.read_barcodes(ImageGrab.grab(xdisplay=display))


def ended(phone):
    return phone.page.locator(".ending").count()


def saved_postcard(phone):
    with phone.page.expect_download() as download:
        phone.tap("figure a")
    return Image.open(download.value.path())


def needless_discards(match):
    """The tapping plans a garden for every card that fits one, so no such card may be lost."""
    for step, (move, *_others) in enumerate(match.steps):
        if len(match.steps[step]) > 1:
            before = match.states[step].position.gardens
        elif move.row is None and any(fits(garden, move.card) for garden in before[move.seat]):
            yield move


def told_to(match, seat):
    """Every announcement of a finished game's moves, in order."""
    names = tuple(player.name for player in match.players)
    seen = Seen(match.view(seat), seat, names, (), None, (), helped=True, may_move=False)
    return manifest(match.game).load_phone().show(seen).told


def secrets_in(pages, match, seat):
    """Pieces that were sent before the seat's own view could hold them."""
    for page in (page for page in pages if page["type"] == "page" and page["play"]):
        table = page["play"]["table"]
        view = match.states[page["turn"]].view(seat)
        if match.game.id == "garden":
            known = {*view.hand, *(tile for _cell, tile in view.position.board.items())}
            sent = {each for each in everything(table, "id") if len(each) > 2}
        else:
            known = {
                *view.hand,
                *(card for turn in view.position.turns for p in turn.picks for card in p.cards),
            }
            sent = set(everything(table, "number"))
        assert sent
        yield from sent - known


@pytest.mark.skipif(not os.environ.get("CI") and not shutil.which("Xvfb"), reason="needs Xvfb")
@pytest.mark.parametrize("game", catalog.GAME_IDS)
def test_two_phones_scan_a_window_and_one_finishes_by_roles_and_names(phones, hosts, tmp_path, game):
    save = tmp_path / "game.json"
    with virtual_screen("1024x640") as display:
        arguments = (game, "--seats", "phone,phone", "--port", 0, "--seed", 3, "--save", save)
        host, invitation = hosts(*arguments, "--speed", "instant", DISPLAY=display, SDL_VIDEODRIVER="x11")
        (code,) = until(lambda: scan(display))
        assert code.text == f"http://{invitation}"
        touching = phones(code.text, "봄", language="ko-KR", size=SIDEWAYS)
        pair = [touching, listener := phones(code.text, "Zoë", Listener)]
        play_until(pair, lambda: ended(touching))
        match = catalog.open_match(record.load(save))
        wait(listener, lambda: listener.heard[-1].startswith("Look up"))
        told = [line for line in listener.heard if line.startswith(("봄", "Zoë", "After round"))]
        assert told == list(told_to(match, 1)) and not any("Total" in line for line in listener.heard)
        assert listener.button("Score sheet: 봄 ?").count() == 1
        for phone in pair:
            assert phone.page.inner_text(".side b") == "?"  # the window's count is not given away
        touching.tap(".ending .primary")
        listener.activate("See the result")
        total = "Total: 봄 {}, Zoë {}".format(*match.view(0).sheet().scores)
        wait(listener, lambda: listener.heard[-1] == total)
        for seat, phone in enumerate(pair):
            assert phone.page.locator("tfoot td").all_inner_texts() == list(
                map(str, match.view(0).sheet().scores)
            )
            assert saved_postcard(phone).format == "PNG"
            assert audit(phone) == []
            assert list(secrets_in(phone.received, match, seat)) == []
        assert game != "ohanami" or list(needless_discards(match)) == []
        assert [phone.page.get_attribute("html", "lang") for phone in pair] == ["ko", "en"]
        assert [player.name for player in match.players] == ["봄", "Zoë"] and host.poll() is None
        host.kill()


def test_a_headless_game_outlives_a_reload_a_second_scan_and_a_killed_host(phones, hosts, tmp_path):
    save = tmp_path / "game.json"
    host, invitation = hosts("garden", "--seats", "phone,easy", "--headless", "--port", 0, "--save", save)
    phone = phones(invitation.url, "봄")
    phone.page.tap(".cell.lit")
    staged = phone.page.get_attribute(".cell[aria-pressed=true]", "data-cell")
    phone.page.reload()
    assert phone.page.get_attribute(".cell[aria-pressed=true]", "data-cell") == staged

    first = phone.page
    phone.new_tab()
    phone.page.goto(invitation.url)
    first.wait_for_selector("text=played from another window")
    phone.page.wait_for_selector(".cell[aria-pressed=true]")

    host.kill()
    phone.page.wait_for_selector("text=Getting back")
    phone.page.tap(".tray .primary")
    host, _same = hosts("--resume", save, "--headless")
    play_until([phone], lambda: ended(phone))
    assert saved_postcard(phone).format == "PNG"
    phone.tap("dialog .leave")
    assert "You have left" in phone.page.inner_text("dialog") and phone.page.locator("figure img").count()
    assert (host.wait(30), record.load(save).moves[0]["cell"]) == (0, staged)


def test_a_cut_or_silent_connection_loses_no_move(phones, tables):
    host = tables.host("garden", "phone,easy")
    proxy, invitation = tables.proxy(host)
    phone = phones(invitation.url)
    phone.page.wait_for_load_state("networkidle")
    for turn, mishap in enumerate((proxy.cut, proxy.silence), 1):
        phone.page.tap(".cell.lit")
        mishap()
        phone.page.tap(".tray .primary")
        wait(phone, lambda turn=turn: host.match.cursor == 2 * turn)
        phone.page.wait_for_selector("[data-busy=false] .cell.lit")
    proxy.silence()  # as a phone that sleeps
    host.set_help("none")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.page.wait_for_selector(".lines li", state="detached", timeout=8000)  # before silence would tell


def test_four_phones_pick_plan_pick_again_and_take_back(phones, tables):
    host = tables.host("ohanami", "phone,phone,phone,phone")
    first = phones(host.invitation.url, NAMES[0])
    assert audit(first) == []
    others = [phones(host.invitation.url, name, language="ko") for name in NAMES[1:]]
    page = first.page
    page.wait_for_selector(".card")
    assert (page.inner_text(".side .name"), page.locator("img[src=x]").count()) == (NAMES[0], 0)
    low, middle, high = host.match.view(0).hand[:3]
    for card in (low, middle):
        page.tap(f"[data-card='{card}']")
    page.tap(".tray .primary")
    assert until(lambda: host.match.pending(0)).cards == (low, middle)
    first.tap(".again")
    page.tap(f".hand:not(.kept) [data-card='{middle}']")
    page.tap(f"[data-card='{high}']")
    page.tap("[data-row='2']")
    page.tap("[data-row='none']")
    assert audit(first) == audit(others[0]) == []
    page.tap(".tray .primary")
    page.wait_for_selector(".again")
    page.reload()

    play_until(others, lambda: host.match.view(0).position.turns_done)  # the plan plays itself
    assert host.match.view(0).position.gardens[0] == ((), (), (high,))
    assert audit(first) == audit(others[0]) == []

    page.tap("[aria-label='Take back my move']")
    page.tap("dialog .primary")
    for other in others:
        other.page.wait_for_selector("dialog")
        assert audit(other) == []
        other.tap("dialog .primary")
    page.wait_for_selector(".called .kept .card")
    assert host.match.waiting() == (0,) and presence(host) == ["guest"] * 4


def test_a_new_browser_is_handed_the_seat_and_follows_the_table_to_another_game(phones, tables):
    host = tables.host("garden", "phone,easy,easy,easy")
    wrong = phones()
    wrong.join(f"http://{host.invitation.address}/1", "")
    wrong.page.wait_for_selector("text=The code is wrong")
    assert audit(wrong) == []
    inside_an_app, phone = phones(host.invitation.url, "봄"), phones(host.invitation.url, "봄")
    phone.page.wait_for_selector("text=Every seat is taken")
    host.answer_arrival(until(lambda: host.arrivals)[0], 0)
    inside_an_app.page.wait_for_selector("text=freed your seat")

    phone.page.tap("[aria-label='How to play']")
    assert audit(phone) == []
    phone.page.tap("dialog .language")
    phone.page.wait_for_selector("text=내 차례예요")
    phone.page.tap("dialog .icon")
    phone.page.tap(".cell.lit")
    assert audit(phone) == []
    play_until([phone], lambda: ended(phone))
    phone.page.tap(".ending .primary")
    phone.tap("text=오하나미")
    until(lambda: host.latest.snapshot.rematch)
    host.ask(protocol.Rematch, host.latest.snapshot.turn)
    phone.tap("text=다음 게임으로 가기")
    phone.page.wait_for_selector(".called .card")
    assert (host.latest.snapshot.game, phone.page.inner_text(".own .name")) == ("ohanami", "봄")


def test_a_phone_resigns_a_rated_game_and_is_the_same_visitor_at_the_next_table(phones, tables):
    host = tables.host("garden", "phone,easy", rated=True)
    phone = phones(host.invitation.url, "봄")
    page = phone.page
    play_until([phone], lambda: host.match.cursor >= 3)
    page.wait_for_selector("[data-busy=false] .cell.lit")
    assert page.locator("[aria-label='Take back my move']").count() == 0
    page.tap("[aria-label=Resign]")
    assert "counts as your loss" in page.inner_text("dialog") and audit(phone) == []
    page.tap("dialog .primary")
    page.wait_for_selector("dialog >> text=봄 resigned")
    assert audit(phone) == [] and page.locator(".cell.lit").count() == 0
    (past,) = past_games(tables.profile)
    assert (past.kind, past.summary.winners) == ("rated", (1,))

    for name, same in (("Zoë", False), ("봄", True)):
        host.close()
        host = tables.host("garden", "phone,easy", rated=True, headless=True, port=host.invitation.port)
        phone.join(host.invitation.url, name)
        page.tap("[aria-label=Resign]")
        assert (host.match.players[0].id == past.players[0].id) == same
        page.tap("dialog .primary")
        page.wait_for_selector(f"form >> text={name} gave up before their second move")
