"""Rates the bots' levels against each other, and against other players.

    python -m tools.benchmarks.arena GAME [--mode M] [--seats N] [--deals N] [--effort N]
        [--entrants A,B,... | --ladder]

An entrant is random, greedy, a bot's level, or one of these:

    child           a stand-in for a small child: the largest flock, or any cards that fit
    master:200      Crane with an effort of its own
    master:0.1s     Crane with seconds of processor time, which other programs cannot take from it
    search:5000     a search in C with so many playouts a move; it needs `cc`

Every two entrants play the same deals, each deal from every side. With --ladder, each rung of the game's
ladder plays only the one below, and the first plays the child. Intervals are 95%: Wilson's for wins,
and for leads and ratings from resampling whole deals, since the games of one deal share their luck.
Ctrl+C reports the deals finished so far.
"""

import argparse
import contextlib
import math
import random
import re
import shutil
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import Any, TypeVar
from unittest.mock import patch

from common import catalog
from common.bots import allowance, think
from common.core.budget import DEFAULT_BUDGET, LEVELS, Budget
from common.core.errors import Refusal
from common.core.game import AnyGame, Move, View
from common.core.match import Match
from common.core.record import Player
from garden import rules as garden
from garden.preview import preview
from ohanami import rules as ohanami
from ohanami.advice import snuggest, worth
from tools.benchmarks.arena_child import APPEAL
from tools.benchmarks.arena_search import COMPILER, SEARCH

T = TypeVar("T")

ENTRANTS = ("random", "child", "greedy", *LEVELS)
USUAL_ENTRANTS = ("random", "greedy", "easy", "normal", "hard", "master")
LADDER_ANCHOR = ("normal", 1000)
_WITH_AMOUNT = re.compile(r"(master|search):[1-9]\d*|master:(?=.*[1-9])\d*\.?\d+s")
RIVAL = "rival"  # the side of a solo game that nobody plays
RESAMPLES = 400
_SKIP_COST = 0.25  # points that the greedy player would pay, at the start, not to skip a number
_FITTING_ROUNDS = 500  # a ladder of ten needs them all


def _garden_face_value(view: garden.View, move: garden.Move) -> float:
    """The points that a move scores at once for the mover, less the average that it gives each rival."""
    position, effect = view.position, preview(view.position, move)
    gains = [
        effect.flock * (position.flock_side(move.seat) == side)
        + sum(effect.lines[tower].gain for tower in position.towers_of(side))
        for side in range(len(view.sides))
    ]
    own = gains.pop(position.side_of(move.seat))
    return own - statistics.mean(gains)


def _ohanami_face_value(view: ohanami.View, move: ohanami.Move) -> float:
    """What the cards will score, less the room that they take, which matters less as the end nears."""
    position, gardens = view.position, view.position.gardens[move.seat]
    choices: list[tuple[int, ...]] = [()]
    if isinstance(move, ohanami.Pick):
        choices = [(), move.cards[:1], move.cards[1:], move.cards]
    elif move.row is not None:
        choices, gardens = [(move.card,)], (gardens[move.row],)
    price = _SKIP_COST * (1 - (position.turns_done + 1) / (ohanami.ROUNDS * ohanami.TURNS))
    fits = {cards: fit for cards in choices if (fit := snuggest(gardens, cards))}
    return max(worth(position, move.seat, cards) - price * fit.room for cards, fit in fits.items())


# What a move is worth by the rules alone, with no look ahead and nothing learned.
FACE_VALUE: dict[str, Callable[[Any, Any], float]] = {
    "garden": _garden_face_value,
    "ohanami": _ohanami_face_value,
}


def _budget(amount: str) -> Budget:
    return Budget(seconds=float(amount[:-1])) if amount.endswith("s") else Budget(effort=int(amount))


def choose(game_id: str, view: View, entrant: str, effort: int, rng: random.Random) -> Move:
    moves, (kind, _, amount) = list(view.legal_moves()), entrant.partition(":")
    if kind in LEVELS:
        with patch.object(allowance, "perf_counter", time.process_time):
            return think.choose(game_id, view, kind, _budget(amount or str(effort)), rng.getrandbits(32))
    if kind == "search":
        found: Move = SEARCH[game_id](view, int(amount), rng)
        return found
    rng.shuffle(moves)
    value = (APPEAL if entrant == "child" else FACE_VALUE)[game_id]
    return moves[0] if entrant == "random" else max(moves, key=lambda move: value(view, move))


def play_out(match: Match, effort: int, rng: random.Random) -> Match:
    """Finish a match whose players are named after the entrants that play for them."""
    while waiting := match.waiting():
        seat, entrant = waiting[0], match.players[waiting[0]].name
        match.submit(choose(match.game.id, match.view(seat), entrant, effort, rng))
    return match


def with_progress(items: Sequence[T], noun: str) -> Iterator[T]:
    for done, item in enumerate(items):
        print(f"\r{done} of {len(items)} {noun}", end="", file=sys.stderr, flush=True)
        yield item
    print(f"\r{len(items)} of {len(items)} {noun}", file=sys.stderr)


@dataclass(frozen=True)
class Result:
    """The result of one game, in which the entrant played one side and the opponent played all the others."""

    entrant: str
    opponent: str
    rivals: int  # how many other sides there were
    win: float  # a share, if the win was shared
    lead: int  # over the best rival


@dataclass(frozen=True)
class Arena:
    game: AnyGame
    mode: str
    seats: int
    effort: int
    neighbours_only: bool = False

    def deal(self, entrants: Sequence[str], seed: int) -> list[Result]:
        """Play one deal with every pairing of entrants, and from every side."""
        sides = self._match([RIVAL] * self.seats, seed).view(None).sides
        played = [side for side, seats in enumerate(sides) if seats]
        if len(played) == 1:
            pairings = [(entrant, RIVAL) for entrant in entrants]
        else:
            pairs = pairwise(entrants) if self.neighbours_only else combinations(entrants, 2)
            pairings = [(later, earlier) for earlier, later in pairs]
        return [self._game(pair, side, sides[side], seed) for pair in pairings for side in played]

    def _match(self, names: Iterable[str], seed: int) -> Match:
        return Match.new(self.game, self.mode, [Player(name) for name in names], seed)

    def _game(self, pair: tuple[str, str], side: int, seats: Sequence[int], seed: int) -> Result:
        match = self._match((pair[seat not in seats] for seat in range(self.seats)), seed)
        rng = random.Random(f"{seed} {pair} {side}")
        sheet = play_out(match, self.effort, rng).view(None).sheet()
        others = [score for other, score in enumerate(sheet.scores) if other != side]
        win = (side in sheet.winners) / len(sheet.winners)
        return Result(*pair, len(others), win, sheet.scores[side] - max(others))


def ratings(results: Iterable[Result], anchor: str) -> dict[str, float]:
    """Elo ratings that best explain the wins, if each side wins in proportion to its strength.

    Every pairing is given one more game, shared evenly, so that an entrant who never wins has a rating.
    """
    games: Counter[tuple[str, str, int]] = Counter()
    wins: dict[str, float] = {}
    for result in results:
        pairing = (result.entrant, result.opponent, result.rivals)
        for win in [result.win] if games[pairing] else [result.win, 1 / (result.rivals + 1)]:
            games[pairing] += 1
            wins[result.entrant] = wins.get(result.entrant, 0) + win
            wins[result.opponent] = wins.get(result.opponent, 0) + 1 - win
    strength = dict.fromkeys(wins, 1.0)
    for _round in range(_FITTING_ROUNDS):  # minorise-maximise: each round can only improve the fit
        exposure = dict.fromkeys(wins, 0.0)
        for (entrant, opponent, rivals), count in games.items():
            share = count / (strength[entrant] + rivals * strength[opponent])
            exposure[entrant] += share
            exposure[opponent] += rivals * share
        strength = {name: wins[name] / exposure[name] for name in wins}
    return {name: 400 * math.log10(strength[name] / strength[anchor]) for name in strength}


def intervals(
    samples: Sequence[T], measure: Callable[[Sequence[T]], Mapping[str, float]]
) -> dict[str, tuple[float, float, float]]:
    """Each measured figure, with the ends of its 95% bootstrap interval."""
    rng = random.Random(0)
    again = [measure(rng.choices(samples, k=len(samples))) for _resample in range(RESAMPLES)]
    found = {}
    for name, figure in measure(samples).items():
        low, *_middle, high = statistics.quantiles([figures[name] for figures in again], n=40)
        found[name] = (figure, low, high)
    return found


def wilson(share: float, trials: int) -> tuple[float, float]:
    """A 95% interval for a share, which unlike the bootstrap's stays honest at none and at all."""
    z2 = statistics.NormalDist().inv_cdf(0.975) ** 2
    spread = math.sqrt(z2 * (trials * share * (1 - share) + z2 / 4))
    return (trials * share + z2 / 2 - spread) / (trials + z2), (trials * share + z2 / 2 + spread) / (
        trials + z2
    )


def report(deals: Sequence[Sequence[Result]], anchor: str, anchor_rating: int = 0) -> Iterator[str]:
    def by_pairing(sample: Sequence[Sequence[Result]]) -> dict[str, list[Result]]:
        found: dict[str, list[Result]] = {}
        for result in (result for deal in sample for result in deal):
            found.setdefault(f"{result.entrant} v {result.opponent}", []).append(result)
        return found

    def mean_leads(sample: Sequence[Sequence[Result]]) -> dict[str, float]:
        return {name: statistics.fmean(r.lead for r in games) for name, games in by_pairing(sample).items()}

    leads = intervals(deals, mean_leads)
    width = max(map(len, leads))
    yield f"{'Pairing':{width}} {'Games':>5}  {'Wins':20} Lead in points"
    for name, games in by_pairing(deals).items():
        share = statistics.fmean(result.win for result in games)
        wins = "{:4.0%} ({:.0%} to {:.0%})".format(share, *wilson(share, len(games)))
        yield f"{name:{width}} {len(games):5}  {wins:20} " + "{:+6.1f} ({:+.1f} to {:+.1f})".format(
            *leads[name]
        )
    yield f"\nElo rating, with {anchor} at {anchor_rating}"
    rated = intervals(deals, lambda sample: ratings((result for deal in sample for result in deal), anchor))
    for name in sorted(rated, key=rated.__getitem__, reverse=True):
        figures = (anchor_rating + figure for figure in rated[name])
        yield f"{name:{max(map(len, rated))}} " + "{:6.0f} ({:.0f} to {:.0f})".format(*figures)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def add_table_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=catalog.GAME_IDS)
    parser.add_argument("--mode", default="standard")
    parser.add_argument("--seats", type=positive, help="default: the fewest that the mode allows")
    parser.add_argument("--effort", type=positive, default=50, help="master's, for each move that it plays")
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")


def read_table(parser: argparse.ArgumentParser, arguments: argparse.Namespace) -> tuple[AnyGame, int]:
    """The game and the number of seats that the command line asks for."""
    game = catalog.load_game(arguments.game)
    try:
        seats = arguments.seats or game.mode(arguments.mode).seats[0]
        game.check_seats(arguments.mode, seats)
    except Refusal as refusal:
        parser.error(str(refusal))
    return game, seats


def _read_entrants(parser: argparse.ArgumentParser, arguments: argparse.Namespace, seats: int) -> list[str]:
    entrants = list(dict.fromkeys(arguments.entrants))
    for entrant in entrants:
        if entrant not in ENTRANTS and not _WITH_AMOUNT.fullmatch(entrant):
            parser.error(f"there is no entrant {entrant!r}; --help lists them")
        if entrant.startswith("search:") and not shutil.which(COMPILER):
            parser.error(f"{entrant} needs a C compiler, and there is no `{COMPILER}`")
    if len(entrants) < min(seats, 2):
        parser.error("--entrants takes two or more")
    return entrants


def ladder_entrants(game: AnyGame) -> list[str]:
    """The child, followed by each level of the game's ladder. Crane gets its usual thinking time."""
    master = f"master:{DEFAULT_BUDGET.seconds}s"
    return ["child", *(master if rung.level == "master" else rung.level for rung in game.ladder)]


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add_table_options(parser)
    parser.add_argument("--deals", type=positive, default=100)
    field = parser.add_mutually_exclusive_group()
    field.add_argument("--entrants", type=lambda text: text.split(","), default=USUAL_ENTRANTS)
    field.add_argument("--ladder", action="store_true", help="rate the game's ladder, rung against rung")
    arguments = parser.parse_args(argv)
    game, seats = read_table(parser, arguments)
    entrants = ladder_entrants(game) if arguments.ladder else _read_entrants(parser, arguments, seats)
    seeds, deals = range(arguments.seed, arguments.seed + arguments.deals), []
    with contextlib.suppress(KeyboardInterrupt):
        arena = Arena(game, arguments.mode, seats, arguments.effort, arguments.ladder)
        for seed in with_progress(seeds, "deals"):
            deals.append(arena.deal(entrants, seed))
    if not deals:
        raise SystemExit("no deal was finished")
    anchor = RIVAL if seats == 1 else "greedy" if "greedy" in entrants else entrants[0]
    scale = LADDER_ANCHOR if arguments.ladder and seats > 1 else (anchor, 0)
    print("\n".join(report(deals, *scale)))


if __name__ == "__main__":
    main()
