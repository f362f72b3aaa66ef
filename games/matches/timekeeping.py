"""Running a seat's clock: the arithmetic of `games.engine.clocks`, applied to what is stored."""

from datetime import datetime, timedelta

import msgspec
from msgspec.structs import replace

from accounts.models import Availability
from games.engine.clocks.presets import Clock
from games.engine.clocks.rest import Sleep
from games.engine.clocks.timers import Breaks, Timer, Wait
from games.engine.prompts import Prompt
from games.matches import uptime
from games.matches.loaded import LoadedMatch
from games.models import Seat


def timer_of(seat: Seat, clock: Clock) -> Timer:
    return msgspec.convert(seat.timer, Timer) if seat.timer else Timer(clock.bank_seconds)


def run_clock(loaded: LoadedMatch, seat: Seat, now: datetime) -> None:
    """Start, stop or correct the seat's clock, to fit its prompt, its vacation and any pause."""
    prompt = loaded.prompts.get(seat.number)
    if prompt is None and seat.deadline is None:
        return
    clock, turn = loaded.clock, loaded.state.turn
    timer, breaks = timer_of(seat, clock), _breaks(loaded, seat)
    if prompt is None:
        timer = timer.stopped(now, breaks, uptime.known())
    elif timer.wait is None or _is_new_wait(timer.wait, prompt, turn):
        timer = timer.stopped(now, breaks, uptime.known())
        if turn and loaded.state.active == seat.number:
            timer = timer.credited(clock, turn)
        timer = timer.started(clock, now, turn, prompt.window, _sleep(clock, seat), breaks)
    elif timer.wait.breaks != breaks:
        timer = timer.retimed(now, breaks, uptime.known())
    else:
        return
    _set(seat, timer)


def restart_clock(loaded: LoadedMatch, seat: Seat, now: datetime) -> None:
    """Time the seat as if the match had only now turned to it."""
    _set(seat, timer_of(seat, loaded.clock).stopped(now, _breaks(loaded, seat), uptime.known()))
    run_clock(loaded, seat, now)


def renew_response(loaded: LoadedMatch, seat: Seat, now: datetime) -> None:
    """Another player has given the seat something new to respond to, perhaps at the last moment."""
    wait = timer_of(seat, loaded.clock).wait
    if wait and wait.is_response:
        restart_clock(loaded, seat, now)


def put_off(loaded: LoadedMatch, seat: Seat) -> datetime | None:
    """Leave outages out of the seat's wait. Gives the new deadline, if that moved it."""
    wait = timer_of(seat, loaded.clock).wait
    outages = uptime.known().outages_since(wait.since) if wait else ()
    if wait and outages and seat.deadline and (deadline := wait.deadline(outages)) > seat.deadline:
        seat.deadline = deadline
        return deadline
    return None


def wait_afresh(seat: Seat, since: datetime) -> None:
    """Begin the seat's wait again, charging nothing. This needs nothing of the match's state."""
    timer = msgspec.convert(seat.timer, Timer)
    if timer.wait:
        _set(seat, replace(timer, wait=replace(timer.wait, since=since)))


def move_wait_back(loaded: LoadedMatch, seat: Seat, by: timedelta, now: datetime) -> None:
    """With the system clock, so that the time which it has used stays the same."""
    timer = timer_of(seat, loaded.clock)
    if wait := timer.wait:
        breaks = {name: (start - by, end - by) for name, (start, end) in wait.breaks.items()}
        timer = replace(timer, wait=replace(wait, since=wait.since - by, breaks=breaks))
        _set(seat, timer.retimed(now, _breaks(loaded, seat), uptime.known()) if breaks else timer)
        put_off(loaded, seat)


def correct_pause(loaded: LoadedMatch, seat: Seat) -> None:
    """Give the seat's wait the pause's corrected times, or `run_clock` would move its deadline."""
    timer = timer_of(seat, loaded.clock)
    if timer.wait and (pause := _breaks(loaded, seat).get("pause")):
        wait = replace(timer.wait, breaks=timer.wait.breaks | {"pause": pause})
        seat.timer = msgspec.to_builtins(replace(timer, wait=wait))


def _set(seat: Seat, timer: Timer) -> None:
    seat.timer = msgspec.to_builtins(timer)
    seat.deadline = timer.wait.deadline() if timer.wait else None


def _is_new_wait(wait: Wait, prompt: Prompt, turn: int) -> bool:
    # The steps of a response are private, so they must not move a deadline that others can see.
    still_responding = prompt.window or prompt.cancel is not None
    return wait.turn != turn or (wait.is_response and not still_responding)


def _sleep(clock: Clock, seat: Seat) -> Sleep | None:
    if clock.sleep and seat.user and (habits := Availability.of(seat.user)).sleep_hours:
        return Sleep(habits.time_zone, habits.sleep_start, habits.sleep_hours)
    return None


def _breaks(loaded: LoadedMatch, seat: Seat) -> Breaks:
    spans = {"pause": (loaded.match.paused_at, loaded.match.paused_until)}
    if loaded.clock.vacation and seat.user:
        away = Availability.of(seat.user)
        spans["vacation"] = (away.vacation_from, away.vacation_until)
    return {name: (start, end) for name, (start, end) in spans.items() if start and end}
