"""Mines a game's judged puzzles from the bots' play, or judges the shipped ones again.

python -m tools.training.mine_middle_games GAME [--count N] [--out FILE]
python -m tools.training.mine_middle_games GAME --verify
python -m tools.training.mine_middle_games GAME --compare PLAYOUTS

Each find is saved at once, and a run adds to whatever the file holds. Delete the file to start afresh.
"""

import argparse
import itertools
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from common import catalog
from common.bots import think
from common.core.budget import Budget
from common.core.game import AnyGame, Move, View
from common.features.puzzles import puzzle_file
from common.features.puzzles.puzzle_file import Puzzle
from common.features.puzzles.themes import middle_games, right_moves
from tools.benchmarks.arena_search import SEARCH
from tools.training.candidates import Candidate, garden_candidates, ohanami_candidates
from tools.training.difficulty import easiest_first, measured
from tools.training.mine_puzzles import puzzle_id, report

MARGIN = 3  # points over every other move, in each long search
SEEDS = (1, 2)  # of the long searches; the hint's is 0
LONG = 4  # times the hint's effort
SCREENS = ((0.25, 2.0), (1, 2.7))  # a share of the hint's effort, and the margin that it must show
DOUBTFUL = 4  # points: a move that seems to be nearer than this is measured closely


@dataclass(frozen=True)
class Recipe:
    candidates: Callable[[range, int], Iterator[Candidate]]  # from some seeds, for a number of players
    games: int  # played at a time
    seats: tuple[int, ...]  # the numbers of players, taken in turn
    stage: Callable[[Any], int]  # which part of the game a view is in
    most_a_stage: int
    most_a_theme: int
    count: int = 210


RECIPES = {
    "garden": Recipe(
        garden_candidates,
        games=2000,
        seats=(2, 2, 3),
        stage=lambda view: sum(len(view.position.log) >= moves for moves in (18, 22)),
        most_a_stage=100,
        most_a_theme=34,
    ),
    "ohanami": Recipe(
        ohanami_candidates,
        games=1,
        seats=(2, 2, 3, 2, 2, 3, 2, 4),
        stage=lambda view: view.position.round,
        most_a_stage=80,
        most_a_theme=27,
    ),
}


def behind(leads: Mapping[Move, float], right: Sequence[Move]) -> dict[Move, float]:
    """How far each other decision falls short of the solution, the nearest first."""
    others = sorted((move for move in leads if move not in right), key=lambda move: -leads[move])
    return {move: leads[right[0]] - leads[move] for move in others}


def objection(game: AnyGame, view: View, solution: Move) -> str | None:
    """Why a move makes no judged puzzle, if it makes none. The cheapest tests come first."""
    middle = middle_games(game.id)
    right = middle.equivalents(view, solution)
    if any(move in right for move in middle.obvious(view)):
        return "the move is obvious"
    for thoroughness, least in SCREENS:
        gaps = behind(think.opinion(game.id, view, thoroughness), right)
        if min(gaps.values()) < least:
            return "a short search finds another move nearly as good"
    effort = game.load_advice().review_effort(view)

    def search(times: int, seed: int, focus: Move) -> dict[Move, float]:
        budget = Budget(effort=times * effort)
        return behind(game.load_bot().rate(view, budget, random.Random(seed), focus), right)

    doubtful, focused = set(), set()
    for seed in SEEDS:
        focused.add(nearest := next(iter(gaps)))
        gaps = search(LONG, seed, nearest)
        if min(gaps.values()) < MARGIN:
            return f"the long search with seed {seed} finds another move within {MARGIN} points"
        doubtful |= {move for move in gaps if gaps[move] < DOUBTFUL}
    for move in gaps:
        if move in doubtful - focused and search(1, SEEDS[-1] + 1, move)[move] < MARGIN:
            return f"a closer look finds another move within {MARGIN} points"
    return None


def view_of(puzzle: Puzzle) -> View:
    return catalog.open_match(puzzle.record).view(puzzle.solution["seat"])


class Miner:
    def __init__(self, game: AnyGame, recipe: Recipe, found: Sequence[Puzzle]) -> None:
        self.game, self.recipe, self.found = game, recipe, list(found)
        self._stages = Counter(recipe.stage(view_of(puzzle)) for puzzle in found)

    def candidates(self) -> Iterator[Candidate]:
        """From the games after the last that gave a puzzle."""
        recipe = self.recipe
        first = max(((puzzle.record.seed or 0) // recipe.games + 1 for puzzle in self.found), default=0)
        for number in itertools.count(first):
            seeds = range(number * recipe.games, (number + 1) * recipe.games)
            yield from recipe.candidates(seeds, recipe.seats[number % len(recipe.seats)])

    def consider(self, candidate: Candidate) -> bool:
        """Add the position if it makes a puzzle of a kind that is wanted. A game gives at most one."""
        game, recipe, (written, move) = self.game, self.recipe, candidate
        if any(puzzle.record.seed == written.seed for puzzle in self.found):
            return False
        view, middle = catalog.open_match(written).view(move.seat), middle_games(game.id)
        if self._stages[recipe.stage(view)] >= recipe.most_a_stage or move in middle.obvious(view):
            return False
        explanation = middle.explain(view, move)
        if (
            not explanation
            or sum(each.theme == explanation.theme for each in self.found) >= recipe.most_a_theme
        ):
            return False
        if objection(game, view, move):
            return False
        solution, theme = game.write_move(move), explanation.theme
        puzzle = Puzzle(puzzle_id(written), written, solution, theme, level=0, difficulty=0, judged=True)
        self.found.append(measured(puzzle))
        self._stages[recipe.stage(view)] += 1
        return True


def mine(game: AnyGame, recipe: Recipe, path: Path) -> None:
    miner = Miner(game, recipe, puzzle_file.read(path) if path.exists() else ())
    candidates = miner.candidates()
    while len(miner.found) < recipe.count:
        if miner.consider(next(candidates)):
            puzzle_file.write(unfinished := path.with_suffix(".part"), easiest_first(miner.found))
            unfinished.replace(path)
            print(f"\r{len(miner.found)} of {recipe.count}", end="", file=sys.stderr, flush=True)
    print(file=sys.stderr)


def agrees(puzzle: Puzzle, playouts: int) -> bool:
    """Whether the arena's search in C, which shares no code with the bots, makes the same decision."""
    return SEARCH[puzzle.record.game](view_of(puzzle), playouts, random.Random(0)) in right_moves(puzzle)


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", choices=RECIPES)
    parser.add_argument("--count", type=int, help="puzzles that the file should hold")
    parser.add_argument("--out", type=Path, help="a file to use in place of the shipped one")
    parser.add_argument("--verify", action="store_true", help="judge the file's puzzles again")
    parser.add_argument(
        "--compare", type=int, metavar="PLAYOUTS", help="count how often the search in C agrees"
    )
    arguments = parser.parse_args(words)
    game, recipe = catalog.load_game(arguments.game), RECIPES[arguments.game]
    path = arguments.out or puzzle_file.file_of(game.id, judged=True)
    if not (arguments.verify or arguments.compare):
        mine(game, replace(recipe, count=arguments.count or recipe.count), path)
    found = puzzle_file.read(path)
    if arguments.compare:
        print(f"the search in C agrees on {sum(agrees(each, arguments.compare) for each in found)}")
    faults = [
        f"{each.id}: {fault}"
        for each in found
        if arguments.verify and (fault := objection(game, view_of(each), game.read_move(each.solution)))
    ]
    return report(found, faults)


if __name__ == "__main__":
    sys.exit(main())
