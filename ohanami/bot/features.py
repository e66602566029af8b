"""What the networks are shown, as small whole numbers, and only what each seat could know.

Distances are counted in live cards, those not yet turned face up, so skipping numbers that are
already gone costs nothing. An end's *room* is the number of live cards beyond it.
"""

import numpy as np

from ohanami.bot.batch import IS_GREY, IS_PINK, MIRROR, Batch, Bools, Ints, both_sides
from ohanami.rules import TURNS

FAR = 60  # stands for any greater distance, and for no end at all
NEAR = 10  # short distances matter most, so they are shown again, cut off here


def _count(flags: Bools, axis: int) -> Ints:
    counts: Ints = flags.view(np.int8).sum(axis=axis, dtype=np.int8)
    return counts


def _total(flags: Bools, weights: Ints) -> Ints:
    """Weighted counts along the first axis."""
    totals: Ints = (flags.view(np.int8) * weights).sum(axis=0, dtype=np.int8)
    return totals


def _least(flags: Bools, distances: Ints, axis: int) -> Ints:
    """The least of the flagged distances, at most FAR. On bytes, multiplying is quicker than `where`."""
    least: Ints = (flags.view(np.int8) * (distances - FAR)).min(axis=axis, initial=0) + FAR
    return least


def _beyond(live: Ints, ends: Ints) -> Bools:
    """For (card, game) and (side, 3, seat, game): (card, side, 3, seat, game)."""
    cards = np.stack([live, MIRROR - live], axis=1)
    return cards[:, :, None, None] < ends


class TurnFeatures:
    """The table as each seat sees it when a turn begins; rivals' picks of this turn stay hidden."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        hands, towards = batch.hands, batch.direction
        self._live = np.concatenate([batch.deck, hands.reshape(-1, batch.games)])
        lower = _count(self._live[:, None, None] < hands, axis=0)
        self._ranks = np.stack([lower, len(self._live) - 1 - lower])  # (side, slot, seat, game)
        self._pink = IS_PINK.take(hands)
        self._ends = batch.ends.copy()
        self._rooms = _count(_beyond(self._live, batch.ends), axis=0)

        # The hand that comes next is known only once it has been all the way round.
        known = batch.turn % TURNS >= batch.seats - 1 and len(hands) > 2
        self._coming = np.roll(hands, towards, axis=-2)[: len(hands) * known]
        self._coming_ranks = np.roll(self._ranks, towards, axis=-2)[:, : len(hands) * known]
        self._fixed = [  # the same for both cards of the turn
            self._pink,
            lower,
            np.array(batch.turn % TURNS),
            _count(self._pink, axis=0),
            _count(IS_PINK.take(self._coming), axis=0),
            np.roll(batch.pinks, towards, axis=0),
            *self._next_player(),
        ]

    def _next_player(self) -> list[Ints]:
        """What each card of a hand would mean to the seat it is passed to."""
        batch = self._batch
        rooms, pinks, empty = (
            np.roll(own, -batch.direction, axis=-2)
            for own in (self._rooms, batch.pinks, batch.ends[0, 0] == 0)
        )
        gaps = rooms[:, :, None] - self._ranks[:, None] - 1
        gap = _least(gaps >= 0, gaps, axis=1).min(axis=0)
        gap = np.minimum(gap, FAR - empty * np.int8(FAR - NEAR // 2))
        worth = batch.worth(batch.hands, pinks) * (gap < FAR)
        # A rough ranking, from which the policy can tell whether a card is likely to come back.
        priority = (2 * worth - gap // (batch.round + 1)) * (gap < FAR) - FAR * (gap == FAR).view(np.int8)
        better = _count(priority[:, None] > priority, axis=0)
        return [gap, np.minimum(gap, NEAR), worth, better, pinks, rooms.max(axis=1).sum(axis=0) // 2]

    def cards(self) -> tuple[Ints, Bools]:
        """Features (feature, slot, seat, game) and open ways (way, slot, seat, game), as of now."""
        batch, ranks = self._batch, self._ranks
        rooms = self._current_rooms()
        ends = rooms[:, :, None]
        fits = ends > ranks[:, None]
        gaps = ends - ranks[:, None] - 1
        fitting = _count(fits, axis=1)
        # By side: the live cards skipped from the nearest end, how far the next end lies behind that
        # one, and how far play could go on from this card before it meets another end.
        gap = (fits * (gaps - MIRROR)).min(axis=1) + MIRROR
        spare = _least(gaps > gap[:, None], gaps - gap[:, None], axis=1)
        stretch = ranks - (~fits * ends).max(axis=1)
        worth = batch.worth(batch.hands, batch.pinks)
        empty = _count(batch.ends[0] == 0, axis=0)

        gap = gap * (fitting > 0)
        shown = np.minimum(gap, FAR) + FAR * (fitting == 0).view(np.int8)
        sided = [fitting, shown, np.minimum(shown, NEAR), spare, stretch]
        for others, worths in (
            (ranks, worth * ~batch.taken),
            (self._coming_ranks, batch.worth(self._coming, batch.pinks)),
        ):
            sided += self._neighbours(others, worths, rooms, gap, stretch)
        rows = [
            *self._fixed,
            *(side for feature in sided for side in feature),
            *rooms.reshape(6, *empty.shape),
            worth,
            empty,
            batch.pinks,
            _count(batch.taken, axis=0),
        ]
        features = np.empty((len(rows), *worth.shape), np.int8)
        for feature, row in zip(features, rows, strict=True):
            feature[...] = row
        free = ~batch.taken
        return features, np.stack([*((fitting > 0) & free), (empty > 0) & free, free])

    def _current_rooms(self) -> Ints:
        """Rooms after the first card of the turn, without counting all the live cards again."""
        batch = self._batch
        if not batch.taken.any():
            return self._rooms
        ends = batch.ends[:, :, None]
        old = (ends == self._ends[:, None]) * self._rooms[:, None]
        new = (ends == both_sides(batch.hands)[:, None]) * self._ranks[:, None]
        rooms: Ints = np.maximum(old.max(axis=2), new.max(axis=2))
        return rooms

    def _neighbours(self, others: Ints, worths: Ints, rooms: Ints, gap: Ints, stretch: Ints) -> list[Ints]:
        """How placing each card would bear on the cards of one hand.

        The worth of those it skips, of those it leaves no other end for, and of those that could
        follow it before another end is nearer; then how close the first of these is.
        """
        homes = _count(rooms[:, :, None] > others[:, None], axis=1).sum(axis=0, dtype=np.int8)
        behind = others.swapaxes(0, 1)[:, :, None] - self._ranks
        weights = np.minimum(worths, 12)[:, None, None]  # ten of them must fit in a byte
        skipped = (behind > 0) & (behind <= gap)
        following = (behind < 0) & (behind >= -stretch) & (weights > 0)
        return [
            _total(skipped, weights),
            _total(skipped, weights * (homes == 1)[:, None, None]),
            _total(following, weights),
            np.minimum(_least(following, -behind, axis=0), 2 * NEAR),
        ]


def between_rounds(batch: Batch) -> Ints:
    """Features (feature, seat, game) of each seat and its neighbours, before a deal."""
    beyond = _beyond(batch.deck, batch.ends)
    pink, grey = IS_PINK.take(batch.deck), IS_GREY.take(batch.deck)
    shape = batch.pinks.shape
    own = np.concatenate(
        [
            _count(beyond, axis=0).reshape(6, *shape),
            _count(beyond & pink[:, None, None, None], axis=0).reshape(6, *shape),
            _count(beyond & grey[:, None, None, None], axis=0).reshape(6, *shape),
            [_count(beyond.max(axis=(1, 2)), axis=0)],
            [_count(batch.ends[0] == 0, axis=0), batch.pinks],
        ]
    )
    neighbours = [np.roll(own, step, axis=1) for step in (1, -1)[: batch.seats - 1]]
    pinks_left = np.broadcast_to(_count(pink, axis=0), (1, *shape))
    return np.concatenate([own, *neighbours, pinks_left])
