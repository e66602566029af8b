"""The page as a screen reader has it: what things are called, what is announced, and where the focus goes."""

import os
import re

import pytest

from tests.support.phone_listener import Listener
from tests.support.phone_pages import play_at_host, wait
from tools.phones import find_chromium

pytestmark = [
    pytest.mark.skipif(not os.environ.get("CI") and not find_chromium(), reason="needs Chromium on the PATH"),
    pytest.mark.xdist_group("one browser at a time"),
]


def hear(listener, line):
    """All that has been announced since the last call, once that line has been."""
    wait(listener, lambda: line in listener.heard)
    return listener.page.evaluate("heard.splice(0)")


def test_the_garden_is_heard_through_a_move_a_take_back_a_cut_and_the_count(phones, tables):
    host = tables.host("garden", "phone,easy", headless=True)
    proxy, invitation = tables.proxy(host)
    listener = phones(invitation.url, "Zoë", Listener)
    hear(listener, "Your turn")
    assert listener.has_focus("heading", "Your turn")
    listener.activate(re.compile("^[A-Z][a-z-]+ with "))
    assert listener.has_focus("button", re.compile(r"^Line \d, place \d: free, "))
    listener.activate(re.compile(r"^Line 2, place 3: free, your line \+1$"))
    assert listener.has_focus("button", "Place it here")
    listener.activate("Place it here")
    own, other, _call = hear(listener, "Your turn")
    assert re.match("Zoë: .+, line 2, place 3", own) and listener.has_focus("heading", "Your tiles")
    line, place = re.match(r"Seat 1: .+, line (\d), place (\d)", other).groups()
    marked = re.compile(f"^Line {line}, place {place}: .+, just placed by Seat 1$")
    assert listener.page.get_by_role("button", name=marked, disabled=True).count() == 1

    listener.activate("How to play")
    assert listener.has_focus("heading", "How to play")
    proxy.cut()
    assert hear(listener, "You are back at the table.")[0] == "Getting back to the table…"
    listener.activate("Close")
    assert listener.has_focus("button", "How to play")
    listener.activate("Take back my move")
    listener.page.get_by_role("dialog").get_by_role("button", name="Take back my move").press("Enter")
    assert hear(listener, "Your turn") == ["The move is taken back.", "Your turn"]

    host.set_help("none")
    listener.button(re.compile("free, next to [a-z-]+$")).first.wait_for()
    assert "+" not in listener.page.get_by_role("main").aria_snapshot()

    listener.page.emulate_media(reduced_motion="no-preference")
    play_at_host(host)
    flocks = "Flocks: Zoë {}, Seat 1 {}".format(*host.match.view(0).position.flocks)
    assert not any("Total" in line for line in hear(listener, flocks))
    listener.page.keyboard.press("Escape")
    total = "Total: Zoë {}, Seat 1 {}".format(*host.match.view(0).sheet().scores)
    assert hear(listener, total)[-2].startswith("The garden belongs to ")
    assert listener.has_focus("heading", "The garden is complete")


def test_ohanami_leads_from_the_cards_to_the_gardens_and_tells_no_secret_pick(phones, tables):
    host = tables.host("ohanami", "phone,human")
    listener, match = phones(host.invitation.url, "Zoë", Listener), host.match
    hear(listener, "Pick two cards")
    low, high = match.view(0).hand[:2]
    for card in (low, high):
        listener.activate(re.compile(f" {card}, fits anywhere$"))
    assert listener.has_focus("button", "Keep these two")
    listener.activate("Keep these two")
    listener.button("Pick again").wait_for()
    assert listener.has_focus("button", re.compile(f"^Garden 1: empty. .+ {high}: start here$"))
    listener.activate("Garden 2: empty")
    listener.activate(f"Discard {low}")
    ready = "When your turn comes, this is played for you."
    assert hear(listener, ready) == [f"Planned: {high} into garden 2", f"Planned: discard {low}", ready]
    rival = listener.page.get_by_role("listitem").filter(has_text="Seat 1: ").last
    assert rival.aria_snapshot() == '- listitem: "Seat 1: empty; empty; empty"'

    first, second = match.view(1).legal_moves()[0].cards
    play_at_host(host, lambda match: match.view(0).position.gardens[1][0] == (first, second))
    assert hear(listener, "Pick two cards") == [
        f"Seat 1: {first} into garden 1, {second} into garden 1",
        f"Zoë: discard {low}, {high} into garden 2",
        "Pick two cards",
    ]
    assert f"Seat 1: {first} to {second}; empty; empty." in rival.aria_snapshot()
    assert listener.has_focus("heading", "Your cards")

    play_at_host(host, lambda match: match.view(0).position.round == 2)
    standings = "After round 1: Zoë {}, Seat 1 {}".format(*match.view(0).position.scores)
    assert hear(listener, "Pick two cards")[-2] == standings
    assert listener.button(re.compile(r" \d+, (no gap|skips \d+ numbers?) in garden \d$")).count()
