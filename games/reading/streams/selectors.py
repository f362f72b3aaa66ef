"""The matches, moves and clock jumps beyond a cursor. Nothing here unpacks an archive."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.db.models import Case, Max, Q, QuerySet, When

from accounts.models import User
from games.models import Archive, Move, Outage, Seat
from games.models.outages import OutageCause
from games.reading.streams.cursors import Ahead, Cursor, key_of


class Jump(NamedTuple):
    """A setting back of the clock, with what the clock read before it and when it was noticed."""

    id: int
    left: datetime
    arrived: datetime


def clock_jumps() -> list[Jump]:
    """Oldest first. An `Outage` goes back with each later jump, but moves keep their times."""
    outages = Outage.objects.filter(cause=OutageCause.CLOCK).order_by("-id")
    jumps, moved = [], timedelta()
    for outage_id, at, by in outages.values_list("id", "began_at", "set_back_by"):
        arrived, moved = at + moved, moved + (by or timedelta())
        jumps.append(Jump(outage_id, at + moved, arrived))
    return jumps[::-1]


def current_seats(cursor: Cursor, user: User) -> QuerySet[Seat]:
    """Those at matches of which there may be more to tell."""
    later = Q(match__finished_at__gt=cursor.since)
    if cursor.ended:
        at, match_id = cursor.ended
        later &= Q(match__finished_at__gt=at) | Q(match__finished_at=at, match__gt=match_id)
    return user.seats.filter(Q(match__finished_at=None) | later)


def moves_after(moment: datetime, matches: Collection[UUID]) -> QuerySet[Move]:
    return Move.objects.filter(match__in=matches, log__isnull=False, created_at__gt=moment)


def archives_of(matches: Collection[UUID]) -> QuerySet[Archive]:
    """Ask after the rows, which go in the transaction that adds the archive."""
    return Archive.objects.filter(match__in=matches)


def last_moves(matches: Collection[UUID], after: datetime, until: datetime) -> Ahead:
    """Each match's last event between those times, unless it is packed."""
    rows = moves_after(after, matches).filter(created_at__lte=until).values_list("match_id")
    latest = rows.annotate(seq=Max("last_seq"), at=Max("created_at")).order_by()
    return {key_of(match_id): (seq, at) for match_id, seq, at in latest}


def last_sent(cursor: Cursor, matches: Collection[UUID]) -> Case:
    sent = {m: cursor.ahead[key_of(m)][0] for m in matches if key_of(m) in cursor.ahead}
    return Case(*(When(match=m, then=seq) for m, seq in sent.items()), default=0)
