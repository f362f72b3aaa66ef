"""What a player's vacation does to their matches."""

from django.db import transaction
from django.utils import timezone

from accounts.models import Availability, User
from accounts.users.availability import end_vacation, start_automatic_vacation
from core.process.wakeups import wake
from games.engine.events import moment
from games.matches import timekeeping
from games.matches.locked import LockedMatch
from games.models import Match, Seat
from games.models.matches import LIVE, MatchStatus, SeatStatus
from games.models.notices import NoticeKind


def retime_matches(user_id: int, **_: object) -> None:
    """Have a worker correct the player's deadlines. A timeout checks for a vacation by itself."""
    awaited = Seat.objects.filter(user_id=user_id, deadline__isnull=False).values("match_id")
    matches = Match.objects.filter(id__in=awaited, status=MatchStatus.ACTIVE)
    with transaction.atomic():
        free = list(matches.select_for_update(skip_locked=True).values_list("id", flat=True))
        matches.filter(id__in=free).update(due_at=timezone.now())
    # Locks are waited for one at a time, since two players' lists would lock each other.
    for match_id in matches.exclude(id__in=free).values_list("id", flat=True):
        matches.filter(id=match_id).update(due_at=timezone.now())
    wake("games.tasks.sweep")


def count_running_on(user: User) -> int:
    seats = user.seats.filter(status=SeatStatus.TAKEN, eliminated=False, bot="")
    return seats.filter(match__status__in=LIVE, match__clock__vacation=False).count()


def rescue(locked: LockedMatch, seat: Seat) -> bool:
    """Put a player whose bank ran out on vacation, if they and the table want that."""
    user = seat.user
    if not (user and locked.clock.vacation and Availability.of(user).auto_vacation):
        return False
    began = start_automatic_vacation(user, locked.now)
    away = Availability.of(user)
    if not (away.vacation_until and away.is_on_vacation(locked.now)):
        return False
    timekeeping.restart_clock(locked, seat, locked.now)
    if began:
        text = (
            f"Your time ran out, so your vacation began. It lasts until your next move, or until "
            f"{moment(away.vacation_until)}. Your clocks still run at tables that bar vacations."
        )
        locked.tell(seat, NoticeKind.VACATION_STARTED, text)
    return True


def why_not_rescued(locked: LockedMatch, seat: Seat) -> str:
    if not locked.clock.vacation:
        return "This table bars vacations."
    if seat.user and Availability.of(seat.user).auto_vacation:
        return "You have no vacation days left this year."
    return "Your automatic vacation is off."


def welcome_back(locked: LockedMatch, seat: Seat) -> None:
    """A move ends a vacation that the player did not start themselves."""
    if seat.user:
        away = Availability.of(seat.user)
        if away.vacation_is_automatic and away.is_on_vacation(locked.now):
            end_vacation(seat.user)
