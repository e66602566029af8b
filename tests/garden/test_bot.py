"""The computer players, through `choose` and `rate`."""

import itertools
import random
from dataclasses import replace
from statistics import mean

import pytest

from common.bots import allowance
from common.core.budget import LEVELS, Budget
from garden import bot, notation
from garden.board import INDEX, Board
from garden.bot.objectives import VICTORY
from garden.bot.search import FINISHED_CELLS, Search
from garden.game import GAME
from garden.pieces import KOI
from garden.rules import Position, State
from garden.scoring import flock_points

VARIANTS = [(mode.id, seats) for mode in GAME.modes for seats in mode.seats]
BRIEF = Budget(effort=1)
MAIN_LEVELS = ("easy", "normal", "hard", "master")  # the others share their code


def mover(state):
    return state.view(state.position.turn)


def random_game(mode, seats, seed):
    """Every state of one game in which somebody is to move."""
    rng, state, states = (
        random.Random(seed),
        notation.start(mode, seats, notation.deal(mode, seats, seed)),
        [],
    )
    while moves := mover(state).legal_moves():
        states.append(state)
        state = state.play(rng.choice(moves))
    return states


def rearranged(state, hidden):
    """The state with the tiles that the mover cannot see laid out in the order given."""
    tiles = iter(hidden)
    hands = tuple(tuple(tile or next(tiles) for tile in hand) for hand in mover(state).hands)
    return replace(state, hands=hands, bag=tuple(tiles))


@pytest.mark.parametrize(("mode", "seats"), VARIANTS)
def test_every_level_plays_legally_and_cannot_peek(mode, seats):
    rng = random.Random(1)
    for turn, state in enumerate(random_game(mode, seats, seed=3)):
        unseen = mover(state).unseen
        other = rearranged(state, rng.sample(unseen, len(unseen)))
        for level in LEVELS if turn % 5 == 0 else MAIN_LEVELS:
            move = bot.choose(mover(state), level, BRIEF, random.Random(turn))
            assert move in mover(state).legal_moves()
            assert bot.choose(mover(other), level, BRIEF, random.Random(turn)) == move


@pytest.mark.parametrize(("mode", "seats"), VARIANTS)
def test_every_move_is_rated_and_master_plays_the_best_for_its_objective(mode, seats):
    for state in random_game(mode, seats, seed=4)[::11]:
        view, budget = mover(state), Budget(effort=25)
        values = bot.rate(view, budget, random.Random(0))
        assert list(values) == view.legal_moves()
        assert all(abs(value) < 100 for value in values.values())
        if seats > 1 and state.position.board.tiles.count(None) - 1 <= FINISHED_CELLS:
            values = bot._payoffs(view, VICTORY, budget, random.Random(0))
        assert bot.choose(view, "master", budget, random.Random(0)) == max(values, key=values.get)


@pytest.mark.parametrize(
    ("mode", "seats", "sign"),
    [("tournament", 2, 1), ("solo-easy", 1, 1), ("solo-normal", 1, 0), ("solo-hard", 1, -1)],
)
def test_a_kois_names_differ_by_their_flocks(mode, seats, sign):
    view = mover(random_game(mode, seats, seed=5)[0])
    without_flock = {}
    for move, value in bot.rate(view, BRIEF, random.Random(0)).items():
        if move.tile == KOI:
            rest = value - sign * flock_points(view.position.board, move.cell, move.bird)
            assert without_flock.setdefault(move.cell, rest) == pytest.approx(rest)
    assert without_flock


def test_a_move_in_focus_is_tried_however_poor(monkeypatch):
    view, tried = mover(random_game("standard", 2, seed=1)[12]), []
    values = bot.rate(view, BRIEF, random.Random(0))
    worst, real = min(values, key=values.get), Search._simulate
    monkeypatch.setattr(Search, "_simulate", lambda *call: tried.append(call[2]) or real(*call))
    closer = bot.rate(view, Budget(effort=60), random.Random(0), focus=worst)
    assert len(tried) > 2
    assert all(INDEX[worst.cell] in cells for cells in tried)
    assert closer[worst] < max(closer.values())


def final_leads(state, root_side):
    """Brute force on the real rules, over every draw, with each side playing for its own lead."""
    view = mover(state)
    if not view.to_move:
        scores = view.sheet().scores
        return [score - max(scores[:side] + scores[side + 1 :]) for side, score in enumerate(scores)]
    side = state.position.side_of(view.seat)
    outcomes = (leads_after(state, move, root_side) for move in view.legal_moves())
    return max(outcomes, key=lambda leads: (leads[side], -leads[root_side], -sum(leads)))


def leads_after(state, move, root_side):
    bags = [state.bag[top:] + state.bag[:top] for top in range(len(state.bag))] or [()]
    outcomes = [final_leads(replace(state, bag=bag).play(move), root_side) for bag in bags]
    return [mean(leads) for leads in zip(*outcomes, strict=True)]


@pytest.mark.parametrize(("mode", "seats"), VARIANTS)
def test_the_last_turns_equal_brute_force(mode, seats):
    endings = (
        state
        for seed in itertools.count()
        for state in random_game(mode, seats, seed)[-4:]
        if state.position.board.tiles.count(None) <= 4
    )
    for state in itertools.islice(endings, 8):
        view, side = mover(state), state.position.side_of(state.position.turn)
        worlds = [rearranged(state, order) for order in set(itertools.permutations(view.unseen))]
        worlds = worlds[:1] if seats == 1 else worlds
        for move, value in bot.rate(view, BRIEF, random.Random(0)).items():
            assert value == pytest.approx(mean(leads_after(world, move, side)[side] for world in worlds))


def test_the_last_draw_of_a_game_for_two_is_averaged_exactly():
    state = random_game("standard", 2, seed=2)[-5]
    view = mover(state)
    worlds = [rearranged(state, view.unseen[top:] + view.unseen[:top]) for top in range(len(view.unseen))]
    move, value = next(iter(bot.rate(view, BRIEF, random.Random(0)).items()))
    assert value == pytest.approx(mean(leads_after(world, move, 1)[1] for world in worlds))


def close_ending():
    """Pink, who loses a tie, has four cells left and three ways for the unseen tiles to lie."""
    rng, state = random.Random(130), notation.start("standard", 4, notation.deal("standard", 4, 130))
    while state.position.board.tiles.count(None) > 4:
        state = state.play(bot.choose(mover(state), "normal", BRIEF, rng))
    return state


def test_master_gives_up_points_for_a_better_chance_of_winning():
    state = close_ending()
    view = mover(state)
    worlds = [rearranged(state, order) for order in set(itertools.permutations(view.unseen))]

    def endings(move):
        return sorted(leads_after(world, move, 0)[0] for world in worlds)

    values = bot.rate(view, BRIEF, random.Random(0))
    assert endings(max(values, key=values.get)) == [0, 0, 1]
    assert endings(bot.choose(view, "master", BRIEF, random.Random(0))) == [-6, 3, 3]


def test_easy_chases_a_flock_where_the_others_finish_a_line():
    board = Board()
    for cell in ("d1", "d2", "d3", "d5", "d6"):
        board = board.with_tile(cell, "waxwing-tulip")
    for cell in ("c2", "c3", "b3"):
        board = board.with_tile(cell, "tanager-bluebell")
    state = State(Position("standard", 2, board), (("tanager-tulip",) * 2, (KOI,) * 2), ())

    def cells(level):
        return {bot.choose(state.view(0), level, BRIEF, random.Random(seed)).cell for seed in range(10)}

    assert cells("easy") == {"b2"}
    assert cells("normal") == {"d7"}


def test_the_levels_come_in_order():
    def lead(level, rival, seed, side):
        rng, state = random.Random(seed), notation.start("standard", 2, notation.deal("standard", 2, seed))
        while (view := mover(state)).to_move:
            state = state.play(bot.choose(view, level if view.seat == side else rival, BRIEF, rng))
        return view.sheet().scores[side] - view.sheet().scores[1 - side]

    for rival, level in itertools.pairwise(MAIN_LEVELS):
        assert mean(lead(level, rival, seed, side) for seed in range(8) for side in (0, 1)) > 0, level


def test_master_watches_the_clock(monkeypatch):
    """On a made-up clock, on which work takes three times as long as it should."""
    now = [0.0]
    monkeypatch.setattr(allowance, "perf_counter", lambda: now[0])
    monkeypatch.setattr(
        allowance.Allowance, "charge", lambda _, ms: now.__setitem__(0, now[0] + 3 * ms / 1000)
    )
    bot.choose(mover(random_game("standard", 2, seed=1)[10]), "master", Budget(seconds=0.3), random.Random(0))
    assert 0.2 < now[0] <= 0.3


def test_questions_without_an_answer_are_refused():
    state = random_game("standard", 2, seed=1)[0]
    with pytest.raises(ValueError, match="no level 'wizard'"):
        bot.choose(state.view(0), "wizard", BRIEF, random.Random(0))
    for seat in (1, None):
        with pytest.raises(ValueError, match="no move to make"):
            bot.rate(state.view(seat), BRIEF, random.Random(0))
