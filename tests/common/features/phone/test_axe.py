"""Every state of the page, in both languages, as axe-core judges it."""

import os

import pytest

from common.session import protocol
from tests.support.network_screens import phone as bare_phone
from tests.support.paths import ROOT
from tests.support.phone_pages import play_at_host
from tools.phones import LAPTOP, UPRIGHT, find_chromium

AXE = ROOT / "tools/page/node_modules/axe-core/axe.min.js"
pytestmark = [
    pytest.mark.skipif(
        not os.environ.get("CI") and not (find_chromium() and AXE.exists()),
        reason="needs Chromium on the PATH, and `npm install` in tools/page",
    ),
    pytest.mark.xdist_group("one browser at a time"),
    pytest.mark.parametrize("language", ["en", "ko"]),
]
# Every rule that axe-core runs by default, and the one for WCAG 2.2 that it does not.
VIOLATIONS = """async () => {
    const rules = {'target-size': {enabled: true}};
    const {violations} = await axe.run({rules, resultTypes: ['violations'], preload: false});
    return violations.flatMap(({id, nodes}) => nodes.map(node => [id, node.html, node.failureSummary]));
}"""
CLOSE = "dialog [name=close]"


@pytest.fixture
def phone(phones, language):
    phone = phones(language=language)
    phone.context.add_init_script(path=AXE)
    yield phone
    assert phone.page.get_attribute("html", "lang") == language


def check(phone, state, *, after=()):
    """Taps each of `after`, and judges the page once the selector `state` finds something."""
    for selector in after:
        phone.tap(selector)
    phone.page.wait_for_selector(state)
    assert phone.page.evaluate(VIOLATIONS) == []


def test_joining_the_lobby_and_claiming_a_seat(phone, tables):
    host = tables.host("garden", "phone,phone,easy,easy", headless=True)
    phone.page.goto(f"http://{host.invitation.address}/1")
    check(phone, "input")
    check(phone, "form:has(input:enabled) .status:not(:empty)", after=["form .primary"])
    phone.join(host.invitation.url, "Zoë")
    check(phone, ".team")

    phone.tap(".lobby .actions button")
    phone.page.wait_for_selector("input")
    lost, other = (bare_phone(tables, host, name) for name in ("봄", "Kim"))
    lost.recv(10), other.recv(10)
    lost.close()
    check(phone, ".choices", after=["form .primary"])


def test_the_garden_its_sheets_a_lost_connection_and_the_result(phone, tables):
    host = tables.host("garden", "phone,human")
    phone.join(host.invitation.url, "Zoë")
    play_at_host(host, lambda match: "koi" in match.view(0).hand and match.waiting() == (0,))
    phone.page.wait_for_selector(".tile img[src*=koi]")
    check(phone, ".birds", after=[".tile:last-child", ".cell.lit"])
    check(phone, ".tips", after=["[name=rules]"])
    check(phone, ".pad", after=[CLOSE, ".sides"])
    check(phone, ".undone", after=[CLOSE, "[name=undo]"])
    check(phone, ".withdraw", after=["dialog .primary"])
    phone.tap(".withdraw")
    phone.page.wait_for_selector(".withdraw", state="detached")
    host.ask(protocol.TakeBack, host._authority.turn)
    check(phone, "[role=alertdialog]")
    phone.tap("dialog button")
    phone.page.wait_for_selector("dialog", state="detached")

    play_at_host(host)
    check(phone, ".ending")
    check(phone, "figure img", after=[".ending .primary"])
    phone.tap("[name=vote]")
    phone.page.wait_for_selector("dialog .withdraw")
    host.ask(protocol.Rematch, host._authority.turn)
    check(phone, "dialog:not(:has(.next)) .podium")  # the last game's, over the next
    phone.tap(CLOSE)
    host.close()
    check(phone, ".trouble")


def test_ohanami_at_a_phone_and_a_laptop_resigning_and_the_count(phone, tables):
    host = tables.host("ohanami", "phone,easy", rated=True, headless=True)
    phone.join(host.invitation.url, "Zoë")
    phone.page.wait_for_selector(".card")
    play_at_host(host, lambda match: match.view(0).position.turns_done)
    phone.page.wait_for_selector(".plots .plate")
    check(phone, ".plot.lit", after=[".card:has(.fits)"])
    phone.turn(LAPTOP)
    check(phone, ".log")
    phone.turn(UPRIGHT)
    check(phone, ".scoring", after=[".colours"])
    check(phone, ".called .kept", after=[".colours", ".card[aria-pressed=false]", ".tray .primary"])
    check(phone, "dialog", after=["[name=flag]"])
    phone.tap(CLOSE)

    phone.page.emulate_media(reduced_motion="no-preference")
    play_at_host(host)
    phone.page.wait_for_selector(".count")
    phone.page.emulate_media(reduced_motion="reduce")  # or a row may be caught as it fades in
    check(phone, ".count")
