"""A player's deadline is near."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.utils import timezone

from accounts.delivery.messages import NoLonger, NotYet
from accounts.models import Delivery
from accounts.models.deliveries import DeliveryStatus, Topic
from games.matches.change import Change
from games.matches.loaded import LoadedMatch
from games.matches.timekeeping import timer_of
from games.models import Seat
from games.notifications import wording
from games.notifications.base import MailText, PromptNotification, Text, Trigger
from games.notifications.context import MatchContext
from games.notifications.payloads import Payload, PromptNews

LONGEST_WARNING = timedelta(hours=24)
SHORTEST_WAIT_WITH_A_REMINDER = timedelta(hours=1)
SLIGHT_DELAY = timedelta(minutes=15)
"""A deadline that a short outage puts off is not worth a second reminder."""


class MatchDeadlinePayload(Payload, tag=Topic.DEADLINE.value):
    """Your deadline is near."""

    data: PromptNews


class Reminder(PromptNotification):
    topic = Topic.DEADLINE
    mail_switch = "deadlines"
    push_switch = "push_deadlines"
    payload_type = MatchDeadlinePayload

    def triggers(self, seat: Seat, change: Change) -> Iterator[Trigger]:
        if change.ended:
            return
        if seat.deadline and seat in change.turned_to:
            yield Trigger(reminder_time(change.now, seat.deadline))
        elif seat.awaits_person and seat in change.retimed:
            yield Trigger(change.now)

    def context(self, delivery: Delivery) -> MatchContext:
        context = MatchContext.of_awaited_seat(delivery)
        _check_reminder(delivery, context.loaded, context.seat)
        return context

    def mail_text(self, delivery: Delivery, context: MatchContext) -> MailText:
        parts = [wording.question(context), *wording.recap(context)]
        return "Your time is running out", [*parts, *wording.table(context)]

    def push_text(self, delivery: Delivery, context: MatchContext) -> Text:
        return "Your time is running out", [f"You have until {wording.deadline(context)}."]

    def chat_text(self, delivery: Delivery, context: MatchContext) -> Text:
        return f"{delivery.user.username}'s time is running out", wording.public_deadline(context)

    def payload_data(self, delivery: Delivery, context: MatchContext) -> PromptNews:
        return PromptNews(delivery.user.username, context.summary, context.link, context.prompt)


def reminder_time(since: datetime, deadline: datetime) -> datetime:
    """With a quarter of the wait left. A short wait has none: by its deadline it is over."""
    wait = deadline - since
    if wait < SHORTEST_WAIT_WITH_A_REMINDER:
        return deadline
    return deadline - min(wait / 4, LONGEST_WARNING)


def _check_reminder(delivery: Delivery, loaded: LoadedMatch, seat: Seat) -> None:
    """A reminder follows its deadline if that moves, and is sent once for each."""
    wait, deadline, now = timer_of(seat, loaded.clock).wait, seat.deadline, timezone.now()
    if wait is None or deadline is None or deadline <= now:
        raise NoLonger
    if (due_at := reminder_time(wait.since, deadline)) > now:
        raise NotYet(due_at)
    facts = {"deadline": deadline.isoformat()}
    sent = delivery.others_like_it().filter(status=DeliveryStatus.SENT)
    if sent.filter(facts=facts).exists():
        raise NoLonger
    for told in sent.filter(finished_at__gte=wait.since).values_list("facts__deadline", flat=True):
        if told and timedelta() < deadline - datetime.fromisoformat(told) < SLIGHT_DELAY:
            raise NoLonger
    Delivery.objects.filter(id=delivery.id).update(facts=facts)
