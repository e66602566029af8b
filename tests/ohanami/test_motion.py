"""What Ohanami's table acts out: a bot's card, the count, and jumps between views."""

from dataclasses import replace
from functools import partial

from common.table.camera import Camera
from ohanami.ui.table import cues
from ohanami.ui.table.cards import card_rect
from tests.support.driver import example
from tests.support.ohanami import alone, ladder


def test_a_bots_card_travels_and_stays_marked_and_logged(window):
    match, screen = alone(window, turns=2)
    window.app.settings.speed = "normal"
    for key in ("card:5", "card:6", "confirm"):
        window.click(key)
    for card in (5, 6):  # the person has picked last, and so places first
        window.drag(f"card:{card}", "garden:0:0")
    screen.timeline.hurry()
    window.wait()
    place = match.state.position.turns[-1].places[2]
    placement = partial(screen.table.animator.placement, (0, place.card), Camera())
    window.wait(0.1)
    assert placement().airborne
    window.until(lambda: screen.table.context.actor == 0 and not screen.timeline.busy)
    assert "new" in window.text.splitlines()
    window.hover(card_rect(placement().centre, placement().size).move(0, 4).midtop)
    assert "just placed" in window.targets[f"card:{place.card}"].tip
    assert any(f"{place.card} into garden" in line.text for line in screen.table.log())


def test_the_count_fills_the_pad_ends_with_the_blossom_and_runs_again(window):
    window.app.settings.speed = "fast"
    match = example("ohanami-standard-2")
    screen = window.sit(match)
    full = match.view(None).position.scores
    for _ in range(2):
        counted = []
        assert cues.total(screen.table.now.cue, match.state.position.pad, 0) < full[0]
        while screen.timeline.busy:
            screen.timeline.step()
            count = screen.table.now.cue
            counted += {count.tally.colour} - set(counted) if count and count.tally else ()
        assert counted == ["blue", "green", "grey", "pink"]
        assert (
            tuple(cues.total(screen.table.now.cue, match.state.position.pad, seat) for seat in (0, 1)) == full
        )
        screen.table.count()


def test_any_view_may_follow_any_other(window):
    """As in a replay that jumps about, with nobody at the table."""
    window.app.settings.speed = "normal"
    match = example("ohanami-standard-3")
    screen = window.sit(example("ohanami-standard-3", 0))
    screen.update, screen.seating.called = lambda: None, None
    screen.update_context(actor=None, called=None, waiting=None)
    steps = [*range(30, 40), 34, 35, 2, 9, 10, 13, 70, 69, 70, 71, 105, 104, 105, 0]
    for index, step in enumerate(steps):
        state = match.states[step]
        screen.table.show(state.view((None, 0, 0, 2, None)[index % 5], open_hands=index % 2 == 0))
        window.app.redraw()
        window.app.frame(0.1)
    screen.table.show(match.states[7].view(None, open_hands=True))
    screen.timeline.hurry()
    window.wait()
    assert all(f"card:{card}" in window.targets for hand in match.states[7].hands for card in hand)
    assert "Round 1 of 3" in window.text and window.faults() == []


def test_another_seats_view_of_the_same_position_restarts_nothing(window):
    window.app.settings.speed = "normal"
    screen = window.sit(ladder(1))
    window.until(lambda: not screen.timeline.busy and not screen.timeline.needs_frames)
    screen.table.show(replace(screen.table.view, seat=2))
    assert not screen.timeline.busy and not screen.timeline.needs_frames
