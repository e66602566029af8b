"""The Adam optimiser, for both games' trainers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]

_BETA2 = 0.99


class Adam:
    """Adam without bias correction of the first moment, so that the first steps are small."""

    def __init__(self, beta1: float, epsilon: float) -> None:
        self._beta1 = beta1
        self._epsilon = epsilon  # gradients much smaller than this barely move a weight
        self._moments: dict[str | int, tuple[Floats | float, Floats | float, int]] = {}

    def step(self, parameter: str | int, gradient: Floats) -> Floats:
        """What to add to a parameter to move it along `gradient`, at a learning rate of 1."""
        mean, square, steps = self._moments.get(parameter, (0.0, 0.0, 0))
        mean = self._beta1 * mean + (1 - self._beta1) * gradient
        square = _BETA2 * square + (1 - _BETA2) * gradient**2
        self._moments[parameter] = mean, square, steps + 1
        step: Floats = mean / (np.sqrt(square / (1 - _BETA2 ** (steps + 1))) + self._epsilon)
        return step
