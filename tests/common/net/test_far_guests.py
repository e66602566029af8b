"""Browsers and desktop guests that come through Caddy, on loopback, and really check its certificate."""

import contextlib
import os
import subprocess
import sys

import pytest
from playwright.sync_api import Error as BrowserError

from common import catalog
from common.bots.worker import InProcess
from common.cli import main
from common.core import record
from common.core.errors import Refusal
from common.features.title.page import Menu
from common.net.host import resume_table
from common.net.invitation import Invitation
from common.net.public import PublicAddress, PublicLink
from common.profile import joined
from common.saves import slots
from common.screens.table.live import LiveTable
from common.session.autosaver import Autosaver
from common.session.base import Session
from tests.support.network import OPTIONS, presence, until
from tests.support.network_screens import wait
from tests.support.phone_pages import play_at_host
from tests.support.profiles import read
from tools import caddy
from tools.benchmarks.net_soak import without_ids
from tools.phones import Phone, chromium, find_chromium

pytestmark = [
    pytest.mark.skipif(
        not os.environ.get("CI") and not (caddy.installed() and find_chromium()),
        reason="needs Caddy, OpenSSL, certutil and Chromium on the PATH",
    ),
    pytest.mark.xdist_group("one browser at a time"),
]


@pytest.fixture(scope="module")
def authority(tmp_path_factory):
    return caddy.CertificateAuthority(tmp_path_factory.mktemp("authority"))


@pytest.fixture(scope="module")
def browser(authority):
    with contextlib.ExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("HOME", str(authority.chromium_home()))
            browser = stack.enter_context(chromium())
        yield browser


@pytest.fixture
def proxied(tables, authority, tmp_path_factory, monkeypatch):
    """Puts Caddy in front of a host, and gives the host its address."""
    monkeypatch.setenv("SSL_CERT_FILE", str(authority.file))

    def put(host, authority=authority, **options):
        folder = tmp_path_factory.mktemp("caddy")
        proxy = tables.keep(caddy.Caddy(folder, authority, host.invitation.port, **options))
        host.set_public_address(PublicAddress.parse(proxy.url))
        return proxy

    return put


@contextlib.contextmanager
def resumed(save):
    """`spring-table host --resume`, and the two invitations that it prints. It is killed in the end."""
    command = [sys.executable, "-m", "common", "host", "--resume", str(save), "--headless"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip(), Invitation.parse(process.stdout.readline())
        finally:
            process.kill()


def play_until_near_the_end(profile, save):
    """In the saved game, while its host is not running."""
    autosaver, match = Autosaver.reopen(profile, save)
    whole = catalog.open_match(match.record())
    while not whole.over:
        whole.submit(whole.view(whole.waiting()[0]).legal_moves()[0])
    for step in whole.steps[match.cursor : -8]:
        for move in step:
            match.submit(move)
    autosaver.save(match)
    autosaver.close()


@pytest.mark.parametrize(("game", "strip_path"), [("garden", True), ("ohanami", False)])
def test_a_browser_and_a_desktop_guest_finish_through_restarts(
    tables, proxied, browser, tmp_path, game, strip_path
):
    save = tmp_path / "game.json"
    host = tables.host(game, "phone,remote", file=save, headless=True)
    proxy = proxied(host, strip_path=strip_path)
    link, phone, asked = host.public_link, tables.keep(Phone(browser)), []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.page.on("websocket", lambda socket: asked.append(socket.url.replace("wss:", "https:")))
    phone.join(link.url, "봄")
    guest = tables.guest(link, "Zoë")
    desktop = Session(guest)
    phone.page.wait_for_selector("main.table")
    phone.page.wait_for_load_state("networkidle")
    host.close()
    play_until_near_the_end(tables.profile, save)

    def play(condition):
        def step():
            phone.step()
            desktop.poll(ready=True)
            if 1 in desktop.waiting() and not desktop.pending(1):
                with contextlib.suppress(Refusal):  # while it is cut off
                    desktop.submit(desktop.view(1).legal_moves()[0])

        until(lambda: condition() or step(), 60)

    def moves():
        return len(record.load(save).moves)

    with resumed(save) as printed:
        assert printed == (link.url, host.invitation)
        before = moves()
        play(lambda: moves() > before)
        proxy.close()
        until(lambda: guest.outage)
        proxy.start()
        before = moves()
        play(lambda: moves() > before)
    assert not guest.records
    with resumed(save):
        play(lambda: guest.records and any(each["type"] == "postcard" for each in phone.received))
        phone.page.reload()
        phone.page.wait_for_selector(".ending")
    (played,) = guest.records.values()
    assert without_ids(played) == without_ids(record.load(save))
    assert [player.name for player in played.players] == ["봄", "Zoë"]
    assert [url for url in asked if not url.startswith((link.url, "data:"))] == []
    assert [fault for fault in phone.faults if "502" not in fault] == []


def test_a_far_page_shows_the_result_itself_though_the_host_has_a_window(tables, proxied, browser):
    host = tables.host("garden", "phone,easy")
    proxied(host)
    phone = tables.keep(Phone(browser))
    phone.join(host.public_link.url, "봄")
    phone.page.wait_for_selector("main.table")
    play_at_host(host)
    phone.page.wait_for_selector(".podium")
    assert "Look up" not in phone.page.inner_text("body")


def test_a_certificate_from_another_authority_or_for_another_name_is_refused(
    tables, proxied, browser, tmp_path
):
    host = tables.host("garden", "phone,remote")
    proxied(host, caddy.CertificateAuthority(tmp_path / "another"))
    with pytest.raises(BrowserError, match="ERR_CERT_AUTHORITY_INVALID"):
        tables.keep(Phone(browser)).page.goto(host.public_link.url)
    assert "does not trust the certificate" in str(tables.guest(host.public_link).outage)
    proxied(host, name="DNS:other.example")
    assert "for another name" in str(tables.guest(host.public_link).outage)
    assert presence(host) == ["open", "open"]


def test_join_says_what_is_wrong_and_never_the_secret(tables, proxied, capsys, monkeypatch):
    host = tables.host()
    proxy = proxied(host)
    link = host.public_link

    def refusal(url):
        assert main(["join", str(url), "--bot", "easy"]) == 1
        said = capsys.readouterr().err
        assert link.code not in said
        return said

    assert "does not know this link" in refusal(PublicLink(link.base, "f" * 32))
    assert "leads to no table" in refusal(link.url.replace("/spring/", "/autumn/"))
    host.close()
    assert "table is not open" in refusal(link)
    monkeypatch.delenv("SSL_CERT_FILE")
    assert "does not trust" in refusal(link)
    proxy.close()
    assert "nothing answers" in refusal(link)


def test_a_far_seat_outlasts_another_table_behind_the_same_proxy(window, tables, proxied):
    host = tables.host()
    proxied(host, path="")
    link = host.public_link
    tables.guest(link, "봄", at=window.profile).close()
    host.close()
    (slot,) = slots.all_slots()
    with contextlib.closing(tables.host(port=host.invitation.port, public_address=link.base)):
        assert "does not know this link" in str(tables.guest(link, "봄", at=window.profile).outage)
    assert [table.invitation for table in read(window.profile, joined.load)] == [link.url]
    autosaver, match = Autosaver.resume(tables.profile, slot)
    tables.keep(resume_table(match, autosaver, InProcess(), OPTIONS))
    window.show(Menu(window.app))
    window.use("continue", "table:0")
    wait(window, lambda: isinstance(window.scene, LiveTable))
    assert window.scene.session.local == (1,)
