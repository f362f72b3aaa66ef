"""Reading a match's past moves, from their rows or, once it is packed, from its archive.

Whatever may be asked of a finished match goes through here. The rows are tried first: they go in
the transaction that adds the archive, so a reader always finds one or the other.
"""

from collections.abc import Collection, Iterator
from datetime import datetime
from itertools import islice
from operator import eq, gt, le
from typing import Any

from django.db.models import QuerySet

from games.matches import deltas, storage
from games.matches.archives import PastMove, Unpacked
from games.models import Archive, Match, Move

_OPERATORS = {"exact": eq, "gt": gt, "lte": le}
_ROWS_AT_ONCE = 1_024
_CACHED = "unpacked_archive"


def moves_of(
    match: Match,
    *,
    logged: bool = False,
    seat: int | None = None,
    actor: str | None = None,
    prompt_serial: int | None = None,
    after_number: int | None = None,
    after_seq: int | None = None,
    through_seq: int | None = None,
    made_after: datetime | None = None,
    made_by: datetime | None = None,
    newest_first: bool = False,
    limit: int | None = None,
) -> list[PastMove]:
    """Those that meet every condition given, in order. `logged` ones had events or shuffles."""
    every: list[tuple[str, str, Any]] = [
        ("seat", "exact", seat),
        ("actor", "exact", actor),
        ("prompt_serial", "exact", prompt_serial),
        ("number", "gt", after_number),
        ("last_seq", "gt", after_seq),
        ("last_seq", "lte", through_seq),
        ("created_at", "gt", made_after),
        ("created_at", "lte", made_by),
    ]
    given = [condition for condition in every if condition[2] is not None]
    if not is_packed(match):
        rows = match.moves.filter(**{f"{name}__{lookup}": value for name, lookup, value in given})
        if found := _from_rows(rows, logged, newest_first, limit):
            return found
    if (archive := _archive(match)) is None:
        return []
    meeting = (
        move
        for move in (reversed(archive.moves) if newest_first else archive.moves)
        if not (logged and move.log is None)
        and all(_OPERATORS[lookup](getattr(move, name), value) for name, lookup, value in given)
    )
    return list(islice(meeting, limit))


def latest_move(match: Match, **conditions: Any) -> PastMove | None:
    return next(iter(moves_of(match, newest_first=True, limit=1, **conditions)), None)


def states_after(match: Match, numbers: Collection[int]) -> Iterator[bytes | None]:
    """What `Rules.dump` gave after each of these moves, in their order. None if it is damaged."""
    left = sorted(numbers, reverse=True)
    while left:
        first = deltas.last_whole(left[-1])
        last = next(number for number in left if number < first + _ROWS_AT_ONCE)
        rows = match.moves.filter(number__range=(first, last)).order_by("number")
        stored = {} if is_packed(match) else dict(rows.values_list("number", "snapshot"))
        if not stored and (archive := _archive(match)):
            yield from map(archive.state_after, reversed(left))
            return
        span = range(first, last + 1)
        for number, state in zip(
            span, deltas.restore(bytes(stored.get(n, b"")) for n in span), strict=True
        ):
            if left and number == left[-1]:
                left.pop()
                if state is None and number == match.move_count and match.snapshot:
                    yield storage.decompress(match.snapshot)
                else:
                    yield state


def is_packed(match: Match) -> bool:
    """As far as this instance has found."""
    return _CACHED in match._state.fields_cache


def _from_rows(
    rows: QuerySet[Move], logged: bool, newest_first: bool, limit: int | None
) -> list[PastMove]:
    # Both orders are the same. Each lets its index be used.
    order = ("last_seq", "number") if logged else ("number",)
    rows = (rows.filter(log__isnull=False) if logged else rows).order_by(*order)
    columns = (rows.reverse() if newest_first else rows).values_list(*PastMove.__struct_fields__)
    return [PastMove(*row) for row in columns[:limit]]


def _archive(match: Match) -> Unpacked | None:
    """It is kept on the instance, so that a request unpacks it once."""
    if match.is_over and not is_packed(match):
        for data in Archive.objects.filter(match_id=match.id).values_list("data", flat=True):
            match._state.fields_cache[_CACHED] = Unpacked(bytes(data))
    archive: Unpacked | None = match._state.fields_cache.get(_CACHED)
    return archive
