"""What Ohanami's table acts out: the reveal, a card's way to its garden, the count, and the passing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from common.table.ceremony import Cue
from ohanami.rules import Move, Pick, Place, Position, Turn
from ohanami.scoring import Tally

# Seconds.
REVEAL = 0.5
TRAVEL = 0.42
PASS = 0.6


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
    """A round's colours go on to the score pad one seat at a time."""

    round: int
    unwritten: frozenset[tuple[Tally, int]]
    tally: Tally | None = None  # the line that is being written
    seat: int | None = None


def written(count: Counting | None, tally: Tally, seat: int) -> int | None:
    """What the pad shows in that place by now."""
    return None if count and (tally, seat) in count.unwritten else tally.points[seat]


def total(count: Counting | None, pad: Sequence[Tally], seat: int) -> int:
    return sum(written(count, tally, seat) or 0 for tally in pad)


def history(position: Position) -> list[Move]:
    """Every public move, in order."""
    return [move for turn in position.turns for move in moves_of(turn)]


def moves_of(turn: Turn) -> tuple[Move, ...]:
    return (*turn.picks, *turn.places)


def between(before: Position, after: Position, order: Sequence[int]) -> list[Cue] | None:
    old, new = history(before), history(after)
    near = len(new) - len(old) <= 3 * after.seats and len(after.turns) <= before.turns_done + 1
    if not near or new[: len(old)] != old:
        return None
    moves, cues = new[len(old) :], []
    if any(isinstance(move, Pick) for move in moves):
        cues.append(Cue(REVEAL + 0.5, Revealing(), ("card",)))
    if any(isinstance(move, Place) for move in moves):
        cues += [Cue(0.6 * TRAVEL, Placing()), Cue(0.4 * TRAVEL + 0.05, Placing(), ("place",))]
    if len(after.pad) > len(before.pad) and not after.over:
        cues += count(after.pad, order)
    if after.turns_done > before.turns_done and not after.over:
        cues.append(passing())
    return cues


def passing() -> Cue:
    return Cue(PASS + 0.3, Passing(), ("pass",))


def count(pad: Sequence[Tally], order: Sequence[int]) -> Iterator[Cue]:
    """Write the pad's last round."""
    tallies = [tally for tally in pad if tally.round == pad[-1].round]
    now = Counting(pad[-1].round, frozenset((tally, seat) for tally in tallies for seat in order))
    yield Cue(0.5, now)
    for tally in tallies:
        finale = tally.colour == "pink"
        yield Cue(0.9 if finale else 0.5, now := replace(now, tally=tally, seat=None))
        for seat in order:
            seconds = (0.45 + 0.03 * tally.counts[seat]) * (1.5 if finale else 1)
            yield Cue(seconds, now := replace(now, seat=seat))
            yield Cue(0.35, now := replace(now, unwritten=now.unwritten - {(tally, seat)}), ("count",))
    yield Cue(0.8, replace(now, seat=None))
