"""A first estimate of every move at once, from learned tables.

What a position has still to give is taken as a sum: a term for each flower in each line, for the flocks
that each bird leaves on offer, and for the room beside the tile. A move changes one line a tower, so
each line is looked up just twice for a tile: with the tile in it, and with the tile gone elsewhere.
"""

from dataclasses import dataclass

import numpy as np

from garden.bot.batch import Batch, Variant
from garden.bot.encoding import (
    AROUND,
    BIRD_OF,
    BIT,
    FLOWER_OF,
    GROWN,
    KOI,
    LINE_OF,
    LINE_POINTS,
    LINES_A_TOWER,
    NO_TILE,
    PATTERN,
    PATTERNS,
    TOUCHES,
    WILD,
    Floats,
    Ints,
    classes,
)

ILLEGAL = -1e4

_ROUND_STARTS = (1, 2, 3, 4, 6, 9, 13)  # the last rounds differ most from each other
_ROUNDS = len(_ROUND_STARTS) + 1
_UNSEEN = 9  # of one flower or bird: 0 to 8
_KEPT = 3  # the tile kept in hand is of another kind, of this kind, or a koi
_ROOM = 7
_KINDS = np.arange(WILD + 1)[:, None, None]

# A bird's offer packs into one number how many empty cells touch one, two, and more of it.
_OFFER = np.array([0, 1, 32, 512, 1024, 1024, 1024, 1024], np.float32)
_OFFER_GROWTH = np.diff(_OFFER)
_OFFERS = np.arange(12 * 1024)
_THREAT = classes(
    np.minimum(_OFFERS // 512, 2),
    np.minimum(_OFFERS // 32 % 16, 3),
    np.digitize(_OFFERS % 32, (1, 2, 3, 5, 8)),
)
_THREATS = int(_THREAT.max()) + 1
_TOUCHES = TOUCHES.astype(np.float32)


def table_axes(variant: Variant) -> dict[str, dict[str, int]]:
    """Each table's axes and their sizes. `tower` counts on from the mover's; `wild` marks a whole line."""
    stage = {"round": _ROUNDS, "phase": 3 if variant.solo else variant.sides}
    supply = {"unseen": _UNSEEN, "kept": _KEPT}
    return {
        "lines": {**stage, "tower": variant.towers, "wild": 2, **supply, "pattern": PATTERNS},
        "birds": {**stage, **supply, "threat": _THREATS},
        "room": {**stage, "cell": len(BIT), "room": _ROOM},
    }


@dataclass
class TableLookup:
    """The table entries behind every move. Moves are numbered slot by slot, over `cells`."""

    batch: Batch
    cells: Ints  # those empty in any of the games
    grown: Ints  # (slot, line, game): the line's content with the tile in it
    elsewhere: Ints  # (flower or WILD, slot, line, game)
    here: Ints  # likewise
    flock: Ints  # (slot, cell, game): points
    birds: Ints  # (bird, slot, cell, game)
    room: Ints  # (slot, cell, game)

    @classmethod
    def at(cls, batch: Batch) -> "TableLookup":
        variant, hand = batch.variant, batch.hands[batch.seat]
        flower, bird, stage = FLOWER_OF[hand], BIRD_OF[hand], _stage(batch)
        stock = batch.stock[:KOI].reshape(WILD, WILD, -1)

        supply = _supply(hand, flower, np.concatenate([stock.sum(axis=0), batch.stock[KOI:]]))
        if variant.tournament:  # koi in a rival's hand are not koi in the bag: they get entries of their own
            supply[WILD] += WILD * _KEPT * (supply[WILD] >= _KEPT)
        supply[WILD] += _UNSEEN * _KEPT
        tower = (np.arange(len(batch.lines))[:, None] // LINES_A_TOWER - batch.side) % variant.towers
        stride = 2 * _UNSEEN * _KEPT * PATTERNS
        start = (stage * variant.towers * stride + supply * PATTERNS)[:, :, None] + tower * stride
        grown = GROWN.take(batch.lines * (WILD + 1) + flower[:, None])

        cells = np.flatnonzero(BIT & np.bitwise_or.reduce(batch.empty))
        mates = np.bitwise_count(batch.birds[:, None] & AROUND[cells, None])
        supply = stage * _UNSEEN * _KEPT + _supply(hand, bird, stock.sum(axis=1))
        room = cells[:, None] * _ROOM + np.bitwise_count(batch.empty & AROUND[cells, None])
        return cls(
            batch,
            cells,
            grown,
            elsewhere=start + PATTERN.take(batch.lines, axis=1)[:, None],
            here=start + PATTERN.take(grown, axis=1),
            flock=batch.flock_points(mates[:, None], bird[:, None]),
            birds=_threats(batch, cells, mates, bird) + (supply * _THREATS)[:, :, None],
            room=room + (stage * len(BIT) * _ROOM)[:, None],
        )

    def values(self, tables: dict[str, Floats]) -> Floats:
        """(move, game): the mover's expected final margin, or ILLEGAL."""
        batch, towers = self.batch, self.batch.variant.towers
        shares = np.full(towers, -1 / (batch.variant.sides - 1), np.float32)
        shares[batch.side] = 1
        line_shares = shares.repeat(LINES_A_TOWER)[:, None]
        elsewhere = LINE_POINTS.take(batch.lines) * line_shares
        here = LINE_POINTS.take(self.grown) * line_shares
        values: Floats = self.flock * np.float32(batch.variant.flock_sign)
        if batch.cells_left > 1:
            elsewhere = elsewhere + tables["lines"].take(self.elsewhere).sum(axis=0)
            here += tables["lines"].take(self.here).sum(axis=0)
            values += tables["birds"].take(self.birds).sum(axis=0)
            values += tables["room"].take(self.room)
        here -= elsewhere
        for tower in range(towers):
            values += here.take(LINE_OF[tower, self.cells], axis=1)
        values += (elsewhere.sum(axis=-2) + shares[: len(batch.flocks)] @ batch.flocks)[..., None, :]
        legal = (batch.places()[:, None] & BIT[self.cells, None]) != 0
        return np.where(legal, values, np.float32(ILLEGAL)).reshape(-1, len(batch))

    def slot_and_cell(self, move: Ints) -> tuple[Ints, Ints]:
        slot, place = np.divmod(move, len(self.cells))
        return slot, self.cells[place]

    def entries(self, move: Ints) -> dict[str, Ints]:
        """(term, game) for each table: the entries that one move a game adds up."""
        slot, place = np.divmod(move, len(self.cells))
        each, line = np.arange(len(move)), np.arange(len(self.batch.lines))
        crossed = LINE_OF[line // LINES_A_TOWER][:, self.cells[place]] == line[:, None]
        lines = np.where(crossed, self.here, self.elsewhere)
        return {
            "lines": np.where(slot, lines[:, 1], lines[:, 0]).reshape(-1, len(move)),
            "birds": self.birds[:, slot, place, each],
            "room": self.room[None, slot, place, each],
        }


def _stage(batch: Batch) -> Ints:
    """(slot, game): the round after the move, and its phase: the turn within it, or solo's koi left."""
    left, sides = batch.cells_left - 1, batch.variant.sides
    if batch.variant.solo:
        koi = np.clip(batch.stock[KOI] - np.arange(2)[:, None], 0, None)
        stage: Ints = min(left // 4, _ROUNDS - 1) * 3 + np.minimum(koi, 2)
        return stage
    return np.full((2, 1), np.digitize(left // sides, _ROUND_STARTS) * sides + left % sides)


def _supply(hand: Ints, kind: Ints, stock: Ints) -> Ints:
    """(kind, slot, game): how many of each kind stay unseen after the move, and what the kept tile is."""
    held = (kind == _KINDS[: len(stock)]) & (hand != NO_TILE)
    unseen = stock - held.sum(axis=1)
    supply: Ints = unseen[:, None] * _KEPT + np.where(hand[::-1] == KOI, 2, held[:, ::-1])
    return supply


def _threats(batch: Batch, cells: Ints, mates: Ints, bird: Ints) -> Ints:
    """(bird, slot, cell, game): the flocks on offer after each move."""
    empty = (batch.empty & BIT[cells, None]) != 0
    offers = _OFFER.take(mates) * empty
    remaining = offers.sum(axis=1, keepdims=True) - offers
    played = (bird == _KINDS[:WILD])[:, :, None]
    own_mates = (mates[:, None] * played).sum(axis=0, dtype=np.uint8)
    growth = _TOUCHES[cells][:, cells] @ (_OFFER_GROWTH.take(own_mates) * empty)
    after: Floats = remaining[:, None] + growth * played
    return _THREAT.take(after.astype(np.intp), mode="clip")
