"""Small rectifier networks, and the file that holds their weights."""

import functools
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

import assets
from ohanami.bot.batch import Ints
from ohanami.rules import ROUNDS

Floats = NDArray[np.float32]

LAYERS = 3


@dataclass(frozen=True)
class Network:
    """Each layer is a matrix whose last column is the bias."""

    layers: tuple[Floats, ...]

    def activations(self, features: Ints) -> list[Floats]:
        """The input of every layer, with a last row of ones, and then the output."""
        inputs = features.reshape(len(features), -1)
        activations = [np.empty((layer.shape[1], inputs.shape[1]), np.float32) for layer in self.layers]
        activations[0][:-1] = inputs
        activations[0][-1] = 1
        floor = np.zeros(inputs.shape[1], np.float32)  # NumPy is slower against a plain 0
        for layer, below, above in zip(self.layers, activations, activations[1:], strict=False):
            np.matmul(layer, below, out=above[:-1])
            above[-1] = 1
            np.maximum(above, floor, out=above)
        return [*activations, self.layers[-1] @ activations[-1]]

    def __call__(self, features: Ints) -> Floats:
        return self.activations(features)[-1].reshape(-1, *features.shape[1:])


@dataclass(frozen=True)
class Model:
    """All that was learned for one number of players."""

    policies: tuple[Network, ...]  # by round: a logit for each card and each way to place it
    value_networks: tuple[Network, ...]  # before rounds 2 and 3: the points still to come

    def save(self, path: Path) -> None:
        networks = (*self.policies, *self.value_networks)
        np.savez_compressed(path, *(layer for network in networks for layer in network.layers))

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as file:
            layers = [file[f"arr_{index}"] for index in range(len(file))]
        networks = [Network(tuple(layers[i : i + LAYERS])) for i in range(0, len(layers), LAYERS)]
        return cls(tuple(networks[:ROUNDS]), tuple(networks[ROUNDS:]))


@functools.cache
def shipped_model(seats: int) -> Model:
    return Model.load(assets.ROOT / "weights" / f"ohanami-{seats}.npz")
