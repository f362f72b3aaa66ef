"""Playing again with the same people and settings."""

from uuid import UUID

import msgspec

from accounts.models import User
from accounts.users.sanctions import mute_of
from core.api.errors import Conflict
from decks.language.base import DeckList
from decks.models import Deck
from games.matches import seating
from games.matches.loaded import LoadedMatch
from games.matches.locked import LockedMatch, lock_match
from games.models import Match, Seat
from games.models.matches import MatchStatus


def rematch(user: User, match_id: UUID, deck: UUID | None = None, entropy: str = "") -> LoadedMatch:
    """The first to ask hosts the new table, and the others accept by asking too.

    Without a `deck`, a player brings the list that they played.
    """
    with lock_match(match_id) as locked:
        match, seat = locked.match, locked.own_seat(user)
        if not match.is_over or match.started_at is None:
            raise Conflict("match_not_over", "A rematch follows a match that began and is over.")
        others = [other for other in locked.seats if other is not seat]
        if block := user.blocks.filter(blocked__seats__match=match).first():
            raise Conflict("blocked", f"You have blocked {block.blocked.username}.")
        chosen = deck or _deck_played(match, seat)
        if match.rematch and not _fell_through(match.rematch):
            return seating.join_match(user, match.rematch.id, chosen, entropy=entropy)
        again = _set_up_again(locked, user, chosen, others, entropy)
        match.rematch = again.match
    return again


def _fell_through(match: Match) -> bool:
    return match.status == MatchStatus.ABANDONED and match.started_at is None


def _set_up_again(
    locked: LockedMatch, host: User, deck: UUID | Deck, others: list[Seat], entropy: str
) -> LoadedMatch:
    match = locked.match
    return seating.create_match(
        host,
        game=match.game,
        mode=match.mode or None,
        deck=deck,
        opponents=[_as_opponent(match, seat) for seat in others],
        options=match.options,
        title="" if match.tournament_id or mute_of(host) else match.title,
        public=match.public,
        rated=match.rated,
        hints=match.hints,
        entropy=entropy,
        clock=locked.clock,
    )


def _as_opponent(match: Match, seat: Seat) -> seating.Opponent:
    if seat.user and seat.user.is_active:
        return seating.Opponent(user=seat.user.username)
    if seat.bot and not (seat.user or match.rated):
        return seating.Opponent(bot=seat.bot, deck=_deck_played(match, seat))
    raise Conflict("player_gone", f"{seat.name} no longer has an account.")


def _deck_played(match: Match, seat: Seat) -> Deck:
    """Never saved: the deck that it was copied from may have changed or gone."""
    played = msgspec.convert(seat.deck, DeckList)
    return Deck(
        game=match.game,
        mode=match.mode,
        name=seat.deck_name,
        cards=played.cards,
        slots=played.slots,
    )
