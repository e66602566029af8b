"""Alpha-beta search to the end of the game. For speed it plays on a plain list of tiles."""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from garden.board import INDEX, LINE_OF, LINES, NEIGHBOURS, TOWERS
from garden.pieces import BIRD_OF, BIRDS, FLOWER_OF, FLOWERS, KOI, Tile
from garden.rules import Move, Position, State
from garden.scoring import LINE_POINTS, flock_points

Tiles = tuple[Tile | None, ...]
Hand = tuple[Tile, ...]

# Each takes some tiles from a board: a cell's neighbours, and for each seat the lines that its tower sees.
_AROUND = [itemgetter(*map(INDEX.__getitem__, NEIGHBOURS[cell])) for cell in INDEX]
_LINES = [[itemgetter(*map(INDEX.__getitem__, line)) for line in LINES[tower]] for tower in TOWERS[:2]]
_THROUGH = [
    [lines[LINE_OF[tower][cell]] for cell in INDEX] for tower, lines in zip(TOWERS, _LINES, strict=False)
]


def lead(state: State, move: Move, limit: float = math.inf) -> float:
    after, seat, rival = state.play(move), move.seat, 1 - move.seat
    board, flocks = list(after.position.board.tiles), after.position.flocks
    own, other = (flocks[each] + sum(_points(line(board)) for line in _LINES[each]) for each in (seat, rival))
    free = tuple(cell for cell, tile in enumerate(board) if not tile)
    standing, hands = own - other, (after.hands[rival], after.hands[seat])
    final = standing - _best_gain(board, free, rival, *hands, after.bag, standing - limit, standing + limit)
    return final or (0.5 if seat else -0.5)  # a tie goes to whoever plays later


def obvious(state: State, seat: int) -> list[Move]:
    """Every move that would leave the largest lead if the game ended with it."""
    gains = {move: gain(state.position, move) for move in state.view(seat).legal_moves()}
    most = max(gains.values())
    return [move for move in gains if gains[move] == most]


def gain(position: Position, move: Move) -> int:
    """What a move adds to its player's lead at once: the flock and the line, less the rival's line."""
    own, rival = (
        _THROUGH[seat][INDEX[move.cell]](position.board.tiles) for seat in (move.seat, 1 - move.seat)
    )
    flock = flock_points(position.board, move.cell, move.flock_bird)
    return flock + _added(own, move.tile) - _added(rival, move.tile)


def _best_gain(
    board: list[Tile | None],
    free: Sequence[int],
    seat: int,
    hand: Hand,
    other_hand: Hand,
    bag: Hand,
    alpha: float,
    beta: float,
) -> float:
    """What the seat to move will add to its lead from here on, if that is within the bounds."""
    options = _options(board, free, seat, hand)
    if len(free) <= 1:
        return options[0][0] if options else 0
    for points, cell, slot in sorted(options, reverse=True):
        board[cell] = hand[slot]
        left, kept = [each for each in free if each != cell], hand[:slot] + hand[slot + 1 :] + bag[:1]
        answer = _best_gain(board, left, 1 - seat, other_hand, kept, bag[1:], points - beta, points - alpha)
        board[cell] = None
        alpha = max(alpha, points - answer)
        if alpha >= beta:
            break
    return alpha


def _options(
    board: list[Tile | None], free: Sequence[int], seat: int, hand: Hand
) -> list[tuple[int, int, int]]:
    """The gain, the cell and the slot of the hand, for each move."""
    options = []
    for cell in free:
        if any(around := _AROUND[cell](board)):
            own, rival = _THROUGH[seat][cell](board), _THROUGH[1 - seat][cell](board)
            for slot, tile in enumerate(hand):
                options.append((_flock(around, tile) + _added(own, tile) - _added(rival, tile), cell, slot))
    return options


@lru_cache(maxsize=4096)
def _flock(around: Tiles, tile: Tile) -> int:
    """A koi's bird matters only to its own flock, so it takes the largest."""
    birds = [BIRD_OF[other] for other in around if other in BIRD_OF]
    mates = max(map(birds.count, BIRDS)) if tile == KOI else birds.count(BIRD_OF[tile])
    return mates + 1 if mates else 0


@lru_cache(maxsize=4096)
def _added(line: Tiles, tile: Tile) -> int:
    return _points((*line, tile)) - _points(line)


@lru_cache(maxsize=4096)
def _points(line: Tiles) -> int:
    flowers = [FLOWER_OF[tile] for tile in line if tile in FLOWER_OF]
    return LINE_POINTS[max(map(flowers.count, FLOWERS)) + line.count(KOI)]
