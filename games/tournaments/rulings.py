"""What an organiser can do. Every ruling is announced, with its reason."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from uuid import UUID

from django.db.models import F
from django.utils import timezone

from accounts.models import User
from accounts.users.sanctions import check_not_muted, mute_of
from core.api.errors import Conflict, Refusal
from games.engine.events import listed, moment
from games.models import Entry, Pairing, Tournament
from games.models.tournaments import EntryStatus, PairingOutcome, TournamentFormat, TournamentStatus
from games.tournaments import due_work, entries, rounds
from games.tournaments.locked import (
    check_open,
    check_organiser,
    check_unfinished,
    lock_tournament,
    wake_worker,
)
from games.tournaments.matches import record_verdict
from games.tournaments.news import announce
from games.tournaments.pairings import settle
from games.tournaments.selectors import entries_with_ids
from games.tournaments.terms import LONGEST_SECONDS

CORRECTION_PERIOD = timedelta(days=7)
"""The last result ends a tournament at once, so results can be put right for a while after."""
MOST_RULINGS = 1_000


@dataclass(frozen=True)
class Ruling:
    action: str
    reason: str = ""
    round: int | None = None
    table: int | None = None
    user: str = ""
    seconds: int = 0


def start(organiser: User, tournament_id: UUID) -> None:
    with lock_tournament(tournament_id) as tournament:
        check_organiser(tournament, organiser)
        check_open(tournament)
        rounds.start(tournament)
    due_work.advance(tournament_id)


def rule(organiser: User, tournament_id: UUID, ruling: Ruling) -> None:
    act, needs = ACTIONS[ruling.action]
    with lock_tournament(tournament_id) as tournament:
        check_organiser(tournament, organiser)
        for field in needs:
            if not getattr(ruling, field):
                raise Refusal.of_field(field, "required", f"This ruling needs a value for {field}.")
        # Cancelling must stay possible, or a standing cup could not be stopped.
        if act is _cancel and mute_of(organiser):
            ruling = replace(ruling, reason="")
        if ruling.reason:
            check_not_muted(organiser, "reason")
        made = tournament.announcements.exclude(reason="").count()
        if made >= MOST_RULINGS and act is not _cancel:
            raise Conflict("too_many_rulings", f"A tournament may have {MOST_RULINGS:,} rulings.")
        act(tournament, ruling)
        wake_worker(tournament.id)


def _admit(tournament: Tournament, ruling: Ruling) -> None:
    entry = _entry(tournament, ruling)
    has_asked = entry.status in (EntryStatus.PENDING, EntryStatus.DECLINED)
    if not (has_asked and entry.user and entry.user.is_active):
        raise Conflict("not_applicable", f"{entry.name} is not waiting for approval.")
    entries.admit(tournament, entry, tell=True)


def _decline(tournament: Tournament, ruling: Ruling) -> None:
    """The news is public, and only the organiser knows who has asked, so it gives no name."""
    check_unfinished(tournament)
    entry = _entry(tournament, ruling)
    if entry.status != EntryStatus.PENDING:
        raise Conflict("not_applicable", f"{entry.name} is not waiting for approval.")
    entries.take_out(tournament, entry, EntryStatus.DECLINED)
    text = "The organiser declines a request to enter."
    announce(tournament, "declined", text, mail_to=[entry], reason=ruling.reason)


def _remove(tournament: Tournament, ruling: Ruling) -> None:
    check_unfinished(tournament)
    entry = _entry(tournament, ruling)
    if entry.status == EntryStatus.REMOVED:
        raise Conflict("not_applicable", f"{entry.name} has been removed already.")
    entries.take_out(tournament, entry, EntryStatus.REMOVED)
    text = "The organiser removes {0}."
    announce(tournament, "removed", text, [entry], mail_to=[entry], reason=ruling.reason)


def _extend(tournament: Tournament, ruling: Ruling) -> None:
    """One table, or without a table, all that are still playing."""
    unsettled = tournament.pairings.filter(outcome="")
    if ruling.table:
        unsettled = unsettled.filter(id=_pairing(tournament, ruling).id)
    elif ruling.round:
        unsettled = unsettled.filter(round=ruling.round)
    if not (pairings := list(unsettled)):
        raise Conflict("not_applicable", "Only a table that is still playing can be extended.")
    if max(pairing.extra_seconds for pairing in pairings) + ruling.seconds > LONGEST_SECONDS:
        raise Refusal.of_field("seconds", "bad_setting", "Extensions may come to a year at most.")
    more = timedelta(seconds=ruling.seconds)
    unsettled.update(
        extra_seconds=F("extra_seconds") + ruling.seconds,
        deadline=F("deadline") + more,
        due_at=timezone.now(),
    )
    told = entries_with_ids(sorted({player for p in pairings for player in p.players}))
    until = moment(min(pairing.deadline for pairing in pairings) + more)
    named, text = told if ruling.table else [], f"Play is extended to {until}."
    if named:
        players = listed(f"{{{number}}}" for number in range(len(named)))
        text = f"{tournament.round_name(pairings[0].round)}: {players} have until {until}."
    announce(tournament, "extended", text, named, mail_to=told, reason=ruling.reason)


def _award(tournament: Tournament, ruling: Ruling) -> None:
    pairing, winner = _open_to_ruling(tournament, ruling), _entry(tournament, ruling)
    if winner.id not in pairing.players:
        raise Refusal.of_field("user", "unknown_user", f"{winner.name} is not at that table.")
    places = [1 if player == winner.id else 2 for player in pairing.players]
    settle(tournament, pairing, PairingOutcome.AWARDED, places, ruling.reason)
    _store_result(tournament, pairing)


def _void(tournament: Tournament, ruling: Ruling) -> None:
    pairing = _open_to_ruling(tournament, ruling)
    settle(tournament, pairing, PairingOutcome.VOID, reason=ruling.reason)
    _store_result(tournament, pairing)


def _show_decks(tournament: Tournament, ruling: Ruling) -> None:
    if tournament.started_at is None or tournament.decks_are_shown:
        raise Conflict("not_applicable", "Decks are shown once, and not before the start.")
    tournament.decks_are_shown = True
    announce(tournament, "decks_shown", "The organiser shows every deck.", reason=ruling.reason)


def _cancel(tournament: Tournament, ruling: Ruling) -> None:
    check_unfinished(tournament)
    rounds.cancel(tournament, "The organiser cancels it.", ruling.reason)


def _entry(tournament: Tournament, ruling: Ruling) -> Entry:
    if entry := tournament.entries.filter(user__in=User.objects.named(ruling.user)).first():
        return entry
    raise Refusal.of_field("user", "unknown_user", f"Nobody named {ruling.user!r} has entered.")


def _pairing(tournament: Tournament, ruling: Ruling) -> Pairing:
    if pairing := tournament.pairings.filter(round=ruling.round or 0, table=ruling.table or 0):
        return pairing[0]
    raise Refusal.of_field("table", "unknown_table", "Name a round, and one of its tables.")


def _open_to_ruling(tournament: Tournament, ruling: Ruling) -> Pairing:
    ended_at = tournament.finished_at if tournament.status == TournamentStatus.FINISHED else None
    if not (ended_at and timezone.now() < ended_at + CORRECTION_PERIOD):
        check_unfinished(tournament)
    pairing = _pairing(tournament, ruling)
    if len(pairing.players) == 1:
        raise Conflict("not_applicable", "A bye has no result to change.")
    if tournament.format == TournamentFormat.KNOCKOUT and pairing.round < tournament.round:
        raise Conflict("not_applicable", "The bracket has moved on from that round.")
    return pairing


def _store_result(tournament: Tournament, pairing: Pairing) -> None:
    if pairing.match_ids:
        record_verdict(pairing)
    pairing.save()
    if tournament.status == TournamentStatus.FINISHED:
        rounds.name_winners(tournament)


ACTIONS: dict[str, tuple[Callable[[Tournament, Ruling], None], tuple[str, ...]]] = {
    "admit": (_admit, ("user",)),
    "decline": (_decline, ("user",)),
    "remove": (_remove, ("user", "reason")),
    "extend": (_extend, ("seconds", "reason")),
    "award": (_award, ("round", "table", "user", "reason")),
    "void": (_void, ("round", "table", "reason")),
    "show_decks": (_show_decks, ()),
    "cancel": (_cancel, ("reason",)),
}
"""Each with the fields that it needs."""
