"""Randomness from a secret seed and a counter.

The method is fixed, because anyone may check a finished match's shuffles against it: draw number
`n` is the first 8 bytes of SHA-256(seed + `n` as 8 big-endian bytes), read big-endian.
"""

from hashlib import sha256
from typing import TypeVar

from msgspec import Struct

SEED_BYTES = 32
_SPAN = 1 << 64

T = TypeVar("T")


class Dice(Struct, array_like=True, gc=False):
    seed: bytes
    counter: int = 0

    def below(self, bound: int) -> int:
        """A number in `range(bound)`. Draws that would favour low numbers are thrown away."""
        fair = _SPAN - _SPAN % bound
        while True:
            draw = int.from_bytes(sha256(self.seed + self.counter.to_bytes(8)).digest()[:8])
            self.counter += 1
            if draw < fair:
                return draw % bound

    def shuffle(self, pile: list[T]) -> None:
        """Fisher-Yates, from the last place down. Rules call `State.shuffle`, which records it."""
        for place in range(len(pile) - 1, 0, -1):
            other = self.below(place + 1)
            pile[place], pile[other] = pile[other], pile[place]

    def clone(self) -> "Dice":
        return Dice(self.seed, self.counter)
