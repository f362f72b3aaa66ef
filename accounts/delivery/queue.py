"""The database's side of sending: taking what is due, and recording how it went.

A target is the id of a webhook or a device, or None for mail. Each is sent one delivery at a time.
"""

import logging
from collections.abc import Collection
from datetime import datetime, timedelta
from functools import partial
from uuid import UUID

from django.db import transaction
from django.db.models import F, Min, Q
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts.delivery import mail, webhook_requests, webhooks
from accounts.delivery.messages import NoLonger, NotYet, Outcome, Send
from accounts.delivery.push import devices, sending
from accounts.models import Delivery, Webhook
from accounts.models.deliveries import DeliveryStatus, Topic
from core.db.failures import DATABASE_FAILURES

logger = logging.getLogger(__name__)

Target = UUID | None

LEASE = timedelta(minutes=2)
"""If a worker dies while sending, the delivery is due again after this long."""
FIRST_RETRY = timedelta(seconds=5)
LONGEST_MAIL_RETRY = timedelta(minutes=15)
LONGEST_WEBHOOK_RETRY = timedelta(hours=1)
MAIL_RETRY_PERIOD = timedelta(days=30)
ATTEMPTS_LOGGED = 10


def due_targets() -> dict[Target, int]:
    """Each with the id of its owner, or of any one of those who share it.

    The longest waiting come first, but the webhooks of matches that have ended come last.
    """
    due = Delivery.objects.filter(due_at__lte=timezone.now())
    targets = due.values_list(Coalesce("webhook_id", "device_id")).annotate(Min("user_id"))
    times = targets.alias(spent=Min("webhook__spent_at"), oldest=Min("due_at"))
    return dict(times.order_by(F("spent").asc(nulls_first=True), "oldest"))


def take(target: Target, served: Collection[int] = ()) -> tuple[Delivery, Send | None] | None:
    """The target's next due delivery, with None for `Send` if nothing is to be sent after all.

    Those of the accounts already `served` come after all others.
    """
    now = timezone.now()
    to_target = Q(webhook=target) | Q(device=target) if target else Q(webhook=None, device=None)
    due = Delivery.objects.filter(to_target, due_at__lte=now)
    oldest_first = due.select_related("user", "webhook").order_by("due_at", "id")
    delivery = oldest_first.exclude(user__in=served).first() if served else None
    delivery = delivery or oldest_first.first()
    if delivery is None:
        return None
    if delivery.webhook and (until := delivery.webhook.resting_until) and until > now:
        due.update(due_at=until)
    elif due.filter(id=delivery.id).update(due_at=now + LEASE):
        try:
            return delivery, _prepare(delivery)
        except NotYet as wait:
            _update(delivery, due_at=wait.until)
        except NoLonger:
            _finish(delivery, DeliveryStatus.SKIPPED, now)
    return delivery, None


@transaction.atomic
def record_attempt(delivery: Delivery, outcome: Outcome) -> None:
    now = timezone.now()
    # The webhook's row before its deliveries', in the order that its owner's changes lock them.
    if delivery.webhook_id and outcome.retry_after:
        until = now + min(outcome.retry_after, LONGEST_WEBHOOK_RETRY)
        Webhook.objects.filter(id=delivery.webhook_id).update(resting_until=until)
    if delivery.webhook_id and delivery.topic != Topic.TEST:
        webhooks.note_attempt(delivery.webhook_id, outcome, now)
    if delivery.device_id:
        devices.note_attempt(delivery.device_id, outcome, now)
    attempt = {"at": now.isoformat(), "status": outcome.status, "error": outcome.error or None}
    delivery.attempts = [*delivery.attempts, attempt]
    del delivery.attempts[1 : -(ATTEMPTS_LOGGED - 1)]
    delivery.attempt_count += 1
    _update(delivery, attempts=delivery.attempts, attempt_count=delivery.attempt_count)
    period = webhooks.RETRY_PERIOD if delivery.webhook_id else MAIL_RETRY_PERIOD
    period = devices.RETRY_PERIOD if delivery.device_id else period
    if not outcome.error:
        _finish(delivery, DeliveryStatus.SENT, now)
    elif outcome.final or delivery.topic == Topic.TEST or now - delivery.first_tried_at > period:
        _finish(delivery, DeliveryStatus.FAILED, now)
    else:
        _retry(delivery, outcome, now)


def _prepare(delivery: Delivery) -> Send:
    if not delivery.user.is_active and delivery.topic != Topic.MODERATION:
        raise NoLonger
    try:
        if delivery.device_id:
            return sending.prepare(delivery)
        return webhook_requests.prepare(delivery) if delivery.webhook_id else mail.prepare(delivery)
    except (NotYet, NoLonger, *DATABASE_FAILURES):
        raise
    except Exception:
        # It backs off like any failure, so it blocks nothing and goes out once a fix is deployed.
        logger.exception("Delivery %s could not be written", delivery.key)
        return partial(Outcome, "The server could not write it, and has logged why.")


def _retry(delivery: Delivery, outcome: Outcome, now: datetime) -> None:
    longest = LONGEST_WEBHOOK_RETRY if delivery.webhook_id else LONGEST_MAIL_RETRY
    pending = Delivery.objects.filter(webhook=delivery.webhook_id, due_at__isnull=False)
    wait = min(FIRST_RETRY * 2 ** min(delivery.attempt_count - 1, 20), longest)
    pending.filter(id=delivery.id).update(due_at=now + wait)


def _finish(delivery: Delivery, status: DeliveryStatus, now: datetime) -> None:
    _update(delivery, status=status, due_at=None, finished_at=now, picture=None)
    if delivery.topic == Topic.ACCOUNT:
        # Its link may be as good as a password.
        _update(delivery, facts={})


def _update(delivery: Delivery, **fields: object) -> None:
    """Unlike `save`, this does not mind if the row has gone with its account or webhook."""
    Delivery.objects.filter(id=delivery.id).update(**fields)
