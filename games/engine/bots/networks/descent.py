"""Gradient descent on the weights of a `Layer`. It needs numpy, which the server does not."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engine.bots.networks.layer import BIASES, OUTPUTS, Fitted

BATCH = 512
RATE = 0.003
_STEPS = 500
"""The weights of a standardised feature are saved as whole numbers of so many to the unit."""

Numbers = NDArray[np.float32]


class Weights(NamedTuple):
    """For features that have been standardised."""

    inputs: Numbers
    biases: Numbers
    outputs: Numbers


class Scale(NamedTuple):
    """What standardises each feature."""

    means: Numbers
    spreads: Numbers

    @classmethod
    def of(cls, rows: Numbers) -> "Scale":
        spreads = rows.std(axis=0, dtype=np.float64).astype(np.float32)
        # A feature that never changes is left as it is, and serves as an intercept.
        varies = spreads > 0
        return cls(rows.mean(axis=0) * varies, np.where(varies, spreads, np.float32(1)))


class Adam:
    """With decoupled weight decay, at a rate that falls to nothing."""

    def __init__(self, features: int, sums: int, units: int, decay: float) -> None:
        self.random, self.decay = np.random.default_rng(0), decay
        shapes = ((features, sums), (units,), (units,))
        parts = (0.03 * self.random.standard_normal(shape, dtype=np.float32) for shape in shapes)
        self.weights = Weights(*parts)
        self.moments = [(np.zeros_like(part), np.full_like(part, 1e-4)) for part in self.weights]

    def step(self, slopes: Weights, progress: float) -> None:
        rate = RATE * (1 - progress) ** 1.5
        for part, slope, (mean, square) in zip(self.weights, slopes, self.moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            part -= rate * (mean / (np.sqrt(square) + 1e-8) + self.decay * part)


def as_saved(weights: Weights, scale: Scale, names: tuple[str, ...]) -> Fitted:
    """For features as they come: the means go into the biases, and the spreads into divisors.

    There is one more bias than there are units, for the sum that adds straight to the output.
    """
    steps, units = np.rint(weights.inputs * _STEPS).astype(int), len(weights.biases)
    shifts = (scale.means / scale.spreads) @ steps / _STEPS
    biases = [*(weights.biases - shifts[:-1].reshape(-1, units).sum(axis=0)), -shifts[-1]]
    rows = zip(names, scale.spreads.tolist(), steps.tolist(), strict=True)
    return {
        BIASES: [round(float(bias), 4) for bias in biases],
        OUTPUTS: [round(weight, 4) for weight in weights.outputs.tolist()],
        **{name: [round(spread * _STEPS, 3), *row] for name, spread, row in rows},
    }


def save(fitted: Fitted, file: Path) -> None:
    lines = (f'"{name}":{json.dumps(row, separators=(",", ":"))}' for name, row in fitted.items())
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n")
