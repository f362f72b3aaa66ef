"""A tournament's rounds as its page lays them out."""

from dataclasses import dataclass, field
from itertools import groupby

from games import models
from games.models.tournaments import TournamentFormat, TournamentStatus
from games.tournaments.projection import Tournament, TournamentPairing


@dataclass(frozen=True)
class ShownRound:
    """`to_come` has the two sides of each table of a bracket's round that is not paired yet."""

    name: str
    pairings: list[TournamentPairing]
    sitting_out: list[str] = field(default_factory=list)
    to_come: list[list[str]] = field(default_factory=list)


def rounds_of(row: models.Tournament, shown: Tournament) -> list[ShownRound]:
    rounds = []
    for number, some in groupby(shown.pairings, lambda pairing: pairing.round):
        pairings = list(some)
        rounds.append(ShownRound(row.round_name(number), pairings, _sitting_out(shown, pairings)))
    if shown.format == TournamentFormat.KNOCKOUT and shown.status == TournamentStatus.RUNNING:
        return rounds + _to_come(row, rounds[-1].pairings) if rounds else []
    return rounds


def _sitting_out(shown: Tournament, pairings: list[TournamentPairing]) -> list[str]:
    """Only a round robin leaves anyone out. The other formats give a bye."""
    if shown.format != TournamentFormat.ROUND_ROBIN:
        return []
    seated = {player.name for pairing in pairings for player in pairing.players}
    return [one.name for one in shown.standings if one.name not in seated]


def _to_come(row: models.Tournament, latest: list[TournamentPairing]) -> list[ShownRound]:
    sides, rounds = {pairing.table: _winner(pairing) for pairing in latest}, []
    for number in range(latest[0].round + 1, (row.rounds or 0) + 1):
        tables = range(1, 2 ** ((row.rounds or 0) - number) + 1)
        to_come = [[sides.get(2 * n - 1, "Nobody"), sides.get(2 * n, "Nobody")] for n in tables]
        rounds.append(ShownRound(row.round_name(number), [], to_come=to_come))
        sides = {n: f"Winner of {row.round_name(number).lower()}, table {n}" for n in tables}
    return rounds


def _winner(pairing: TournamentPairing) -> str:
    if pairing.outcome is None:
        return " or ".join(player.name for player in pairing.players)
    return next((player.name for player in pairing.players if player.place == 1), "Nobody")
