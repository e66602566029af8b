"""A hint as the table shows it: which cards and places it points at, and how much each other choice loses."""

from collections.abc import Collection

from common.table.situation import TableContext
from ohanami.pieces import Card
from ohanami.rules import Move, Pick, Place
from ohanami.ui.table.hand import Hand
from ohanami.ui.table.plans import Row


def _cards_of(move: Move | None) -> tuple[Card, ...]:
    return move.cards if isinstance(move, Pick) else (move.card,) if isinstance(move, Place) else ()


def suggested_cards(context: TableContext[Move]) -> tuple[Card, ...]:
    return _cards_of(context.suggestion)


def ringed_cards(context: TableContext[Move]) -> tuple[Card, ...]:
    """The suggested cards, and those that words beside the table speak of."""
    return tuple(card for move in (context.suggestion, *context.ringed) for card in _cards_of(move))


def card_losses(context: TableContext[Move], chosen: Collection[Card]) -> dict[Card, float]:
    """Each card's best move against the best of all; for a pick, one that goes with what is chosen."""
    best = max(context.ratings.values(), default=0)
    losses: dict[Card, float] = {}
    for move, value in context.ratings.items():
        cards = _cards_of(move)
        for card in cards:
            partners = set(chosen) - {card}
            if not partners or partners & set(cards):
                losses[card] = min(losses.get(card, best - value), best - value)
    return losses


def place_losses(hand: Hand) -> dict[Row, float]:
    """Those of the aimed card, or else of the suggested one."""
    context = hand.now.context
    card = hand.aimed or next(iter(suggested_cards(context)), None)
    best = max(context.ratings.values(), default=0)
    return {
        move.row: best - value
        for move, value in context.ratings.items()
        if isinstance(move, Place) and move.card == card
    }
