"""Training an `Evaluator` by TD(lambda). It needs numpy, which the server does not."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engine.bots.networks.descent import BATCH, Adam, Numbers, Scale, Weights
from games.engine.limits import MOST_SEATS


class Settings(NamedTuple):
    units: int
    epochs: int
    decay: float
    trace: float
    """Lambda: at 1 a turn is judged by the outcome alone, and at 0 by the next turn's estimate."""


class Turn(NamedTuple):
    """The end of a turn. `features` has a row for each of the `seats` that are still playing."""

    features: Numbers
    seats: list[int]
    explored: bool
    """Whether an answer in this turn was random, so that it says nothing of the turn before."""


class Match(NamedTuple):
    turns: list[Turn]
    winner: int | None
    """With none, the last turn is not judged."""


class _Group(NamedTuple):
    """The turns with one number of players, and their places among all turns."""

    features: Numbers
    seats: NDArray[np.intp]
    places: NDArray[np.intp]


class Samples:
    def __init__(self, matches: Sequence[Match]) -> None:
        turns = [turn for match in matches for turn in match.turns]
        self.turns_left = np.concatenate([np.arange(len(m.turns))[::-1] for m in matches])
        winners = [match.winner or 0 for match in matches for _ in match.turns]
        self.outcomes = np.eye(MOST_SEATS, dtype=np.float32)[winners]
        self.undecided = np.array([match.winner is None for match in matches for _ in match.turns])
        explored = np.roll([turn.explored for turn in turns], -1)
        self.cut = np.where(self.turns_left > 0, explored, self.undecided)
        sizes, self.groups = np.array([len(turn.seats) for turn in turns]), []
        for size in np.unique(sizes):
            places = np.flatnonzero(sizes == size)
            rows, seats, _ = zip(*(turns[place] for place in places), strict=True)
            self.groups.append(_Group(np.array(rows), np.array(seats), places))
        some = np.concatenate([turn.features for turn in turns[:: 1 + len(turns) // 50_000]])
        self.scale = Scale.of(some)
        for features, _, _ in self.groups:
            features -= self.scale.means
            features /= self.scale.spreads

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
        estimates = self.estimates(weights)
        targets = np.where(self.undecided[:, None], estimates, self.outcomes)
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


def train(matches: Sequence[Match], settings: Settings) -> tuple[Weights, Scale]:
    samples, (units, epochs, decay, trace) = Samples(matches), settings
    adam = Adam(len(samples.scale.means), 2 * units + 1, units, decay)
    for epoch in range(epochs):
        # The first estimates are worth nothing, so the trace starts at 1.
        targets = samples.targets(adam.weights, max(trace, 1 - 0.2 * epoch))
        for batch in samples.batches(targets, adam.random):
            adam.step(_gradient(adam.weights, *batch), epoch / epochs)
    return adam.weights, samples.scale


def _of_rivals(values: Numbers) -> Numbers:
    """For each player, the mean of the others' values."""
    others: Numbers = values.sum(axis=1, keepdims=True) - values
    return others / np.float32(values.shape[1] - 1)


def _forward(weights: Weights, features: Numbers) -> tuple[Numbers, Numbers]:
    """The chances, and what the units gave."""
    (turns, players, size), units = features.shape, len(weights.outputs)
    sums = (features.reshape(-1, size) @ weights.inputs).reshape(turns, players, -1)
    active = np.maximum(0, sums[..., :units] + _of_rivals(sums[..., units:-1]) + weights.biases)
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
