"""The figures that the scoring help shows. They use only cards that every player can see."""

from collections.abc import Collection, Sequence

from ohanami.pieces import CARDS, Card
from ohanami.rules import GARDENS, Garden, Position, fits, skipped
from ohanami.scoring import SCORED_IN_ROUND, Tally, colour_points, count_colours

_WORTH_A_NEW_GARDEN = 12  # skipped numbers


def projected(pad: Sequence[Tally], seat: int, gardens: Sequence[Garden]) -> int:
    """The seat's final total if it placed no more cards."""
    counts, scored = count_colours(gardens), {tally.round for tally in pad}
    return sum(tally.points[seat] for tally in pad) + sum(
        colour_points(colour, counts[colour])
        for number, colours in SCORED_IN_ROUND.items()
        if number not in scored
        for colour in colours
    )


def still_out(position: Position) -> frozenset[Card]:
    """The cards that nobody has revealed: in a hand, in the deck, or never to be dealt."""
    return frozenset(CARDS).difference(*(pick.cards for turn in position.turns for pick in turn.picks))


def room_left(garden: Garden, out: Collection[Card]) -> tuple[int, int]:
    """How many of the cards in `out` would fit above a garden, and how many below."""
    return sum(card > garden[-1] for card in out), sum(card < garden[0] for card in out)


def cheapest_garden(gardens: Sequence[Garden], card: Card) -> tuple[float, int | None]:
    """The garden where a card wastes least, after what it wastes there; the box if it fits nowhere."""
    costs = [
        (skipped(gardens[row], card) if gardens[row] else _WORTH_A_NEW_GARDEN, row)
        for row in range(GARDENS)
        if fits(gardens[row], card)
    ]
    return min(costs) if costs else (float("inf"), None)
