"""Learn the Ohanami bots' weights by self-play: `python -m tools.training.train_ohanami`.

Each deal of a round is played several times, and the policy moves towards the plays that came out
better than the others. A round's outcome is the points placed plus the learned value of the
gardens it leaves; that value is fitted to the outcomes of the round after.
"""

import argparse
import itertools
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import assets
from ohanami.bot.batch import WAYS, Batch, Ints
from ohanami.bot.features import TurnFeatures, between_rounds
from ohanami.bot.network import Floats, Model, Network
from ohanami.bot.playout import expected_scores, finish_round, masked_softmax, sample_options
from ohanami.pieces import CARDS
from ohanami.rules import ROUNDS, TURNS
from tools.training.adam import Adam

STEPS = {2: 7000, 3: 3000, 4: 3000}
POLICY_WIDTHS = (48, 32, len(WAYS))
VALUE_WIDTHS = (64, 32, 1)
VALUE_UNIT = 10.0  # points for an output of 1
SEATS_A_STEP = 128
PLAYS_A_DEAL = 4
LEARNING_RATE = (1e-2, 5e-5)  # at the first step and the last
ENTROPY_BONUS = (1.0, 0.25)  # points paid for a nat of entropy, likewise
INVERSE_TEMPERATURES = {0.01: 0.02, 0.1: 0.05, 0.4: 0.18, 2.0: 0.75}  # and the share of seats at each


class Learner:
    """A network under training with Adam, on inputs scaled like those of a first sample."""

    def __init__(self, sample: Ints, widths: tuple[int, ...], unit: float, rng: np.random.Generator) -> None:
        inputs = sample.reshape(len(sample), -1)
        spread = np.maximum(inputs.std(axis=1), 1)
        self._scaling = np.diag([*(1 / spread), 1]).astype(np.float32)
        self._scaling[:-1, -1] = -inputs.mean(axis=1) / spread
        self._unit = unit
        self._weights = [
            rng.standard_normal((above, below + 1), np.float32) / below**0.5
            for below, above in itertools.pairwise((len(sample), *widths))
        ]
        self._weights[-1] *= 0.1
        self._gradients = [np.zeros_like(layer) for layer in self._weights]
        self._adam = Adam(beta1=0.9, epsilon=1e-4)

    def network(self) -> Network:
        first, *middle, last = self._weights
        return Network((first @ self._scaling, *middle, last * self._unit))

    def accumulate(self, activations: list[Floats], upstream: Floats) -> None:
        """Add the gradient of `upstream` times the output, given a pass's `activations`."""
        for depth in reversed(range(len(self._weights))):
            gradient = upstream @ activations[depth].T
            self._gradients[depth] += gradient if depth else gradient @ self._scaling.T
            if depth:
                upstream = self._weights[depth][:, :-1].T @ upstream
                upstream *= activations[depth][:-1] > 0

    def step(self, rate: float) -> None:
        for depth, gradient in enumerate(self._gradients):
            gradient += np.float32(1e-12)  # an idle unit's averages would decay into slow subnormals
            self._weights[depth] += rate * self._adam.step(depth, gradient)
            gradient[...] = 0


@dataclass
class Trainer:
    seats: int
    rng: np.random.Generator
    policies: list[Learner]
    value_networks: list[Learner]

    def model(self) -> Model:
        return Model(
            tuple(learner.network() for learner in self.policies),
            tuple(learner.network() for learner in self.value_networks),
        )

    def step(self, rate: float, entropy_bonus: float) -> float:
        """Learn from one batch of games, and return their mean score."""
        model = self.model()
        batch = new_games(self.seats, SEATS_A_STEP // self.seats, self.rng)
        for round_ in range(ROUNDS):
            before = between_rounds(batch)
            batch.deal()
            plays = batch.repeated(PLAYS_A_DEAL)
            gains = self._improve_policy(model, plays, entropy_bonus) - centred(batch.points)
            if round_:
                activations = model.value_networks[round_ - 1].activations(before)
                error = gains - centred(activations[-1].reshape(gains.shape))
                self.value_networks[round_ - 1].accumulate(activations, error.reshape(1, -1))
            if round_ + 1 < ROUNDS:
                self._play_unevenly(model, batch)
        for learner in self.policies:
            learner.step(rate)
        for learner in self.value_networks:
            learner.step(rate / 2)
        return float(plays.points.mean())

    def _play_unevenly(self, model: Model, batch: Batch) -> None:
        """Some seats play carelessly, so that the next round is also learned from poor gardens."""
        inverse_temperature = self.rng.choice(
            list(INVERSE_TEMPERATURES), batch.pinks.shape, p=list(INVERSE_TEMPERATURES.values())
        ).astype(np.float32)
        uniforms = self.rng.random((TURNS, 2, *batch.pinks.shape), np.float32)
        finish_round(model, batch, uniforms, inverse_temperature)

    def _improve_policy(self, model: Model, plays: Batch, entropy_bonus: float) -> Floats:
        """Play a round, accumulate the policy gradient, and return each deal's mean outcome."""
        policy, learner = model.policies[plays.round], self.policies[plays.round]
        decisions = []
        for _ in range(TURNS):
            turn_features = TurnFeatures(plays)
            for _ in range(2):
                features, open_ways = turn_features.cards()
                activations = policy.activations(features)
                probabilities = masked_softmax(activations[-1].reshape(open_ways.shape), open_ways)
                options = sample_options(probabilities, self.rng.random(plays.pinks.shape, np.float32))
                ways, slots = np.divmod(options, len(plays.hands))
                plays.place(slots, ways)
                decisions.append((activations, probabilities, options))
            plays.pass_on()

        outcomes = centred(expected_scores(model, plays)).reshape(self.seats, PLAYS_A_DEAL, -1)
        baseline: Floats = outcomes.mean(axis=1)
        # Each mean includes the play it is compared with, which shrinks the difference by this much.
        shrinkage = self.seats / (self.seats - 1) * PLAYS_A_DEAL / (PLAYS_A_DEAL - 1)
        advantage = shrinkage * (outcomes - baseline[:, None]).reshape(self.seats, -1)
        for activations, probabilities, options in decisions:
            chosen = np.arange(len(probabilities), dtype=np.int8)[:, None, None] == options
            surprisal = -np.log(probabilities + np.float32(1e-12))
            entropy_gradient = probabilities * (surprisal - (probabilities * surprisal).sum(axis=0))
            upstream = advantage * (chosen - probabilities) + entropy_bonus * entropy_gradient
            learner.accumulate(activations, upstream.reshape(len(WAYS), -1))
        return baseline


def centred(scores: Floats | Ints) -> Floats:
    """Scores (seat, game) less each game's mean."""
    return np.asarray(scores - scores.mean(axis=0), np.float32)


def new_games(seats: int, games: int, rng: np.random.Generator) -> Batch:
    decks = np.tile(np.array(CARDS)[:, None], games)
    return Batch.start(seats, rng.permuted(decks, axis=0))


def new_trainer(seats: int, rng: np.random.Generator) -> Trainer:
    """Untrained networks, scaled to what they would see in random play."""
    trainer = Trainer(seats, rng, [], [])
    batch = new_games(seats, 500, rng)
    for round_ in range(ROUNDS):
        if round_:
            sample = between_rounds(batch)
            trainer.value_networks.append(Learner(sample, VALUE_WIDTHS, VALUE_UNIT, rng))
        batch.deal()
        samples = []
        for _ in range(TURNS):
            turn_features = TurnFeatures(batch)
            for _ in range(2):
                features, open_ways = turn_features.cards()
                samples.append(features)
                probabilities = masked_softmax(np.zeros(open_ways.shape, np.float32), open_ways)
                ways, slots = np.divmod(
                    sample_options(probabilities, rng.random(batch.pinks.shape, np.float32)), len(batch.hands)
                )
                batch.place(slots, ways)
            batch.pass_on()
        trainer.policies.append(Learner(np.concatenate(samples, axis=1), POLICY_WIDTHS, 2.0, rng))
    return trainer


def train(seats: int, steps: int, seed: int) -> Model:
    trainer = new_trainer(seats, np.random.default_rng([seed, seats]))
    started, scores = time.monotonic(), []
    rates, entropy_bonuses = np.linspace(*LEARNING_RATE, steps), np.geomspace(*ENTROPY_BONUS, steps)
    for step in range(1, steps + 1):
        scores.append(trainer.step(float(rates[step - 1]), float(entropy_bonuses[step - 1])))
        if step % max(steps // 20, 1) == 0:
            print(
                f"{seats} players: step {step} of {steps}, mean score {np.mean(scores):.1f}, "
                f"{time.monotonic() - started:.0f} s",
                flush=True,
            )
            scores.clear()
    return trainer.model()


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the Ohanami bots' weights by self-play.")
    parser.add_argument("--players", type=int, nargs="+", choices=STEPS, default=list(STEPS))
    parser.add_argument("--steps", type=int, metavar="N", help="default: as for the shipped weights")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=assets.ROOT / "weights", help="folder to write to")
    args = parser.parse_args()
    if args.steps is not None and args.steps < 1:
        parser.error("--steps must be 1 or more")
    args.out.mkdir(parents=True, exist_ok=True)
    for seats in args.players:
        model = train(seats, args.steps or STEPS[seats], args.seed)
        model.save(args.out / f"ohanami-{seats}.npz")


if __name__ == "__main__":
    main()
