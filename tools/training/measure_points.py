"""Measures where a strong bird's points come from, at every kind of table, for the player's page.

python -m tools.training.measure_points [GAME ...] [--games N]

Points depend much on the opponents, so it plays against several levels, from each seat in turn. The deals and
the moves follow from fixed seeds.
"""

import argparse

import msgspec

from common import catalog
from common.bots import think
from common.core.budget import Budget
from common.core.game import AnyGame
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.record import Player
from common.features.players.points import ALONE, Measured, averages, measured_file, seating_name
from common.features.players.results import Seating

LEVEL, GAMES = "owl", 50
_OPPONENTS = "dove", "easy", "normal", "hard"
_BUDGET = Budget(effort=100)


def play(game: AnyGame, seating: Seating, opponent: str, seed: int) -> dict[Phrase, int]:
    """The bird's points in one game. Its partner, if it has one, is a bird like itself."""
    sides = [seats for seats in game.opening_view(*seating).sides if seats]
    side = seed % len(sides)
    levels = [LEVEL if seat in sides[side] else opponent for seat in range(seating.seats)]
    players = [Player(f"Bird {seat}", level) for seat, level in enumerate(levels)]
    match = Match.new(game, seating.mode, players, seed)
    while not match.finished:
        seat = match.waiting()[0]
        match.submit(
            think.choose(game.id, match.view(seat), levels[seat], _BUDGET, 1000 * seed + match.cursor)
        )
    return match.sheet().by_category(side)


def measure(game: AnyGame, games: int) -> Measured:
    points: dict[str, dict[str, dict[str, float]]] = {}
    for seating in (Seating(mode.id, seats) for mode in game.modes for seats in mode.seats):
        by_opponent = points[seating_name(seating)] = {}
        for opponent in _OPPONENTS if seating.seats > 1 else [ALONE]:
            means = averages([play(game, seating, opponent, seed) for seed in range(games)])
            by_opponent[opponent] = {str(category): round(mean, 1) for category, mean in means.items()}
            print(game.id, seating_name(seating), opponent, by_opponent[opponent], flush=True)
    return Measured(LEVEL, games, points)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure where a strong bird's points come from.")
    parser.add_argument("game", nargs="*", default=list(catalog.GAME_IDS))
    parser.add_argument("--games", type=int, default=GAMES, help="at each kind of table, against each level")
    arguments = parser.parse_args()
    for game_id in arguments.game:
        text = msgspec.json.encode(measure(catalog.load_game(game_id), arguments.games))
        measured_file(game_id).write_bytes(msgspec.json.format(text) + b"\n")


if __name__ == "__main__":
    main()
