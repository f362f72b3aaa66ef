"""Replacing a finished match's moves with one archive."""

from collections.abc import Iterator
from datetime import timedelta
from time import monotonic
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.matches import archives, bot_queue, history
from games.matches.unreadable import passing_over
from games.models import Archive, Match

PACKED_AFTER = timedelta(hours=1)
"""By then its result has been told, counted and looked at."""
SLICE_SECONDS = 0.5
BATCH_SIZE = 100
MOST_MOVES = 5_000
"""A longer match keeps its rows, since every look at an archive decodes all of its moves."""


class CannotPack(Exception):
    """The match keeps its rows."""


def due_matches(after: timedelta = PACKED_AFTER) -> list[UUID]:
    due = Match.objects.filter(awaits_packing=True, finished_at__lte=timezone.now() - after)
    return list(due.order_by("finished_at").values_list("id", flat=True)[:BATCH_SIZE])


def pack_some() -> None:
    slice_ends, person_waits = monotonic() + SLICE_SECONDS, bot_queue.watch_for_people()
    for match_id in due_matches():
        pack(match_id)
        if monotonic() > slice_ends or person_waits():
            break


def pack(match_id: UUID) -> bool:
    """Says whether it made an archive. Each match is tried once, and a kill undoes the try."""
    waiting = Match.objects.filter(id=match_id, awaits_packing=True, finished_at__isnull=False)
    if (match := waiting.defer("snapshot").first()) is None:
        return False
    if 0 < match.move_count <= MOST_MOVES:
        with passing_over(match_id):
            # Before the transaction, which on SQLite holds up every move.
            data = _verified_archive(match)
            with transaction.atomic():
                if not waiting.filter(move_count=match.move_count).update(awaits_packing=False):
                    return False
                _replace_rows(match, data)
            return True
    waiting.update(awaits_packing=False)
    return False


def _verified_archive(match: Match) -> bytes:
    moves = history.moves_of(match)
    if [move.number for move in moves] != list(range(1, match.move_count + 1)):
        raise CannotPack("Some of its moves are missing.")
    data = archives.pack(moves, _states(match))
    unpacked = archives.Unpacked(data)
    is_same = unpacked.moves == moves and all(
        unpacked.state_after(number) == state for number, state in enumerate(_states(match), 1)
    )
    if not is_same:
        raise CannotPack("Its archive differs from its rows.")
    return data


def _replace_rows(match: Match, data: bytes) -> None:
    Archive.objects.create(match=match, data=data)
    if bytes(Archive.objects.get(match_id=match.id).data) != data:
        raise CannotPack("Its archive was not stored as it was made.")
    match.moves.all().delete()


def _states(match: Match) -> Iterator[bytes]:
    for state in history.states_after(match, range(1, match.move_count + 1)):
        if state is None:
            raise CannotPack("One of its states is damaged.")
        yield state
