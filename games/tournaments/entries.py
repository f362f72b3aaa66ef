"""Entering a tournament, and leaving it."""

import secrets
from uuid import UUID

import msgspec
from django.db.models import Max
from django.utils import timezone

from accounts.models import User
from core.api.errors import Conflict, Forbidden
from games.matches.account_locks import lock_account
from games.matches.seating import find_deck, legal_list, name_for_others
from games.models import Entry, RegisteredDeck, Tournament
from games.models.tournaments import UNFINISHED, EntryRule, EntryStatus, TournamentStatus
from games.tournaments import due_work, rounds
from games.tournaments.locked import check_unfinished, lock_tournament, wake_worker
from games.tournaments.news import announce
from games.tournaments.terms import MOST_PLAYERS, legal_cards

ENTRIES_PER_PLAYER = 20
MOST_ENTRIES = 2 * MOST_PLAYERS
"""With those that wait for approval, and those that were withdrawn or removed."""
STILL_IN = (EntryStatus.PENDING, EntryStatus.ENTERED)


def join(user: User, tournament_id: UUID, deck: UUID, invitation: str = "") -> None:
    """Until the player is in the draw, joining again replaces their deck."""
    with lock_tournament(tournament_id) as tournament:
        entry = tournament.entries.filter(user=user).first()
        if entry and entry.seed and entry.status == EntryStatus.ENTERED:
            if entry.deck.copied_from != deck:
                raise Conflict("deck_frozen", "The tournament has started, so your deck is fixed.")
            return
        lock_account(user)
        _check_may_enter(tournament, user, entry, invitation)
        is_new = entry is None or entry.status not in STILL_IN
        entry = entry or Entry(tournament=tournament, user=user)
        if is_new:
            entry.status = EntryStatus.PENDING
            entry.save()
        _register_deck(tournament, entry, user, deck)
        needs_approval = tournament.entry == EntryRule.APPROVAL and user != tournament.organiser
        if is_new and not needs_approval:
            admit(tournament, entry)
    due_work.advance(tournament_id)


def withdraw(user: User, tournament_id: UUID) -> None:
    """Running matches are conceded, and results stand. Withdrawing again changes nothing."""
    with lock_tournament(tournament_id) as tournament:
        if (entry := tournament.entries.filter(user=user).first()) is None:
            raise Forbidden("not_entered", "You have not entered this tournament.")
        if entry.status in STILL_IN:
            check_unfinished(tournament)
            _withdraw(tournament, entry)
    due_work.advance(tournament_id)


def leave_every_tournament(user: User, **_: object) -> None:
    """For an account that is suspended or about to be deleted. What it has started runs on."""
    for tournament_id in list(
        user.tournaments.filter(status=TournamentStatus.OPEN).values_list("id", flat=True)
    ):
        with lock_tournament(tournament_id) as tournament:
            if tournament.status == TournamentStatus.OPEN:
                rounds.cancel(tournament, "It is cancelled, since its organiser has left.")
    entries = user.tournament_entries.filter(status__in=STILL_IN, tournament__status__in=UNFINISHED)
    for tournament_id in list(entries.values_list("tournament_id", flat=True)):
        with lock_tournament(tournament_id) as tournament:
            if entry := entries.filter(tournament=tournament).first():
                _withdraw(tournament, entry, "{0} can no longer play, and is withdrawn.")


def leave_for_good(user: User, **_: object) -> None:
    """Lets go of what the user organises now, since the deletion itself holds matches' locks."""
    leave_every_tournament(user)
    for tournament_id in list(user.tournaments.values_list("id", flat=True)):
        with lock_tournament(tournament_id) as tournament:
            tournament.organiser, tournament.description = None, ""
            tournament.decks_are_shown |= bool(tournament.started_at and tournament.finished_at)


def admit(tournament: Tournament, entry: Entry, *, tell: bool = False) -> None:
    _check_room(tournament)
    entry.status = EntryStatus.ENTERED
    if tournament.status == TournamentStatus.RUNNING:
        entry.seed = 1 + tournament.entries.aggregate(last=Max("seed"))["last"]
    entry.save(update_fields=["status", "seed"])
    # Once, so that entering and withdrawing by turns cannot flood the club's channel.
    if tell or not _was_announced(tournament, "entered", entry):
        announce(tournament, "entered", "{0} enters.", [entry], mail_to=[entry] if tell else ())
    start_if_full(tournament)


def start_if_full(tournament: Tournament) -> None:
    if tournament.status == TournamentStatus.OPEN and tournament.start_when_full:
        entered = tournament.entries.filter(status=EntryStatus.ENTERED, user__is_active=True)
        if entered.count() == tournament.max_players:
            rounds.start(tournament)


def take_out(tournament: Tournament, entry: Entry, status: EntryStatus) -> None:
    """A worker then forfeits the player's matches, one at a time."""
    entry.status = status
    entry.save(update_fields=["status"])
    unsettled = tournament.pairings.filter(outcome="")
    theirs = [pk for pk, players in unsettled.values_list("id", "players") if entry.id in players]
    unsettled.filter(id__in=theirs).update(due_at=timezone.now())
    wake_worker(tournament.id)


def _withdraw(tournament: Tournament, entry: Entry, text: str = "{0} withdraws.") -> None:
    is_known = entry.status == EntryStatus.ENTERED
    take_out(tournament, entry, EntryStatus.WITHDRAWN)
    if entry.seed or (is_known and not _was_announced(tournament, "withdrawn", entry)):
        announce(tournament, "withdrawn", text, [entry])


def _was_announced(tournament: Tournament, kind: str, entry: Entry) -> bool:
    return tournament.announcements.filter(kind=kind, players=[entry.id]).exists()


def _check_may_enter(
    tournament: Tournament, user: User, entry: Entry | None, invitation: str
) -> None:
    if entry and (entry.seed or entry.status == EntryStatus.REMOVED):
        raise Conflict("cannot_return", "You have left this tournament, and cannot enter again.")
    if entry and entry.status == EntryStatus.DECLINED:
        raise Conflict("cannot_return", "The organiser has declined your request to enter.")
    if entry and entry.status in STILL_IN and tournament.takes_entries:
        return
    _check_room(tournament)
    has_link = secrets.compare_digest(tournament.invitation.encode(), invitation.encode())
    if tournament.entry == EntryRule.LINK and not (has_link or user == tournament.organiser):
        raise Forbidden("link_needed", "Entry is by the organiser's link.")
    if entry is None and tournament.entries.count() >= MOST_ENTRIES:
        raise Conflict("tournament_full", f"The tournament has had {MOST_ENTRIES} entries.")
    own = user.tournament_entries.filter(status__in=STILL_IN, tournament__status__in=UNFINISHED)
    if own.count() >= ENTRIES_PER_PLAYER:
        detail = f"You may be in {ENTRIES_PER_PLAYER} tournaments at once."
        raise Conflict("too_many_entries", detail)


def _check_room(tournament: Tournament) -> None:
    if not tournament.takes_entries:
        raise Conflict("entry_closed", f"The tournament is {tournament.status}; entry is closed.")
    if tournament.entries.filter(status=EntryStatus.ENTERED).count() >= tournament.max_players:
        raise Conflict("tournament_full", f"All {tournament.max_players} places are taken.")


def _register_deck(tournament: Tournament, entry: Entry, user: User, deck_id: UUID) -> None:
    deck = find_deck(user, deck_id, tournament.game, "deck")
    cards = legal_list(deck, tournament.mode, legal_cards(tournament), "deck")
    copy = {
        "copied_from": deck.id,
        "name": name_for_others(deck),
        "cards": msgspec.to_builtins(cards),
    }
    RegisteredDeck.objects.update_or_create(entry=entry, defaults={"user": user, **copy})
