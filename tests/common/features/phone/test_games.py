"""Each game's stage and tray in Chromium, from positions that are reached on the host's side."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest

from common.bots.worker import InProcess
from common.features.phone.site import PhoneSite
from common.i18n import say
from common.net.host import open_table
from common.plugin.phone import Seen
from common.session import protocol
from common.session.autosaver import Autosaver
from garden import phone as garden_phone
from garden import wording
from garden.pieces import KOI
from garden.ui.guide.pages import GUIDE
from ohanami import phone as ohanami_phone
from ohanami.rules import Pick, Place, fits
from tests.support.network import OPTIONS, seated, until
from tools.phones import UPRIGHT, Laptop, Phone, find_chromium

pytestmark = pytest.mark.xdist_group("one browser at a time")
SMALL = (UPRIGHT, (360, 520), (640, 360), (640, 280))
ZOOMED = (180, 320)

# The controls whose middle shows something else: as the page stands, or after scrolling the page to each.
HIDDEN = """scrolling => [...document.querySelectorAll('.stage button, .tray button')].filter(control => {
    const before = control.getBoundingClientRect();
    if (scrolling) scrollBy(0, before.y + before.height / 2 - innerHeight / 2);
    const {x, y, width, height} = control.getBoundingClientRect();
    return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2))
        || Math.min(width, height) < 24
        || x < -1 || x + width > innerWidth + 1 || y + height > innerHeight + 1;
}).map(control => control.outerHTML.slice(0, 80))"""


@pytest.fixture
def sit(request, tables):
    """Hosts a match as it stands, and returns the host and the page that has taken seat 0."""
    if not os.environ.get("CI") and not find_chromium():
        pytest.skip("needs Chromium on the PATH")

    def sit(match, kind=Phone):
        options = replace(OPTIONS, site=PhoneSite(InProcess()), phone_seats=(0,))
        host = tables.keep(open_table(match, [0], Autosaver(tables.profile, None), InProcess(), options))
        phone = request.getfixturevalue("phones")(host.invitation.url, "Zoë", kind)
        phone.page.wait_for_selector(".stage button")
        return host, phone

    return sit


def played(game, seats, mode="standard", *, stop=lambda match: True):
    """A match in which everybody has made their first legal move, up to a position that is wanted."""
    match, _remote = seated(game, seats, mode)
    while not stop(match):
        match.submit(match.view(match.waiting()[0]).legal_moves()[0])
    return match


def play_at_the_host(host, match, move):
    host.ask(protocol.Play, host.latest.snapshot.turn, match.game.write_move(move))


def seen(match, *, helped=True):
    names = tuple(player.name for player in match.players)
    return Seen(match.view(0), 0, names, match.waiting(), None, (), helped, may_move=not match.over)


def hidden_controls(phone):
    found = []
    for size in (*SMALL, ZOOMED):
        phone.turn(size)
        found += [(size, each) for each in phone.page.evaluate(HIDDEN, size == ZOOMED)]
    phone.turn(UPRIGHT)
    return found


def test_a_plan_goes_to_the_host_with_the_pick_and_is_played_without_the_phone(sit):
    match = played("ohanami", "phone,human", stop=lambda match: match.view(0).position.turns_done)
    garden = match.view(0).position.gardens[0][0]
    near, far = [card for card in match.view(0).hand if card > garden[-1]][:2]
    host, phone = sit(match)
    page = phone.page
    for card in (far, near):
        page.tap(f"[data-card='{card}']")
        page.tap("[data-row='0']" if card == far else "[data-row='2']")
    assert "played for you" not in page.inner_text(".tray")
    page.tap(".tray .primary")
    page.wait_for_selector("text=played for you")
    page.tap("[data-row='0']")  # a change of plan goes there too
    page.wait_for_selector(f"[data-busy=false] >> text={near} into garden 1")

    page.evaluate("""() => {
        for (const [key, text] of Object.entries(localStorage))
            if (text.includes('"draft"')) localStorage[key] = text.replace('"draft"', '"lost"');
    }""")
    page.reload()  # as in a browser that knows nothing of the plan
    page.wait_for_selector("text=played for you")
    assert page.inner_text(".advice b") == f"{near} into garden 1 · {far} into garden 1"
    page.close()

    play_at_the_host(host, match, pick := match.view(1).legal_moves()[0])
    for card in pick.cards:
        until(lambda card=card: card in host.latest.state.position.unplaced(1)[:1])
        play_at_the_host(host, match, Place(1, card, None))
    until(lambda: match.view(0).position.turns_done == 2)
    assert match.view(0).position.gardens[0][0] == (*garden, near, far)


def test_a_double_tap_discards_one_card_and_one_take_back_undoes_the_placing(sit):
    match = played("ohanami", "phone,easy")
    first, second = match.view(0).hand[:2]
    match.submit(match.view(1).legal_moves()[0])
    match.submit(Pick(0, (first, second)))
    _host, phone = sit(match)
    page = phone.page
    box = page.locator(".discard").bounding_box()
    page.mouse.dblclick(box["x"] + 20, box["y"] + 20)
    assert (page.inner_text(".advice b"), page.inner_text(".discard")) == (
        f"discard {first}",
        f"Discard {second}",
    )
    page.tap("[data-row='1']")
    assert page.inner_text(".advice b") == f"discard {first} · {second} into garden 2"
    assert match.cursor == 1
    page.tap(".tray .primary")
    page.wait_for_selector(".hand:not(.kept)")
    assert match.view(0).position.gardens[0] == ((), (second,), ())
    page.tap("[aria-label='Take back my move']")
    page.tap("dialog .primary")
    page.wait_for_selector(".called .kept .card")
    assert (match.cursor, page.locator(".card").count()) == (1, 2)


def test_picking_shows_what_is_needed_at_every_size_and_a_card_that_fits_nowhere_plans_itself(sit):
    def dead(match):
        view = match.view(0)
        return [card for card in view.hand if not any(fits(row, card) for row in view.position.gardens[0])]

    match = played(
        "ohanami",
        "phone,human,human,human",
        stop=lambda match: len(match.view(0).hand) == 10 and len(dead(match)) > 1,
    )
    match.players = tuple(
        replace(each, name=f"Bartholomew Finch {n}") for n, each in enumerate(match.players)
    )
    _host, phone = sit(match)
    page, position = phone.page, match.view(0).position
    assert page.locator(".who .name > :last-child").all_inner_texts() == ["1", "2", "3"]
    assert page.locator(".who").evaluate_all("all => all.every(who => who.scrollWidth <= who.clientWidth)")
    assert page.locator(".colour.scored").count() == (2 if position.round == 2 else 4)
    assert "goes to" in page.inner_text(".advice") and "Gardens it fits" in page.inner_text(".tray")
    assert page.locator(".revealed .plate").count() == 6
    first, second = dead(match)[:2]
    for card in (first, second):
        page.tap(f"[data-card='{card}']")
    assert hidden_controls(phone) == []

    page.tap(".colours")
    notes = page.inner_text(".scoring")
    assert all(words in notes for words in ("Scored this round", "goes to", "120", "would skip many"))
    assert page.locator(".scoring .counts").count() == 3
    page.tap(".tray .primary")
    page.wait_for_selector("text=played for you")
    assert page.inner_text(".advice b") == f"discard {first} · discard {second}"


def test_ohanami_at_a_laptop_shows_whole_gardens_and_is_played_with_keys(sit):
    match = played("ohanami", "phone,human", stop=lambda match: match.view(0).position.turns_done == 5)
    _host, phone = sit(match, Laptop)
    page, view = phone.page, match.view(0)
    theirs = sorted(card for garden in view.position.gardens[1] for card in garden)
    assert sorted(map(int, page.locator(".ends .plate:visible").all_inner_texts())) == theirs
    card = next(card for card in view.hand if any(fits(row, card) for row in view.position.gardens[0]))
    page.hover(f"[data-card='{card}']")
    assert page.locator(".plot.lit").count() == sum(fits(row, card) for row in view.position.gardens[0])
    page.evaluate("document.activeElement.blur()")
    for key in ("ArrowRight", "Enter", "ArrowRight", "Enter", "ArrowDown", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    page.locator(".tray .primary:focus").press("Enter")
    assert until(lambda: match.pending(0)).cards == view.hand[:2]


def test_solo_names_the_rival_s_points_fits_every_size_and_takes_up_the_garden_tile_after_a_koi(sit):
    match = played("garden", "phone", "solo-hard")
    _host, phone = sit(match)
    page = phone.page
    page.tap(".tile:last-child")
    page.tap(".cell.lit")
    assert "The koi counts as" in page.inner_text(".birds")
    figures = page.locator(".birds b, .cell b").all_inner_texts()
    assert figures and all(figure.startswith("Rival +") for figure in figures)
    assert hidden_controls(phone) == []
    page.tap(".tray .primary")
    page.wait_for_selector(".tile >> text=×3")
    assert page.get_attribute(".tile:first-child", "aria-pressed") == "true"
    assert match.view(0).position.log[0].move.tile == KOI
    page.tap("[aria-label='How to play']")
    assert all(words in page.inner_text("dialog") for words in ("Solo: hard", say(wording.SOLO_PLACING)))


def test_the_garden_at_a_laptop_marks_the_others_tiles_previews_and_is_played_with_keys(sit):
    match = played("garden", "phone,human,human", stop=lambda match: match.cursor == 3)
    _host, phone = sit(match, Laptop)
    page = phone.page
    for placed in match.view(0).position.log[1:]:
        assert page.inner_text(f"[data-cell={placed.move.cell}] .mover") == f"Seat {placed.move.seat}"
    assert page.locator(".cell").first.bounding_box()["width"] > 80
    page.hover(".cell.lit")
    assert "Your line" in page.inner_text(".gains") and page.is_disabled(".tray .primary")
    page.mouse.move(0, 0)
    cells = []
    for key in ("ArrowRight", "ArrowRight", "Digit2"):
        page.keyboard.press(key)
        cells.append(page.get_attribute(".cell[aria-pressed=true]", "data-cell"))
    second = page.get_attribute(".tile:last-child", "aria-label")
    page.keyboard.press("Enter")
    until(lambda: match.cursor == 4)
    move = match.view(0).position.log[-1].move
    assert cells[0] != cells[1] == cells[2] == move.cell
    assert second.lower() in garden_phone.show(seen(match)).log[-1].lower()


@pytest.mark.parametrize(
    ("seats", "mode", "first", "rules"),
    [
        ("phone", "solo-hard", "must touch", (wording.SOLO_PLACING, wording.DEAD_END, wording.SOLO_RIVAL)),
        ("phone,human", "tournament", "lucky koi", (wording.OPEN_KOI, wording.PLACING)),
        ("phone,human,human,human", "standard", "two teams", (wording.TEAM_SCORE, wording.PLACING)),
    ],
)
def test_a_mode_s_tips_are_paragraphs_of_the_window_s_rules(seats, mode, first, rules):
    tips = [tip.text for tip in garden_phone.PHONE.tips(played("garden", seats, mode).view(0))]
    paragraphs = [paragraph for page in GUIDE.pages for paragraph in page.paragraphs]
    assert first in say(tips[0]) and all(rule in tips and rule in paragraphs for rule in rules)
    assert (wording.PLACING in tips) != (wording.SOLO_PLACING in tips)


def test_a_dead_end_is_not_called_a_complete_garden(sit):
    moves = played("garden", "phone", "solo-easy", stop=lambda match: match.over).cursor
    _host, phone = sit(played("garden", "phone", "solo-easy", stop=lambda match: match.cursor == moves - 1))
    phone.page.tap(".cell.lit")
    phone.page.tap(".tray .primary")
    phone.page.wait_for_selector(".ending")
    assert phone.page.inner_text(".prompt h1") == "No more tiles can be placed"
    full = played("garden", "phone,human", stop=lambda match: match.over)
    assert garden_phone.show(seen(full)).title == "The garden is complete"


def test_the_log_names_no_cell_and_the_projection_needs_help():
    solo = played("garden", "phone", "solo-normal", stop=lambda match: match.cursor == 3)
    shown = garden_phone.show(seen(solo))
    assert (
        shown.log[-1].startswith("Seat 0: ") and solo.view(0).position.log[-1].move.cell not in shown.log[-1]
    )
    assert (shown.if_it_ended, shown.always_projects) == (solo.view(0).sheet_if_ended().scores, True)
    cards = played("ohanami", "phone,human", stop=lambda match: match.view(0).position.round == 2)
    shown = ohanami_phone.show(seen(cards))
    assert shown.log[-1] == f"Seat 1 scores {cards.view(0).position.scores[1]} in round 1"
    assert shown.if_it_ended[0] > cards.view(0).position.scores[0]
    for part, match in ((garden_phone, solo), (ohanami_phone, cards)):
        assert part.show(seen(match, helped=False)).if_it_ended == ()


def test_the_games_pages_need_no_pygame():
    check = "import sys, garden.phone, ohanami.phone; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
