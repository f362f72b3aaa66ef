"""Adding a change's notifications to the outbox, in the change's own transaction."""

from django.db.models import Q

from accounts.delivery import outbox
from accounts.models import Delivery, User, Webhook
from accounts.models.devices import EVERY_DEVICE
from games.matches.change import Change
from games.models import Seat
from games.notifications.base import Notification, Trigger
from games.notifications.registry import KINDS


def notify(change: Change) -> None:
    """A move that leaves the turn where it is costs no query, unless a player has webhooks."""
    recipients = [
        (user, _triggered(seat, change))
        for seat in change.loaded.seats
        if (user := seat.user)
        and (user.has_verified_email or user.has_webhooks or user.has_devices)
    ]
    if not recipients:
        return
    match_id = change.loaded.match.id
    webhooks = _webhooks([user for user, due in recipients if due and user.has_webhooks], change)
    deliveries = []
    for user, due in recipients:
        for kind, trigger in due:
            about = {
                "user": user,
                "match_id": match_id,
                "topic": kind.topic,
                "facts": trigger.facts,
            }
            if user.has_verified_email and kind.mail_switch and not trigger.webhooks_only:
                deliveries.append(Delivery(**about, due_at=trigger.due_at + trigger.mail_delay))
            if user.has_devices and kind.push_switch and not trigger.webhooks_only:
                deliveries.append(Delivery(**about, due_at=trigger.due_at, device_id=EVERY_DEVICE))
            deliveries += [
                Delivery(**about, due_at=trigger.due_at, webhook=webhook)
                for webhook in webhooks
                if webhook.user_id == user.id and kind.topic in webhook.topics
            ]
    outbox.add(deliveries)
    if change.ended and (owners := [user for user, _ in recipients if user.has_webhooks]):
        Webhook.objects.filter(user__in=owners, match_id=match_id).update(spent_at=change.now)


def _triggered(seat: Seat, change: Change) -> list[tuple[Notification, Trigger]]:
    kinds = (kind for kind in KINDS if seat.status in kind.seat_statuses)
    return [(kind, trigger) for kind in kinds for trigger in kind.triggers(seat, change)]


def _webhooks(users: list[User], change: Change) -> list[Webhook]:
    if not users:
        return []
    here = Q(match_id=None) | Q(match_id=change.loaded.match.id)
    return list(Webhook.objects.filter(here, user__in=users, active=True))
