"""What a table's result is worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

Players = tuple[int, ...]
Places = Sequence[int | None]
"""Each player's place, from 1. Level players share one, and one with none scores nothing."""

HALF = Fraction(1, 2)


@dataclass(frozen=True)
class TableResult:
    """A table of one is a bye. Neither that, nor a walkover, nor a void result was `played`."""

    round: int
    players: Players
    points: tuple[Fraction, ...]
    played: bool = True

    def points_of(self, player: int) -> Fraction:
        return self.points[self.players.index(player)]

    def against(self, player: int) -> dict[int, Fraction]:
        """The player's score against each opponent: 1, a half or 0."""
        own = self.points_of(player)
        return {
            other: HALF if own and own == theirs else Fraction(own > theirs)
            for other, theirs in zip(self.players, self.points, strict=True)
            if other != player
        }


def points_for(places: Places) -> tuple[Fraction, ...]:
    """The share of the other players that each finished ahead of, with a half for a level one."""

    def share(own: int) -> Fraction:
        if len(places) == 1:
            return Fraction(1)
        behind = sum(other is None or other > own for other in places)
        return (behind + HALF * (places.count(own) - 1)) / (len(places) - 1)

    return tuple(Fraction(0) if place is None else share(place) for place in places)


def places_by(keys: Sequence[tuple[float, ...]]) -> list[int]:
    """The lowest key comes first."""
    return [1 + sum(other < own for other in keys) for own in keys]
