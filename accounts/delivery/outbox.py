"""Putting things in the outbox. They commit with the caller's transaction, or not at all."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from datetime import datetime, timedelta

from allauth.account.models import EmailAddress
from django.db.models import F, Q, Value
from django.db.models.functions import Greatest, Least
from django.utils import timezone

from accounts.models import Delivery, Device, User, Webhook
from accounts.models.deliveries import Topic
from core.api.errors import Throttled
from core.api.quotas import Quota
from core.process.wakeups import wake

KEPT_FOR = timedelta(days=14)
PRUNED_AT_ONCE = 2_000
LONGEST_DELAY = timedelta(hours=2)
"""Longer than any lease, retry or rest."""
ACCOUNT_MAIL = Quota(20, timedelta(hours=1), "verification and reset mails an hour")
RESENDS = Quota(1, timedelta(minutes=3), "link in 3 minutes")

_held: ContextVar[list[Delivery] | None] = ContextVar("held", default=None)


def add(deliveries: Sequence[Delivery]) -> None:
    if (held := _held.get()) is not None:
        held += deliveries
        return
    Delivery.objects.bulk_create(deliveries)
    now = timezone.now()
    if any(delivery.due_at and delivery.due_at <= now for delivery in deliveries):
        wake("accounts.tasks.deliver")


@contextmanager
def in_one_insert() -> Iterator[None]:
    """What is added within it is stored as it ends."""
    held: list[Delivery] = []
    token = _held.set(held)
    try:
        yield
    finally:
        _held.reset(token)
    add(held)


def bring_forward(now: datetime, jump: timedelta) -> None:
    """After the clock was set back: delays, leases, retries and rests keep the time they had left.

    A reminder that this makes early is put off again by its writer. A digest keeps its hour.
    """
    is_soon = Q(due_at__lte=now + jump + LONGEST_DELAY) & (
        ~Q(topic=Topic.DIGEST) | Q(facts__has_key="until")
    )
    pending = Delivery.objects.filter(is_soon | Q(created_at__gt=now), due_at__gt=now)
    pending.update(
        due_at=Greatest(F("due_at") - jump, Value(now)), created_at=Least("created_at", Value(now))
    )
    for model in (Webhook, Device):
        model.objects.filter(resting_until__gt=now).update(resting_until=F("resting_until") - jump)


def add_account_mail(user: User, address: str, subject: str, text: str) -> None:
    """The only mail that may go to an unverified address: verification and password resets.

    Past the limit it is dropped in silence, since a refusal would show who has an account.
    """
    with suppress(Throttled):
        check_account_mail(user, address)
        facts = {"subject": subject, "text": text}
        add([Delivery(user=user, topic=Topic.ACCOUNT, address=address.lower(), facts=facts)])


def check_account_mail(user: User, address: str) -> None:
    """Anyone can name anyone's address, so both the asker and the address have a limit.

    An account that has verified the address is spared the second, or strangers could use it up.
    """
    counted = Q(user=user)
    if not EmailAddress.objects.filter(user=user, email=address.lower(), verified=True).exists():
        counted |= Q(address=address.lower())
    ACCOUNT_MAIL.check(Delivery.objects.filter(counted, topic=Topic.ACCOUNT), "created_at")


def check_resend(user: User, address: str) -> None:
    """For a person who presses the button again before the first mail has had time to arrive."""
    check_account_mail(user, address)
    mail = Delivery.objects.filter(user=user, topic=Topic.ACCOUNT, address=address.lower())
    try:
        RESENDS.check(mail, "created_at")
    except Throttled as limit:
        detail = f"It is too soon: a link has just been sent. Try again in {limit.wait} seconds."
        raise Throttled(detail, limit.wait) from None


def prune() -> None:
    """Forget old deliveries, and the webhooks of matches that ended long ago."""
    cutoff = timezone.now() - KEPT_FOR
    old = Delivery.objects.filter(finished_at__lt=cutoff).values_list("id", flat=True)
    # In batches, since SQLite lets no move through during a delete.
    while batch := list(old[:PRUNED_AT_ONCE]):
        Delivery.objects.filter(id__in=batch).delete()
    Webhook.objects.filter(spent_at__lt=cutoff).delete()
