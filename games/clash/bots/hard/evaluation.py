"""How a position stands as a turn begins, by a small neural network over both sides' features."""

from functools import cache
from importlib.resources import files
from math import log1p
from operator import mul

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from games.clash.bots.hard.features import features
from games.clash.bots.normal.imagined_table import ImaginedTable

WEIGHTS = files(__package__) / "weights.json"


class Network(Struct, frozen=True):
    """One hidden layer of rectified units, beside a direct weight for each input."""

    hidden: list[list[float]]
    output: list[float]
    direct: list[float]

    def log_odds(self, given: list[float]) -> float:
        total: float = sum(map(mul, self.direct, given))
        for weights, output in zip(self.hidden, self.output, strict=True):
            if (level := sum(map(mul, weights, given))) > 0:
                total += output * level
        return total


def log_odds(table: ImaginedTable, seat: int) -> float:
    """Of the seat's winning. With several enemies, the average of a duel with each."""
    state, network = table.state, _network()
    own, total, enemies = measures(table, seat), 0.0, [s for s in state.living() if s != seat]
    for enemy in enemies:
        other = measures(table, enemy)
        if (seat - state.active) % len(state.players) < (enemy - state.active) % len(state.players):
            total += network.log_odds(inputs(own, other))
        else:
            total -= network.log_odds(inputs(other, own))
    return total / len(enemies)


def measures(table: ImaginedTable, seat: int) -> list[float]:
    """On a log scale, so that armies compare by their ratio and a huge one is no surprise."""
    return [*map(log1p, astuple(features(table, seat)))]


def inputs(mover: list[float], waiter: list[float]) -> list[float]:
    """The network gives the odds of the player who moves sooner."""
    return [1.0, *mover, *waiter]


@cache
def _network() -> Network:
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=Network)
