"""Of any puzzle, proved or judged: its theme, why its solution is right, and which moves count as it."""

from common import catalog
from common.core.game import Move
from common.core.phrase import Phrase
from common.features.puzzles.puzzle_file import Puzzle
from common.plugin.manifest import manifest
from common.plugin.puzzles import AnyEndings, AnyMiddleGames, Explanation


def theme_name(puzzle: Puzzle) -> Phrase:
    return endings(puzzle.record.game).THEMES[puzzle.theme]


def explanation(puzzle: Puzzle) -> Explanation:
    """A judged puzzle's words tell only what its solver can see."""
    match = catalog.open_match(puzzle.record)
    solution = match.game.read_move(puzzle.solution)
    if puzzle.judged:
        found = middle_games(match.game.id).explain(match.view(solution.seat), solution)
    else:
        found = endings(match.game.id).explain(match.state, solution)
    assert found, "a position without a theme is never shipped"
    return found


def right_moves(puzzle: Puzzle) -> list[Move]:
    """The solution, and every other way to make the same decision."""
    match = catalog.open_match(puzzle.record)
    solution = match.game.read_move(puzzle.solution)
    if not puzzle.judged:
        return [solution]
    return middle_games(match.game.id).equivalents(match.view(solution.seat), solution)


def middle_games(game_id: str) -> AnyMiddleGames:
    load = manifest(catalog.load_game(game_id)).load_middle_games
    assert load
    return load()


def endings(game_id: str) -> AnyEndings:
    load = manifest(catalog.load_game(game_id)).load_endings
    assert load
    return load()
