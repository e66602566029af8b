"""Checks that review tells good play from bad, and finds a planted blunder.

    python -m tools.benchmarks.check_review GAME [--mode M] [--seats N] [--games N] [--thoroughness T]

On each deal, random, easy and master play take the same seat against `hard`, and that seat is reviewed.
Then `hard` takes it, and one of its moves is swapped for a blunder: any legal move whose face value is at
least six points below the move that it meant to make. Face value comes from the rules alone (see
arena.py), so the judge has no say in what a blunder is. The exit status is 1 if either check fails.
"""

import argparse
import random
import statistics
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from common.core.game import AnyGame, Move
from common.core.match import Match
from common.core.record import Player
from common.features.review.judging import COSTLIEST, Decision, Verdict, costliest, decisions, judge
from tools.benchmarks.arena import (
    FACE_VALUE,
    add_table_options,
    intervals,
    play_out,
    positive,
    read_table,
    wilson,
    with_progress,
)

WORST_FIRST = ("random", "easy", "master")
STEADY = "hard"  # the opponent, and the player whose game is spoilt
BLUNDER = 6  # points of face value
TO_FIND = 0.9


@dataclass(frozen=True)
class Trial:
    game: AnyGame
    mode: str
    seats: int
    effort: int
    thoroughness: float

    def mean_losses(self, seed: int) -> dict[str, float]:
        """The points that the review says each kind of player lost per move, on one deal."""
        seat = seed % self.seats
        return {
            entrant: statistics.fmean(
                verdict.loss for verdict in self._review(self._play(entrant, seed), seat).values()
            )
            for entrant in WORST_FIRST
        }

    def finds_blunder(self, seed: int) -> bool | None:
        """Whether the review finds a planted blunder, or None if the game gave no chance to plant one."""
        seat, rng = seed % self.seats, random.Random(seed)
        match = self._play(STEADY, seed)
        chances = {each: self._blunders(each) for each in decisions(match) if each.move.seat == seat}
        if not any(chances.values()):
            return None
        planted = rng.choice([each for each, blunders in chances.items() if blunders])
        match.seek(planted.step)
        match.submit(rng.choice(chances[planted]))
        verdicts = self._review(play_out(match, self.effort, rng), seat)
        return planted.step in [each.step for each in costliest(verdicts, seat)]

    def _play(self, entrant: str, seed: int) -> Match:
        players = [Player(entrant if seat == seed % self.seats else STEADY) for seat in range(self.seats)]
        return play_out(Match.new(self.game, self.mode, players, seed), self.effort, random.Random(seed))

    def _blunders(self, meant: Decision) -> list[Move]:
        face_value = FACE_VALUE[self.game.id]
        limit = face_value(meant.view, meant.move) - BLUNDER
        return [move for move in meant.view.legal_moves() if face_value(meant.view, move) <= limit]

    def _review(self, match: Match, seat: int) -> dict[Decision, Verdict]:
        own = (each for each in decisions(match) if each.move.seat == seat)
        return {each: judge(self.game.id, each.view, each.move, self.thoroughness) for each in own}


def _averages(deals: Sequence[dict[str, float]]) -> dict[str, float]:
    return {entrant: statistics.fmean(deal[entrant] for deal in deals) for entrant in WORST_FIRST}


def _in_order(losses: dict[str, float]) -> bool:
    return all(losses[worse] > losses[better] for worse, better in pairwise(WORST_FIRST))


def check_ranking(trial: Trial, seeds: Sequence[int]) -> bool:
    deals = [trial.mean_losses(seed) for seed in with_progress(seeds, "deals")]
    for entrant, figures in intervals(deals, _averages).items():
        print(f"{entrant:7} loses", "{:.2f} points a move ({:.2f} to {:.2f})".format(*figures))
    print(f"in that order on {sum(map(_in_order, deals))} of {len(deals)} single deals")
    return _in_order(_averages(deals))


def check_blunders(trial: Trial, seeds: Sequence[int]) -> bool:
    outcomes = [trial.finds_blunder(seed) for seed in with_progress(seeds, "blunders")]
    found, planted = outcomes.count(True), len(outcomes) - outcomes.count(None)
    interval = "({:.0%} to {:.0%})".format(*wilson(found / planted, planted)) if planted else ""
    print(f"the blunder is among the costliest {COSTLIEST} in {found} of {planted} games", interval)
    return planted > 0 and found / planted >= TO_FIND


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add_table_options(parser)
    parser.add_argument("--games", type=positive, default=50, help="of each kind")
    parser.add_argument("--thoroughness", type=float, default=1, help="times a real review's effort")
    arguments = parser.parse_args(argv)
    game, seats = read_table(parser, arguments)
    trial = Trial(game, arguments.mode, seats, arguments.effort, arguments.thoroughness)
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    return 0 if all([check_ranking(trial, seeds), check_blunders(trial, seeds)]) else 1


if __name__ == "__main__":
    sys.exit(main())
