"""Learn the Ohanami bots' weights by self-play: `python -m tools.train_ohanami`.

Each deal of a round is played several times, and the policy moves towards the plays that came out
better than their fellows. A round's outcome is the points placed plus the learned prospects of the
gardens it leaves; those prospects are fitted to the outcomes of the round after.
"""

import argparse
import itertools
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import assets
from ohanami.bot.batch import WAYS, Batch, Ints
from ohanami.bot.features import Outlook, between_rounds
from ohanami.bot.network import Floats, Model, Network
from ohanami.bot.playout import chances, draw, finish_round, standings
from ohanami.pieces import CARDS
from ohanami.rules import ROUNDS, TURNS

STEPS = {2: 7000, 3: 3000, 4: 3000}
POLICY_WIDTHS = (48, 32, len(WAYS))
PROSPECT_WIDTHS = (64, 32, 1)
PROSPECT_UNIT = 10.0  # points for an output of 1
SEATS_A_STEP = 128
PLAYS_A_DEAL = 4
LEARNING_RATE = (1e-2, 5e-5)  # at the first step and the last
CURIOSITY = (1.0, 0.25)  # points paid for a nat of variety in play, likewise
CARE = {0.01: 0.02, 0.1: 0.05, 0.4: 0.18, 2.0: 0.75}  # sharpness of play, and the share of seats that have it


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
        self._slopes, self._means, self._squares = (
            [np.zeros_like(layer) for layer in self._weights] for _ in range(3)
        )
        self._steps = 0

    def network(self) -> Network:
        first, *middle, last = self._weights
        return Network((first @ self._scaling, *middle, last * self._unit))

    def note(self, signals: list[Floats], wish: Floats) -> None:
        """Add the gradient of `wish` times the output, given a pass's `activations`."""
        for depth in reversed(range(len(self._weights))):
            slope = wish @ signals[depth].T
            self._slopes[depth] += slope if depth else slope @ self._scaling.T
            if depth:
                wish = self._weights[depth][:, :-1].T @ wish
                wish *= signals[depth][:-1] > 0

    def step(self, rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for layer, slope, mean, square in zip(
            self._weights, self._slopes, self._means, self._squares, strict=True
        ):
            slope += np.float32(1e-12)  # an idle unit's averages would decay into slow subnormals
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            layer += rate * mean / (np.sqrt(square) + 1e-4)
            slope[...] = 0


@dataclass
class Trainer:
    seats: int
    rng: np.random.Generator
    policies: list[Learner]
    prospects: list[Learner]

    def model(self) -> Model:
        return Model(
            tuple(learner.network() for learner in self.policies),
            tuple(learner.network() for learner in self.prospects),
        )

    def step(self, rate: float, curiosity: float) -> float:
        """Learn from one batch of games, and return their mean score."""
        model = self.model()
        batch = new_games(self.seats, SEATS_A_STEP // self.seats, self.rng)
        for round_ in range(ROUNDS):
            before = between_rounds(batch)
            batch.deal()
            plays = batch.repeated(PLAYS_A_DEAL)
            gains = self._improve_policy(model, plays, curiosity) - centred(batch.points)
            if round_:
                signals = model.prospects[round_ - 1].activations(before)
                error = gains - centred(signals[-1].reshape(gains.shape))
                self.prospects[round_ - 1].note(signals, error.reshape(1, -1))
            if round_ + 1 < ROUNDS:
                self._play_unevenly(model, batch)
        for learner in self.policies:
            learner.step(rate)
        for learner in self.prospects:
            learner.step(rate / 2)
        return float(plays.points.mean())

    def _play_unevenly(self, model: Model, batch: Batch) -> None:
        """Some seats play carelessly, so that the next round is also learned from poor gardens."""
        sharpness = self.rng.choice(list(CARE), batch.pinks.shape, p=list(CARE.values())).astype(np.float32)
        luck = self.rng.random((TURNS, 2, *batch.pinks.shape), np.float32)
        finish_round(model, batch, luck, sharpness)

    def _improve_policy(self, model: Model, plays: Batch, curiosity: float) -> Floats:
        """Play a round, note the policy gradient, and return each deal's mean outcome."""
        policy, learner = model.policies[plays.round], self.policies[plays.round]
        decisions = []
        for _ in range(TURNS):
            outlook = Outlook(plays)
            for _ in range(2):
                features, open_ways = outlook.cards()
                signals = policy.activations(features)
                odds = chances(signals[-1].reshape(open_ways.shape), open_ways)
                options = draw(odds, self.rng.random(plays.pinks.shape, np.float32))
                ways, slots = np.divmod(options, len(plays.hands))
                plays.place(slots, ways)
                decisions.append((signals, odds, options))
            plays.pass_on()

        outcomes = centred(standings(model, plays)).reshape(self.seats, PLAYS_A_DEAL, -1)
        usual: Floats = outcomes.mean(axis=1)
        # Each mean includes the play it is compared with, which shrinks the difference by this much.
        shrinkage = self.seats / (self.seats - 1) * PLAYS_A_DEAL / (PLAYS_A_DEAL - 1)
        advantage = shrinkage * (outcomes - usual[:, None]).reshape(self.seats, -1)
        for signals, odds, options in decisions:
            chosen = np.arange(len(odds), dtype=np.int8)[:, None, None] == options
            surprise = -np.log(odds + np.float32(1e-12))
            variety = odds * (surprise - (odds * surprise).sum(axis=0))
            wish = advantage * (chosen - odds) + curiosity * variety
            learner.note(signals, wish.reshape(len(WAYS), -1))
        return usual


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
            trainer.prospects.append(Learner(sample, PROSPECT_WIDTHS, PROSPECT_UNIT, rng))
        batch.deal()
        samples = []
        for _ in range(TURNS):
            outlook = Outlook(batch)
            for _ in range(2):
                features, open_ways = outlook.cards()
                samples.append(features)
                odds = chances(np.zeros(open_ways.shape, np.float32), open_ways)
                ways, slots = np.divmod(
                    draw(odds, rng.random(batch.pinks.shape, np.float32)), len(batch.hands)
                )
                batch.place(slots, ways)
            batch.pass_on()
        trainer.policies.append(Learner(np.concatenate(samples, axis=1), POLICY_WIDTHS, 2.0, rng))
    return trainer


def train(seats: int, steps: int, seed: int) -> Model:
    trainer = new_trainer(seats, np.random.default_rng([seed, seats]))
    started, scores = time.monotonic(), []
    rates, curiosities = np.linspace(*LEARNING_RATE, steps), np.geomspace(*CURIOSITY, steps)
    for step in range(1, steps + 1):
        scores.append(trainer.step(float(rates[step - 1]), float(curiosities[step - 1])))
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
