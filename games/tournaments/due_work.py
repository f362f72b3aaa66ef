"""Finding and doing what tournaments have due. Each step is a transaction, so any may be lost."""

import logging
from datetime import datetime, timedelta
from time import monotonic
from uuid import UUID

from django.db.models import F
from django.utils import timezone

from core.db.failures import DATABASE_FAILURES
from games.matches import uptime
from games.models import Pairing, Tournament
from games.tournaments import rounds
from games.tournaments.locked import lock_tournament, wake_worker
from games.tournaments.pairings import advance_pairing

logger = logging.getLogger(__name__)

SWEEP_SIZE = 200
SLICE_SECONDS = 0.5
STEPS_AT_ONCE = 32
"""Then a tournament goes to the back of the queue, so that a large round keeps no boss waiting."""
RETRY = timedelta(minutes=1)


def sweep() -> None:
    now, slice_ends = timezone.now(), monotonic() + SLICE_SECONDS
    due = [
        *Tournament.objects.filter(due_at__lte=now)
        .order_by("due_at")
        .values_list("due_at", "id")[:SWEEP_SIZE],
        *Pairing.objects.filter(due_at__lte=now)
        .order_by("due_at")
        .values_list("due_at", "tournament_id")[:SWEEP_SIZE],
    ]
    for tournament_id in dict.fromkeys(tournament_id for _, tournament_id in sorted(due)):
        advance(tournament_id)
        if monotonic() > slice_ends:
            break


def look_again(now: datetime, **_: object) -> None:
    Pairing.objects.filter(due_at__gt=now).update(due_at=now)
    Tournament.objects.filter(due_at__gt=now, started_at__isnull=False).update(due_at=now)
    put_off = Tournament.objects.filter(due_at__gt=F("starts_at"), started_at=None)
    put_off.update(due_at=F("starts_at"))


def advance(tournament_id: UUID) -> None:
    """Call it outside any transaction. With nothing due it does nothing, so it may be repeated."""
    uptime.renew()
    for _ in range(STEPS_AT_ONCE):
        if not _take_step(tournament_id):
            return
    wake_worker(tournament_id)


def _take_step(tournament_id: UUID) -> bool:
    """A step that fails is tried again later, and holds up no other."""
    pairing = None
    try:
        with lock_tournament(tournament_id) as tournament:
            now = timezone.now()
            due = tournament.pairings.filter(due_at__lte=now)
            if pairing := due.order_by("due_at", "id").first():
                advance_pairing(tournament, pairing)
            elif tournament.due_at and tournament.due_at <= now:
                rounds.move_on(tournament)
            else:
                return False
    except DATABASE_FAILURES:
        raise
    except Exception:
        logger.exception("Tournament %s failed at a step, and will try it again", tournament_id)
        retry_at = timezone.now() + RETRY
        if pairing is None:
            Tournament.objects.filter(id=tournament_id).exclude(due_at=None).update(due_at=retry_at)
            return False
        Pairing.objects.filter(id=pairing.id).update(due_at=retry_at)
    return True
