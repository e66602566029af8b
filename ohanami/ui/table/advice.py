"""A hint as the table shows it: which cards and places it points at, and how much each other choice loses."""

from collections.abc import Collection

from common.ui.controller import Desk
from ohanami.pieces import Card
from ohanami.rules import Pick, Place
from ohanami.ui.table.plans import Row


def _cards_of(move: object) -> tuple[Card, ...]:
    return move.cards if isinstance(move, Pick) else (move.card,) if isinstance(move, Place) else ()


def suggested_cards(desk: Desk) -> tuple[Card, ...]:
    return _cards_of(desk.suggestion)


def card_losses(desk: Desk, chosen: Collection[Card]) -> dict[Card, float]:
    """Each card's best move against the best of all; for a pick, one that goes with what is chosen."""
    best = max(desk.ratings.values(), default=0)
    losses: dict[Card, float] = {}
    for move, value in desk.ratings.items():
        cards = _cards_of(move)
        for card in cards:
            partners = set(chosen) - {card}
            if not partners or partners & set(cards):
                losses[card] = min(losses.get(card, best - value), best - value)
    return losses


def place_losses(desk: Desk, card: Card | None) -> dict[Row, float]:
    best = max(desk.ratings.values(), default=0)
    return {
        move.row: best - value
        for move, value in desk.ratings.items()
        if isinstance(move, Place) and move.card == card
    }
