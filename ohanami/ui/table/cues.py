"""What Ohanami's table acts out: the reveal, a card's way to its garden, the count, and the passing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from common.table.ceremony import Cue
from ohanami.pieces import Colour
from ohanami.rules import Move, Pick, Place, Position
from ohanami.scoring import Tally, colour_points

# Seconds.
REVEAL = 0.45
REVEAL_STEP = 0.1  # from one seat's cards to the next's
TRAVEL = 0.34
PASS = 0.6
TREE = 0.31  # from one cherry tree's opening to the next
_READING = 0.35  # for each seat's revealed cards
_SWEEP = 0.6  # the share of a cue in which all beds turn to its colour
_NOTES = 6  # of the rising scale that the trees open to


@dataclass(frozen=True)
class Revealing:
    pass


@dataclass(frozen=True)
class Placing:
    pass


@dataclass(frozen=True)
class Passing:
    """Every hand comes from the deck in a round's first turn, and afterwards from a neighbour."""


@dataclass(frozen=True)
class Counting:
    """A round's colours go on to the score pad, for all seats at once."""

    round: int
    unwritten: frozenset[tuple[Tally, int]]
    tally: Tally | None = None  # the line that is being written
    former: Colour | None = None  # the colour that stands out in the beds as this cue begins


@dataclass(frozen=True)
class Standings(Counting):
    """After a round but the last: who leads, and what the next one brings."""


@dataclass(frozen=True)
class Closing(Counting):
    """Doors slide across the table, to open on the first player's trees."""


@dataclass(frozen=True)
class Blossoming(Counting):
    """Each seat's garden fills the window while its cherry trees open, and the totals stay covered.

    Then the doors shut, all totals climb together until only the highest is left, and the doors open on it.
    """

    order: tuple[int, ...] = ()  # the seats, as they lie at the table
    seat: int = 0
    phase: Literal["arriving", "opening", "shutting", "adding", "waiting", "won"] = "arriving"
    previous: int | None = None  # the seat that the view arrives from; None for the table
    opened: int = 0
    clock: tuple[float, float] = (0, 0)  # seconds since the first tree opened, at this cue's start and end


def written(count: Counting | None, tally: Tally, seat: int) -> int | None:
    """What the pad shows in that place by now."""
    if not count or (tally, seat) not in count.unwritten:
        return tally.points[seat]
    opening = isinstance(count, Blossoming) and (count.tally, count.seat) == (tally, seat)
    return colour_points(tally.colour, count.opened) if opening and isinstance(count, Blossoming) else None


def standing_out(count: Counting, progress: float, along: float) -> Colour | None:
    """The colour that a bed shows, `along` the table from 0 to 1. The beds change one after another."""
    if progress < _SWEEP * along:
        return count.former
    return count.tally.colour if count.tally else None


def total(count: Counting | None, pad: Sequence[Tally], seat: int) -> int:
    return sum(written(count, tally, seat) or 0 for tally in pad)


def history(position: Position) -> list[Move]:
    """Every public move, in order."""
    return [move for turn in position.turns for move in turn.moves]


def between(before: Position, after: Position) -> list[Cue] | None:
    old, new = history(before), history(after)
    near = len(new) - len(old) <= 3 * after.seats and len(after.turns) <= before.turns_done + 1
    if not near or new[: len(old)] != old:
        return None
    moves, cues = new[len(old) :], []
    if any(isinstance(move, Pick) for move in moves):
        cues.append(Cue(REVEAL + _READING * after.seats, Revealing(), ("card",)))
    if any(isinstance(move, Place) for move in moves):
        cues += [Cue(0.6 * TRAVEL, Placing()), Cue(0.3 * TRAVEL, Placing(), ("place",))]
    if len(after.pad) > len(before.pad) and not after.over:
        cues += count(after, range(after.seats))
    if after.turns_done > before.turns_done and not after.over:
        cues.append(passing())
    return cues


def passing() -> Cue:
    return Cue(PASS + 0.3, Passing(), ("pass",))


def count(position: Position, order: Sequence[int]) -> Iterator[Cue]:
    """Write the pad's last round. The finale visits the seats in this order."""
    number = position.pad[-1].round
    tallies = [tally for tally in position.pad if tally.round == number]
    now = Counting(number, frozenset((tally, seat) for tally in tallies for seat in order))
    yield Cue(0.5, now)
    for tally in tallies:
        if tally.colour != "pink":
            yield Cue(0.7, now := replace(now, tally=tally))
            now = replace(
                now, unwritten=now.unwritten - {(tally, seat) for seat in order}, former=tally.colour
            )
            yield Cue(1.0, now, ("count",), stop=True)
    if position.over:
        yield Cue(0.45, Closing(number, now.unwritten, former=now.former), ("pass",))
        yield from _finale(position, Blossoming(number, now.unwritten, tallies[-1], order=tuple(order)))
    else:
        yield Cue(4.5, Standings(number, now.unwritten), stop=True)


def climbed(scores: Sequence[int], cue: Blossoming, progress: float) -> int:
    """The figure that the totals have climbed to. It slows, and ends where the best two are still level."""
    share = {"adding": 1 - (1 - progress) ** 3, "waiting": 1}.get(cue.phase, 0)
    return round(share * sorted(scores)[-2])


def _finale(position: Position, now: Blossoming) -> Iterator[Cue]:
    """Until the last cue, nothing depends on who has won."""
    blossom, previous = position.pad[-1], None
    for seat in now.order:
        now = replace(now, seat=seat, phase="arriving", previous=previous, opened=0, clock=(0, 0))
        yield Cue(0.75, now)
        trees, previous = blossom.counts[seat], seat
        for tree in range(trees):
            now = replace(now, phase="opening", opened=tree + 1, clock=(tree * TREE, (tree + 1) * TREE))
            yield Cue(TREE, now, (f"bloom-{1 + tree * min(_NOTES, trees) // trees}",))
        rest, unwritten = 1.0, now.unwritten - {(blossom, seat)}
        now = replace(now, phase="opening", unwritten=unwritten, clock=(trees * TREE, trees * TREE + rest))
        yield Cue(rest, now, ("count",), stop=True)
    yield Cue(0.45, replace(now, phase="shutting"), ("pass",))
    yield Cue(2.8, replace(now, phase="adding"))
    yield Cue(0.8, replace(now, phase="waiting"), ("count",), stop=True)
    winner = position.sheet().winners[0]
    won = replace(now, seat=winner, phase="won", opened=blossom.counts[winner])
    yield Cue(3.6, won, ("blossom",), stop=True)
