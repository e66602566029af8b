from collections import Counter

import pytest

from common.core.errors import IllegalMove
from ohanami.pieces import CARDS, colour_of
from ohanami.rules import Pick, Place, State, fits, skipped
from ohanami.scoring import colour_points


def ordered(seats=3):
    """Seat 0 holds 1 to 10, seat 1 holds 11 to 20, and so on."""
    return State.start(seats, tuple(CARDS))


def picked(state, order=None):
    for seat in order or range(state.position.seats):
        state = state.play(Pick(seat, state.hands[seat][:2]))
    return state


def after_turns(state, turns):
    for _ in range(turns):
        state = picked(state)
        while state.position.placing:
            seat = state.position.placer
            state = state.play(Place(seat, state.position.unplaced(seat)[0], None))
    return state


def test_the_deck_has_the_published_colours():
    assert Counter(map(colour_of, CARDS)) == {"grey": 17, "green": 35, "blue": 34, "pink": 34}


def test_cherry_blossom_stops_growing_at_fifteen():
    assert [colour_points("pink", count) for count in (0, 1, 5, 14, 15, 20)] == [0, 1, 15, 105, 120, 120]


def test_a_garden_grows_only_at_its_ends():
    assert [fits((20, 40), card) for card in (19, 30, 41)] == [True, False, True]
    assert [skipped(garden, 45) for garden in ((), (20, 44), (20, 40), (50,))] == [0, 0, 4, 4]


def test_whoever_picked_last_places_first_then_clockwise():
    state, placers = picked(ordered(), [2, 0, 1]), []
    while state.position.placing:
        placers.append(seat := state.position.placer)
        state = state.play(Place(seat, state.position.unplaced(seat)[-1], None))
    assert placers == [1, 1, 2, 2, 0, 0]


def test_hands_pass_left_then_right_in_round_two():
    assert after_turns(ordered(), 1).hands[1] == tuple(range(3, 11))
    assert after_turns(ordered(), 6).hands[2] == tuple(range(33, 41))


def test_a_seat_remembers_the_hand_it_passed_but_sees_no_other():
    assert picked(ordered()).view(0).hands == (tuple(range(3, 11)), None, None)
    assert after_turns(ordered(), 1).view(0).hands == (tuple(range(23, 31)), tuple(range(3, 11)), None)


def test_a_secret_pick_shows_only_that_it_was_made():
    views = {ordered().play(Pick(1, cards)).view(0) for cards in ((11, 12), (19, 20))}
    assert [view.picked for view in views] == [(1,)]


@pytest.mark.parametrize(
    ("state", "move", "cause"),
    [
        (ordered(), Pick(0, (1, 11)), "does not hold card 11"),
        (ordered(), Pick(0, (1, 1)), "two different cards"),
        (ordered(), Pick(-1, (21, 22)), "no seat -1"),
        (ordered(), Place(0, 1, 0), "must pick before"),
        (picked(ordered()), Pick(0, (3, 4)), "must be placed first"),
        (picked(ordered()), Place(0, 1, 0), "turn of seat 2"),
        (picked(ordered()), Place(2, 23, 0), "no card 23"),
        (picked(ordered()), Place(2, 21, 3), "no row 3"),
    ],
)
def test_an_illegal_move_names_its_cause(state, move, cause):
    with pytest.raises(IllegalMove, match=cause):
        state.play(move)
