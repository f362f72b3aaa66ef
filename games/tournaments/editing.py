"""Changing those terms of an open tournament that cannot wrong the players who have entered."""

from collections.abc import Iterator, Mapping
from copy import copy
from typing import Any
from uuid import UUID

from accounts.models import User
from accounts.users.sanctions import check_not_muted
from core.api.errors import Conflict, FieldError
from decks.cards.catalogue import catalogue_of
from games.engine.events import listed, moment
from games.models import Tournament
from games.models.tournaments import EntryStatus
from games.tournaments import due_work, entries, terms
from games.tournaments.locked import check_open, check_organiser, lock_tournament
from games.tournaments.news import announce
from games.tournaments.selectors import entries_of

MOST_CHANGES = 50
"""Each is news, which is mailed and posted."""

_TOLD = {
    "name": "the name",
    "description": "the description",
    "starts_at": "the start",
    "start_when_full": "the start",
    "max_players": "the number of places",
    "bans": "the bans",
}


def change_tournament(organiser: User, tournament_id: UUID, changes: Mapping[str, Any]) -> None:
    """The same changes again add nothing."""
    with lock_tournament(tournament_id) as tournament:
        check_organiser(tournament, organiser)
        check_open(tournament)
        before, unknown = copy(tournament), list[FieldError]()
        for field, value in changes.items():
            setattr(tournament, field, value)
        if "bans" in changes:
            catalogue = catalogue_of(tournament.release_id)
            keys, unknown = terms.card_keys(catalogue, changes["bans"], "bans")
            tournament.bans = sorted(set(keys))
        changed = [f for f in _TOLD if getattr(before, f) != getattr(tournament, f)]
        for field in ("name", "description"):
            if field in changed:
                check_not_muted(organiser, field)
        terms.refuse([*_faults(before, tournament), *unknown])
        tournament.due_at = tournament.starts_at
        if changed:
            _tell(tournament, changed)
        entries.start_if_full(tournament)
    due_work.advance(tournament_id)


def has_decks(tournament: Tournament) -> bool:
    """Whether anyone has registered a deck that may yet be played."""
    return tournament.entries.filter(status__in=(*entries.STILL_IN, EntryStatus.DECLINED)).exists()


def _faults(before: Tournament, tournament: Tournament) -> Iterator[FieldError]:
    if tournament.starts_at != before.starts_at:
        yield from terms.date_faults(tournament.starts_at)
    yield from terms.entry_faults(tournament)
    entered = tournament.entries.filter(status=EntryStatus.ENTERED).count()
    if entered > tournament.max_players:
        yield terms.bad("max_players", f"{entered} players have entered, and keep their places.")
    # Refusing only a ban that hits a deck would tell the organiser what the decks hold.
    if set(tournament.bans) - set(before.bans) and has_decks(tournament):
        yield terms.bad("bans", "Decks have been registered, so a ban can only be lifted.")


def _tell(tournament: Tournament, changed: list[str]) -> None:
    if tournament.announcements.filter(kind="changed").count() >= MOST_CHANGES:
        raise Conflict("too_many_changes", f"A tournament may be changed {MOST_CHANGES} times.")
    text = f"The organiser changes {listed(dict.fromkeys(_TOLD[field] for field in changed))}."
    if "starts_at" in changed and tournament.starts_at:
        text += f" It starts on {moment(tournament.starts_at)}."
    told = [entry for entry in entries_of(tournament) if entry.status in entries.STILL_IN]
    announce(tournament, "changed", text, mail_to=told)
