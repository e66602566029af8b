"""Measures what Master loses by thinking for less time: `python -m tools.arena_time GAME`.

A match needs hundreds of games to show a point's difference, so this compares single moves. It takes one
decision from each game between Hard bots, and asks Master with each time, in seconds of processor time.
Where a move differs from that of the longest time, another search as long rates both. Intervals are 95%.
Ctrl+C reports the decisions finished so far.
"""

import argparse
import contextlib
import random
import statistics
from collections.abc import Sequence

from common.bots import think
from common.commands.hint import seconds
from common.core.budget import Budget
from common.core.match import Match
from common.core.record import Player
from tools.arena import add_table_options, choose, intervals, play_out, positive, read_table, with_progress

TIMES = (0.012, 0.025, 0.05, 0.1, 0.2, 0.6)


def losses(match: Match, times: Sequence[float], rng: random.Random) -> dict[str, float]:
    """For each shorter time, the points that a seat would lose in this game, were every decision like one."""
    game_id, seat, longest = match.game.id, rng.randrange(len(match.players)), max(times)
    views = [view for state in match.states if len((view := state.view(seat)).legal_moves()) > 1]
    view = rng.choice(views)
    moves = {time: choose(game_id, view, f"master:{time:f}s", 1, rng) for time in times}
    best = moves.pop(longest)
    leads = {best: 0.0}
    if set(moves.values()) != {best}:
        leads = think.rate(game_id, view, Budget(effort=round(1000 * longest) or 1), rng.getrandbits(32))
    return {f"{time} s": len(views) * (leads[best] - leads[move]) for time, move in moves.items()}


def _means(samples: Sequence[dict[str, float]]) -> dict[str, float]:
    return {time: statistics.fmean(sample[time] for sample in samples) for time in samples[0]}


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_table_options(parser)
    parser.add_argument("--decisions", type=positive, default=300)
    parser.add_argument("--times", type=seconds, nargs="+", default=TIMES, metavar="S")
    arguments = parser.parse_args(argv)
    game, seats = read_table(parser, arguments)
    seeds, samples = range(arguments.seed, arguments.seed + arguments.decisions), []
    with contextlib.suppress(KeyboardInterrupt):
        for seed in with_progress(seeds, "decisions"):
            match, rng = Match.new(game, arguments.mode, [Player("hard")] * seats, seed), random.Random(seed)
            samples.append(losses(play_out(match, 1, rng), arguments.times, rng))
    if not samples:
        raise SystemExit("no decision was finished")
    print(f"Points lost a game against {max(arguments.times)} s, from {len(samples)} decisions")
    for time, figures in intervals(samples, _means).items():
        print(f"{time:>8} " + "{:+5.1f} ({:+.1f} to {:+.1f})".format(*figures))


if __name__ == "__main__":
    main()
