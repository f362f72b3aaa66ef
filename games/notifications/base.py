"""What a kind of notification defines."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any, ClassVar

from accounts.delivery.messages import ChatPost, Mail, NoLonger, Push
from accounts.delivery.writers import Writer
from accounts.models import Delivery, MailPreferences
from games.engine.events import listed
from games.engine.explaining.board_text import public_lines
from games.matches.change import Change
from games.models import Seat
from games.models.matches import SeatStatus
from games.notifications import pushes
from games.notifications.context import MatchContext
from games.notifications.mail_layout import lay_out, picture_of
from games.notifications.mail_parts import Part
from games.notifications.passing import pass_token
from games.notifications.payloads import MatchNews, Payload
from games.reading.explanations import board_of

Text = tuple[str, list[str]]
"""A mail's subject and paragraphs, or the headline and lines of a push or a chat post."""
MailText = tuple[str, Sequence[Part]]


@dataclass(frozen=True)
class Trigger:
    """One notification to queue. `facts` is stored with each of its deliveries."""

    due_at: datetime
    facts: dict[str, Any] = field(default_factory=dict)
    mail_delay: timedelta = timedelta()
    webhooks_only: bool = False


class Notification(Writer):
    payload_type: ClassVar[Any] = None
    """A subclass of `Payload`, if webhooks can get this kind."""
    seat_statuses: ClassVar[tuple[str, ...]] = (SeatStatus.TAKEN,)
    """Only such seats are passed to `triggers`."""

    def triggers(self, seat: Seat, change: Change) -> Iterable[Trigger]:
        """What a change gives this seat. It runs on the move path, so it makes no query."""
        return ()


class MatchNotification(Notification):
    """One about a single match. A subclass gives the words, and this adds the name and the link."""

    posts_board: ClassVar[bool] = False

    def context(self, delivery: Delivery) -> MatchContext:
        """Raises `NoLonger` or `NotYet` unless now is the time to send, by whatever channel."""
        return MatchContext.of(delivery)

    def mail_text(self, delivery: Delivery, context: MatchContext) -> MailText:
        """No part holds markup, so that what people wrote stays text."""
        raise NotImplementedError

    def push_text(self, delivery: Delivery, context: MatchContext) -> Text:
        """A lock screen is public, so this has no prompt, and events as a spectator sees them."""
        raise NotImplementedError

    def chat_text(self, delivery: Delivery, context: MatchContext) -> Text:
        """Others read a channel, so this has no prompt, and events as a spectator sees them."""
        raise NotImplementedError

    def payload_data(self, delivery: Delivery, context: MatchContext) -> MatchNews:
        return MatchNews(delivery.user.username, context.summary, context.link)

    def mail(self, delivery: Delivery) -> Mail:
        assert self.mail_switch is not None
        if not MailPreferences.of(delivery.user).wants_now(self.mail_switch):
            raise NoLonger
        context = self.context(delivery)
        return lay_out(*self.mail_text(delivery, context), context)

    def push(self, delivery: Delivery) -> Push:
        assert self.push_switch is not None
        pushes.check_wanted(delivery, self.push_switch)
        return self.push_for(delivery, self.context(delivery))

    def push_for(self, delivery: Delivery, context: MatchContext) -> Push:
        headline, lines = self.push_text(delivery, context)
        title = f"{headline}: {context.name}"
        return pushes.written(delivery.user, context.summary.id, title, lines, context.link)

    def chat_post(self, delivery: Delivery) -> ChatPost:
        context = self.context(delivery)
        headline, lines = self.chat_text(delivery, context)
        table = context.summary.title or f"{context.game}, {listed(s.name for s in context.named)}"
        post = ChatPost(f"{headline}: {table}", lines, context.link)
        if not (self.posts_board and context.has_board):
            return post
        seen = board_of(context.loaded, None)
        return replace(post, board=public_lines(seen), picture=partial(picture_of, seen))

    def payload(self, delivery: Delivery) -> Payload:
        data = self.payload_data(delivery, self.context(delivery))
        payload: Payload = self.payload_type(delivery.created_at, data)
        return payload


class PromptNotification(MatchNotification):
    """One about an open prompt. Its push lapses with the deadline, and can pass a window."""

    def push_for(self, delivery: Delivery, context: MatchContext) -> Push:
        assert delivery.device_id is not None
        token = pass_token(delivery.device_id, context.loaded, context.seat)
        push = super().push_for(delivery, context)
        return replace(push, expires_at=context.seat.deadline, pass_token=token)
