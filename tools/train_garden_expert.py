"""Try to better Spring Garden's network by expert iteration: `python -m tools.train_garden_expert`.

It starts from the shipped weights, with a wider last layer that also sees who is ahead. In self-play, the
best few moves of every turn are played on in the same sampled deals, as in Master's search. The network
learns how their chances of winning differ, and the next round searches with what it has learned.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np

from garden.bot.batch import Batch, Variant
from garden.bot.encoding import KOI, NO_TILE, Floats
from garden.bot.evaluator import Choice, Evaluator, advance, load, weights_file
from garden.bot.features import STANDING_INPUTS, Afterstates
from garden.bot.network import Weights
from garden.bot.objectives import VICTORY
from garden.bot.playout import expected_leads
from garden.bot.search import PRIOR_DEALS, SHALLOWEST, SOLVED_CELLS
from garden.bot.value_tables import ILLEGAL, TableLookup
from tools.arena import positive, wilson
from tools.train_garden import GAMES_A_ROUND, NetworkLearner, new_batches, save

GAMES, CANDIDATES, DEALS = 64, 4, 8  # searched in a round; at each turn; for each candidate
MORE_UNITS = 48
RATE_SCALE = 0.1  # of the rate that learns from nothing
ROUNDS_KEPT = 3  # a round's positions are learned from so many times


def widened(weights: Weights, rng: np.random.Generator) -> Weights:
    """A copy with more units and inputs in the board layer, which as yet change no value."""
    board = np.pad(weights["board"], ((0, 0), (0, STANDING_INPUTS)))
    fresh = rng.standard_normal((MORE_UNITS, board.shape[1]), np.float32) / board.shape[1] ** 0.5
    return {name: layer.copy() for name, layer in weights.items()} | {
        "board": np.concatenate([board, fresh]),
        "output": np.pad(weights["output"], ((0, 0), (0, MORE_UNITS))),
    }


def redeal(batch: Batch, rng: np.random.Generator) -> Batch:
    """Shuffle what the mover cannot see, in place."""
    hidden = (batch.hands != NO_TILE) & ~(batch.variant.tournament & (batch.hands == KOI))
    hidden[batch.seat] = False
    undrawn = (np.arange(len(batch.bag))[:, None] >= batch.drawn) & (batch.bag != NO_TILE)
    tiles = np.concatenate([batch.bag, batch.hands.reshape(-1, len(batch))])
    seen = ~np.concatenate([undrawn, hidden.reshape(-1, len(batch))])
    shuffled = np.where(seen, 1, rng.random(tiles.shape)).argsort(axis=0, kind="stable")
    places = seen.argsort(axis=0, kind="stable")
    np.put_along_axis(tiles, places, np.take_along_axis(tiles, shuffled, axis=0), axis=0)
    batch.bag, batch.hands = tiles[: len(batch.bag)], tiles[len(batch.bag) :].reshape(batch.hands.shape)
    return batch


def sure_lead(leads: Floats, cells_left: int) -> Floats:
    """The one lead that wins as often as these do on average, along the last axis."""
    scale = 1 + cells_left**0.5  # points: a rough guess at how far a lead may yet drift
    winning, losing = (np.logaddexp.reduce(-np.logaddexp(0, sign * leads / scale), -1) for sign in (-1, 1))
    lead: Floats = scale * (winning - losing)
    return lead


def search(evaluator: Evaluator, batch: Batch, moves: Choice, rng: np.random.Generator) -> Floats:
    """(game, candidate): how much better each is for winning than its game's average, in points."""
    variant, each = batch.variant, np.arange(len(batch))
    deals = redeal(batch.take(each.repeat(DEALS)), rng)
    games = deals.take(np.arange(len(deals)).reshape(-1, DEALS).repeat(CANDIDATES, axis=0).ravel())
    games.play(moves.slot.repeat(DEALS), moves.cell.repeat(DEALS))
    depth = SHALLOWEST // variant.seats * variant.seats
    cells_left = max(games.cells_left - depth, 0)
    tie = VICTORY.tie * (2 * batch.side / (variant.sides - 1) - 1)
    leads = expected_leads(evaluator, games, batch.side, depth) + tie
    values = sure_lead(leads.reshape(len(batch), CANDIDATES, DEALS), cells_left)
    advantages: Floats = values - values.mean(axis=1, keepdims=True)
    return advantages


def expert_play(
    evaluator: Evaluator, batch: Batch, rng: np.random.Generator
) -> Iterator[tuple[Afterstates, Floats]]:
    """For each turn before the solved ending: its candidates, and the correction that each should get."""
    each = np.arange(len(batch))
    while batch.cells_left > SOLVED_CELLS:
        lookup = TableLookup.at(batch)
        table_values = lookup.values(evaluator.tables).T
        best = np.argsort(-table_values, axis=1, kind="stable")[:, :CANDIDATES]
        best = np.where(table_values[each[:, None], best] > ILLEGAL, best, best[:, :1])
        moves = Choice(*lookup.slot_and_cell(best.ravel()), table_values[each[:, None], best].ravel())
        afterstates = advance(batch.take(each.repeat(CANDIDATES)), moves)
        values = evaluator.value(afterstates).reshape(best.shape)
        advantages = search(evaluator, batch, moves, rng)
        # The search only orders the candidates. Their mean stays a margin, which playouts rely on.
        targets = values.mean(axis=1, keepdims=True) + advantages
        yield afterstates, (targets.ravel() - moves.value).astype(np.float32)
        chosen = (DEALS * advantages + PRIOR_DEALS * values).argmax(axis=1)
        batch.play(*lookup.slot_and_cell(best[each, chosen]))


def train(variant: Variant, rounds: int, report: Callable[[str], None]) -> Evaluator:
    rng, shipped = np.random.default_rng(0), load(weights_file(variant))
    learner = NetworkLearner(widened(shipped.weights, rng), rng)
    evaluator = replace(shipped, weights=learner.weights)
    kept: list[list[tuple[Afterstates, Floats]]] = []
    for done, batch in enumerate(islice(new_batches(variant, rng), rounds), 1):
        kept = [list(expert_play(evaluator, batch.take(np.arange(GAMES)), rng)), *kept][:ROUNDS_KEPT]
        rate_scale = RATE_SCALE * min(1, done / 3) * (1 - (done - 1) / rounds)
        learner.fit([turn for turns in kept for turn in turns], rate_scale)
        report(f"round {done}/{rounds}")
    return evaluator


def duel(ours: Evaluator, theirs: Evaluator, variant: Variant, batches: int) -> tuple[float, int]:
    """Our share of the wins without search, and the number of games. Each deal is played from every side."""
    wins = []
    for deals in islice(new_batches(variant, np.random.default_rng(1)), batches):
        for side in range(variant.sides):
            batch = deals.take(np.arange(len(deals)))
            while batch.cells_left:
                choice = (ours if batch.side == side else theirs).choose(batch)
                batch.play(choice.slot, choice.cell)
            wins.append(batch.leads(VICTORY.tie)[side] > 0)
    return float(np.mean(wins)), np.size(wins)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, choices=(2, 3, 4), default=2)
    parser.add_argument("--rounds", type=positive, default=100, help=f"of {GAMES} games")
    parser.add_argument("--duel", type=positive, default=20, help=f"times {GAMES_A_ROUND} deals, to test on")
    parser.add_argument("--out", type=Path, required=True, help="the folder to write to")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    variant = Variant("standard", args.seats)
    shipped, path = load(weights_file(variant)), weights_file(variant, args.out)

    def report(line: str) -> None:
        print(f"{time.process_time():5.0f} s of processor time  {line}", flush=True)

    trained = train(variant, args.rounds, report)
    with np.load(weights_file(variant)) as parts:
        save({name: part.astype(np.float32) for name, part in parts.items()} | trained.weights, path)
    report(f"wrote {path}")
    share, games = duel(trained, shipped, variant, args.duel)
    low, high = wilson(share, games)
    report(
        f"without search, it wins {share:.1%} ({low:.1%} to {high:.1%}) of {games} games against the shipped"
    )


if __name__ == "__main__":
    main()
