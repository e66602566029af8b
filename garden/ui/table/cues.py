"""What Spring Garden's table acts out: a tile's landing, its flock, and the final count."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from common.table.ceremony import Cue
from common.table.rig import TURN_SECONDS
from garden.board import Tower
from garden.pieces import KOI
from garden.rules import Position, View
from garden.scoring import LineScore, score_lines
from garden.ui.table.hand import Now

_TRAVEL, _DROP = 0.45, 0.12  # seconds, from the hand and from just above the cell
_WALK = 0.6  # the share of a cue in which a marker walks


@dataclass(frozen=True)
class Landing:
    """The last move's tile is on its way."""

    seconds: float
    slot: int | None  # of the hand, if it was played here
    drew: bool


@dataclass(frozen=True)
class Flocking:
    pass


@dataclass(frozen=True)
class Counting:
    scores: tuple[int, ...]  # before the lit line
    side: int | None = None  # whose lines are being counted
    tower: Tower | None = None
    lines: tuple[LineScore, ...] = ()  # of that tower, so far
    lit: LineScore | None = None


def between(before: Now, view: View) -> list[Cue] | None:
    log, selection = view.position.log, before.selection
    if log == before.view.position.log:
        return []
    if not log or log[:-1] != before.view.position.log:
        return None
    placed = log[-1]
    slot = selection.held if selection.sent else None
    near = selection.sent and (selection.staged or selection.carried_at is not None)
    seconds = _DROP if near else _TRAVEL
    sounds = ("koi" if placed.move.tile == KOI else "place", *["flock"] * bool(placed.flock))
    return [
        Cue(0.7 * seconds, Landing(seconds, slot, before.view.bag_size > view.bag_size)),
        Cue(0.9 if placed.flock else 0.45, Flocking(), sounds),
    ]


def count(position: Position, home: Tower) -> Iterator[Cue]:
    """Each side's towers, last side first, on top of its flock points."""
    now = Counting(position.flocks)
    yield Cue(0.8, now)
    for side in reversed(range(len(position.sides))):
        for tower in position.towers_of(side):
            yield Cue(TURN_SECONDS + 0.3, now := Counting(now.scores, side, tower), look=tower)
            for line in score_lines(position.board, tower):
                now = replace(now, lines=(*now.lines, line))
                yield Cue(0.75 + 0.05 * line.points, replace(now, lit=line), ("count",), look=tower)
                now = replace(now, scores=_added(now.scores, side, line.points))
            yield Cue(0.8, now)
    yield Cue(0.4, look=home)


def scores(now: Now) -> tuple[float, ...]:
    """Where the markers have got to."""
    position, walked = now.view.position, min(1, now.progress / _WALK)
    if isinstance(now.cue, Landing | Flocking):
        placed = position.log[-1]
        side, left = position.flock_side(placed.move.seat), 1 - walked * isinstance(now.cue, Flocking)
        return tuple(
            flocks - left * placed.flock * (each == side) for each, flocks in enumerate(position.flocks)
        )
    if counting := now.next_cue(Counting):
        gain = walked * counting.lit.points if counting.lit else 0
        return tuple(score + gain * (side == counting.side) for side, score in enumerate(counting.scores))
    return position.flocks if now.view.to_move else now.view.sheet().scores


def _added(scores: tuple[int, ...], side: int, points: int) -> tuple[int, ...]:
    return (*scores[:side], scores[side] + points, *scores[side + 1 :])
