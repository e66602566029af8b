"""Ohanami's computer players: legal, blind to secrets, repeatable, exact at the end, and in order."""

import functools
import itertools
import random
import statistics
from dataclasses import replace

import pytest

from common.core.budget import LEVELS, Budget
from ohanami import bot
from ohanami.bot.network import Model
from ohanami.pieces import CARDS
from ohanami.rules import Pick, Place, Position, State, Turn
from tools.training import train_ohanami

QUICK = Budget(effort=1)
SEATS = [2, 3, 4]


def play(levels, seed):
    """Every state of a game between these levels, with the picks coming in any order."""
    rng = random.Random(seed)
    states = [State.start(len(levels), tuple(rng.sample(CARDS, len(CARDS))))]
    while not states[-1].position.over:
        view = states[-1].view(rng.choice(states[-1].view(None).to_move))
        states.append(states[-1].play(bot.choose(view, levels[view.seat], QUICK, rng)))
    return states


@functools.cache
def game(seats, seed=0):
    return play(["normal"] * seats, seed)


def mover(state):
    return state.view(state.view(None).to_move[0])


def reshuffled(state, seat, rng):
    """The same table with all that the seat cannot see dealt anew, secret picks included."""
    hidden = [owner for owner, hand in enumerate(state.view(seat).hands) if hand is None]
    cards = [*state.deck, *(card for owner in hidden for card in state.hands[owner])]
    rng.shuffle(cards)
    hands = tuple(
        tuple(sorted(cards.pop() for _ in hand)) if owner in hidden else hand
        for owner, hand in enumerate(state.hands)
    )
    picks = tuple(Pick(pick.seat, tuple(sorted(rng.sample(hands[pick.seat], 2)))) for pick in state.picks)
    return replace(state, hands=hands, deck=tuple(cards), picks=picks)


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("level", LEVELS)
def test_moves_are_legal_and_unchanged_by_what_the_seat_cannot_see(level, seats):
    rng = random.Random(seats)
    step = 1 if level in ("easy", "normal", "hard", "master") else 11  # the others share their code
    for number, state in enumerate(game(seats)[:-1:step]):
        view = mover(state)
        twin = reshuffled(state, view.seat, rng).view(view.seat)
        move = bot.choose(view, level, QUICK, random.Random(number))
        assert move in view.legal_moves()
        assert move == bot.choose(twin, level, QUICK, random.Random(number))


@pytest.mark.parametrize("seats", SEATS)
def test_every_legal_move_is_rated_and_master_plays_the_best(seats):
    budget = Budget(effort=15)
    for number, state in list(enumerate(game(seats)[:-1]))[::7]:
        view = mover(state)
        values = bot.rate(view, budget, random.Random(number))
        assert set(values) == set(view.legal_moves())
        assert all(abs(value) < 200 for value in values.values())
        assert values == bot.rate(view, budget, random.Random(number))
        assert bot.choose(view, "master", budget, random.Random(number)) == max(values, key=values.get)


def test_even_no_time_at_all_gives_a_legal_move():
    view = mover(game(4)[0])
    assert bot.choose(view, "master", Budget(seconds=1e-9), random.Random(0)) in view.legal_moves()


def leads_by_brute_force(state, seat):
    """By the real rules alone. Seats cannot touch each other's gardens, so each is tried on its own."""

    def best_score(state, owner):
        if state.position.over:
            return state.position.scores[owner]
        view = mover(state)
        moves = view.legal_moves() if view.seat == owner else view.legal_moves()[-1:]
        return max(best_score(state.play(move), owner) for move in moves)

    rival = max(best_score(state, owner) for owner in range(state.position.seats) if owner != seat)
    return {move: best_score(state.play(move), seat) - rival for move in state.view(seat).legal_moves()}


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("seed", [0, 1])
def test_values_are_exact_once_the_last_real_picks_are_revealed(seats, seed):
    certain = [state for state in game(seats, seed)[:-1] if len(state.position.turns) >= 14]
    assert len(certain) == 5 * seats
    for state in certain:
        view = mover(state)
        assert bot.rate(view, QUICK, random.Random(0)) == leads_by_brute_force(state, view.seat)


@pytest.mark.parametrize("seed", [0, 1])
def test_the_last_real_pick_is_valued_between_its_worst_and_best_outcomes(seed):
    state = next(state for state in game(2, seed) if state.position.turns_done == 13)
    for pick, value in bot.rate(state.view(0), QUICK, random.Random(0)).items():
        reveals = [state.play(reply).play(pick) for reply in state.view(1).legal_moves()]
        leads = [max(bot.rate(reveal.view(0), QUICK, random.Random(0)).values()) for reveal in reveals]
        assert min(leads) - 1e-9 <= value <= max(leads) + 1e-9


def table(own, rival, hands, turns_done):
    """Two seats about to pick. All cards that are not in the hands count as unseen."""
    blank = Turn(())
    return State(Position((own, rival), (blank,) * turns_done), hands, ())


@pytest.mark.parametrize("level", ["hard", "master"])
def test_strong_levels_take_the_card_that_only_the_next_player_can_use(level):
    full = ((1, 120), (2, 119), (3, 118))
    state = table(full, ((4, 48), (5, 117), (6, 116)), ((10, 20, 30, 49), (11, 12, 13, 15)), turns_done=13)
    assert 49 in bot.choose(state.view(0), level, QUICK, random.Random(0)).cards


def test_master_discards_rather_than_close_its_last_high_end_early():
    gardens = ((50, 55), (58, 119), (62, 120))
    state = table(gardens, gardens, ((2, 47, 65, 118), (20, 30, 80, 90)), turns_done=3)
    state = state.play(Pick(1, (20, 30))).play(Pick(0, (47, 118)))
    values = bot.rate(state.view(0), Budget(effort=30), random.Random(0))
    assert values[Place(0, 118, None)] > values[Place(0, 118, 0)] + 10


def test_each_level_outscores_the_one_below():
    for lower, higher in itertools.pairwise(["easy", "normal", "hard"]):
        scores = [play([higher, lower], seed)[-1].position.scores for seed in range(8)]
        assert sum(own - other for own, other in scores) > 0


def test_a_view_that_may_not_move_and_an_unknown_level_are_refused():
    state = game(2)[0]
    with pytest.raises(ValueError, match="no move"):
        bot.rate(state.view(None), QUICK, random.Random(0))
    with pytest.raises(ValueError, match="no level 'expert'"):
        bot.choose(state.view(0), "expert", QUICK, random.Random(0))


def test_training_repeats_itself_and_its_file_reads_back(tmp_path):
    train_ohanami.train(seats=3, steps=2, seed=1).save(tmp_path / "weights.npz")
    saved, again = Model.load(tmp_path / "weights.npz"), train_ohanami.train(seats=3, steps=2, seed=1)
    for one, other in zip(
        saved.policies + saved.value_networks, again.policies + again.value_networks, strict=True
    ):
        assert all((a == b).all() for a, b in zip(one.layers, other.layers, strict=True))


def test_a_move_in_focus_is_measured_more_closely():
    view, budget = mover(game(2)[12]), Budget(effort=30)
    rough = bot.rate(view, budget, random.Random(0))
    best, worst = max(rough, key=rough.get), min(rough, key=rough.get)

    def spread(focus):
        ratings = [bot.rate(view, budget, random.Random(seed), focus) for seed in range(12)]
        return statistics.stdev(values[best] - values[worst] for values in ratings)

    assert spread(worst) < spread(None)
