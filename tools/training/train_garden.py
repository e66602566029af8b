"""Learn the Spring Garden bots' weights by self-play: `python -m tools.training.train_garden`.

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
from garden.bot.batch import Batch, Variant
from garden.bot.encoding import Floats, Ints
from garden.bot.evaluator import FOLDER, Choice, Evaluator, advance, weights_file
from garden.bot.features import Afterstates
from garden.bot.network import Weights
from garden.bot.value_tables import TableLookup, table_axes
from garden.bot.worlds import determinise, from_views
from tools.training.adam import Adam


@dataclass(frozen=True)
class Config:
    variant: Variant
    table_rounds: int
    network_rounds: int
    # An error shared by a whole turn pushes every entry the same way, and the sum overshoots. A long
    # run outlasts the swings; a short one needs this share of such errors ignored.
    damping: float = 0.9


CONFIGS = {
    "2": Config(Variant("standard", 2), 1800, 800, damping=0),
    "3": Config(Variant("standard", 3), 1200, 800),
    "4": Config(Variant("standard", 4), 1200, 800),
    "solo-easy": Config(Variant("solo-easy", 1), 60, 100),
    "solo-normal": Config(Variant("solo-normal", 1), 60, 100),
    "solo-hard": Config(Variant("solo-hard", 1), 60, 100),
}
GAMES_A_ROUND = 512
OPENINGS = 2000
TOURNAMENT_EVERY = 4  # rounds
LAMBDA, SOLO_LAMBDA = (
    0.5,
    0.8,
)  # lambda; a solo seat has many more turns for the result to travel back through
EXPLORATION_RATE = 0.08  # the share of moves chosen with noise
HOLD_KOI_UNTIL = (-35, 20)  # the range of the turn before which a solo game spends a koi only if it must
TABLE_RATE, NETWORK_RATE = 0.01, 0.003
CHUNK, CHUNKS_A_STEP = 128, 6  # a network step mixes chunks from several turns

# Each table is a sum of parts that ignore some of its axes, so that rare entries learn from similar ones.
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
    afterstates: Afterstates
    table_values: Floats  # the tables' value of the move made
    made: Floats  # the player's value of it
    best: Floats  # and of the best move
    error: Floats  # of `table_values`; known when the games are over


def new_batches(variant: Variant, rng: np.random.Generator) -> Iterator[Batch]:
    """Yield batches of new games without end: real openings, with the unseen tiles shuffled afresh."""

    def openings(mode: str) -> Batch:
        deals = (notation.deal(mode, variant.seats, seed) for seed in range(OPENINGS))
        return from_views([notation.start(mode, variant.seats, deal).view(None) for deal in deals])

    kinds = [openings(variant.mode)] * (TOURNAMENT_EVERY - 1)
    kinds += [] if variant.solo else [openings("tournament")]
    while True:
        for kind in kinds:
            yield determinise(kind.take(rng.integers(OPENINGS, size=GAMES_A_ROUND)), rng)


def self_play(evaluator: Evaluator, batch: Batch, rng: np.random.Generator) -> list[Turn]:
    """Play the games out; the network takes part if the evaluator has one."""
    variant, turns = batch.variant, list[Turn]()
    playing = np.arange(len(batch))
    returns = np.zeros((variant.seats, len(batch)), np.float32)
    # Left to itself, a solo player settles on spending its koi early and never learns what they keep.
    hold_koi_until = rng.integers(*HOLD_KOI_UNTIL, len(batch)) if variant.solo else np.zeros(len(batch))
    while len(batch):
        seat, each, lookup = batch.seat, np.arange(len(batch)), TableLookup.at(batch)
        table_values = lookup.values(evaluator.tables)
        values = evaluator.shortlist(lookup, table_values) if evaluator.weights else table_values
        second_slot = np.arange(len(values))[:, None] >= len(lookup.cells)
        move = (values - 100 * (second_slot & (len(turns) < hold_koi_until[playing]))).argmax(axis=0)
        best, made = values.max(axis=0), values[move, each]
        if len(exploring := np.flatnonzero(rng.random(len(batch)) < EXPLORATION_RATE)):
            noise = rng.gumbel(
                scale=rng.choice([1, 3], len(exploring)), size=(len(table_values), len(exploring))
            )
            move[exploring] = (table_values[:, exploring] + noise).argmax(axis=0)
            made[exploring] = table_values[move[exploring], exploring]
        entries = lookup.entries(move)
        afterstates = advance(batch, Choice(*lookup.slot_and_cell(move), table_values[move, each]))
        if evaluator.weights and len(exploring):
            made[exploring] = evaluator.value(afterstates.take(exploring))
        turns.append(Turn(seat, playing, entries, afterstates, table_values[move, each], made, best, made))
        over = batch.over()
        for other in range(variant.seats if over.any() else 0):
            returns[other, playing[over]] = batch.margin(other % variant.sides)[over]
        batch, playing = batch.take(np.flatnonzero(~over)), playing[~over]
    decay = SOLO_LAMBDA if variant.solo else LAMBDA
    for turn in reversed(turns):
        target = returns[turn.seat, turn.playing]
        turn.error = target - turn.table_values
        returns[turn.seat, turn.playing] = turn.best + decay * (target - turn.made)
    return [turn for turn in turns if turn.afterstates.batch.cells_left]


class TableLearner:
    def __init__(self, config: Config) -> None:
        self._damping = config.damping
        self.parts: dict[str, Floats] = {
            f"{table}.{number}": np.zeros([1 if a in ignored else n for a, n in axes.items()], np.float32)
            for table, axes in table_axes(config.variant).items()
            for number, ignored in enumerate(IGNORED[table])
        }
        self._adam = Adam(beta1=0.85, epsilon=10)

    def learn(self, evaluator: Evaluator, turns: list[Turn], rate_scale: float) -> None:
        errors = np.concatenate([turn.error - self._damping * turn.error.mean() for turn in turns])
        gradients = {}
        for name, table in evaluator.tables.items():
            entries = np.concatenate([turn.entries[name] for turn in turns], axis=1)
            gradient = np.bincount(entries.ravel(), np.tile(errors, len(entries)), table.size)
            gradients[name] = gradient.reshape(table.shape).astype(np.float32)
        for name, part in self.parts.items():
            ignored = tuple(axis for axis, size in enumerate(part.shape) if size == 1)
            gradient = gradients[name.partition(".")[0]].sum(axis=ignored, keepdims=True)
            part += TABLE_RATE * rate_scale * self._adam.step(name, gradient)
        evaluator.tables = Evaluator.from_parts(self.parts).tables


def new_weights(variant: Variant, rng: np.random.Generator) -> Weights:
    weights: Weights = {
        name: rng.standard_normal(shape, np.float32) / shape[1] ** 0.5
        for name, shape in network.layer_shapes(variant).items()
    }
    weights["traits"][...] = weights["traits"][..., :1] * 0.15
    weights["output"] *= 0.05
    return weights


class NetworkLearner:
    def __init__(self, weights: Weights, rng: np.random.Generator) -> None:
        self.weights = weights
        self._adam, self._rng = Adam(beta1=0.85, epsilon=0.01), rng

    def learn(self, evaluator: Evaluator, turns: list[Turn], rate_scale: float) -> None:
        self.fit([(turn.afterstates, turn.error) for turn in turns], rate_scale)
        evaluator.weights = self.weights

    def fit(self, examples: list[tuple[Afterstates, Floats]], rate_scale: float) -> None:
        """Train for one pass over some positions, each given with the correction that it should get."""
        chunks = [
            (afterstates, targets, going[start : start + CHUNK])
            for afterstates, targets in examples
            for going in [np.flatnonzero(~afterstates.batch.over())]
            for start in range(0, len(going), CHUNK)
        ]
        for step in np.array_split(self._rng.permutation(len(chunks)), len(chunks) // CHUNKS_A_STEP):
            gradients: dict[str, Floats] = defaultdict(lambda: np.zeros(1, np.float32))
            for afterstates, targets, indices in (chunks[chunk] for chunk in step):
                activations = network.forward(self.weights, afterstates.take(indices))
                for name, gradient in backward(self.weights, activations, targets[indices]).items():
                    gradients[name] = gradients[name] + gradient
            for name, gradient in gradients.items():
                self.weights[name] += NETWORK_RATE * rate_scale * self._adam.step(name, gradient)
            # A pattern's embeddings also learn together, whatever the number of unseen tiles.
            together = self._adam.step("patterns", gradients["traits"].sum(axis=-1, keepdims=True))
            self.weights["traits"] += 3 * NETWORK_RATE * rate_scale * together


def backward(weights: Weights, activations: network.Activations, target: Floats) -> Weights:
    """For each weight, the negative gradient of half the summed squared error of the correction."""
    error = target - activations.correction
    gradients: Weights = {"output": error[None] @ activations.outputs["board"].T}

    def through(layer: str, upstream: Floats, learned: int) -> Floats:
        """From the gradient at a layer's outputs: record its weights', and return its first inputs'."""
        inputs, outputs = activations.inputs[layer], activations.outputs[layer]
        upstream = (upstream * (outputs > 0)).reshape(len(outputs), -1)
        gradients[layer] = upstream @ inputs.reshape(len(inputs), -1).T
        return (weights[layer][:, :learned].T @ upstream).reshape(learned, *inputs.shape[1:])

    cells, embedding = activations.outputs["cell"], weights["traits"]
    total, greatest = np.split(through("board", weights["output"].T * error, 2 * len(cells))[:, None], 2)
    is_greatest = cells == activations.inputs["board"][len(cells) : 2 * len(cells), None]
    upstream = through("cell", is_greatest * greatest + total * network.SUM_SCALE, len(weights["flower"]))
    upstream = through("flower", upstream[:, None], len(embedding) * embedding.shape[1]).reshape(
        len(embedding), -1
    )
    by_row = [np.bincount(activations.embedding_indices.ravel(), row, embedding[0].size) for row in upstream]
    gradients["traits"] = np.array(by_row, np.float32).reshape(embedding.shape)
    return gradients


def train(config: Config, report: Callable[[str], None]) -> dict[str, Floats]:
    """Learn the tables and the network, and return the arrays that `Evaluator.from_parts` takes."""
    rng = np.random.default_rng(0)
    deals = new_batches(config.variant, rng)
    tables, layers = TableLearner(config), NetworkLearner(new_weights(config.variant, rng), rng)
    evaluator = Evaluator.from_parts(tables.parts)
    stages = (("tables", tables, config.table_rounds), ("network", layers, config.network_rounds))
    for stage, learner, rounds in stages:
        for done in range(1, rounds + 1):
            turns = self_play(evaluator, next(deals), rng)
            rate_scale = min(1, done / 5) * (1.01 - done / rounds)
            learner.learn(evaluator, turns, rate_scale)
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
    parser.add_argument("--only", nargs="+", choices=CONFIGS, default=CONFIGS, help="seats, or a solo mode")
    parser.add_argument("--share", type=float, default=1, help="of the usual number of rounds")
    parser.add_argument("--out", type=Path, default=FOLDER, help="the folder to write to")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    start = time.monotonic()
    for name in args.only:
        usual = CONFIGS[name]
        tables, layers = (max(1, round(n * args.share)) for n in (usual.table_rounds, usual.network_rounds))
        path = weights_file(usual.variant, args.out)

        def report(line: str, label: str = path.stem) -> None:
            print(f"{time.monotonic() - start:5.0f} s  {label}  {line}", flush=True)

        save(train(replace(usual, table_rounds=tables, network_rounds=layers), report), path)
        report(f"wrote {path}")


if __name__ == "__main__":
    main()
