"""The rules of Spring Garden: what lies open on the table, the whole state, and one seat's view."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import chain

from common.core.errors import IllegalMove
from common.core.game import Part, Row, Sheet
from common.core.phrase import Phrase
from garden.board import CELLS, NEIGHBOURS, POND, TOWERS, Board, Cell, Tower
from garden.pieces import BIRD_OF, BIRDS, GARDEN_TILES, KOI, KOI_COUNT, Bird, Tile, tile_name
from garden.scoring import flock_points, score_lines

HAND_SIZE = 2
STARTING_CELLS: dict[int, tuple[Cell, ...]] = {
    1: ("d3", "c4", "e4"),
    2: ("d3", "c4"),
    3: ("d3", "c4", "e4"),
    4: ("d3", "c4", "d5", "e3"),
}
TOURNAMENT_KOI = {2: (2, 2), 3: (1, 1, 2), 4: (1, 1, 1, 1)}
# The side that gets a solo player's flock points: the player, nobody, or the rival.
SOLO_FLOCKS = {"solo-easy": 0, "solo-normal": None, "solo-hard": 1}
_MIDDLE_LINES = range(2, 5)  # the longest


@dataclass(frozen=True, slots=True)
class Move:
    seat: int
    tile: Tile
    cell: Cell
    bird: Bird | None = None  # what a koi counts as; None for a garden tile

    @property
    def flock_bird(self) -> Bird:
        return self.bird or BIRD_OF[self.tile]


@dataclass(frozen=True, slots=True)
class Placement:
    """A move that was made, and the points of its flock."""

    move: Move
    flock: int


@dataclass(frozen=True, slots=True)
class Position:
    """What everyone can see."""

    mode: str
    seats: int
    board: Board
    log: tuple[Placement, ...] = ()
    first_side: int = 0  # at our table pink always starts, but with the real box any side may

    @property
    def solo(self) -> bool:
        return self.seats == 1

    @property
    def turn(self) -> int:
        """The seat whose turn it is, if the game is not over."""
        return len(self.log) % self.seats

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        if self.solo:
            return ((0,), ())
        return ((0, 2), (1, 3)) if self.seats == 4 else tuple((seat,) for seat in range(self.seats))

    @property
    def last_moves(self) -> tuple[Placement, ...]:
        """Those since the mover's own last one, or the one just made in a solo game."""
        return self.log[-max(self.seats - 1, 1) :]

    def side_of(self, seat: int) -> int:
        return seat % len(self.sides)

    def tower_of(self, seat: int) -> Tower:
        return TOWERS[self.side_of(seat)]

    def towers_of(self, side: int) -> tuple[Tower, ...]:
        """The towers whose lines a side scores. The solo rival has two."""
        return TOWERS[1:] if self.solo and side == 1 else (TOWERS[side],)

    def flock_side(self, seat: int) -> int | None:
        """The side that this seat's flocks score for."""
        return SOLO_FLOCKS[self.mode] if self.solo else self.side_of(seat)

    @property
    def flocks(self) -> tuple[int, ...]:
        """Each side's flock points so far."""
        points = [0] * len(self.sides)
        sides = [self.flock_side(seat) for seat in range(self.seats)]
        for placed in self.log:
            if placed.flock and (side := sides[placed.move.seat]) is not None:
                points[side] += placed.flock
        return tuple(points)

    def objection(self, tile: Tile, cell: Cell) -> Phrase | None:
        """Why the tile may not go on the cell, if it may not."""
        if cell == POND:
            return Phrase("{cell} is the pond", cell=cell)
        if self.board[cell]:
            return Phrase("{cell} already has a tile", cell=cell)
        touching = [self.board[other] for other in NEIGHBOURS[cell] if self.board[other]]
        if self.solo and tile != KOI and self.log and self.log[-1].move.cell not in NEIGHBOURS[cell]:
            return Phrase("{cell} does not touch the tile placed last", cell=cell)
        if not touching:
            return Phrase("{cell} does not touch a tile", cell=cell)
        if self.solo and tile == KOI and all(other == KOI for other in touching):
            return Phrase("{cell} does not touch a garden tile", cell=cell)
        return None

    def cells_for(self, tile: Tile) -> tuple[Cell, ...]:
        return tuple(cell for cell in CELLS if not self.board[cell] and not self.objection(tile, cell))

    def after(self, move: Move) -> "Position":
        """The position with a tile placed, unchecked."""
        placed = Placement(move, flock_points(self.board, move.cell, move.flock_bird))
        return Position(
            self.mode, self.seats, self.board.with_tile(move.cell, move.tile), (*self.log, placed)
        )

    def is_over(self, hand: tuple[Tile | None, ...]) -> bool:
        """Whether the game has ended, given the hand of the seat whose turn it would be."""
        if self.solo:
            return not any(tile and self.cells_for(tile) for tile in set(hand))
        return not hand

    def final_sheet(self, flocks: tuple[int, ...]) -> Sheet:
        """The score if the game ends here, with these flock points."""
        sides = range(len(self.sides))
        lines = {tower: [line.points for line in score_lines(self.board, tower)] for tower in TOWERS}
        rows = [Row(Phrase("Flocks"), flocks), *map(self._line_row, range(len(lines[TOWERS[0]])))]
        scores = tuple(sum(row.points[side] for row in rows) for side in sides)
        winner = max(sides, key=lambda side: (scores[side], (side - self.first_side) % len(sides)))
        tie_break = None
        if scores.count(scores[winner]) > 1:
            tie_break = (
                Phrase("A tie goes to the rival: winning alone takes more points.")
                if self.solo
                else Phrase("A tie goes to the side later in turn order.")
            )
        note = (
            Phrase("The rival scores the lines of the blue and green towers together.") if self.solo else None
        )
        parts = ((), tuple(f"garden/marker-{tower}" for tower in self.towers_of(1))) if self.solo else ()
        return Sheet(
            tuple(rows), scores, (winner,), tie_break, {"flocks": flocks, "lines": lines}, note, parts
        )

    def _line_row(self, index: int) -> Row:
        by_side = [
            [score_lines(self.board, tower)[index] for tower in self.towers_of(side)]
            for side in range(len(self.sides))
        ]
        return Row(
            Phrase("Line {number}", number=index + 1),
            tuple(sum(line.points for line in lines) for lines in by_side),
            tuple(lines[0].picture if len(lines) == 1 else None for lines in by_side),
            tuple(tuple(Part(line.points, line.picture) for line in lines) for lines in by_side),
            Phrase("Middle 3 lines") if index in _MIDDLE_LINES else Phrase("Outer 4 lines"),
        )


@dataclass(frozen=True, slots=True)
class View:
    position: Position
    seat: int | None
    hands: tuple[tuple[Tile | None, ...], ...]  # None for a tile that this seat cannot see
    bag_size: int
    unseen: tuple[Tile, ...]  # the bag and the hidden hands together, sorted

    @property
    def simultaneous(self) -> bool:
        return False

    @property
    def to_move(self) -> tuple[int, ...]:
        turn = self.position.turn
        return () if self.position.is_over(self.hands[turn]) else (turn,)

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return self.position.sides

    @property
    def secrets_seen(self) -> int:
        return len(CELLS) - len(self.unseen)

    @property
    def hand(self) -> tuple[Tile, ...]:
        return () if self.seat is None else tuple(tile for tile in self.hands[self.seat] if tile)

    @property
    def discards(self) -> tuple[Tile, ...]:
        """The tiles left out of a solo game, because they repeated a starting flower."""
        placed = (tile for _cell, tile in self.position.board.items())
        in_play = Counter(filter(None, chain(placed, self.unseen, *self.hands)))
        return tuple(sorted((Counter(GARDEN_TILES) - in_play).elements()))

    def legal_moves(self) -> list[Move]:
        if self.seat != self.position.turn:
            return []
        return [
            Move(self.seat, tile, cell, bird)
            for tile in sorted(set(self.hand))
            for cell in self.position.cells_for(tile)
            for bird in (BIRDS if tile == KOI else (None,))
        ]

    def sheet(self) -> Sheet:
        flocks = self.position.flocks
        if self.to_move:
            return Sheet((Row(Phrase("Flocks"), flocks),), flocks, details={"flocks": flocks})
        return self.position.final_sheet(flocks)

    def sheet_if_ended(self) -> Sheet:
        sheet = self.position.final_sheet(self.position.flocks)
        return replace(sheet, winners=(), tie_break=None) if self.to_move else sheet


@dataclass(frozen=True, slots=True)
class State:
    position: Position
    hands: tuple[tuple[Tile, ...], ...]
    bag: tuple[Tile, ...]  # in drawing order

    @classmethod
    def start(cls, mode: str, seats: int, starting_tiles: tuple[Tile, ...], bag: tuple[Tile, ...]) -> "State":
        board = Board()
        for cell, tile in zip(STARTING_CELLS[seats], starting_tiles, strict=True):
            board = board.with_tile(cell, tile)
        hands = []
        for seat in range(seats):
            koi = KOI_COUNT if seats == 1 else TOURNAMENT_KOI[seats][seat] if mode == "tournament" else 0
            drawn = 1 if seats == 1 else HAND_SIZE - koi
            hands.append((KOI,) * koi + bag[:drawn])
            bag = bag[drawn:]
        return cls(Position(mode, seats, board), tuple(hands), bag)

    def play(self, move: Move) -> "State":
        self._check(move)
        draws = 0 if self.position.solo and move.tile == KOI else 1
        hand = list(self.hands[move.seat])
        hand.remove(move.tile)
        hands = (*self.hands[: move.seat], (*hand, *self.bag[:draws]), *self.hands[move.seat + 1 :])
        return replace(self, position=self.position.after(move), hands=hands, bag=self.bag[draws:])

    def view(self, seat: int | None, *, open_hands: bool = False) -> View:
        hands: list[tuple[Tile | None, ...]] = []
        unseen = list(self.bag)
        for owner, hand in enumerate(self.hands):
            # A solo player has nobody to hide from; tournament koi lie face up.
            if open_hands or owner == seat or self.position.solo:
                hands.append(hand)
                continue
            face_up = hand.count(KOI) if self.position.mode == "tournament" else 0
            hands.append((KOI,) * face_up + (None,) * (len(hand) - face_up))
            unseen += [tile for tile in hand if not (face_up and tile == KOI)]
        return View(self.position, seat, tuple(hands), len(self.bag), tuple(sorted(unseen)))

    def _check(self, move: Move) -> None:
        turn = self.position.turn
        if self.position.is_over(self.hands[turn]):
            raise IllegalMove("the game is over")
        if move.seat != turn:
            raise IllegalMove("it is the turn of seat {turn}, not seat {seat}", turn=turn, seat=move.seat)
        if move.tile not in self.hands[turn]:
            raise IllegalMove("seat {seat} holds no {tile}", seat=turn, tile=tile_name(move.tile))
        if move.tile == KOI and move.bird is None:
            raise IllegalMove("a koi needs a bird")
        if move.tile != KOI and move.bird is not None:
            raise IllegalMove("only a koi chooses its bird")
        if objection := self.position.objection(move.tile, move.cell):
            raise IllegalMove(objection.template, **objection.values)
