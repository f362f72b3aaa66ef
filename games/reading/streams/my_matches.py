"""The stream of all of a player's matches.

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
import heapq
import struct
from collections.abc import Collection, Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import Case, Max, Min, Q, QuerySet, When

from accounts.models import User
from games.matches import history
from games.matches.loaded import LoadedMatch
from games.matches.selectors import events_after
from games.matches.topics import match_topic
from games.matches.unreadable import passing_over
from games.models import Archive, Match, Move
from games.reading.projection import project
from games.reading.streams.messages import Messages, StreamEvent, StreamMatch, bad_place, digest

LONGEST_COMMIT = timedelta(seconds=20)
MOVES_IN_A_BATCH = 100
MATCHES_IN_A_BATCH = 20
MATCHES_IN_AN_ID = 100

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)
_MOMENT, _ENTRY, _REST = struct.Struct("!Q"), struct.Struct("!5sI"), struct.Struct("!Q8s")

Ahead = dict[bytes, tuple[int, datetime]]
Stamp = tuple[datetime, int, UUID, int]
"""Of a move with events: its time, its number, its match and its last `seq`."""


def _key(match_id: UUID) -> bytes:
    return match_id.bytes[:5]


def _packed(entries: Iterable[tuple[bytes, tuple[int, datetime]]]) -> bytes:
    return b"".join(_ENTRY.pack(key, seq) for key, (seq, _) in entries)


def _hash(ahead: Ahead) -> bytes:
    return hashlib.sha256(_packed(sorted(ahead.items()))).digest()[:8]


@dataclass
class PlayerPlace:
    since: datetime
    ahead: Ahead
    """For matches told of beyond `since`, in order: the last event sent, and its time or later."""
    marks: dict[UUID, tuple[Any, ...]] = field(default_factory=dict)
    """Cheap signs of change, by which to choose the matches worth reading."""
    unread: set[UUID] = field(default_factory=set)
    shown: dict[UUID, str] = field(default_factory=dict)
    has_more: bool = False
    unpacked: dict[UUID, list[Stamp]] = field(default_factory=dict)
    """The moves of packed matches that are still to be told of, so that each is unpacked once."""

    @classmethod
    def at_present(cls, user: User, now: datetime) -> "PlayerPlace":
        place = cls(now - LONGEST_COMMIT, {})
        place.ahead = place._last_moves(place._marks_now(user), datetime.max.replace(tzinfo=UTC))
        return place

    @classmethod
    def resume(cls, text: str, user: User, now: datetime) -> "PlayerPlace":
        try:
            data, rest = (
                base64.urlsafe_b64decode(part + "==") for part in text.partition(".")[::2]
            )
            since = _EPOCH + _TICK * _MOMENT.unpack_from(data)[0]
            ahead = {key: (seq, now) for key, seq in _ENTRY.iter_unpack(data[_MOMENT.size :])}
            ticks, hashed = _REST.unpack(rest) if rest else (0, b"")
            rest_until = _EPOCH + _TICK * ticks
        except (ValueError, OverflowError, struct.error):
            raise bad_place() from None
        if since > now or any(seq > 10**9 for seq, _ in ahead.values()):
            raise bad_place()
        place = cls(since, ahead)
        matches = place._marks_now(user).keys()
        listed = {match_id for match_id in matches if _key(match_id) in ahead}
        place._find_times(listed)
        if rest and _hash(sent := place._last_moves(matches - listed, rest_until)) == hashed:
            place.ahead = sent | place.ahead
        return place

    def __str__(self) -> str:
        entries = list(self.ahead.items())
        parts = [
            _MOMENT.pack((self.since - _EPOCH) // _TICK) + _packed(entries[-MATCHES_IN_AN_ID:])
        ]
        if rest := dict(entries[:-MATCHES_IN_AN_ID]):
            until = max(at for _, at in rest.values())
            parts.append(_REST.pack((until - _EPOCH) // _TICK, _hash(rest)))
        return ".".join(base64.urlsafe_b64encode(part).decode().rstrip("=") for part in parts)

    def __copy__(self) -> "PlayerPlace":
        parts = (copy(self.ahead), copy(self.marks), copy(self.unread), copy(self.shown))
        return PlayerPlace(self.since, *parts, unpacked=copy(self.unpacked))

    def advance(self, user: User, published: Collection[str], now: datetime) -> Messages:
        marks = self._marks_now(user)
        self.unread |= {
            m for m in marks if marks[m] != self.marks.get(m) or match_topic(m) in published
        }
        self.marks, settled = marks, now - LONGEST_COMMIT
        self.shown = {m: shown for m, shown in self.shown.items() if m in marks or m in self.unread}
        moves = self._unsent_moves()
        # Should the clock have been put back, the highest `seq` may not come last.
        upto = dict(sorted(moves))
        loaded = {match_id: LoadedMatch.read(match_id) for match_id in upto}
        told = [self._events(loaded[match_id], user, seq) for match_id, seq in upto.items()]
        for at, message in heapq.merge(*told, key=lambda pair: pair[0]):
            self.ahead.pop(_key(message.match_id), None)
            self.ahead[_key(message.match_id)] = (message.event.seq, at)
            self._settle(min(at - _TICK, settled))
            yield str(self), message
        if len(moves) == MOVES_IN_A_BATCH:
            if not any(told):
                # Moves with no event in them must not fill every batch.
                self.ahead |= {_key(match_id): (seq, now) for match_id, seq in upto.items()}
            ready = [m for m, seq in upto.items() if loaded[m].match.event_count == seq]
        else:
            ready = [*upto, *list(self.unread - upto.keys())[:MATCHES_IN_A_BATCH]]
        for match_id in ready:
            self.unread.discard(match_id)
            self.unpacked.pop(match_id, None)
            yield from self._state(loaded.get(match_id) or LoadedMatch.read(match_id), user)
        self.has_more = bool(self.unread) or len(moves) == MOVES_IN_A_BATCH
        # Not after a read that sent nothing, or the next id would tell of a secret step.
        if moves and not self.has_more:
            self._settle(settled)

    def _marks_now(self, user: User) -> dict[UUID, tuple[Any, ...]]:
        current = Q(match__finished_at=None) | Q(match__finished_at__gt=self.since)
        signs = ("match__move_count", "match__status", "deadline", "notice_count")
        rows = user.seats.filter(current).values_list("match_id", *signs)
        return {row[0]: row[1:] for row in rows}

    def _later_moves(self, matches: Collection[UUID]) -> QuerySet[Move]:
        return Move.objects.filter(match__in=matches, log__isnull=False, created_at__gt=self.since)

    def _later_packed_moves(self, matches: Collection[UUID]) -> Iterator[Stamp]:
        """Ask after the rows, which go in the transaction that adds the archive."""
        packed = Archive.objects.filter(match__in=set(matches) - self.unpacked.keys())
        for match in Match.objects.filter(id__in=packed.values("match")).defer("snapshot"):
            self.unpacked[match.id] = []
            with passing_over(match.id):
                moves = history.moves_of(match, logged=True, made_after=self.since)
                stamps = [(m.created_at, m.number, match.id, m.last_seq) for m in moves]
                self.unpacked[match.id] = stamps
        for match_id in self.unpacked.keys() & matches:
            yield from (stamp for stamp in self.unpacked[match_id] if stamp[0] > self.since)

    def _last_moves(self, matches: Collection[UUID], until: datetime) -> Ahead:
        """Each match's last event up to then, oldest first."""
        rows = self._later_moves(matches).filter(created_at__lte=until).values_list("match_id")
        latest = rows.annotate(seq=Max("last_seq"), at=Max("created_at")).order_by()
        last = {_key(match_id): (seq, at) for match_id, seq, at in latest}
        for at, _, match_id, seq in self._later_packed_moves(matches):
            if at <= until:
                known = last.get(_key(match_id), (seq, at))
                last[_key(match_id)] = max(seq, known[0]), max(at, known[1])
        return dict(sorted(last.items(), key=lambda entry: entry[1][1]))

    def _last_sent(self, matches: Collection[UUID]) -> Case:
        ahead = [match_id for match_id in matches if _key(match_id) in self.ahead]
        return Case(*(When(match=m, then=self.ahead[_key(m)][0]) for m in ahead), default=0)

    def _find_times(self, matches: Collection[UUID]) -> None:
        """An id does not say when the events that it lists happened."""
        moves = self._later_moves(matches).filter(last_seq__gte=self._last_sent(matches))
        for match_id, at in moves.values_list("match_id").annotate(Min("created_at")).order_by():
            self.ahead[_key(match_id)] = (self.ahead[_key(match_id)][0], at)
        for at, _, match_id, seq in self._later_packed_moves(matches):
            sent, known = self.ahead[_key(match_id)]
            if seq >= sent:
                self.ahead[_key(match_id)] = (sent, min(at, known))

    def _unsent_moves(self) -> list[tuple[UUID, int]]:
        moves = self._later_moves(self.unread).filter(last_seq__gt=self._last_sent(self.unread))
        rows = moves.order_by("created_at", "number")[:MOVES_IN_A_BATCH]
        stamps = set(rows.values_list("created_at", "number", "match_id", "last_seq"))
        for stamp in self._later_packed_moves(self.unread):
            if stamp[3] > self.ahead.get(_key(stamp[2]), (0,))[0]:
                stamps.add(stamp)
        return [stamp[2:] for stamp in heapq.nsmallest(MOVES_IN_A_BATCH, stamps)]

    def _events(
        self, loaded: LoadedMatch, user: User, upto: int
    ) -> list[tuple[datetime, StreamEvent]]:
        match, own = loaded.match, loaded.seat_of(user)
        if own is None:
            return []
        events = []
        with passing_over(match.id):
            if sent := self.ahead.get(_key(match.id)):
                after = sent[0]
            else:
                earlier = history.latest_move(match, made_by=self.since)
                after = earlier.last_seq if earlier else 0
            events = events_after(loaded, own.number, after, max(0, upto - after))
        return [(event.at or self.since, StreamEvent(match.id, event)) for event in events]

    def _state(self, loaded: LoadedMatch, user: User) -> Messages:
        shown = None
        with passing_over(loaded.match.id):
            shown = project(loaded, user) if loaded.seat_of(user) else None
        if shown and self.shown.get(shown.id) != (latest := digest(shown)):
            self.shown[shown.id] = latest
            yield str(self), StreamMatch(shown)

    def _settle(self, moment: datetime) -> None:
        if moment > self.since:
            self.since = moment
            self.ahead = {key: sent for key, sent in self.ahead.items() if sent[1] > moment}
