"""Determinisation: from a seat's view to batches of games that it cannot tell from the real one."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from garden import pieces
from garden.board import CELLS, INDEX
from garden.bot.batch import Batch, Variant
from garden.bot.encoding import (
    AROUND,
    BARE_LINES,
    BIT,
    KOI,
    LINES_A_TOWER,
    NO_TILE,
    TILE_NUMBER,
    WILD,
    Floats,
    Ints,
)
from garden.rules import HAND_SIZE, Move, View
from garden.scoring import flock_points

HIDDEN = -1


def from_views(views: Sequence[View]) -> Batch:
    """Views of one variant, turn and seat, as games. Unseen tiles wait in the bag; hands hold HIDDEN."""
    position, count = views[0].position, len(views)
    variant = Variant(position.mode, position.seats)
    bag = np.full((max(len(view.unseen) for view in views) + 1, count), NO_TILE, np.int8)
    stock = np.zeros((KOI + 1, count), np.int8)
    for game, view in enumerate(views):
        unseen = [TILE_NUMBER[tile] for tile in view.unseen]
        shown = [TILE_NUMBER[tile] for hand in view.hands for tile in hand if tile]
        bag[: len(unseen), game] = unseen
        stock[:, game] = np.bincount(np.array(unseen + shown, np.intp), minlength=KOI + 1)
    batch = Batch(
        variant=variant,
        seat=position.turn,
        cells_left=len(CELLS),
        lines=np.tile(BARE_LINES[: variant.towers * LINES_A_TOWER, None], count),
        birds=np.zeros((WILD, count), np.uint64),
        empty=np.full(count, BIT.sum()),
        beside_tile=np.zeros(count, np.uint64),
        beside_last=np.zeros(count, np.uint64),
        flocks=np.stack([view.position.flocks for view in views], axis=-1, dtype=np.float32),
        stock=stock,
        hands=np.stack([_hands(view) for view in views], axis=-1, dtype=np.int8),
        bag=bag,
        drawn=np.zeros(count, np.intp),
    )
    laid = [[(TILE_NUMBER[tile], INDEX[cell]) for cell, tile in v.position.board.items()] for v in views]
    for tile, cell in np.stack(laid, axis=-1):
        batch.put(tile, cell)
    if position.log:
        batch.beside_last = AROUND[[INDEX[view.position.log[-1].move.cell] for view in views]]
    else:
        batch.beside_last = batch.beside_tile.copy()
    return batch


def _hands(view: View) -> list[list[int]]:
    hands = [[TILE_NUMBER[tile] if tile else HIDDEN for tile in hand] for hand in view.hands]
    if view.position.solo:
        garden_tile = next((tile for tile in hands[0] if tile != KOI), NO_TILE)
        return [[garden_tile, KOI if KOI in hands[0] else NO_TILE]]
    return [sorted(hand) + [NO_TILE] * (HAND_SIZE - len(hand)) for hand in hands]


def determinise(batch: Batch, rng: np.random.Generator, beliefs: dict[int, Floats] | None = None) -> Batch:
    """Shuffle the unseen tiles of a batch made by `from_views` and deal the hidden hands, in place.

    A seat that there is a belief about gets its first tile by those odds.
    """
    each, hidden = np.arange(len(batch)), batch.hands[..., 0] == HIDDEN
    order = rng.random(batch.bag.shape) + (batch.bag == NO_TILE)
    for seat, odds in (beliefs or {}).items():
        keys = np.append(odds, 0)[batch.bag] * (order >= 0) / rng.exponential(size=order.shape)
        place = keys.argmax(axis=0)
        batch.hands[seat, 0], hidden[seat, 0] = batch.bag[place, each], False
        order[place, each] = -1
    dealt = len(beliefs or {})
    batch.bag = np.take_along_axis(batch.bag, order.argsort(axis=0), axis=0)
    batch.hands[hidden] = batch.bag[dealt : dealt + hidden.sum()]
    batch.drawn += dealt + hidden.sum()
    return batch


@dataclass(frozen=True)
class Options:
    """A seat's legal moves, in the terms of `Batch`."""

    moves: list[Move]
    slot: Ints
    cell: Ints
    flock_offset: Ints  # flock points beside those of the koi's best name, which `Batch.play` would take

    @classmethod
    def of(cls, view: View, root: Batch) -> "Options":
        moves, board = view.legal_moves(), view.position.board
        hand = root.hands[root.seat, :, 0].tolist()
        best = min if root.variant.flock_sign < 0 else max
        flock_offset = [
            flock_points(board, move.cell, move.bird)
            - best(flock_points(board, move.cell, bird) for bird in pieces.BIRDS)
            if move.bird
            else 0
            for move in moves
        ]
        slots = [hand.index(TILE_NUMBER[move.tile]) for move in moves]
        return cls(
            moves, np.array(slots), np.array([INDEX[move.cell] for move in moves]), np.array(flock_offset)
        )
