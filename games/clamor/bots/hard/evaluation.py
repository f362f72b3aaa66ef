"""A seat's chance of winning as a turn ends, from a small network that `fitting` trains.

The network scores each living player from their own `features` and the mean of their rivals',
through one layer of rectified units. The softmax of the scores gives the chances.
"""

import json
from collections.abc import Sequence
from functools import cache
from math import exp
from operator import mul
from pathlib import Path
from struct import Struct

from games.clamor.bots.hard.features import NAMES, features
from games.clamor.rules.table import Table

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
"""For each feature: a divisor, and the weights that it divides. Those are one for each unit as the
player's own feature, one for each as a rival's, and one that adds straight to the score."""
BIASES = "biases"
OUTPUTS = "outputs"
_SUREST = 30
_FEATURE_SCALE = 1 << 12
_WEIGHT_SCALE = 1 << 20
_LANE_BITS = 64


class Network:
    """Each feature's weights are packed in one long integer, in fixed point.

    One multiplication then serves every unit, which is ten times as fast as a loop over floats.
    """

    def __init__(self, fitted: dict[str, list[float]]) -> None:
        scale = _FEATURE_SCALE * _WEIGHT_SCALE
        self.biases = [bias * scale for bias in fitted[BIASES]]
        self.outputs = [weight / scale for weight in fitted[OUTPUTS]]
        self.rows = [
            _pack([round(_WEIGHT_SCALE * weight / divisor) for weight in weights])
            for divisor, *weights in map(fitted.__getitem__, NAMES)
        ]
        lanes = 2 * len(self.biases) + 1
        self.layout, self.signs = Struct(f"<{lanes}q"), _pack([1 << _LANE_BITS - 1] * lanes)

    def scores(self, players: Sequence[Sequence[float]]) -> list[float]:
        sums = [
            sum(
                [int(x * _FEATURE_SCALE) * row for x, row in zip(seen, self.rows, strict=True) if x]
            )
            for seen in players
        ]
        units, everyone, share, scores = len(self.biases), sum(sums), 1 / (len(sums) - 1), []
        for packed in sums:
            own, rivals = self._unpack(packed), self._unpack(everyone - packed)[units:]
            inputs = zip(self.biases, own, rivals, strict=False)
            active = [max(0.0, bias + one + share * other) for bias, one, other in inputs]
            direct = own[-1] / (_FEATURE_SCALE * _WEIGHT_SCALE)
            scores.append(direct + sum(map(mul, self.outputs, active)))
        return scores

    def _unpack(self, packed: int) -> tuple[int, ...]:
        """Adding `signs` stops a negative lane from borrowing, and the XOR takes it off again."""
        data = ((packed + self.signs) ^ self.signs).to_bytes(self.layout.size, "little")
        return self.layout.unpack(data)


def _pack(lanes: Sequence[int]) -> int:
    return sum(lane << _LANE_BITS * place for place, lane in enumerate(lanes))


@cache
def _network() -> Network:
    """Read on first use, so that `fitting` can run while the file does not match the features."""
    return Network(json.loads(WEIGHTS_FILE.read_text()))


def chance(table: Table, seat: int, doubt: float = 1) -> float:
    """`doubt` divides the log odds."""
    state = table.state
    if state.outcome or seat in state.fallen:
        winner = state.outcome and state.outcome.winner
        return 1 if winner == seat else 0 if seat in state.fallen or winner is not None else 0.5
    scores = _network().scores(features(table))
    own = scores[state.living(state.active + 1).index(seat)]
    return 1 / sum([exp(max(-_SUREST, min(_SUREST, (score - own) / doubt))) for score in scores])
