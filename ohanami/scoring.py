"""A round's score, itemised: the count, the score pad and the score sheet all read these."""

from collections.abc import Iterable
from dataclasses import dataclass

from common.core.game import Row, Sheet
from common.core.phrase import Phrase
from ohanami.pieces import COLOUR_NAMES, COLOURS, Card, Colour, colour_of

POINTS_EACH = {"blue": 3, "green": 4, "grey": 7}
PINK_CAP = 15
SCORED_IN_ROUND = {1: COLOURS[:1], 2: COLOURS[:2], 3: COLOURS}


@dataclass(frozen=True, slots=True)
class Tally:
    """One line of the score pad: a colour after a round, with each seat's number of cards."""

    round: int
    colour: Colour
    counts: tuple[int, ...]

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(colour_points(self.colour, count) for count in self.counts)


def colour_points(colour: Colour, count: int) -> int:
    """What that many cards of a colour score, each time the colour is counted."""
    if colour == "pink":
        counted = min(count, PINK_CAP)
        return counted * (counted + 1) // 2
    return POINTS_EACH[colour] * count


def count_colours(gardens: Iterable[Iterable[Card]]) -> dict[Colour, int]:
    colours = [colour_of(card) for garden in gardens for card in garden]
    return {colour: colours.count(colour) for colour in COLOURS}


def tally_round(round_number: int, counts: Iterable[dict[Colour, int]]) -> tuple[Tally, ...]:
    """The pad's lines for a round, from each seat's colour counts."""
    counts = list(counts)
    return tuple(
        Tally(round_number, colour, tuple(count[colour] for count in counts))
        for colour in SCORED_IN_ROUND[round_number]
    )


def pad_totals(pad: tuple[Tally, ...], seats: int) -> tuple[int, ...]:
    return tuple(sum(tally.points[seat] for tally in pad) for seat in range(seats))


def pad_sheet(pad: tuple[Tally, ...], seats: int) -> Sheet:
    """The pad as a score sheet. The cherry blossom is counted last, and settles the game."""
    rows = tuple(
        Row(
            Phrase("Round {round}: {colour}", round=tally.round, colour=COLOUR_NAMES[tally.colour]),
            tally.points,
            tuple(f"ohanami/suit-{tally.colour}" if count else None for count in tally.counts),
            category=COLOUR_NAMES[tally.colour],
        )
        for tally in pad
    )
    scores = pad_totals(pad, seats)
    if not pad or pad[-1].colour != "pink":
        return Sheet(rows, scores)
    ranks = list(zip(scores, pad[-1].counts, strict=True))
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
    tie_break = None
    if len(winners) > 1:
        tie_break = Phrase("Equal in points and in cherry blossom: the win is shared.")
    elif scores.count(max(scores)) > 1:
        tie_break = Phrase("A tie goes to whoever placed more cherry blossom.")
    return Sheet(rows, scores, winners, tie_break)
