"""What happens when a deadline passes."""

from games.engine.events import DeadlineMissed
from games.models import Seat
from games.models.moves import Actor
from games.services.table import Table

MISSED_TURNS_TO_FORFEIT = 3


def overdue_seat(table: Table) -> Seat | None:
    late = (s for s in table.seats if not s.bot and s.deadline and s.deadline <= table.now)
    return next(late, None)


def time_out(table: Table, seat: Seat) -> None:
    """Play defaults until the match waits for someone else, or end the absent player's part."""
    if _count_missed_turn(table, seat) and seat.missed_turns >= MISSED_TURNS_TO_FORFEIT:
        others = [s for s in table.seats if s is not seat and not s.bot and not s.eliminated]
        if others and all(other.missed_turns for other in others):
            table.abandon()
        else:
            table.forfeit(seat, "timed_out", Actor.TIMEOUT)
        return
    notice: DeadlineMissed | None = DeadlineMissed(seat.number)
    while seat.deadline and seat.deadline <= table.now:
        table.answer(seat, table.prompts[seat.number].default, Actor.TIMEOUT, notice)
        notice = None


def _count_missed_turn(table: Table, seat: Seat) -> bool:
    """Only a player's own turn counts, and once. A missed response is just a pass."""
    state = table.state
    is_own_turn = state.turn > 0 and state.active == seat.number
    if not is_own_turn or table.prompts[seat.number].window or seat.last_missed_turn == state.turn:
        return False
    seat.last_missed_turn = state.turn
    seat.missed_turns += 1
    return True
