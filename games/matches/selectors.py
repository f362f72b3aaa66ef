"""Finding matches, and reading their history."""

from uuid import UUID

from django.db.models import Prefetch, Q, QuerySet
from msgspec.structs import replace

from accounts.models import User
from core.api.errors import NotFound
from games.engine.events import Event
from games.matches import history, storage
from games.matches.loaded import LoadedMatch
from games.models import Block, Match, Seat
from games.models.matches import MatchStatus, SeatStatus


def awaited_seats(user: User) -> QuerySet[Seat]:
    """The seats at which it is the user's turn, the nearest deadline first."""
    return user.seats.filter(deadline__isnull=False, bot="").order_by("deadline")


def matches_of(user: User, *, my_turn: bool = False) -> QuerySet[Match]:
    seats = awaited_seats(user) if my_turn else user.seats.exclude(status=SeatStatus.DECLINED)
    return _listed().filter(id__in=seats.values("match_id"))


def most_urgent_match(user: User) -> UUID | None:
    return awaited_seats(user).values_list("match_id", flat=True).first()


def open_tables(viewer: User | None) -> QuerySet[Match]:
    """Public tables with a seat for anyone, less those that a block keeps the viewer from."""
    free = Seat.objects.filter(status=SeatStatus.OPEN).values("match_id")
    tables = _listed().filter(public=True, status=MatchStatus.WAITING, id__in=free)
    if viewer and (others := kept_apart_from(viewer)):
        return tables.exclude(seats__user__in=others)
    return tables


def public_matches(status: str = MatchStatus.ACTIVE) -> QuerySet[Match]:
    return _listed().filter(public=True, status=status)


def history_of(player: User, viewer: User | None) -> QuerySet[Match]:
    """The matches that the player has begun: the public ones, and those that the viewer was in."""
    visible = Q(public=True)
    if viewer:
        visible |= Q(id__in=viewer.seats.values("match_id"))
    return matches_of(player).filter(visible, started_at__isnull=False)


def player_named(name: str, *, even_if_suspended: bool = False) -> User:
    # PostgreSQL rejects a query parameter that contains NUL.
    named = User.objects.named(name)
    named = named if even_if_suspended else named.filter(is_active=True)
    if not name.isprintable() or (player := named.first()) is None:
        raise NotFound("player")
    return player


def kept_apart_from(user: User) -> set[int]:
    """The ids of those whom the user has blocked, and of those who have blocked the user."""
    pairs = Block.objects.filter(Q(blocker=user) | Q(blocked=user))
    return {one for pair in pairs.values_list("blocker", "blocked") for one in pair} - {user.id}


def _listed() -> QuerySet[Match]:
    seats = Seat.objects.select_related("user").defer("deck", "treasures").order_by("number")
    matches = Match.objects.select_related("tournament").defer(
        "snapshot", "tournament__description"
    )
    return matches.prefetch_related(Prefetch("seats", seats))


def events_after(loaded: LoadedMatch, seat: int | None, after: int, limit: int) -> list[Event]:
    """Events `after + 1` onward, as this seat (or a spectator) is told them."""
    match, names = loaded.match, loaded.names
    events: list[Event] = []
    for move in history.moves_of(match, logged=True, after_seq=after, limit=limit):
        assert move.log is not None
        told = storage.unpack_log(match.game, move.log).seen_by(seat)
        for seq, event in enumerate(told, move.last_seq - len(told) + 1):
            if after < seq <= after + limit:
                text = event.sentence(names)
                events.append(replace(event, seq=seq, at=move.created_at, text=text))
        if move.last_seq >= after + limit:
            break
    return events
