"""The stream of all of a player's matches.

Matches that ended long ago come first, one after another, so that a read unpacks a few archives
and the stream keeps nothing of them. The moves of the others follow in order of time.
"""

import heapq
from collections.abc import Collection, Generator
from copy import copy
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import accumulate, dropwhile
from typing import Any
from uuid import UUID

from accounts.models import User
from core.web.streams.views import StreamMessage
from games.engine.events import Event
from games.matches import history
from games.matches.loaded import LoadedMatch
from games.matches.packing import PACKED_AFTER
from games.matches.selectors import events_after
from games.matches.topics import match_topic
from games.matches.unreadable import passing_over
from games.reading.projection import project
from games.reading.streams import cursors, selectors
from games.reading.streams.cursors import TICK, Ahead, Cursor, key_of
from games.reading.streams.messages import Messages, StreamEvent, StreamMatch, digest
from games.reading.streams.resuming import Resumption

LONGEST_COMMIT = timedelta(seconds=20)
"""Also longer than it takes to notice that the clock was set back."""
MOVES_IN_A_BATCH = 100
MATCHES_IN_A_BATCH = 20
ENDED_EVENTS_IN_A_BATCH = 500

_FOR_EVER = datetime.max.replace(tzinfo=UTC)

Telling = Generator[tuple[str, StreamMessage], None, bool]
"""Messages, and then whether those were all."""


@dataclass
class PlayerPlace(Cursor):
    marks: dict[UUID, tuple[Any, ...]] = field(default_factory=dict)
    """Cheap signs of change, by which to choose the matches worth reading."""
    unread: set[UUID] = field(default_factory=set)
    shown: dict[UUID, str] = field(default_factory=dict)
    has_more: bool = False
    resumption: Resumption | None = None

    @classmethod
    def at_present(cls, user: User, now: datetime) -> "PlayerPlace":
        jumps = selectors.clock_jumps()
        place = cls(now - LONGEST_COMMIT, {}, jumps[-1].id if jumps else 0)
        place.ahead = place._last_events(user, place.since, _FOR_EVER)
        return place

    @classmethod
    def resume(cls, text: str, user: User, now: datetime) -> "PlayerPlace":
        cursor, rest = cursors.parse(text, now)
        place = cls(**vars(cursor))
        place.resumption = Resumption.begin(place, rest, user)
        return place

    def __copy__(self) -> "PlayerPlace":
        return PlayerPlace(**{name: copy(value) for name, value in vars(self).items()})

    def advance(self, user: User, published: Collection[str], now: datetime) -> Messages:
        self.has_more = True
        self.unread |= {m for m in self.marks if match_topic(m) in published}
        self.resumption = self.resumption and self.resumption.go_on(self)
        if self.resumption:
            return
        self._follow_clock(user, now)
        if not (yield from self._long_ended(user, now - PACKED_AFTER)):
            return
        marks = self._marks_now(user)
        self.unread |= {m for m in marks if marks[m] != self.marks.get(m)}
        self.marks = marks
        self.shown = {m: shown for m, shown in self.shown.items() if m in marks or m in self.unread}
        moves = self._unsent_moves()
        packed = selectors.archives_of(self.unread).values_list("match_id", flat=True)
        if early := list(packed[: MATCHES_IN_A_BATCH + 1]):
            # They were packed before their time, perhaps since their rows were asked for.
            if not (yield from self._in_full(early, user, is_in_order=False)):
                return
            moves = self._unsent_moves()
            if packed.filter(match__in=self.unread).exists():
                return
        yield from self._batch(moves, user, now - LONGEST_COMMIT)

    def _follow_clock(self, user: User, now: datetime) -> None:
        """Go back with a clock that was set back, since new moves have the earlier time.

        Where the same time has come twice, old moves look like new ones, and are sent again.
        """
        jumps, reached = selectors.clock_jumps(), self.since
        # An id of release 1.0.0 names no jump, but is newer than one that left an earlier time.
        later = dropwhile(lambda jump: jump.id <= self.jump or jump.left < reached, jumps)
        missed = [jump.arrived for jump in later]
        self.jump = jumps[-1].id if jumps else 0
        if not missed and reached <= now:
            return
        moment = min([now, *missed]) - LONGEST_COMMIT
        self.since, self.marks = min(reached, moment), {}
        if self.ended and self.ended[0] > moment:
            self.ended = moment, UUID(int=0)
        if len(missed) <= 1 and all(at <= now for at in missed):
            # After one jump, a time that has not come again is that of an old move.
            self.ahead = self._last_events(user, now + LONGEST_COMMIT, reached) | self.ahead

    def _long_ended(self, user: User, by: datetime) -> Telling:
        if by <= self.since:
            return True
        seats = selectors.current_seats(self, user).filter(match__finished_at__lte=by)
        ids = seats.order_by("match__finished_at", "match_id").values_list("match_id", flat=True)
        return (yield from self._in_full(list(ids[: MATCHES_IN_A_BATCH + 1]), user))

    def _in_full(self, matches: list[UUID], user: User, *, is_in_order: bool = True) -> Telling:
        """Tell of finished matches one after another, as far as one read may."""
        room = ENDED_EVENTS_IN_A_BATCH
        for match_id in matches[:MATCHES_IN_A_BATCH]:
            loaded = LoadedMatch.read(match_id)
            finished_at, last = loaded.match.finished_at, loaded.match.event_count
            assert finished_at is not None
            for event in self._events(loaded, user, last, room)[1]:
                room -= 1
                self.note_sent(match_id, event.seq, finished_at)
                yield str(self), StreamEvent(match_id, event)
            if not room:
                return False
            self.unread.discard(match_id)
            if is_in_order:
                self.ahead.pop(key_of(match_id), None)
                self.ended = finished_at, match_id
            yield from self._state(loaded, user)
            if is_in_order:
                self.shown.pop(match_id, None)
        return len(matches) <= MATCHES_IN_A_BATCH

    def _batch(
        self, moves: list[tuple[UUID, int, datetime]], user: User, settled: datetime
    ) -> Messages:
        is_full = len(moves) == MOVES_IN_A_BATCH
        # After the clock was set back, the highest `seq` may not come last.
        upto = {match_id: seq for match_id, seq, _ in sorted(moves)}
        loaded = {match_id: LoadedMatch.read(match_id) for match_id in upto}
        told = []
        for match_id, seq in upto.items():
            after, events = self._events(loaded[match_id], user, seq)
            if events:
                told.append(_timed(match_id, events, moves[-1][2]))
            elif is_full:
                # Moves with nothing to tell must not fill every batch.
                self.note_sent(match_id, max(after, seq), moves[-1][2])
        for at, message in heapq.merge(*told, key=lambda pair: pair[0]):
            self.note_sent(message.match_id, message.event.seq, at)
            self.settle(min(at - TICK, settled))
            yield str(self), message
        if is_full:
            ready = [m for m, seq in upto.items() if loaded[m].match.event_count == seq]
        else:
            ready = [*upto, *list(self.unread - upto.keys())[:MATCHES_IN_A_BATCH]]
        for match_id in ready:
            self.unread.discard(match_id)
            yield from self._state(loaded.get(match_id) or LoadedMatch.read(match_id), user)
        self.has_more = bool(self.unread) or is_full
        # Not after a read that sent nothing, or the next id would tell of a secret step.
        if told and not self.has_more:
            self.settle(settled)

    def _marks_now(self, user: User) -> dict[UUID, tuple[Any, ...]]:
        signs = ("match__move_count", "match__status", "deadline", "notice_count")
        rows = selectors.current_seats(self, user).values_list("match_id", *signs)
        return {row[0]: row[1:] for row in rows}

    def _last_events(self, user: User, after: datetime, until: datetime) -> Ahead:
        """Of each match, between those times. A packed one counts only if it had ended."""
        if until <= after:
            return {}
        seats = selectors.current_seats(self, user).exclude(match__finished_at__lte=after)
        matches = list(seats.values_list("match_id", flat=True))
        last = selectors.last_moves(matches, after, until)
        packed = selectors.archives_of(matches).filter(match__finished_at__lte=until)
        for m, seq, at in packed.values_list("match", "match__event_count", "match__finished_at"):
            last[key_of(m)] = seq, at or until
        return cursors.oldest_first(last)

    def _unsent_moves(self) -> list[tuple[UUID, int, datetime]]:
        moves = selectors.moves_after(self.since, self.unread)
        unsent = moves.filter(last_seq__gt=selectors.last_sent(self, self.unread))
        rows = unsent.order_by("created_at", "number")[:MOVES_IN_A_BATCH]
        return list(rows.values_list("match_id", "last_seq", "created_at"))

    def _events(
        self, loaded: LoadedMatch, user: User, upto: int, limit: int | None = None
    ) -> tuple[int, list[Event]]:
        """The last `seq` that was sent, and the events that follow it."""
        match, own = loaded.match, loaded.seat_of(user)
        with passing_over(match.id):
            if sent := self.ahead.get(key_of(match.id)):
                after = sent[0]
            else:
                earlier = history.latest_move(match, logged=True, made_by=self.since)
                after = earlier.last_seq if earlier else 0
            count = min(upto - after, limit or upto)
            return after, events_after(
                loaded, own.number, after, count
            ) if own and count > 0 else []
        return upto, []

    def _state(self, loaded: LoadedMatch, user: User) -> Messages:
        shown = None
        with passing_over(loaded.match.id):
            shown = project(loaded, user) if loaded.seat_of(user) else None
        if shown and self.shown.get(shown.id) != (latest := digest(shown)):
            self.shown[shown.id] = latest
            yield str(self), StreamMatch(shown)


def _timed(
    match_id: UUID, events: list[Event], latest: datetime
) -> list[tuple[datetime, StreamEvent]]:
    """No event counts as later than one after it, so the cursor never passes one that is unsent."""
    times = accumulate((min(event.at or latest, latest) for event in reversed(events)), min)
    messages = (StreamEvent(match_id, event) for event in events)
    return list(zip(reversed(list(times)), messages, strict=True))
