"""Simultaneous picks, undo and redo, and damaged records."""

from dataclasses import replace

import pytest

from common import catalog
from common.bots.worker import InProcess
from common.core.budget import Budget
from common.core.errors import IllegalMove, Malformed
from common.core.match import DamagedRecord
from common.session.base import Session
from common.session.local import LocalLink
from tests.driver import example, new_match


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


def session(game, *seats):
    return Session(LocalLink(new_match(game, seats), InProcess(), budget=Budget(effort=1)))


def move_and_let_bots_reply(table):
    table.submit(first_move(table, table.waiting()[0]))
    while table.waiting()[0] not in table.local:
        table.poll(ready=True)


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
    sound = example("garden-standard-2").record()
    moves = (*sound.moves[:6], sound.moves[6] | {"cell": "d4"})
    with pytest.raises(DamagedRecord, match=r"^move 7: d4 is the pond$") as caught:
        catalog.open_match(replace(sound, moves=moves))
    assert caught.value.legal_part.record().moves == sound.moves[:6]


def test_undo_goes_back_past_the_bots_to_your_own_decision_and_redo_returns():
    table = session("garden", "human", "easy", "easy")
    assert not table.can_undo()
    move_and_let_bots_reply(table)
    move_and_let_bots_reply(table)
    latest = table.record().moves
    table.undo()
    assert len(table.record().moves) == 3
    table.undo()
    assert (table.record().moves, table.can_undo()) == ((), False)
    table.redo()
    table.redo()
    assert (table.record().moves, table.can_redo()) == (latest, False)


def test_a_new_move_after_undo_ends_redo():
    table = session("garden", "human", "easy")
    move_and_let_bots_reply(table)
    table.undo()
    table.submit(first_move(table, 0, -1))
    assert not table.can_redo()


def test_undo_after_seeing_the_next_tile_marks_the_game_as_assisted():
    table = session("garden", "human", "easy")
    move_and_let_bots_reply(table)
    table.undo()
    assert table.record().assisted
    assert table.question is None


@pytest.mark.parametrize("agreed", [True, False])
def test_between_people_such_an_undo_needs_consent(agreed):
    table = session("garden", "human", "human")
    move_and_let_bots_reply(table)
    table.undo()
    assert len(table.record().moves) == 1
    table.question.answer(agreed)
    assert (len(table.record().moves), table.record().assisted) == (0 if agreed else 1, agreed)


def test_undo_that_hides_nothing_again_is_free():
    table = session("ohanami", "human", "human")
    for _ in range(3):  # two picks, and one card placed
        table.submit(first_move(table, table.waiting()[0]))
    table.undo()
    assert (len(table.record().moves), table.question, table.record().assisted) == (2, None, False)


@pytest.mark.parametrize("same_deal", [True, False])
def test_a_rematch_moves_everyone_on_one_seat(same_deal):
    table = Session(LocalLink(example("garden-standard-3", names="abc"), InProcess()))
    table.rematch(same_deal=same_deal)
    again = table.successor.record()
    assert ([player.name for player in again.players], again.moves) == (["b", "c", "a"], ())
    assert (again.deal == table.record().deal) == same_deal
