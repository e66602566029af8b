"""Plays games quickly, and finds positions in which the bots' first impression favours one move by far."""

import math
import random
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from common import catalog
from common.core.game import Move
from common.core.match import Match
from common.core.record import Player, Record
from garden import rules as garden
from garden.board import CELLS
from garden.bot.batch import Batch
from garden.bot.encoding import KOI, Floats, Ints
from garden.bot.evaluator import Choice, Evaluator, load, weights_file
from garden.bot.value_tables import TableLookup
from garden.bot.worlds import from_views
from garden.pieces import KINDS
from garden.preview import best_move
from ohanami import rules as ohanami
from ohanami.bot import endgame
from ohanami.bot.network import shipped_model
from ohanami.bot.policy import candidates
from tools.benchmarks.arena import FACE_VALUE

FEWEST_PLACES = 9  # left on Spring Garden's board
TABLE_NOISE = 0.7  # points by which its players misjudge a move: a little more than Magpie
KOI_PRICE = 1  # points by which they overrate keeping a koi, so that more positions have one in hand
TABLE_GAP, NETWORK_GAP = 1.2, 2.6  # points ahead of the next move, by the tables and then by the network
SHORTLIST = 4  # moves that the network values
POLICY_GAP = 2.5  # in Ohanami, the logarithm of how much likelier the policy makes a move than the next


class Candidate(NamedTuple):
    record: Record  # it stops at the position
    move: Move


def _new_match(game_id: str, seats: int, seed: int) -> Match:
    game = catalog.load_game(game_id)
    return Match.new(game, game.modes[0].id, [Player(f"Player {seat + 1}") for seat in range(seats)], seed)


def garden_candidates(seeds: range, seats: int) -> Iterator[Candidate]:
    """All the games are played in step, as one batch. The clearest positions come first."""
    game, rng = catalog.load_game("garden"), np.random.default_rng(seeds[0])
    states = [game.start("standard", seats, game.deal("standard", seats, seed)) for seed in seeds]
    batch = from_views([replace(state.view(0, open_hands=True), unseen=state.bag) for state in states])
    evaluator, each = load(weights_file(batch.variant)), np.arange(len(seeds))
    played: list[tuple[Ints, Ints]] = []  # each turn's tiles and cells
    found = []
    while batch.cells_left >= FEWEST_PLACES:
        lookup = TableLookup.at(batch)
        values = lookup.values(evaluator.tables)
        for gap, index, tile, cell in _clear_moves(evaluator, batch, lookup, values):
            found.append(
                (gap, index, [*((tiles[index], cells[index]) for tiles, cells in played), (tile, cell)])
            )
        is_koi = np.repeat(batch.hands[batch.seat] == KOI, len(lookup.cells), axis=0)
        felt = values + TABLE_NOISE * rng.standard_normal(values.shape, np.float32) - KOI_PRICE * is_koi
        slots, cells = lookup.slot_and_cell(felt.argmax(axis=0))
        played.append((batch.hands[batch.seat][slots, each], cells))
        batch.play(slots, cells)
    for _, index, steps in sorted(found, reverse=True):
        position, moves = states[index].position, list[garden.Move]()
        for tile, cell in steps:
            moves.append(best_move(position, position.turn, KINDS[tile], CELLS[cell]))
            position = position.after(moves[-1])
        start = _new_match("garden", seats, seeds[index]).record()
        yield Candidate(replace(start, moves=tuple(map(game.write_move, moves[:-1]))), moves[-1])


def _clear_moves(
    evaluator: Evaluator, batch: Batch, lookup: TableLookup, values: Floats
) -> Iterator[tuple[float, int, int, int]]:
    """The gap, game, tile and cell of each move that stands out, though another would gain more at once."""
    games = np.flatnonzero((values > values.max(axis=0) - TABLE_GAP).sum(axis=0) == 1)
    blank = {name: np.zeros_like(table) for name, table in evaluator.tables.items()}
    at_once = lookup.values(blank)[:, games]
    games = games[at_once[values[:, games].argmax(axis=0), np.arange(len(games))] < at_once.max(axis=0) - 0.1]
    if not len(games):
        return
    moves = np.argsort(-values[:, games], axis=0)[:SHORTLIST]
    slots, cells = lookup.slot_and_cell(moves)
    listed = Choice(slots.ravel(), cells.ravel(), values[moves, games].ravel())
    refined = evaluator.refine(batch, np.tile(games, SHORTLIST), listed).reshape(moves.shape)
    gaps = refined[0] - refined[1:].max(axis=0)
    for at in np.flatnonzero(gaps >= NETWORK_GAP):
        yield gaps[at], games[at], batch.hands[batch.seat, slots[0, at], games[at]], cells[0, at]


def ohanami_candidates(seeds: range, seats: int) -> Iterator[Candidate]:
    """The policy plays each game as Kingfisher would. Of the placings, only a turn's second is looked at."""
    for seed in seeds:
        match, rng, found = _new_match("ohanami", seats, seed), random.Random(seed), []
        while (
            isinstance(state := match.state, ohanami.State) and state.position.turns_done < endgame.FIRST_TURN
        ):
            before = match.record()
            for seat in match.waiting():
                view = state.view(seat)
                chances = _chances(view, seat)
                move = max(chances, key=chances.__getitem__)
                others = [chance for chance in chances.values() if chance < chances[move]]
                if others and len(view.position.unplaced(seat)) < 2:
                    gap = math.log(chances[move] / max(*others, 1e-12))
                    if gap >= POLICY_GAP and not (view.simultaneous and _is_greedy(view, move)):
                        found.append(Candidate(before, move))
                if view.simultaneous:
                    move = rng.choices(list(chances), [chance**1.3 for chance in chances.values()])[0]
                match.submit(move)
        yield from rng.sample(found, len(found))


def _is_greedy(view: ohanami.View, move: ohanami.Move) -> bool:
    """Whether the arena's greedy player would make it, which weighs room more than the obvious pick does."""
    value = FACE_VALUE["ohanami"]
    return all(value(view, other) <= value(view, move) for other in view.legal_moves())


def _chances(view: ohanami.View, seat: int) -> dict[ohanami.Move, float]:
    if len(moves := view.legal_moves()) == 1:
        return {moves[0]: 1}
    options = candidates(shipped_model(view.position.seats), view, seat)
    return {move: max(map(options.prior.__getitem__, each)) for move, each in options.afterstates.items()}
