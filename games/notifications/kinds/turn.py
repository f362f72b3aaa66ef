"""It is a player's turn."""

from collections.abc import Iterator

from django.conf import settings
from django.utils import timezone

from accounts.delivery.messages import NoLonger, NotYet
from accounts.models import Delivery
from accounts.models.deliveries import Topic
from core.api.quotas import CLOCK_SKEW
from games.matches.change import Change
from games.matches.history import latest_move
from games.models import Seat
from games.models.moves import Actor
from games.notifications import wording
from games.notifications.base import MailText, PromptNotification, Text, Trigger
from games.notifications.context import MatchContext
from games.notifications.kinds import reply
from games.notifications.payloads import Payload, PromptNews

LIVE_PLAY_DELAYS = 5
"""Someone who moved within this many `TURN_MAIL_DELAY`s is probably still at the table."""
PUSH_DELAYS = 0.5
"""The same for a push, which is of use only if it comes soon."""


class MatchTurnPayload(Payload, tag=Topic.TURN.value):
    """The match has turned to you. It is sent once for a whole run of your prompts."""

    data: PromptNews


class Turn(PromptNotification):
    topic = Topic.TURN
    mail_switch = "turns"
    push_switch = "push_turns"
    payload_type = MatchTurnPayload
    posts_board = True

    def triggers(self, seat: Seat, change: Change) -> Iterator[Trigger]:
        if not change.ended and seat.deadline and seat in change.turned_to:
            facts = {"move": change.loaded.match.move_count}
            yield Trigger(change.now, facts, mail_delay=settings.TURN_MAIL_DELAY)

    def context(self, delivery: Delivery) -> MatchContext:
        return MatchContext.of_awaited_seat(delivery)

    def mail_text(self, delivery: Delivery, context: MatchContext) -> MailText:
        _check_away(context, delivery.facts["move"], LIVE_PLAY_DELAYS)
        if reply.has_shown_prompt(context):
            raise NoLonger
        unseen = wording.recap(context) + wording.unseen_chat(context)
        return "Your turn", [*unseen, wording.question(context), *wording.table(context)]

    def push_text(self, delivery: Delivery, context: MatchContext) -> Text:
        if not delivery.facts.get("after_pass"):
            _check_away(context, delivery.facts["move"], PUSH_DELAYS)
        headline = "You may respond" if context.is_window else "Your turn"
        return headline, wording.public_gist(context)

    def chat_text(self, delivery: Delivery, context: MatchContext) -> Text:
        lines = [*wording.public_recap(delivery, context), *wording.public_deadline(context)]
        return f"It is {delivery.user.username}'s turn", lines

    def payload_data(self, delivery: Delivery, context: MatchContext) -> PromptNews:
        return PromptNews(delivery.user.username, context.summary, context.link, context.prompt)


def _check_away(context: MatchContext, turned_at_move: int, delays: float) -> None:
    """Only a move shows that a player knows it is their turn. A look may have come just before."""
    last = latest_move(context.loaded.match, seat=context.seat.number, actor=Actor.PLAYER)
    if last is None:
        return
    if last.number > turned_at_move:
        raise NoLonger
    gone_at = last.created_at + settings.TURN_MAIL_DELAY * delays
    # A move is in the future if the clock was set back.
    is_recent = last.created_at - CLOCK_SKEW <= timezone.now() < gone_at
    if is_recent and not reply.was_by_reply(context, last.number):
        raise NotYet(gone_at)
