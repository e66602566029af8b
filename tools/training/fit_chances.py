"""Fits the review's chance of winning, or checks the shipped fit on fresh games.

    python -m tools.training.fit_chances fit|check GAME [--games N] [--positions N] [--thoroughness T]
        [--samples FILE]

Swallow plays every seat, at each mode and number of players in turn. A few moves of each game, drawn at
random, are judged as the review judges them. `fit` rewrites the game's file in assets/weights. `check` plays
other deals, and its exit status is 1 if in any fifth of the range the mean chance given is more than five
points from the share of games won.
"""

import argparse
import math
import random
import statistics
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import msgspec

from common import catalog
from common.core.coaching import Outlook
from common.core.game import AnyGame
from common.core.match import Match
from common.core.record import Player
from common.features.review.chance import Scatter, scatter_file, scatters
from common.features.review.judging import decisions, judge, lead_of
from tools.benchmarks.arena import play_out, positive, with_progress

PLAYER = "normal"
FIRST_SEED = {"fit": 0, "check": 100_000}
PARTS = 5
TOLERANCE = 0.05
_RIDGE = 3000  # holds the fade near 0 unless the games clearly show one


class Sample(msgspec.Struct, frozen=True):
    table: str
    seed: int
    lead: float
    share_left: float
    tie: float
    final: int  # the lead at the end
    won: float  # a share, if the win was shared


def sample_game(game: AnyGame, seed: int, positions: int, thoroughness: float) -> Iterator[Sample]:
    assert game.load_coaching
    tables = [(mode.id, seats) for mode in game.modes for seats in mode.seats]
    (mode, seats), rng = tables[seed % len(tables)], random.Random(seed)
    match = play_out(Match.new(game, mode, [Player(PLAYER)] * seats, seed), 1, rng)
    moves, sheet = decisions(match), match.view(None).sheet()
    for each in rng.sample(moves, min(positions, len(moves))):
        table, share_left, tie = game.load_coaching().outlook(each.view)
        lead = judge(game.id, each.view, each.move, thoroughness).lead
        won = (each.side in sheet.winners) / len(sheet.winners)
        yield Sample(table, seed, lead, share_left, tie, lead_of(sheet.scores, each.side), won)


def fit(samples: Sequence[Sample]) -> Scatter:
    """Fit by least squares to the games' final leads, which carry more information than who won."""
    samples = [each for each in samples if each.share_left]
    # Divided by the root of the share left, the surprises are of about one size.
    roots = [each.share_left**0.5 for each in samples]
    surprises = [(each.final - each.lead) / root for each, root in zip(samples, roots, strict=True)]
    leads = [-each.lead * root for each, root in zip(samples, roots, strict=True)]
    fade, drift = _least_squares(leads, roots, surprises)
    errors = [each.final - each.lead - (drift - fade * each.lead) * each.share_left for each in samples]
    lefts = [each.share_left for each in samples]
    variance, offset = statistics.linear_regression(lefts, [error**2 for error in errors])
    return Scatter(round(fade, 3), round(drift, 2), round(variance, 1), round(offset, 1))


def _least_squares(xs: list[float], ys: list[float], targets: list[float]) -> tuple[float, float]:
    """The two weights with which the first lists come closest to the last, the first held back by a ridge."""

    def dot(left: list[float], right: list[float]) -> float:
        return sum(a * b for a, b in zip(left, right, strict=True))

    xx, xy, yy, xt, yt = dot(xs, xs) + _RIDGE, dot(xs, ys), dot(ys, ys), dot(xs, targets), dot(ys, targets)
    return (xt * yy - yt * xy) / (xx * yy - xy**2), (yt * xx - xt * xy) / (xx * yy - xy**2)


def check(samples: Sequence[Sample], fitted: Mapping[str, Scatter]) -> bool:
    parts: list[list[tuple[float, float]]] = [[] for _part in range(PARTS)]
    for each in samples:
        chance = fitted[each.table].chance(each.lead, Outlook(each.table, each.share_left, each.tie))
        parts[min(int(chance * PARTS), PARTS - 1)].append((chance, each.won))
    print(f"{len(samples)} positions of {len({each.seed for each in samples})} games")
    gaps = []
    for index, part in enumerate(parts):
        given, won = map(statistics.fmean, zip(*part, strict=True)) if part else (0, math.inf)
        gaps.append(abs(given - won))
        figures = f"given {given:.1%}, won {won:.1%}" if part else "nothing to check"
        print(f"{index / PARTS:4.0%} to {(index + 1) / PARTS:4.0%}: {len(part):5} positions, {figures}")
    return max(gaps) <= TOLERANCE


def _samples(arguments: argparse.Namespace) -> list[Sample]:
    if arguments.samples and arguments.samples.exists():
        return msgspec.json.Decoder(Sample).decode_lines(arguments.samples.read_bytes())
    game, first = catalog.load_game(arguments.game), FIRST_SEED[arguments.task]
    samples = [
        sample
        for seed in with_progress(range(first, first + arguments.games), "games")
        for sample in sample_game(game, seed, arguments.positions, arguments.thoroughness)
    ]
    if arguments.samples:
        arguments.samples.write_bytes(msgspec.json.Encoder().encode_lines(samples))
    return samples


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=FIRST_SEED)
    parser.add_argument("game", choices=catalog.GAME_IDS)
    parser.add_argument("--games", type=positive, default=1000)
    parser.add_argument("--positions", type=positive, default=4, help="judged in each game")
    parser.add_argument("--thoroughness", type=float, default=1, help="times a real review's effort")
    parser.add_argument("--samples", type=Path, metavar="FILE", help="keeps the samples, or gives kept ones")
    arguments = parser.parse_args(argv)
    samples = _samples(arguments)
    if arguments.task == "check":
        return 0 if check(samples, scatters(arguments.game)) else 1
    tables = sorted({each.table for each in samples})
    fitted = {table: fit([each for each in samples if each.table == table]) for table in tables}
    scatter_file(arguments.game).write_bytes(msgspec.json.format(msgspec.json.encode(fitted)) + b"\n")
    check(samples, fitted)
    return 0


if __name__ == "__main__":
    sys.exit(main())
