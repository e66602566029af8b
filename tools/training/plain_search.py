"""A second proof of a puzzle, for any game. It knows only the legal moves and the final score sheet."""

from common import catalog
from common.core.game import State
from common.features.puzzles.puzzle_file import Puzzle


def wins(state: State, seat: int) -> bool:
    """Whether the seat can make sure of winning alone. Its secret move is made first, and seen."""
    table = state.view(None)
    if not table.to_move:
        return table.sheet().winners == (seat,)
    mover = seat if seat in table.to_move else table.to_move[0]
    outcomes = (wins(state.play(move), seat) for move in state.view(mover).legal_moves())
    return any(outcomes) if mover == seat else all(outcomes)


def objection(puzzle: Puzzle) -> str | None:
    """Say what is wrong with a puzzle. Nothing is, if its solution is the only move that wins."""
    match = catalog.open_match(puzzle.record)
    solution = match.game.read_move(puzzle.solution)
    seat = solution.seat
    winners = [move for move in match.view(seat).legal_moves() if wins(match.state.play(move), seat)]
    return None if winners == [solution] else f"the moves that win are {winners}, not {solution} alone"
