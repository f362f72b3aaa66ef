from collections.abc import Iterator
from datetime import datetime
from uuid import UUID

import msgspec

from core.api.errors import Refusal
from core.api.etags import etag_of
from core.web.streams.views import StreamMessage
from games.engine.events import Event
from games.reading.projection import Match

Messages = Iterator[tuple[str, StreamMessage]]
"""Each with the id from which to resume after it."""


class StreamEvent(StreamMessage, tag="event"):
    """The next event of a match."""

    match_id: UUID
    event: Event


class StreamMatch(StreamMessage, tag="match"):
    """The match as it stands, with your prompt: sent on connecting, and whenever it differs."""

    match: Match


def digest(projected: Match) -> str:
    return etag_of(msgspec.json.encode(projected))


def changes_by_itself_at(projected: Match) -> datetime | None:
    """When a pause, a wish for one or a vacation that the match shows runs out."""
    clocks = [seat.clock for seat in projected.seats]
    ends = [end for clock in clocks for end in (clock.pause_until, clock.vacation_until)]
    return min(
        filter(None, [*ends, projected.pause.until if projected.pause else None]), default=None
    )


def bad_place() -> Refusal:
    detail = "Send the `id` of the last message that you had from this stream."
    return Refusal.of_field("Last-Event-ID", "bad_cursor", detail)
