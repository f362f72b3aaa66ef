"""Beginning and stopping a pairing's matches."""

import logging
from collections.abc import Sequence
from uuid import UUID

from accounts.models import User
from core.db.failures import DATABASE_FAILURES
from games.matches.interventions import close_unread
from games.matches.locked import LockedMatch, lock_match
from games.matches.randomness import randomness
from games.models import Entry, Match, Pairing, RegisteredDeck, Seat, Tournament
from games.models.matches import SeatStatus
from games.tournaments.news import plan_reminders

logger = logging.getLogger(__name__)


def lock_players(entries: Sequence[Entry]) -> list[Entry]:
    """Those who can be seated. None of them is deleted or suspended until the transaction ends."""
    playing = [entry for entry in entries if entry.is_playing]
    accounts = User.objects.filter(id__in=[entry.user_id for entry in playing], is_active=True)
    locked = set(
        accounts.select_for_update(no_key=True).order_by("id").values_list("id", flat=True)
    )
    return [entry for entry in playing if entry.user_id in locked]


def begin_match(tournament: Tournament, pairing: Pairing, players: list[Entry]) -> None:
    """It asks nobody, so no block and no limit on an account's matches can stop it."""
    if len(pairing.match_ids) % 2:
        players = players[::-1]
    title = f"{tournament.title}, {tournament.round_name(pairing.round).lower()}"
    match = Match.objects.create(
        tournament=tournament,
        game=tournament.game,
        mode=tournament.mode,
        options=tournament.options,
        release=tournament.release,
        clock=tournament.clock,
        rated=tournament.rated,
        title=f"{title}, match {len(pairing.match_ids) + 1}" if pairing.match_ids else title,
        public=True,
        seed=randomness().match_seed(),
    )
    decks = {deck.entry_id: deck for deck in RegisteredDeck.objects.filter(entry__in=players)}
    seats = Seat.objects.bulk_create(
        Seat(
            match=match,
            number=number,
            status=SeatStatus.TAKEN,
            user=entry.user,
            deck=decks[entry.id].cards,
            deck_name=decks[entry.id].name,
            treasures=tournament.treasures,
        )
        for number, entry in enumerate(players)
    )
    locked = LockedMatch(match, seats, created=True)
    locked.start()
    locked.save()
    pairing.match, pairing.seated = match, [entry.id for entry in players]
    pairing.match_ids.append(str(match.id))
    plan_reminders(tournament, pairing, players)


def record_verdict(pairing: Pairing) -> None:
    """Copy the pairing's result to its latest match, which lists of matches can then show."""
    places = dict(zip(pairing.players, pairing.places or (), strict=False))
    by_seat = [places.get(player) for player in pairing.seated]
    with lock_match(UUID(pairing.match_ids[-1])) as locked:
        locked.match.verdict = {"outcome": str(pairing.outcome), "places": by_seat}


def stop_match(match_id: UUID) -> None:
    """Abandon it, even if it is paused or the rules fail on it: no table may stall the rest."""
    try:
        with lock_match(match_id) as locked:
            if not locked.match.is_over:
                locked.abandon()
    except DATABASE_FAILURES:
        raise
    except Exception:
        logger.exception("Match %s failed as its tournament stopped it", match_id)
        close_unread(match_id)
