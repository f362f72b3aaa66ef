"""A player is invited to a match."""

from collections.abc import Iterator

from accounts.delivery.messages import NoLonger
from accounts.models import Delivery
from accounts.models.deliveries import Topic
from games.matches.change import Change
from games.models import Seat
from games.models.matches import MatchStatus, SeatStatus
from games.notifications import wording
from games.notifications.base import MatchNotification, Text, Trigger
from games.notifications.context import MatchContext
from games.notifications.payloads import MatchNews, Payload


class MatchInvitedPayload(Payload, tag=Topic.INVITED.value):
    """You are invited to a match."""

    data: MatchNews


class Invitation(MatchNotification):
    topic = Topic.INVITED
    mail_switch = "invitations"
    push_switch = "push_invitations"
    payload_type = MatchInvitedPayload
    seat_statuses = (SeatStatus.INVITED,)

    def triggers(self, seat: Seat, change: Change) -> Iterator[Trigger]:
        if change.created:
            yield Trigger(change.now)

    def context(self, delivery: Delivery) -> MatchContext:
        context = MatchContext.of(delivery)
        is_waiting = context.loaded.match.status == MatchStatus.WAITING
        if not is_waiting or context.seat.status != SeatStatus.INVITED:
            raise NoLonger
        return context

    def mail_text(self, delivery: Delivery, context: MatchContext) -> Text:
        return "Invitation", [wording.invitation(context)]

    def push_text(self, delivery: Delivery, context: MatchContext) -> Text:
        return "Invitation", [wording.invitation(context)]

    def chat_text(self, delivery: Delivery, context: MatchContext) -> Text:
        return "Invitation", [wording.invitation(context)]
