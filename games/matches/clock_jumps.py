"""Correcting stored times after the system clock was set back. A jump forward is only an outage."""

from datetime import datetime, timedelta

from django.db.models import F, Max

from accounts.delivery import outbox
from accounts.users.availability import move_vacations_back
from games.matches import timekeeping
from games.matches.locked import LockedMatch
from games.matches.signals import clock_set_back
from games.models import Match, MatchRequest, Move, Outage, Pairing
from games.models.outages import OutageCause

LONGEST_COUNTDOWN_SECONDS = 60 * 60
"""The player of a longer wait may have been mailed its deadline, so that never comes forward."""
NOTICED_WITHIN = timedelta(seconds=15)


def record(now: datetime, jump: timedelta) -> None:
    """Past outages go back with the clock. A worker then calls `follow_clock` for each match."""
    Outage.objects.update(began_at=F("began_at") - jump, ended_at=F("ended_at") - jump)
    Outage.objects.create(
        cause=OutageCause.CLOCK,
        began_at=now,
        ended_at=now,
        set_back_by=jump,
        move_counts=_moves_by_old_clock(now),
    )
    Match.objects.filter(bots_due_at__gt=now).update(bots_due_at=now)
    Match.objects.filter(fault_count__gt=0, due_at__gt=now).update(due_at=now)
    MatchRequest.objects.filter(due_at__gt=now).update(due_at=now)
    MatchRequest.objects.filter(created_at__gt=now).update(
        created_at=now, expires_at=F("expires_at") - jump
    )
    outbox.bring_forward(now, jump)
    move_vacations_back(now, jump)
    clock_set_back.send(None, now=now)


def follow_clock(locked: LockedMatch, jump: Outage) -> None:
    """A short wait keeps the time that it had left, and a pause its state. Do this only once."""
    match, by = locked.match, jump.set_back_by
    assert by is not None

    def corrected(moment: datetime) -> datetime:
        return moment if jump.began_at - NOTICED_WITHIN <= moment <= locked.now else moment - by

    if match.due_at and all(seat.deadline != match.due_at for seat in locked.people):
        match.due_at = locked.now
    if match.paused_at and match.paused_until:
        wishes = [seat.pause_wish for seat in locked.seats]
        was_lifted = not (match.paused_by_operator or match.paused_until in wishes)
        match.paused_at = corrected(match.paused_at)
        if was_lifted or match.paused_until <= locked.now:
            match.paused_until = corrected(match.paused_until)
    for seat in locked.people:
        if wait := timekeeping.timer_of(seat, locked.clock).wait:
            if wait.seconds <= LONGEST_COUNTDOWN_SECONDS and corrected(wait.since) != wait.since:
                timekeeping.move_wait_back(locked, seat, by, locked.now)
            else:
                timekeeping.correct_pause(locked, seat)


def set_backs_in(match: Match) -> list[tuple[int, timedelta]]:
    """For a tournament's match: after how many moves the clock was set back, and how far."""
    key = str(match.id)
    jumps = Outage.objects.filter(move_counts__has_key=key)
    return list(jumps.values_list(f"move_counts__{key}", "set_back_by"))


def _moves_by_old_clock(now: datetime) -> dict[str, int]:
    """Later, a move's time alone could not tell which clock it is by."""
    moves = Move.objects.filter(match__in=Pairing.objects.filter(outcome="").values("match"))
    old = moves.exclude(created_at__range=(now - NOTICED_WITHIN, now + NOTICED_WITHIN))
    return {str(key): count for key, count in old.values_list("match").annotate(Max("number"))}
