"""Simultaneous picks, and damaged records."""

from dataclasses import replace

import pytest

from common import catalog
from common.core.errors import IllegalMove, Malformed
from common.core.match import DamagedRecord
from tests.support.driver import example, new_match


def first_move(match, seat, index=0):
    return match.view(seat).legal_moves()[index]


def play_turn(match, **options):
    """Ohanami's picks, highest seat first, then its placing. Returns the seat that placed first."""
    for seat in sorted(match.waiting(), reverse=True):
        match.submit(first_move(match, seat), **options)
    first = match.waiting()[0]
    while not match.view(None).simultaneous:
        match.submit(first_move(match, match.waiting()[0]))
    return first


def test_picks_wait_outside_the_state_until_the_last_is_in():
    match = new_match("ohanami", ["human"] * 3)
    start = match.state
    match.submit(first_move(match, 2))
    match.submit(first_move(match, 0))
    assert (match.state, match.waiting()) == (start, (1,))
    match.submit(first_move(match, 1))
    assert (match.cursor, match.waiting()) == (1, (1,))


def test_picking_again_replaces_the_pick_and_goes_last():
    match = new_match("ohanami", ["human"] * 3)
    for seat, index in [(0, 0), (1, 0), (0, 5)]:
        match.submit(first_move(match, seat, index), in_rotation=True)
    assert [move["seat"] for move in match.record().moves] == [1, 0]
    assert match.pending(0) == first_move(match, 0, 5)


def test_in_rotation_the_first_to_place_rotates_whoever_is_quickest():
    match = new_match("ohanami", ["human"] * 3)
    assert [play_turn(match, in_rotation=True) for _ in range(4)] == [2, 0, 1, 2]


def test_a_waiting_pick_survives_saving():
    match = new_match("ohanami", ["human"] * 2)
    match.submit(pick := first_move(match, 1))
    assert catalog.open_match(match.record()).pending(1) == pick


def test_the_fifth_pick_is_forced():
    match = new_match("ohanami", ["human"] * 2)
    for _ in range(4):
        assert match.forced_moves() == []
        play_turn(match)
    assert {move.seat for move in match.forced_moves()} == {0, 1}


def test_a_refused_move_changes_nothing():
    match = new_match("garden", ["human"] * 2)
    before = match.record()
    with pytest.raises(IllegalMove):
        match.submit(replace(first_move(match, 0), cell="a1"))
    with pytest.raises(Malformed):
        match.submit(replace(first_move(match, 0), cell="z9"))
    assert match.record() == before


def test_a_damaged_record_gives_its_legal_part():
    valid = example("garden-standard-2").record()
    moves = (*valid.moves[:6], valid.moves[6] | {"cell": "d4"})
    with pytest.raises(DamagedRecord, match=r"^move 7: d4 is the pond$") as caught:
        catalog.open_match(replace(valid, moves=moves))
    assert caught.value.legal_part.record().moves == valid.moves[:6]
