"""A network with one layer of rectified units, which runs quickly without numpy."""

from collections.abc import Iterable, Sequence
from struct import Struct

Fitted = dict[str, list[float]]
"""`BIASES`, `OUTPUTS`, and for each feature a divisor and the weights that it divides. The last
bias and the last of those weights add straight to the output."""
BIASES = "biases"
OUTPUTS = "outputs"
_FEATURE_SCALE = 1 << 12
_WEIGHT_SCALE = 1 << 20
_SCALE = _FEATURE_SCALE * _WEIGHT_SCALE
_LANE_BITS = 64


class Layer:
    """Each feature's weights are packed in one long integer, in fixed point.

    One multiplication then serves every unit, which is ten times as fast as a loop over floats.
    """

    def __init__(self, fitted: Fitted, names: Sequence[str]) -> None:
        self.biases = [bias * _SCALE for bias in fitted[BIASES]]
        self.outputs = fitted[OUTPUTS]
        self.rows = [
            _pack([round(_WEIGHT_SCALE * weight / divisor) for weight in weights])
            for divisor, *weights in map(fitted.__getitem__, names)
        ]
        lanes = len(fitted[names[0]]) - 1
        self.layout, self.signs = Struct(f"<{lanes}q"), _pack([1 << _LANE_BITS - 1] * lanes)

    def weigh(self, features: Iterable[float], start: int = 0) -> int:
        """The packed sums of the features from this place on. Those of several parts add up."""
        pairs = zip(features, self.rows[start:], strict=False)
        return sum([int(x * _FEATURE_SCALE) * row for x, row in pairs if x])

    def unpack(self, packed: int) -> tuple[int, ...]:
        """Adding `signs` stops a negative lane from borrowing, and the XOR takes it off again."""
        data = ((packed + self.signs) ^ self.signs).to_bytes(self.layout.size, "little")
        return self.layout.unpack(data)

    def output(self, sums: Sequence[float]) -> float:
        """From each unit's sum, and last the one that adds straight to the output."""
        total = sums[-1] + self.biases[-1]
        for bias, level, weight in zip(self.biases, sums, self.outputs, strict=False):
            if (level := level + bias) > 0:
                total += weight * level
        return total / _SCALE


def _pack(lanes: Sequence[int]) -> int:
    return sum(lane << _LANE_BITS * place for place, lane in enumerate(lanes))
