"""Matches as an operator sees them: enough to find a fault, and nothing that would help to play."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.utils import timezone
from msgspec import Struct

from core.api.errors import NotFound
from games.matches.bot_queue import HAS_PERSON
from games.matches.interventions import remedies_for
from games.models import Intervention, Match, Move, Seat
from games.models.interventions import Remedy
from games.models.matches import MatchStatus

PATIENCE = timedelta(minutes=2)
TROUBLES = ("stuck", "flagged", "paused")


class OperatorAction(Struct):
    action: Remedy
    operator: str | None
    note: str
    at: datetime


class OverseenMatch(Struct):
    """A `stuck` match was set aside after a `fault`, or has waited minutes for a worker. Until
    the match is over, a fault is only named, since its message could name a hidden card.
    `flagged_cards` set each other off without end. `actions` are those that apply now."""

    id: UUID
    game: str
    title: str
    status: MatchStatus
    players: list[str]
    waiting_for: list[str]
    round: int
    stuck: bool
    fault: str | None
    fault_count: int
    flagged_cards: list[str]
    paused: bool
    due_at: datetime | None
    created_at: datetime
    actions: list[Remedy]
    record: list[OperatorAction]


def overseen_matches() -> QuerySet[Match]:
    lately = timezone.now() - PATIENCE
    moved = Move.objects.filter(
        match=OuterRef("id"), number=OuterRef("move_count"), created_at__gt=lately
    )
    stuck = Q(status=MatchStatus.ACTIVE) & (
        ~Q(fault="")
        | Q(due_at__isnull=False, due_at__lt=lately)
        | Q(due_at=None, bots_due_at=None)
        | (Q(bots_due_at__isnull=False) & HAS_PERSON & ~Exists(moved))
    )
    seats = Seat.objects.select_related("user").defer("deck", "treasures").order_by("number")
    record = Intervention.objects.select_related("operator").order_by("-id")
    matches: QuerySet[Match] = Match.objects.defer("seed", "snapshot").annotate(stuck=Q(stuck))
    return matches.prefetch_related(Prefetch("seats", seats), Prefetch("interventions", record))


def in_trouble(matches: QuerySet[Match], trouble: str | None) -> QuerySet[Match]:
    """Those of `overseen_matches` that have one of `TROUBLES`."""
    conditions = {
        "stuck": Q(stuck=True),
        "flagged": ~Q(flagged_cards=[]),
        "paused": Q(status=MatchStatus.ACTIVE, paused_until__gt=timezone.now()),
    }
    return matches.filter(conditions.get(trouble or "", Q()))


def oversee_one(match_id: UUID) -> OverseenMatch:
    if (match := overseen_matches().filter(id=match_id).first()) is None:
        raise NotFound("match")
    return oversee(match)


def oversee(match: Match) -> OverseenMatch:
    now, seats = timezone.now(), match.seats.all()
    return OverseenMatch(
        id=match.id,
        game=match.game,
        title=match.title,
        status=MatchStatus(match.status),
        players=[seat.name for seat in seats],
        waiting_for=[seat.name for seat in seats if seat.is_awaited],
        round=match.round,
        stuck=bool(vars(match)["stuck"]),
        fault=(match.fault if match.is_over else match.fault.partition(":")[0]) or None,
        fault_count=match.fault_count,
        flagged_cards=match.flagged_cards,
        paused=match.is_paused(now),
        due_at=match.due_at,
        created_at=match.created_at,
        actions=remedies_for(match, match.is_paused_by_operator(now), match.is_paused(now)),
        record=[
            OperatorAction(
                Remedy(done.action),
                done.operator.username if done.operator else None,
                done.note,
                done.created_at,
            )
            for done in match.interventions.all()
        ],
    )
