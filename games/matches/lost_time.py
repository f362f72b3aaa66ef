"""Giving back the time that outages took.

A deadline is worked out afresh from its wait and the outages, never added to. So this may be done
any number of times, and the time is given once.
"""

from datetime import timedelta

from games.engine.clocks.rest import moment_after
from games.engine.events import moment
from games.matches import timekeeping, uptime
from games.matches.locked import LockedMatch
from games.models import Outage
from games.models.matches import MatchStatus
from games.models.notices import NoticeKind

LONGEST_COUNTDOWN_SECONDS = 60 * 60
"""The player of a longer wait may have been mailed its deadline, so that never comes forward."""
NOTICED_WITHIN = timedelta(seconds=15)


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


def follow_clock(locked: LockedMatch, jump: Outage) -> None:
    """The clock was set back: a short wait keeps the time that it had left. Do this only once."""
    assert jump.set_back_by is not None
    if locked.match.due_at and not any(seat.is_awaited for seat in locked.seats):
        locked.match.due_at = locked.now
    for seat in locked.people:
        wait = timekeeping.timer_of(seat, locked.clock).wait
        if wait and wait.seconds <= LONGEST_COUNTDOWN_SECONDS:
            is_by_new_clock = jump.began_at - NOTICED_WITHIN <= wait.since <= locked.now
            if not is_by_new_clock:
                timekeeping.wait_afresh(seat, wait.since - jump.set_back_by)
                timekeeping.put_off(locked, seat)
