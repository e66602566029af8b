"""One contract, played at random in every mode of every game."""

import copy
import random
from collections import Counter
from dataclasses import replace

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from common import catalog
from common.core import record
from tests.pebbles.game import GAME as PEBBLES
from tests.support.driver import new_match

SETUPS = [
    (game.id, mode.id, seats)
    for game in (*catalog.games(), PEBBLES)
    for mode in game.modes
    for seats in mode.seats
]


def garden_pieces(state):
    board = [tile for _cell, tile in state.position.board.items()]
    return Counter([*board, *state.bag, *(tile for hand in state.hands for tile in hand)])


def ohanami_pieces(state):
    position = state.position
    placed = [card for gardens in position.gardens for garden in gardens for card in garden]
    discarded = [place.card for turn in position.turns for place in turn.places if place.row is None]
    revealed = [card for seat in range(position.seats) for card in position.unplaced(seat)]
    return Counter(
        [*placed, *discarded, *revealed, *state.deck, *(card for hand in state.hands for card in hand)]
    )


def garden_reshuffled(state, seat, history, rng):
    """The state with everything that the seat cannot see dealt out afresh."""

    def hidden(owner, tile):
        face_up = state.position.solo or (state.position.mode == "tournament" and tile == "koi")
        return owner != seat and not face_up

    pool = [*state.bag, *(t for owner, hand in enumerate(state.hands) for t in hand if hidden(owner, t))]
    rng.shuffle(pool)
    hands = [
        tuple(pool.pop() if hidden(owner, t) else t for t in hand) for owner, hand in enumerate(state.hands)
    ]
    return replace(state, hands=tuple(hands), bag=tuple(pool))


def ohanami_reshuffled(state, seat, history, rng):
    held = set() if seat is None else {card for earlier in history for card in earlier.hands[seat]}
    pool = [*state.deck, *(card for hand in state.hands for card in hand if card not in held)]
    rng.shuffle(pool)
    hands = [tuple(sorted(card if card in held else pool.pop() for card in hand)) for hand in state.hands]
    return replace(state, hands=tuple(hands), deck=tuple(pool))


def pebbles_pieces(state):
    held = [pebble for seat in range(state.seats) for pebble in state.hand(seat)]
    return Counter([*held, *(move.pebble for move in state.moves)])


PIECES = {"garden": garden_pieces, "ohanami": ohanami_pieces, "pebbles": pebbles_pieces}
RESHUFFLED = {"garden": garden_reshuffled, "ohanami": ohanami_reshuffled, "pebbles": lambda state, *_: state}


@pytest.mark.usefixtures("pebbles")
@pytest.mark.parametrize(("game", "mode", "seats"), SETUPS)
@settings(max_examples=3, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(seed=st.integers(0, 2**30))
def test_random_play_keeps_the_contract(game, mode, seats, seed):
    rng, match = random.Random(seed), new_match(game, ["human"] * seats, mode, seed)
    pieces, copies = PIECES[game](match.state), {}
    while not match.finished:
        state = match.state
        copies.setdefault(match.cursor, copy.deepcopy(state))
        assert PIECES[game](state) == pieces
        seat = rng.choice([None, *range(seats)])
        view = state.view(seat)
        assert RESHUFFLED[game](state, seat, match.states, rng).view(seat) == view
        assert msgspec.json.decode(msgspec.json.encode(view), type=match.game.view_type) == view
        assert bool(view.legal_moves()) == (seat in view.to_move)
        assert not view.sheet().finished
        match.submit(rng.choice(match.view(rng.choice(match.waiting())).legal_moves()))

    assert all(match.states[step] == earlier for step, earlier in copies.items())
    sheet = match.view(None).sheet()
    assert sheet.winners
    assert sheet.scores == tuple(map(sum, zip(*(row.points for row in sheet.rows), strict=True)))
    reopened = catalog.open_match(record.loads(record.dumps(match.record())))
    assert (reopened.states, reopened.record()) == (match.states, match.record())
