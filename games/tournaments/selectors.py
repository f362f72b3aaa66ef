"""Finding tournaments, and reading their rows as the formats take them."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from accounts.models import User
from core.api.errors import NotFound
from games.models import Entry, Pairing, Tournament
from games.models.tournaments import UNFINISHED, EntryStatus, PairingOutcome, TournamentStatus
from games.tournaments.formats.results import TableResult, points_for
from games.tournaments.formats.standings import StandingsRow, standings

_PLAYED = (
    PairingOutcome.PLAYED,
    PairingOutcome.FORFEIT,
    PairingOutcome.DEADLINE,
    PairingOutcome.AWARDED,
)


def find_tournament(tournament_id: UUID) -> Tournament:
    if (tournament := _shown().filter(id=tournament_id).first()) is None:
        raise NotFound("tournament")
    return tournament


def first_edition_id(tournament_id: UUID) -> UUID:
    ids = Tournament.objects.values_list("id", flat=True)
    while earlier := ids.filter(next_edition=tournament_id).first():
        tournament_id = earlier
    return tournament_id


def listed_tournaments() -> QuerySet[Tournament]:
    return _shown().filter(listed=True)


def tournaments_of(user: User) -> QuerySet[Tournament]:
    entered = user.tournament_entries.values("tournament_id")
    return _shown().filter(Q(organiser=user) | Q(id__in=entered))


def with_applicants(organiser: User) -> list[tuple[Tournament, int]]:
    """Those of theirs that players could be admitted to, with how many wait."""
    waiting = organiser.tournaments.filter(
        status__in=UNFINISHED, entries__status=EntryStatus.PENDING
    )
    counted = waiting.annotate(applicants=Count("entries")).order_by("created_at")
    return [(row, row.applicants) for row in counted if row.takes_entries]


def won_by(player: User, viewer: User | None) -> QuerySet[Tournament]:
    """An unlisted one is shown only to those who were in it, since its id lets anyone look."""
    visible = Q(listed=True)
    if viewer:
        entered = viewer.tournament_entries.values("tournament_id")
        visible |= Q(organiser=viewer) | Q(id__in=entered)
    won = player.tournament_entries.filter(has_won=True).values("tournament_id")
    return Tournament.objects.filter(visible, id__in=won).order_by("-finished_at")


def _shown() -> QuerySet[Tournament]:
    entered = Count("entries", filter=Q(entries__status=EntryStatus.ENTERED))
    return Tournament.objects.select_related("organiser").annotate(player_count=entered)


def entries_of(tournament: Tournament) -> list[Entry]:
    return list(tournament.entries.select_related("user").order_by("seed", "id"))


def entries_with_ids(ids: Sequence[int]) -> list[Entry]:
    found = Entry.objects.select_related("user").in_bulk(ids)
    return [found[entry_id] for entry_id in ids]


def results_of(pairings: Iterable[Pairing]) -> list[TableResult]:
    return [
        TableResult(p.round, tuple(p.players), points_for(p.places), p.outcome in _PLAYED)
        for p in pairings
        if p.places
    ]


def standings_of(
    tournament: Tournament, entries: Sequence[Entry], pairings: Iterable[Pairing]
) -> list[StandingsRow]:
    """Of those in the draw, or before there is one, of those who have entered."""
    players = [e.id for e in entries if e.seed or e.status == EntryStatus.ENTERED]
    removed = {entry.id for entry in entries if entry.status == EntryStatus.REMOVED}
    whole_rounds = tournament.round - (tournament.status != TournamentStatus.FINISHED)
    return standings(tournament.format, players, results_of(pairings), whole_rounds, removed)
