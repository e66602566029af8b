"""Ohanami's table, played with synthetic drags, clicks and keys."""

import pygame
import pytest

from common.screens.table.sheet import ScoreSheet
from ohanami.rules import Place, fits
from ohanami.scoring_help import cheapest_garden
from tests.support.driver import example, new_match
from tests.support.ohanami import alone, picture, place_key, places_of


@pytest.mark.parametrize(
    "seats", [["human", "easy"], ["easy", "easy", "human", "easy"], ["human", "easy", "human"]]
)
def test_a_whole_game_by_dragging(window, seats):
    match = new_match("ohanami", seats)
    screen, meant, curtains = window.sit(match), set(), 0
    while True:
        window.until(
            lambda: match.finished or "curtain" in window.targets or screen.table.context.actor is not None
        )
        if match.finished:
            break
        if "curtain" in window.targets:
            assert not [key for key, target in window.targets.items() if target.drag]
            curtains += 1
            window.click("curtain")
        seat, view = screen.table.context.actor, screen.table.view
        if view.simultaneous and view.hand_size == 2:
            window.wait()
            continue
        for card in view.hand[:2] if view.simultaneous else view.position.unplaced(seat)[:1]:
            if card not in {place.card for place in meant}:
                row = cheapest_garden(view.position.gardens[seat], card)[1]
                meant.add(Place(seat, card, row))
                window.drag(f"card:{card}", place_key(seat, row))
        if view.simultaneous:
            window.click("confirm")
        else:
            window.wait()
    people = [seat for seat, kind in enumerate(seats) if kind == "human"]
    assert {place for seat in people for place in places_of(match, seat)} == meant
    assert curtains == (12 * len(people) if len(people) > 1 else 0)
    window.until(lambda: isinstance(window.scene, ScoreSheet))


@pytest.mark.parametrize(("seats", "speed"), [(["human", "easy"], "normal"), (["human"] * 2, "instant")])
def test_enter_alone_plays_a_whole_game_and_discards_only_what_fits_nowhere(window, seats, speed):
    window.app.settings.speed = speed
    match = new_match("ohanami", seats)
    window.sit(match)
    for _ in range(600):
        if isinstance(window.scene, ScoreSheet):
            break
        window.key("return")
    assert isinstance(window.scene, ScoreSheet)
    for state, (move, *_rest) in zip(match.states, match.steps, strict=False):
        if isinstance(move, Place) and move.seat == 0 and move.row is None:
            assert not any(fits(garden, move.card) for garden in state.position.gardens[0])


def test_arrows_reach_every_card_and_place(window):
    match, screen = alone(window)
    reached = [window.focus]
    for _ in match.view(0).hand[1:]:
        window.key("right")
        reached.append(window.focus)
    assert reached == [f"card:{card}" for card in match.view(0).hand]
    window.key("return")
    frontier, seen = [window.focus], set()
    while frontier:
        seen.add(start := frontier.pop())
        for arrow in ("left", "right", "up", "down"):
            screen.controls.focus = window.targets[start].key
            screen.controls.key(arrow)
            frontier += {window.focus} - seen
    assert seen >= {"garden:0:0", "garden:0:1", "garden:0:2", "discard", *reached}


@pytest.mark.parametrize("ending", ["outside", "focus", "escape"])
def test_an_interrupted_drag_returns_the_card(window, ending):
    alone(window)
    before = picture(window)
    window.press("card:3")
    window.hover("garden:0:0")
    if ending == "outside":
        window.release((-20, 300))
    elif ending == "focus":
        window.send(pygame.WINDOWFOCUSLOST)
    else:
        window.key("escape")
    window.release("garden:0:0")
    assert picture(window) == before


@pytest.mark.parametrize(
    ("place", "why"),
    [("garden:1:0", "belong to"), ("pad", "one of your gardens"), ("garden:0:0", "below 59 or above 110")],
)
def test_a_refused_drop_flies_back_and_says_why(window, place, why):
    window.sit(example("ohanami-standard-2", 72))
    window.click("curtain")
    card = 71
    home = window.targets[f"card:{card}"].rect
    window.app.settings.speed = "normal"
    window.drag(f"card:{card}", place)
    assert why in window.app.toast.text
    assert window.scene.timeline.needs_frames
    assert window.targets[f"card:{card}"].rect == home and "0 of 2 picked" in window.text


def test_fast_clicks_during_animations_place_one_card_each(window):
    match, screen = alone(window)
    for key in ("card:3", "card:4", "confirm"):
        window.click(key)
    window.until(lambda: screen.table.context.actor == 0 and match.state.position.placing)
    window.app.settings.speed = "normal"
    window.click("card:3")
    for _ in range(5):
        window.click("garden:0:1", hasty=True)
    assert match.state.position.unplaced(0) == (4,)
    window.drag("card:4", "garden:0:2")
    assert match.state.position.gardens[0] == ((1, 2), (3,), (4,))


@pytest.mark.parametrize("size", [(1366, 768), (1100, 1000), (2560, 1080)])
def test_drops_hit_what_is_drawn_at_any_size(window, size):
    match, _table = alone(window)
    window.resize(size)
    window.drag("card:3", "garden:0:2")
    window.drag("card:4", "discard")
    window.click("confirm")
    window.until(lambda: match.state.position.turns_done == 2)
    assert places_of(match, 0)[2:] == [Place(0, 3, 2), Place(0, 4, None)]


def test_with_confirmation_on_a_card_waits_to_be_final(window):
    match, screen = alone(window)
    window.app.settings.confirm_moves = True
    for key in ("card:3", "card:4", "confirm"):
        window.click(key)
    window.until(lambda: screen.table.context.actor == 0 and match.state.position.placing)
    window.drag("card:3", "discard")
    window.drag("card:3", "garden:0:1")
    assert match.state.position.unplaced(0) == (3, 4)
    window.click("confirm")
    assert places_of(match, 0)[-1] == Place(0, 3, 1)


def test_a_tapped_discard_waits_to_be_final(window):
    match, screen = alone(window)
    for key in ("card:3", "card:4", "confirm"):
        window.click(key, touch=True)
    window.until(lambda: screen.table.context.actor == 0 and match.state.position.placing)
    if screen.table.selection.held != 3:
        window.click("card:3", touch=True)
    window.click("discard", touch=True)
    window.wait(1)
    assert match.state.position.unplaced(0) == (3, 4)
    window.click("confirm", touch=True)
    assert places_of(match, 0)[-1] == Place(0, 3, None)


def test_the_log_numbers_the_moves_as_the_record_does(window):
    match = example("ohanami-standard-3")
    numbers = [line.number for line in window.sit(match).table.log()]
    assert numbers.count(None) == 3 * 3  # each player's score in each round
    assert list(filter(None, numbers)) == list(range(1, len(match.record().moves) + 1))
