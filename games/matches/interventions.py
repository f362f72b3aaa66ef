"""What an operator can do about a match."""

import logging
from uuid import UUID

import msgspec
from django.db import transaction

from accounts.models import User
from accounts.users.roles import require
from core.api.errors import Conflict, Refusal
from core.db.failures import DATABASE_FAILURES
from core.process.wakeups import wake
from games.engine.state import Outcome
from games.matches import pauses
from games.matches.change import Cause
from games.matches.locked import LockedMatch, lock_match
from games.matches.unreadable import UnreadableMatch
from games.models import Intervention, Match
from games.models.interventions import OPERATE_MATCHES, Remedy
from games.models.matches import MatchStatus

logger = logging.getLogger(__name__)


@transaction.atomic
def intervene(operator: User, match_id: UUID, action: str, note: str = "") -> None:
    require(operator, OPERATE_MATCHES)
    try:
        with lock_match(match_id) as locked:
            _check_applies(locked, action)
            locked.cause = Cause("operator")
            _REMEDIES[action](locked)
    except DATABASE_FAILURES:
        raise
    except Exception as error:
        if isinstance(error, Refusal) and not isinstance(error, UnreadableMatch):
            raise
        logger.exception("Match %s failed at an operator's %s", match_id, action)
        if action != Remedy.ABANDON:
            detail = "The rules cannot read this match. Deploy a fix and retry, or abandon it."
            raise Conflict("match_unreadable", detail) from None
        close_unread(match_id)
    Intervention.objects.create(match_id=match_id, action=action, operator=operator, note=note)


def remedies_for(match: Match, paused_by_operator: bool, paused: bool) -> list[Remedy]:
    if match.status != MatchStatus.ACTIVE:
        return [] if match.is_over else [Remedy.ABANDON]
    running = [] if paused_by_operator else [Remedy.RETRY, Remedy.PAUSE]
    return [*running, *([Remedy.RESUME] if paused else []), Remedy.ABANDON]


def _check_applies(locked: LockedMatch, action: str) -> None:
    open_to = remedies_for(
        locked.match, locked.is_paused_by_operator, locked.match.is_paused(locked.now)
    )
    if action not in open_to:
        choices = f"You can: {', '.join(open_to)}." if open_to else "It is over."
        raise Conflict("not_applicable", f"You cannot {action} this match now. {choices}")


def _retry(locked: LockedMatch) -> None:
    """A worker takes it from here, and sets it aside again if it still fails."""
    match = locked.match
    match.fault, match.fault_count, match.due_at = "", 0, locked.now
    wake("games.tasks.advance", str(match.id))


def close_unread(match_id: UUID) -> None:
    """Free the players of a match that the rules cannot even end. Its snapshot is kept."""
    with lock_match(match_id) as locked:
        match, outcome = locked.match, Outcome(None, "abandoned", (1,) * len(locked.seats))
        match.status, match.outcome = MatchStatus.ABANDONED, msgspec.to_builtins(outcome)
        match.finished_at, match.due_at, match.bots_due_at = locked.now, None, None
        for seat in locked.seats:
            seat.prompt_digest, seat.deadline = "", None


_REMEDIES = {
    Remedy.RETRY.value: _retry,
    Remedy.PAUSE.value: lambda locked: pauses.pause(locked, by_operator=True),
    Remedy.RESUME.value: pauses.resume,
    Remedy.ABANDON.value: LockedMatch.abandon,
}
