"""What Spring Garden's table acts out: a tile's landing, its flock, and the final count."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from common.table.ceremony import Cue
from common.table.rig import SWEEP_SECONDS
from garden.board import Tower
from garden.pieces import KOI
from garden.rules import View
from garden.scoring import LineScore, score_lines
from garden.ui.table.hand import Now

_TRAVEL, _DROP = 0.45, 0.12  # seconds, from the hand and from just above the cell
_BLOOM = 0.11  # seconds from one flower of a line to the next
LONG_LINE = 4  # flowers, at which a line's birds take wing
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
    sheet: tuple[tuple[Tower, tuple[LineScore, ...]], ...] = ()  # the lines written so far, by tower
    side: int | None = None  # whose lines are being counted
    tower: Tower | None = None
    line: int | None = None  # the lit one
    blooms: int = 0  # how many of its flowers have opened
    scoring: bool = False  # they all have, and its figure shows
    won: bool = False  # it is over, and this is the winner's view

    @property
    def lines(self) -> tuple[LineScore, ...]:
        return dict(self.sheet).get(self.tower, ()) if self.tower else ()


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
    bird = placed.move.flock_bird
    sounds = (
        "koi" if placed.move.tile == KOI else "place",
        *(("wings", f"call-{bird}") if placed.flock else ()),
    )
    return [
        Cue(0.8 * seconds, Landing(seconds, slot, before.view.bag_size > view.bag_size)),
        Cue(1 if placed.flock else 0.5, Flocking(), sounds),
    ]


def count(view: View) -> Iterator[Cue]:
    """Each side's towers, last side first, on top of its flock points."""
    position, now = view.position, Counting(view.position.flocks)
    yield Cue(0.5, now, ("sweep",))
    for side in reversed(range(len(position.sides))):
        for tower in position.towers_of(side):
            now = Counting(now.scores, (*now.sheet, (tower, ())), side, tower)
            yield Cue(SWEEP_SECONDS + 0.1, now, look=tower)
            for number, line in enumerate(score_lines(position.board, tower)):
                for blooms in range(1, len(line.counted) + 1):
                    yield Cue(_BLOOM, replace(now, line=number, blooms=blooms), (f"bloom-{blooms}",), tower)
                now = replace(now, sheet=(*now.sheet[:-1], (tower, (*now.lines, line))))
                scoring = replace(now, line=number, blooms=len(line.counted), scoring=True)
                sounds = ("count", "wings") if len(line.counted) >= LONG_LINE else ("count",)
                yield Cue(0.28 + 0.04 * line.points, scoring, sounds, tower, stop=True)
                now = replace(now, scores=_added(now.scores, side, line.points))
            yield Cue(0.6, now, stop=True)
    (winner,) = view.sheet().winners
    tower = position.towers_of(winner)[0]
    yield Cue(2.4, Counting(now.scores, now.sheet, winner, tower, won=True), ("blossom",), tower, stop=True)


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
        gain = walked * counting.lines[-1].points if counting.scoring else 0
        return tuple(score + gain * (side == counting.side) for side, score in enumerate(counting.scores))
    return position.flocks if now.view.to_move else now.view.sheet().scores


def _added(scores: tuple[int, ...], side: int, points: int) -> tuple[int, ...]:
    return (*scores[:side], scores[side] + points, *scores[side + 1 :])
