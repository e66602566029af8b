"""A person's puzzle rating. A first try is rated as a game against the puzzle's difficulty."""

import functools
from collections.abc import Iterable, Sequence

from common.profile.rating_model import BOT_SIGMA, Skill, rate
from common.profile.ratings import newcomer

_HALF_BELIEVED = 5  # with so many puzzles solved unrated, a rating starts halfway to what they suggest


def start(game_id: str, solved_unrated: Sequence[int] = ()) -> Skill:
    """As a newcomer's, or higher by the difficulties of what was solved before puzzles were rated."""
    skill, count = newcomer(game_id), len(solved_unrated)
    suggested = sorted(solved_unrated)[count * 3 // 4] if count else 0
    return skill._replace(mean=skill.mean + max(suggested - skill.mean, 0) * count / (count + _HALF_BELIEVED))


@functools.lru_cache(4096)  # every reading of a person's progress goes through all their tries
def after(skill: Skill, difficulty: int, solved: bool) -> Skill:
    return rate([skill, Skill(difficulty, BOT_SIGMA)], [[0], [1]], [not solved, solved])[0]


def course(skill: Skill, tries: Iterable[tuple[int, bool]]) -> list[int]:
    """The rating at the start, and after each try, which is a difficulty and whether it was solved."""
    ratings = [round(skill.mean)]
    for difficulty, solved in tries:
        skill = after(skill, difficulty, solved)
        ratings.append(round(skill.mean))
    return ratings
