"""A tournament's lock.

Locks are taken on the tournament, then on at most one running match, then on its pairing and on
accounts. So nothing that holds a match may ask for its tournament.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from accounts.models import User
from core.api.errors import Conflict, Forbidden, NotFound
from core.process.wakeups import wake
from games.models import Tournament
from games.models.tournaments import UNFINISHED, TournamentStatus


@contextmanager
def lock_tournament(tournament_id: UUID) -> Iterator[Tournament]:
    """What is done inside commits together with the tournament's own row, or not at all."""
    with transaction.atomic():
        rows = Tournament.objects.select_for_update(no_key=True)
        if (tournament := rows.filter(id=tournament_id).first()) is None:
            raise NotFound("tournament")
        yield tournament
        tournament.save()


def wake_worker(tournament_id: UUID) -> None:
    wake("games.tasks.advance_tournament", str(tournament_id))


def check_organiser(tournament: Tournament, user: User) -> None:
    if tournament.organiser_id != user.id:
        raise Forbidden("not_the_organiser", "Only the tournament's organiser may do that.")


def check_unfinished(tournament: Tournament) -> None:
    if tournament.status not in UNFINISHED:
        raise Conflict("tournament_over", f"The tournament is {tournament.status}.")


def check_open(tournament: Tournament) -> None:
    check_unfinished(tournament)
    if tournament.status != TournamentStatus.OPEN:
        raise Conflict("tournament_started", "The tournament has already started.")
