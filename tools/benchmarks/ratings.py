"""Simulates players of known strength against the ladder's bots, to see whether their ratings find it.

python -m tools.benchmarks.ratings [PLAYERS]

Every other seat has a bot drawn at random from the whole ladder. The sides finish in the order of their
strength plus noise, and a team is as strong as the mean of its two players, who share its moves.
"""

import argparse
import math
import random
import statistics
from collections.abc import Callable, Sequence

from common.profile.rating_model import BOT_SIGMA, ELO, NEWCOMER_SIGMA, Skill, rate
from garden.ladder import LADDER

Sides = Sequence[Sequence[int]]
Noise = Callable[[random.Random], float]

TABLES: dict[str, Sides] = {
    "two": [[0], [1]],
    "three": [[0], [1], [2]],
    "four": [[0], [1], [2], [3]],
    "teams of two": [[0, 2], [1, 3]],
}
STRENGTHS = (500, 800, 1100, 1400)
GAMES = (10, 50, 200)
NEWCOMER = Skill(next(rung.rating for rung in LADDER if rung.level == "easy"), NEWCOMER_SIGMA)
_PROBIT_SCALE = 1.702  # at which the normal distribution is within 0.01 of the logistic everywhere


def gumbel(chance: random.Random) -> float:
    """The noise that the rating model assumes."""
    return -ELO * math.log(chance.expovariate(1))


def gaussian(chance: random.Random) -> float:
    """Noise that gives two sides the same odds as `gumbel`, but three or four sides other ones."""
    return chance.gauss(0, _PROBIT_SCALE * ELO / math.sqrt(2))


def career(strength: float, sides: Sides, noise: Noise, games: int, chance: random.Random) -> list[float]:
    """A newcomer's rating after each of their games. They have seat 0."""
    skill, ratings = NEWCOMER, []
    for _game in range(games):
        bots = [rung.rating for rung in chance.choices(LADDER, k=sum(map(len, sides)) - 1)]
        strengths = [strength, *bots]
        played = [statistics.fmean(strengths[seat] for seat in seats) + noise(chance) for seats in sides]
        ranks = [sum(other > own for other in played) for own in played]
        skill = rate([skill, *(Skill(bot, BOT_SIGMA) for bot in bots)], sides, ranks)[0]
        ratings.append(skill.mean)
    return ratings


def errors(
    strength: float, sides: Sides, noise: Noise, players: int, games: Sequence[int] = GAMES
) -> dict[int, list[float]]:
    """Each player's rating less their strength, after each of these numbers of games. It is seeded."""
    chance = random.Random(f"{strength} {sides}")
    careers = [career(strength, sides, noise, max(games), chance) for _player in range(players)]
    return {count: [ratings[count - 1] - strength for ratings in careers] for count in games}


def root_mean_square(values: Sequence[float]) -> float:
    return math.sqrt(statistics.fmean(value**2 for value in values))


def first_gain(bots: int) -> float:
    """What a newcomer gains for beating this many bots of their own rating in one game."""
    seats = range(bots + 1)
    before = [NEWCOMER, *[Skill(NEWCOMER.mean, BOT_SIGMA)] * bots]
    return rate(before, [[seat] for seat in seats], seats)[0].mean - NEWCOMER.mean


def bayesian_gain(bots: int) -> float:
    """What that win is worth: the mean of the newcomer's posterior, by numerical integration."""
    prior, leads = statistics.NormalDist(0, NEWCOMER_SIGMA), range(-2000, 2001, 5)
    weights = [prior.pdf(lead) / (1 + bots * math.exp(-lead / ELO)) for lead in leads]
    return statistics.fmean(leads, weights)


def main() -> None:
    parser = argparse.ArgumentParser(description="Simulate ratings at every size of table.")
    parser.add_argument("players", type=int, nargs="?", default=50, help="of each strength, at each table")
    players = parser.parse_args().players
    for bots in (1, 2, 3):
        print(f"A newcomer beats {bots}: {first_gain(bots):+.0f} (Bayesian: {bayesian_gain(bots):+.0f})")
    for noise in (gumbel, gaussian):
        print(f"\n{noise.__name__.title()} noise, {players} players of each strength")
        print(f"{'table':14}games  bias at{''.join(f'{each:6}' for each in STRENGTHS)}   RMS error")
        for name, sides in TABLES.items():
            by_strength = [errors(strength, sides, noise, players) for strength in STRENGTHS]
            for games in GAMES:
                biases = "".join(f"{statistics.fmean(each[games]):+6.0f}" for each in by_strength)
                error = root_mean_square([value for each in by_strength for value in each[games]])
                print(f"{name:14}{games:5}{'':9}{biases}{error:12.0f}", flush=True)


if __name__ == "__main__":
    main()
