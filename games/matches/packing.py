"""Replacing a finished match's moves with one archive."""

from collections.abc import Iterator
from datetime import timedelta
from time import monotonic
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.matches import archives, history
from games.matches.unreadable import passing_over
from games.models import Archive, Match

PACKED_AFTER = timedelta(hours=1)
"""By then its result has been told, counted and looked at."""
SLICE_SECONDS = 0.5
BATCH_SIZE = 100


class CannotPack(Exception):
    """The match keeps its rows."""


def due_matches(after: timedelta = PACKED_AFTER) -> list[UUID]:
    due = Match.objects.filter(awaits_packing=True, finished_at__lte=timezone.now() - after)
    return list(due.order_by("finished_at").values_list("id", flat=True)[:BATCH_SIZE])


def pack_some() -> None:
    slice_ends = monotonic() + SLICE_SECONDS
    for match_id in due_matches():
        pack(match_id)
        if monotonic() > slice_ends:
            break


@transaction.atomic
def pack(match_id: UUID) -> bool:
    """Says whether it made an archive. Each match is tried once, and a kill undoes the try."""
    waiting = Match.objects.filter(id=match_id, awaits_packing=True, finished_at__isnull=False)
    if (match := waiting.select_for_update().defer("snapshot").first()) is None:
        return False
    waiting.update(awaits_packing=False)
    if match.move_count:
        with passing_over(match_id), transaction.atomic():
            _replace_rows(match)
            return True
    return False


def _replace_rows(match: Match) -> None:
    moves = history.moves_of(match)
    if [move.number for move in moves] != list(range(1, match.move_count + 1)):
        raise CannotPack("Some of its moves are missing.")
    Archive.objects.create(match=match, data=archives.pack(moves, _states(match)))
    # Read back from the database, as every later reader will.
    stored = archives.Unpacked(bytes(Archive.objects.get(match_id=match.id).data))
    is_same = stored.moves == moves and all(
        stored.state_after(number) == state for number, state in enumerate(_states(match), 1)
    )
    if not is_same:
        raise CannotPack("Its archive differs from its rows.")
    match.moves.all().delete()


def _states(match: Match) -> Iterator[bytes]:
    for state in history.states_after(match, range(1, match.move_count + 1)):
        if state is None:
            raise CannotPack("One of its states is damaged.")
        yield state
