"""A game played with the real box, as someone copies it in: the flowers, and what cannot be right."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Final, Literal

from common.core.fields import figures, known_id, optional
from common.core.game import Json, Sheet
from common.core.phrase import Phrase
from garden.board import CELLS, LINES, NEIGHBOURS, Board, Cell, Tower
from garden.pieces import (
    BIRDS,
    FLOWER_NAMES,
    FLOWERS,
    GARDEN_TILES,
    KOI,
    KOI_COUNT,
    TILE_OF,
    Flower,
    Tile,
    tile_name,
)
from garden.rules import STARTING_CELLS, Move, Placement, Position, View

Mark = Flower | Literal["koi", "empty"]  # what was entered for a cell

EMPTY: Final[Literal["empty"]] = "empty"
IN_THE_BOX: dict[Mark, int] = {flower: len(GARDEN_TILES) // len(FLOWERS) for flower in FLOWERS}
IN_THE_BOX[KOI] = KOI_COUNT
FLOCK_DIGITS = 3
BEST_FLOCK = 7  # a tile and its six neighbours
# A bird's eight tiles touch in at most 14 places, and all but the first may score for themselves too.
ALL_FLOCKS = len(BIRDS) * (14 + 7) + KOI_COUNT * BEST_FLOCK


def reading_order(tower: Tower) -> tuple[Cell, ...]:
    """As someone at the tower sees the board: line by line from the left, each from the top down."""
    return tuple(cell for line in LINES[tower] for cell in reversed(line))


def mark_name(mark: Mark) -> Phrase:
    if mark == EMPTY:
        return Phrase("Empty place")
    return tile_name(KOI) if mark == KOI else FLOWER_NAMES[mark]


def _stand_in(mark: Mark) -> Tile | None:
    """Lines take no notice of birds, so one bird stands in for them all."""
    if mark == EMPTY:
        return None
    return KOI if mark == KOI else TILE_OF[BIRDS[0], mark]


@dataclass
class CopiedBoard:
    mode: str
    seats: int
    marks: dict[Cell, Mark] = field(default_factory=dict)  # in the order they were entered
    flocks: dict[int, int] = field(default_factory=dict)  # by side
    starter: int = 0  # the side that moved first, which only a tie makes it worth asking

    @classmethod
    def read(cls, mode: str, seats: int, entries: Json) -> "CopiedBoard":
        """From what `written` gave. Raises Malformed."""
        board = cls(mode, seats)
        for cell, mark in (optional(entries, "marks", dict) or {}).items():
            board.marks[known_id(cell, CELLS, "cell")] = known_id(mark, board.palette, cell)
        board.flocks = figures(entries, "flocks", board.flock_sides, FLOCK_DIGITS)
        board.starter = optional(entries, "starter", int) or 0
        return board

    def written(self) -> Json:
        flocks = [self.flocks.get(side) for side in self.flock_sides]
        return {"marks": dict(self.marks), "flocks": flocks} | (
            {"starter": self.starter} if self.starter else {}
        )

    @property
    def position(self) -> Position:
        board = Board(tuple(_stand_in(self.marks.get(cell, EMPTY)) for cell in CELLS))
        return Position(self.mode, self.seats, board, first_side=self.starter)

    @property
    def palette(self) -> tuple[Mark, ...]:
        return (*IN_THE_BOX, EMPTY) if self.seats == 1 else tuple(IN_THE_BOX)

    @property
    def flock_sides(self) -> list[int]:
        """The sides that can have flock points."""
        position = self.position
        return sorted({side for seat in range(self.seats) if (side := position.flock_side(seat)) is not None})

    @property
    def flock_points(self) -> tuple[int, ...]:
        return tuple(self.flocks.get(side, 0) for side in range(len(self.position.sides)))

    def ended(self) -> View:
        """As a game that is over. Each side's flock points stand in the log as one move."""
        position, anywhere = self.position, STARTING_CELLS[self.seats][0]
        seats = {position.flock_side(seat): seat for seat in range(self.seats)}
        log = tuple(
            Placement(Move(seats[side], KOI, anywhere, BIRDS[0]), points)
            for side, points in self.flocks.items()
        )
        return View(replace(position, log=log), None, ((),) * self.seats, 0, ())

    def cells_with(self, *marks: Mark) -> tuple[Cell, ...]:
        return tuple(cell for cell in CELLS if self.marks.get(cell) in marks)

    def next_blank(self, tower: Tower, after: Cell | None = None) -> Cell | None:
        """The next cell to enter, going round to the start if need be."""
        order = reading_order(tower)
        start = order.index(after) if after else 0
        return next((cell for cell in order[start:] + order[:start] if cell not in self.marks), None)

    def sheet(self) -> Sheet:
        return self.position.final_sheet(self.flock_points)

    @property
    def turn_order_decides(self) -> bool:
        """Whether single players are tied for the lead. Any other tie has a fixed winner."""
        scores = self.sheet().scores
        return len(scores) == self.seats and scores.count(max(scores)) > 1 and any(scores)

    def omissions(self, names: Sequence[str]) -> list[Phrase]:
        found = []
        if blank := len(CELLS) - len(self.marks):
            found.append(Phrase("Places with nothing entered: {count}.", count=blank))
        return found + [
            Phrase("{name}: no flock points are entered.", name=names[side])
            for side in self.flock_sides
            if side not in self.flocks
        ]

    def board_problems(self) -> dict[Phrase, tuple[Cell, ...]]:
        """What no game could have left on the board, with the cells to look at again."""
        problems = dict(self._miscounts())
        starts = STARTING_CELLS[self.seats]
        if koi := tuple(cell for cell in starts if self.marks.get(cell) == KOI):
            problems[Phrase("A koi is on a starting place, where only a garden tile can be.")] = koi
        if self.seats == 1:
            problems.update(self._solo_problems())
        elif empty := self.cells_with(EMPTY):
            problems[Phrase("Only a solo game ends with empty places.")] = empty
        return problems

    def flock_problems(self, names: Sequence[str]) -> dict[Phrase, tuple[int, ...]]:
        """Flock points that nobody could have scored, with the sides that claim them."""
        problems: dict[Phrase, tuple[int, ...]] = {}
        placed = len(CELLS) - len(STARTING_CELLS[self.seats]) - len(self.cells_with(EMPTY))
        most = min(BEST_FLOCK * (max(placed, 0) // max(len(self.flock_sides), 1)), ALL_FLOCKS)
        for side, points in sorted(self.flocks.items()):
            if points == 1:
                problem = Phrase("{name}: 1 flock point, but a flock scores at least 2.", name=names[side])
            elif points > most:
                problem = Phrase(
                    "{name}: {points} flock points, but no more than {most} can be scored.",
                    name=names[side],
                    points=points,
                    most=most,
                )
            else:
                continue
            problems[problem] = (*problems.get(problem, ()), side)  # two sides may share a name
        if not problems and (total := sum(self.flocks.values())) > ALL_FLOCKS:
            problem = Phrase(
                "The flock points add up to {total}, but the tiles cannot make more than {most}.",
                total=total,
                most=ALL_FLOCKS,
            )
            problems[problem] = tuple(self.flocks)
        return problems

    def _miscounts(self) -> Iterator[tuple[Phrase, tuple[Cell, ...]]]:
        """A full board holds the whole box, so what is short tells what the extra tiles should be."""
        counts = Counter(self.marks.values())
        full = sum(counts[mark] for mark in IN_THE_BOX) == len(CELLS)
        for mark in sorted(IN_THE_BOX, key=lambda mark: IN_THE_BOX[mark] - counts[mark]):
            most = IN_THE_BOX[mark]
            values = {"kind": mark_name(mark), "count": counts[mark], "most": most}
            if counts[mark] > most:
                yield (
                    Phrase("Too many {kind} tiles: {count}, but the box has {most}.", **values),
                    self.cells_with(mark),
                )
            elif full and counts[mark] < most:
                yield Phrase("Too few {kind} tiles: {count} of {most}.", **values), ()

    def _solo_problems(self) -> Iterator[tuple[Phrase, tuple[Cell, ...]]]:
        starts, empty = STARTING_CELLS[1], self.cells_with(EMPTY)
        if bare := tuple(cell for cell in starts if cell in empty):
            yield Phrase("A starting place is never empty."), bare
        flowers = {cell: self.marks[cell] for cell in starts if self.marks.get(cell) in FLOWERS}
        if alike := tuple(cell for cell in flowers if [*flowers.values()].count(flowers[cell]) > 1):
            yield Phrase("A solo game starts with three different flowers."), alike
        if adrift := self._cut_off():
            yield Phrase("Some tiles have no chain of tiles to a starting place."), adrift
        finished = len(self.marks) == len(CELLS)
        if finished and len(self.cells_with(KOI)) < KOI_COUNT and self.position.cells_for(KOI):
            yield Phrase("The game is not over: a koi can still be placed."), ()

    def _cut_off(self) -> tuple[Cell, ...]:
        """Tiles that empty places part from the start. A cell not yet entered may still join them."""
        reached = list(STARTING_CELLS[self.seats])
        for cell in reached:
            reached += [c for c in NEIGHBOURS[cell] if c not in reached and self.marks.get(c) != EMPTY]
        return tuple(cell for cell in self.cells_with(*IN_THE_BOX) if cell not in reached)
