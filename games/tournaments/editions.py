"""Setting up a tournament, and a standing cup's next edition."""

import secrets
from collections.abc import Mapping, Sequence
from copy import copy
from datetime import timedelta
from itertools import chain
from typing import Any
from uuid import uuid4

import msgspec
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.users.sanctions import check_not_muted
from core.api.errors import Conflict, NotFound, Refusal
from core.api.quotas import Quota
from decks.building.decks import checked_mode
from decks.cards.catalogue import Catalogue, current_catalogue
from decks.selectors import named_catalogue
from games.engine.clocks.presets import USUAL_CLOCK, Clock
from games.matches.account_locks import lock_account
from games.matches.seating import checked_options
from games.models import Tournament
from games.models.tournaments import UNFINISHED, EntryRule, TournamentFormat
from games.tournaments import terms
from games.tournaments.news import announce

TOURNAMENTS_PER_ORGANISER = 50
NEW_TOURNAMENTS = Quota(30, timedelta(days=1), "new tournaments a day")


@transaction.atomic
def create_tournament(
    organiser: User,
    *,
    game: str,
    mode: str | None = None,
    release: int | None = None,
    options: Mapping[str, Any] | None = None,
    clock: Clock = USUAL_CLOCK,
    bans: Sequence[str] = (),
    treasures: Sequence[str] = (),
    late_entry: bool = True,
    **settings: Any,
) -> Tournament:
    """`settings` are other fields of the model."""
    check_not_muted(organiser)
    lock_account(organiser)
    if organiser.tournaments.filter(status__in=UNFINISHED).count() >= TOURNAMENTS_PER_ORGANISER:
        detail = f"You may organise {TOURNAMENTS_PER_ORGANISER} tournaments at once."
        raise Conflict("too_many_tournaments", detail)
    NEW_TOURNAMENTS.check(organiser.tournaments.all(), "created_at")
    catalogue = _catalogue(game, release)
    banned, faults = terms.card_keys(catalogue, bans, "bans")
    brought, unknown = terms.card_keys(catalogue, treasures, "treasures")
    tournament = Tournament(
        organiser=organiser,
        game=game,
        mode=checked_mode(game, mode) or "",
        release=catalogue.release,
        keeps_release=release is not None,
        options=checked_options(game, options or {}),
        clock=msgspec.to_builtins(clock),
        bans=sorted(set(banned)),
        treasures=brought,
        late_entry=late_entry and settings["format"] == TournamentFormat.SWISS,
        **settings,
    )
    if tournament.start_when_full and not tournament.max_players:
        faults.insert(0, terms.bad("max_players", "Say how many players make it full."))
    _fill_in_defaults(tournament, clock)
    terms.refuse(
        chain(
            terms.format_faults(tournament),
            terms.date_faults(tournament.starts_at),
            terms.entry_faults(tournament),
            terms.pace_faults(tournament, clock),
            faults,
            unknown,
            terms.treasure_faults(catalogue, brought),
        )
    )
    _open(tournament)
    return tournament


def open_next_edition(tournament: Tournament) -> None:
    """Call it before the tournament starts, while it is still as it was set up."""
    following = copy(tournament)
    following.id, following.edition = uuid4(), tournament.edition + 1
    following.created_at = timezone.now()
    if not tournament.keeps_release:
        following.release = current_catalogue(tournament.game).release
    if tournament.starts_at and tournament.repeat_days:
        gap = timedelta(days=tournament.repeat_days)
        began = min(tournament.starts_at, following.created_at)
        following.starts_at = began + gap * (1 + (following.created_at - began) // gap)
    _open(following)
    tournament.next_edition = following


def _open(tournament: Tournament) -> None:
    tournament.due_at = tournament.starts_at
    tournament.save(force_insert=True)
    announce(tournament, "opened", "Entries are open.")


def _catalogue(game: str, release: int | None) -> Catalogue:
    if release is None:
        return current_catalogue(game)
    try:
        return named_catalogue(f"{game}-{release}")
    except NotFound:
        detail = f"{game} has no release {release}."
        raise Refusal.of_field("release", "unknown_release", detail) from None


def _fill_in_defaults(tournament: Tournament, clock: Clock) -> None:
    tournament.max_players = tournament.max_players or terms.most_players(tournament.format)
    if tournament.entry == EntryRule.LINK:
        tournament.invitation = secrets.token_hex(16)
    usual = terms.usual_round_seconds(clock, tournament.best_of)
    tournament.round_seconds = tournament.round_seconds or usual
    tournament.no_show_seconds = tournament.no_show_seconds or min(
        terms.usual_no_show_seconds(clock), tournament.round_seconds
    )
