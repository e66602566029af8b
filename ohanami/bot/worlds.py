"""Determinisation: from a seat's view to batches of games that it cannot tell from the real one."""

from collections.abc import Sequence

import numpy as np

from ohanami.bot.afterstates import Afterstate, afterstate_of, revealed_picks
from ohanami.bot.batch import Batch, Bools, Ints
from ohanami.pieces import CARDS, Card
from ohanami.rules import View


def among(hands: Ints, cards: Sequence[Card]) -> Bools:
    wanted = np.zeros(len(CARDS) + 1, np.bool_)
    wanted[list(cards)] = True
    return wanted.take(hands)


class Worlds:
    """Deals the cards that a view does not show at random."""

    def __init__(self, view: View) -> None:
        position = view.position
        seats = range(position.seats)
        revealed = {card for turn in position.turns for pick in turn.picks for card in pick.cards}
        held = {card for hand in view.hands for card in hand or ()}
        self._unseen = np.array(sorted(set(CARDS) - revealed - held), np.int8)
        self._turn = position.turns_done
        self._now = [afterstate_of(position, seat, (), position.gardens[seat]) for seat in seats]

        # A batch keeps the revealed picks in the hands until the turn is over.
        shown = revealed_picks(position)
        unknown = (0,) * view.hand_size
        hands = [(*(view.hands[seat] or unknown), *shown.get(seat, ())) for seat in seats]
        self._hands = np.array(hands, np.int8).T
        self._placed = [place.card for place in position.turns[-1].places] if shown else []
        self.picked = [card for cards in shown.values() for card in cards]

    def sample(self, count: int, rng: np.random.Generator) -> Batch:
        cards = rng.permuted(np.tile(self._unseen, (count, 1)), axis=1).T
        hidden = self._hands == 0
        hands = np.repeat(self._hands[..., None], count, axis=-1)
        hands[hidden], deck = np.split(cards, [hidden.sum()])
        hands.sort(axis=0)
        ends, pinks, points = (np.repeat(part[..., None], count, axis=-1) for part in arrays(self._now))
        return Batch(self._turn, ends, pinks, points, hands, among(hands, self._placed), deck.copy())


def arrays(afterstates: Sequence[Afterstate]) -> tuple[Ints, Ints, Ints]:
    """Ends, pink counts and points, with the afterstates along the last axis."""
    return (
        np.array([afterstate.ends for afterstate in afterstates], np.int8).transpose(1, 2, 0),
        np.array([afterstate.pinks for afterstate in afterstates], np.int8),
        np.array([afterstate.points for afterstate in afterstates], np.int16),
    )


def with_afterstates(batch: Batch, seat: int, afterstates: Sequence[Afterstate]) -> Batch:
    """The games once over for each afterstate, which replaces whatever the seat did this turn."""
    tried = batch.repeated(len(afterstates))
    for whole, part in zip((tried.ends, tried.pinks, tried.points), arrays(afterstates), strict=True):
        whole[..., seat, :] = np.repeat(part, batch.games, axis=-1)
    cards = np.repeat(
        np.array([afterstate.cards for afterstate in afterstates], np.int8).T, batch.games, axis=-1
    )
    tried.taken[:, seat] = (tried.hands[:, seat] == cards[:, None]).any(axis=0)
    return tried
