"""Plays games quickly, and finds positions in which the bots' first impression favours one move by far."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from common import catalog
from common.core.budget import Budget
from common.core.game import Json, Move
from common.core.match import Match
from common.core.record import Player, Record
from garden import rules as garden
from garden.board import CELLS
from garden.bot.batch import Batch
from garden.bot.encoding import KOI, LINE_OF, LINE_POINTS, Floats, Ints
from garden.bot.evaluator import Choice, Evaluator, load, weights_file
from garden.bot.value_tables import TableLookup
from garden.bot.worlds import from_views
from garden.pieces import KINDS, Tile
from garden.preview import best_move
from ohanami import bot
from ohanami import rules as ohanami
from ohanami.bot.endgame import FIRST_TURN
from ohanami.bot.network import shipped_model
from ohanami.bot.policy import candidates
from tools.benchmarks.arena import FACE_VALUE

FIRST_MOVE, FEWEST_PLACES = 12, 9  # in Spring Garden: the moves before a position, and the places left
TABLE_NOISE = 0.7  # points by which its players misjudge a move
OWN_LINES = 1.5  # points by which they overrate each point for their own lines
KOI_PRICE = 1.5  # and keeping a koi
BOARD_GAP = 1.0  # points ahead of the next move, by the tables, for a board to be tried with every hand
TABLE_GAP, NETWORK_GAP = 2.2, 3.0  # and with one of those hands, by the tables and then by the network
SHORTLIST = 4  # moves that the network values
POLICY_GAP = 2.5  # in Ohanami, the logarithm of how much likelier the policy makes a move than the next
GLANCE, GLANCE_GAP = Budget(effort=10), 2.5  # the search that looks at its last picks instead, and points
SURENESS = 1.3  # the power to which its players raise the policy's chances

_HANDS = np.array(np.triu_indices(len(KINDS)))  # (slot, hand): every two tiles
_SPARE = np.array([0 * _HANDS[0], _HANDS[0] == _HANDS[1]])  # how many more of its tile a slot needs


class _Clear(NamedTuple):
    """A move of Spring Garden that stands out, in the terms of `Batch`."""

    gap: float
    game: int
    moves: int  # before it
    tile: int
    kept: int
    cell: int


class Candidate(NamedTuple):
    record: Record  # it stops at the position
    move: Move


def _new_match(game_id: str, seats: int, seed: int) -> Match:
    game = catalog.load_game(game_id)
    return Match.new(game, game.modes[0].id, [Player(f"Player {seat + 1}") for seat in range(seats)], seed)


def garden_candidates(seeds: range, seats: int, *, koi: bool = False) -> Iterator[Candidate]:
    """All the games are played in step, as one batch. The clearest positions come first.

    A koi seldom stands out anywhere but in its obvious place, so with `koi` no other move is looked for.
    """
    game, rng = catalog.load_game("garden"), np.random.default_rng(seeds[0])
    deals = [game.deal("standard", seats, seed) for seed in seeds]
    states = [game.start("standard", seats, deal) for deal in deals]
    batch = from_views([replace(state.view(0, open_hands=True), unseen=state.bag) for state in states])
    evaluator, each = load(weights_file(batch.variant)), np.arange(len(seeds))
    played: list[tuple[Ints, Ints]] = []  # each turn's tiles and cells
    found: list[_Clear] = []
    while batch.cells_left >= FEWEST_PLACES:
        lookup = TableLookup.at(batch)
        values = lookup.values(evaluator.tables)
        if len(played) >= FIRST_MOVE:
            boards = _holding_koi(batch) if koi else batch
            seen = TableLookup.at(boards).values(evaluator.tables) if koi else values
            promising = _standing_out(evaluator, boards, seen, BOARD_GAP)
            found += _clear_moves(evaluator, batch, promising, len(played), koi)
        felt = values + TABLE_NOISE * rng.standard_normal(values.shape, np.float32) + _liking(lookup)
        slots, cells = lookup.slot_and_cell(felt.argmax(axis=0))
        played.append((batch.hands[batch.seat][slots, each], cells))
        batch.play(slots, cells)
    for clear in sorted(found, reverse=True):
        state, moves = states[clear.game], list[garden.Move]()
        for tiles, cells in played[: clear.moves]:
            position = state.position
            moves.append(
                best_move(position, position.turn, KINDS[tiles[clear.game]], CELLS[cells[clear.game]])
            )
            state = state.play(moves[-1])
        position, hand = state.position, (KINDS[clear.tile], KINDS[clear.kept])
        start = _new_match("garden", seats, seeds[clear.game]).record()
        deal = _dealing(deals[clear.game], moves, seats, hand)
        written = replace(start, deal=deal, seed=None, moves=tuple(map(game.write_move, moves)))
        yield Candidate(written, best_move(position, position.turn, hand[0], CELLS[clear.cell]))


def _holding_koi(batch: Batch) -> Batch:
    """A copy in which the mover holds nothing but koi, in each game that has one left."""
    copy = batch.take(np.arange(len(batch)))
    copy.hands[copy.seat][:, copy.stock[KOI] > 0] = KOI
    return copy


def _liking(lookup: TableLookup) -> Floats:
    """(move, game): what the players overrate, as people do: their own lines, and keeping a koi."""
    batch = lookup.batch
    added = LINE_POINTS.take(lookup.grown) - LINE_POINTS.take(batch.lines)
    own = added.take(LINE_OF[batch.side, lookup.cells], axis=1)
    liking: Floats = OWN_LINES * own - KOI_PRICE * (batch.hands[batch.seat] == KOI)[:, None]
    return liking.reshape(-1, len(batch))


def _standing_out(evaluator: Evaluator, batch: Batch, values: Floats, gap: float) -> Ints:
    """The games in which the tables favour one move by a gap, though another would gain more at once."""
    games = np.flatnonzero((values > values.max(axis=0) - gap).sum(axis=0) == 1)
    if not len(games):
        return games
    lookup = TableLookup.at(batch.take(games))
    at_once = lookup.values({name: np.zeros_like(table) for name, table in evaluator.tables.items()})
    favoured = lookup.values(evaluator.tables).argmax(axis=0)
    not_obvious: Ints = games[at_once[favoured, np.arange(len(games))] < at_once.max(axis=0) - 0.1]
    return not_obvious


def _clear_moves(evaluator: Evaluator, boards: Batch, games: Ints, moves: int, koi: bool) -> list[_Clear]:
    """Try these games with every hand that the mover could hold. Each move is given once, at its clearest."""
    possible = (boards.stock[_HANDS][:, :, games] > _SPARE[:, :, None]).all(axis=0)
    if koi:
        possible = possible & (_HANDS[1] == KOI)[:, None]
    held, game = np.nonzero(possible)
    if not len(game):
        return []
    batch = boards.take(games[game])
    batch.hands[batch.seat] = _HANDS[:, held]
    lookup = TableLookup.at(batch)
    values = lookup.values(evaluator.tables)
    clear = _standing_out(evaluator, batch, values, TABLE_GAP)
    if not len(clear):
        return []
    listed = np.argsort(-values[:, clear], axis=0)[:SHORTLIST]
    slots, cells = lookup.slot_and_cell(listed)
    choices = Choice(slots.ravel(), cells.ravel(), values[listed, clear].ravel())
    refined = evaluator.refine(batch, np.tile(clear, SHORTLIST), choices).reshape(listed.shape)
    gaps, found = refined[0] - refined[1:].max(axis=0), {}
    for at in sorted(np.flatnonzero(gaps >= NETWORK_GAP), key=gaps.__getitem__):
        hand, slot = _HANDS[:, held[clear[at]]], slots[0, at]
        move = _Clear(gaps[at], games[game[clear[at]]], moves, hand[slot], hand[1 - slot], cells[0, at])
        found[move.game, move.tile, move.cell, move.kept == KOI] = move
    return [move for move in found.values() if move.tile == KOI or not koi]


def _dealing(deal: Json, moves: Sequence[garden.Move], seats: int, hand: tuple[Tile, Tile]) -> Json:
    """The deal with two or four tiles exchanged, so that the same moves leave the mover with this hand."""
    bag = list(deal["bag"])
    hands = [[2 * seat, 2 * seat + 1] for seat in range(seats)]  # as places in the bag
    for drawn, move in enumerate(moves, 2 * seats):
        own = hands[move.seat]
        own.remove(next(place for place in own if bag[place] == move.tile))
        own.append(drawn)
    mover = hands[len(moves) % seats]
    unplayed = [place for own in hands for place in own] + list(range(2 * seats + len(moves), len(bag)))
    for place, tile in zip(mover, hand, strict=True):
        other = next(other for other in unplayed if bag[other] == tile)
        bag[place], bag[other] = bag[other], bag[place]
        unplayed.remove(place)
    return deal | {"bag": bag}


def ohanami_candidates(seeds: range, seats: int) -> Iterator[Candidate]:
    """The policy plays each game as Kingfisher would."""
    for seed in seeds:
        match, rng, found = _new_match("ohanami", seats, seed), random.Random(seed), []
        while isinstance(state := match.state, ohanami.State) and state.position.turns_done < FIRST_TURN:
            made = sum(map(len, match.steps))
            for seat in match.waiting():
                view = state.view(seat)
                chances = _chances(view, seat)
                if favourite := _favourite(view, seat, chances):
                    found.append((made, favourite))
                if view.simultaneous:
                    match.submit(rng.choices(list(chances), [each**SURENESS for each in chances.values()])[0])
                else:
                    match.submit(max(chances, key=chances.__getitem__))
        played = match.record()
        for made, move in rng.sample(found, len(found)):
            yield Candidate(replace(played, moves=played.moves[:made]), move)


def _favourite(view: ohanami.View, seat: int, chances: dict[ohanami.Move, float]) -> ohanami.Move | None:
    """The move that stands out, if any. Of the placings, only a turn's second is looked at."""
    if len(chances) == 1 or len(view.position.unplaced(seat)) == 2:
        return None
    values, gap = {move: math.log(chance + 1e-12) for move, chance in chances.items()}, POLICY_GAP
    if view.simultaneous and view.position.round == ohanami.ROUNDS:
        values, gap = bot.rate(view, GLANCE, random.Random(0)), GLANCE_GAP
    move = max(values, key=values.__getitem__)
    if any(0 < values[move] - value < gap for value in values.values()):
        return None
    return None if view.simultaneous and _is_greedy(view, move) else move


def _is_greedy(view: ohanami.View, move: ohanami.Move) -> bool:
    """Whether the arena's greedy player would make it, which weighs room more than the obvious pick does."""
    value = FACE_VALUE["ohanami"]
    return all(value(view, other) <= value(view, move) for other in view.legal_moves())


def _chances(view: ohanami.View, seat: int) -> dict[ohanami.Move, float]:
    if len(moves := view.legal_moves()) == 1:
        return {moves[0]: 1}
    options = candidates(shipped_model(view.position.seats), view, seat)
    return {move: max(map(options.prior.__getitem__, each)) for move, each in options.afterstates.items()}
