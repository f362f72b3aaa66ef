"""Asking for a game, and being paired with someone near your rating.

Only workers pair, so two players who ask at the same moment cannot miss or wait for each other.
"""

import logging
from datetime import datetime, timedelta
from time import monotonic
from uuid import UUID

from django.db import transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Abs
from django.utils import timezone

from accounts.models import User
from core.api.errors import Conflict, NotFound, Refusal
from core.db.failures import DATABASE_FAILURES
from core.process.wakeups import wake
from games.engine.clocks.presets import PRESETS
from games.engine.clocks.rest import moment_after
from games.matches import ratings, seating, uptime
from games.matches.account_locks import lock_account
from games.matches.due_work import SLICE_SECONDS, SWEEP_SIZE
from games.matches.selectors import kept_apart_from
from games.models import MatchRequest
from games.models.match_requests import RequestStatus

logger = logging.getLogger(__name__)

MOST_WAITING = 10
FIRST_GAP = 200
"""In rating points. A request accepts so much more after each of its `LOOKS`."""
WIDENING = 20
LOOKS = 200
KEPT_FOR = timedelta(days=14)


@transaction.atomic
def ask(
    user: User, game: str, deck: UUID, clock: str, rated: bool, mode: str | None = None
) -> MatchRequest:
    lock_account(user)
    chosen, now = seating.playable_now(user, deck, game, mode), timezone.now()
    terms = {"game": game, "mode": chosen.mode, "clock": clock, "rated": rated}
    waiting = _waiting().filter(user=user)
    if waiting.filter(**terms).exists():
        raise Conflict("already_asked", "You are already waiting for a game like that.")
    if waiting.count() >= MOST_WAITING:
        raise Conflict("too_many_requests", f"You may wait for {MOST_WAITING} games at once.")
    own = user.ratings.filter(game=game).first()
    wake("games.tasks.pair_requests")
    return user.match_requests.create(
        **terms,
        deck=chosen,
        rating=own.points if own else ratings.points(ratings.FIRST_MU, ratings.FIRST_SIGMA),
        created_at=now,
        due_at=now,
        expires_at=now + timedelta(seconds=PRESETS[clock].seconds_to_fill),
    )


def own_request(user: User, request_id: UUID) -> MatchRequest:
    if (request := user.match_requests.filter(id=request_id).first()) is None:
        raise NotFound("request")
    return request


def cancel(user: User, request_id: UUID) -> MatchRequest:
    """One that no longer waits stays as it is, so the caller sees if it was paired meanwhile."""
    _close(_waiting().filter(user=user, id=request_id), RequestStatus.CANCELLED)
    return own_request(user, request_id)


def cancel_all(user: User, **_: object) -> None:
    _close(_waiting().filter(user=user), RequestStatus.CANCELLED)


def pair_due() -> None:
    now, slice_ends = timezone.now(), monotonic() + SLICE_SECONDS
    known = uptime.renew()
    due = MatchRequest.objects.filter(due_at__lte=now).select_related("user")
    for request in due.order_by("due_at", "created_at")[:SWEEP_SIZE]:
        this = _waiting().filter(id=request.id)
        ends = request.expires_at
        if outages := known.outages_since(request.created_at):
            seconds = PRESETS[request.clock].seconds_to_fill
            ends = max(ends, moment_after(request.created_at, seconds, None, outages))
        look_at = now + _between_looks(request)
        if ends <= known.accounted_until(now):
            _close(this, RequestStatus.EXPIRED)
        elif ends <= now:
            # An outage may be under way. Behind the others, so that it holds none of them up.
            this.update(due_at=now)
        elif this.update(due_at=min(look_at, ends), expires_at=ends):
            try:
                _pair(request, now)
            except DATABASE_FAILURES:
                raise
            except Exception:
                logger.exception("Request %s could not be paired", request.id)
        if monotonic() > slice_ends:
            break
    if (old := MatchRequest.objects.filter(expires_at__lt=now - KEPT_FOR, due_at=None)).exists():
        old.delete()


def _pair(request: MatchRequest, now: datetime) -> None:
    """With the nearest in rating. Whoever has waited longer accepts more, and finds the other."""
    gap = FIRST_GAP + WIDENING * ((now - request.created_at) // _between_looks(request))
    alike = _waiting().filter(
        game=request.game,
        mode=request.mode,
        clock=request.clock,
        rated=request.rated,
        rating__range=(request.rating - gap, request.rating + gap),
        expires_at__gt=now,
        user__is_active=True,
        user__is_bot=request.user.is_bot,
    )
    others = alike.exclude(user__in={request.user_id, *kept_apart_from(request.user)})
    nearest = others.order_by(Abs(F("rating") - request.rating), "created_at")
    if other := nearest.select_related("user").first():
        _seat(*sorted((request, other), key=lambda one: one.created_at))


def _seat(host: MatchRequest, guest: MatchRequest) -> None:
    both, seating_now = _waiting().filter(id__in=(host.id, guest.id)), host
    try:
        with transaction.atomic():
            # Accounts before requests, the order in which deleting an account takes them.
            lock_account(host.user, [guest.user.username])
            if len(both.select_for_update()) < 2:
                return
            table = seating.create_match(
                host.user,
                game=host.game,
                mode=host.mode or None,
                deck=_deck_of(host),
                opponents=[seating.Opponent()],
                rated=host.rated,
                clock=PRESETS[host.clock],
            )
            seating_now = guest
            seating.join_match(guest.user, table.match.id, _deck_of(guest))
            _close(both, RequestStatus.PAIRED, match=table.match)
    except Refusal as refusal:
        # A block made just now is nobody's fault, and must not be told.
        if refusal.code != "no_open_seat":
            _close(both.filter(id=seating_now.id), RequestStatus.FAILED, failure=refusal.detail)
        both.update(due_at=timezone.now())


def _deck_of(request: MatchRequest) -> UUID:
    if request.deck_id is None:
        raise Refusal("unknown_deck", "The deck was deleted.")
    return request.deck_id


def _between_looks(request: MatchRequest) -> timedelta:
    return timedelta(seconds=PRESETS[request.clock].seconds_to_fill) / LOOKS


def _waiting() -> QuerySet[MatchRequest]:
    return MatchRequest.objects.filter(status=RequestStatus.WAITING)


def _close(requests: QuerySet[MatchRequest], status: RequestStatus, **more: object) -> None:
    requests.update(status=status, due_at=None, **more)
