"""A tournament's news: kept for its page, sent to those it concerns, and posted to the club."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from accounts.delivery import outbox
from accounts.models import Delivery, Webhook
from accounts.models.deliveries import Topic
from accounts.models.devices import EVERY_DEVICE
from games.models import Announcement, Entry, Pairing, Tournament

SHORTEST_WAIT_WITH_A_REMINDER = timedelta(hours=1)
LONGEST_WARNING = timedelta(days=3)


def announce(
    tournament: Tournament,
    kind: str,
    template: str,
    named: Sequence[Entry] = (),
    *,
    mail_to: Iterable[Entry] = (),
    reason: str = "",
) -> None:
    """`template` must hold nothing that a person wrote."""
    announcement = tournament.announcements.create(
        kind=kind, template=template, players=[entry.id for entry in named], reason=reason
    )
    about = {"topic": Topic.TOURNAMENT, "facts": {"announcement": announcement.id}}
    hooks = Webhook.objects.filter(user__tournaments=tournament, match_id=None, active=True)
    posts = [
        Delivery(user_id=hook.user_id, webhook=hook, **about)
        for hook in hooks
        if Topic.TOURNAMENT in hook.topics
    ]
    outbox.add([*posts, *(Delivery(**reader, **about) for reader in _readers(mail_to))])


def sentence(announcement: Announcement, names: Mapping[int, str]) -> str:
    return announcement.template.format(*(names[player] for player in announcement.players))


def plan_reminders(tournament: Tournament, pairing: Pairing, players: Sequence[Entry]) -> None:
    """For a new match. Their writer drops those that are needless by then."""
    half_way = timezone.now() + timedelta(seconds=tournament.no_show_seconds / 2)
    planned = [
        ("no_show", tournament.no_show_seconds, half_way),
        ("deadline", tournament.round_seconds, warning_time(tournament, pairing)),
    ]
    outbox.add(
        [
            Delivery(
                **reader,
                topic=Topic.TOURNAMENT_REMINDER,
                match_id=pairing.match_id,
                facts={"of": occasion},
                due_at=due_at,
            )
            for occasion, seconds, due_at in planned
            if seconds >= SHORTEST_WAIT_WITH_A_REMINDER.total_seconds()
            for reader in _readers(players)
        ]
    )


def warning_time(tournament: Tournament, pairing: Pairing) -> datetime:
    return pairing.deadline - min(timedelta(seconds=tournament.round_seconds / 4), LONGEST_WARNING)


def _readers(entries: Iterable[Entry]) -> list[dict[str, Any]]:
    """Whom a delivery is for, and whether by mail or by push."""
    return [
        {"user": user, "device_id": device}
        for entry in entries
        if (user := entry.user)
        for device, is_set_up in ((None, user.has_verified_email), (EVERY_DEVICE, user.has_devices))
        if is_set_up
    ]
