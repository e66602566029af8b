"""Measures where a strong bird's points come from, at every kind of table, for the player's page.

python -m tools.training.measure_points [GAME ...] [--games N]

The bird takes every seat. The deals and its moves follow from fixed seeds.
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
from common.features.players.points import Measured, averages, measured_file, seating_name
from common.features.players.results import Seating

LEVEL, GAMES = "owl", 100
_BUDGET = Budget(effort=100)


def play(game: AnyGame, seating: Seating, seed: int) -> list[dict[Phrase, int]]:
    """The points of each side that has a seat, in one game."""
    players = [Player(f"Bird {seat}", LEVEL) for seat in range(seating.seats)]
    match = Match.new(game, seating.mode, players, seed)
    while not match.finished:
        seat = match.waiting()[0]
        match.submit(think.choose(game.id, match.view(seat), LEVEL, _BUDGET, 1000 * seed + match.cursor))
    sheet = match.sheet()
    return [sheet.by_category(side) for side, seats in enumerate(match.view(None).sides) if seats]


def measure(game: AnyGame, games: int) -> Measured:
    points = {}
    for seating in (Seating(mode.id, seats) for mode in game.modes for seats in mode.seats):
        scores = [side for seed in range(games) for side in play(game, seating, seed)]
        name = seating_name(seating)
        points[name] = {str(category): round(mean, 1) for category, mean in averages(scores).items()}
        print(game.id, name, points[name], flush=True)
    return Measured(LEVEL, games, points)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure where a strong bird's points come from.")
    parser.add_argument("game", nargs="*", default=list(catalog.GAME_IDS))
    parser.add_argument("--games", type=int, default=GAMES, help="at each kind of table")
    arguments = parser.parse_args()
    for game_id in arguments.game:
        text = msgspec.json.encode(measure(catalog.load_game(game_id), arguments.games))
        measured_file(game_id).write_bytes(msgspec.json.format(text) + b"\n")


if __name__ == "__main__":
    main()
