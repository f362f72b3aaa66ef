"""Reading from the moves what an id leaves out: its events' times, and its unlisted matches."""

from dataclasses import dataclass, replace
from uuid import UUID

from django.db.models import Min

from accounts.models import User
from games.matches import history
from games.matches.unreadable import passing_over
from games.models import Match
from games.reading.streams.cursors import Ahead, Cursor, Rest, hash_of, key_of, oldest_first
from games.reading.streams.selectors import (
    archives_of,
    current_seats,
    last_moves,
    last_sent,
    moves_after,
)

ARCHIVES_IN_A_READ = 20
MOST_MATCHES = 2_000
"""Those that were open when an id was made are the oldest, and far fewer than this."""


@dataclass(frozen=True)
class Resumption:
    rest: Rest | None
    unlisted: Ahead
    packed: list[UUID]
    """The matches whose archives have yet to be read."""

    @classmethod
    def begin(cls, cursor: Cursor, rest: Rest | None, user: User) -> "Resumption":
        seats = current_seats(cursor, user).order_by("match__created_at")
        created = dict(seats.values_list("match_id", "match__created_at")[:MOST_MATCHES])
        listed = {match_id for match_id in created if key_of(match_id) in cursor.ahead}
        moves = moves_after(cursor.since, listed).filter(last_seq__gte=last_sent(cursor, listed))
        for match_id, at in moves.values_list("match_id").annotate(Min("created_at")).order_by():
            cursor.ahead[key_of(match_id)] = cursor.ahead[key_of(match_id)][0], at
        others = {m for m in created.keys() - listed if rest and created[m] <= rest[0]}
        unlisted = last_moves(others, cursor.since, rest[0]) if rest else {}
        packed = archives_of(listed | others).values_list("match_id", flat=True)
        return cls(rest, unlisted, list(packed))

    def go_on(self, cursor: Cursor) -> "Resumption | None":
        """Gives what is left to do, or None once the cursor is whole."""
        unlisted = dict(self.unlisted)
        some, left = self.packed[:ARCHIVES_IN_A_READ], self.packed[ARCHIVES_IN_A_READ:]
        for match in Match.objects.filter(id__in=some).defer("snapshot"):
            with passing_over(match.id):
                self._read_archive(match, cursor, unlisted)
        if left:
            return replace(self, unlisted=unlisted, packed=left)
        if self.rest and hash_of(unlisted) == self.rest[1]:
            cursor.ahead = oldest_first(unlisted) | cursor.ahead
        return None

    def _read_archive(self, match: Match, cursor: Cursor, unlisted: Ahead) -> None:
        key, moves = key_of(match.id), history.moves_of(match, logged=True, made_after=cursor.since)
        if key in cursor.ahead:
            seq, known = cursor.ahead[key]
            times = (move.created_at for move in moves if move.last_seq >= seq)
            cursor.ahead[key] = seq, min(times, default=known)
        elif self.rest and (sent := [move for move in moves if move.created_at <= self.rest[0]]):
            unlisted[key] = sent[-1].last_seq, max(move.created_at for move in sent)
