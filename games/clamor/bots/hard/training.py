"""Training the network of `evaluation` by TD(lambda). It needs numpy, which the server does not."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engine.limits import MOST_SEATS

UNITS = 48
EPOCHS = 16
BATCH = 512
RATE = 0.003
DECAY = 0.3
"""Adam's decoupled weight decay."""
TRACE = 0.4
"""Lambda: at 1 a turn is judged by the outcome alone, and at 0 by the next turn's estimate."""

Numbers = NDArray[np.float32]


class Turn(NamedTuple):
    """The end of a turn. `features` has a row for each of the `seats` that are still playing."""

    features: Numbers
    seats: list[int]
    explored: bool
    """Whether an answer in this turn was random, so that it says nothing of the turn before."""


class Match(NamedTuple):
    turns: list[Turn]
    winner: int


class Weights(NamedTuple):
    """For features that have been standardised."""

    inputs: Numbers
    biases: Numbers
    outputs: Numbers


class _Group(NamedTuple):
    """The turns with one number of players, and their places among all turns."""

    features: Numbers
    seats: NDArray[np.intp]
    places: NDArray[np.intp]


class Samples:
    def __init__(self, matches: Sequence[Match]) -> None:
        turns = [turn for match in matches for turn in match.turns]
        self.turns_left = np.concatenate([np.arange(len(m.turns))[::-1] for m in matches])
        winners = [match.winner for match in matches for _ in match.turns]
        self.outcomes = np.eye(MOST_SEATS, dtype=np.float32)[winners]
        self.cut = np.roll([turn.explored for turn in turns], -1) & (self.turns_left > 0)
        sizes, self.groups = np.array([len(turn.seats) for turn in turns]), []
        for size in np.unique(sizes):
            places = np.flatnonzero(sizes == size)
            rows, seats, _ = zip(*(turns[place] for place in places), strict=True)
            self.groups.append(_Group(np.array(rows), np.array(seats), places))
        some = np.concatenate([turn.features for turn in turns[:: 1 + len(turns) // 50_000]])
        self.means: Numbers = some.mean(axis=0)
        self.spreads: Numbers = np.where(some.std(axis=0) > 0, some.std(axis=0), 1)
        for features, _, _ in self.groups:
            features -= self.means
            features /= self.spreads

    def estimates(self, weights: Weights) -> Numbers:
        """For each turn, each seat's chance."""
        estimates = np.zeros_like(self.outcomes)
        for features, seats, places in self.groups:
            for start in range(0, len(places), BATCH):
                some = slice(start, start + BATCH)
                estimates[places[some, None], seats[some]] = _forward(weights, features[some])[0]
        return estimates

    def targets(self, weights: Weights, trace: float) -> Numbers:
        """For each turn, what each seat's chance should have been."""
        estimates, targets = self.estimates(weights), self.outcomes.copy()
        for left in range(1, self.turns_left.max() + 1):
            now = np.flatnonzero(self.turns_left == left)
            later = trace * targets[now + 1] + (1 - trace) * estimates[now + 1]
            targets[now] = np.where(self.cut[now, None] & (trace < 1), estimates[now], later)
        return targets

    def batches(
        self, targets: Numbers, random: np.random.Generator
    ) -> Iterator[tuple[Numbers, Numbers]]:
        batches = []
        for group in self.groups:
            usable = random.permutation(np.flatnonzero(~self.cut[group.places]))
            batches += [(group, usable[at : at + BATCH]) for at in range(0, len(usable), BATCH)]
        for place in random.permutation(len(batches)):
            (features, seats, places), some = batches[place]
            yield features[some], targets[places[some, None], seats[some]]


def train(samples: Samples) -> Weights:
    """By Adam, at a rate that falls to nothing."""
    random, size = np.random.default_rng(0), len(samples.means)
    shapes = ((size, 2 * UNITS + 1), (UNITS,), (UNITS,))
    weights = Weights(*(0.03 * random.standard_normal(s, dtype=np.float32) for s in shapes))
    moments = [(np.zeros_like(part), np.full_like(part, 1e-4)) for part in weights]
    for epoch in range(EPOCHS):
        # The first estimates are worth nothing, so the trace starts at 1.
        targets = samples.targets(weights, max(TRACE, 1 - 0.2 * epoch))
        rate = RATE * (1 - epoch / EPOCHS) ** 1.5
        for batch in samples.batches(targets, random):
            slopes = _gradient(weights, *batch)
            for part, slope, (mean, square) in zip(weights, slopes, moments, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                part -= rate * (mean / (np.sqrt(square) + 1e-8) + DECAY * part)
    return weights


def _of_rivals(values: Numbers) -> Numbers:
    """For each player, the mean of the others' values."""
    others: Numbers = values.sum(axis=1, keepdims=True) - values
    return others / np.float32(values.shape[1] - 1)


def _forward(weights: Weights, features: Numbers) -> tuple[Numbers, Numbers]:
    """The chances, and what the units gave."""
    turns, players, size = features.shape
    sums = (features.reshape(-1, size) @ weights.inputs).reshape(turns, players, -1)
    active = np.maximum(0, sums[..., :UNITS] + _of_rivals(sums[..., UNITS:-1]) + weights.biases)
    scores = active @ weights.outputs + sums[..., -1]
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True), active


def _gradient(weights: Weights, features: Numbers, targets: Numbers) -> Weights:
    """Of the cross-entropy."""
    chances, active = _forward(weights, features)
    errors = (chances - targets)[..., None] / BATCH
    by_unit = errors * weights.outputs * (active > 0)
    by_sum = np.concatenate([by_unit, _of_rivals(by_unit), errors], axis=2)
    inputs = features.reshape(-1, features.shape[2]).T @ by_sum.reshape(-1, by_sum.shape[2])
    return Weights(inputs, by_unit.sum(axis=(0, 1)), (errors * active).sum(axis=(0, 1)))
