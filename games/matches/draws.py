"""Ending a match in a draw, by the agreement of everyone who is still in it."""

from uuid import UUID

from accounts.models import User
from core.api.errors import Conflict
from games.matches.loaded import LoadedMatch
from games.matches.locked import LockedMatch, lock_match
from games.matches.pauses import ask_others
from games.models.matches import MatchStatus
from games.models.notices import NoticeKind

OFFERED = "Another player offers a draw. The offer stands until the end of the next round."


def offer_draw(user: User, match_id: UUID) -> LoadedMatch:
    """Offer one, or agree to one. Agreeing again to the draw that ended it changes nothing."""
    with lock_match(match_id) as locked:
        outcome = locked.match.outcome
        if outcome and outcome["reason"] == "agreed" and not locked.own_seat(user).eliminated:
            return locked
        seat = locked.playing_seat(user)
        locked.check_not_paused_by_operator()
        if why := why_no_draw(locked):
            raise Conflict("no_draw_here", why)
        seat.draw_round = locked.match.round
        count_votes(locked)
        if not locked.match.is_over:
            others = [other for other in locked.people if not other.offers_draw]
            ask_others(locked, others, NoticeKind.DRAW_OFFERED, OFFERED)
    return locked


def refuse_draw(user: User, match_id: UUID) -> LoadedMatch:
    """Take back an offer, or decline one. A draw takes everyone, so every offer falls."""
    with lock_match(match_id) as locked:
        locked.playing_seat(user)
        for seat in locked.seats:
            seat.draw_round = None
    return locked


def count_votes(locked: LockedMatch) -> None:
    is_running = locked.match.status == MatchStatus.ACTIVE and not locked.is_paused_by_operator
    if is_running and all(seat.offers_draw or seat.eliminated for seat in locked.seats):
        locked.finish("agreed")


def why_no_draw(loaded: LoadedMatch) -> str | None:
    if loaded.match.tournament_id:
        return "No draw can be agreed in a tournament, since it would change others' standings."
    if any(seat.bot and not seat.eliminated for seat in loaded.seats):
        return "A bot is still playing, and bots agree to no draw."
    return None
