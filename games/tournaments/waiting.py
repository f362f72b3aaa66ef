"""How long each player has kept a match waiting, for walkovers and for the round's deadline."""

from datetime import datetime, timedelta

from games.engine.clocks.rest import Span, seconds_between
from games.matches import clock_jumps, history, uptime
from games.matches.loaded import LoadedMatch
from games.matches.timekeeping import timer_of
from games.models import Match, Seat
from games.models.moves import Actor


def seconds_waited(loaded: LoadedMatch, until: datetime) -> list[float]:
    """By seat. The time before a move is its mover's, and that since the last is the awaited's.

    Unlike a time bank, this has no cap, and no night or vacation stops it.
    """
    match, breaks = loaded.match, _breaks(loaded.match)
    set_backs = clock_jumps.set_backs_in(match)

    def by_todays_clock(moment: datetime, move_number: int) -> datetime:
        return moment - sum((by for count, by in set_backs if move_number <= count), timedelta())

    waited = [0.0] * len(loaded.seats)
    since = by_todays_clock(match.started_at, 1) if match.started_at else until
    for move in history.moves_of(match):
        if move.seat is not None and move.actor in (Actor.PLAYER, Actor.UNDO, Actor.TIMEOUT):
            made_at = by_todays_clock(move.created_at, move.number)
            waited[move.seat] += seconds_between(since, made_at, None, breaks)
            since = made_at
    for awaited in loaded.seats:
        if awaited.is_awaited:
            waited[awaited.number] += seconds_between(since, until, None, breaks)
    return waited


def seconds_absent(loaded: LoadedMatch, until: datetime) -> dict[Seat, float]:
    """How long the match has waited for each player who is in it and has yet to make a move."""
    unseen = [seat for seat in loaded.people if not has_moved(loaded.match, seat)]
    waited = seconds_waited(loaded, until) if unseen else []
    absent = {}
    for seat in unseen:
        # Where several are asked at once, as for mulligans, the wait is each one's.
        wait = timer_of(seat, loaded.clock).wait
        asked = seconds_between(wait.since, until, None, _breaks(loaded.match)) if wait else 0
        absent[seat] = max(waited[seat.number], asked)
    return absent


def has_moved(match: Match, seat: Seat) -> bool:
    return history.latest_move(match, seat=seat.number, actor=Actor.PLAYER) is not None


def _breaks(match: Match) -> list[Span]:
    outages = list(uptime.known().outages)
    if match.paused_at and match.paused_until:
        return [*outages, (match.paused_at, match.paused_until)]
    return outages
