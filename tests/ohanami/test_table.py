"""Ohanami's table, played with synthetic events."""

from concurrent.futures import Future
from dataclasses import replace

import pygame
import pytest

from common import catalog
from common.core.errors import Refusal
from common.core.match import Match
from common.core.record import Player, Record
from common.screens.table.sheet import ScoreSheet
from ohanami.rules import Pick, Place, direction, fits
from ohanami.ui import spots
from ohanami.ui.cards import BAND
from ohanami.ui.layout import Layout
from ohanami.ui.plans import snuggest
from tests.driver import AWKWARD_NAMES, example, new_match


def ladder(turns, bots=(), names=("A", "B", "C", "D")):
    """Four players who each lay 30 cards in order into their first garden, after that many turns."""
    deck = [
        30 * ((hand + direction(number + 1) * turn) % 4) + 10 * number + 2 * turn + card
        for number in range(3)
        for hand in range(4)
        for turn in range(5)
        for card in (1, 2)
    ]
    players = tuple(Player(name, "easy" if seat in bots else None) for seat, name in enumerate(names))
    match = Match(catalog.load_game("ohanami"), Record("ohanami", "standard", players, {"deck": deck}))
    for turn in range(turns):
        for seat in range(4):
            match.submit(Pick(seat, (30 * seat + 2 * turn + 1, 30 * seat + 2 * turn + 2)))
        while (position := match.state.position).placing:
            match.submit(Place(position.placer, position.unplaced(position.placer)[0], 0))
    return match


def alone(window, turns=1):
    """Seat 0 against three bots. After one turn it holds 3, 4 and others, and its first garden is 1, 2."""
    match = ladder(turns, bots=(1, 2, 3))
    table = window.sit(match)
    window.until(lambda: match.waiting() == (0,))
    return match, table


def place_key(seat, row):
    return "discard" if row is None else f"garden:{seat}:{row}"


def places_of(match, seat):
    return [move for step in match.steps for move in step if isinstance(move, Place) and move.seat == seat]


def picture(window):
    window.hover((1, 1))
    return pygame.image.tobytes(window.app.canvas.surface, "RGB")


@pytest.mark.parametrize(
    "seats", [["human", "easy"], ["easy", "easy", "human", "easy"], ["human", "easy", "human"]]
)
def test_a_whole_game_by_dragging(window, seats):
    match = new_match("ohanami", seats)
    table, meant, curtains = window.sit(match), set(), 0
    while True:
        window.until(lambda: match.finished or "curtain" in window.targets or table.desk.actor is not None)
        if match.finished:
            break
        if "curtain" in window.targets:
            assert not [key for key, target in window.targets.items() if target.drag]
            curtains += 1
            window.click("curtain")
        seat, view = table.desk.actor, table.controller.view
        if view.simultaneous and view.hand_size == 2:
            window.wait()
            continue
        for card in view.hand[:2] if view.simultaneous else view.position.unplaced(seat)[:1]:
            if card not in {place.card for place in meant}:
                row = snuggest(view.position.gardens[seat], card)[1]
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
    match, table = alone(window)
    reached = [table.controls.focus]
    for _ in match.view(0).hand[1:]:
        window.key("right")
        reached.append(table.controls.focus)
    assert reached == [f"card:{card}" for card in match.view(0).hand]
    window.key("return")
    frontier, seen = [table.controls.focus], set()
    while frontier:
        seen.add(start := frontier.pop())
        for arrow in ("left", "right", "up", "down"):
            table.controls.focus = start
            table.controls.key(arrow)
            frontier += {table.controls.focus} - seen
    assert seen >= {"garden:0:0", "garden:0:1", "garden:0:2", "discard", *reached}


def test_a_plan_runs_in_the_order_that_works(window):
    match, _table = alone(window)
    window.drag("card:4", "garden:0:0")
    window.hover("card:3")
    assert "fits" in window.text
    window.drag("card:3", "garden:0:0")
    window.click("confirm")
    window.until(lambda: match.state.position.turns_done == 2)
    assert match.state.position.gardens[0][0] == (1, 2, 3, 4)


def test_a_plan_waits_rather_than_shut_out_the_unplanned_card(window):
    match, table = alone(window)
    window.drag("card:4", "garden:0:0")
    window.click("card:3")
    window.click("confirm")
    window.until(lambda: table.desk.actor == 0 and match.state.position.placing)
    window.wait(0.2)
    window.click("card:3")
    window.click("garden:0:0")
    window.until(lambda: match.state.position.turns_done == 2)
    assert match.state.position.gardens[0][0] == (1, 2, 3, 4)


def test_skips_count_the_other_plan_and_show_only_with_help(window):
    match, _table = alone(window)
    high = match.view(0).hand[-1]
    window.hover(f"card:{high}")
    assert f"skips {high - 3}" in window.text
    window.drag("card:4", "garden:0:0")
    window.click(f"card:{high}", touch=True)
    assert f"skips {high - 5}" in window.text
    window.app.settings.help = "none"
    window.hover(f"card:{high}")
    assert "skips" not in window.text and "fits" in window.text


def test_no_plan_shows_to_anybody_else(window):
    def pictures(rows):
        window.app.home()
        match = ladder(1)
        table, seen = window.sit(match), []
        for turn in range(4):
            window.click("curtain")
            if turn:
                seen.append(picture(window))
            seat, cards = table.desk.actor, table.controller.view.hand[:2]
            for card, row in zip(cards, rows if turn == 0 else (None, None), strict=True):
                window.drag(f"card:{card}", place_key(seat, row))
            if turn == 3:
                window.app.settings.speed = "normal"
            window.click("confirm")
            seen.append(picture(window))
        window.app.settings.speed = "instant"
        return seen

    assert pictures((1, 2)) == pictures((None, 1))


def test_taking_back_drops_the_plan(window):
    match, table = alone(window)
    window.drag("card:3", "garden:0:1")
    window.drag("card:4", "garden:0:2")
    window.key("u")
    window.key("y")
    assert table.controller.view.position.turns_done == 1
    assert "0 of 2 picked" in window.text
    assert window.targets["card:3"].rect.colliderect(window.targets["hand"].rect)
    assert match.pending(0) is None


def test_a_pick_can_be_changed_while_others_are_picking(window):
    match = ladder(1)
    table = window.sit(match)
    first = table.seating.called
    window.click("curtain")
    hand = match.view(first).hand
    for key in (f"card:{hand[0]}", f"card:{hand[1]}", "confirm"):
        window.click(key)
    assert window.text.count("Picking…") == 3
    window.click(f"again:{first}")
    window.click("curtain")
    for key in (f"card:{hand[0]}", f"card:{hand[2]}", "confirm"):
        window.click(key)
    assert match.pending(first) == Pick(first, hand[1:3])


def test_one_person_can_change_a_pick_while_a_bot_thinks(window):
    match = ladder(1, bots=(1, 2, 3))
    window.app.settings.speed = "normal"
    window.app.runner.submit = lambda *work: Future()
    window.sit(match)
    for key in ("card:3", "card:4", "confirm"):
        window.click(key)
    assert "Still picking: B, C, D" in window.text
    window.click(window.targets["change"].rect.center, hasty=True)
    assert match.pending(0) == Pick(0, (3, 4))
    window.click("change")
    assert match.pending(0) is None and window.targets["confirm"].action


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
    match, table = alone(window)
    for key in ("card:3", "card:4", "confirm"):
        window.click(key)
    window.until(lambda: table.desk.actor == 0 and match.state.position.placing)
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
    match, table = alone(window)
    window.app.settings.confirm_moves = True
    for key in ("card:3", "card:4", "confirm"):
        window.click(key)
    window.until(lambda: table.desk.actor == 0 and match.state.position.placing)
    window.drag("card:3", "discard")
    window.drag("card:3", "garden:0:1")
    assert match.state.position.unplaced(0) == (3, 4)
    window.click("confirm")
    assert places_of(match, 0)[-1] == Place(0, 3, 1)


def test_a_bots_card_travels_and_stays_marked_and_logged(window):
    match, table = alone(window, turns=2)  # in the third turn, seat 1 picks last and so places first
    window.app.settings.speed = "normal"
    for key in ("card:5", "card:6", "confirm"):
        window.click(key)
    table.timeline.hurry()
    window.wait()
    place = match.state.position.turns[-1].places[0]
    spread = table.controller._spread
    window.wait(0.1)
    assert spread.airborne(place.card)
    window.until(lambda: table.desk.actor == 0 and not table.timeline.busy)
    window.hover(spread.spots[place.card].rect.move(0, 4).midtop)
    assert "just placed" in window.targets[f"card:{place.card}"].tip
    assert any(f"{place.card} into garden" in line for line in table.controller.log())


def test_a_refused_legal_move_leaves_the_cards_in_hand(window):
    match, table = alone(window)
    submit, asked = table.desk.submit, []

    def refuse(move):
        asked.append(move)
        raise Refusal("not that one")

    def plan_both():
        window.drag("card:3", "garden:0:0")
        window.drag("card:4", "garden:0:0")
        window.click("confirm")

    table.desk.submit = refuse
    plan_both()
    assert "0 of 2 picked" in window.text
    table.desk.submit = lambda move: submit(move) if isinstance(move, Pick) else refuse(move)
    plan_both()
    window.wait(0.5)
    assert asked == [Pick(0, (3, 4)), Place(0, 3, 0)]
    table.desk.submit = submit
    window.drag("card:3", "discard")
    assert match.state.position.unplaced(0) == (4,)


def test_a_slow_host_is_sent_each_planned_card_once(window):
    match, table = alone(window)
    submit, sent = table.desk.submit, []
    table.desk.submit = lambda move: submit(move) if isinstance(move, Pick) else sent.append(move)
    window.drag("card:3", "garden:0:0")
    window.drag("card:4", "garden:0:0")
    window.click("confirm")
    window.wait(0.5)
    assert sent == [Place(0, 3, 0)]
    submit(sent[0])
    window.wait(0.2)
    assert sent[1:] == [Place(0, 4, 0)] and match.state.position.unplaced(0) == (4,)


def test_picks_are_shaded_by_the_best_that_goes_with_the_chosen_card(window):
    match, table = alone(window)
    other = match.view(0).hand[-1]
    values = {Pick(0, (3, 4)): 10, Pick(0, (3, other)): 8.5}
    table.desk.ratings = dict.fromkeys(match.view(0).legal_moves(), 3) | values
    table.desk.suggestion = Pick(0, (3, 4))
    window.hover((1, 1))
    assert [window.text.count(label) for label in ("Best", "−1.5", "−7.0")] == [2, 1, 5]
    window.click(f"card:{other}")
    assert [window.text.count(label) for label in ("Best", "−1.5", "−7.0")] == [0, 2, 6]


def test_the_count_fills_the_pad_ends_with_the_blossom_and_runs_again(window):
    window.app.settings.speed = "fast"
    match = example("ohanami-standard-2")
    table = window.sit(match)
    full = match.view(None).position.scores
    for _ in range(2):
        counted, count = [], table.controller._count
        assert count.total(match.state.position.pad, 0) < full[0]
        while table.timeline.busy:
            table.timeline.step()
            counted += {count.tally.colour} - set(counted) if count.tally else ()
        assert counted == ["blue", "green", "grey", "pink"]
        assert tuple(count.total(match.state.position.pad, seat) for seat in (0, 1)) == full
        table.controller.count()


def test_any_view_may_follow_any_other(window):
    """As in a replay that jumps about, with nobody at the table."""
    window.app.settings.speed = "normal"
    match = example("ohanami-standard-3")
    table = window.sit(example("ohanami-standard-3", 0))
    table.update, table.seating.called = lambda: None, None
    table.desk.actor = table.desk.waiting = None
    steps = [*range(30, 40), 34, 35, 2, 9, 10, 13, 70, 69, 70, 71, 105, 104, 105, 0]
    for index, step in enumerate(steps):
        state = match.states[step]
        table.controller.show(state.view((None, 0, 0, 2, None)[index % 5], open_hands=index % 2 == 0))
        window.app.redraw()
        window.app.frame(0.1)
    table.controller.show(match.states[7].view(None, open_hands=True))
    table.timeline.hurry()
    window.wait()
    assert all(f"card:{card}" in window.targets for hand in match.states[7].hands for card in hand)
    assert "Round 1 of 3" in window.text and window.faults() == []


def test_another_seats_view_of_the_same_position_restarts_nothing(window):
    window.app.settings.speed = "normal"
    table = window.sit(ladder(1))
    window.until(lambda: not table.timeline.busy and not table.timeline.needs_frames)
    table.controller.show(replace(table.controller.view, seat=2))
    assert not table.timeline.busy and not table.timeline.needs_frames


def test_both_ends_of_a_garden_of_thirty_are_whole_and_inside_the_lane():
    view, layout = ladder(15).view(0), Layout(pygame.FRect(0, 60, 1024, 580), 4, 0)
    laid = spots.arrange(layout, view, spots.Fingers(None, (), (), {}))
    for seat, (garden, *_empty) in enumerate(view.position.gardens):
        low, high = laid[garden[0]], laid[garden[-1]]
        assert len(garden) == 30 and low.showing is None and high.showing >= BAND * high.width >= 20
        assert layout.mats[seat].lanes[0].contains(low.rect.union(high.rect))


def test_the_fullest_table_passes_the_audit(window):
    match = ladder(13, bots=(1, 2, 3), names=AWKWARD_NAMES)
    window.sit(match)
    window.drag("card:27", "garden:0:0")
    window.click(f"card:{match.view(0).hand[-1]}")
    assert window.audit() == []


def test_the_final_count_of_the_fullest_table_passes_the_audit(window):
    window.app.settings.speed = "normal"
    table = window.sit(ladder(15, names=AWKWARD_NAMES))
    count = table.controller._count
    while not (count.tally and count.tally.colour == "pink" and count.seat == 1):
        table.timeline.step()
    assert window.audit() == []


def test_two_clicked_cards_are_planned_by_two_clicks_on_places(window):
    match, table = alone(window)
    for key in ("card:3", "card:4", "garden:0:1"):
        window.click(key)
    assert table.controller.holds(Place(0, 3, None))
    window.click("discard")
    window.click("confirm")
    window.until(lambda: match.state.position.turns_done == 2)
    assert places_of(match, 0)[2:] == [Place(0, 3, None), Place(0, 4, 1)]


def test_long_names_fit_the_prompt_at_the_smallest_size_with_large_text(window):
    window.app.settings.text_size = "large"
    match = ladder(13, names=["W" * 40] * 4)
    table = window.sit(match)
    while match.state.position.turns_done == 13:
        for _language in range(2):
            window.key("f2")
            titles = set(table.controller.prompt())
            assert not [
                each.text for each in window.app.canvas.written if each.clipped and each.text in titles
            ]
        window.key("return")
