"""Mines a game's puzzles from the bots' play, or proves the shipped ones again.

python -m tools.training.mine_puzzles GAME [--seed N] [--each N] [--out FILE]
python -m tools.training.mine_puzzles GAME --verify

A bot plays both seats of a deal to near its end. Many endings are tried from there, and a game gives at most
one puzzle. The same seed and the same bots give the same file.
"""

import argparse
import functools
import hashlib
import itertools
import random
import sys
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from common import catalog
from common.bots import think
from common.core import record
from common.core.budget import Budget
from common.core.game import AnyGame, Move, State
from common.core.match import Match
from common.core.record import Player, Record
from common.features.puzzles import puzzle_file
from common.features.puzzles.puzzle_file import Puzzle
from common.plugin.manifest import manifest
from common.plugin.puzzles import TRIES, AnyEndings, Level
from garden import rules as garden
from garden.notation import write_move
from ohanami import rules as ohanami
from tools.training.difficulty import measured
from tools.training.plain_search import objection

BUDGET = Budget(effort=20)
PATIENCE = 4  # a game is given up once it has had so many more lopsided endings than close ones
THEME_SHARE = 0.5  # of a level, at most

Variation = tuple[State, Record]


def _placed_at_random(state: garden.State, game: Record, length: int, rng: random.Random) -> Variation:
    moves = list(game.moves)
    while len(moves) < length:
        move = rng.choice(state.view(state.position.turn).legal_moves())
        state = state.play(move)
        moves.append(write_move(move))
    return state, replace(game, moves=tuple(moves))


def _dealt_again(state: ohanami.State, game: Record, length: int, rng: random.Random) -> Variation:
    """Shuffle only the cards that nobody has played, so that every move so far stays legal."""
    unplayed = [*state.hands[0], *state.hands[1], *state.deck]
    swapped = dict(zip(unplayed, rng.sample(unplayed, len(unplayed)), strict=True))
    hands = tuple(tuple(sorted(swapped[card] for card in hand)) for hand in state.hands)
    deal = {"deck": [swapped.get(card, card) for card in game.deal["deck"]]}
    state = replace(state, hands=hands, deck=tuple(swapped[card] for card in state.deck))
    return state, replace(game, deal=deal, seed=None)


@dataclass(frozen=True)
class Recipe:
    each: int  # puzzles at each level
    bot: str  # who plays both seats
    played: int  # moves, before the endings part
    vary: Callable[[Any, Record, int, random.Random], Variation]  # makes an ending after so many moves
    endings: int  # tried from each game
    close: int  # points: an ending is lopsided if the obvious move wins or loses by as many
    levels: dict[int, range]  # by the number of moves before a puzzle: longer endings go to harder levels


RECIPES = {
    "garden": Recipe(
        each=64,
        bot="hard",
        played=26,
        vary=_placed_at_random,
        endings=100,
        close=9,
        levels={31: range(1, 3), 30: range(1, 5), 29: range(3, 6), 28: range(4, 6)},
    ),
    "ohanami": Recipe(
        each=36, bot="normal", played=78, vary=_dealt_again, endings=150, close=16, levels={78: range(1, 6)}
    ),
}


def puzzle_id(written: Record) -> str:
    return f"{written.game}-{hashlib.sha256(record.dumps(written)).hexdigest()[:8]}"


def report(found: Sequence[Puzzle], faults: Sequence[str]) -> int:
    """Print the faults and how many puzzles have each theme, and give the exit status."""
    themes = Counter(each.theme for each in found).most_common()
    print(*faults, f"{len(found)} puzzles: {', '.join(f'{theme} {n}' for theme, n in themes)}", sep="\n")
    return int(bool(faults))


def only_winner(endings: AnyEndings, state: State, seat: int) -> Move | None:
    """The move that wins on points, if it is not obvious and every other loses on points."""
    obvious = endings.obvious(state, seat)
    if any(endings.lead(state, move, 1) > -1 for move in obvious):
        return None
    others = (move for move in state.view(seat).legal_moves() if move not in obvious)
    unbeaten = list(itertools.islice((move for move in others if endings.lead(state, move, 1) > -1), 2))
    return unbeaten[0] if len(unbeaten) == 1 and endings.lead(state, unbeaten[0], 1) >= 1 else None


def level_of(game_id: str, state: State, solution: Move, levels: Mapping[int, Level]) -> int | None:
    """The first level of difficulty that the puzzle fits, if any. Bots see only what their seat would."""
    view = state.view(solution.seat)

    @functools.cache
    def successes(bot: str) -> int:
        return sum(think.choose(game_id, view, bot, BUDGET, seed) == solution for seed in range(TRIES))

    for number, level in levels.items():
        if not level.bots or any(successes(bot) >= level.successes for bot in level.bots):
            return number
    return None


class Miner:
    def __init__(self, game: AnyGame, recipe: Recipe) -> None:
        load = manifest(game).load_endings
        assert load
        self.game, self.recipe, self.endings = game, recipe, load()
        self.found: list[Puzzle] = []

    @property
    def wanted(self) -> set[int]:
        """The levels that still need more puzzles."""
        counts = Counter(puzzle.level for puzzle in self.found)
        return {level for level in self.endings.LEVELS if counts[level] < self.recipe.each}

    def try_deal(self, seed: int) -> None:
        recipe, rng, wanted = self.recipe, random.Random(seed), self.wanted
        levels = {length: open_ for length, each in recipe.levels.items() if (open_ := wanted & set(each))}
        start, game = self._self_play(seed, rng)
        patience = PATIENCE
        for length in rng.choices(list(levels), k=recipe.endings):
            state, written = recipe.vary(start, game, length, rng)
            seat = rng.choice(state.view(None).to_move)
            lead = self.endings.lead(state, self.endings.obvious(state, seat)[0], recipe.close)
            patience += 1 if abs(lead) < recipe.close else -1
            if not patience:
                return
            if -recipe.close / 2 < lead < 0 and (
                puzzle := self._puzzle(state, seat, written, levels[length])
            ):
                self.found.append(puzzle)
                return

    def _self_play(self, seed: int, rng: random.Random) -> Variation:
        game, recipe = self.game, self.recipe
        match = Match.new(game, game.modes[0].id, [Player("Player 1"), Player("Player 2")], seed)
        for _ in range(recipe.played):
            view = match.view(match.waiting()[0])
            match.submit(think.choose(game.id, view, recipe.bot, BUDGET, rng.getrandbits(32)))
        return match.state, match.record()

    def _puzzle(self, state: State, seat: int, written: Record, levels: set[int]) -> Puzzle | None:
        solution = only_winner(self.endings, state, seat)
        explanation = solution and self.endings.explain(state, solution)
        if not (solution and explanation):
            return None
        theme = explanation.theme
        alike = Counter(each.level for each in self.found if each.theme == theme)
        levels = {level for level in levels if alike[level] < THEME_SHARE * self.recipe.each}
        to_try = dict(itertools.islice(self.endings.LEVELS.items(), max(levels, default=0)))
        level = level_of(self.game.id, state, solution, to_try)
        if level not in levels:
            return None
        move = self.game.write_move(solution)
        return measured(Puzzle(puzzle_id(written), written, move, theme, level, difficulty=0, judged=False))


def mine(game: AnyGame, recipe: Recipe, first_seed: int) -> list[Puzzle]:
    """Find puzzles, sorted by level and then with the shortest endings first."""
    miner, deals = Miner(game, recipe), 0
    while miner.wanted:
        miner.try_deal(first_seed + deals)
        deals += 1
        counts = [sum(puzzle.level == level for puzzle in miner.found) for level in miner.endings.LEVELS]
        print(f"\r{deals} deals; by level {counts}", end="", file=sys.stderr, flush=True)
    print(file=sys.stderr)
    return sorted(miner.found, key=lambda puzzle: (puzzle.level, -len(puzzle.record.moves)))


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", choices=RECIPES)
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    parser.add_argument("--each", type=int, help="puzzles at each level")
    parser.add_argument("--out", type=Path, help="a file to use in place of the shipped one")
    parser.add_argument("--verify", action="store_true", help="prove the file's puzzles by a plain search")
    arguments = parser.parse_args(words)
    game, recipe = catalog.load_game(arguments.game), RECIPES[arguments.game]
    path = arguments.out or puzzle_file.file_of(game.id)
    if not arguments.verify:
        puzzle_file.write(
            path, mine(game, replace(recipe, each=arguments.each or recipe.each), arguments.seed)
        )
    found = puzzle_file.read(path)
    faults = [f"{each.id}: {fault}" for each in found if arguments.verify and (fault := objection(each))]
    return report(found, faults)


if __name__ == "__main__":
    sys.exit(main())
