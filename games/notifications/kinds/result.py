"""A match ends, or its table closes."""

from collections.abc import Iterator
from dataclasses import asdict

from accounts.models import Delivery
from accounts.models.deliveries import Topic
from games.matches.change import Change
from games.models import Seat
from games.models.matches import SeatStatus
from games.notifications import wording
from games.notifications.base import MailText, MatchNotification, Text, Trigger
from games.notifications.context import MatchContext
from games.notifications.payloads import MatchNews, Payload
from games.reading.verdicts import result_for


class MatchEndedPayload(Payload, tag=Topic.ENDED.value):
    """The match is over, or its table closed before it began."""

    data: MatchNews


class ResultNotification(MatchNotification):
    topic = Topic.ENDED
    mail_switch = "results"
    push_switch = "push_results"
    payload_type = MatchEndedPayload
    seat_statuses = (SeatStatus.TAKEN, SeatStatus.INVITED)
    posts_board = True

    def triggers(self, seat: Seat, change: Change) -> Iterator[Trigger]:
        if change.ended:
            yield Trigger(change.now, asdict(change.cause) if change.cause else {})

    def mail_text(self, delivery: Delivery, context: MatchContext) -> MailText:
        events = wording.recap(context) or [wording.ending(context)]
        chat = wording.unseen_chat(context) if context.seat.status == SeatStatus.TAKEN else []
        board = [wording.board(context)] if context.has_board else []
        return _verdict(context), [*events, *chat, *board]

    def push_text(self, delivery: Delivery, context: MatchContext) -> Text:
        return _verdict(context), [wording.ending(context)]

    def chat_text(self, delivery: Delivery, context: MatchContext) -> Text:
        headline = "The match is over" if context.summary.result else "Called off"
        return headline, wording.public_recap(delivery, context) or [wording.ending(context)]


def _verdict(context: MatchContext) -> str:
    result = context.summary.result
    if result is None:
        return "Called off"
    if (verdict := context.summary.verdict) is None and result.reason == "abandoned":
        return "Abandoned"
    subjects = {"win": "You won", "draw": "Drawn", "loss": "You lost", None: "No result"}
    return subjects[result_for(context.seat.number, (verdict or result).places)]
