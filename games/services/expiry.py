"""Closing tables that never fill."""

from datetime import timedelta

from django.utils import timezone

from config.api.waking import wake
from games.models import Match
from games.models.matches import MatchStatus
from games.services.due_work import SWEEP_SIZE, setting_aside
from games.services.table import locked_table

TABLE_LIFETIME = timedelta(days=14)


def close_expired_tables() -> None:
    due = Match.objects.filter(expires_at__lte=timezone.now()).order_by("expires_at")
    closed = 0
    for match_id in list(due.values_list("id", flat=True)[:SWEEP_SIZE]):
        with setting_aside(match_id):
            with locked_table(match_id) as table:
                table.match.expires_at = None
                if table.match.status == MatchStatus.WAITING:
                    table.abandon()
            closed += 1
    if closed == SWEEP_SIZE:
        wake("games.tasks.close_expired_tables")
