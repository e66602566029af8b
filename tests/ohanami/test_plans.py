"""Picks and plans at Ohanami's table: private, changeable, and played in an order that works."""

from concurrent.futures import Future

from common.core.errors import Refusal
from ohanami.rules import Pick, Place
from tests.support.ohanami import alone, ladder, picture, place_key, places_of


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
    match, screen = alone(window)
    window.drag("card:4", "garden:0:0")
    window.click("card:3")
    window.click("confirm")
    window.until(lambda: screen.table.context.actor == 0 and match.state.position.placing)
    window.wait(0.2)
    window.click("card:3")
    window.click("garden:0:0")
    window.until(lambda: match.state.position.turns_done == 2)
    assert match.state.position.gardens[0][0] == (1, 2, 3, 4)


def test_two_clicked_cards_are_planned_by_two_clicks_on_places(window):
    match, screen = alone(window)
    for key in ("card:3", "card:4", "garden:0:1"):
        window.click(key)
    assert screen.table.holds(Place(0, 3, None))
    window.click("discard")
    window.click("confirm")
    window.until(lambda: match.state.position.turns_done == 2)
    assert places_of(match, 0)[2:] == [Place(0, 3, None), Place(0, 4, 1)]


def test_no_plan_shows_to_anybody_else(window):
    def pictures(rows):
        window.app.home()
        match = ladder(1)
        screen, seen = window.sit(match), []
        for turn in range(4):
            window.click("curtain")
            if turn:
                seen.append(picture(window))
            seat, cards = screen.table.context.actor, screen.table.view.hand[:2]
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
    match, screen = alone(window)
    window.drag("card:3", "garden:0:1")
    window.drag("card:4", "garden:0:2")
    window.key("u")
    window.key("y")
    assert screen.table.view.position.turns_done == 1
    assert "0 of 2 picked" in window.text
    assert window.targets["card:3"].rect.colliderect(window.targets["hand"].rect)
    assert match.pending(0) is None


def test_a_pick_can_be_changed_while_others_are_picking(window):
    match = ladder(1)
    screen = window.sit(match)
    first = screen.seating.called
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


def test_a_refused_legal_move_leaves_the_cards_in_hand(window):
    match, screen = alone(window)
    submit, asked = screen.table.callbacks.submit, []

    def refuse(move):
        asked.append(move)
        raise Refusal("not that one")

    def plan_both():
        window.drag("card:3", "garden:0:0")
        window.drag("card:4", "garden:0:0")
        window.click("confirm")

    screen.table.callbacks.submit = refuse
    plan_both()
    assert "0 of 2 picked" in window.text
    screen.table.callbacks.submit = lambda move: submit(move) if isinstance(move, Pick) else refuse(move)
    plan_both()
    window.wait(0.5)
    assert asked == [Pick(0, (3, 4)), Place(0, 3, 0)]
    screen.table.callbacks.submit = submit
    window.drag("card:3", "discard")
    assert match.state.position.unplaced(0) == (4,)


def test_a_slow_host_is_sent_each_planned_card_once(window):
    match, screen = alone(window)
    submit, sent = screen.table.callbacks.submit, []
    screen.table.callbacks.submit = lambda move: submit(move) if isinstance(move, Pick) else sent.append(move)
    window.drag("card:3", "garden:0:0")
    window.drag("card:4", "garden:0:0")
    window.click("confirm")
    window.wait(0.5)
    assert sent == [Place(0, 3, 0)]
    submit(sent[0])
    window.wait(0.2)
    assert sent[1:] == [Place(0, 4, 0)] and match.state.position.unplaced(0) == (4,)
