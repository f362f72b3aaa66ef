"""Setting up a match and filling its seats."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts.models import User
from accounts.users.sanctions import check_not_muted, mute_of
from core.api.errors import Conflict, FieldError, NotFound, Refusal, Throttled
from core.api.quotas import Quota
from decks.building.decks import checked_mode
from decks.cards.catalogue import Catalogue, catalogue_of, current_catalogue
from decks.language.base import DeckList
from decks.models import Deck
from decks.selectors import playable_decks, starter_decks, treasure_deck
from decks.studio.deck_repair import list_to_play
from games.engine.clocks.presets import USUAL_CLOCK, Clock
from games.engine.options import InvalidOption
from games.matches.account_locks import lock_account
from games.matches.bot_queue import HAS_PERSON
from games.matches.change import Cause
from games.matches.loaded import LoadedMatch
from games.matches.locked import LockedMatch, lock_match
from games.matches.randomness import randomness
from games.matches.selectors import kept_apart_from
from games.matches.storage import catalogue_for
from games.models import Match, Seat
from games.models.matches import LIVE, MatchStatus, SeatStatus
from games.registry import GAMES

LIVE_MATCHES_PER_PLAYER = 1_000
INVITATIONS = Quota(30, timedelta(hours=1), "invitations an hour")


@dataclass(frozen=True)
class Opponent:
    """A bot, with a deck or a random starter deck; an invited user; whoever holds a secret link;
    or, with none of these, anyone."""

    bot: str | None = None
    deck: UUID | Deck | None = None
    user: str | None = None
    link: bool = False


@transaction.atomic
def create_match(
    host: User,
    *,
    game: str,
    deck: UUID | Deck,
    opponents: Sequence[Opponent],
    mode: str | None = None,
    options: Mapping[str, Any] | None = None,
    title: str = "",
    public: bool = False,
    rated: bool = False,
    hints: bool = False,
    entropy: str = "",
    clock: Clock = USUAL_CLOCK,
    catalogue: Catalogue | None = None,
) -> LoadedMatch:
    """The host takes seat 0. Without a `mode`, the match has that of the host's deck."""
    if rated and any(opponent.bot for opponent in opponents):
        raise Refusal.of_field("rated", "rated_with_bot", "Only a match between people is rated.")
    if rated and hints:
        raise Refusal.of_field("hints", "rated_with_hints", "A rated match has no hints.")
    if title:
        check_not_muted(host, "title")
    if guests := [opponent.user for opponent in opponents if opponent.user]:
        lock_account(host, guests)
    catalogue = catalogue or current_catalogue(game)
    own_deck = find_deck(host, deck, game, "deck")
    match = Match.objects.create(
        game=game,
        mode=checked_mode(game, mode or own_deck.mode) or "",
        options=checked_options(game, options or {}),
        release=catalogue.release,
        title=title,
        public=public,
        rated=rated,
        hints=hints,
        expires_at=timezone.now() + timedelta(seconds=clock.seconds_to_fill),
        clock=msgspec.to_builtins(clock),
        seed=randomness().match_seed(),
    )
    seats = [Seat(match=match, number=0, entropy=entropy)]
    _seat_player(seats[0], host, own_deck, catalogue)
    if any(opponent.bot for opponent in opponents):
        _check_tables_left_to_bots(host)
    for place, opponent in enumerate(opponents):
        seats.append(_opponent_seat(match, host, seats, opponent, f"opponents.{place}"))
    invited = sum(seat.status == SeatStatus.INVITED for seat in seats)
    INVITATIONS.check(Seat.objects.filter(invited_by=host), "match__created_at", invited)
    Seat.objects.bulk_create(seats)
    locked = LockedMatch(match, seats, created=True)
    _start_if_full(locked)
    locked.save()
    return locked


def join_match(
    user: User, match_id: UUID, deck: UUID | Deck, invitation: str = "", entropy: str = ""
) -> LoadedMatch:
    """Accept an invitation or take an open seat. Joining again changes nothing."""
    with lock_match(match_id) as locked:
        locked.check_visible(user, invitation)
        match, seat = locked.match, locked.seat_of(user)
        if seat and seat.status == SeatStatus.TAKEN:
            return locked
        if match.status != MatchStatus.WAITING:
            raise Conflict("match_not_open", f"The match is {match.status}, so nobody can join.")
        seat = seat or _free_seat(locked, invitation)
        # The same error for both, so that it does not reveal a block.
        if seat is None or _is_kept_apart(user, locked.seats):
            raise Conflict("no_open_seat", "The remaining seats are kept for other players.")
        seat.entropy = entropy
        chosen = find_deck(user, deck, match.game, "deck")
        _seat_player(seat, user, chosen, catalogue_for(match))
        locked.cause = Cause("joined", seat.number)
        _start_if_full(locked)
    return locked


def decline(user: User, match_id: UUID) -> LoadedMatch:
    """Turn down an invitation, which closes the table. Declining again changes nothing."""
    with lock_match(match_id) as locked:
        seat = locked.own_seat(user)
        if seat.status == SeatStatus.TAKEN:
            raise Conflict("already_joined", "You have joined this match. Concede to leave it.")
        if locked.match.status == MatchStatus.WAITING:
            leave(locked, seat)
    return locked


def leave_before_start(user: User, match_id: UUID) -> LoadedMatch:
    """Decline or leave. Unlike conceding, it cannot lose a match that has begun meanwhile."""
    with lock_match(match_id) as locked:
        seat = locked.own_seat(user)
        if locked.match.started_at:
            raise Conflict("match_started", "The match has begun, so you are still in it.")
        if locked.match.status == MatchStatus.WAITING:
            leave(locked, seat)
    return locked


def leave(locked: LockedMatch, seat: Seat) -> None:
    """Leave before the match starts.

    The table closes if the host goes or a guest says no. A guest who had joined frees the seat:
    for a new link if they came by one, or else for anyone at a public table. A private one closes
    rather than open to strangers.
    """
    if seat.status == SeatStatus.INVITED:
        seat.status = SeatStatus.DECLINED
    elif seat.number != 0 and (seat.invitation or locked.match.public):
        seat.status, seat.user, seat.entropy = SeatStatus.OPEN, None, ""
        seat.deck, seat.deck_name, seat.treasures, seat.orders = None, "", [], None
        if seat.invitation:
            _keep_for_link(seat)
        return
    locked.cause = Cause("declined" if seat.status == SeatStatus.DECLINED else "left", seat.number)
    locked.abandon()


def playable_now(user: User, deck: UUID, game: str, mode: str | None) -> Deck:
    """The deck, unless a new table of this game and mode would refuse it."""
    found = find_deck(user, deck, game, "deck")
    legal_list(found, checked_mode(game, mode or found.mode) or "", current_catalogue(game), "deck")
    return found


def legal_decks(user: User | None, catalogue: Catalogue, mode: str) -> list[Deck]:
    """Those that the user could sit down with, by name."""
    decks = playable_decks(user).filter(game=catalogue.release.game, mode=mode).order_by("name")
    return [
        deck
        for deck in decks
        if not catalogue.deck_problems(list_to_play(catalogue, deck), mode or None)
    ]


def _free_seat(locked: LockedMatch, invitation: str) -> Seat | None:
    if not invitation:
        return next((seat for seat in locked.seats if seat.status == SeatStatus.OPEN), None)
    if (seat := locked.linked_seat(invitation)) is None:
        raise NotFound("invitation")
    return seat


def _keep_for_link(seat: Seat) -> None:
    seat.status, seat.invitation = SeatStatus.LINK, secrets.token_hex(16)


def _is_kept_apart(user: User, seats: Sequence[Seat]) -> bool:
    return not kept_apart_from(user).isdisjoint(seat.user_id for seat in seats)


def _start_if_full(locked: LockedMatch) -> None:
    if all(seat.status == SeatStatus.TAKEN for seat in locked.seats):
        locked.match.expires_at = None
        locked.start()


def _seat_player(seat: Seat, user: User, deck: Deck, catalogue: Catalogue) -> None:
    lock_account(user)
    if _count_playing(user) >= LIVE_MATCHES_PER_PLAYER:
        detail = f"You may play {LIVE_MATCHES_PER_PLAYER:,} matches at once. Finish one first."
        raise Conflict("too_many_matches", detail)
    _bring_deck(seat, deck, catalogue, "deck")
    seat.user = user
    seat.treasures, _ = treasure_deck(user, seat.match.game)


def _check_tables_left_to_bots(host: User) -> None:
    """They count as the host's until they end, which they do when the worker has time."""
    made = Exists(Seat.objects.filter(match=OuterRef("id"), number=0, user=host))
    left = Match.objects.filter(made, ~HAS_PERSON, bots_due_at__isnull=False).count()
    if left and left + _count_playing(host) >= LIVE_MATCHES_PER_PLAYER:
        detail = (
            f"You may have {LIVE_MATCHES_PER_PLAYER:,} matches at once, and bots are still playing "
            f"{left:,} that you made and left. Try again when one has ended."
        )
        raise Throttled(detail, 30, "too_many_matches")


def _count_playing(user: User) -> int:
    seats = user.seats.filter(status=SeatStatus.TAKEN, eliminated=False, match__status__in=LIVE)
    return seats.count()


def _opponent_seat(
    match: Match, host: User, seated: list[Seat], opponent: Opponent, field: str
) -> Seat:
    seat = Seat(match=match, number=len(seated), status=SeatStatus.OPEN)
    if opponent.bot:
        if opponent.bot not in (bots := GAMES[match.game].bots):
            detail = f"There is no bot {opponent.bot!r}. Choose from: {', '.join(bots)}."
            raise Refusal.of_field(f"{field}.bot", "unknown_bot", detail)
        catalogue, field = catalogue_of(match.release_id), f"{field}.deck"
        if opponent.deck:
            deck = find_deck(host, opponent.deck, match.game, field)
        else:
            deck = _any_starter_deck(match, catalogue, field)
        seat.bot = opponent.bot
        _bring_deck(seat, deck, catalogue, field)
    elif opponent.user:
        _invite(seat, host, opponent.user, seated, f"{field}.user")
    elif opponent.link:
        _keep_for_link(seat)
    return seat


def _invite(seat: Seat, host: User, name: str, seated: list[Seat], field: str) -> None:
    guest = User.objects.named(name).filter(is_active=True).first()
    if guest is None:
        raise Refusal.of_field(field, "unknown_user", f"There is no player named {name!r}.")
    if any(other.username == guest.username for other in seated):
        raise Refusal.of_field(field, "seated_twice", f"{guest.username} has a seat already.")
    if host.blocks.filter(blocked=guest).exists():
        raise Refusal.of_field(field, "blocked", f"You have blocked {guest.username}.")
    seat.status, seat.invited_by = SeatStatus.INVITED, host
    # A refusal would tell the host of the block, so the invitation just never arrives.
    if _is_kept_apart(guest, seated):
        seat.undelivered_to = guest
    else:
        seat.user = guest


def find_deck(user: User, named: UUID | Deck, game: str, field: str) -> Deck:
    deck = named if isinstance(named, Deck) else playable_decks(user).filter(id=named).first()
    if deck is None:
        raise Refusal.of_field(field, "unknown_deck", "Name a starter deck or one of your own.")
    if deck.game != game:
        raise Refusal.of_field(field, "wrong_game", f"{deck.name} is a deck for {deck.game}.")
    return deck


def _any_starter_deck(match: Match, catalogue: Catalogue, field: str) -> Deck:
    decks = starter_decks(match.game, match.mode)
    legal = [d for d in decks if not catalogue.deck_problems(d.deck_list, match.mode or None)]
    if not legal:
        raise Refusal.of_field(field, "no_deck", "No starter deck is legal. Give the bot a deck.")
    return randomness().for_bot(field).choice(legal)


def legal_list(deck: Deck, mode: str, catalogue: Catalogue, field: str) -> DeckList:
    if deck.mode != mode:
        detail = f"{deck.name} is a deck for {deck.mode}, and the match is {mode}."
        raise Refusal.of_field(field, "wrong_mode", detail)
    cards = list_to_play(catalogue, deck)
    if problems := catalogue.deck_problems(cards, deck.mode or None):
        errors = [FieldError(field, problem.code, problem.message) for problem in problems]
        raise Refusal("illegal_deck", f"{deck.name} is not legal. {errors[0].detail}", errors)
    return cards


def _bring_deck(seat: Seat, deck: Deck, catalogue: Catalogue, field: str) -> None:
    cards = legal_list(deck, seat.match.mode, catalogue, field)
    seat.status = SeatStatus.TAKEN
    seat.deck, seat.deck_name = msgspec.to_builtins(cards), name_for_others(deck)


def name_for_others(deck: Deck) -> str:
    """Opponents read it when the match is over, so a muted player's is left out."""
    return "Own deck" if deck.owner and mute_of(deck.owner) else deck.name


def checked_options(game: str, options: Mapping[str, Any]) -> Any:
    """With every default written out, so that a later change of default changes no match."""
    try:
        return msgspec.to_builtins(GAMES[game].rules.options_type.for_new_match(options))
    except InvalidOption as error:
        raise Refusal.of_field("options", "invalid_option", str(error)) from None
