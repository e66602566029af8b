"""Deals and moves, to and from the record."""

from collections import Counter

from common.core.errors import Malformed
from common.core.fields import expect, optional, quoted, required
from common.core.game import Json
from common.core.phrase import Phrase
from common.core.shuffle import Shuffler
from ohanami.pieces import CARDS, Card
from ohanami.rules import Move, Pick, Place, State


def deal(mode: str, seats: int, seed: int) -> Json:
    return {"deck": Shuffler(seed).shuffled(CARDS)}


def start(mode: str, seats: int, data: Json) -> State:
    deck = _cards(data, "deck")
    found = Counter(deck)
    for card in CARDS:
        if found[card] != 1:
            raise Malformed(
                "the deck must hold card {card} once, not {count} times", card=card, count=found[card]
            )
    return State.start(seats, deck)


def read_move(data: Json) -> Move:
    seat = required(data, "seat", int)
    if "pick" in data:
        cards = _cards(data, "pick")
        if len(cards) != 2:
            raise Malformed("a pick is two different cards")
        return Pick(seat, (min(cards), max(cards)))
    card = _card(required(data, "card", int), "card")
    if "row" not in data:
        raise Malformed("{place} is missing", place="row")
    return Place(seat, card, optional(data, "row", int))


def write_move(move: Move) -> Json:
    if isinstance(move, Pick):
        return {"seat": move.seat, "pick": list(move.cards)}
    return {"seat": move.seat, "card": move.card, "row": move.row}


def describe_move(move: Move) -> Phrase:
    if isinstance(move, Pick):
        return Phrase("pick {first} and {second}", first=move.cards[0], second=move.cards[1])
    if move.row is None:
        return Phrase("discard {card}", card=move.card)
    return Phrase("{card} into garden {number}", card=move.card, number=move.row + 1)


def _cards(data: Json, key: str) -> tuple[Card, ...]:
    return tuple(_card(card, f"{key}[{i}]") for i, card in enumerate(required(data, key, list)))


def _card(value: object, place: str) -> Card:
    card = expect(value, int, place)
    if card not in CARDS:
        raise Malformed("{place} must be a card from 1 to 120, not {value}", place=place, value=quoted(card))
    return card
