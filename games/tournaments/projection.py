"""A tournament as one viewer may see it. Docstrings are published."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from fractions import Fraction
from typing import Any, TypeVar
from uuid import UUID

import msgspec
from django.conf import settings
from django.db.models import QuerySet
from msgspec import Struct

from accounts.models import User
from decks.cards.catalogue import release_number
from games import models
from games.engine.clocks.presets import Clock
from games.models.tournaments import (
    DeadlineRule,
    DeckReveal,
    EntryRule,
    EntryStatus,
    PairingOutcome,
    TournamentFormat,
    TournamentStatus,
)
from games.tournaments import news, selectors
from games.tournaments.formats.results import points_for
from games.tournaments.formats.standings import TIEBREAKS

S = TypeVar("S", bound=Struct)


class TournamentSummary(Struct):
    """`round` is the last that was paired. `rounds` is null until the start. `title` is `name`
    with the edition of a standing cup."""

    id: UUID
    name: str
    title: str
    organiser: str | None
    game: str
    mode: str | None
    format: TournamentFormat
    status: TournamentStatus
    entry: EntryRule
    takes_entries: bool
    player_count: int
    max_players: int
    start_when_full: bool
    round: int
    rounds: int | None
    created_at: datetime
    starts_at: datetime | None
    started_at: datetime | None
    finished_at: datetime | None


class TournamentStanding(Struct):
    """`user` is null for a deleted account. Players level on every tiebreak share a `rank`."""

    rank: int
    user: str | None
    name: str
    seed: int | None
    status: EntryStatus
    points: float
    tiebreaks: dict[str, float]
    has_won: bool


class PairedPlayer(Struct):
    """`points` is null until the table has a result. `wins` counts the matches of a series."""

    user: str | None
    name: str
    seed: int | None
    place: int | None
    points: float | None
    wins: int


class TournamentPairing(Struct):
    """`outcome` is null while it is being played. In a knock-out, the winners of tables 1 and 2
    meet at table 1 of the next round, and so on."""

    round: int
    table: int
    players: list[PairedPlayer]
    matches: list[UUID]
    deadline: datetime
    outcome: PairingOutcome | None


class Tournament(TournamentSummary):
    """`my_entry` is null unless you have entered. Only the organiser is shown `applicants`, those
    `declined`, and the `invitation` that entry by link needs. `tiebreaks` apply in their order."""

    description: str
    listed: bool
    release: int
    release_id: UUID
    options: dict[str, str | int | bool]
    clock: Clock
    rated: bool
    bans: list[str]
    treasures: list[str]
    show_decks: DeckReveal
    decks_are_shown: bool
    seats: int
    best_of: int
    wave_size: int | None
    swiss_rounds: int | None
    round_seconds: int
    no_show_seconds: int
    at_deadline: DeadlineRule
    late_entry: bool
    standing: bool
    repeat_days: int | None
    edition: int
    next_edition: UUID | None
    my_entry: EntryStatus | None
    invitation: str | None
    applicants: list[str]
    declined: list[str]
    tiebreaks: list[str]
    standings: list[TournamentStanding]
    pairings: list[TournamentPairing]
    matches: list[UUID]


class TournamentAnnouncement(Struct):
    """`reason` is the organiser's, and is shown to them and to entrants."""

    id: int
    kind: str
    text: str
    reason: str | None
    at: datetime


class TournamentDeck(Struct):
    user: str
    name: str
    cards: dict[str, int]
    slots: dict[str, str]


def link_to(tournament_id: UUID) -> str:
    return f"{settings.SITE_URL}/tournaments/{tournament_id}/"


def summarise(row: models.Tournament) -> TournamentSummary:
    """Of a row from `selectors`, which counts its players."""
    return _fill(TournamentSummary, row)


def project(row: models.Tournament, viewer: User | None) -> Tournament:
    # Pairings first, so that a late entrant whom they name is among the entries.
    pairings = list(row.pairings.order_by("round", "table"))
    entries = {entry.id: entry for entry in selectors.entries_of(row)}
    own = next((e for e in entries.values() if viewer and e.user_id == viewer.id), None)
    organises = viewer is not None and viewer.id == row.organiser_id
    invites = organises and viewer is not None and viewer.may_invite
    applicants = [e.name for e in entries.values() if e.status == EntryStatus.PENDING]
    declined = [e.name for e in entries.values() if e.user and e.status == EntryStatus.DECLINED]
    standings = [
        TournamentStanding(
            rank=standing.rank,
            **_named(entry := entries[standing.player]),
            status=EntryStatus(entry.status),
            points=_number(standing.points),
            tiebreaks={name: _number(value) for name, value in standing.tiebreaks.items()},
            has_won=entry.has_won,
        )
        for standing in selectors.standings_of(row, list(entries.values()), pairings)
    ]
    shown = [_pairing(pairing, entries) for pairing in pairings]
    return _fill(
        Tournament,
        row,
        release=release_number(row.release_id),
        clock=msgspec.convert(row.clock, Clock),
        show_decks=DeckReveal(row.show_decks),
        at_deadline=DeadlineRule(row.at_deadline),
        next_edition=row.next_edition_id,
        my_entry=EntryStatus(own.status) if own else None,
        invitation=row.invitation if invites and row.invitation else None,
        applicants=applicants if organises else [],
        declined=declined if organises else [],
        tiebreaks=list(TIEBREAKS[row.format]),
        standings=standings,
        pairings=shown,
        matches=[match for pairing in shown for match in pairing.matches],
    )


def show_announcements(
    row: models.Tournament, announcements: Sequence[models.Announcement], viewer: User | None
) -> list[TournamentAnnouncement]:
    named = sorted({player for one in announcements for player in one.players})
    names = {entry.id: entry.name for entry in selectors.entries_with_ids(named)}
    is_party = viewer is not None and (
        viewer.id == row.organiser_id or row.entries.filter(user=viewer).exists()
    )
    return [
        TournamentAnnouncement(
            id=one.id,
            kind=one.kind,
            text=news.sentence(one, names),
            reason=one.reason if is_party and one.reason else None,
            at=one.created_at,
        )
        for one in announcements
    ]


def visible_decks(row: models.Tournament, viewer: User | None) -> QuerySet[models.RegisteredDeck]:
    """Until they are shown, even the organiser sees only their own."""
    decks = models.RegisteredDeck.objects.filter(entry__tournament=row).select_related("user")
    own = decks.filter(user=viewer) if viewer else decks.none()
    return own | decks.filter(entry__seed__isnull=False) if row.decks_are_shown else own


def show_deck(deck: models.RegisteredDeck) -> TournamentDeck:
    return TournamentDeck(deck.user.username, deck.name, deck.cards["cards"], deck.cards["slots"])


def _fill(shape: type[S], row: models.Tournament, **given: Any) -> S:
    """A field that is not given is the row's own, of the same name."""
    given |= {
        "organiser": row.organiser.username if row.organiser else None,
        "mode": row.mode or None,
        "format": TournamentFormat(row.format),
        "status": TournamentStatus(row.status),
        "entry": EntryRule(row.entry),
    }
    own = {name: getattr(row, name) for name in shape.__struct_fields__ if name not in given}
    return shape(**own, **given)


def _pairing(pairing: models.Pairing, entries: Mapping[int, models.Entry]) -> TournamentPairing:
    places = pairing.places or [None] * len(pairing.players)
    won = [one.index(1) for one in pairing.match_places if one.count(1) == 1]
    players = [
        PairedPlayer(
            **_named(entries[player]),
            place=places[number],
            points=_number(points) if pairing.outcome else None,
            wins=won.count(number),
        )
        for number, (player, points) in enumerate(
            zip(pairing.players, points_for(places), strict=True)
        )
    ]
    outcome = PairingOutcome(pairing.outcome) if pairing.outcome else None
    matches = [UUID(match) for match in pairing.match_ids]
    return TournamentPairing(
        pairing.round, pairing.table, players, matches, pairing.deadline, outcome
    )


def _named(entry: models.Entry) -> dict[str, Any]:
    return {"user": entry.user and entry.user.username, "name": entry.name, "seed": entry.seed}


def _number(value: Fraction) -> float:
    return round(float(value), 3)
