"""Gardens as landscapes: what stays a card, how the rest is reached, and what scoring help adds."""

import re

import pygame
import pytest

from common.bots import think
from common.ui.canvas import Canvas
from ohanami import scoring_help
from ohanami.pieces import CARDS, colour_of
from ohanami.ui.table import finale
from ohanami.ui.table.compose import layout_of
from tests.support.driver import AWKWARD_NAMES, example
from tests.support.ohanami import alone, ladder, pieces
from tests.support.review import quick_opinion, reviewed


def spread(screen):
    """The cards between the ends whose numbers show."""
    return {piece.id[2] for piece in pieces(screen) if piece.id[1] == "spread"} & set(CARDS)


def test_every_card_has_its_scenery_and_only_the_ends_stay_cards(window):
    match, screen = alone(window, turns=3)
    gardens = [match.state.position.gardens[seat][0] for seat in layout_of(screen.table.now).order]
    shown = [piece.id for piece in pieces(screen) if not piece.pose.hidden]
    grown = [piece.art.arguments[1] for piece in pieces(screen) if piece.id[1] == "scenery"]
    assert sorted(filter(None, grown)) == sorted(tuple(map(colour_of, garden)) for garden in gardens)
    assert {name[1] for name in shown if len(name) == 2} & set().union(*gardens) == {
        g[end] for g in gardens for end in (0, -1)
    }
    assert not spread(screen)


def test_a_garden_spreads_under_the_pointer_and_under_the_focus(window):
    _match, screen = alone(window, turns=3)
    window.hover("garden:1:0")
    assert spread(screen) == set(range(32, 36))
    window.hover((1, 1))
    assert not spread(screen)
    for _ in window.targets:
        if window.focus != "garden:2:0":
            window.key("tab")
    assert spread(screen) == set(range(62, 66))


@pytest.mark.parametrize("seat", [0, 3])
def test_a_tap_spreads_a_garden_and_another_folds_it(window, seat):
    _match, screen = alone(window, turns=3)
    window.click(f"garden:{seat}:0", touch=True)
    assert spread(screen) == set(range(30 * seat + 2, 30 * seat + 6)) and not window.app.toast.text
    window.click(f"garden:{seat}:0", touch=True)
    assert not spread(screen)


def test_one_key_lays_every_garden_out_as_cards_and_is_remembered(window):
    def laid(screen):
        return {piece.id[1] for piece in pieces(screen) if piece.pose.zone == ("garden", 0)}

    match, screen = alone(window, turns=3)
    every_card = set().union(*(own[0] for own in match.state.position.gardens))
    assert laid(screen) < every_card
    window.key("c")
    assert laid(screen) == every_card
    window.app.home()
    assert laid(alone(window, turns=3)[1]) == every_card


def test_peoples_gardens_are_the_large_ones(window):
    _match, screen = alone(window)
    own, *rivals = (layout_of(screen.table.now).mats[seat].lanes[0].w for seat in range(4))
    assert own > 1.7 * max(rivals)
    window.app.home()
    mats = layout_of(window.sit(ladder(1, bots=(0, 2))).table.now).mats
    assert list(mats) == [3, 2, 1, 0] and mats[1].rect.w == mats[3].rect.w > mats[0].rect.w


def test_a_card_that_fits_nowhere_is_marked_and_says_so(window):
    match = example("ohanami-standard-2", 78)
    match.submit(match.view(0).legal_moves()[0])
    screen = window.sit(match)
    window.click("curtain")
    view = screen.table.view
    dead = {card for card in view.hand if all(g[0] < card < g[-1] for g in view.position.gardens[view.seat])}
    marked = {piece.id[1] for piece in pieces(screen) if dict(piece.art.options).get("dead")}
    assert marked == dead and 0 < len(dead) < len(view.hand)
    assert "fits no garden" in window.names[f"card:{min(dead)}"]


def test_a_carried_card_does_not_cover_its_label(window):
    alone(window)
    window.press("card:4")
    window.hover("garden:0:0")
    (label,) = [written for written in window.written if written.text == "skips 1 number"]
    window.hover(label.rect.center)
    assert "skips 1" in window.text and window.faults() == []


def test_the_focus_ring_of_a_garden_goes_round_its_tag(window):
    alone(window)
    window.click("card:4")
    (label,) = [written for written in window.written if written.text == "skips 1 number"]
    ring = pygame.FRect(window.targets["garden:0:0"].rect)
    assert ring.top <= label.rect.top and label.rect.bottom <= ring.bottom


def test_the_projection_is_the_final_score_once_the_last_card_is_laid():
    match = example("ohanami-standard-3")
    final, before = match.state.position, match.states[-2].position
    assert not before.over
    for seat, gardens in enumerate(final.gardens):
        assert scoring_help.projected(before.pad, seat, gardens) == final.scores[seat]
        assert scoring_help.projected(final.pad, seat, gardens) == final.scores[seat]
    assert scoring_help.projected((), 0, [(2, 3, 7), (1, 5)]) == 3 * 3 + 2 * 4 + 7 + 3


def test_a_discarded_card_is_no_longer_out():
    position = example("ohanami-standard-4", 144).state.position
    places = [place for turn in position.turns for place in turn.places]
    assert any(place.row is None for place in places)
    assert scoring_help.still_out(position) == set(CARDS) - {place.card for place in places}
    assert scoring_help.room_left((10, 50), {3, 9, 20, 51}) == (1, 2)


def test_only_scoring_help_counts_cards_and_projects(window):
    alone(window)
    window.key("n")
    window.hover((1, 1))
    assert {"Cards that fit above", "112", "120"} <= set(window.text.splitlines())
    assert "with these cards" not in window.text
    window.click("if-it-ended")
    assert "10 with these cards" in window.text.splitlines()
    window.app.settings.help = "none"
    window.hover((2, 2))
    assert not re.search(r"fit above|it ended now|with these cards|Still out|120", window.text)


def test_the_two_sheets_take_turns_and_the_pad_has_the_whole_blossom_table(window):
    alone(window, turns=5)
    window.click("numbers", touch=True)
    window.click("pad", touch=True)
    assert "tracker" not in window.targets and {"55", "91", "105", "15+", "120"} <= set(window.text.split())
    window.key("s")
    assert not {"tracker", "score pad"} & set(window.targets)


@pytest.mark.parametrize("key", ["n", "s"])
def test_the_fullest_table_passes_the_audit_beside_a_sheet(window, key):
    window.sit(ladder(13, bots=(1, 2, 3), names=AWKWARD_NAMES))
    window.key(key)
    assert window.audit() == []


def test_the_reveal_shows_every_pick_large(window):
    match = ladder(1)
    for seat in range(4):
        match.submit(match.view(seat).legal_moves()[0])
    window.sit(match)
    cards = [card for pick in match.state.position.turns[-1].picks for card in pick.cards]
    rects = [window.targets[f"card:{card}"].rect for card in cards]
    assert all(rect.w >= 64 and len(rect.collidelistall(rects)) == 1 for rect in map(pygame.FRect, rects))


def test_the_tabs_work_on_the_study_table(window, monkeypatch):
    monkeypatch.setattr(think, "opinion", quick_opinion)
    reviewed(window, example("ohanami-standard-2", 24))
    window.click("pad")
    assert "score pad" in window.targets


def test_the_table_lives_between_frames(window):
    alone(window, turns=3)
    canvas, seen = window.app.canvas, set()
    for second in range(10, 14):
        canvas.time = second
        canvas.display_list.refresh()
        seen.add(pygame.image.tobytes(canvas.surface, "RGB"))
    assert len(seen) == 4


@pytest.mark.parametrize("size", [(1024, 640), (1600, 640), (1024, 1000)])
def test_the_painted_doors_cover_any_window_when_shut_and_none_of_it_when_open(size):
    def covered(shut):
        canvas = Canvas(pygame.Surface(size, pygame.SRCALPHA))
        finale.draw_doors(canvas, shut)
        return pygame.mask.from_surface(canvas.surface).count() / (size[0] * size[1])

    assert covered(1) == 1 and covered(0) < 0.005
