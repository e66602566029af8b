"""Learn the Spring Garden bots' weights by self-play: `python -m tools.train_garden`.

Both stages fit the value of each move made to what its seat expected on its later turns, TD(lambda).
The tables learn first, from their own play; the network then learns what they get wrong.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from garden import notation
from garden.bot import network
from garden.bot.encoding import Floats, Ints
from garden.bot.games import Games, Variant
from garden.bot.glance import Glance, table_axes
from garden.bot.judge import FOLDER, Choice, Judge, advance, weights_file
from garden.bot.network import Outlook, Weights
from garden.bot.worlds import imagine, known


@dataclass(frozen=True)
class Course:
    variant: Variant
    table_rounds: int
    network_rounds: int
    # An error shared by a whole turn pushes every entry the same way, and the sum overshoots. A long
    # course outlasts the swings; a short one needs this share of such errors ignored.
    damping: float = 0.9


COURSES = {
    "2": Course(Variant("standard", 2), 1800, 800, damping=0),
    "3": Course(Variant("standard", 3), 1200, 800),
    "4": Course(Variant("standard", 4), 1200, 800),
    "solo-easy": Course(Variant("solo-easy", 1), 60, 100),
    "solo-normal": Course(Variant("solo-normal", 1), 60, 100),
    "solo-hard": Course(Variant("solo-hard", 1), 60, 100),
}
GAMES_A_ROUND = 512
OPENINGS = 2000
TOURNAMENT_EVERY = 4  # rounds
TRACE, SOLO_TRACE = 0.5, 0.8  # lambda; a solo seat has many more turns for news to travel back through
EXPLORING = 0.08  # the share of moves chosen with noise
HOARDING = (-35, 20)  # the range of the turn before which a solo game spends a koi only if it must
TABLE_RATE, NETWORK_RATE = 0.01, 0.003
PIECE, PIECES_A_STEP = 128, 6  # a network step mixes pieces from several turns

# Each table is a sum of parts that ignore some of its axes, so that rare entries learn from their kin.
IGNORED = {
    "lines": [
        {"phase", "kept"},
        {"round", "phase"},
        {"phase", "unseen"},
        {"unseen", "kept"},
        {"round", "phase", "unseen", "kept"},
        {"pattern"},
    ],
    "birds": [set(), {"round", "phase"}, {"phase", "unseen", "kept"}, {"phase", "threat"}],
    "room": [{"cell"}, {"phase", "room"}],
}


@dataclass
class Turn:
    """One turn of a round of games."""

    seat: int
    playing: Ints  # which of the round's games are still going
    entries: dict[str, Ints]
    outlook: Outlook
    glanced: Floats  # the tables' value of the move made
    made: Floats  # the player's value of it
    best: Floats  # and of the best move
    error: Floats  # of `glanced`; known when the games are over


class Adam:
    def __init__(self, floor: float) -> None:
        self._floor = floor  # slopes much smaller than this barely move a weight
        self._moments: dict[str, tuple[Floats | float, Floats | float, int]] = {}

    def step(self, name: str, slope: Floats) -> Floats:
        mean, square, steps = self._moments.get(name, (0.0, 0.0, 0))
        mean, square, steps = 0.85 * mean + 0.15 * slope, 0.99 * square + 0.01 * slope**2, steps + 1
        self._moments[name] = mean, square, steps
        step: Floats = mean / (np.sqrt(square / (1 - 0.99**steps)) + self._floor)
        return step


def dealer(variant: Variant, rng: np.random.Generator) -> Iterator[Games]:
    """Round after round of new games: real openings, with the unseen tiles shuffled afresh."""

    def openings(mode: str) -> Games:
        deals = (notation.deal(mode, variant.seats, seed) for seed in range(OPENINGS))
        return known([notation.start(mode, variant.seats, deal).view(None) for deal in deals])

    kinds = [openings(variant.mode)] * (TOURNAMENT_EVERY - 1)
    kinds += [] if variant.solo else [openings("tournament")]
    while True:
        for kind in kinds:
            yield imagine(kind.take(rng.integers(OPENINGS, size=GAMES_A_ROUND)), rng)


def self_play(judge: Judge, games: Games, rng: np.random.Generator) -> list[Turn]:
    """Play the games out; the network takes part if the judge has one."""
    variant, turns = games.variant, list[Turn]()
    playing = np.arange(len(games))
    returns = np.zeros((variant.seats, len(games)), np.float32)
    # Left to itself, a solo player settles on spending its koi early and never learns what they keep.
    hoard_until = rng.integers(*HOARDING, len(games)) if variant.solo else np.zeros(len(games))
    while len(games):
        seat, each, glance = games.seat, np.arange(len(games)), Glance.at(games)
        glanced = glance.values(judge.tables)
        values = judge.shortlist(glance, glanced) if judge.weights else glanced
        second_slot = np.arange(len(values))[:, None] >= len(glance.cells)
        move = (values - 100 * (second_slot & (len(turns) < hoard_until[playing]))).argmax(axis=0)
        best, made = values.max(axis=0), values[move, each]
        if len(astray := np.flatnonzero(rng.random(len(games)) < EXPLORING)):
            noise = rng.gumbel(scale=rng.choice([1, 3], len(astray)), size=(len(glanced), len(astray)))
            move[astray] = (glanced[:, astray] + noise).argmax(axis=0)
            made[astray] = glanced[move[astray], astray]
        entries = glance.entries(move)
        outlook = advance(games, Choice(*glance.slot_and_cell(move), glanced[move, each]))
        if judge.weights and len(astray):
            made[astray] = judge.value(outlook.take(astray))
        turns.append(Turn(seat, playing, entries, outlook, glanced[move, each], made, best, made))
        over = games.over()
        for other in range(variant.seats if over.any() else 0):
            returns[other, playing[over]] = games.margin(other % variant.sides)[over]
        games, playing = games.take(np.flatnonzero(~over)), playing[~over]
    trace = SOLO_TRACE if variant.solo else TRACE
    for turn in reversed(turns):
        target = returns[turn.seat, turn.playing]
        turn.error = target - turn.glanced
        returns[turn.seat, turn.playing] = turn.best + trace * (target - turn.made)
    return [turn for turn in turns if turn.outlook.games.cells_left]


class TableLearner:
    def __init__(self, course: Course) -> None:
        self._damping = course.damping
        self.parts: dict[str, Floats] = {
            f"{table}.{number}": np.zeros([1 if a in ignored else n for a, n in axes.items()], np.float32)
            for table, axes in table_axes(course.variant).items()
            for number, ignored in enumerate(IGNORED[table])
        }
        self._adam = Adam(floor=10)

    def learn(self, judge: Judge, turns: list[Turn], pace: float) -> None:
        errors = np.concatenate([turn.error - self._damping * turn.error.mean() for turn in turns])
        slopes = {}
        for name, table in judge.tables.items():
            entries = np.concatenate([turn.entries[name] for turn in turns], axis=1)
            slope = np.bincount(entries.ravel(), np.tile(errors, len(entries)), table.size)
            slopes[name] = slope.reshape(table.shape).astype(np.float32)
        for name, part in self.parts.items():
            ignored = tuple(axis for axis, size in enumerate(part.shape) if size == 1)
            slope = slopes[name.partition(".")[0]].sum(axis=ignored, keepdims=True)
            part += TABLE_RATE * pace * self._adam.step(name, slope)
        judge.tables = Judge.of_parts(self.parts).tables


class NetworkLearner:
    def __init__(self, variant: Variant, rng: np.random.Generator) -> None:
        self.weights: Weights = {
            name: rng.standard_normal(shape, np.float32) / shape[1] ** 0.5
            for name, shape in network.layer_shapes(variant).items()
        }
        self.weights["traits"][...] = self.weights["traits"][..., :1] * 0.15
        self.weights["output"] *= 0.05
        self._adam, self._rng = Adam(floor=0.01), rng

    def learn(self, judge: Judge, turns: list[Turn], pace: float) -> None:
        pieces = [
            (turn, going[start : start + PIECE])
            for turn in turns
            for going in [np.flatnonzero(~turn.outlook.games.over())]
            for start in range(0, len(going), PIECE)
        ]
        for step in np.array_split(self._rng.permutation(len(pieces)), len(pieces) // PIECES_A_STEP):
            slopes: dict[str, Floats] = defaultdict(lambda: np.zeros(1, np.float32))
            for turn, games in (pieces[piece] for piece in step):
                activity = network.run(self.weights, turn.outlook.take(games))
                for name, slope in gradient(self.weights, activity, turn.error[games]).items():
                    slopes[name] = slopes[name] + slope
            for name, slope in slopes.items():
                self.weights[name] += NETWORK_RATE * pace * self._adam.step(name, slope)
            # A pattern's traits also learn together, whatever the number of unseen tiles.
            together = self._adam.step("patterns", slopes["traits"].sum(axis=-1, keepdims=True))
            self.weights["traits"] += 3 * NETWORK_RATE * pace * together
        judge.weights = self.weights


def gradient(weights: Weights, activity: network.Activity, wanted: Floats) -> Weights:
    """For each weight, the slope down half the summed squared error of the correction."""
    error = wanted - activity.correction
    slopes: Weights = {"output": error[None] @ activity.outputs["board"].T}

    def back(layer: str, blame: Floats, learned: int) -> Floats:
        """From the blame on a layer's outputs, its slope and the blame on its first inputs."""
        inputs, outputs = activity.inputs[layer], activity.outputs[layer]
        blame = (blame * (outputs > 0)).reshape(len(outputs), -1)
        slopes[layer] = blame @ inputs.reshape(len(inputs), -1).T
        return (weights[layer][:, :learned].T @ blame).reshape(learned, *inputs.shape[1:])

    cells, traits = activity.outputs["cell"], weights["traits"]
    total, greatest = np.split(back("board", weights["output"].T * error, 2 * len(cells))[:, None], 2)
    is_greatest = cells == activity.inputs["board"][len(cells) : 2 * len(cells), None]
    blame = back("cell", is_greatest * greatest + total * network.SUM_SCALE, len(weights["flower"]))
    blame = back("flower", blame[:, None], len(traits) * traits.shape[1]).reshape(len(traits), -1)
    by_trait = [np.bincount(activity.traits.ravel(), row, traits[0].size) for row in blame]
    slopes["traits"] = np.array(by_trait, np.float32).reshape(traits.shape)
    return slopes


def train(course: Course, report: Callable[[str], None]) -> dict[str, Floats]:
    """The parts of a judge."""
    rng = np.random.default_rng(0)
    deals = dealer(course.variant, rng)
    tables, layers = TableLearner(course), NetworkLearner(course.variant, rng)
    judge = Judge.of_parts(tables.parts)
    stages = (("tables", tables, course.table_rounds), ("network", layers, course.network_rounds))
    for stage, learner, rounds in stages:
        for done in range(1, rounds + 1):
            turns = self_play(judge, next(deals), rng)
            pace = min(1, done / 5) * (1.01 - done / rounds)
            learner.learn(judge, turns, pace)
            if done % max(1, rounds // 10) == 0:
                margin = turns[0].best.mean()
                report(f"{stage} {done}/{rounds}: the first player expects {margin:+.1f}")
    return tables.parts | layers.weights


def save(parts: dict[str, Floats], path: Path) -> None:
    # Tables are rounded to 1/128 of a point, which halves the file.
    rounded = {name: np.round(part * 128) / 128 if "." in name else part for name, part in parts.items()}
    np.savez_compressed(path, allow_pickle=False, **{n: p.astype(np.float16) for n, p in rounded.items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=COURSES, default=COURSES, help="seats, or a solo mode")
    parser.add_argument("--share", type=float, default=1, help="of the usual number of rounds")
    parser.add_argument("--out", type=Path, default=FOLDER, help="the folder to write to")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    start = time.monotonic()
    for name in args.only:
        usual = COURSES[name]
        tables, layers = (max(1, round(n * args.share)) for n in (usual.table_rounds, usual.network_rounds))
        path = weights_file(usual.variant, args.out)

        def report(line: str, label: str = path.stem) -> None:
            print(f"{time.monotonic() - start:5.0f} s  {label}  {line}", flush=True)

        save(train(replace(usual, table_rounds=tables, network_rounds=layers), report), path)
        report(f"wrote {path}")


if __name__ == "__main__":
    main()
