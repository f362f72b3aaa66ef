"""Stopping every clock at a table: by its players' agreement, or by an operator."""

from datetime import datetime, timedelta
from uuid import UUID

from accounts.models import User
from core.api.errors import Conflict
from core.api.quotas import CLOCK_SKEW
from games.engine.events import MatchPaused, MatchResumed, moment
from games.matches.loaded import LoadedMatch
from games.matches.locked import LockedMatch, lock_match
from games.models import Seat
from games.models.matches import MatchStatus
from games.models.notices import NoticeKind

LONGEST_PAUSE_DAYS = 30
BETWEEN_ASKINGS = timedelta(days=1)
"""Each request sends mail, so asking and withdrawing repeatedly is limited."""
OPERATORS_PAUSE = timedelta(days=365)
"""Even this one ends, so that every prompt has a true deadline and no match is forgotten."""


def pause(locked: LockedMatch, by_operator: bool = False, until: datetime | None = None) -> None:
    """Stop the clocks. An operator's pause stops moves, bots and bosses too."""
    match = locked.match
    if match.status != MatchStatus.ACTIVE:
        raise Conflict("match_not_active", f"The match is {match.status}, so no clock is running.")
    if locked.is_paused_by_operator or (match.is_paused(locked.now) and not by_operator):
        return
    longest = OPERATORS_PAUSE if by_operator else timedelta(days=LONGEST_PAUSE_DAYS)
    match.paused_at, match.paused_until = locked.now, until or locked.now + longest
    match.paused_by_operator = by_operator
    for seat in locked.people:
        seat.pause_wish = None if by_operator else match.paused_until
    locked.announce(MatchPaused(None if by_operator else match.paused_until))


def resume(locked: LockedMatch) -> None:
    """Lift any pause. Each clock goes on from where it stopped."""
    if locked.match.is_paused(locked.now):
        locked.match.paused_until, locked.match.paused_by_operator = locked.now, False
        for seat in locked.seats:
            seat.pause_wish = None
        locked.announce(MatchResumed())


def ask_for_pause(user: User, match_id: UUID, days: int) -> LoadedMatch:
    """Once everyone has asked, the match is paused until the earliest day that anyone named."""
    with lock_match(match_id) as locked:
        seat = _voter(locked, user)
        if locked.match.is_paused(locked.now):
            seat.pause_wish = locked.match.paused_until
            return locked
        asked_before = seat in _in_favour(locked)
        seat.pause_wish = locked.now + timedelta(days=days)
        count_votes(locked)
        if not (asked_before or locked.match.is_paused(locked.now)):
            text = f"Another player asks for a pause until {moment(seat.pause_wish)}."
            others = [other for other in locked.people if other not in _in_favour(locked)]
            ask_others(locked, others, NoticeKind.PAUSE_ASKED, text)
    return locked


def withdraw_from_pause(user: User, match_id: UUID) -> LoadedMatch:
    """Ending a pause early also takes everyone, so nobody comes back to a clock that ran out."""
    with lock_match(match_id) as locked:
        _voter(locked, user).pause_wish = None
        count_votes(locked)
    return locked


def count_votes(locked: LockedMatch) -> None:
    if locked.match.status != MatchStatus.ACTIVE or locked.is_paused_by_operator:
        return
    if not (agreed := _in_favour(locked)):
        resume(locked)
    elif len(agreed) == len(locked.people):
        pause(locked, until=min(agreed.values()))


def ask_others(locked: LockedMatch, others: list[Seat], kind: NoticeKind, text: str) -> None:
    """Tell them of a vote, unless they were told of one like it lately."""
    lately = locked.match.notices.filter(kind=kind, created_at__gt=locked.now - BETWEEN_ASKINGS)
    asked = lately.filter(created_at__lte=locked.now + CLOCK_SKEW)
    asked_lately = set(asked.values_list("seat", flat=True))
    for other in others:
        if other.number not in asked_lately:
            locked.tell(other, kind, text)


def _voter(locked: LockedMatch, user: User) -> Seat:
    seat = locked.playing_seat(user)
    locked.check_not_paused_by_operator()
    return seat


def _in_favour(locked: LockedMatch) -> dict[Seat, datetime]:
    return {s: s.pause_wish for s in locked.people if s.pause_wish and s.pause_wish > locked.now}
