"""A second, fast form of the rules: many games at once, all at the same turn, in NumPy arrays.

Every array ends in the axes (seat, game). Which low end belongs with which high end never matters,
so a seat's gardens are two sorted triples. The high side is mirrored (card 120 is 1), which lets
one piece of code serve both: on either side a card fits an end that is greater than it.
"""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ohanami.pieces import CARDS, colour_of
from ohanami.rules import HAND_SIZE, TURNS, direction
from ohanami.scoring import PINK_CAP, POINTS_EACH, SCORED_IN_ROUND

Ints = NDArray[np.signedinteger[Any]]
Bools = NDArray[np.bool_]

MIRROR = len(CARDS) + 1

# The ways to place a card. Of several ends on one side the nearest is never worse than the rest.
BELOW, ABOVE, START, DISCARD = WAYS = range(4)

_COLOURS = np.array([colour_of(card) for card in range(MIRROR)])
IS_GREY, IS_PINK = _COLOURS == "grey", _COLOURS == "pink"
_SCORED = [
    [POINTS_EACH.get(colour, 0) * (colour in scored) for colour in _COLOURS.tolist()]
    for scored in SCORED_IN_ROUND.values()
]
# By round, then card: all that a card placed now will have scored by the end, pink apart.
POINTS = np.array([np.sum(_SCORED[now:], axis=0) for now in range(len(_SCORED))], np.int8)


def both_sides(cards: Ints) -> Ints:
    """Cards as the low side and the mirrored high side see them, along a new first axis."""
    return np.stack([cards, MIRROR - cards])


@dataclass
class Batch:
    """Games in progress. Cards stay in `hands`, marked as `taken`, until the hands pass on."""

    turn: int  # 0 to 14, counted through the rounds
    ends: Ints  # (side, 3, seat, game), ascending; 0 stands for an empty garden
    pinks: Ints  # (seat, game)
    points: Ints  # (seat, game): the final score if nothing more were placed
    hands: Ints  # (slot, seat, game), ascending
    taken: Bools  # (slot, seat, game)
    deck: Ints  # (card, game)

    @classmethod
    def start(cls, seats: int, decks: Ints) -> Self:
        """New games, one for each column of `decks`, before the first deal."""
        shape = (seats, decks.shape[1])
        return cls(
            turn=0,
            ends=np.zeros((2, 3, *shape), np.int8),
            pinks=np.zeros(shape, np.int8),
            points=np.zeros(shape, np.int16),
            hands=np.zeros((0, *shape), np.int8),
            taken=np.zeros((0, *shape), np.bool_),
            deck=decks.astype(np.int8),
        )

    @property
    def seats(self) -> int:
        return len(self.pinks)

    @property
    def games(self) -> int:
        return int(self.pinks.shape[1])

    @property
    def round(self) -> int:
        """Counted from 0; it is 3 once the game is over."""
        return self.turn // TURNS

    @property
    def direction(self) -> int:
        return direction(self.round + 1)

    def repeated(self, times: int) -> Self:
        """A copy that holds the whole run of games `times` over."""
        return type(self)(
            self.turn,
            np.tile(self.ends, times),
            np.tile(self.pinks, times),
            np.tile(self.points, times),
            np.tile(self.hands, times),
            np.tile(self.taken, times),
            np.tile(self.deck, times),
        )

    def deal(self) -> None:
        dealt, self.deck = np.split(self.deck, [self.seats * HAND_SIZE])
        self.hands = np.sort(dealt.reshape(self.seats, HAND_SIZE, -1).swapaxes(0, 1), axis=0).copy()
        self.taken = np.zeros(self.hands.shape, np.bool_)

    def worth(self, cards: Ints, pinks: Ints) -> Ints:
        """What each card would add to the final score of a seat with so many pink cards."""
        next_pink = (pinks + 1) * (pinks < PINK_CAP)
        worth: Ints = POINTS[self.round].take(cards) + IS_PINK.take(cards) * next_pink
        return worth

    def place(self, slots: Ints, ways: Ints) -> None:
        """Every seat takes one card and places it. A slot of -1 leaves that seat as it is."""
        chosen = np.arange(len(self.hands), dtype=np.int8)[:, None, None] == slots
        self.taken |= chosen
        cards = (self.hands * chosen).sum(axis=0, dtype=np.int8)
        kept = (slots >= 0) & (ways != DISCARD)
        self.points += self.worth(cards, self.pinks) * kept
        self.pinks += IS_PINK.take(cards) & kept

        sided = both_sides(cards)[:, None]
        moved = (self.ends > sided) & (kept & np.stack([ways == BELOW, ways == ABOVE]))[:, None]
        moved[:, 1:] &= ~moved[:, :-1]
        started = kept & (ways == START)
        moved[:, 0] |= started
        self.ends += moved * (sided - self.ends)
        if started.any():
            for lower in (0, 1):
                pair = self.ends[:, lower : lower + 2]
                pair[:, 0], pair[:, 1] = pair.min(axis=1), pair.max(axis=1)

    def pass_on(self) -> None:
        """End the turn. After a round's last turn the hands are empty until the next `deal`."""
        left = self.hands.transpose(1, 2, 0)[~self.taken.transpose(1, 2, 0)]
        left = left.reshape(self.seats, self.games, len(self.hands) - 2)
        self.hands = np.roll(left, self.direction, axis=0).transpose(2, 0, 1).copy()
        self.taken = np.zeros(self.hands.shape, np.bool_)
        self.turn += 1
