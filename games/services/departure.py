"""Deleting an account. Its seats stay, nameless, so that opponents keep their matches."""

from django.db import transaction

from accounts.models import User
from accounts.services.users import confirm_password
from config.api.errors import Conflict
from games.models import Match, Notice
from games.models.matches import MatchStatus
from games.models.moves import Actor
from games.personal_data import told_to
from games.services import seating
from games.services.limits import hold_account
from games.services.table import locked_table

_LIVE = (MatchStatus.WAITING, MatchStatus.ACTIVE)


def delete_account(user: User, password: str) -> None:
    """If this stops part-way, the account is whole but for matches conceded. Ask again."""
    confirm_password(user, password)
    live = Match.objects.filter(id__in=user.seats.values("match_id"), status__in=_LIVE)
    # A transaction each: ending many at once would take ratings' locks in no fixed order.
    for match_id in list(live.values_list("id", flat=True)):
        with locked_table(match_id) as table:
            seat = table.seat_of(user)
            if seat and table.match.status == MatchStatus.WAITING:
                seating.leave(table, seat)
            elif seat and table.match.status == MatchStatus.ACTIVE and not seat.eliminated:
                table.forfeit(seat, "conceded", Actor.PLAYER)
    with transaction.atomic():
        # Others play on in some, and must not be halfway through a move that names this player.
        list(live.select_for_update().order_by("id").values_list("id"))
        hold_account(user)
        if user.seats.filter(match__status__in=_LIVE, eliminated=False).exists():
            raise Conflict("still_playing", "You were just seated at another table. Ask again.")
        _erase(user)


def _erase(user: User) -> None:
    Match.objects.filter(seats__user=user, seats__number=0).update(title="")
    Notice.objects.filter(told_to(user)).delete()
    user.seats.update(user=None, deck_name="", orders=None, errands=[])
    # Every other relation cascades or is set to null, as its own model says.
    user.delete()
