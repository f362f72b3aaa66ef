"""Celery's entry points. The database says what is due, so a lost or repeated one is harmless."""

from uuid import UUID

from celery import shared_task

from decks.studio import pruning, trial_work


@shared_task
def sweep_trials() -> None:
    trial_work.sweep()


@shared_task
def work_on_trial(trial_id: str, steps: int, interruptions: int = 0) -> None:
    trial_work.work_on(UUID(trial_id), steps, interruptions)


@shared_task
def prune_studio() -> None:
    pruning.prune()
