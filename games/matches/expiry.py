"""Closing tables that never fill."""

from django.utils import timezone

from core.process.wakeups import wake
from games.matches import lost_time, uptime
from games.matches.change import Cause
from games.matches.due_work import SWEEP_SIZE, setting_aside
from games.matches.locked import lock_match
from games.models import Match
from games.models.matches import MatchStatus


def close_expired_tables() -> None:
    until = uptime.renew().accounted_until(timezone.now())
    due = Match.objects.filter(expires_at__lte=until).order_by("expires_at")
    closed = 0
    for match_id in list(due.values_list("id", flat=True)[:SWEEP_SIZE]):
        with setting_aside(match_id):
            with lock_match(match_id) as locked:
                match = locked.match
                if match.status != MatchStatus.WAITING:
                    match.expires_at = None
                else:
                    lost_time.give_back(locked)
                    if match.expires_at and match.expires_at <= until:
                        locked.cause = Cause("expired")
                        locked.abandon()
            closed += 1
    if closed == SWEEP_SIZE:
        wake("games.tasks.close_expired_tables")
