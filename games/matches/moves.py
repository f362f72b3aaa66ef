"""What a player does in a match that is under way."""

import re
from collections.abc import Sequence
from uuid import UUID

from django.utils import timezone

from accounts.models import User
from core.api.errors import Conflict, Forbidden, Refusal
from core.db.pacing import paced
from games.engine.prompts import IllegalAnswer
from games.matches import history, seating, undo, vacations
from games.matches.loaded import LoadedMatch
from games.matches.locked import PAUSED_BY_OPERATOR, LockedMatch, lock_match
from games.models import Seat
from games.models.matches import LIVE, MatchStatus, SeatStatus
from games.models.moves import Actor

_PROMPT_ID = re.compile(r"([0-9])-([1-9][0-9]{0,8})")
CANNOT_UNDO = (
    "There is no move to take back. A move stands once it has shown something hidden, used "
    "randomness or led to anyone else being asked."
)


class StalePrompt(Conflict):
    """The answer is to a prompt that is no longer open. The reply carries the one that is."""

    def __init__(self, code: str, detail: str, loaded: LoadedMatch, seat: Seat) -> None:
        super().__init__(code, detail)
        self.loaded = loaded
        self.seat = seat


def make_move(user: User, match_id: UUID, prompt_id: str, picks: Sequence[str]) -> LoadedMatch:
    """Answer a prompt. The same answer a second time succeeds, and changes nothing."""
    with lock_match(match_id) as locked:
        seat = locked.own_seat(user)
        if seat.awaits_person and prompt_id == seat.prompt_id and not locked.is_paused_by_operator:
            vacations.welcome_back(locked, seat)
            turn, last_seq = locked.state.turn, locked.match.event_count
            try:
                undo.answer_revocably(locked, seat, picks)
            except IllegalAnswer as error:
                raise Refusal.of_field("picks", error.code, str(error)) from None
            # Others see the count, so a step that they cannot see must not clear it.
            if locked.match.event_count > last_seq or not seat.is_awaited:
                seat.missed_turns, seat.last_counted_turn = 0, turn
            seat.seen_seq = locked.match.event_count
        elif not _is_repeat(locked, seat, prompt_id, picks, undone=False):
            raise why_stale(locked, seat)
    return locked


def undo_move(user: User, match_id: UUID, prompt_id: str) -> LoadedMatch:
    """Take back the move that led to this prompt. Asking a second time changes nothing."""
    with lock_match(match_id) as locked:
        seat = locked.own_seat(user)
        is_open = (
            seat.awaits_person and prompt_id == seat.prompt_id and not locked.is_paused_by_operator
        )
        if is_open and seat.undo_points:
            undo.take_back(locked, seat)
            seat.seen_seq = locked.match.event_count
        elif is_open:
            raise StalePrompt("cannot_undo", CANNOT_UNDO, locked, seat)
        elif not _is_repeat(locked, seat, prompt_id, (), undone=True):
            raise why_stale(locked, seat)
    return locked


def concede(user: User, match_id: UUID) -> LoadedMatch:
    """Leave the match. Conceding again changes nothing."""
    with lock_match(match_id) as locked:
        seat = locked.own_seat(user)
        if locked.match.status == MatchStatus.FINISHED and not seat.eliminated:
            raise Conflict("match_over", "The match is already over.")
        give_up(locked, seat)
    return locked


def give_up(locked: LockedMatch, seat: Seat) -> None:
    if locked.match.status == MatchStatus.WAITING:
        seating.leave(locked, seat)
    elif locked.match.status == MatchStatus.ACTIVE and not seat.eliminated:
        locked.forfeit(seat, "conceded", Actor.PLAYER)


def give_up_every_seat(user: User, **_: object) -> None:
    """Concede the user's matches, leave their tables and decline their invitations."""
    live = user.seats.filter(match__status__in=LIVE, eliminated=False)
    # A transaction each: ending many at once would take ratings' locks in no fixed order.
    for match_id in paced(list(live.values_list("match_id", flat=True))):
        with lock_match(match_id) as locked:
            if seat := locked.seat_of(user):
                give_up(locked, seat)


def check_prompt_is_own(seat: Seat, prompt_id: str) -> None:
    if (parts := _PROMPT_ID.fullmatch(prompt_id)) and int(parts[1]) != seat.number:
        # The same whether or not that prompt exists, since a seat's count of prompts is private.
        raise Forbidden("wrong_seat", f"That prompt is not for your seat, which is {seat.number}.")


def _is_repeat(
    locked: LockedMatch, seat: Seat, prompt_id: str, picks: Sequence[str], *, undone: bool
) -> bool:
    check_prompt_is_own(seat, prompt_id)
    if not (parts := _PROMPT_ID.fullmatch(prompt_id)):
        return False
    answers = history.moves_of(locked.match, seat=seat.number, prompt_serial=int(parts[2]))
    return any(
        move.picks == list(picks) and (move.actor == Actor.UNDO) == undone for move in answers
    )


def why_stale(loaded: LoadedMatch, seat: Seat) -> StalePrompt:
    if loaded.match.is_over:
        code, detail = "match_over", "The match is over."
    elif loaded.match.status == MatchStatus.WAITING:
        joined = seat.status == SeatStatus.TAKEN
        code = "match_not_started"
        detail = "The match starts when its last seat fills." if joined else "Join the match first."
    elif seat.eliminated:
        code, detail = "eliminated", "You are out of this match."
    elif loaded.match.is_paused_by_operator(timezone.now()):
        code, detail = "match_paused", PAUSED_BY_OPERATOR
    elif seat.bot:
        code, detail = "handed_to_bot", "Your time ran out, and a bot plays your seat."
    else:
        now = "`prompt` is the one that is." if seat.is_awaited else "Nothing is asked of you now."
        code, detail = "stale_prompt", f"That prompt is not open. {now}"
    return StalePrompt(code, detail, loaded, seat)
