"""A match begins."""

from collections.abc import Iterator

from django.conf import settings

from accounts.delivery.messages import NoLonger
from accounts.models import Delivery
from accounts.models.deliveries import Topic
from games.engine.events import listed
from games.matches.change import Change
from games.models import Seat
from games.models.moves import Actor
from games.notifications.base import MatchNotification, Text, Trigger
from games.notifications.context import MatchContext
from games.notifications.payloads import MatchNews, Payload


class MatchStartedPayload(Payload, tag=Topic.STARTED.value):
    """The last seat has filled."""

    data: MatchNews


class Start(MatchNotification):
    topic = Topic.STARTED
    mail_switch = "invitations"
    push_switch = "push_invitations"
    payload_type = MatchStartedPayload

    def triggers(self, seat: Seat, change: Change) -> Iterator[Trigger]:
        if change.moves and change.moves[0].number == 1:
            facts = {"seat": change.cause.seat} if change.cause else {}
            # Someone who is asked at once is told by their turn, and bots begin at once anyway.
            is_known = seat.is_awaited or change.loaded.people == [seat]
            yield Trigger(change.now, facts, settings.TURN_MAIL_DELAY, webhooks_only=is_known)

    def mail_text(self, delivery: Delivery, context: MatchContext) -> Text:
        _check_is_news(context)
        return "The match begins", _opening(delivery, context)

    def push_text(self, delivery: Delivery, context: MatchContext) -> Text:
        _check_is_news(context)
        return "The match begins", _opening(delivery, context)

    def chat_text(self, delivery: Delivery, context: MatchContext) -> Text:
        return "The match begins", _opening(delivery, context)


def _check_is_news(context: MatchContext) -> None:
    """It is not once a turn or a result has told of it."""
    loaded, seat = context.loaded, context.seat
    if loaded.match.is_over or seat.awaits_person:
        raise NoLonger
    if loaded.match.moves.filter(seat=seat.number, actor=Actor.PLAYER).exists():
        raise NoLonger


def _opening(delivery: Delivery, context: MatchContext) -> list[str]:
    lines = []
    if (last := delivery.facts.get("seat")) is not None:
        lines.append(f"{context.loaded.names[last]} took the last seat.")
    if awaited := [seat.name for seat in context.loaded.seats if seat.is_awaited]:
        lines.append(f"The match waits for {listed(awaited)}.")
    return lines
