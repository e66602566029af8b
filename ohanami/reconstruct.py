"""A game that would give a view, with which a guest tells a real view from an impossible one."""

from common.core.game import Json
from ohanami.pieces import CARDS, Card
from ohanami.rules import HAND_SIZE, TURNS, Move, View, direction


def reconstruct(view: View) -> tuple[Json, list[Move]]:
    """A deal and the moves so far. Each hand is traced back to its first owner, and filled up at will."""
    position, seats = view.position, view.position.seats
    dealt: list[list[Card]] = [[] for _hand in range(position.round * seats)]

    def trace(cards: tuple[Card, ...], holder: int, round_number: int, passes: int) -> None:
        owner = (holder - direction(round_number) * passes) % seats
        dealt[(round_number - 1) * seats + owner] += cards

    moves: list[Move] = []
    for number, turn in enumerate(position.turns):
        moves += (*turn.picks, *turn.places)
        for pick in turn.picks:
            trace(pick.cards, pick.seat, number // TURNS + 1, number % TURNS)
    for holder, hand in enumerate(view.hands):
        trace(hand or (), holder, position.round, position.turn - 1)
    unseen = sorted(set(CARDS).difference(*dealt))
    for cards in dealt:
        cards += [unseen.pop() for _missing in range(HAND_SIZE - len(cards))]
    return {"deck": [card for cards in dealt for card in cards] + unseen}, moves
