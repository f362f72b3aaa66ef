"""Whose bots think next.

An account has one task in the bots' queue at most, which a `BotTurn` records. That task plays one
match for a while, then queues the account's next. So the queue serves accounts in turn.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from core.process.wakeups import wake
from games.matches import bot_turns
from games.models import BotTurn, Match, Seat

LEASE = timedelta(seconds=12)
SWEEP_SIZE = 200
BACKLOG = 3
"""An account with this many matches waiting for bots gives way at once to anyone else."""
LOOK_SECONDS = 0.015
"""How often a turn that must give way looks for someone to give it to."""
NOBODY = 0
"""The account of a table whose maker has deleted theirs."""

_PERSON = Q(user__isnull=False, bot="", eliminated=False)
HAS_PERSON = Exists(Seat.objects.filter(_PERSON, match=OuterRef("id")))


def take_turn(match_id: UUID, turn_id: int | None = None) -> None:
    """A move's wake-up call comes with no turn, and takes that of a player who has none."""
    if turn := _resume(turn_id) if turn_id else _begin(match_id):
        try:
            bot_turns.play_bots(match_id, _must_give_way(turn))
        finally:
            BotTurn.objects.filter(id=turn.id).delete()
            _queue_next(turn.account)


def sweep() -> None:
    """Queue a turn for each account that should have one."""
    now = timezone.now()
    # The second kind is left by a clock that was set back.
    lost = BotTurn.objects.filter(Q(lost_at__lt=now) | Q(lost_at__gt=now + 2 * LEASE))
    if lost.exists():
        lost.delete()
    if not _due().exists():
        return
    seats = Seat.objects.filter(match__in=_unclaimed())
    seats = seats.filter(_PERSON) if _attended().exists() else seats.filter(number=0)
    without_turn = seats.exclude(Exists(BotTurn.objects.filter(account=OuterRef("user"))))
    for account in without_turn.values_list("user", flat=True).distinct()[:SWEEP_SIZE]:
        _queue_next(account or NOBODY)


def watch_for_people() -> Callable[[], bool]:
    """For whatever else runs on the bots' worker: whether a person has waited for a bot since."""
    return _watching(_attended())


def _due() -> QuerySet[Match]:
    is_ready = Q(fault="") | Q(bots_due_at__lte=timezone.now())
    return Match.objects.filter(is_ready, bots_due_at__isnull=False)


def _attended() -> QuerySet[Match]:
    return _due().filter(HAS_PERSON)


def _unclaimed() -> QuerySet[Match]:
    return _due().exclude(id__in=BotTurn.objects.values("match"))


def _seats() -> QuerySet[Seat]:
    return Seat.objects.filter(match=OuterRef("id"))


def _played_by(account: int) -> Exists:
    return Exists(_seats().filter(_PERSON, user=account))


def _queue_next(account: int) -> None:
    waiting = _unclaimed().order_by("bots_due_at").values_list("id", flat=True)
    match_id = waiting.filter(_played_by(account)).first()
    if match_id is None and not _attended().exists():
        match_id = waiting.filter(Exists(_seats().filter(number=0, user=account or None))).first()
    if match_id and (turn := _claim(account, match_id)):
        wake("games.tasks.play_bots", str(match_id), turn.id)


def _claim(account: int, match_id: UUID) -> BotTurn | None:
    """None if the account or the match has a turn already."""
    with suppress(IntegrityError), transaction.atomic():
        lost_at = timezone.now() + LEASE
        return BotTurn.objects.create(account=account, match_id=match_id, lost_at=lost_at)
    return None


def _begin(match_id: UUID) -> BotTurn | None:
    """A table with no person left is the sweep's to find."""
    people = Seat.objects.filter(_PERSON, match=match_id, match__bots_due_at__isnull=False)
    free = people.exclude(user__in=BotTurn.objects.values("account"))
    account = free.values_list("user", flat=True).first()
    return _claim(account, match_id) if account else None


def _resume(turn_id: int) -> BotTurn | None:
    """None for a task that is repeated, or was taken to be lost."""
    now = timezone.now()
    # The queue has only got this far, so the turns behind this one are not lost either.
    ageing = BotTurn.objects.filter(id__gte=turn_id, lost_at__lt=now + 0.75 * LEASE)
    if ageing.exists():
        ageing.update(lost_at=now + LEASE)
    return BotTurn.objects.filter(id=turn_id).first()


def _must_give_way(turn: BotTurn) -> Callable[[], bool]:
    own = _due().filter(_played_by(turn.account))
    if not own.filter(id=turn.match_id).exists():
        return watch_for_people()
    if own[:BACKLOG].count() == BACKLOG:
        of_others = Exists(_seats().filter(_PERSON).exclude(user=turn.account))
        return _watching(_due().filter(of_others).exclude(id=turn.match_id))
    return lambda: False


def _watching(matches: QuerySet[Match]) -> Callable[[], bool]:
    """Whether there has been such a match. It is cheap enough to ask at each step of a search."""
    found, look_at = False, 0.0

    def look() -> bool:
        nonlocal found, look_at
        if not found and time.monotonic() >= look_at:
            found, look_at = matches.exists(), time.monotonic() + LOOK_SECONDS
        return found

    return look
