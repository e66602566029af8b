"""Simultaneous picks, resigning, and damaged records."""

from dataclasses import replace

import pytest

from common import catalog
from common.core.errors import IllegalMove, Malformed
from common.core.match import DamagedRecord, Match, derived_match_id, same_deal_record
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


def with_bots(name, moves, *seats):
    match = example(name, moves)
    match.players = tuple(replace(p, bot="easy" if i in seats else None) for i, p in enumerate(match.players))
    return match


@pytest.mark.parametrize(("moves", "seat", "winners"), [(0, 0, ()), (2, 0, ()), (3, 1, ()), (3, 0, (1,))])
def test_resigning_is_a_loss_only_after_ones_own_second_move(moves, seat, winners):
    match = example("garden-standard-2", moves)
    match.resign(seat)
    assert (match.over, match.finished) == (True, False)
    assert (match.winners(), match.called_off) == (winners, not winners)


def test_a_pick_that_still_waits_is_not_yet_a_move():
    match = new_match("ohanami", ["human"] * 2)
    match.submit(first_move(match, 0))
    match.submit(first_move(match, 1))
    assert match.committed() == ()
    match.submit(first_move(match, placing := match.waiting()[0]))
    assert match.committed() == (placing,)


@pytest.mark.parametrize(
    ("name", "seat", "winners"),
    [
        ("garden-standard-2", 0, (1,)),
        ("garden-standard-2", 1, (0,)),
        ("ohanami-standard-2", 0, (1,)),
        ("garden-standard-4", 2, (1,)),
        ("garden-solo-easy-1", 0, (1,)),
    ],
)
def test_with_two_sides_the_other_wins_at_once_whatever_the_score(name, seat, winners):
    match = example(name, -1)
    match.resign(seat)
    assert (match.over, match.winners(), match.sheet().winners) == (True, winners, winners)
    assert str(match.sheet().tie_break) == f"{match.players[seat].name} resigned."
    assert match.view(None).sheet().winners == ()
    assert catalog.open_match(match.record()).winners() == winners


def test_with_three_sides_the_game_goes_on_and_the_best_of_the_others_wins():
    whole, match = example("garden-standard-3"), with_bots("garden-standard-3", 12)
    assert whole.winners() == (1,)
    match.resign(1)
    assert (match.over, match.winners()) == (False, ())
    for (move,) in whole.steps[12:]:
        match.submit(move)
    assert (match.finished, match.winners(), match.view(None).sheet().winners) == (True, (2,), (1,))


def test_the_last_side_that_has_not_resigned_wins():
    match = with_bots("garden-standard-3", 12)
    for seat in (1, 1, 2, 0):
        match.resign(seat)
    assert (match.resigned, match.winners()) == ((1, 2), (0,))


def test_when_the_last_person_resigns_the_leading_bot_wins_at_once():
    match = with_bots("garden-standard-3", -1, 0, 2)
    match.resign(1)
    flocks, with_lines = match.view(None).sheet().scores, match.sheet().scores
    assert flocks[0] > flocks[2] and with_lines[2] > with_lines[0]
    assert (match.over, match.winners()) == (True, (2,))


def test_a_finished_game_cannot_be_resigned():
    match = example("garden-standard-2")
    match.resign(0)
    assert (match.resigned, match.winners()) == ((), (0,))


def test_a_rated_game_never_has_hints():
    players = new_match("garden", ["human"] * 2).players
    match = Match.new(catalog.load_game("garden"), "standard", players, rated=True, hints=True)
    assert (match.record().rated, match.record().hints) == (True, False)


def test_another_game_of_the_same_deal_is_a_new_and_casual_one():
    played = replace(example("garden-standard-2", 9).record(), rated=True, match_id="0" * 16, resigned=(0,))
    again = same_deal_record(played, played.players[::-1])
    assert (again.deal, again.moves) == (played.deal, ())
    assert (again.rated, again.match_id, again.resigned) == (False, None, ())


def test_every_copy_of_a_record_without_an_id_is_given_the_same_one():
    early, late, other = example("garden-standard-2", 3), example("garden-standard-2"), example("garden-tie")
    ids = [derived_match_id(match.record()) for match in (early, late, other)]
    assert ids[0] == ids[1] != ids[2]
