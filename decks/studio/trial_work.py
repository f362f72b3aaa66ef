"""A worker's part in a trial. It plays in time slices, and stops for bots that a person awaits."""

import logging
import time
from contextlib import suppress
from datetime import timedelta
from functools import lru_cache
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from core.db.failures import DATABASE_FAILURES
from core.process.wakeups import wake
from decks.cards.catalogue import Catalogue, catalogue_of
from decks.language.base import DeckList
from decks.models import HistoryEntry, Trial
from decks.models.studio import Deed, TrialPurpose, TrialStatus
from decks.studio.deck_repair import starter_decks_of, starter_lists
from decks.studio.draft import Draft
from decks.studio.hooks import play_trial_match, watch_for_people
from decks.studio.matches import Interrupted, TrialMatch, TrialResult
from decks.studio.playtests import PlaytestState, play_pair
from decks.studio.publishing import lock_cards, release_frozen
from decks.studio.smoke import Smoke, SmokeFailure, SmokeState
from decks.studio.trial_reports import state_of

logger = logging.getLogger(__name__)

SLICE_SECONDS = 0.5
MOST_INTERRUPTIONS = 30
"""Slices in a row that finished no match. The next one does, so a busy server can publish."""
LEASE = timedelta(seconds=15)
"""How long a sweep waits for a queued task before it sends another."""


def sweep() -> None:
    now = timezone.now()
    # The second kind is left by a clock that was set back.
    idle = Trial.objects.filter(Q(due_at__lte=now) | Q(due_at__gt=now + 2 * LEASE))
    for trial_id, steps in list(idle.values_list("id", "steps")):
        if idle.filter(id=trial_id).update(due_at=now + LEASE):
            wake("decks.tasks.work_on_trial", str(trial_id), steps)


def work_on(trial_id: UUID, steps: int, interruptions: int = 0) -> None:
    """Play the time slice that follows `steps` slices. A repeated task does nothing."""
    unmoved = Trial.objects.filter(id=trial_id, steps=steps, status=TrialStatus.RUNNING)
    if (trial := unmoved.first()) is None:
        return
    state = state_of(trial)
    try:
        has_played = _play_slice(trial, state, insists=interruptions >= MOST_INTERRUPTIONS)
        interruptions = 0 if has_played else interruptions + 1
    except DATABASE_FAILURES:
        raise
    except SmokeFailure as failure:
        logger.warning("Trial %s failed: %s", trial.id, failure, exc_info=failure.__cause__)
        trial.failure = str(failure)
    except Exception as error:
        logger.exception("Trial %s crashed", trial.id)
        trial.failure = f"A match crashed: {type(error).__name__}: {error}"
    with transaction.atomic():
        lock_cards(trial.game)
        if unmoved.select_for_update().first():
            _record_slice(trial, state, interruptions)


def _is_complete(state: SmokeState | PlaytestState) -> bool:
    done, total = state.progress
    return done >= total


def _play_slice(trial: Trial, state: SmokeState | PlaytestState, *, insists: bool) -> bool:
    """Says whether it finished anything."""
    assert trial.draft_id
    slice_ends, has_played = time.monotonic() + SLICE_SECONDS, False
    person_waits = watch_for_people()

    def must_stop() -> bool:
        try:
            return (has_played or not insists) and person_waits()
        except DATABASE_FAILURES:
            # Or it would be taken for a crash of the cards.
            return True

    def play(match: TrialMatch) -> TrialResult:
        return play_trial_match(match, must_stop)

    with suppress(Interrupted):
        while not _is_complete(state) and not (has_played and time.monotonic() > slice_ends):
            if isinstance(state, SmokeState):
                _smoke(trial.draft_id).play_next(state, play)
            else:
                before, after = catalogue_of(trial.base_id), catalogue_of(trial.draft_id)
                play_pair(state, before, after, _opponents, play)
            has_played = True
    return has_played


def _opponents(catalogue: Catalogue, mode: str | None) -> list[DeckList]:
    return [deck for its_mode, deck in _starters(catalogue.release.id) if its_mode == mode]


@lru_cache(maxsize=8)
def _starters(release_id: UUID) -> list[tuple[str | None, DeckList]]:
    offered = sorted(starter_lists(catalogue_of(release_id)), key=lambda pair: pair[0].key)
    return [(starter.mode, deck) for starter, deck in offered]


@lru_cache(maxsize=2)
def _smoke(release_id: UUID) -> Smoke:
    catalogue = catalogue_of(release_id)
    return Smoke(catalogue.language, catalogue.cards, _starters(release_id))


def _record_slice(trial: Trial, state: SmokeState | PlaytestState, interruptions: int) -> None:
    trial.state, trial.steps, trial.due_at = msgspec.to_builtins(state), trial.steps + 1, None
    if trial.failure:
        trial.status = TrialStatus.FAILED
    elif not _is_complete(state):
        trial.due_at = timezone.now() + LEASE
        wake("decks.tasks.work_on_trial", str(trial.id), trial.steps, interruptions)
    elif trial.purpose == TrialPurpose.PLAYTEST:
        trial.status = TrialStatus.DONE
    elif overtaken := _why_overtaken(trial):
        trial.status, trial.failure = TrialStatus.FAILED, overtaken
    else:
        trial.status = TrialStatus.DONE
        assert trial.draft
        trial.published = release_frozen(trial.draft, trial.author, trial.note)
    trial.save()


def _why_overtaken(trial: Trial) -> str | None:
    """Why publishing now would undo what someone did during the smoke matches."""
    draft = Draft.read(trial.game)
    if (current := draft.released.release).id != trial.base_id:
        return f"Release {current.number} was made meanwhile. Publish again."
    assert trial.draft_id
    discards = HistoryEntry.objects.filter(
        game=trial.game, deed=Deed.DISCARDED, created_at__gt=trial.created_at
    )
    standing = draft.changes.keys() - set(discards.values_list("card__key", flat=True))
    for key, printing in catalogue_of(trial.draft_id).printings.items():
        if printing != draft.released.printings.get(key) and key not in standing:
            return f"The change to {printing.card.name} was taken back meanwhile. Publish again."
    released = starter_decks_of(draft.released)
    for key, deck in starter_decks_of(catalogue_of(trial.draft_id)).items():
        if deck != released.get(key) and key not in draft.deck_changes:
            return f"The change to {deck.name} was taken back meanwhile. Publish again."
    return None
