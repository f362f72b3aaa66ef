"""An id of the stream of all of a player's matches.

A counter for each player would make moves in different matches wait for one another, and an id
with every match's `seq` would not fit a header. So an id is a moment up to which every event has
been sent, and the `seq` of just those matches whose later events have been sent too. The moment
trails the present, since a move is stamped a little before it commits.

An id lists only the latest of those matches. Of the rest it has a time and a hash, and resuming
reads their `seq` from the moves up to that time. If the hash differs, a move has committed late
among them, and their events are sent again rather than one be lost.
"""

import base64
import hashlib
import struct
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from uuid import UUID

from games.reading.streams.messages import bad_place

MATCHES_IN_AN_ID = 100
TICK = timedelta(microseconds=1)

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MOMENT, _ENTRY, _REST = struct.Struct("!Q"), struct.Struct("!5sI"), struct.Struct("!Q8s")
_JUMP, _ENDED = struct.Struct("!I"), struct.Struct("!Q16s")

Ahead = dict[bytes, tuple[int, datetime]]
Rest = tuple[datetime, bytes]
"""Of the matches that an id does not list: the time of their last event sent, and their hash."""


@dataclass
class Cursor:
    since: datetime
    ahead: Ahead
    """For matches told of beyond `since`, in order: the last event sent, and its time or later."""
    jump: int = 0
    """The id of the last `Outage` that set the clock back before `since` was read from it."""
    ended: tuple[datetime, UUID] | None = None
    """In order of `finished_at` and id, the matches through this one have been told of in full."""

    def __str__(self) -> str:
        entries = list(self.ahead.items())
        rest = dict(entries[:-MATCHES_IN_AN_ID])
        until = max((at for _, at in rest.values()), default=None)
        parts = [
            _MOMENT.pack(_ticks(self.since)) + _packed(entries[-MATCHES_IN_AN_ID:]),
            _REST.pack(_ticks(until), hash_of(rest)) if until else b"",
            _JUMP.pack(self.jump) if self.jump else b"",
            _ENDED.pack(_ticks(self.ended[0]), self.ended[1].bytes) if self.ended else b"",
        ]
        texts = (base64.urlsafe_b64encode(part).decode().rstrip("=") for part in parts)
        return ".".join(texts).rstrip(".")

    def settle(self, moment: datetime) -> None:
        """Every event up to this moment has been sent."""
        if moment > self.since:
            self.since = moment
            self.ahead = {key: sent for key, sent in self.ahead.items() if sent[1] > moment}
            if self.ended and self.ended[0] <= moment:
                self.ended = None

    def note_sent(self, match_id: UUID, seq: int, at: datetime) -> None:
        self.ahead.pop(key_of(match_id), None)
        self.ahead[key_of(match_id)] = seq, at


def parse(text: str, now: datetime) -> tuple[Cursor, Rest | None]:
    """An id does not say when the events that it lists happened, so they are given `now`."""
    try:
        texts = (text + "." * (3 - text.count("."))).split(".")
        data, rest, jump, ended = (base64.urlsafe_b64decode(part + "==") for part in texts)
        ahead = {key: (seq, now) for key, seq in _ENTRY.iter_unpack(data[_MOMENT.size :])}
        cursor = Cursor(_moment(_MOMENT.unpack_from(data)[0]), ahead)
        if jump:
            (cursor.jump,) = _JUMP.unpack(jump)
        if ended:
            ticks, match_id = _ENDED.unpack(ended)
            cursor.ended = _moment(ticks), UUID(bytes=match_id)
        ticks, hashed = _REST.unpack(rest) if rest else (0, b"")
        until = _moment(ticks)
    except (ValueError, OverflowError, struct.error):
        raise bad_place() from None
    if any(seq > 10**9 for seq, _ in ahead.values()):
        raise bad_place()
    return cursor, (until, hashed) if rest else None


def key_of(match_id: UUID) -> bytes:
    return match_id.bytes[:5]


def hash_of(ahead: Ahead) -> bytes:
    return hashlib.sha256(_packed(sorted(ahead.items()))).digest()[:8]


def oldest_first(ahead: Ahead) -> Ahead:
    return dict(sorted(ahead.items(), key=lambda entry: entry[1][1]))


def _packed(entries: Iterable[tuple[bytes, tuple[int, datetime]]]) -> bytes:
    return b"".join(_ENTRY.pack(key, seq) for key, (seq, _) in entries)


def _ticks(moment: datetime) -> int:
    return (moment - _EPOCH) // TICK


def _moment(ticks: int) -> datetime:
    return _EPOCH + TICK * ticks
