"""An imagined table, with what a bot needs at hand to judge it."""

from functools import lru_cache

from games.clash.bots.normal.valuation import VILLAGER, WOUNDED, Rating, changed_rating, ratings
from games.clash.rules.interface import ClashRules
from games.clash.rules.state import HUB, ClashState, Piece
from games.clash.rules.table import Table
from games.engine.log import Log

Gaps = dict[int, dict[int, int]]
"""The steps between any two rows, by their ids."""


class ImaginedTable(Table):
    __slots__ = ("hasty", "ratings", "rules")

    def __init__(self, rules: ClashRules, state: ClashState, *, hasty: bool = False) -> None:
        """In a `hasty` look ahead, abilities are judged by their data and never tried on a copy."""
        super().__init__(state, rules.compiled, Log(), rules.choices, None, rules.heard)
        self.rules = rules
        self.hasty = hasty
        self.ratings = ratings(rules)

    def fork(self) -> "ImaginedTable":
        return ImaginedTable(self.rules, self.state.clone(), hasty=self.hasty)

    def rating(self, piece: Piece) -> Rating:
        if piece.shift is None and piece.token is None:
            return self.ratings[piece.key]
        return changed_rating(self.rules, piece.key, piece.token, piece.shift)

    def worth(self, piece: Piece) -> float:
        if piece.kind == "villager":
            return VILLAGER
        rating = self.rating(piece)
        return max(0.1, rating.worth - rating.arrival - rating.wound * piece.damage)

    def strength(self, unit: Piece) -> float:
        strength = self.rating(unit).strength
        if unit.damage:
            strength *= 1 - WOUNDED * unit.damage / max(1, self.card(unit).life)
        return strength

    def gaps(self) -> Gaps:
        return _gaps(tuple([tuple(player.branch) for player in self.state.players]))


@lru_cache(maxsize=128)
def _gaps(branches: tuple[tuple[int, ...], ...]) -> Gaps:
    spots = [(HUB, -1, 0)] + [
        (row, seat, at + 1) for seat, branch in enumerate(branches) for at, row in enumerate(branch)
    ]
    return {
        one: {
            other: abs(depth - far) if seat == side else depth + far for other, side, far in spots
        }
        for one, seat, depth in spots
    }
