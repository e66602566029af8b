"""Measures the difficulty of a game's puzzles again, as after a change to its ladder.

python -m tools.training.difficulty GAME

Every bird of the ladder tries a puzzle a few times. Its difficulty is the rating of an opponent against whom,
by Elo's formula, the birds would win as many games as they had successes.
"""

import argparse
import bisect
import sys
from collections.abc import Sequence
from dataclasses import replace

from common import catalog
from common.bots import think
from common.core.budget import Budget
from common.core.ladder import Ladder
from common.features.puzzles import puzzle_file
from common.features.puzzles.puzzle_file import Puzzle
from common.features.puzzles.themes import right_moves

TRIES = 4  # for each bird
BUDGET = Budget(effort=30)
LEVELS = 5
_RATINGS = range(0, 3000, 10)  # none is negative


def fitted(ladder: Ladder, successes: int) -> int:
    """Half a try is counted the other way if all fail or all succeed, which keeps the rating finite."""
    successes_counted = min(max(successes, 0.5), TRIES * len(ladder) - 0.5)

    def expected(difficulty: int) -> float:
        return sum(TRIES / (1 + 10 ** ((difficulty - rung.rating) / 400)) for rung in ladder)

    return min(_RATINGS, key=lambda difficulty: abs(expected(difficulty) - successes_counted))


def level_of(ladder: Ladder, difficulty: int) -> int:
    """The levels divide the way from the weakest bird to the strongest into equal parts."""
    lowest, span = ladder[0].rating, ladder[-1].rating - ladder[0].rating
    return 1 + bisect.bisect([lowest + span * part / LEVELS for part in range(1, LEVELS)], difficulty)


def measured(puzzle: Puzzle) -> Puzzle:
    """The puzzle with its difficulty, and a judged one with the level that follows from it."""
    match, right = catalog.open_match(puzzle.record), right_moves(puzzle)
    game, view = match.game, match.state.view(right[0].seat, open_hands=not puzzle.judged)
    successes = sum(
        think.choose(game.id, view, rung.level, BUDGET, TRIES * number + attempt) in right
        for number, rung in enumerate(game.ladder)
        for attempt in range(TRIES)
    )
    difficulty = fitted(game.ladder, successes)
    level = level_of(game.ladder, difficulty) if puzzle.judged else puzzle.level
    return replace(puzzle, difficulty=difficulty, level=level)


def easiest_first(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    return sorted(puzzles, key=lambda puzzle: (puzzle.difficulty, puzzle.id))


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", choices=catalog.GAME_IDS)
    game_id = parser.parse_args(words).game
    for judged in (False, True):
        path = puzzle_file.file_of(game_id, judged=judged)
        puzzles = [measured(puzzle) for puzzle in puzzle_file.read(path)]
        puzzle_file.write(path, easiest_first(puzzles) if judged else puzzles)
        ratings = sorted(puzzle.difficulty for puzzle in puzzles)
        print(f"{path.name}: from {ratings[0]} to {ratings[-1]}, median {ratings[len(ratings) // 2]}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
