"""What Ohanami's table acts out: a bot's card, the count, and jumps between views."""

from dataclasses import replace

from tests.driver import example
from tests.ohanami.tables import alone, ladder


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
    assert any(f"{place.card} into garden" in line.text for line in table.controller.log())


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
