"""Training a network of `fitted_policy`. It needs numpy, which the server does not."""

from collections.abc import Sequence

import numpy as np

from games.clamor.bots.hard.move_trials import Trial
from games.engine.bots.networks.descent import BATCH, Adam, Numbers, Scale, Weights

UNITS = 32
EPOCHS = 80
DECAY = 0.3
OUTLIER = 0.5
"""An error of more log odds than this pulls no harder: the Huber loss."""
_SUREST = 0.98


def train(trials: Sequence[Trial]) -> tuple[Weights, Scale]:
    """To give the gain in log odds. A trial counts for less the more one-sided its match is."""
    features = np.array([trial.features for trial in trials], np.float32)
    scale = Scale.of(features)
    features = (features - scale.means) / scale.spreads
    chances = np.array([trial[1:] for trial in trials], np.float32).clip(1 - _SUREST, _SUREST)
    odds, middle = np.log(chances / (1 - chances)), chances.mean(axis=1)
    gains, stakes = odds[:, 1] - odds[:, 0], 4 * middle * (1 - middle)
    adam = Adam(features.shape[1], UNITS + 1, UNITS, DECAY)
    for epoch in range(EPOCHS):
        order = adam.random.permutation(len(trials))
        for some in np.array_split(order, 1 + len(order) // BATCH):
            slopes = _gradient(adam.weights, features[some], gains[some], stakes[some])
            adam.step(slopes, epoch / EPOCHS)
    return adam.weights, scale


def forward(weights: Weights, features: Numbers) -> tuple[Numbers, Numbers]:
    """The gains, and what the units gave."""
    sums = features @ weights.inputs
    active = np.maximum(0, sums[:, :-1] + weights.biases)
    return active @ weights.outputs + sums[:, -1], active


def _gradient(weights: Weights, features: Numbers, gains: Numbers, stakes: Numbers) -> Weights:
    guesses, active = forward(weights, features)
    errors = (stakes * (guesses - gains).clip(-OUTLIER, OUTLIER))[:, None] / BATCH
    by_unit = errors * weights.outputs * (active > 0)
    inputs = features.T @ np.concatenate([by_unit, errors], axis=1)
    return Weights(inputs, by_unit.sum(axis=0), (errors * active).sum(axis=0))
