"""Something happened to a player's clock. Webhooks are not told."""

from collections.abc import Iterator

from accounts.models import Delivery
from accounts.models.deliveries import Topic
from games.matches.change import Change
from games.models import Seat
from games.models.notices import NoticeKind
from games.notifications.base import MatchNotification, Text, Trigger
from games.notifications.context import MatchContext

_SUBJECTS: dict[str, str] = {
    NoticeKind.VACATION_STARTED: "Your vacation has begun",
    NoticeKind.HANDED_TO_BOT: "A bot has taken your seat",
    NoticeKind.PAUSE_ASKED: "You are asked for a pause",
    NoticeKind.DRAW_OFFERED: "You are offered a draw",
}


class ClockNotice(MatchNotification):
    topic = Topic.CLOCK
    mail_switch = "deadlines"
    push_switch = "push_deadlines"

    def triggers(self, seat: Seat, change: Change) -> Iterator[Trigger]:
        for notice in change.notices:
            if notice.seat == seat.number and notice.kind in _SUBJECTS:
                yield Trigger(change.now, {"kind": notice.kind, "text": notice.text})

    def push_text(self, delivery: Delivery, context: MatchContext) -> Text:
        return self.mail_text(delivery, context)

    def mail_text(self, delivery: Delivery, context: MatchContext) -> Text:
        return _SUBJECTS[delivery.facts["kind"]], [delivery.facts["text"]]
