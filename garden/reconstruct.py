"""A game that would give a view, with which a guest tells a real view from an impossible one."""

from common.core.game import Json
from garden.pieces import KOI
from garden.rules import HAND_SIZE, STARTING_CELLS, TOURNAMENT_KOI, Move, View


def reconstruct(view: View) -> tuple[Json, list[Move]]:
    """A deal and the moves so far. Hidden tiles are made up; each seat plays its tiles as it drew them."""
    position, unseen = view.position, list(view.unseen)
    moves = [placed.move for placed in position.log]
    drawn = []
    for seat in range(position.seats):
        tiles = [move.tile for move in moves if move.seat == seat]
        tiles += [tile or unseen.pop() for tile in view.hands[seat]]
        drawn.append([tile for tile in tiles if tile != KOI or position.mode == "standard"])
    bag = [drawn[seat].pop(0) for seat in _drawing_order(view, moves) if drawn[seat]]
    board = [position.board[cell] for cell in STARTING_CELLS[position.seats]]
    return {"board": board, "bag": bag + unseen}, moves


def _drawing_order(view: View, moves: list[Move]) -> list[int]:
    position = view.position
    if position.solo:
        return [0] * (len(moves) + 1)
    koi = TOURNAMENT_KOI[position.seats] if position.mode == "tournament" else (0,) * position.seats
    opening = [seat for seat in range(position.seats) for _place in range(HAND_SIZE - koi[seat])]
    return opening + [move.seat for move in moves]
