"""What passes between the outbox, the writers of its contents and the senders."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

STOP_WORDS = "stop mail like this"
"""On the last line of a mail, in both of its parts."""


@dataclass(frozen=True)
class RichBody:
    """`picture` is a PNG, which the HTML shows by its `cid:`."""

    html: str
    picture: bytes | None
    picture_id: str


@dataclass(frozen=True)
class Mail:
    subject: str
    text: str
    rich: Callable[[str], RichBody] | None = None
    """Given the unsubscribe link. It is not called for mail that is only printed."""
    reply_to: str = ""
    answers: str | None = None
    """The id of the mail that this one answers, which is blank if that had none."""


@dataclass(frozen=True)
class ChatPost:
    """Plain text that others will read, so it holds only what a spectator may know."""

    headline: str
    lines: Sequence[str]
    link: str
    board: Sequence[str] = ()
    picture: Callable[[], bytes] | None = None
    """Draws the same board as a PNG, for a service that takes one."""


@dataclass(frozen=True)
class Push:
    """What a device is sent, as JSON. It holds only what a spectator may know."""

    title: str
    body: str
    url: str
    tag: str
    """A push replaces the last with the same tag."""
    waiting: int
    """How many matches wait for the player."""
    expires_at: datetime | None = None
    pass_token: str | None = None


class NotYet(Exception):
    """Raised by a writer, to be asked again later."""

    def __init__(self, until: datetime) -> None:
        super().__init__(until)
        self.until = until


class NoLonger(Exception):
    """Raised by a writer when there is nothing to say after all."""


@dataclass(frozen=True)
class Outcome:
    """How one attempt went. It is `final` if another could not go better."""

    error: str = ""
    status: int | None = None
    final: bool = False
    gone: bool = False
    """Whether the receiver will take nothing more."""
    retry_after: timedelta = timedelta()


Send = Callable[[], Outcome]
"""Sends one delivery. It may wait on the network, and never touches the database."""
