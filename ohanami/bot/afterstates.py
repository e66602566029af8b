"""Afterstates: where a seat's whole turn leaves it, once both cards of its pick are placed."""

from collections.abc import Iterable
from typing import NamedTuple

from ohanami.bot.batch import ABOVE, BELOW, DISCARD, MIRROR, START
from ohanami.pieces import Card, colour_of
from ohanami.rules import ROUNDS, Garden, Position, with_card
from ohanami.scoring import SCORED_IN_ROUND, colour_points, count_colours

Gardens = tuple[Garden, ...]


class Afterstate(NamedTuple):
    """What a turn leaves a seat with, in the terms of a `Batch`. Equal ones are equally good."""

    cards: tuple[Card, ...]
    ends: tuple[tuple[int, ...], tuple[int, ...]]
    pinks: int
    points: int


def revealed_picks(position: Position) -> dict[int, tuple[Card, ...]]:
    """Each seat's cards of this turn, placed or not; none while the picks are secret."""
    return {pick.seat: pick.cards for pick in position.turns[-1].picks} if position.placing else {}


def rows_by_way(gardens: Gardens, card: Card) -> dict[int, int | None]:
    """The placements worth a thought: the nearest end on each side, an empty garden, the discard."""
    lows = [(garden[0], row) for row, garden in enumerate(gardens) if garden and card < garden[0]]
    highs = [(garden[-1], row) for row, garden in enumerate(gardens) if garden and card > garden[-1]]
    rows: dict[int, int | None] = {}
    if lows:
        rows[BELOW] = min(lows)[1]
    if highs:
        rows[ABOVE] = max(highs)[1]
    if () in gardens:
        rows[START] = gardens.index(())
    rows[DISCARD] = None
    return rows


def placed(gardens: Gardens, card: Card, row: int | None) -> Gardens:
    if row is None:
        return gardens
    return (*gardens[:row], with_card(gardens[row], card), *gardens[row + 1 :])


def outcomes(gardens: Gardens, cards: tuple[Card, ...]) -> list[Gardens]:
    """The gardens that some cards can sensibly make, placed in any order."""
    if not cards:
        return [gardens]
    return list(
        dict.fromkeys(
            outcome
            for card in cards
            for row in rows_by_way(gardens, card).values()
            for outcome in outcomes(placed(gardens, card, row), tuple(c for c in cards if c != card))
        )
    )


def final_score(position: Position, seat: int, gardens: Gardens) -> int:
    """The seat's score at the end if it had these gardens now and placed nothing more."""
    counts = count_colours(gardens)
    return position.scores[seat] + sum(
        colour_points(colour, counts[colour])
        for round_number in range(position.round, ROUNDS + 1)
        for colour in SCORED_IN_ROUND[round_number]
    )


def afterstate_of(position: Position, seat: int, cards: Iterable[Card], gardens: Gardens) -> Afterstate:
    lows = sorted(garden[0] if garden else 0 for garden in gardens)
    highs = sorted(MIRROR - garden[-1] if garden else 0 for garden in gardens)
    pinks = sum(colour_of(card) == "pink" for garden in gardens for card in garden)
    return Afterstate(
        tuple(sorted(cards)), (tuple(lows), tuple(highs)), pinks, final_score(position, seat, gardens)
    )
