"""Which new puzzle comes next."""

import math
import random
from collections import Counter
from collections.abc import Sequence

from common.features.puzzles.puzzle_file import Puzzle, shipped
from common.profile.rating_model import ELO

AIM = 2 / 3  # the share of first tries that should succeed
# What counts against a puzzle, in points of difficulty away from the aim.
_SAME_THEME = (120, 60, 40, 20)  # as the last puzzle, as the one before it, and so on
_SAME_KIND = (30, 50, 50)
_LONGEST_RUN = 5  # of one kind; then the other comes, however far from the aim
_EASIEST = 450  # no bird is weaker, so a lower difficulty says only that nearly all of them succeed
_LUCK = 40  # at most, so that two people do not get the same series


def every_puzzle(game_id: str) -> tuple[Puzzle, ...]:
    return shipped(game_id) + shipped(game_id, judged=True)


def choose(puzzles: Sequence[Puzzle], rating: int, earlier: Sequence[Puzzle], seed: str) -> Puzzle:
    """One near the difficulty that meets the aim, and unlike the `earlier` ones, whose latest is last."""
    wanted, luck = rating - ELO * math.log(AIM / (1 - AIM)), random.Random(seed)
    latest = earlier[::-1]
    if len(latest) >= _LONGEST_RUN and len({each.judged for each in latest[:_LONGEST_RUN]}) == 1:
        puzzles = [each for each in puzzles if each.judged != latest[0].judged] or puzzles
    themes, kinds = Counter[str](), Counter[bool]()
    for cost, each in zip(_SAME_THEME, latest, strict=False):
        themes[each.theme] += cost
    for cost, each in zip(_SAME_KIND, latest, strict=False):
        kinds[each.judged] += cost

    def unfitness(puzzle: Puzzle) -> float:
        distance = abs(max(puzzle.difficulty, _EASIEST) - wanted)
        return distance + themes.get(puzzle.theme, 0) + kinds[puzzle.judged] + _LUCK * luck.random()

    return min(puzzles, key=unfitness)
