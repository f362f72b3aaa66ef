"""Fitting the evaluation's network to recorded duels. It needs numpy, which the server does not."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.clash.bots.hard.evaluation import Network

HIDDEN = 32
PASSES = 40
BATCH = 512
STEP = 0.004
DECAY = 0.5
"""How fast the hidden layer's weights shrink, which keeps it from learning the duels by heart."""
TRACE = 0.7
"""How far a position is judged by what came later, and not by the very next one: TD(lambda)."""

Numbers = NDArray[np.float32]


class Duel(NamedTuple):
    """The network's inputs as each turn began. The players take turns."""

    inputs: Numbers
    judged: list[bool]
    """For each turn, whether what followed it is a fair measure of the position."""
    ending: float
    """1 if whoever played the last turn won, 0 if they lost, and a half for a draw."""


def fit(duels: Sequence[Duel]) -> Network:
    """By AdamW on the cross-entropy, with inputs that are standardised while it learns."""
    random = np.random.default_rng(0)
    inputs = np.concatenate([duel.inputs for duel in duels], dtype=np.float32)
    judged = np.flatnonzero(np.concatenate([duel.judged for duel in duels]))
    mean, spread = inputs.mean(axis=0), inputs.std(axis=0) + 0.1
    mean[0], spread[0] = 0, 1
    inputs -= mean
    inputs /= spread
    size = inputs.shape[1]
    shapes = ((HIDDEN, size), 0.05), ((HIDDEN,), 0.05), ((size,), 0)
    layers = [random.normal(0, scale, shape).astype(np.float32) for shape, scale in shapes]
    speeds, squares = [0 * layer for layer in layers], [0 * layer + 1e-4 for layer in layers]
    for done in range(PASSES):
        targets = _targets(duels, _forward(layers, inputs)[1].tolist())
        step = STEP * (1 - done / PASSES)
        for batch in np.array_split(random.permutation(judged), len(judged) // BATCH + 1):
            slopes = _slopes(layers, inputs[batch], targets[batch])
            for layer, slope, speed, square in zip(layers, slopes, speeds, squares, strict=True):
                speed += 0.1 * (slope - speed)
                square += 0.01 * (slope * slope - square)
                layer -= step * speed / np.sqrt(square + 1e-12)
            layers[0] *= 1 - step * DECAY
    hidden, output, direct = layers[0] / spread, layers[1], layers[2] / spread
    hidden[:, 0] -= hidden @ mean
    direct[0] -= direct @ mean
    return Network(*(layer.astype(float).round(4).tolist() for layer in (hidden, output, direct)))


def _forward(layers: list[Numbers], inputs: Numbers) -> tuple[Numbers, Numbers]:
    """The hidden units' levels, and the chances of winning."""
    hidden, output, direct = layers
    levels = np.maximum(inputs @ hidden.T, 0)
    return levels, (1 + np.tanh((levels @ output + inputs @ direct) / 2)) / 2


def _slopes(layers: list[Numbers], inputs: Numbers, targets: Numbers) -> list[Numbers]:
    levels, chances = _forward(layers, inputs)
    errors = (chances - targets) / len(targets)
    blame = np.outer(errors, layers[1]) * (levels > 0)
    return [blame.T @ inputs, errors @ levels, errors @ inputs]


def _targets(duels: Sequence[Duel], chances: list[float]) -> Numbers:
    targets = []
    for duel in reversed(duels):
        target = duel.ending
        for judged in reversed(duel.judged):
            chance = chances.pop()
            targets.append(target := target if judged else chance)
            target = 1 - (TRACE * target + (1 - TRACE) * chance)
    return np.array(targets[::-1], dtype=np.float32)
