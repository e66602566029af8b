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
from functools import partial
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
SCREENS = ((0.25, 1.8), (1, 2.5))  # a share of the hint's effort, and the margin that it must show
OPENING = 2  # moves, which tell one game from another
DOUBTFUL = 4  # points: a move that seems to be nearer than this is measured closely


@dataclass(frozen=True)
class Recipe:
    sources: Sequence[Callable[[range], Iterator[Candidate]]]  # taken in turn; each plays some seeds' games
    games: int  # played at a time
    stage: Callable[[Any], int]  # which part of the game a view is in
    most_alike: int  # puzzles with one theme from one part of the game
    count: int = 200


RECIPES = {
    "garden": Recipe(
        [
            *(partial(garden_candidates, seats=seats) for seats in (2, 2, 2, 3)),
            *(partial(garden_candidates, seats=seats, koi=True) for seats in (2, 2, 2, 3)),
        ],
        games=2000,
        stage=lambda view: sum(len(view.position.log) >= moves for moves in (18, 22)),
        most_alike=28,
    ),
    "ohanami": Recipe(
        [partial(ohanami_candidates, seats=seats) for seats in (2, 2, 3, 2, 2, 3, 2, 4)],
        games=1,
        stage=lambda view: view.position.round,
        most_alike=20,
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
        self._kinds = Counter((puzzle.theme, recipe.stage(view_of(puzzle))) for puzzle in found)

    def candidates(self) -> Iterator[Candidate]:
        """The seeds depend on how many puzzles there are, so a run that goes on plays other games."""
        recipe = self.recipe
        for number in itertools.count(1000 * len(self.found)):
            seeds = range(number * recipe.games, (number + 1) * recipe.games)
            yield from recipe.sources[number % len(recipe.sources)](seeds)

    def consider(self, candidate: Candidate) -> bool:
        """Add the position if it makes a puzzle of a kind that is wanted. A game gives at most one."""
        game, recipe, (written, move) = self.game, self.recipe, candidate
        if any(puzzle.record.moves[:OPENING] == written.moves[:OPENING] for puzzle in self.found):
            return False
        view, middle = catalog.open_match(written).view(move.seat), middle_games(game.id)
        explanation = None if move in middle.obvious(view) else middle.explain(view, move)
        if not explanation:
            return False
        solution, theme, stage = game.write_move(move), explanation.theme, recipe.stage(view)
        if self._kinds[theme, stage] >= recipe.most_alike or objection(game, view, move):
            return False
        puzzle = Puzzle(puzzle_id(written), written, solution, theme, level=0, difficulty=0, judged=True)
        self.found.append(measured(puzzle))
        self._kinds[theme, stage] += 1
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
