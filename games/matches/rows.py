"""Reading and writing a match's rows, as every move does."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import Model

from accounts.models import Availability, User
from core.api.errors import NotFound
from core.db.statements import Select, Tracked, attach, read_together
from games.models import AccountOrders, Match, Seat

_WITH_USER = "LEFT JOIN accounts_user ON accounts_user.id = games_seat.user_id"
_OF_MATCH = "WHERE games_seat.match_id = %s ORDER BY games_seat.number"
_DEFERRED = ("deck",)
"""Large, and used only before the match starts and after it ends."""

# One statement, so that a prompt's id and its options cannot come from different moves.
_WHOLE_MATCH = Select(
    [Match, Seat, User],
    f"games_seat JOIN games_match ON games_match.id = games_seat.match_id {_WITH_USER} {_OF_MATCH}",
    deferred=_DEFERRED,
)
# Two statements, since one that has waited for the lock would join rows from before the wait.
_LOCKED_MATCH = Select([Match], "games_match WHERE id = %s", lock=True)
_SEATS = Select(
    [Seat, User, Availability, AccountOrders],
    f"games_seat {_WITH_USER}"
    " LEFT JOIN accounts_availability ON accounts_availability.user_id = games_seat.user_id"
    " LEFT JOIN games_accountorders ON games_accountorders.user_id = games_seat.user_id"
    f" {_OF_MATCH}",
    deferred=_DEFERRED,
)

# Nothing may write these without the match's lock: see `Tracked`.
_USUALLY_CHANGED: dict[type[Model], tuple[str, ...]] = {
    Match: ("move_count", "event_count", "round", "due_at"),
    Seat: ("prompt_serial", "prompt_digest", "undo_points", "notice_count", "last_counted_turn"),
}


def read(match_id: UUID | str) -> tuple[Match, list[Seat]]:
    if not (rows := _WHOLE_MATCH(_as_uuid(match_id))):
        raise NotFound("match")
    match = rows[0][0]
    for _, seat, user in rows:
        attach(seat, match=match, user=user)
    return match, [row[1] for row in rows]


def lock(match_id: UUID | str) -> tuple[Match, list[Seat]]:
    """Hold the match until the transaction ends. Players come with their clocks and orders."""
    found, rows = read_together([_LOCKED_MATCH, _SEATS], _as_uuid(match_id))
    if not found:
        raise NotFound("match")
    match = found[0][0]
    for seat, user, availability, orders in rows:
        attach(seat, match=match, user=user)
        if user:
            attach(user, availability=availability, orders=orders)
    return match, [row[0] for row in rows]


def lock_many(ids: Sequence[UUID]) -> list[tuple[Match, list[Seat]]]:
    """As `lock`, in two queries for them all. States are left to be read if they are used."""
    matches = Match.objects.filter(id__in=ids).defer("snapshot").order_by("id").select_for_update()
    found: dict[UUID, tuple[Match, list[Seat]]] = {match.id: (match, []) for match in matches}
    seats = Seat.objects.filter(match_id__in=ids).select_related("user").defer(*_DEFERRED)
    for seat in seats.order_by("number"):
        attach(seat, match=found[seat.match_id][0])
        found[seat.match_id][1].append(seat)
    return list(found.values())


def track(match: Match, seats: Sequence[Seat]) -> Tracked:
    return Tracked([match, *seats], _USUALLY_CHANGED)


def _as_uuid(match_id: UUID | str) -> UUID:
    return match_id if isinstance(match_id, UUID) else UUID(match_id)
