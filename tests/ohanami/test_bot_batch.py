"""The bots' fast form of the rules, held to the real ones."""

import random

import numpy as np
import pytest

from ohanami.bot.afterstates import afterstate_of, placed, rows_by_way
from ohanami.bot.batch import WAYS, Batch
from ohanami.bot.features import TurnFeatures
from ohanami.bot.playout import sample_options
from ohanami.bot.worlds import Worlds
from ohanami.pieces import CARDS, colour_of
from ohanami.rules import Pick, Place, State, skipped

GAMES = 8


def some_way(gardens, hand, rng, loves_pink):
    """Mostly a tidy placement, so that gardens grow large; now and then any at all."""
    options = [(card, way, row) for card in hand for way, row in rows_by_way(gardens, card).items()]

    def waste(option):
        card, _, row = option
        if row is None:
            return 40
        return skipped(gardens[row], card) - 25 * (loves_pink and colour_of(card) == "pink")

    return rng.choice(options) if rng.random() < 0.1 else min(options, key=waste)


def play_turn_in_both(states, batch, rng):
    seats = range(batch.seats)
    gardens = [list(state.position.gardens) for state in states]
    places = [[[] for _ in seats] for _ in states]
    turn_features = TurnFeatures(batch)
    for _ in range(2):
        _, open_ways = turn_features.cards()
        slots, ways = np.zeros((2, batch.seats, len(states)), int)
        for game, state in enumerate(states):
            for seat in seats:
                hand, own = state.hands[seat], gardens[game][seat]
                assert tuple(batch.hands[:, seat, game]) == hand
                left = [card for card in hand if all(card != place.card for place in places[game][seat])]
                assert open_ways[:, :, seat, game].tolist() == [
                    [card in left and way in rows_by_way(own, card) for card in hand] for way in WAYS
                ]
                card, way, row = some_way(own, left, rng, loves_pink=seat == 0)
                slots[seat, game], ways[seat, game] = hand.index(card), way
                gardens[game][seat] = placed(own, card, row)
                places[game][seat].append(Place(seat, card, row))
        batch.place(slots, ways)
    batch.pass_on()

    for game, state in enumerate(states):
        for seat in reversed(seats):
            state = state.play(Pick(seat, tuple(sorted(place.card for place in places[game][seat]))))
        for seat in seats:
            for place in places[game][seat]:
                state = state.play(place)
        states[game] = state


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_batches_follow_the_real_rules(seats):
    rng = random.Random(seats)
    decks = [tuple(rng.sample(CARDS, len(CARDS))) for _ in range(GAMES)]
    # One deal is rich in pink, to pass the cap of fifteen.
    decks[0] = tuple(sorted(CARDS, key=lambda card: (colour_of(card) != "pink", -card)))
    states, batch = [State.start(seats, deck) for deck in decks], Batch.start(seats, np.array(decks).T)
    for turn in range(15):
        if turn % 5 == 0:
            batch.deal()
        play_turn_in_both(states, batch, rng)
        for game, state in enumerate(states):
            if not state.position.over:
                world = Worlds(state.view(0)).sample(1, np.random.default_rng(0))
                assert world.turn == batch.turn
                assert (world.ends[..., 0] == batch.ends[..., game]).all()
                assert (world.pinks[:, 0] == batch.pinks[:, game]).all()
                assert (world.points[:, 0] == batch.points[:, game]).all()
    assert [tuple(points) for points in batch.points.T] == [state.position.scores for state in states]


def test_pink_cards_stop_scoring_at_fifteen():
    batch = Batch.start(2, np.array([CARDS]).T)
    assert batch.worth(np.array([1, 1, 1]), np.array([0, 14, 15])).tolist() == [1, 15, 0]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_sampled_worlds_agree_with_the_view(seats):
    rng = random.Random(seats)
    state = State.start(seats, tuple(rng.sample(CARDS, len(CARDS))))
    while not state.position.over:
        view = state.view(rng.choice(state.view(None).to_move))
        world = Worlds(view).sample(2, np.random.default_rng(0))
        picks = [pick for turn in state.position.turns for pick in turn.picks]
        on_table = {pick.seat: pick.cards for pick in picks[-seats:]} if state.position.placing else {}
        live = [*state.deck, *(card for hand in (*state.hands, *on_table.values()) for card in hand)]
        assert sorted([*world.deck[:, 1], *world.hands[..., 1].ravel()]) == sorted(live)
        for seat, hand in enumerate(view.hands):
            waiting = set(world.hands[:, seat, 1][~world.taken[:, seat, 1]])
            assert waiting >= {*(hand or ()), *state.position.unplaced(seat)}
            assert len(waiting) == view.hand_size + len(state.position.unplaced(seat))
            now = afterstate_of(state.position, seat, (), state.position.gardens[seat])
            assert world.points[seat, 1] == now.points
        state = state.play(rng.choice(view.legal_moves()))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_policy_is_shown_nothing_that_varies_between_worlds(seats):
    rng = random.Random(seats)
    state = State.start(seats, tuple(rng.sample(CARDS, len(CARDS))))
    while not state.position.over:
        view = state.view(state.view(None).to_move[0])
        features, _ = TurnFeatures(Worlds(view).sample(4, np.random.default_rng(0))).cards()
        own = features[:, :, view.seat]
        assert (own == own[..., :1]).all()
        state = state.play(rng.choice(view.legal_moves()))


def test_a_masked_option_is_never_sampled():
    probabilities = np.tile(np.array([[0], [0.3], [0], [0.7], [0]], np.float32), 4)
    assert sample_options(probabilities, np.array([0, 0.29, 0.31, 1], np.float32)).tolist() == [1, 1, 3, 3]
