"""Whether the puzzle rating settles, and whether solvers succeed as often as is aimed at.

python -m tools.benchmarks.puzzles [--puzzles N] [--solvers N]
python -m tools.benchmarks.puzzles --birds [--puzzles N] [--solvers N]

A simulated solver succeeds by Elo's formula. With `--birds`, birds of the ladder really try the first move,
with other seeds than those that measured the difficulties.
"""

import argparse
import random
import statistics
import sys
from collections.abc import Callable, Sequence
from typing import NamedTuple

from common import catalog
from common.bots import think
from common.features.puzzles import choice, rating
from common.features.puzzles.puzzle_file import Puzzle
from common.features.puzzles.themes import right_moves
from tools.training.difficulty import BUDGET

STRENGTHS = {"garden": (800, 1070, 1380), "ohanami": (860, 1180, 1640)}  # each is that of a bird
SETTLING = 10  # puzzles, which are left out of the solving rate

Solver = Callable[[Puzzle, random.Random], bool]


class Run(NamedTuple):
    puzzles: list[Puzzle]
    solved: list[bool]
    ratings: list[float]  # after each


def simulated(strength: int) -> Solver:
    return lambda puzzle, luck: luck.random() < 1 / (1 + 10 ** ((puzzle.difficulty - strength) / 400))


def bird(level: str) -> Solver:
    def tries(puzzle: Puzzle, luck: random.Random) -> bool:
        match, right = catalog.open_match(puzzle.record), right_moves(puzzle)
        view = match.state.view(right[0].seat, open_hands=not puzzle.judged)
        return think.choose(match.game.id, view, level, BUDGET, luck.randrange(10**3, 10**9)) in right

    return tries


def run(game_id: str, solver: Solver, count: int, seed: int) -> Run:
    """A newcomer's first tries, at the puzzles that Next would offer."""
    done, skill, luck = Run([], [], []), rating.start(game_id), random.Random(seed)
    new = {each.id: each for each in choice.every_puzzle(game_id)}
    for number in range(count):
        puzzle = choice.choose(list(new.values()), round(skill.mean), done.puzzles, f"{seed} {number}")
        solved = solver(new.pop(puzzle.id), luck)
        skill = rating.after(skill, puzzle.difficulty, solved)
        done.puzzles.append(puzzle)
        done.solved.append(solved)
        done.ratings.append(skill.mean)
    return done


def error(runs: Sequence[Run], strength: int, after: int) -> float:
    """How far the ratings are from the strength after so many puzzles, as a root mean square."""
    return float(statistics.fmean((each.ratings[after - 1] - strength) ** 2 for each in runs) ** 0.5)


def solving_rate(runs: Sequence[Run], until: int) -> float:
    return statistics.fmean(solved for each in runs for solved in each.solved[SETTLING:until])


def judged_share(runs: Sequence[Run]) -> float:
    return statistics.fmean(puzzle.judged for each in runs for puzzle in each.puzzles)


def repeated_themes(runs: Sequence[Run]) -> float:
    """The share of puzzles that have the theme of the one before."""
    pairs = (pair for each in runs for pair in zip(each.puzzles, each.puzzles[1:], strict=False))
    return statistics.fmean(first.theme == second.theme for first, second in pairs)


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--birds", action="store_true")
    parser.add_argument("--puzzles", type=int, default=100, help=f"for each solver; over {2 * SETTLING + 1}")
    parser.add_argument("--solvers", type=int, default=30, help="of each strength")
    arguments = parser.parse_args(words)
    for game_id, strengths in STRENGTHS.items():
        ladder, count = catalog.load_game(game_id).ladder, arguments.puzzles
        for strength in strengths:
            level = min(ladder, key=lambda rung: abs(rung.rating - strength)).level
            solver = bird(level) if arguments.birds else simulated(strength)
            runs = [run(game_id, solver, count, seed) for seed in range(arguments.solvers)]
            errors = ", ".join(f"{error(runs, strength, n):.0f} after {n}" for n in (10, count // 2, count))
            print(
                f"{game_id} {level if arguments.birds else 'simulated'} {strength}: "
                f"ends at {statistics.fmean(each.ratings[-1] for each in runs):.0f}; off by {errors}; "
                f"solves {solving_rate(runs, count // 2):.0%} until {count // 2}, "
                f"{solving_rate(runs, count):.0%} until {count}; judged {judged_share(runs):.0%}; "
                f"theme repeated {repeated_themes(runs):.0%}",
                flush=True,
            )
    return 0


if __name__ == "__main__":
    sys.exit(main())
