"""The bots' fast form of the rules, and what is learned with it."""

import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common.core.budget import Budget
from garden import bot, notation
from garden.board import CELLS
from garden.bot import network
from garden.bot.batch import Variant
from garden.bot.beliefs import infer_hands
from garden.bot.encoding import NO_TILE, TILE_NUMBER, members
from garden.bot.evaluator import Evaluator, load, weights_file
from garden.bot.value_tables import TableLookup
from garden.bot.worlds import Options, determinise, from_views
from garden.game import GAME
from garden.scoring import tower_points
from tools.training import train_garden

VARIANTS = [Variant(mode.id, seats) for mode in GAME.modes for seats in mode.seats]


def start(variant, seed):
    return notation.start(variant.mode, variant.seats, notation.deal(variant.mode, variant.seats, seed))


def open_view(state):
    return state.view(state.position.turn, open_hands=True)


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_side_with_a_lead_after_the_tie_break_is_the_winner(variant):
    for seed in range(12):
        rng, state = random.Random(seed), start(variant, seed)
        while moves := open_view(state).legal_moves():
            state = state.play(rng.choice(moves))
        batch = from_views([open_view(state)])
        assert np.flatnonzero(batch.leads(tie=0.5) > 0).tolist() == list(open_view(state).sheet().winners)
        batch.flocks -= batch.scores()
        assert np.flatnonzero(batch.leads(tie=0.5) > 0).tolist() == [variant.sides - 1]


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
@settings(max_examples=6)
@given(seed=st.integers(0, 2**32))
def test_the_fast_form_follows_the_real_rules(variant, seed):
    rng, state = random.Random(seed), start(variant, seed)
    batch = from_views([open_view(state)])
    batch.bag[:-1, 0] = [TILE_NUMBER[tile] for tile in state.bag]
    while moves := open_view(state).legal_moves():
        assert not batch.over()[0]
        places = zip(*np.nonzero(members(batch.places()[:, 0])), strict=True)
        assert sorted((batch.hands[batch.seat, slot, 0], CELLS[cell]) for slot, cell in places) == sorted(
            {(TILE_NUMBER[move.tile], move.cell) for move in moves}
        )
        options, chosen = Options.of(open_view(state), batch), [rng.randrange(len(moves))]
        batch.add_flock(batch.side, options.flock_offset[chosen])
        batch.play(options.slot[chosen], options.cell[chosen])
        state = state.play(moves[chosen[0]])

        position, afresh = state.position, from_views([open_view(state)])
        assert batch.scores()[:, 0].tolist() == [
            flocks + sum(tower_points(position.board, tower) for tower in position.towers_of(side))
            for side, flocks in enumerate(position.flocks)
        ]
        for name in ("seat", "cells_left", "lines", "birds", "empty", "beside_tile", "beside_last", "stock"):
            assert np.array_equal(getattr(batch, name), getattr(afresh, name)), name
        assert np.array_equal(np.sort(batch.hands, axis=1), np.sort(afresh.hands, axis=1))
    assert batch.over()[0]


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_determinised_games_deal_out_just_the_unseen_tiles(variant):
    view = start(variant, 1).view(0)
    batch = determinise(from_views([view] * 20), np.random.default_rng(0))
    tiles = sorted(TILE_NUMBER[tile] for tile in view.unseen)
    for hands, bag, drawn in zip(batch.hands.T, batch.bag.T, batch.drawn, strict=True):
        hidden = [
            hands[slot, seat] for seat, hand in enumerate(view.hands) for slot in range(hand.count(None))
        ]
        assert sorted([*hidden, *bag[drawn:]]) == [*tiles, NO_TILE]
    assert len({bag.tobytes() for bag in batch.bag.T}) == 20


def test_a_belief_tilts_the_deal_and_loses_no_tile():
    view, tile = start(Variant("standard", 3), 1).view(0), TILE_NUMBER["koi"]
    odds = np.ones(NO_TILE)
    odds[tile] = 5
    batch = determinise(
        from_views([view]).take(np.zeros(4000, int)), np.random.default_rng(0), {1: odds, 2: odds}
    )
    koi = view.unseen.count("koi")
    assert (batch.hands[1, 0] == tile).mean() == pytest.approx(
        5 * koi / (len(view.unseen) + 4 * koi), abs=0.03
    )
    tiles = np.concatenate([*batch.hands[1:], batch.bag[batch.drawn[0] : -1]])
    unseen = sorted(TILE_NUMBER[tile] for tile in view.unseen)
    assert all(sorted(game) == unseen for game in tiles.T)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_beliefs_favour_the_tile_really_kept(seats):
    variant, surprisals = Variant("standard", seats), []
    for seed in range(4):
        state, rng = start(variant, seed), random.Random(seed)
        while state.bag:
            view = state.view(state.position.turn)
            for seat, odds in infer_hands(load(weights_file(variant)), view).items():
                usual = odds[[TILE_NUMBER[tile] for tile in view.unseen]].mean()
                surprisals.append(np.log(usual / odds[TILE_NUMBER[state.hands[seat][0]]]))
            state = state.play(bot.choose(view, "hard", Budget(effort=1), rng))
    assert np.mean(surprisals) < 0


def some_turns(variant, evaluator):
    rng = np.random.default_rng(0)
    batch = determinise(from_views([start(variant, seed).view(None) for seed in range(8)]), rng)
    return train_garden.self_play(evaluator, batch, rng)


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_entries_that_learn_are_those_that_made_the_value(variant):
    evaluator = load(weights_file(variant))
    for turn in some_turns(variant, evaluator):
        summed = sum(
            evaluator.tables[name].take(entries).sum(axis=0) for name, entries in turn.entries.items()
        )
        assert summed == pytest.approx(turn.afterstates.future_margin, abs=1e-3)


@pytest.mark.parametrize("variant", [Variant("standard", 3), Variant("solo-hard", 1)], ids=str)
def test_the_gradient_matches_finite_differences(variant):
    evaluator, rng = load(weights_file(variant)), np.random.default_rng(0)
    afterstates = some_turns(variant, evaluator)[9].afterstates
    target = np.full(len(afterstates.batch), 5, np.float32)

    def loss(name, change):
        weights = evaluator.weights | {name: evaluator.weights[name] + change}
        return ((target - network.forward(weights, afterstates).correction).astype(float) ** 2).sum() / 2

    gradients = train_garden.backward(
        evaluator.weights, network.forward(evaluator.weights, afterstates), target
    )
    assert gradients.keys() == evaluator.weights.keys()
    for name, gradient in gradients.items():
        change = gradient * rng.random(gradient.shape, np.float32) * 1e-3 / np.linalg.norm(gradient)
        measured = (loss(name, -change) - loss(name, change)) / 2
        assert measured == pytest.approx((gradient * change).sum(), rel=0.1), name


def test_a_little_training_beats_none(tmp_path, monkeypatch):
    monkeypatch.setattr(train_garden, "GAMES_A_ROUND", 128)
    monkeypatch.setattr(train_garden, "OPENINGS", 50)
    variant, progress = Variant("standard", 2), []
    config = train_garden.Config(variant, table_rounds=30, network_rounds=2)
    train_garden.save(train_garden.train(config, progress.append), tmp_path / "w.npz")
    assert progress[-1].startswith("network 2/2")

    trained, blank = load(tmp_path / "w.npz"), Evaluator.from_parts(train_garden.TableLearner(config).parts)
    batch = next(train_garden.new_batches(variant, np.random.default_rng(1)))
    while batch.cells_left:
        lookup = TableLookup.at(batch)
        values = lookup.values((trained if batch.side else blank).tables)
        batch.play(*lookup.slot_and_cell(values.argmax(axis=0)))
    assert batch.leads()[1].mean() > 1
