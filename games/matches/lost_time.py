"""Giving back the time that outages took.

A deadline is worked out afresh from its wait and the outages, never added to. So this may be done
any number of times, and the time is given once.
"""

from games.engine.clocks.rest import moment_after
from games.engine.events import moment
from games.matches import timekeeping, uptime
from games.matches.locked import LockedMatch
from games.models.matches import MatchStatus
from games.models.notices import NoticeKind


def give_back(locked: LockedMatch) -> None:
    """For workers alone: a deadline that moved at a secret step would show that there was one."""
    match = locked.match
    if match.status == MatchStatus.WAITING and match.expires_at:
        if outages := uptime.known().outages_since(match.created_at):
            ends = moment_after(match.created_at, locked.clock.seconds_to_fill, None, outages)
            match.expires_at = max(match.expires_at, ends)
        return
    for seat in locked.people:
        if deadline := timekeeping.put_off(locked, seat):
            text = "The server was down, so your clock stood still. You now have until"
            locked.tell(seat, NoticeKind.TIME_GIVEN_BACK, f"{text} {moment(deadline)}.")
