"""Finding and doing what no player will: the game's own steps, and timeouts."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from itertools import zip_longest
from time import monotonic
from uuid import UUID

from django.db import transaction
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from core.db.failures import DATABASE_FAILURES
from core.db.pacing import paced
from games.matches import clock_jumps, lost_time, outages, timekeeping, timeouts, uptime
from games.matches.locked import LockedMatch, lock_match, lock_matches
from games.matches.unreadable import UnreadableMatch
from games.models import Match, Outage, Seat
from games.models.matches import MatchStatus

logger = logging.getLogger(__name__)

SWEEP_SIZE = 200
BATCH_SIZE = 50
LOOKED_AHEAD = 1_100
"""More matches than one account may have."""
FIRST_RETRY = timedelta(seconds=30)
LONGEST_RETRY = timedelta(hours=6)
SLICE_SECONDS = 1.5
"""A sweep ends before the next is sent, so a backlog never keeps a boss waiting in the queue."""
NOTICEABLE = 100
"""An outage moves a deadline at once if that is within so many times its length."""


def sweep() -> None:
    outages.beat_for_workers()
    now, slice_ends = timezone.now(), monotonic() + SLICE_SECONDS
    # First, since after a long outage most of what seems due is only waiting for this.
    _retime_after_outages(slice_ends)
    due = Match.objects.filter(due_at__lte=uptime.known().down_since(now) or now).order_by("due_at")
    while True:
        batch = _hosts_in_turn(due)[:BATCH_SIZE]
        for match_id in paced(batch):
            advance(match_id)
            if monotonic() > slice_ends:
                return
        if len(batch) < BATCH_SIZE:
            return


def _hosts_in_turn(due: QuerySet[Match]) -> list[UUID]:
    """The oldest, but one of each host's at a time."""
    host = Seat.objects.filter(match=OuterRef("id"), number=0).values("user")
    by_host = defaultdict(list)
    for match_id, user in due.values_list("id", Subquery(host))[:LOOKED_AHEAD]:
        by_host[user].append(match_id)
    return [match_id for turn in zip_longest(*by_host.values()) for match_id in turn if match_id]


def advance(match_id: UUID) -> None:
    """Do what is due in one match. With nothing due it does nothing, so it may be repeated."""
    uptime.renew()
    with setting_aside(match_id), lock_match(match_id) as locked:
        lost_time.give_back(locked)
        locked.run_clocks()
        while locked.match.status == MatchStatus.ACTIVE and not locked.is_paused_by_operator:
            if locked.rules.step_due(locked.state):
                locked.take_step()
            elif seat := timeouts.overdue_seat(locked):
                timeouts.time_out(locked, seat)
            else:
                break


def _retime_after_outages(slice_ends: float) -> None:
    """Show players their new deadlines. One that this has not reached moves when it falls due."""
    unsettled = Outage.objects.filter(is_settled=False).order_by("id")
    for _ in paced(iter(lambda: monotonic() < slice_ends and unsettled.exists(), False)):
        uptime.renew()
        with transaction.atomic():
            if outage := unsettled.select_for_update().first():
                _retime_a_batch(outage)


def _retime_a_batch(outage: Outage) -> None:
    if outage.set_back_by:
        near = Q(status=MatchStatus.ACTIVE)
        retime: Callable[[LockedMatch], None] = partial(clock_jumps.follow_clock, jump=outage)
    else:
        length = min(outage.ended_at - outage.began_at, outages.LONGEST_DECLARED)
        horizon = outage.ended_at + NOTICEABLE * length
        near = (Q(due_at__lt=horizon) | Q(expires_at__lt=horizon)) & Q(fault="")
        retime = lost_time.give_back
    ahead = Match.objects.filter(near, id__gt=outage.retimed_through or UUID(int=0))
    batch = list(ahead.order_by("id").values_list("id", flat=True)[:SWEEP_SIZE])
    try:
        with lock_matches(batch) as held:
            for locked in held:
                retime(locked)
    except DATABASE_FAILURES:
        raise
    except Exception:
        # One at a time, to find the match that is at fault.
        for match_id in batch:
            with setting_aside(match_id), lock_match(match_id) as locked:
                retime(locked)
    outage.retimed_through, outage.is_settled = max(batch, default=None), len(batch) < SWEEP_SIZE
    outage.save(update_fields=["retimed_through", "is_settled"])


@contextmanager
def setting_aside(match_id: UUID) -> Iterator[None]:
    """Report a match that crashes its worker and retry it ever more rarely, so others go on."""
    try:
        yield
    except DATABASE_FAILURES:
        raise
    except Exception as error:
        logger.exception("Match %s is set aside", match_id)
        _set_aside(match_id, error)


@transaction.atomic
def _set_aside(match_id: UUID, error: Exception) -> None:
    for match in Match.objects.select_for_update().filter(id=match_id):
        retry_at = timezone.now() + min(
            FIRST_RETRY * 2 ** min(match.fault_count, 20), LONGEST_RETRY
        )
        if isinstance(error, UnreadableMatch):
            # Nobody could move, for an unknown time. One failure may only be a rolling deploy.
            for seat in match.seats.all():
                if seat.deadline and (match.fault or seat.deadline <= retry_at):
                    timekeeping.wait_afresh(seat, retry_at)
                    seat.save(update_fields=["timer", "deadline"])
        match.fault, match.fault_count = f"{type(error).__name__}: {error}", match.fault_count + 1
        match.due_at = match.due_at and max(match.due_at, retry_at)
        match.bots_due_at = match.bots_due_at and retry_at
        match.save(update_fields=["fault", "fault_count", "due_at", "bots_due_at"])
