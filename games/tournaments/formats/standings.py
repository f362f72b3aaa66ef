"""Points, tiebreaks and ranks.

Buchholz and Sonneborn-Berger follow FIDE's tie-break regulations of 2023 (C.07), unplayed rounds
included. At a larger table, each opponent counts for their share of it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from games.tournaments.formats.results import HALF, TableResult

TIEBREAKS = {
    "round_robin": ("head_to_head", "sonneborn_berger", "wins"),
    "swiss": ("buchholz", "sonneborn_berger", "wins"),
    "knockout": (),
}
"""By format, in the order that they apply. In a bracket, points are the rounds survived."""


@dataclass(frozen=True)
class StandingsRow:
    player: int
    rank: int
    points: Fraction
    tiebreaks: dict[str, Fraction]


def total_points(players: Sequence[int], results: Sequence[TableResult]) -> dict[int, Fraction]:
    points = defaultdict(Fraction, dict.fromkeys(players, Fraction(0)))
    for result in results:
        for player, scored in zip(result.players, result.points, strict=True):
            points[player] += scored
    return points


def standings(
    format: str,
    players: Sequence[int],
    results: Sequence[TableResult],
    rounds: int,
    disqualified: Collection[int] = (),
) -> list[StandingsRow]:
    """Best first, after so many whole `rounds`. Players level on everything share a rank."""
    scores = _Scores(players, results, rounds if format == "swiss" else None)
    tiebreaks = {p: {name: getattr(scores, name)(p) for name in TIEBREAKS[format]} for p in players}
    keys = {p: (p not in disqualified, scores.points[p], *tiebreaks[p].values()) for p in players}
    rows: list[StandingsRow] = []
    for place, player in enumerate(sorted(players, key=keys.__getitem__, reverse=True), 1):
        rank = rows[-1].rank if rows and keys[rows[-1].player] == keys[player] else place
        rows.append(StandingsRow(player, rank, scores.points[player], tiebreaks[player]))
    return rows


class _Scores:
    """A public method is a tiebreak. Only in a Swiss do unplayed rounds count differently."""

    def __init__(
        self, players: Sequence[int], results: Sequence[TableResult], swiss_rounds: int | None
    ) -> None:
        self.points = total_points(players, results)
        self._swiss_rounds = swiss_rounds
        self._results: dict[int, list[TableResult]] = {player: [] for player in players}
        for result in results:
            for player in result.players:
                self._results[player].append(result)
        self._strength = {player: self._as_an_opponent(player) for player in players}

    def buchholz(self, player: int) -> Fraction:
        return sum((strength for strength, _ in self._opposition(player)), Fraction(0))

    def sonneborn_berger(self, player: int) -> Fraction:
        return sum((strength * score for strength, score in self._opposition(player)), Fraction(0))

    def wins(self, player: int) -> Fraction:
        return Fraction(sum(result.points_of(player) == 1 for result in self._results[player]))

    def head_to_head(self, player: int) -> Fraction:
        """The average score against each player on the same points, summed, once all have met."""
        level = {other for other in self._results if self.points[other] == self.points[player]}
        for one in level:
            if not level <= {one}.union(*(result.players for result in self._results[one])):
                return Fraction(0)
        scores = defaultdict(list)
        for result in self._results[player]:
            for other, score in result.against(player).items():
                if other in level:
                    scores[other].append(score)
        return sum((sum(some, Fraction(0)) / len(some) for some in scores.values()), Fraction(0))

    def _as_an_opponent(self, player: int) -> Fraction:
        """Rounds after a withdrawal count as draws, so that it harms no earlier opponent."""
        last = max((result.round for result in self._results[player]), default=0)
        return self.points[player] + HALF * max(0, (self._swiss_rounds or 0) - last)

    def _opposition(self, player: int) -> Iterator[tuple[Fraction, Fraction]]:
        """Each opponent's points, and the score against them.

        An unplayed Swiss round counts as played against someone with the player's own points.
        """
        results = self._results[player]
        for result in results:
            if result.played or self._swiss_rounds is None:
                for other, score in result.against(player).items():
                    yield self._strength[other] / (len(result.players) - 1), score
            else:
                yield self.points[player], result.points_of(player)
        for _ in set(range(1, (self._swiss_rounds or 0) + 1)) - {r.round for r in results}:
            yield self.points[player], Fraction(0)
