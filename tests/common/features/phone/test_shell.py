"""What the page does round any game: seats, taps, take-backs, results, languages and sizes."""

import json
import os

import pytest

from common.core.record import Player
from common.session import protocol
from tests.support.network import presence, until
from tests.support.network_screens import phone as bare_phone
from tests.support.phone_pages import audit, play_at_host, wait
from tools.phones import LAPTOP, REFLEX, Laptop, find_chromium

pytestmark = [
    pytest.mark.skipif(not os.environ.get("CI") and not find_chromium(), reason="needs Chromium on the PATH"),
    pytest.mark.xdist_group("one browser at a time"),
]
UNDO, HELP = "[aria-label='Take back my move']", "[aria-label='How to play']"

NO_SOCKET = """if (!sessionStorage.mended) WebSocket = class {
    readyState = 0;
    constructor() { setTimeout(() => this.onclose?.()); }
    close() {}
}"""
CLEAR_OF_THE_EDGES = """inset => [...document.querySelectorAll('header button')]
    .map(control => control.getBoundingClientRect())
    .every(box => Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) >= inset)"""
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
}"""
# As a browser's translation leaves a page.
WRAP_IN_FONT = """() => {
    for (const text of [...document.querySelectorAll('main *')].flatMap(each => [...each.childNodes]))
        if (text instanceof Text) {
            const font = document.createElement('font');
            text.replaceWith(font);
            font.append(text);
        }
}"""
IN_VIEW = """control => {
    const {x, y, width, height} = control.getBoundingClientRect();
    const shows = at => control.contains(document.elementFromPoint(x + width / 2, at));
    return shows(y + 2) && shows(y + height - 2);
}"""
FIGURES = """() => ['.count tbody td', '.count tfoot td'].map(
    cells => [...document.querySelectorAll(cells)].map(cell => Number(cell.textContent)))"""
# Whether each name's last letter is inside the room that the name has.
ENDS_SHOW = """names => names.map(name => {
    const text = name.lastChild.firstChild, range = new Range();
    range.setStart(text, text.length - 1);
    range.setEnd(text, text.length);
    return range.getBoundingClientRect().right <= name.getBoundingClientRect().right + 1;
})"""


def owed(host):
    return list(host._authority.roster.guests[0].owed)


def middle(phone, selector):
    box = phone.page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def finger(phone):
    """Puts a finger down at a point, or lifts it. The times are given, so a slow machine taps as fast."""
    session = phone.context.new_cdp_session(phone.page)

    def touch(point=None, **time):
        points = [{"x": point[0], "y": point[1]}] if point else []
        kind = "touchStart" if point else "touchEnd"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **time})

    return touch


def double_tap(phone, selector, meanwhile):
    """The second tap comes once the first has brought `meanwhile` to the screen."""
    touch, point = finger(phone), middle(phone, selector)
    phone.pause()
    now = phone.page.evaluate("Date.now()") / 1000
    for start in (now, now + 0.15):
        touch(point, timestamp=start)
        touch(timestamp=start + 0.03)
        phone.page.wait_for_selector(meanwhile)
    phone.page.wait_for_selector("main[data-busy=false]")


def test_no_button_forgets_a_seat_and_a_released_page_s_token_is_found(phones, tables):
    host = tables.host("garden", "phone,phone,easy,easy", headless=True)
    proxy, invitation = tables.proxy(host)
    bare_phone(tables, host, "봄", token="t" * 32).recv(10)
    phone = phones()
    page, code = phone.page, invitation.code
    page.goto(f"http://{invitation.address}/ {code[:4]} {code[4:]}")
    stored = json.dumps({"name": "봄", "tokens": {f"/{code}": "t" * 32}})
    page.evaluate("stored => localStorage.setItem('spring-table', stored)", stored)
    page.reload()
    assert page.locator(".team").first.inner_text().startswith("Team 1")
    assert page.inner_text(".blurb") and page.locator(".team").count() == 2

    proxy.silence()
    page.tap("text=Leave")  # which the host never hears
    proxy.cut()  # or a spare connection of the browser's would stay silent too
    page.fill("input", "Zoë")
    phone.tap("form .primary")
    page.wait_for_selector(".seats >> text=Zoë")
    assert presence(host)[:2] == ["guest", "open"]

    bare_phone(tables, host, "Kim")
    page.wait_for_selector(".table")
    page.add_init_script(NO_SOCKET)
    page.reload()
    page.wait_for_selector("form:has-text('same Wi-Fi'):has-text('Safari 26')")
    page.tap("text=Cancel")
    page.evaluate("sessionStorage.mended = 1")
    page.reload()
    page.tap("text=Take a seat")  # it has not joined by itself
    assert page.inner_text(".own .name").startswith("Zoë")


def test_a_tap_means_what_was_there_and_a_take_back_says_what_it_undoes(phones, tables):
    host = tables.host("ohanami", "phone,human")
    phone = phones(host.invitation.url, "Zoë")
    page, match = phone.page, host.match
    low, high = match.view(0).hand[:2]
    double_tap(phone, f"[data-card='{low}']", ".card[aria-pressed=true]")
    page.tap(f"[data-card='{high}']")
    double_tap(phone, ".discard", ".card.discarded")
    assert page.locator(".card.discarded").count() == 1
    double_tap(phone, ".tray .primary", ".again:enabled")
    assert match.pending(0).cards == (low, high)

    page.tap(UNDO)
    assert page.inner_text(".undone") == f"Pick {low} and {high}"
    assert "others" not in page.inner_text("dialog")
    page.tap("dialog .primary")
    wait(phone, lambda: not match.pending(0))

    play_at_host(host, lambda match: match.view(0).position.turns_done == 2)
    page.wait_for_selector(f"{UNDO}:enabled")
    page.tap(UNDO)
    assert "asked to agree" in page.inner_text("dialog")
    page.tap("dialog .primary")
    page.tap(".withdraw")
    page.wait_for_selector(".withdraw", state="detached")
    assert not host._authority._votes.take_back

    touch = finger(phone)
    touch(middle(phone, ".tray .primary"))  # where Agree is about to be
    host.ask(protocol.TakeBack, host._authority.turn)
    page.wait_for_selector("[role=alertdialog]")
    touch()
    phone.pause()
    phone.press(180, 20)
    for _press in range(3):
        page.keyboard.press("Escape")
    page.go_back()
    page.wait_for_selector("dialog[open]")
    assert host._authority._votes.take_back
    phone.tap("text=Refuse")
    page.wait_for_selector("text=The move stands.")


def test_a_result_waits_until_it_has_been_seen_and_a_vote_can_be_withdrawn(phones, tables):
    host = tables.host("garden", "phone,human")
    phone = phones(host.invitation.url, "Zoë")
    page, first = phone.page, host.match.id
    play_at_host(host)
    wait(phone, lambda: any(each["type"] == "postcard" for each in phone.received))
    assert "Look up" in page.inner_text(".ending") and owed(host) == [first]
    double_tap(phone, ".ending .primary", ".podium")
    wait(phone, lambda: not owed(host))
    assert not host._authority._votes.rematch

    games = page.locator(".next button")
    games.last.scroll_into_view_if_needed()
    before = [(each.inner_text(), each.bounding_box()) for each in games.all()]
    phone.tap(".next >> text=Ohanami")
    page.wait_for_selector("dialog .withdraw")
    assert [(each.inner_text(), each.bounding_box()) for each in games.all()] == before
    page.tap("dialog .withdraw")
    phone.tap("dialog >> text=Rematch")
    page.wait_for_selector("dialog .withdraw")
    host.ask(protocol.Rematch, host._authority.turn)
    page.wait_for_selector("text=The next one has begun")  # the result was still being read
    assert page.locator("figure img").count() == 1


def test_a_double_tap_on_a_game_in_the_list_asks_for_it_once(phones, tables):
    host = tables.host("garden", "phone,human")
    phone = phones(host.invitation.url, "Zoë")
    play_at_host(host)
    phone.tap(".ending .primary")
    phone.page.wait_for_selector("figure img")
    phone.page.locator(".next button").last.scroll_into_view_if_needed()
    double_tap(phone, ".next >> text=Ohanami", "dialog .withdraw")
    assert host._authority._votes.rematch.switch.game == "ohanami"
    assert host._authority.roster.guests[0].heard == 1


def test_a_hidden_page_keeps_its_result_owed_and_gets_it_after_the_rematch(phones, tables):
    host = tables.host("garden", "phone,easy", headless=True)
    phone = phones(host.invitation.url, "Zoë")
    page, first, authority = phone.page, host.match.id, host._authority
    page.evaluate(SET_HIDDEN, True)
    play_at_host(host)
    page.wait_for_selector("figure img")
    assert "10 minutes" in page.inner_text("dialog footer") and audit(phone) == []
    assert page.locator("dialog footer button").all_inner_texts() == ["Leave", "Rematch"]
    page.goto("about:blank")
    guest = authority.roster.guests[0]
    host._thread.call(authority.receive, guest, protocol.Rematch(guest.heard + 1, authority.turn))
    until(lambda: authority.match_id != first)
    assert owed(host) == [first]
    page.goto(host.invitation.url)
    page.wait_for_selector("dialog:has-text('The next one has begun') figure img")
    wait(phone, lambda: not owed(host))
    page.go_back()
    page.wait_for_selector("dialog", state="detached")
    page.wait_for_selector(".cell.lit")


def test_a_lost_seat_is_claimed_refused_and_granted(phones, tables):
    host = tables.host("garden", "phone,phone", headless=True)
    (lost := bare_phone(tables, host, "봄")).recv(10)
    other = phones(host.invitation.url, "봄")
    other.page.wait_for_selector("text=Your name at this table: 봄 2")
    lost.close()
    back = phones(host.invitation.url)
    back.page.tap(".choices button")
    back.page.wait_for_selector("text=Waiting for the players to agree")
    assert audit(back) == []
    other.tap("text=Refuse")
    back.page.wait_for_selector("text=did not agree")
    back.page.tap("form .primary")
    back.tap(".choices button")
    other.tap("dialog .primary")
    assert back.page.inner_text(".own .name") == "봄"


def test_the_page_is_in_one_language_true_under_translation_and_fits_small_screens(phones, tables):
    host = tables.host("ohanami", "phone,phone,phone,easy")
    host.match.players = (*host.match.players[:3], Player("Sparrow", "easy"))
    for name in ("Bartholomew Kim", "Bartholomew Lee"):
        bare_phone(tables, host, name).recv(10)
    phone = phones(host.invitation.url, language="ko")
    page = phone.page
    page.wait_for_selector(".card")
    assert page.locator(".side .name").all_inner_texts()[2:] == ["참가자 3", "참새"]
    assert page.eval_on_selector_all(".side .parted", ENDS_SHOW) == [True, True]
    for size in ((360, 520), (640, 280), (683, 384)):
        phone.turn(size)
        assert page.eval_on_selector(".tray .primary", IN_VIEW)
    phone.turn((180, 320))
    for control in page.locator("button:visible").all():
        control.evaluate("control => control.scrollIntoView({block: 'center'})")
        assert control.evaluate(IN_VIEW)

    phone.turn((360, 640))
    page.evaluate(WRAP_IN_FONT)
    play_at_host(host, lambda match: match.view(0).position.turns_done == 6)
    # The bot's next pick may bring a second page of the same turn.
    *_, latest = wait(phone, lambda: [each for each in phone.received if each.get("turn")])
    stage = latest["play"]["stage"]
    page.wait_for_selector(f".prompt >> text={stage}")

    assert "…Kim" in page.inner_html(".log") and "…Lee" in page.inner_html(".log")

    page.tap("[aria-label='게임 방법']")
    phone.turn((640, 360))
    insets = dict.fromkeys(("top", "right", "bottom", "left"), 30)
    phone.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    assert page.evaluate(CLEAR_OF_THE_EDGES, 30)
    host.close()
    page.wait_for_selector(".trouble")
    page.tap("dialog .language")
    page.wait_for_selector("text=언어가 바뀌어요")
    assert (page.get_attribute("html", "lang"), page.inner_text("dialog h2")) == ("ko", "게임 방법")
    page.go_back()
    page.wait_for_selector("dialog", state="detached")
    assert page.url == host.invitation.url


def test_a_laptop_plays_by_keys_hears_its_turn_in_a_hidden_tab_and_sees_the_count(phones, tables):
    host = tables.host("garden", "phone,easy", headless=True)
    proxy, invitation = tables.proxy(host)
    laptop = phones(invitation.url, "Zoë", kind=Laptop)
    page = laptop.page
    page.focus(HELP)
    page.keyboard.press("Enter")
    title = page.wait_for_selector("dialog h2:focus-visible")
    assert title.evaluate("title => getComputedStyle(title).outlineStyle") == "none"
    page.keyboard.press("Escape")
    page.wait_for_selector(f"{HELP}:focus-visible")
    assert page.get_attribute(".switch", "aria-checked") == "false"
    assert not page.locator(".side small").count()
    page.click(".switch")
    assert page.locator(".side small").count() == 2
    assert laptop.step()
    page.press(".tray .primary", "Enter")
    page.wait_for_selector(".log li:has-text('Seat 1')")
    assert page.locator("main :focus-visible").count() == 1
    assert audit(laptop, ((1920, 1080), LAPTOP)) == []
    page.click(UNDO)
    undone = page.inner_text("dialog")
    assert "taken back too" in undone and "asked" not in undone and not any(map(str.isdigit, undone))
    page.keyboard.press("Escape")

    page.evaluate(SET_HIDDEN, True)
    pages = len(laptop.received)
    proxy.cut()
    wait(laptop, lambda: any(each["type"] == "page" for each in laptop.received[pages:]))
    page.wait_for_selector("link[rel=icon][href^='data:']", state="attached")
    assert "Your turn" in page.title()

    laptop.new_tab()  # the hidden one is cut off, and so is not told
    proxy.silence()
    laptop.page.goto(invitation.url)
    laptop.page.wait_for_selector(".table")
    proxy.cut()
    page.wait_for_selector(".trouble")
    page.wait_for_timeout(REFLEX)
    assert page.inner_text(".trouble").startswith("Getting back") and "Your turn" not in page.title()

    page = laptop.page
    page.emulate_media(reduced_motion="no-preference")
    page.wait_for_selector(".trouble", state="detached")
    play_at_host(host)
    page.wait_for_selector(".count .latest")
    counted, totals = page.evaluate(FIGURES)
    assert totals == [sum(counted[side::2]) for side in (0, 1)] and not page.locator(".won").count()
    assert "Look up" not in page.inner_text("body")
    page.click("text=Skip")
    page.wait_for_selector(".podium .won")
