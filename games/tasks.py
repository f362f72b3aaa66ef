"""Celery's entry points. The database says what is due, so a lost or repeated one is harmless."""

from uuid import UUID

from celery import shared_task

from games.matches import bot_queue, due_work, expiry, match_requests, packing, uptime
from games.tournaments import due_work as tournaments


@shared_task
def sweep() -> None:
    due_work.sweep()
    bot_queue.sweep()
    tournaments.sweep()


@shared_task
def advance(match_id: str) -> None:
    due_work.advance(UUID(match_id))


@shared_task
def advance_tournament(tournament_id: str) -> None:
    tournaments.advance(UUID(tournament_id))


@shared_task
def play_bots(match_id: str, turn_id: int | None = None) -> None:
    uptime.renew()
    bot_queue.take_turn(UUID(match_id), turn_id)


@shared_task
def close_expired_tables() -> None:
    expiry.close_expired_tables()


@shared_task
def poll_mailbox() -> None:
    # Imported here so that the other workers never load it.
    from games.notifications.replies import mailbox

    mailbox.poll_in_background()


@shared_task
def pair_requests() -> None:
    match_requests.pair_due()


@shared_task
def pack_history() -> None:
    packing.pack_some()
